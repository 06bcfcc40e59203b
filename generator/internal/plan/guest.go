package plan

import (
	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifestwork"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// guestRef identifies an object inside a cluster. A work's namespace is the cluster's name.
type guestRef struct {
	cluster string
	object.Ref
}

func refOf(item manifestwork.Item) guestRef {
	return guestRef{item.Cluster(), item.Ref()}
}

// guestComparison is the objects inside an application's ManifestWorks, before and after the change.
type guestComparison struct {
	*outcome
	old, fresh []manifestwork.Item
	// freshWorks holds the objects of each work that is in Git after the change.
	freshWorks map[object.Ref]map[object.Ref]bool
	// remaining is all that the guest has after the change, and staying is the part of it that Git lacks.
	remaining, staying []manifestwork.Item
}

// judgeGuest compares object by object. A cluster that comes or goes takes its guest along, so only its administrators are named.
func (o *outcome) judgeGuest(old, fresh []object.Object) {
	g := &guestComparison{
		outcome: o, old: manifestwork.ItemsIn(old), fresh: manifestwork.ItemsIn(fresh),
		freshWorks: map[object.Ref]map[object.Ref]bool{},
	}
	if len(g.old)+len(g.fresh) == 0 || o.leaves() || o.isFleetRemoved() {
		return
	}
	if o.isNew {
		o.noteAdmins(nil, g.fresh)
		return
	}
	for _, given := range fresh {
		g.freshWorks[given.Ref()] = map[object.Ref]bool{}
	}
	before, after := map[guestRef]manifestwork.Item{}, map[guestRef]manifestwork.Item{}
	for _, item := range g.old {
		before[refOf(item)] = item
	}
	for _, item := range g.fresh {
		g.freshWorks[item.Work.Ref()][item.Ref()], after[refOf(item)] = true, item
		g.judgeFresh(before[refOf(item)], item)
	}
	for _, item := range g.old {
		if !g.freshWorks[item.Work.Ref()][item.Ref()] {
			g.judgeLeaving(item, after[refOf(item)])
		}
	}
	g.warnOfLeftovers()
	o.noteAdmins(g.old, g.remaining)
}

// nameOfGuest gives the name only where the application is not that cluster's own.
func (o *outcome) nameOfGuest(cluster string) string {
	if cluster == o.cluster {
		return "the hosted cluster"
	}
	return "the hosted cluster " + cluster
}

func (g *guestComparison) add(item manifestwork.Item, change diag.Change) {
	where := "in " + g.nameOfGuest(item.Cluster())
	if namespace := item.Ref().Namespace; namespace != "" {
		where += ", namespace " + namespace
	}
	change.Work, change.Reason = item.Work.Ref().Name, where+": "+change.Reason
	g.changes = append(g.changes, change)
}

// judgeFresh takes an empty old item for an object that is new.
func (g *guestComparison) judgeFresh(old, fresh manifestwork.Item) {
	if old.Object == nil {
		g.remaining = append(g.remaining, fresh)
		reason := "new in Git; it replaces any object of the same name that is already there"
		if fresh.Strategy() != manifestwork.Update {
			reason = "new in Git"
		}
		g.add(fresh, g.change(fresh.Ref(), diag.Creates, reason))
		return
	}
	u := &update{ref: fresh.Ref(), old: old.Object, fresh: fresh.Object, differences: object.Diff(old.Object, fresh.Object, object.Exact{})}
	if g.judgeTerms(u, old, fresh); fresh.IsUpdated() {
		g.judgeUpdated(u, fresh)
	} else if len(u.differences) > 0 {
		u.addEffect(diag.InPlace, "nothing changes, since its update strategy is "+fresh.Strategy())
	}
	if fresh.IsUpdated() && !u.isRefused() {
		g.remaining = append(g.remaining, fresh)
	} else {
		g.remaining = append(g.remaining, old)
	}
	if len(u.effects) > 0 {
		g.add(fresh, g.changeOf(u))
	}
}

// judgeTerms covers a change in how the work treats an object, which may itself be as it was.
func (g *guestComparison) judgeTerms(u *update, old, fresh manifestwork.Item) {
	if old.Strategy() != manifestwork.Update && fresh.Strategy() == manifestwork.Update {
		u.addEffect(diag.InPlace, "the work agent now replaces the whole object, so fields that were set inside the hosted cluster are lost")
	}
	if old.Stays() && !fresh.Stays() {
		u.addEffect(diag.InPlace,
			"its ManifestWork no longer orphans it, so it is deleted if it or the ManifestWork is removed, or if the cluster is detached")
	}
}

func (g *guestComparison) judgeUpdated(u *update, fresh manifestwork.Item) {
	for _, field := range immutableFieldsOf(u) {
		if found := u.within(field); len(found) > 0 {
			g.refuse(u, refusal{
				RuleImmutableField, object.Enclosing(found, u.old, u.fresh), g.trace(fresh.Work.Ref(), keypath.Join(fresh.Field.Path, found[0].Field)),
				"the field is immutable, so the hosted cluster rejects the change", "put the old value back, or give the object another name",
			})
		}
	}
	if judgeOtherKind(u); len(u.effects) == 0 && len(u.differences) > 0 {
		u.addEffect(diag.InPlace, "the work agent updates it")
	}
}
