package rules

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	// RuleNameTooLong keeps new from writing a file.
	RuleNameTooLong = rule.Error("name-too-long",
		"A name that HyperShift or the hub derives from the name of a cluster or a pool is too long.")
	// RuleReservedName does so too.
	RuleReservedName = rule.Error("reserved-name",
		"The cluster's name belongs to the hub, to one of its namespaces or to the fleet's own Applications.")
	forbiddenNamespace = rule.Error("forbidden-namespace", "An object is in a namespace that the clusters' Argo CD project does not allow.")
	managedNamespace   = rule.Warning("managed-cluster-namespace",
		"A HostedCluster or an inventory is in a managed cluster's namespace, which the hub may delete after a detach.")
	invalidInfraID = rule.Error("invalid-infra-id", "The infraID is not a DNS label.")
	invalidDomain  = rule.Error("invalid-domain", "The base domain is not a valid DNS name, or makes the console's host name too long.")
	missingDomain  = rule.Error("missing-domain",
		"The cluster has no base domain. Only a cluster with passthrough ingress can use the hub's.").OnAbsence()
)

const (
	maxLabel    = validation.DNS1123LabelMaxLength
	maxHostname = validation.DNS1123SubdomainMaxLength
	// The import controller runs a hosted cluster's agent in a namespace of this prefix and the cluster's name.
	klusterletPrefix = "klusterlet-"
)

// hubNamespaces exist on every hub, or as soon as it has the operator.
var hubNamespaces = []string{
	"default", "openshift", "hypershift", "hive", "open-cluster-management", "open-cluster-management-hub", "open-cluster-management-agent",
	"open-cluster-management-agent-addon", "open-cluster-management-global-set", "open-cluster-management-observability",
	"open-cluster-management-backup", fleet.MCENamespace, fleet.MetalLBNamespace,
}

func (c *clusterCheck) forbidden(namespace string) bool {
	return strings.HasPrefix(namespace, "openshift-") || strings.HasPrefix(namespace, "kube-") || namespace == c.fleet.ArgoCD.Namespace
}

func (c *clusterCheck) onHub(namespace string) bool {
	lvm := c.fleet.Setup.LVM
	return c.forbidden(namespace) || slices.Contains(hubNamespaces, namespace) || (lvm != nil && lvm.Namespace == namespace)
}

// checkName judges the name as the hub uses it: for a ManagedCluster, a namespace that goes with it, and an Application.
func (c *clusterCheck) checkName() {
	const rename = "rename the cluster's file"
	name, namespace, at := c.cluster.Name, c.cluster.Namespace, c.cluster.NameAt()
	_, isInventory := c.fleet.Setup.Inventories[name]
	switch {
	case name == c.fleet.Hub.LocalClusterName:
		c.report(RuleReservedName, at, rename, "%q is the hub's own name as a managed cluster", name)
	case name == c.fleet.Name+"-hub" || name == c.fleet.Name+"-root":
		c.report(RuleReservedName, at, rename, "%q is the name of one of the fleet's own Applications", name)
	case name == "clusters" || c.onHub(name) || (isInventory && c.cluster.Agent.Inventory != name):
		c.report(RuleReservedName, at, rename,
			"%q is already a namespace of the hub; a cluster takes over the namespace of its name, which the hub may delete after a detach",
			name)
	case isInventory && namespace != name:
		c.report(managedNamespace, c.cluster.At("agent.inventory"), "give the inventory a name that differs from the cluster's",
			"the inventory %q is in the managed cluster's namespace, which the hub deletes once the cluster is detached and no InfraEnv is left",
			name)
	}

	controlPlane := c.cluster.ControlPlaneNamespace()
	switch {
	case len(controlPlane) > maxLabel:
		c.report(RuleNameTooLong, at,
			"shorten the cluster's name or its namespace by "+diag.Count(max(len(controlPlane), len(klusterletPrefix+name))-maxLabel, "character"),
			"the control plane's namespace %q has %d characters, and a namespace can have at most %d", controlPlane, len(controlPlane), maxLabel)
	case len(klusterletPrefix+name) > maxLabel:
		c.report(RuleNameTooLong, at,
			fmt.Sprintf("rename the cluster's file, so that the cluster's name has at most %d characters", maxLabel-len(klusterletPrefix)),
			"the hub needs the namespace %q to import the cluster, and that name is longer than %d characters", klusterletPrefix+name, maxLabel)
	}

	switch {
	case c.forbidden(namespace):
		c.report(forbiddenNamespace, c.cluster.At("namespace"), "choose another namespace, such as clusters",
			"the clusters' Argo CD project does not allow the namespace %q", namespace)
	case c.onHub(controlPlane):
		c.report(RuleReservedName, diag.FirstWritten(c.cluster.At("namespace"), at), "choose another namespace",
			"the control plane's namespace would be %q, which the hub already uses", controlPlane)
	case namespace == c.fleet.Hub.LocalClusterName || (namespace != "clusters" && c.fleet.Cluster(namespace) != nil):
		c.report(managedNamespace, c.cluster.At("namespace"),
			"for a new cluster, use a namespace that is not named after any cluster, such as clusters",
			"the namespace %q belongs to the managed cluster of that name, and upstream does not support a HostedCluster in it", namespace)
	}
}

