package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var hubRights = rule.Warning("hub-rights", "An extra manifest grants rights on the hub, or changes the hub for every tenant.")

const (
	grantsRights    = "grants rights across the hub"
	configuresHub   = "configures the hub itself"
	extendsAPI      = "changes the hub's API for every tenant"
	deploysAnything = "makes the hub apply objects that plan cannot show"
)

// hubWide says what a kind does to the hub. A group alone stands for all of its kinds.
var hubWide = map[object.Ref]string{
	{Group: kinds.RBACGroup, Kind: "ClusterRole"}:                        "defines rights across the hub",
	{Group: kinds.RBACGroup, Kind: "ClusterRoleBinding"}:                 grantsRights,
	{Group: "user.openshift.io"}:                                         "changes the hub's users and groups",
	{Group: "oauth.openshift.io"}:                                        "changes who can log in to the hub",
	{Group: "security.openshift.io", Kind: "SecurityContextConstraints"}: "decides what pods may do to the hub's nodes",
	{Group: "admissionregistration.k8s.io"}:                              "can reject or rewrite requests to the hub's API",
	{Group: "apiextensions.k8s.io"}:                                      extendsAPI,
	{Group: "apiregistration.k8s.io"}:                                    extendsAPI,
	{Group: "flowcontrol.apiserver.k8s.io"}:                              extendsAPI,
	{Group: "argoproj.io", Kind: "Application"}:                          deploysAnything,
	{Group: "argoproj.io", Kind: "ApplicationSet"}:                       deploysAnything,
	{Group: "argoproj.io", Kind: "ArgoCD"}:                               deploysAnything,
	{Group: "argoproj.io", Kind: "AppProject"}:                           "decides what Argo CD may apply on the hub",
	{Group: "operators.coreos.com"}:                                      "takes part in installing an operator on the hub",
	{Group: "olm.operatorframework.io"}:                                  "takes part in installing an operator on the hub",
	{Group: "external-secrets.io", Kind: "ClusterSecretStore"}:           "opens a secret store to the hub's namespaces",
	{Group: "external-secrets.io", Kind: "ClusterExternalSecret"}:        "writes Secrets across the hub's namespaces",
	{Group: "config.openshift.io"}:                                       configuresHub,
	{Group: "operator.openshift.io"}:                                     configuresHub,
	{Group: "machineconfiguration.openshift.io"}:                         configuresHub,
	{Group: "nmstate.io"}:                                                configuresHub,
	{Group: "multicluster.openshift.io"}:                                 configuresHub,
	{Group: "storage.k8s.io", Kind: "StorageClass"}:                      configuresHub,
	{Kind: "Node"}: configuresHub,
}

var (
	// powerfulRoles can read a namespace's Secrets, which hold each cluster's admin kubeconfig.
	powerfulRoles = []string{"cluster-admin", "admin", "edit"}
	// Any use of secretResources gets at those Secrets. So does writing one of writtenResources, or it changes a neighbor.
	secretResources  = []string{"*", "secrets", "pods/exec", "serviceaccounts/token"}
	writtenResources = []string{
		"pods", "rolebindings", "jobs", "cronjobs", "deployments", "statefulsets", "daemonsets", "replicasets", "hostedclusters", "nodepools",
	}
	powerfulGroups = []string{"", "*", kinds.RBACGroup, "batch", "apps", hypershift.Group}
	// hostConstraints let a pod out onto its node, from whichever namespace.
	hostConstraints = []string{"privileged", "hostaccess", "hostmount-anyuid", "hostmount-anyuid-v2", "node-exporter"}
)

