package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Plan is what a change to a fleet does to its hub.
type Plan struct {
	// Base names the commit that the baseline comes from. It is empty before the first commit.
	Base     string
	Overview Overview
	// Changes has the gravest first.
	Changes  []Change
	Findings Findings
	// Notes tell of steps that change no object.
	Notes []string
	// Incomplete is set when errors in the input kept the fleet from being rendered, so that nothing was compared.
	Incomplete bool
}

// Summary returns the plan in one line.
func (p *Plan) Summary() string {
	return p.summary("")
}

// summary takes the words that say what the plan is for.
func (p *Plan) summary(scope string) string {
	against := "an empty base"
	if p.Base != "" {
		against = p.Base
	}
	var parts []string
	var nodes Nodes
	counts := map[string]int{}
	for _, change := range p.Changes {
		counts[change.label()]++
		nodes.add(change.Nodes)
	}
	for _, effect := range slices.Backward(effects) {
		if count := counts[string(effect)]; count > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", count, effect))
		}
	}
	if count := counts[unknownLabel]; count > 0 {
		parts = append(parts, fmt.Sprintf("%d %s", count, unknownLabel))
	}
	objects := cmp.Or(strings.Join(parts, ", "), "no changes")
	if p.Incomplete {
		objects = "not made, because the fleet has errors"
	}
	var findings []string
	for _, severity := range []Severity{Error, Warning} {
		if count := p.Findings.Count(severity); count > 0 {
			findings = append(findings, Count(count, string(severity)))
		}
	}
	parts = slices.DeleteFunc([]string{objects, nodes.String(), strings.Join(findings, ", ")}, func(part string) bool { return part == "" })
	return fmt.Sprintf("Plan%s against %s: %s.", scope, against, strings.Join(parts, "; "))
}

func (n *Nodes) add(other Nodes) {
	n.Replaced += other.Replaced
	n.Restarted += other.Restarted
	n.Deleted += other.Deleted
	n.AtMost = n.AtMost || other.AtMost
}

// String reads like "5 nodes replaced", and is empty if no node is disturbed.
func (n Nodes) String() string {
	var parts []string
	for _, fate := range []struct {
		nodes int
		verb  string
	}{{n.Deleted, "deleted"}, {n.Replaced, "replaced"}, {n.Restarted, "updated in place"}} {
		if fate.nodes > 0 {
			parts = append(parts, Count(fate.nodes, "node")+" "+fate.verb)
		}
	}
	if n.AtMost && len(parts) > 0 {
		return "up to " + strings.Join(parts, ", ")
	}
	return strings.Join(parts, ", ")
}

// Count returns a number with its noun, as in "1 node" and "2 nodes".
func Count(number int, noun string) string {
	if number != 1 {
		noun += "s"
	}
	return strconv.Itoa(number) + " " + noun
}

// Enumerate joins names as a sentence does. Past the limit, it says how many more there are.
func Enumerate(names []string, limit int) string {
	switch {
	case len(names) > limit+1:
		return fmt.Sprintf("%s and %d more", strings.Join(names[:limit], ", "), len(names)-limit)
	case len(names) > 1:
		return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
	}
	return strings.Join(names, "")
}

const cleanupLead = "To delete what is left behind, once the change is merged and nothing needs it:"

func (p *Plan) cleanup() []string {
	var commands []string
	for _, change := range p.Changes {
		if change.Cleanup != "" {
			commands = append(commands, change.Cleanup)
		}
	}
	return commands
}
