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
		o.addNote("if the fleet has already synced " + ref.String() +
			", remove Argo CD's tracking label and annotation from it after the merge: " +
			strings.Join(argocd.Release(oc.Named(ref)), "; "))
	case old.IsPatch():
		change.Reason = "the fleet only patched this object, so it stays, and keeps the patched settings"
	// Deleting any other source would take the Secret with it.
	case hasSuccessor && kinds.LeavesSecret(old):
		change.Cleanup = oc.Named(ref).Command("delete")
		o.warnf(RuleSecretTakeover, o.trace(successor, ""), "right after the merge, run:"+oc.Lines(change.Cleanup),
			"%s stays on the hub, so it and %s keep overwriting each other's content in %s", ref, successor, kinds.Provides(old))
	case len(dns.PublishedBy(old)) > 0 && old.Text("spec.type") == "ExternalName":
		o.orphanRecords(old, &change)
	case baremetal.IsHost(ref), baremetal.IsConfig(ref):
		o.orphanHost(old, &change)
	case user != nil:
		change.Reason = "stays on the hub, and a cluster still uses it: do not delete it"
		if provided := kinds.Provides(old); provided != ref {
			o.warnf(RuleStillInUse, user.NameAt(),
				"put it back; if you delete it on the hub instead, first make sure that its Secret is not deleted with it",
				"%s is removed from Git, but it writes %s, which the cluster %s still needs", ref, provided, user.Name)
		}
	case o.mayBeInUse(old) && manifestwork.Is(ref):
		change.Reason = "stays on the hub, and keeps applying its objects; plan prints no command to delete it, " +
			"since that may delete them in the hosted cluster"
	case o.mayBeInUse(old):
		change.Reason = "stays on the hub, no longer managed through Git; clusters in this fleet or outside it may depend on it, " +
			"so plan prints no command to delete it"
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
		change.Reason = "stays on the hub, and keeps writing " + secret.String() + " until you delete it; the Secret itself is kept"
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
	at, what := o.fileStart(), fmt.Sprintf("%s is removed from Git", ref)
	var hint string
	successor := slices.IndexFunc(o.added, func(added addition) bool { return added.ref.Kind == ref.Kind && added.ref.Name == ref.Name })
	switch {
	case successor >= 0:
		moved := o.added[successor].ref
		removal = object.Difference{Field: "metadata.namespace", From: ref.Namespace, To: moved.Namespace}
		at, what = o.trace(moved, removal.Field),
			fmt.Sprintf("the namespace goes from %q to %q, so the old %s is removed from Git", ref.Namespace, moved.Namespace, ref.Kind)
		hint = "a cluster cannot change its namespace: put the old one back (in the cluster's own file, if it comes from defaults or a profile)"
	case o.leaves():
		hint = "to delete the cluster, put its file back with deletionPolicy: Delete, merge, wait for Synced, and then remove the file\n" +
			"to keep it running outside Git, do the same with deletionPolicy: Orphan; a cluster cannot be renamed"
	case hypershift.IsCluster(ref):
		at, hint = o.model.At("overrides.hostedCluster"), "a cluster cannot be renamed: put the old name back"
	default:
		at = o.poolPosition()
		hint = "to delete the pool, put it back with deletionPolicy: Delete, set prune: true for the cluster, merge, wait for Synced, " +
			"and then remove the pool\n" +
			"to keep it running outside Git, do the same with deletionPolicy: Orphan; renaming a pool creates a new one"
	}
	if _, waived := o.waiverFor(removal, nil); waived {
		return
	}
	if o.model != nil {
		hint += "\n" + o.waiverHint(removal, nil)
	}
	finding := RuleOrphaned.At(at, hint, "%s, but its deletionPolicy in the base commit is Protect, so it would keep running unmanaged", what)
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
