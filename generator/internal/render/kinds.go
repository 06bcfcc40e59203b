package render

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// Kind is a kind of object that the fleet's Applications may hold.
type Kind struct {
	Group, Name, Resource string
	// Both are set where the scope cannot be known.
	Namespaced, ClusterScoped bool
}

func namespaced(group, name, resource string) Kind {
	return Kind{Group: group, Name: name, Resource: resource, Namespaced: true}
}

func clusterScoped(group, name, resource string) Kind {
	return Kind{Group: group, Name: name, Resource: resource, ClusterScoped: true}
}

const rbacGroup = "rbac.authorization.k8s.io"

var (
	commonKinds = []Kind{
		clusterScoped("", "Namespace", "namespaces"),
		namespaced("external-secrets.io", "ExternalSecret", "externalsecrets"),
		namespaced("k8s.cni.cncf.io", "NetworkAttachmentDefinition", "network-attachment-definitions"),
	}
	chartKinds = slices.Concat(commonKinds, []Kind{
		namespaced("k8s.ovn.org", "UserDefinedNetwork", "userdefinednetworks"),
		namespaced("hypershift.openshift.io", "HostedCluster", "hostedclusters"),
		namespaced("hypershift.openshift.io", "NodePool", "nodepools"),
		clusterScoped("cluster.open-cluster-management.io", "ManagedCluster", "managedclusters"),
		namespaced("agent.open-cluster-management.io", "KlusterletAddonConfig", "klusterletaddonconfigs"),
		namespaced("work.open-cluster-management.io", "ManifestWork", "manifestworks"),
	})
	hubKinds = slices.Concat(commonKinds, []Kind{
		clusterScoped(rbacGroup, "ClusterRole", "clusterroles"),
		clusterScoped(rbacGroup, "ClusterRoleBinding", "clusterrolebindings"),
		namespaced(rbacGroup, "Role", "roles"),
		namespaced("operators.coreos.com", "OperatorGroup", "operatorgroups"),
		namespaced("operators.coreos.com", "Subscription", "subscriptions"),
		clusterScoped("multicluster.openshift.io", "MultiClusterEngine", "multiclusterengines"),
		namespaced("operator.open-cluster-management.io", "MultiClusterHub", "multiclusterhubs"),
		namespaced("addon.open-cluster-management.io", "ManagedClusterAddOn", "managedclusteraddons"),
		namespaced("hco.kubevirt.io", "HyperConverged", "hyperconvergeds"),
		namespaced("operator.openshift.io", "IngressController", "ingresscontrollers"),
		namespaced("metallb.io", "MetalLB", "metallbs"),
		namespaced("metallb.io", "IPAddressPool", "ipaddresspools"),
		namespaced("metallb.io", "L2Advertisement", "l2advertisements"),
		clusterScoped("nmstate.io", "NMState", "nmstates"),
		clusterScoped("nmstate.io", "NodeNetworkConfigurationPolicy", "nodenetworkconfigurationpolicies"),
		clusterScoped("metal3.io", "Provisioning", "provisionings"),
		clusterScoped("agent-install.openshift.io", "AgentServiceConfig", "agentserviceconfigs"),
		namespaced("agent-install.openshift.io", "InfraEnv", "infraenvs"),
		namespaced("lvm.topolvm.io", "LVMCluster", "lvmclusters"),
		namespaced("argoproj.io", "ArgoCD", "argocds"),
	})
	argoCDKinds = []Kind{
		namespaced("argoproj.io", "AppProject", "appprojects"),
		namespaced("argoproj.io", "Application", "applications"),
		namespaced("argoproj.io", "ApplicationSet", "applicationsets"),
	}
)

// Kinds returns every kind that the templates can emit, and those of the fleet's extraManifests. The fleet may be nil.
func Kinds(f *fleet.Fleet) []Kind {
	return slices.Concat(chartKinds, hubKinds[len(commonKinds):], argoCDKinds, extraKinds(f))
}

// extraKinds returns the kinds of extraManifests that the chart does not emit itself, sorted.
func extraKinds(f *fleet.Fleet) []Kind {
	if f == nil {
		return nil
	}
	var kinds []Kind
	for _, cluster := range f.Clusters {
		for _, manifest := range cluster.ExtraManifests {
			kind := kindOf(manifest)
			same := func(other Kind) bool { return other.Group == kind.Group && other.Name == kind.Name }
			if index := slices.IndexFunc(kinds, same); index >= 0 {
				kinds[index].ClusterScoped = kinds[index].ClusterScoped || kind.ClusterScoped
			} else if !slices.ContainsFunc(chartKinds, same) {
				kinds = append(kinds, kind)
			}
		}
	}
	slices.SortFunc(kinds, func(a, b Kind) int { return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.Name, b.Name)) })
	return kinds
}

func kindOf(manifest object.Object) Kind {
	ref := manifest.Ref()
	if isNamespaced, builtIn := fleet.BuiltInScope(manifest); builtIn {
		resource, _ := meta.UnsafeGuessKindToResource(schema.GroupVersionKind{Kind: ref.Kind})
		return Kind{Group: ref.Group, Name: ref.Kind, Resource: resource.Resource, Namespaced: isNamespaced, ClusterScoped: !isNamespaced}
	}
	// Only its CRD knows a custom kind's scope and plural.
	return Kind{Group: ref.Group, Name: ref.Kind, Resource: "*", Namespaced: true, ClusterScoped: ref.Namespace == ""}
}

// grantedGroups need no ClusterRole: OpenShift GitOps lets its controller write them, or the bootstrap's Role does.
var grantedGroups = []string{rbacGroup, "operators.coreos.com", "operator.openshift.io", "argoproj.io"}

// rightsFor returns, by API group, the resources that Argo CD's controller must be allowed to write.
func rightsFor(kinds []Kind) map[string][]string {
	rights := map[string][]string{}
	for _, kind := range kinds {
		granted := slices.Contains(grantedGroups, kind.Group) || (kind.Group == "" && slices.Contains([]string{"Namespace", "ConfigMap"}, kind.Name))
		if !granted && !slices.Contains(rights[kind.Group], kind.Resource) {
			rights[kind.Group] = append(rights[kind.Group], kind.Resource)
		}
	}
	return rights
}
