package plan

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret"
)

// reasonPlaceholder stands in the hint, where the user's own reason belongs.
const reasonPlaceholder = "WHY"

// waivers returns those that apply. A tenant's file has no say over the hub's objects, or over a cluster that has left.
func (o *outcome) waivers() []input.Waiver {
	if o.model != nil {
		return o.model.Waive
	}
	return o.fleet.InheritedWaivers
}

func hasReason(waiver input.Waiver) bool {
	words := strings.TrimFunc(waiver.Reason, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return words != "" && !strings.EqualFold(words, reasonPlaceholder) && !strings.EqualFold(words, "TODO")
}

func isFor(waiver input.Waiver, change object.Difference) bool {
	// The hint shows the old value without its secrets.
	from := object.Show(change.From)
	return waiver.Field == change.Field && slices.Contains([]string{from, secret.Redact(from)}, waiver.From)
}

// waiverFor lifts a refused change if a waiver names it exactly as plan does, or if each of its parts has one.
func (o *outcome) waiverFor(whole object.Difference, parts []object.Difference) (reason string, found bool) {
	reasonFor := func(change object.Difference) string {
		for _, waiver := range o.waivers() {
			if isFor(waiver, change) && hasReason(waiver) {
				return waiver.Reason
			}
		}
		return ""
	}
	if reason = reasonFor(whole); reason != "" {
		return reason, true
	}
	var reasons []string
	for _, part := range parts {
		reasons = append(reasons, reasonFor(part))
	}
	found = len(parts) > 0 && !slices.Contains(reasons, "")
	return strings.Join(slices.Compact(reasons), "; "), found
}

func (o *outcome) waiverHint(whole object.Difference, parts []object.Difference) string {
	// A few single values are easier to read in a waiver than a map.
	const mostParts = 3
	if len(parts) < 2 || (len(parts) > mostParts && whole.Field != hypershift.Spec) {
		parts = []object.Difference{whole}
	}
	lead := "if the old value never synced to the hub, or you have dealt with this by hand, add this to the cluster's file, " +
		"with your reason as WHY:"
	if o.model == nil {
		lead = "if you have dealt with this by hand, add this under defaults in fleet.yaml, with your reason as WHY:"
	}
	entries := make([]string, len(parts))
	for i, part := range parts {
		entries[i] = fmt.Sprintf("{field: %s, from: %s, reason: %s}",
			object.JSON(part.Field), object.JSON(object.Show(part.From)), reasonPlaceholder)
		for _, waiver := range o.waivers() {
			switch {
			case isFor(waiver, part) && !hasReason(waiver):
				lead = fmt.Sprintf("%q is not a reason; say in your own words why the change is safe, in place of %s:",
					waiver.Reason, reasonPlaceholder)
			case waiver.Field == part.Field && !isFor(waiver, part):
				lead = fmt.Sprintf("the waiver has from: %q, which is not the value in the base commit; if you still want it, write:", waiver.From)
			case waiver.Field != part.Field && keypath.Within(part.Field, waiver.Field):
				lead = fmt.Sprintf("a waiver must name the field exactly, so the waiver of %s does not apply; if you still want it, write:",
					waiver.Field)
			}
		}
	}
	return lead + "\n  waive: [" + strings.Join(entries, ", ") + "]"
}
