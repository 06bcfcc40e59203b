package plan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/oc"
)

// deletionInGit is deletionOf for a hub that has synced the base commit.
func (o *outcome) deletionInGit(old object.Object) string {
	switch {
	case o.cluster == "":
	case o.leaves():
		if o.before.policy == input.Delete && !old.HasSyncOption("Delete=false") {
			return "deleted with its Application, since deletionPolicy in the base commit is Delete"
		}
	case old.HasSyncOption("Prune=false"):
	case o.after.prune:
		return "pruned, since deletionPolicy in the base commit is Delete and pruning is on"
	case o.before.prune:
		// The Application and its settings are brought up to date by two controllers, in no fixed order.
		return "probably pruned: Argo CD may sync the removal before it sees that pruning is turned off"
	}
	return ""
}

// judgeRemovals goes from the last wave to the first, the order in which objects can be deleted.
func (o *outcome) judgeRemovals() {
	slices.SortStableFunc(o.removed, func(a, b object.Object) int {
		return cmp.Or(cmp.Compare(b.Wave(), a.Wave()), cmp.Compare(deletionRank(a), deletionRank(b)))
	})
	hostedCluster := hypershift.FindCluster(o.removed)
	clusterDestroyed := hostedCluster != nil && o.deletionOf(hostedCluster) != ""
	clusterProtected := hostedCluster != nil && !clusterDestroyed && o.before.policy == input.Protect
	if clusterDestroyed {
		o.refuseSharedNamespaces(hostedCluster.Ref())
	}
	for _, old := range o.removed {
		ref := old.Ref()
		if hostedCluster == nil && (o.refuseLostNetwork(old) || o.refuseLostPool(old)) {
			continue
		}
		// The cluster's error stands for those of its pools.
		if hostedCluster == nil || hypershift.IsCluster(ref) {
			o.refuseUnsyncedPolicy(old)
		}
		reason := o.deletionOf(old)
		if reason == "" && clusterDestroyed {
			reason = o.deletionWith(hostedCluster.Ref(), ref)
		}
		if reason != "" {
			o.changes = append(o.changes, o.destruction(old, reason))
			continue
		}
		o.changes = append(o.changes, o.orphan(old))
		if o.cluster != "" && o.before.policyOf(ref) == input.Protect &&
			(hypershift.IsCluster(ref) || (hypershift.IsPool(ref) && !clusterProtected)) {
			o.refuseOrphan(old)
		}
	}
}

func (o *outcome) destruction(old object.Object, reason string) diag.Change {
	ref := old.Ref()
	change := o.change(ref, diag.Destroys, reason)
	if hypershift.IsPool(ref) {
		size := hypershift.ReadPool(old).Size()
		change.Nodes.Deleted, change.Nodes.AtMost = size.Max, size.Autoscaled
	}
	change.Cleanup = o.secretCleanup(old)
	if o.losesItsKind(ref) {
		change.Cleanup = strings.TrimSuffix(oc.Named(ref).Command("delete", "--ignore-not-found")+" && "+change.Cleanup, " && ")
		change.Reason += "; it may stay on the hub, since this merge also removes its kind from the tenants' AppProject"
		o.addNote("Argo CD deletes only the kinds that the tenants' AppProject still allows, " +
			"so run the clean-up commands once the rest is deleted")
	}
	if _, hasSuccessor := o.secretSources[kinds.Provides(old)]; hasSuccessor && kinds.LeavesSecret(old) {
		return change
	}
	if user := o.userOf(old); user != nil && ref.Kind != "Namespace" && ref.Kind != "ManagedCluster" {
		o.warnf(RuleStillInUse, user.NameAt(), "move it into the extraManifests of a cluster that stays",
			"%s is deleted, but the cluster %s still needs it", ref, user.Name)
	} else if name := o.leaverUsing(kinds.Provides(old)); name != "" {
		o.warnf(RuleStillInUse, o.fileStart(), "move it into the extraManifests of a cluster that stays",
			"%s is deleted, but the cluster %s still needs it: that cluster is removed from Git and keeps running", ref, name)
	} else if user == nil && o.mayBeInUse(old) {
		o.warnf(RuleStillInUse, o.fileStart(), "check that nothing needs it; then "+o.howToAccept(RuleStillInUse),
			"%s is deleted, and a running cluster may depend on it", ref)
	}
	return change
}

// losesItsKind reports whether an object of a cluster is the last of a kind that only some fleets have.
func (o *outcome) losesItsKind(ref object.Ref) bool {
	return o.cluster != "" && !o.isFleetRemoved() && !slices.ContainsFunc(o.tenantKinds(), func(kind kinds.Kind) bool { return kind.Is(ref) })
}

// refuseLostNetwork reports whether old is the primary network of a cluster that stays, and its removal is not waived.
func (o *outcome) refuseLostNetwork(old object.Object) bool {
	ref := old.Ref()
	if ref.Kind != "UserDefinedNetwork" || o.model == nil || ref.Namespace != o.model.ControlPlaneNamespace() {
		return false
	}
	return o.refuseRemoval(old, refusal{
		RuleUnsafeChange, object.Difference{Field: "metadata.name", From: ref.Name}, o.model.At("network.udn"),
		"the control plane and the workers run on this network", insteadOfChanging(ref),
	})
}

// deletionRank puts a namespace or a project after what it holds.
func deletionRank(old object.Object) int {
	if kind := old.Ref().Kind; kind == "Namespace" || kind == "AppProject" {
		return 1
	}
	return 0
}

// deletionWith returns why a guarded object goes with its HostedCluster all the same, or "".
func (o *outcome) deletionWith(hostedCluster, ref object.Ref) string {
	switch {
	case hypershift.IsPool(ref):
		return "HyperShift deletes a cluster's pools with it, whatever their own policy"
	case ref.Kind != "Namespace":
	// ACM's namespace goes with the ManagedCluster, which only Argo CD deletes.
	case ref.Name == hypershift.ControlPlaneNamespace(hostedCluster.Namespace, hostedCluster.Name),
		ref.Name == hostedCluster.Name && o.leaves() && (o.hub == nil || o.cascades()):
		return "HyperShift and ACM remove their own namespaces with the cluster"
	}
	return ""
}
