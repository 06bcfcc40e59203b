package plan

import (
	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/argocd"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/live"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/oc"
	"github.com/hcpfleet/hcpfleet/generator/internal/yamledit"
)

// judgeOnHub finds what stands in the way of an application's sync, or of its cluster, and shows only on the hub.
func (o *outcome) judgeOnHub(updates []*update, fresh []object.Object) {
	switch {
	case !o.touched[o.application]:
	case o.folder == layout.HubDir:
		for _, given := range fresh {
			ref := given.Ref()
			o.judgeOwners(o.fleet.HubHandOver(ref), []object.Object{given}, o.trace(ref, ""), ref.String(), fleet.LeaveElsewhere(ref))
		}
		o.judgeBMCSecrets()
	case o.model != nil:
		o.judgeOwners(o.fleet.HandOverOf(o.model), fresh, o.fileStart(), "the cluster", "before the merge, do this in the fleet folder:\n")
		o.judgeNeeds(o.fleet.Needs(o.model, fresh), live.HowToMake(o.model))
		o.judgeUpgrades(updates, fresh)
		o.judgeAdoption(fresh)
		o.notePresence(hypershift.FindCluster(fresh).Ref())
	}
}

// judgeAdoption finds a file that is new to Git and misses the running cluster, or one of its pools.
func (o *outcome) judgeAdoption(fresh []object.Object) {
	cluster, inGit := hypershift.FindCluster(fresh).Ref(), object.ByRef(fresh)
	if !o.isNew {
		return
	}
	onHub := o.hubIndex()
	if namespaces := onHub.namespaces[cluster.Name]; len(namespaces) > 0 && o.hub.Object(cluster) == nil {
		o.report(RuleHubRefuses.At(o.model.At("namespace"), "to adopt the running cluster, set namespace: "+yamledit.Scalar(namespaces[0])+
			" in this file; otherwise choose another cluster name",
			"the hub already runs a cluster of this name in the namespace %s, so the sync would create a second one in %s, "+
				"which would take over its ManagedCluster",
			object.JSON(namespaces[0]), cluster.Namespace))
	}
	for _, pool := range onHub.pools[cluster] {
		if inGit[pool.Ref()] == nil && !pool.IsDeleting() {
			o.warnf(RulePoolNotInGit, o.fileStart(),
				"add the pool under nodePools with that name, or let `hcpfleet import` write the cluster's file",
				"the hub has the pool %s, which is not in the cluster's file, so the pool would keep running unmanaged", object.JSON(pool.Ref().Name))
		}
	}
}

// hubIndex has the hub's pools by their cluster, and the namespaces of its clusters by their name.
type hubIndex struct {
	pools      map[object.Ref][]object.Object
	namespaces map[string][]string
}

func (p *planner) indexHub() hubIndex {
	index := hubIndex{p.in.Hub.PoolsByCluster(), map[string][]string{}}
	for _, running := range p.in.Hub.Clusters() {
		ref := running.Ref()
		index.namespaces[ref.Name] = append(index.namespaces[ref.Name], ref.Namespace)
	}
	return index
}

func (o *outcome) notePresence(cluster object.Ref) {
	switch running := o.hub.Object(cluster); {
	case !o.hub.HasRead(cluster.Group, cluster.Kind):
		o.addNote("the hub state file has no HostedCluster, so this change is checked against Git only")
	case running == nil && !o.isNew:
		o.addNote("the hub does not have this cluster, so its change is checked against Git only")
	case running.IsDeleting():
		o.addNote("the hub is deleting this cluster, and Argo CD will then create it again")
	case running != nil && hypershift.IsHeld(running):
		o.addNote("this cluster is paused on the hub, so a change takes effect when the pause ends")
	}
}

func (o *outcome) judgeNeeds(needs []fleet.Reference, hint string) {
	for _, need := range needs {
		switch lack := o.hub.LackOf(need); {
		case o.fleet.SupplyOf(need.Ref()) != 0:
		case !o.hub.HasRead("", need.Kind):
			o.addNote("the hub state file does not list " + need.Kind + "s, so plan cannot tell whether one is missing")
		case lack != "":
			finding := RuleNotOnHub.At(need.Position, hint, "%s", lack)
			finding.Cluster = o.cluster
			o.findings = append(o.findings, finding)
		}
	}
}

// judgeOwners finds the other Applications that have some of the objects, or the name that the fleet needs.
func (o *outcome) judgeOwners(handOver *argocd.HandOver, fresh []object.Object, at diag.Position, what, lead string) {
	for _, given := range fresh {
		found := o.hub.Object(given.Ref())
		if owner := o.hub.Owner(found); owner != "" && !o.isOwnApplication(owner) {
			handOver.Add(owner, found)
		}
	}
	if o.cluster != "" && !o.isOwnApplication(o.cluster) {
		handOver.Add(o.cluster, nil)
	}
	if len(handOver.From) == 0 {
		return
	}
	o.report(RuleTrackedElsewhere.At(at, lead+handOver.Steps(),
		"%s belongs to %s on the hub, and the fleet cannot sync it until it is handed over", what, handOver.Owners()))
	for _, owner := range handOver.From {
		if ref := argocd.MarkedBy(o.fleet.ArgoCD.Namespace, owner); (argocd.Application{Object: o.hub.Object(ref)}).Cascades() {
			o.report(RuleCascadingFinalizer.At(o.fileStart(), "remove the finalizer:"+oc.Lines(argocd.DropFinalizer(ref)),
				"the Application %s has Argo CD's cascading finalizer, so deleting it deletes %s", object.JSON(owner), what))
		}
	}
}

// isOwnApplication also holds for one that the fleet had: an object that moves between two of its own has a finding already.
func (o *outcome) isOwnApplication(name string) bool {
	_, wasCluster := o.baseline.clusters[name]
	if project := o.hub.Application(o.fleet, name).Project(); project != "" && !wasCluster {
		return project == o.fleet.TenantProject() || project == o.fleet.HubApplication()
	}
	return wasCluster || name == o.fleet.HubApplication() || name == o.cluster
}
