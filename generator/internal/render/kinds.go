package render

import (
	"cmp"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// Kinds returns every kind that the templates can emit, and those that the fleet adds on the hub or in a guest. The fleet may be nil.
func Kinds(f *fleet.Fleet) []kinds.Kind {
	if f == nil {
		return kinds.Emitted
	}
	var inGuests []kinds.Kind
	for _, cluster := range f.Clusters {
		for _, work := range cluster.Works {
			for _, given := range work.Objects {
				inGuests = append(inGuests, kinds.Of(given.Object))
			}
		}
	}
	return slices.Concat(kinds.Emitted, beyond(kinds.Emitted, slices.Concat(extraKinds(f), extraHubKinds(f), inGuests)))
}

// TenantKinds returns what a cluster's Application may hold.
func TenantKinds(f *fleet.Fleet) []kinds.Kind {
	return slices.Concat(kinds.Chart, extraKinds(f))
}

// extraKinds returns the kinds that the clusters have beyond those of any fleet, sorted.
func extraKinds(f *fleet.Fleet) []kinds.Kind {
	var used []kinds.Kind
	for _, cluster := range f.Clusters {
		for _, manifest := range cluster.ExtraManifests {
			used = append(used, kinds.Of(manifest))
		}
	}
	if f.AsksForAPIObjects() {
		used = append(used, kinds.OnRequest...)
	}
	return beyond(kinds.Chart, used)
}

// extraHubKinds returns the same for the hub Application.
func extraHubKinds(f *fleet.Fleet) []kinds.Kind {
	var used []kinds.Kind
	for _, manifest := range f.Setup.ExtraManifests {
		used = append(used, kinds.Of(manifest))
	}
	if len(f.Hosts) > 0 {
		used = append(used, kinds.Hosts...)
	}
	if len(f.TrustBundles)+len(agentMirrors(f)) > 0 {
		used = append(used, kinds.Of(object.Object{"apiVersion": "v1", "kind": object.ConfigMap}))
	}
	return beyond(kinds.Hub, used)
}

// beyond returns those of the used kinds that are not known, once each and sorted.
func beyond(known, used []kinds.Kind) (extra []kinds.Kind) {
	for _, kind := range used {
		same := func(other kinds.Kind) bool { return other.Group == kind.Group && other.Name == kind.Name }
		if index := slices.IndexFunc(extra, same); index >= 0 {
			extra[index].ClusterScoped = extra[index].ClusterScoped || kind.ClusterScoped
		} else if !slices.ContainsFunc(known, same) {
			extra = append(extra, kind)
		}
	}
	slices.SortFunc(extra, func(a, b kinds.Kind) int { return cmp.Or(cmp.Compare(a.Group, b.Group), cmp.Compare(a.Name, b.Name)) })
	return extra
}

// grantedGroups need no ClusterRole: OpenShift GitOps lets its controller write them.
var grantedGroups = []string{kinds.RBACGroup, kinds.OLMGroup, "operator.openshift.io"}

// rightsFor returns, by API group, the resources that Argo CD's controller must be allowed to write.
func rightsFor(written []kinds.Kind) map[string][]string {
	rights := map[string][]string{}
	for _, kind := range written {
		granted := slices.Contains(grantedGroups, kind.Group) ||
			(kind.Group == "" && slices.Contains([]string{"Namespace", "ConfigMap"}, kind.Name))
		if !granted && !slices.Contains(rights[kind.Group], kind.Resource) {
			rights[kind.Group] = append(rights[kind.Group], kind.Resource)
		}
	}
	return rights
}
