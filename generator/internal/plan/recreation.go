package plan

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

const keepGuards = "remove the annotation; to delete something on purpose, use deletionPolicy"

// judgeRecreation says what an object's annotations make of a sync, whatever validate was told to accept.
func (o *outcome) judgeRecreation(u *update, syncs bool) {
	recreation, found := kinds.RecreationOf(u.fresh)
	if !found || !syncs || kinds.IsDisposable(u.ref) {
		return
	}
	field := keypath.Key("metadata.annotations", recreation.Annotation)
	switch {
	case recreation.Always || (recreation.IfRefused && u.isRefused()):
		// The hub's refusal is what makes Argo CD delete the object.
		u.effects = slices.DeleteFunc(u.effects, func(given effect) bool { return given.kind == diag.Refused })
		u.addEffect(diag.Destroys, "it "+recreation.How)
		if u.nodes = (diag.Nodes{}); hypershift.IsPool(u.ref) {
			size := hypershift.ReadPool(u.old).Size()
			u.nodes = diag.Nodes{Deleted: size.Max, AtMost: size.Autoscaled}
		}
		o.reportRecreation(u.ref, field, u.old.Get(field), recreation)
	case len(u.differences) > 0 && (recreation.IfRefused || hypershift.TableOf(u.ref) != nil):
		u.addUnknown("it " + recreation.How)
		o.warnf(RuleEffectUnknown, o.trace(u.ref, field), keepGuards, "%s %s, so the effect of its change is unknown", u.ref, recreation.How)
	}
}

// judgeNewHook covers an object that is new in Git. If the hub has one of its name, Argo CD deletes that first.
func (o *outcome) judgeNewHook(added object.Object) {
	ref := added.Ref()
	if recreation, found := kinds.RecreationOf(added); found && recreation.Always &&
		(ref.Kind == "Namespace" || hypershift.TableOf(ref) != nil) {
		o.changes = append(o.changes, o.change(ref, diag.Destroys, "it "+recreation.How))
		o.reportRecreation(ref, keypath.Key("metadata.annotations", recreation.Annotation), nil, recreation)
	}
}

func (o *outcome) reportRecreation(ref object.Ref, field string, from any, recreation kinds.Recreation) {
	annotation := object.Difference{Field: field, From: from}
	if _, waived := o.waiverFor(annotation, nil); !waived {
		o.report(RuleRecreated.At(o.trace(ref, field), keepGuards+"\n"+o.waiverHint(annotation, nil), "%s %s", ref, recreation.How))
	}
}
