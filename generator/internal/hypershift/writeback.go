package hypershift

import (
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// The operator reads a new HostedCluster into its Go types, and writes all of it back to add a finalizer. Where that changes a value
// in a way that the CRD forbids, the write fails each time, and the cluster never starts.

const (
	tlsProfile = "spec.configuration.apiServer.tlsSecurityProfile"

	firstWithFixedSnapshotURL Minor = 22

	firstWithFaultyCertificateRule, lastWithFaultyCertificateRule Minor = 20, 22
)

var immutableSpellings = ClusterFields.Where(func(row *Row) bool {
	return row.Compare.HasSpellings() && ClusterFields.EffectOf(row.Field()).Effect == Immutable
})

func (r *refuser) checkSpellings() {
	for _, row := range immutableSpellings {
		for _, given := range r.root.Each(row.Path) {
			// A size that is a number comes back as text.
			if canonical := row.Compare.Canonical(object.Show(given.Value)); given.Value != canonical && isScalar(given.Value) {
				r.refuse(Rewritten, given, "write "+object.JSON(canonical),
					"HyperShift rewrites %s as %q when it updates the object, and the hub rejects that update, since %s is immutable",
					object.JSON(given.Value), canonical, given.Path)
			}
		}
	}
}

func isScalar(value any) bool {
	switch value.(type) {
	case string, int64, float64:
		return true
	}
	return false
}

// checkDroppedValues finds the empty values that omitempty leaves out of something immutable.
func (r *refuser) checkDroppedValues() {
	fields := r.each(EnabledCapabilities, DisabledCapabilities, PodNetworks+"[].hostPrefix", Services+"[]."+ServicePort,
		StorageMappings, StorageMappings+"[].group", SnapshotMappings, SnapshotMappings+"[].group")
	if mayBeAtLeast(r.operator, firstWithFixedSnapshotURL) {
		fields = append(fields, r.each("spec.etcd.managed.storage.restoreSnapshotURL")...)
	}
	for _, given := range fields {
		if object.IsEmpty(given.Value) || object.JSON(given.Value) == "0" {
			r.refuse(Rewritten, given, "leave the field out, which means the same",
				"HyperShift drops the value %s of %s when it updates the object, and the hub rejects that update, since the field is immutable",
				object.JSON(given.Value), given.Path)
		}
	}
}

// checkAPIServerBlock covers a fault in the CRD: its rule on certificates fails where there are none, or one has no names.
// An empty list does not survive.
func (r *refuser) checkAPIServerBlock() {
	const why = "since the API server's load balancer has a host name"
	if !mayBeAtLeast(r.operator, firstWithFaultyCertificateRule) || r.operator > lastWithFaultyCertificateRule {
		return
	}
	api, _ := Cluster{r.root}.API()
	block, certificates := r.root.Get("spec.configuration.apiServer"), r.root.Get(NamedCertificates).Items()
	if !block.IsSet() || api.Entry.Get(ServiceLoadBalancerHostname).Text() == "" {
		return
	}
	if len(certificates) == 0 {
		r.refuse(Rewritten, block, "add api.publicName or api.namedCertificates, or remove the settings of the API server",
			"the hub rejects %s without a named certificate, %s", block.Path, why)
	}
	for _, certificate := range certificates {
		if len(certificate.Get("names").Items()) == 0 {
			r.refuse(Rewritten, certificate, "add the names that it serves", "the hub rejects a named certificate without names, %s", why)
		}
	}
}

// checkAddedValues finds what is left out, and comes back as an empty value that the CRD does not admit.
func (r *refuser) checkAddedValues() {
	for _, needed := range []struct{ parent, key, hint string }{
		{tlsProfile, "type", "add type: Old, Intermediate, Modern or Custom"},
		{tlsProfile + ".custom", "minTLSVersion", "add it, such as minTLSVersion: VersionTLS12"},
		{"spec.configuration.operatorhub.sources[]", "name", "name the catalog source"},
	} {
		for _, parent := range r.root.Each(needed.parent) {
			if missing := parent.Get(needed.key); !missing.IsSet() {
				r.refuse(Rewritten, missing, needed.hint,
					`HyperShift sets the missing %s to "" when it updates the object, and the hub rejects that update`, missing.Path)
			}
		}
	}
	if mode := r.root.Get("spec.configuration.network.networkDiagnostics.mode"); mode.Text() == "Disabled" {
		r.refuse(Rewritten, mode, "remove networkDiagnostics: HyperShift cannot switch them off",
			"HyperShift adds empty placements when it updates the object, and the hub rejects those with the mode %q", mode.Text())
	}
}
