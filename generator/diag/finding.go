// Package diag holds what hcpfleet has to say about a fleet, findings and planned changes, and the formats it says it in.
package diag

import (
	"cmp"
	"fmt"
	"slices"
)

// Severity tells whether a finding stops the run.
type Severity string

const (
	// Error means that the hub rejects it, the cluster cannot work, or upstream does not support it.
	Error Severity = "error"
	// Warning means that it may be wrong, or may not do what was meant.
	Warning Severity = "warning"
)

// Position is a place in a file. File is relative to the fleet folder, with forward slashes.
// Line and Column start at 1, and Column counts characters.
type Position struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
	// Implied is set when nobody wrote the value, and this is the nearest place to add it.
	Implied bool `json:"-"`
}

// StartOf is the position of a finding about a file as a whole.
func StartOf(file string) Position {
	return Position{File: file, Line: 1, Column: 1}
}

// FirstWritten returns the first position at which a value was written, or else the first one.
func FirstWritten(first Position, others ...Position) Position {
	if !first.Implied {
		return first
	}
	for _, other := range others {
		if !other.Implied {
			return other
		}
	}
	return first
}

// String returns file:line:column.
func (p Position) String() string {
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Finding is one error or warning, at the place where the value was written.
type Finding struct {
	Severity Severity `json:"severity"`
	Rule     string   `json:"rule"`
	Position
	Message string `json:"message"`
	Hint    string `json:"hint"`
	// Fleet is the fleet's folder, in a report on a whole repository. File then starts at the repository's root.
	Fleet string `json:"fleet,omitempty"`
	// Cluster is the cluster that was being judged, if any. Its accept list applies to the finding.
	Cluster string `json:"-"`
	// OtherCluster is the other side of a conflict between two clusters. Its accept list applies too.
	OtherCluster string `json:"-"`
}

// String returns the finding on one line, without its hint: file:line:column: severity: message [rule].
func (f Finding) String() string {
	return Printable(fmt.Sprintf("%s: %s: %s [%s]", f.Position, f.Severity, f.Message, f.Rule))
}

// Errorf returns an error finding. The hint says how to fix it.
func Errorf(rule string, at Position, hint, format string, args ...any) Finding {
	return Finding{Severity: Error, Rule: rule, Position: at, Message: fmt.Sprintf(format, args...), Hint: hint}
}

// Warningf returns a warning. The hint says how to fix it.
func Warningf(rule string, at Position, hint, format string, args ...any) Finding {
	return Finding{Severity: Warning, Rule: rule, Position: at, Message: fmt.Sprintf(format, args...), Hint: hint}
}

// Findings is a list of findings.
type Findings []Finding

// Count returns how many findings have the severity.
func (f Findings) Count(severity Severity) int {
	count := 0
	for _, finding := range f {
		if finding.Severity == severity {
			count++
		}
	}
	return count
}

// HasErrors reports whether any finding is an error.
func (f Findings) HasErrors() bool {
	return f.Count(Error) > 0
}

// Sorted returns the findings in the order of their files and lines, without repeats.
func (f Findings) Sorted() Findings {
	compare := func(a, b Finding) int {
		return cmp.Or(
			cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column),
			cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Message, b.Message),
		)
	}
	sorted := slices.Clone(f)
	slices.SortStableFunc(sorted, compare)
	return slices.CompactFunc(sorted, func(a, b Finding) bool { return compare(a, b) == 0 })
}

// FirstTyped is FirstWritten.
//
// Deprecated: Use FirstWritten.
func FirstTyped(first Position, others ...Position) Position {
	return FirstWritten(first, others...)
}
