package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/argocd"
	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/dns"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifestwork"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/oc"
)

func (o *outcome) orphan(old object.Object) diag.Change {
	ref := old.Ref()
	change := o.change(ref, diag.Orphans, "stays on the hub, no longer managed through Git")
	successor, hasSuccessor := o.secretSources[kinds.Provides(old)]
	switch user := o.userOf(old); {
	case o.folder == layout.HubDir && o.fleet.IsManagedElsewhere(ref):
		change.Reason = "stays on the hub, for another Application to manage"
		o.addNote("if the fleet has synced " + ref.String() + ", release it after the merge: " +
			strings.Join(argocd.Release(oc.Named(ref)), "; "))
	case old.IsPatch():
		change.Reason = "the object is not the fleet's own, so it stays, with the settings that the fleet gave it"
	// Deleting any other source would take the Secret with it.
	case hasSuccessor && kinds.LeavesSecret(old):
		change.Cleanup = oc.Named(ref).Command("delete")
		o.warnf(RuleSecretTakeover, o.trace(successor, ""), "right after the merge, run:"+oc.Lines(change.Cleanup),
			"%s stays on the hub, so it and %s overwrite %s in turn", ref, successor, kinds.Provides(old))
	case len(dns.PublishedBy(old)) > 0 && old.Text("spec.type") == "ExternalName":
		o.orphanRecords(old, &change)
	case baremetal.IsHost(ref), baremetal.IsConfig(ref):
		o.orphanHost(old, &change)
	case user != nil:
		change.Reason = "stays on the hub, and a cluster still uses it: do not delete it"
		if provided := kinds.Provides(old); provided != ref {
			o.warnf(RuleStillInUse, user.NameAt(), "put it back, or let the Secret outlive it before you delete it",
				"%s leaves Git, and it is the source of %s, which the cluster %s still needs", ref, provided, user.Name)
		}
	case o.mayBeInUse(old) && manifestwork.Is(ref):
		change.Reason = "stays on the hub, and keeps applying its objects; it is not offered for deletion, which may delete them in the guest"
	case o.mayBeInUse(old):
		change.Reason = "stays on the hub, no longer managed through Git; clusters may stand on it, in this fleet or not, " +
			"so it is not offered for deletion"
	default:
		o.offerDeletion(old, &change)
	}
	return change
}

func (o *outcome) offerDeletion(old object.Object, change *diag.Change) {
	ref := old.Ref()
	change.Cleanup = oc.Named(ref).Command("delete")
	if ref.Kind == "ApplicationSet" {
		// Otherwise its Applications go too, and with them every cluster whose policy is Delete.
		change.Cleanup += " --cascade=orphan"
	}
	if cleanup := o.secretCleanup(old); cleanup != "" {
		change.Cleanup += " && " + cleanup
	}
	if secret := kinds.Provides(old); ref.Kind == "ExternalSecret" && o.readerOf(secret) != nil {
		change.Reason = "stays on the hub, and keeps writing " + secret.String() + " until you delete it; the Secret outlives it"
	}
	if o.model != nil && !old.HasSyncOption("Prune=false") {
		change.Reason = "stays on the hub because pruning is off; prune: true in the cluster's file would delete it"
	}
}

// secretCleanup returns the command that deletes the Secret which outlives its source in a cluster that leaves.
// It is "" for any other object, and for a Secret that another cluster needs.
func (o *outcome) secretCleanup(old object.Object) string {
	secret := kinds.Provides(old)
	if !o.leaves() || !kinds.LeavesSecret(old) || o.readerOf(secret) != nil {
		return ""
	}
	return oc.Named(secret).Command("delete")
}

func (o *outcome) refuseOrphan(old object.Object) {
	ref := old.Ref()
	removal := object.Difference{Field: "metadata.name", From: ref.Name}
	at, what := o.fileStart(), fmt.Sprintf("%s leaves Git", ref)
	var hint string
	successor := slices.IndexFunc(o.added, func(added addition) bool { return added.ref.Kind == ref.Kind && added.ref.Name == ref.Name })
	switch {
	case successor >= 0:
		moved := o.added[successor].ref
		removal = object.Difference{Field: "metadata.namespace", From: ref.Namespace, To: moved.Namespace}
		at, what = o.trace(moved, removal.Field),
			fmt.Sprintf("the namespace goes from %q to %q, so the old %s leaves Git", ref.Namespace, moved.Namespace, ref.Kind)
		hint = "a cluster cannot move: put the old namespace back, in the cluster's own file if it is inherited"
	case o.leaves():
		hint = "to delete the cluster, put its file back with deletionPolicy: Delete, merge, wait for Synced, and then remove the file\n" +
			"to keep it running outside Git, do the same with deletionPolicy: Orphan; a cluster cannot be renamed"
	case hypershift.IsCluster(ref):
		at, hint = o.model.At("overrides.hostedCluster"), "a cluster cannot be renamed: put the old name back"
	default:
		at = o.poolPosition()
		hint = "to delete it, put it back with deletionPolicy: Delete and the cluster's prune: true, merge, wait for Synced, " +
			"and then remove it\n" +
			"to keep it running outside Git, do the same with deletionPolicy: Orphan; a new name makes a new pool"
	}
	if _, waived := o.waiverFor(removal, nil); waived {
		return
	}
	if o.model != nil {
		hint += "\n" + o.waiverHint(removal, nil)
	}
	finding := RuleOrphaned.At(at, hint, "%s, but its deletionPolicy in the baseline is Protect, so it would keep running unmanaged", what)
	finding.Cluster = o.cluster
	o.findings = append(o.findings, finding)
}

// poolPosition guesses where a pool was removed: at a new pool, which may be its new name, or else among the pools.
func (o *outcome) poolPosition() diag.Position {
	for _, added := range o.added {
		if hypershift.IsPool(added.ref) {
			return o.trace(added.ref, "")
		}
	}
	return o.model.At("nodePools")
}