func (c *clusterCheck) checkRights(extra applied, objects []applied) {
	group := extra.ref.Group
	if kinds.IsRBAC(extra.ref) {
		group = kinds.RBACGroup
	}
	does := cmp.Or(hubWide[object.Ref{Group: group, Kind: extra.ref.Kind}], hubWide[object.Ref{Group: group}])
	switch {
	case group == kinds.RBACGroup && extra.ref.Kind == "RoleBinding":
		does = c.bindingReach(extra, objects)
	case extra.ref.Kind == "ManifestWork" && extra.ref.Namespace == c.fleet.Hub.LocalClusterName:
		does = deploysAnything
	}
	if does != "" {
		c.report(hubRights, extra.at("kind"),
			"extraManifests are applied to the hub; "+guestHint(extra.content.Map())+"; if it is meant for the hub, accept this rule",
			"the %s %q %s", extra.ref.Kind, extra.ref.Name, does)
	}
}

// bindingReach says what a RoleBinding grants beyond the tenant's own, if anything.
func (c *clusterCheck) bindingReach(binding applied, objects []applied) string {
	namespace, name := binding.ref.Namespace, binding.content.Get("roleRef.name").Text()
	if constraint, found := strings.CutPrefix(name, "system:openshift:scc:"); found && slices.Contains(hostConstraints, constraint) {
		return fmt.Sprintf("lets pods onto the hub's nodes, through the role %q", name)
	}
	powerful := slices.Contains(powerfulRoles, name)
	if binding.content.Get("roleRef.kind").Text() == "Role" {
		role := object.Ref{Group: binding.ref.Group, Kind: "Role", Namespace: namespace, Name: name}
		var grants []object.Field
		if index := slices.IndexFunc(objects, func(other applied) bool { return other.ref == role }); index >= 0 {
			grants = objects[index].content.Get("rules").Items()
		}
		if slices.ContainsFunc(grants, usesHostConstraint) {
			return fmt.Sprintf("lets pods onto the hub's nodes, through the role %q", name)
		}
		powerful = slices.ContainsFunc(grants, c.isPowerful)
	}
	if !powerful || c.ownsNamespace(namespace, objects) {
		return ""
	}
	return fmt.Sprintf("grants the role %q in the hub's namespace %q, which does not belong to this cluster alone", name, namespace)
}

func hasAny(list object.Field, wanted ...string) bool {
	return slices.ContainsFunc(list.Texts(), func(text string) bool { return slices.Contains(wanted, text) })
}

func usesHostConstraint(grant object.Field) bool {
	names := grant.Get("resourceNames")
	return hasAny(grant.Get("resources"), "securitycontextconstraints") && hasAny(grant.Get("verbs"), "use", "*") &&
		(len(names.Items()) == 0 || hasAny(names, hostConstraints...))
}

func (c *clusterCheck) isPowerful(grant object.Field) bool {
	if names := grant.Get("resourceNames").Texts(); len(names) > 0 && !slices.ContainsFunc(names, c.isNamedForNeighbor) {
		return false
	}
	writes := hasAny(grant.Get("verbs"), "*", "create", "update", "patch", "delete", "deletecollection")
	return hasAny(grant.Get("apiGroups"), powerfulGroups...) &&
		(hasAny(grant.Get("resources"), secretResources...) || (writes && hasAny(grant.Get("resources"), writtenResources...)))
}

// isNamedForNeighbor goes by the longest cluster's name that starts the name, as in shop-admin-kubeconfig.
func (c *clusterCheck) isNamedForNeighbor(name string) bool {
	for end := len(name); end > 0; end = strings.LastIndexByte(name[:end], '-') {
		if owner := c.fleet.Cluster(name[:end]); owner != nil {
			return owner != c.cluster
		}
	}
	return false
}

func (c *clusterCheck) ownsNamespace(name string, objects []applied) bool {
	if name == c.cluster.Namespace {
		// Any later cluster comes to live in "clusters".
		return name != "clusters" && len(c.fleet.ClustersIn(name)) == 1
	}
	declared := slices.ContainsFunc(objects, func(other applied) bool { return other.ref == object.Ref{Kind: "Namespace", Name: name} })
	return (declared && !c.onHub(name)) ||
		slices.ContainsFunc(privateNamespaces(c.cluster), func(own privateNamespace) bool { return own.name == name })
}