func (c *clusterCheck) checkIdentifiers() {
	for _, pool := range c.pools {
		// The name is a label's value on machines and nodes.
		if name := pool.model.Name; len(name) > maxLabel && len(klusterletPrefix+c.cluster.Name) <= maxLabel {
			c.report(RuleNameTooLong, pool.model.NameAt(), "give the pool a shorter key under nodePools, or set a shorter name with its key name",
				"the pool's name %q is longer than %d characters", name, maxLabel)
		}
	}
	infraID := c.hosted.Get(hypershift.InfraID)
	if infraID.IsSet() && infraID.Text() != c.cluster.Name && len(validation.IsDNS1123Label(infraID.Text())) > 0 {
		c.report(invalidInfraID, infraID.At(), "use at most 63 lowercase letters, digits and inner hyphens",
			"the infraID %q is not a DNS label", infraID.Text())
	}
	c.claim(claimInfraID, infraID.Text(), infraID)
	clusterID := c.hosted.Get(hypershift.ClusterID)
	c.claim(claimClusterID, strings.ToLower(clusterID.Text()), clusterID)
	c.checkDomain()
}

func (c *clusterCheck) checkDomain() {
	base := c.hosted.Get(hypershift.BaseDomain)
	domain, apps := base.Text(), c.hosted.AppsDomain(c.hosted.BaseDomain(c.fleet.Hub.Domain))
	switch console := "console-openshift-console." + apps; {
	case domain == "" && !c.hosted.HasPassthrough():
		// On KubeVirt, the webhook would turn passthrough back on, in a field that is immutable.
		c.report(missingDomain, diag.FirstWritten(base.At(), c.hosted.Get(hypershift.Passthrough).At()),
			"add dns.baseDomain, such as example.com",
			"the cluster has no base domain, and needs one because it does not use passthrough ingress")
	case domain == "" && base.IsSet():
		c.report(invalidDomain, base.At(),
			"remove the empty base domain",
			"HyperShift replaces the empty base domain \"\" with its own value, and the hub then rejects every sync that sends \"\" again")
	case domain != "" && !input.IsDomain(domain):
		c.report(invalidDomain, base.At(), "write it in lowercase like example.com, with only letters in the last part and no final dot",
			"the base domain %q is not valid", domain)
	case len(console) > maxHostname:
		c.report(invalidDomain, base.At(), "shorten the domain or the cluster's name",
			"with the base domain %q, the console's host name has %d characters, and DNS allows %d", domain, len(console), maxHostname)
	case c.hosted.CustomAppsDomain().Text() != "":
		c.claim(claimAppsDomain, asciiLower(apps), c.hosted.CustomAppsDomain(), c.routerScopes()...)
	default:
		c.claim(claimAppsDomain, asciiLower(apps), base, c.routerScopes()...)
	}
}

// routerScopes says what the apps domain must lead to. The hub's router admits a wildcard once, and a wildcard record
// cannot lead each cluster's routes to that cluster's own address. A load balancer of the user's may serve both.
func (c *clusterCheck) routerScopes() []string {
	switch {
	case c.hosted.HasPassthrough():
		return []string{"the hub's router"}
	case c.cluster.IngressAddress() != "" || c.hosted.Get(hypershift.IngressFloatingIP).IsSet():
		return []string{"a pinned address"}
	}
	return nil
}
