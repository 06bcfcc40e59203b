package status

import (
	"cmp"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/live"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// addLeftovers adds what the hub has and Git does not.
func (c *comparison) addLeftovers(status *diag.Status, inGit map[object.Ref]bool) {
	hubCheck := &check{comparison: c}
	for _, running := range c.hub.Clusters() {
		if ref := running.Ref(); !inGit[ref] {
			status.Clusters = append(status.Clusters, hubCheck.checkUnmanaged(running))
		}
	}
	status.Findings = append(status.Findings, hubCheck.findings...)

	for application, refs := range c.leftovers(inGit) {
		owner := &check{comparison: c, cluster: c.fleet.Cluster(application)}
		var names []string
		for _, ref := range refs {
			names = append(names, ref.String())
		}
		slices.Sort(names)
		const mostNames = 10
		owner.report(RuleLeftBehind, owner.start(), "add it to Git, or delete it by hand once nothing needs it; no sync removes it",
			"the hub has %s, which Git does not have", diag.Enumerate(slices.Compact(names), mostNames))
		status.Findings = append(status.Findings, owner.findings...)
	}
}

func (c *check) checkUnmanaged(running object.Object) diag.ClusterStatus {
	ref := running.Ref()
	row := c.rowOf(running, ref, hypershift.FindPools(c.pools[ref]))
	switch row.State = diag.Unmanaged; {
	case running.IsDeleting():
		row.State = diag.Deleting
	case running.Guarded():
		c.report(RuleUnmanaged, c.start(), "put the cluster's file back, or delete the cluster by hand if you meant to remove it",
			"the cluster %s in %s still runs, but was removed from Git or belongs to another fleet", ref.Name, ref.Namespace)
	default:
		c.report(RuleUnmanaged, c.start(),
			"to manage it in this fleet, run `hcpfleet import FILE`, "+
				"which reports the clusters that have a file already and leaves those alone\n"+
				"if it belongs elsewhere, add accept: [cluster-unmanaged] at the top level of fleet.yaml",
			"the cluster %s in %s runs on the hub, and is not in this fleet", ref.Name, ref.Namespace)
	}
	return row
}

// leftovers returns the objects that Git lacks, by the Application of the fleet that they belong with.
func (c *comparison) leftovers(inGit map[object.Ref]bool) map[string][]object.Ref {
	byNamespace := map[string]string{}
	applications := []string{c.fleet.HubApplication()}
	for _, cluster := range c.fleet.Clusters {
		byNamespace[cluster.Name], byNamespace[cluster.ControlPlaneNamespace()] = cluster.Name, cluster.Name
		applications = append(applications, cluster.Name)
	}
	left := map[string][]object.Ref{}
	add := func(application string, ref object.Ref) {
		isOurs := application == c.fleet.HubApplication() || c.fleet.Cluster(application) != nil
		if isOurs && !inGit[ref] && !c.fleet.IsManagedElsewhere(ref) && !c.hub.Object(ref).IsDeleting() {
			left[application] = append(left[application], ref)
		}
	}
	for _, document := range c.hub.Input.Documents {
		found, ref := document.Object, document.Ref()
		switch parent := hypershift.ClusterRef(ref.Namespace, found.Text(hypershift.ClusterName)); {
		case hypershift.IsPool(ref) && inGit[parent]:
			add(parent.Name, ref)
		// Operators copy marks to what they make, but no guards. A kind whose scope is not known has a guessed namespace in Git.
		case hypershift.TableOf(ref) == nil && live.HasSynced(found) && found.Guarded() && !found.IsPatch() && c.isKnownKind(found):
			add(cmp.Or(c.hub.Owner(found), byNamespace[ref.Namespace]), ref)
		}
	}
	for _, application := range applications {
		for _, resource := range c.hub.Application(c.fleet, application).OutOfSync() {
			if resource.Dropped {
				add(application, resource.Ref)
			}
		}
	}
	return left
}

func (c *comparison) isKnownKind(found object.Object) bool {
	return found.Ref().Namespace != "" || c.fleet.Scopes.Of(found) != kinds.Unknown
}
