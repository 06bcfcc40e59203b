package plan

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// userOf returns a cluster that stays in the fleet and is known to depend on an object that leaves Git, or nil.
func (o *outcome) userOf(old object.Object) *fleet.Cluster {
	ref := old.Ref()
	switch provided := kinds.Provides(old); {
	case ref.Kind == "Namespace" || ref.Kind == "ManagedCluster":
		// A managed cluster takes the namespace of its name with it.
		return o.residentOf(ref.Name)
	case isOfInventory(old) && (o.folder == layout.HubDir || ref.Kind == "InfraEnv" || ref.Name == "capi-provider-role"):
		return o.residentOf(ref.Namespace)
	case slices.Contains(o.attachments, ref):
		return o.model
	// Such an ExternalSecret leaves its Secret behind.
	case provided != ref && old.Text("spec.target.creationPolicy") == "Orphan":
		return nil
	default:
		return o.readerOf(provided)
	}
}

// residentOf returns a cluster that stays in the fleet and has some part in a namespace, or nil.
func (p *planner) residentOf(namespace string) *fleet.Cluster {
	return p.residents()[namespace]
}

func (p *planner) findResidents() map[string]*fleet.Cluster {
	residents := map[string]*fleet.Cluster{}
	for _, cluster := range slices.Backward(p.fleet.Clusters) {
		for _, namespace := range []string{cluster.Name, cluster.Namespace, cluster.Agent.Inventory, cluster.ControlPlaneNamespace()} {
			residents[namespace] = cluster
		}
		for _, extra := range cluster.Extras {
			residents[extra.Ref.Namespace] = cluster
		}
	}
	delete(residents, "")
	return residents
}

// foundations are the kinds of addresses, networks, storage, hosts, operators and sources of Secrets.
var foundations = []string{
	"IPAddressPool", "L2Advertisement", "BGPAdvertisement", "BGPPeer", "NodeNetworkConfigurationPolicy", "UserDefinedNetwork",
	"ClusterUserDefinedNetwork", "StorageClass", "PersistentVolume", "PersistentVolumeClaim", "BareMetalHost", "NMStateConfig", "InfraEnv",
	"CustomResourceDefinition", "Subscription", "OperatorGroup", "SecretStore", "ClusterSecretStore", "Issuer", "ClusterIssuer",
	"ManagedClusterSet", "Service", "Route", "DNSEndpoint",
}

// mayBeInUse reports whether running clusters, in this fleet or not, can depend on an object without naming it.
// install: false takes the hub's out of Git on purpose, so no command deletes those either.
func (o *outcome) mayBeInUse(old object.Object) bool {
	switch kind := old.Ref().Kind; {
	case o.folder == layout.HubDir:
		return !isOfInventory(old) && !slices.Contains([]string{"ExternalSecret", "ClusterRole", "ClusterRoleBinding"}, kind)
	// Any kind can name a Secret, and only HyperShift's references are known.
	case kinds.Provides(old) != old.Ref() && old.Text("spec.target.creationPolicy") != "Orphan" &&
		!slices.Contains(o.apiCertificates, old.Ref()):
		return o.model != nil || (old.Ref().Namespace != o.before.namespace && o.residentOf(old.Ref().Namespace) != nil)
	case o.model == nil:
		return false
	case kind == "ManifestWork":
		return old.Text("spec.deleteOption.propagationPolicy") != "Orphan"
	default:
		return slices.Contains(foundations, kind)
	}
}

// noteAPICertificates finds the removed Certificates that wrote a Secret which the base commit's HostedCluster named.
func (o *outcome) noteAPICertificates(committed object.Object) {
	for _, old := range o.removed {
		if old.Ref().Kind == "Certificate" && names(committed, kinds.Provides(old)) {
			o.apiCertificates = append(o.apiCertificates, old.Ref())
		}
	}
}

func isOfInventory(old object.Object) bool {
	return old.Ref().Kind == "InfraEnv" || old.Ref().Kind == "Role"
}

// refuseSharedNamespaces stops the deletion of a cluster whose namespaces, which go with it, hold part of another.
func (o *outcome) refuseSharedNamespaces(hostedCluster object.Ref) {
	namespaces := []string{hypershift.ControlPlaneNamespace(hostedCluster.Namespace, hostedCluster.Name)}
	if o.leaves() {
		namespaces = append(namespaces, hostedCluster.Name)
	}
	for _, namespace := range namespaces {
		if resident := o.residentOf(namespace); resident != nil && resident != o.model {
			o.findings = append(o.findings, RuleUnsafeChange.At(diag.FirstWritten(resident.At("namespace"), resident.NameAt()),
				"put the file of "+o.cluster+" back; to remove that cluster, merge deletionPolicy: Orphan, remove its file, "+
					"and delete only its HostedCluster by hand",
				"deleting the cluster %s also deletes the namespace %q, where the cluster %s has objects", o.cluster, namespace, resident.Name))
		}
	}
}
