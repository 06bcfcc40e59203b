package rules

import (
	"fmt"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	renamedObject = rule.Error("renamed-object", "An override or a patch changes an object's kind, name or namespace.")
	guardsRemoved = rule.Error("guards-removed", "An override, a patch or an extra manifest lets Argo CD prune, delete or recreate an object.")
	hostedImport  = rule.Error("hosted-import",
		"An override removes or changes an annotation that the hub needs to import the cluster in hosted mode.")
	// RuleUnchecked is one that import does not accept for the user.
	RuleUnchecked = rule.Warning("unchecked", "Overrides, identity providers or extra manifests have no pinned CRD to be checked against.")
)

// override is a merge patch as written, with the identity of the object that it is for.
type override struct {
	patch      *load.Value
	ref        object.Ref
	apiVersion string
}

func (c *clusterCheck) hostedRef() object.Ref {
	return hypershift.ClusterRef(c.cluster.Namespace, c.cluster.Name)
}

func (c *clusterCheck) overrides() []override {
	const managedGroup = kinds.ManagedClusterGroup
	written := c.cluster.Source.Child("overrides")
	all := []override{
		{written.Child("hostedCluster"), c.hostedRef(), hypershift.APIVersion},
		{written.Child("managedCluster"), object.Ref{Group: managedGroup, Kind: "ManagedCluster", Name: c.cluster.Name}, managedGroup + "/v1"},
	}
	for _, pool := range c.cluster.Pools {
		ref := hypershift.PoolRef(c.cluster.Namespace, pool.Name)
		all = append(all, override{pool.Source.Child("overrides"), ref, hypershift.APIVersion})
	}
	return slices.DeleteFunc(all, func(o override) bool { return !o.patch.IsSet() || len(o.patch.Fields) == 0 })
}

func (c *clusterCheck) checkIdentities() (kept bool) {
	before := len(c.findings)
	for _, o := range c.overrides() {
		if metadata := o.patch.Child("metadata"); metadata.IsSet() && metadata.Kind != load.Map {
			c.report(renamedObject, metadata.Position, "override single fields of metadata, such as labels",
				"the override replaces all of the %s's metadata, its name included", o.ref.Kind)
		}
		for _, pair := range [][2]string{
			{"apiVersion", o.apiVersion}, {"kind", o.ref.Kind}, {"metadata.name", o.ref.Name}, {"metadata.namespace", o.ref.Namespace},
		} {
			if given := o.patch.At(pair[0]); given.IsSet() && (given.Kind != load.Scalar || given.Text() != pair[1]) {
				c.report(renamedObject, given.Position,
					"remove it from the override; objects get their names from the cluster file's name, the key namespace and each pool's name",
					"the override sets the %s's %s to %q, so the cluster's other objects would not find it", o.ref.Kind, pair[0], given.Text())
			}
		}
	}
	return len(c.findings) == before
}

var maskedKey = rule.Warning("masked-key", "A key has no effect, because an override gives its field another value.")

func (c *clusterCheck) checkMaskedKeys() {
	for _, masked := range c.cluster.MaskedKeys() {
		c.report(maskedKey, masked.At, "make the change in the override, or remove that part of the override",
			"%s has no effect, because an override (%s) replaces %s", masked.Key, masked.By, masked.Field)
	}
}

// exposure says how an object's annotations let Argo CD destroy it, if they do.
func exposure(rendered object.Object, needsGuards bool) (annotation, how string) {
	if recreation, found := kinds.RecreationOf(rendered); found {
		return recreation.Annotation, recreation.How
	}
	if needsGuards && !rendered.Guarded() {
		return object.SyncOptionsAnnotation,
			fmt.Sprintf("has lost the sync options %q that protect it from deletion, so a mistake in Git can destroy it", object.Guards)
	}
	return "", ""
}

func (c *clusterCheck) checkGuards() {
	check := func(root object.Field, policy string) {
		annotations := root.Get("metadata.annotations")
		for _, key := range annotations.Keys() {
			annotations.Entry(key).Text()
		}
		if annotation, how := exposure(root.Map(), policy != input.Delete); how != "" {
			c.report(guardsRemoved, annotations.Entry(annotation).At(),
				"remove this annotation from the override; to let Argo CD delete the object, use deletionPolicy",
				"the %s %s", root.Ref().Kind, how)
		}
	}
	check(c.hosted.Field, c.cluster.DeletionPolicy)
	check(c.managed, c.cluster.DeletionPolicy)
	for _, pool := range c.pools {
		check(pool.Field, pool.model.DeletionPolicy)
	}
	const prefix = "import.open-cluster-management.io/"
	annotations := c.managed.Get("metadata.annotations")
	if mode, host := annotations.Entry(prefix+"klusterlet-deploy-mode"),
		annotations.Entry(prefix+"hosting-cluster-name"); mode.Text() != "Hosted" || host.Text() == "" {
		c.report(hostedImport, diag.FirstWritten(mode.At(), host.At()), "remove this annotation from the override",
			"with the klusterlet deploy mode %q and the hosting cluster %q, the hub never finishes importing the cluster", mode.Text(), host.Text())
	}
}

const pinCRDs = "save (pin) the hub's CRDs in the fleet with `oc get crd -o yaml | hcpfleet crds add -`"

func (c *clusterCheck) checkUnchecked(hasCRD func(object.Ref) bool) {
	for _, o := range c.overrides() {
		if !hasCRD(o.ref) {
			c.report(RuleUnchecked, o.patch.Position, pinCRDs, "this override is not checked against the %s's CRD, which is not pinned", o.ref.Kind)
		}
	}
	if len(c.cluster.IdentityProviders) > 0 && !hasCRD(c.hostedRef()) {
		c.report(RuleUnchecked, c.cluster.At("identityProviders"), pinCRDs,
			"the identity providers are not checked against the HostedCluster's CRD, which is not pinned")
	}
	for i, manifest := range c.cluster.ExtraManifests {
		c.checkHasSchema(manifest, c.cluster.Trace(c.cluster.Extras[i].Ref, "kind"), hasCRD)
	}
}

func (r *reporter) checkHasSchema(manifest object.Object, at diag.Position, hasCRD func(object.Ref) bool) {
	ref := manifest.Ref()
	// Kubernetes's own kinds have no CRD, so for them there is nothing left to do once the hub's are pinned.
	if builtIn := kinds.BuiltInScope(manifest) != kinds.Unknown; builtIn && !hasCRD(hypershift.ClusterRef("", "")) {
		r.report(RuleUnchecked, at, "check it against the hub with `oc apply --dry-run=server -f FILE`, then accept this rule",
			"hcpfleet has no schema for a %s, so this one is not checked", ref.Kind)
	} else if !builtIn && !hasCRD(ref) {
		r.report(RuleUnchecked, at, pinCRDs, "this %s is not checked against its CRD, which is not pinned", ref.Kind)
	}
}
