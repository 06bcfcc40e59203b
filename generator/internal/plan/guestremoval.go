package plan

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifestwork"
	"github.com/hcpfleet/hcpfleet/generator/internal/oc"
)

// judgeLeaving is for an object that leaves its work. Successor is empty unless another work has it after the change.
func (g *guestComparison) judgeLeaving(old, successor manifestwork.Item) {
	switch {
	case !g.keepsActing(old) && !old.Stays():
		g.judgeDeleted(old, successor)
	case successor.Object == nil:
		g.judgeStaying(old)
	case g.keepsActing(old):
		g.warnf(RuleLeftInGuest, g.trace(successor.Work.Ref(), ""), releaseAdvice(old),
			"%s is removed from Git but stays on the hub, and keeps writing its own version of %s in the hosted cluster", old.Work.Ref(), old.Ref())
	}
}

// keepsActing reports whether an object's work leaves Git and stays on the hub.
func (g *guestComparison) keepsActing(old manifestwork.Item) bool {
	return g.freshWorks[old.Work.Ref()] == nil && g.deletionOf(old.Work) == ""
}

func releaseAdvice(old manifestwork.Item) string {
	if old.Stays() {
		return "after the merge, run:" + oc.Lines(oc.Named(old.Work.Ref()).Command("delete"))
	}
	return "deleting the old ManifestWork would delete its objects in the hosted cluster, " +
		"so first merge deleteOption: {propagationPolicy: Orphan} in its spec"
}

func (g *guestComparison) judgeDeleted(old, successor manifestwork.Item) {
	ref, reason := old.Ref(), "deleted, since "+old.Work.Ref().String()+" does not orphan it"
	if successor.Object != nil {
		reason += ", and then created again by " + successor.Work.Ref().String()
	} else if kinds.IsOLM(ref, kinds.Subscription) {
		reason += "; its operator keeps running"
	}
	g.add(old, g.change(ref, diag.Destroys, reason))
	if !old.IsOnlySetting() {
		g.warnf(RuleStillInUse, g.fileStart(),
			"to keep it, put it back and merge deleteOption: {propagationPolicy: Orphan} in its ManifestWork's spec; remove it in a later merge",
			"%s is deleted in %s, with everything that it contains", ref, g.nameOfGuest(old.Cluster()))
	}
}

func (g *guestComparison) judgeStaying(old manifestwork.Item) {
	ref := old.Ref()
	g.remaining, g.staying = append(g.remaining, old), append(g.staying, old)
	change := g.change(ref, diag.Orphans, "stays, no longer managed through Git")
	if kinds.IsOLM(ref, kinds.Subscription) {
		change.Reason = "stays, so its operator keeps running and upgrading; to remove the operator, " +
			"delete the Subscription and its ClusterServiceVersion"
	}
	if g.keepsActing(old) {
		change.Reason += "; " + old.Work.Ref().String() + " stays on the hub, and keeps applying it"
	} else if old.IsOnlySetting() {
		change.Cleanup = oc.Named(ref).In(old.Cluster()).Command("delete")
	}
	g.add(old, change)
}

// warnOfLeftovers is for the objects that do harm by staying.
func (g *guestComparison) warnOfLeftovers() {
	adminGroups := map[[2]string]bool{}
	for guest, items := range manifestwork.ByGuest(g.remaining) {
		for _, admin := range manifestwork.Admins(items) {
			adminGroups[[2]string{guest, admin.Through}] = true
		}
	}
	for _, old := range g.staying {
		ref, at, guest := old.Ref(), g.fileStart(), g.nameOfGuest(old.Cluster())
		switch subjects, members := manifestwork.SubjectsOf(old.Object), manifestwork.MembersOf(old.Object); {
		case len(subjects) > 0 && ref.Name == fleet.AdminsBinding:
			g.warnf(RuleLeftInGuest, at,
				"to revoke the role, set guest: {admins: {}} in the cluster's file; you can remove the key once that has synced",
				"removing guest.admins revokes nothing: %s stays with %s", manifestwork.AdminRole, listed(subjects))
		case len(subjects) > 0:
			g.warnf(RuleLeftInGuest, at, "to revoke the role, first merge the binding without those subjects"+g.orDelete(old),
				"removing %s from Git revokes nothing in %s: the role %q stays with %s", ref, guest, old.Text("roleRef.name"), listed(subjects))
		case len(members) > 0 && adminGroups[[2]string{old.Cluster(), ref.Name}]:
			g.warnf(RuleLeftInGuest, at, "to revoke the role, first merge the group without its users"+g.orDelete(old),
				"removing %s from Git revokes nothing in %s: %s stays with %s", ref, guest, manifestwork.AdminRole, listed(members))
		case ref.Group == kinds.OLMGroup:
			g.warnIfDisplaced(old)
		}
	}
}

// orDelete continues a hint with the commands that remove a leftover, where those would work and lose nothing else.
func (g *guestComparison) orDelete(old manifestwork.Item) string {
	if !old.IsOnlySetting() || (g.keepsActing(old) && !old.Stays()) {
		return ""
	}
	return ", or after the merge run:" + g.removal(old)
}

// removal ends the work first, since it would put the object back.
func (g *guestComparison) removal(old manifestwork.Item) string {
	remove := oc.Named(old.Ref()).In(old.Cluster()).Command("delete")
	if g.keepsActing(old) {
		return oc.Lines(oc.Named(old.Work.Ref()).Command("delete", "--ignore-not-found"), remove)
	}
	return oc.Lines(remove)
}

func (g *guestComparison) warnIfDisplaced(old manifestwork.Item) {
	index := slices.IndexFunc(g.fresh, func(fresh manifestwork.Item) bool { return displaces(fresh, old) })
	if index < 0 {
		return
	}
	hint, fresh := "after the merge, run:"+g.removal(old), g.fresh[index]
	if g.keepsActing(old) && !old.Stays() {
		hint = "give the new object the name and namespace of the old one; " + releaseAdvice(old)
	}
	g.warnf(RuleLeftInGuest, g.trace(fresh.Work.Ref(), fresh.Field.Path), hint,
		"the old %s stays in the hosted cluster's namespace %q, and OLM cannot work with both it and the new %s in %q",
		old.Ref(), old.Ref().Namespace, fresh.Ref(), fresh.Ref().Namespace)
}

// displaces reports whether two of OLM's objects cannot both work: two groups in a namespace, or two subscriptions to a package.
func displaces(fresh, old manifestwork.Item) bool {
	if fresh.Cluster() != old.Cluster() || !kinds.IsOLM(fresh.Ref(), old.Ref().Kind) {
		return false
	}
	if old.Ref().Kind == kinds.Subscription {
		return fresh.Text("spec.name") == old.Text("spec.name")
	}
	return old.Ref().Kind == kinds.OperatorGroup && fresh.Ref().Namespace == old.Ref().Namespace
}
