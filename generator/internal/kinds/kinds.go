// Package kinds knows the kinds of object that a fleet emits, and gives an object the identity that it has on the hub.
package kinds

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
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

// RBACGroup is the API group of roles and their bindings.
const RBACGroup = "rbac.authorization.k8s.io"

// IsRBAC also holds for the older name under which OpenShift still serves roles and bindings.
func IsRBAC(ref object.Ref) bool {
	return ref.Group == RBACGroup || ref.Group == "authorization.openshift.io"
}

// CertificateGroup is cert-manager's API group.
const CertificateGroup = "cert-manager.io"

// ManagedClusterGroup is the API group of ManagedCluster.
const ManagedClusterGroup = "cluster.open-cluster-management.io"

var (
	common = []Kind{
		clusterScoped("", "Namespace", "namespaces"),
		namespaced("external-secrets.io", "ExternalSecret", "externalsecrets"),
		namespaced(AttachmentGroup, AttachmentKind, "network-attachment-definitions"),
	}
	addressPools = []Kind{
		namespaced("metallb.io", "IPAddressPool", "ipaddresspools"),
		namespaced("metallb.io", "L2Advertisement", "l2advertisements"),
	}
	// Chart holds the kinds that the chart emits for any fleet.
	Chart = slices.Concat(common, []Kind{
		namespaced("k8s.ovn.org", "UserDefinedNetwork", "userdefinednetworks"),
		namespaced(hypershift.Group, hypershift.ClusterKind, "hostedclusters"),
		namespaced(hypershift.Group, hypershift.PoolKind, "nodepools"),
		clusterScoped(ManagedClusterGroup, "ManagedCluster", "managedclusters"),
		namespaced("agent.open-cluster-management.io", "KlusterletAddonConfig", "klusterletaddonconfigs"),
		namespaced("work.open-cluster-management.io", "ManifestWork", "manifestworks"),
	})
	// OnRequest holds the kinds that the chart emits for a fixed address, an issuer and DNS records.
	// Only a fleet that asks for one of those gives its tenants' project these kinds, and Argo CD the rights.
	OnRequest = slices.Concat(addressPools, []Kind{
		namespaced(CertificateGroup, "Certificate", "certificates"),
		namespaced("", "Service", "services"),
	})
	// Hub holds the kinds that the hub Application may hold.
	Hub = slices.Concat(common, []Kind{
		clusterScoped(RBACGroup, "ClusterRole", "clusterroles"),
		clusterScoped(RBACGroup, "ClusterRoleBinding", "clusterrolebindings"),
		namespaced(RBACGroup, "Role", "roles"),
		namespaced("operators.coreos.com", "OperatorGroup", "operatorgroups"),
		namespaced("operators.coreos.com", "Subscription", "subscriptions"),
		clusterScoped("multicluster.openshift.io", "MultiClusterEngine", "multiclusterengines"),
		namespaced("operator.open-cluster-management.io", "MultiClusterHub", "multiclusterhubs"),
		namespaced("addon.open-cluster-management.io", "ManagedClusterAddOn", "managedclusteraddons"),
		namespaced("hco.kubevirt.io", "HyperConverged", "hyperconvergeds"),
		namespaced("operator.openshift.io", "IngressController", "ingresscontrollers"),
		namespaced("metallb.io", "MetalLB", "metallbs"),
	}, addressPools, []Kind{
		clusterScoped("nmstate.io", "NMState", "nmstates"),
		clusterScoped("nmstate.io", "NodeNetworkConfigurationPolicy", "nodenetworkconfigurationpolicies"),
		clusterScoped(baremetal.HostGroup, "Provisioning", "provisionings"),
		clusterScoped(baremetal.AssistedGroup, "AgentServiceConfig", "agentserviceconfigs"),
		namespaced(baremetal.AssistedGroup, baremetal.InventoryKind, "infraenvs"),
		namespaced("lvm.topolvm.io", "LVMCluster", "lvmclusters"),
		namespaced("argoproj.io", "ArgoCD", "argocds"),
	})
	// Hosts holds the kinds that the hub Application has only where an inventory lists its hosts.
	Hosts = []Kind{
		namespaced(baremetal.HostGroup, baremetal.HostKind, "baremetalhosts"),
		namespaced(baremetal.AssistedGroup, baremetal.ConfigKind, "nmstateconfigs"),
	}
	argoCD = []Kind{
		namespaced("argoproj.io", "AppProject", "appprojects"),
		namespaced("argoproj.io", "Application", "applications"),
		namespaced("argoproj.io", "ApplicationSet", "applicationsets"),
	}
	// Standard holds the kinds that every fleet has the rights for, once each.
	Standard = slices.Concat(Chart, Hub[len(common):], argoCD)
	// Emitted holds every kind that the templates can emit, once each.
	Emitted = slices.Concat(Standard, OnRequest[len(addressPools):], Hosts)
)

// Is reports whether an object is of this kind.
func (k Kind) Is(ref object.Ref) bool {
	return k.Group == ref.Group && k.Name == ref.Kind
}

// NeedsGuestToGo reports whether an object's finalizer waits for an agent to clean up inside the guest.
// If the guest is dead, only the deletion of its ManagedCluster releases the object.
func NeedsGuestToGo(ref object.Ref) bool {
	return (ref.Group == "work.open-cluster-management.io" && ref.Kind == "ManifestWork") ||
		(ref.Group == "addon.open-cluster-management.io" && ref.Kind == "ManagedClusterAddOn")
}
