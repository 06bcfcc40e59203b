package plan

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/argocd"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/oc"
)

// judgeMoves finds the objects that leave one application and join another. They are neither left behind nor new.
func (p *planner) judgeMoves(outcomes []*outcome) error {
	type departure struct {
		from *outcome
		old  object.Object
	}
	departures := map[object.Ref]departure{}
	for _, from := range outcomes {
		for _, old := range from.removed {
			// One that its old Application deletes is truly destroyed, and then made anew.
			if from.deletionOf(old) == "" {
				departures[old.Ref()] = departure{from, old}
				if p.fleet.Scopes.Of(old) == kinds.Unknown && old.Ref().Namespace == from.before.namespace {
					departures[withoutNamespace(old.Ref())] = departure{from, old}
				}
			}
		}
	}
	for _, to := range outcomes {
		departureOf := func(ref object.Ref) departure {
			// An unknown kind may have no namespaces, and is then the same object under another cluster's.
			if departures[ref].from == nil && ref.Namespace == to.after.namespace && departures[withoutNamespace(ref)].from != to {
				return departures[withoutNamespace(ref)]
			}
			return departures[ref]
		}
		moved := func(added addition) bool { return departureOf(added.ref).from != nil }
		if !slices.ContainsFunc(to.added, moved) {
			continue
		}
		objects, err := p.freshObjects(to.application)
		if err != nil {
			return err
		}
		to.added = slices.DeleteFunc(to.added, moved)
		var updates []*update
		for _, fresh := range objects {
			ref := fresh.Ref()
			from, old := departureOf(ref).from, departureOf(ref).old
			if from == nil || from == to {
				continue
			}
			from.removed = slices.DeleteFunc(from.removed, func(given object.Object) bool { return given.Ref() == old.Ref() })
			u := p.newUpdate(old, fresh)
			u.addEffect(diag.InPlace, "moves from "+from.title()+" to "+to.title())
			updates = append(updates, u)
			to.warnf(RuleObjectMoved, to.trace(ref, ""),
				"after the merge, remove the old Application's tracking label and annotation:"+oc.Lines(argocd.Release(oc.Named(old.Ref()))...),
				"%s moves from %s to %s, which cannot sync while Argo CD tracks the object as part of the first", ref, from.title(), to.title())
		}
		to.judgeUpdates(updates)
	}
	return nil
}

func withoutNamespace(ref object.Ref) object.Ref {
	ref.Namespace = ""
	return ref
}

func (a application) title() string {
	switch a.folder {
	case "":
		return "the Application " + a.cluster
	case layout.HubDir:
		return "the hub's Application"
	case layout.ArgoCDDir:
		return "the root Application"
	}
	return "the bootstrap"
}

const applyBootstrap = "oc apply -k " + layout.GeneratedDir + "/" + layout.BootstrapDir

// judgeSetUp tells of what Argo CD cannot do for itself.
func (o *outcome) judgeSetUp() {
	switch {
	case o.isFleetRemoved():
	case o.folder == layout.BootstrapDir && o.isNew:
		o.notes = append(o.notes, "after the merge, start the fleet by running this in the fleet folder: "+applyBootstrap)
	case o.folder == layout.BootstrapDir && len(o.changes) > 0:
		o.warnf(RuleBootstrapChanged, o.fileStart(), "after the merge, run in the fleet folder: "+applyBootstrap,
			"generated/bootstrap changes, and Argo CD does not apply that folder")
	case o.folder == layout.ArgoCDDir:
		for _, old := range o.removed {
			if old.Ref().Kind == "ApplicationSet" {
				o.warnf(RuleFleetRenamed, diag.FirstWritten(o.fleet.At("name"), o.fleet.At("argocd.namespace")),
					"keep the old name and namespace if you can; otherwise delete what is left behind with the commands that plan prints, "+
						"and remove Argo CD's tracking label or annotation from the hub's objects",
					"the old %s and the hub's old Application stay on the hub, and the new ones cannot take over the objects that they own", old.Ref())
			}
		}
	}
}
