package plan

import (
	"fmt"
	"maps"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifestwork"
)

// noteAdmins names everybody who gains or loses the role, however many there are.
func (o *outcome) noteAdmins(old, remaining []manifestwork.Item) {
	before, after := manifestwork.ByGuest(old), manifestwork.ByGuest(remaining)
	for _, guest := range slices.Sorted(maps.Keys(manifestwork.ByGuest(slices.Concat(old, remaining)))) {
		had, have := manifestwork.Admins(before[guest]), manifestwork.Admins(after[guest])
		o.noteRole(guest, "granted to", others(have, had))
		o.noteRole(guest, "taken from", others(had, have))
	}
}

func (o *outcome) noteRole(guest, verb string, names []string) {
	if len(names) > 0 {
		note := fmt.Sprintf("%s in %s is %s %s", manifestwork.AdminRole, o.nameOfGuest(guest), verb, diag.Enumerate(names, len(names)))
		o.addNote(note)
		o.adminNotes = append(o.adminNotes, note)
	}
}

// others names the subjects that are not among the known, once each.
func others(subjects, known []manifestwork.Subject) (names []string) {
	seen := map[[2]string]bool{}
	for _, subject := range known {
		seen[[2]string{subject.Kind, subject.Name}] = true
	}
	for _, subject := range subjects {
		if key := [2]string{subject.Kind, subject.Name}; !seen[key] {
			seen[key], names = true, append(names, subject.String())
		}
	}
	return names
}
