package plan

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

// refusal is a change that must not be merged.
type refusal struct {
	rule rule.Rule
	object.Difference
	at diag.Position
	// why completes "field goes from a to b, but ...", and instead says what to do.
	why, instead string
}

// refuse reports a refusal, unless it is waived.
func (o *outcome) refuse(u *update, r refusal) {
	u.judged = append(u.judged, r.Field)
	parts := u.within(r.Field)
	if reason, waived := o.waiverFor(r.Difference, parts); waived {
		if !slices.Contains(u.waivers, reason) {
			u.waivers = append(u.waivers, reason)
		}
		return
	}
	u.addEffect(diag.Refused, r.Field+": "+r.why)
	o.report(r.rule.At(r.at, r.instead+"\n"+o.waiverHint(r.Difference, parts), "the %s's %s, but %s", u.ref.Kind, r.Difference, r.why))
}

// refuseRemoval is refuse for an object that leaves Git, and reports whether the refusal stands.
func (o *outcome) refuseRemoval(old object.Object, r refusal) bool {
	u := &update{ref: old.Ref(), old: old, differences: []object.Difference{r.Difference}}
	if o.refuse(u, r); u.isRefused() {
		o.changes = append(o.changes, o.changeOf(u))
	}
	return u.isRefused()
}
