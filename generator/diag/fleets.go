package diag

import (
	"fmt"
	"slices"
	"strings"
)

// Fleet is one fleet's part of a run on a whole repository.
type Fleet struct {
	// Folder starts at the repository's root, and is "." for the root itself. It names the fleet, since two may have the same name.
	Folder string `json:"folder"`
	// BaseFolder is where the base commit has the fleet. It is empty for a new fleet, and where no plan was asked for.
	BaseFolder string `json:"baseFolder,omitempty"`
	// Removed is set for a fleet that only the base commit has.
	Removed bool `json:"removed,omitempty"`
	// Plan holds all of the fleet's findings, with paths from the repository's root. Where no plan was asked for, it holds nothing else.
	Plan Plan `json:"-"`
}

// Title reads like "east", "east (removed)" or "hubs/east (moved from east)".
func (f Fleet) Title() string {
	switch {
	case f.Removed:
		return f.Folder + " (removed)"
	case f.BaseFolder != "" && f.BaseFolder != f.Folder:
		return f.Folder + " (moved from " + f.BaseFolder + ")"
	}
	return f.Folder
}

// Fleets is the outcome of a run on a whole repository.
type Fleets struct {
	Fleets []Fleet
	// Planned tells whether plans were asked for, and Base names the commit that they are against.
	Planned bool
	Base    string
}

// Report returns all fleets' findings, changes and notes as one report. Its Source is the caller's to fill in, with the whole repository.
func (f Fleets) Report() Report {
	report := Report{Fleets: f.Fleets}
	for _, fleet := range f.Fleets {
		report.Findings = append(report.Findings, fleet.Plan.Findings...)
		report.Changes = append(report.Changes, fleet.Plan.Changes...)
		for _, note := range fleet.Plan.Notes {
			report.Notes = append(report.Notes, "in "+fleet.Folder+": "+note)
		}
	}
	slices.SortStableFunc(report.Changes, func(a, b Change) int { return b.Effect.Compare(a.Effect) })
	return report
}

// Summary returns the whole run in one line.
func (f Fleets) Summary() string {
	report, unplanned := f.Report(), 0
	if !f.Planned {
		return fmt.Sprintf("%s in %s.", report.Findings.Tally(), Count(len(f.Fleets), "fleet"))
	}
	for _, fleet := range f.Fleets {
		if fleet.Plan.Incomplete {
			unplanned++
		}
	}
	whole := Plan{Base: f.Base, Changes: report.Changes, Findings: report.Findings, Incomplete: unplanned == len(f.Fleets)}
	if unplanned == 0 || whole.Incomplete {
		return whole.summary(" for " + Count(len(f.Fleets), "fleet"))
	}
	// What was not compared must not pass for "no changes".
	return whole.summary(fmt.Sprintf(" for only %d of %d fleets", len(f.Fleets)-unplanned, len(f.Fleets)))
}

// summaryOf returns one fleet's part in one line.
func (f Fleets) summaryOf(fleet Fleet) string {
	if f.Planned {
		return fleet.Plan.Summary()
	}
	return fleet.Plan.Findings.Tally() + "."
}

// Tally reads like "1 error, 2 warnings".
func (f Findings) Tally() string {
	parts := []string{"No errors"}
	if count := f.Count(Error); count > 0 {
		parts[0] = Count(count, "error")
	}
	if count := f.Count(Warning); count > 0 {
		parts = append(parts, Count(count, "warning"))
	}
	return strings.Join(parts, ", ")
}
