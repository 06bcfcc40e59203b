package plan

import (
	"fmt"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// immutableElsewhere holds the fields of other kinds than HyperShift's that cannot change, by kind and group.
var immutableElsewhere = map[string][]string{
	// LVM Storage's webhook refuses these.
	"LVMCluster.lvm.topolvm.io": {
		"spec.storage.deviceClasses[0].name",
		"spec.storage.deviceClasses[0].nodeSelector",
		"spec.storage.deviceClasses[0].deviceSelector.forceWipeDevicesAndDestroyAllData",
	},
	"InfraEnv.agent-install.openshift.io":          {baremetal.InventoryArch, "spec.clusterRef"},
	"UserDefinedNetwork.k8s.ovn.org":               {"spec"},
	"Namespace.":                                   {"metadata.labels[k8s.ovn.org/primary-user-defined-network]"},
	"Job.batch":                                    {"spec.template", "spec.selector"},
	"Deployment.apps":                              {"spec.selector"},
	"DaemonSet.apps":                               {"spec.selector"},
	"StatefulSet.apps":                             {"spec.selector", "spec.serviceName", "spec.volumeClaimTemplates"},
	"PersistentVolumeClaim.":                       {"spec.volumeMode", "spec.selector"},
	"StorageClass.storage.k8s.io":                  {"provisioner", "parameters", "reclaimPolicy", "volumeBindingMode"},
	"RoleBinding.rbac.authorization.k8s.io":        {"roleRef"},
	"ClusterRoleBinding.rbac.authorization.k8s.io": {"roleRef"},
}

func immutableFieldsOf(u *update) []string {
	// Argo CD does not update such an object: it makes it anew.
	if recreation, _ := kinds.RecreationOf(u.fresh); (recreation.Always || recreation.IfRefused) && kinds.IsDisposable(u.ref) {
		return nil
	}
	if u.ref.Group == "" && u.old["immutable"] == true {
		return []string{"data", "binaryData", "immutable"}
	}
	return immutableElsewhere[u.ref.Kind+"."+u.ref.Group]
}

func (o *outcome) judgeImmutableFields(u *update) {
	for _, field := range immutableFieldsOf(u) {
		if found := u.within(field); len(found) > 0 {
			o.refuse(u, o.immutable(u, found))
		}
	}
	for _, row := range u.rows {
		if row.UnsafeUpTo != 0 && o.operator() <= row.UnsafeUpTo && u.fresh.Get(row.Path) != nil {
			r := o.immutable(u, row.differences)
			r.rule, r.why = RuleUnsafeChange, fmt.Sprintf("HyperShift %s and earlier stops reconciling a running cluster when this value changes",
				row.UnsafeUpTo)
			o.refuse(u, r)
		}
	}
	for _, row := range u.rowsWith(hypershift.Immutable, hypershift.Unsafe) {
		o.judgeImmutableRow(u, row)
		// It is the first row, and whatever else differs follows from it.
		if row.Path == hypershift.PlatformType && u.isRefused() {
			u.judged = append(u.judged, hypershift.Spec)
			return
		}
	}
}

func (o *outcome) immutable(u *update, found []object.Difference) refusal {
	return refusal{
		rule: RuleImmutableField, Difference: object.Enclosing(found, u.old, u.fresh), at: o.traceAll(u.ref, found),
		why: "the field is immutable, so the hub rejects the change", instead: insteadOfChanging(u.ref),
	}
}

func (o *outcome) judgeImmutableRow(u *update, row changedRow) {
	r := o.immutable(u, row.differences)
	if r.From == nil && (row.FilledIn || (row.Path == hypershift.BaseDomain && hypershift.ReadCluster(u.old).HasPassthrough())) {
		o.warnf(RuleLiveValue, r.at, "run `hcpfleet plan --live FILE` to compare the value with the hub's, or leave the field out",
			"the hub chose a value for %s itself, and rejects every update of the object unless that value is %s", r.Field, object.JSON(r.To))
		return
	}
	// A rule on a field runs only if both sides have the field.
	isSetOrRemoved := r.Field == row.Path && (r.From == nil || r.To == nil) && hypershift.IsCluster(u.ref)
	if row.Effect == hypershift.Unsafe || isSetOrRemoved {
		r.rule, r.why = RuleUnsafeChange, "a running cluster cannot apply this change, even if the hub accepts it"
	}
	o.refuse(u, r)
}

func insteadOfChanging(ref object.Ref) string {
	switch {
	case hypershift.IsPool(ref):
		return "put the old value back; to use the new one, add a pool with another name under nodePools, and then remove this pool"
	case hypershift.IsCluster(ref), ref.Kind == "UserDefinedNetwork", ref.Kind == "Namespace":
		return "put the old value back (in the cluster's own file, if it comes from defaults or a profile); " +
			"only a new cluster can have the new one"
	case baremetal.IsInventory(ref):
		return "put the old value back, and add a second inventory for the new one"
	case ref.Kind == "LVMCluster":
		return "put the old value back, since the existing volumes depend on it"
	default:
		return "put the old value back, or give the object another name"
	}
}

// operator is the hub's HyperShift. One that is not known counts as the oldest.
func (p *planner) operator() hypershift.Minor {
	return hypershift.ParseMinor(p.fleet.Hub.HyperShift)
}

// judgeNewValues gives the verdict on values that HyperShift stops on. Validation has reported them already.
func (o *outcome) judgeNewValues(u *update) {
	if u.isRefused() || object.Equal(u.old, u.fresh) {
		return
	}
	for _, found := range hypershift.Refusals(u.fresh.Root(nil), o.operator()) {
		isRelated := func(change object.Difference) bool {
			return keypath.Overlap(change.Field, found.Field.Path)
		}
		isOld := func(old hypershift.Refusal) bool { return old.Message == found.Message }
		if slices.ContainsFunc(u.differences, isRelated) || !slices.ContainsFunc(hypershift.Refusals(u.old.Root(nil), o.operator()), isOld) {
			u.addEffect(diag.Refused, found.Message)
		}
	}
}

// judgeTransitionRules asks the pinned CRD. What is wrong with the new object by itself has been reported already.
func (o *outcome) judgeTransitionRules(u *update) {
	if !o.crds.Covers(u.ref) || object.Equal(u.old, u.fresh) {
		return
	}
	violations := o.crds.ValidateUpdate(u.old, u.fresh)
	if len(violations) == 0 {
		return
	}
	known := o.crds.Validate(u.fresh)
	for _, violation := range violations {
		overlaps := func(field string) bool {
			return violation.Field == "" || keypath.Overlap(field, violation.Field)
		}
		if slices.ContainsFunc(u.judged, overlaps) {
			continue
		}
		if slices.Contains(known, violation) {
			u.addEffect(diag.Refused, "the new object is not valid under its pinned CRD")
			continue
		}
		found := u.within(violation.Field)
		if violation.Field == "" {
			found = u.differences
		}
		if len(found) == 0 {
			// The rule compares spellings, where plan compares meanings.
			found = []object.Difference{{Field: violation.Field, From: u.old.Get(violation.Field), To: u.fresh.Get(violation.Field)}}
		}
		o.refuse(u, refusal{
			rule: RuleImmutableField, Difference: object.Enclosing(found, u.old, u.fresh), at: o.traceAll(u.ref, found),
			why: "the pinned CRD rejects the change (" + violation.Detail + ")", instead: insteadOfChanging(u.ref),
		})
	}
}
