package hypershift

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
)

// Annotations for other platforms are left out.

const annotationPrefix = Group + "/"

// annotation returns the path of one of HyperShift's annotations.
func annotation(name string) string {
	return "metadata.annotations[" + annotationPrefix + name + "]"
}

// annotations returns a row like the template for each name.
func annotations(template Row, names ...string) (rows []*Row) {
	for _, name := range names {
		row := template
		row.Path = annotation(name)
		rows = append(rows, &row)
	}
	return rows
}

// metadataRows cover the labels and annotations that upstream does not read.
var metadataRows = []*Row{{Path: "metadata", Effect: NoRollout, Source: inClusterControl}}

// sharedAnnotationRows are read from a pool and from its cluster.
var sharedAnnotationRows = slices.Concat(
	annotations(Row{Effect: MachineTemplate, Source: inKubeVirtMachine, Platform: KubeVirt}, "kubevirt-vm-jsonpatch"),
	annotations(Row{Effect: NoRollout, Source: inKubeVirtMachine, Platform: KubeVirt}, "allow-unsupported-kubevirt-rhcos-variants"),
	annotations(Row{Effect: NoRollout, Source: inMachines},
		"machine-health-check-max-unhealthy", "machine-health-check-node-startup-timeout", "machine-health-check-timeout"),
)

var clusterAnnotationRows = slices.Concat(
	sharedAnnotationRows,
	annotations(Row{Effect: NoRollout, Source: inClusterControl},
		"capi-manager-image", "capi-provider-agent-image", "capi-provider-kubevirt-image", "capi-provider-openstack-image", "orc-image",
		"release-image", "control-plane-operator-image-labels", "image-overrides", "machine-approver-image", "cpo-v2",
		"certificate-renewal", "certificate-validity", "cleanup-cloud-resources", "destroy-grace-period", "force-upgrade-to",
		"pod-security-admission-label-override", "scope", "skip-delete-hosted-controlplane-namespace",
		"skip-kas-conflict-san-validation", "skip-release-image-validation"),
	annotations(Row{Effect: NoRollout, Source: inClusterControl, Caution: podsRestart}, "restart-date"),
	annotations(Row{Effect: NoRollout, Source: inControlPlane, Caution: podsMove}, "topology"),
	annotations(Row{Effect: NoRollout, Source: inControlPlane, Caution: "some of " + podsRestart},
		"api-critical-priority-class", "control-plane-priority-class", "etcd-priority-class"),
	annotations(Row{Effect: ByValue, Source: inPoolControl + "/apiserver-haproxy", Caution: podsRestart}, "control-plane-operator-image"),
	// The operator copies these to the HostedControlPlane.
	annotations(Row{Effect: NoRollout, Source: inControlPlane},
		"certified-operators-catalog-image", "community-operators-catalog-image", "redhat-marketplace-catalog-image",
		"redhat-operators-catalog-image", "olm-catalogs-is-registry-overrides", "cluster-autoscaler-image", "konnectivity-agent-image",
		"konnectivity-server-image", "portieris-image", "debug-deployments", "disable-profiling", "ensureexists-pullsecret-reconcile",
		"kube-apiserver-goaway-chance", "kube-apiserver-gogc", "kube-apiserver-gomemlimit", "kube-apiserver-max-mutating-requests-inflight",
		"kube-apiserver-max-requests-inflight", "kube-apiserver-verbosity-level", "request-serving-node-additional-selector"),
	annotations(Row{Effect: NoRollout, Source: inControlPlane, Since: 20}, "kube-apiserver-service-account-token-max-expiration"),
	annotations(Row{Effect: NoRollout, Source: inControlPlane, Since: 22}, "enable-metrics-forwarding"),
	annotations(Row{Effect: NoRollout, Source: inControlPlane, Caution: "while the Ignition server is off, no new node can join"},
		"disable-ignition-server"),
	annotations(Row{Effect: NoRollout, Source: inClusterControl, Caution: "while machine management is off, no node is added or replaced"},
		"disable-machine-management"),
	annotations(Row{Effect: NoRollout, Source: inControlPlane, Caution: "while PKI reconciliation is off, no certificate is renewed"},
		"disable-pki-reconciliation"),
	annotations(Row{Effect: WrittenOnce, Source: inGuestResources + "/ingress"},
		"ingress-controller-load-balancer-scope", "private-ingress-controller"),
	annotations(Row{Effect: NoRollout, Source: inScheduler}, "cluster-size-override"),
	annotations(Row{Effect: NoRollout, Source: inScheduler, Since: 21}, "resource-based-cp-auto-scaling"),
	annotations(Row{Effect: NoRollout, Source: inScheduler, ByHub: true}, "cluster-scheduled"),
	annotations(Row{Effect: NoRollout, Source: inScheduler, ByHub: true, Since: 21}, "recommended-cluster-size"),
	annotations(Row{Effect: NoRollout, Source: inClusterControl, ByHub: true}, "HasBeenAvailable", "management-platform"),
	annotations(Row{Effect: NoRollout, Source: inClusterControl, ByHub: true, Since: 20}, "restored-from-backup"),
	[]*Row{
		{Path: "metadata.labels[" + annotationPrefix + "hosted-cluster-size]", Effect: NoRollout, Source: inScheduler, ByHub: true},
		{Path: "metadata.annotations[oauth." + annotationPrefix + "login-url-override]", Effect: NoRollout, Source: inControlPlane},
		{Path: "metadata.annotations[idpoverrides." + annotationPrefix + "*]", Effect: NoRollout, Source: inControlPlane},
		{Path: "metadata.annotations[resource-request-override." + annotationPrefix + "*]", Effect: NoRollout, Source: inControlPlane},
	},
)

const setAtCreation = "HyperShift sets this annotation on every new pool; if the pool on the hub gains or loses it, its nodes roll"

var poolAnnotationRows = slices.Concat(
	sharedAnnotationRows,
	annotations(Row{Effect: NodeConfiguration, Source: inPoolControl, What: "the image of the nodes' API proxy", Since: 21}, "haproxy-image"),
	annotations(Row{Effect: NoRollout, Source: inPoolControl, Caution: setAtCreation, Since: 23, ByHub: true}, "canonical-data-plane-images"),
	annotations(Row{Effect: NoRollout, Source: inKubeVirtMachine, Caution: setAtCreation, Platform: KubeVirt, ByHub: true, InTemplate: true},
		"nodepool-supports-kubevirt-topology-spread-constraints"),
	annotations(Row{Effect: NoRollout, Source: inMachines, ByHub: true}, "nodePool*"),
)

// IsWrittenByHub reports whether a label or an annotation of a HostedCluster or a NodePool is a controller's to keep up to date.
func IsWrittenByHub(key string) bool {
	for _, table := range []*Table{ClusterFields, PoolFields} {
		for _, parent := range []string{"metadata.annotations", "metadata.labels"} {
			if row := table.Row(keypath.Key(parent, key)); row != nil && row.ByHub {
				return true
			}
		}
	}
	return false
}
