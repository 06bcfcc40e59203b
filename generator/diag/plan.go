package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Plan is what a change to a fleet does to its hub.
type Plan struct {
	// Base names the commit that the baseline comes from. It is empty before the first commit.
	Base string
	// Changes has the gravest first.
	Changes  []Change
	Findings Findings
	// Notes are sentences about steps that change no object.
	Notes []string
	// Incomplete is set when errors in the input kept the fleet from being rendered, so that nothing was compared.
	Incomplete bool
}

// Summary returns the plan in one line.
func (p *Plan) Summary() string {
	against := "an empty baseline"
	if p.Base != "" {
		against = p.Base
	}
	var parts []string
	var nodes Nodes
	counts := map[Effect]int{}
	for _, change := range p.Changes {
		counts[change.Effect]++
		nodes.add(change.Nodes)
	}
	for _, effect := range slices.Backward(effects) {
		if counts[effect] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[effect], effect))
		}
	}
	objects := cmp.Or(strings.Join(parts, ", "), "no changes")
	if p.Incomplete {
		objects = "not made, because the input has errors"
	}
	var findings []string
	for _, severity := range []Severity{Error, Warning} {
		if count := p.Findings.Count(severity); count > 0 {
			findings = append(findings, Count(count, string(severity)))
		}
	}
	parts = slices.DeleteFunc([]string{objects, nodes.String(), strings.Join(findings, ", ")}, func(part string) bool { return part == "" })
	return fmt.Sprintf("Plan against %s: %s.", against, strings.Join(parts, "; "))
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

// group is the changes that a reviewer can take in as one.
type group struct {
	effect            Effect
	reason            string
	edits             []Edit
	clusters, objects []string
	nodes             Nodes
}

// groups gathers the changes that differ only in their object, and in their cluster's name where a value holds it.
func (p *Plan) groups() []*group {
	var groups []*group
	byKey := map[string]*group{}
	for _, change := range p.Changes {
		general := slices.Clone(change.Edits)
		for i, edit := range general {
			general[i].From, general[i].To = withPlaceholder(edit.From, change.Cluster), withPlaceholder(edit.To, change.Cluster)
		}
		key := fmt.Sprintf("%t %s %q %q", change.Cluster == "", change.Effect, change.Reason, general)
		g := byKey[key]
		if g == nil {
			g = &group{effect: change.Effect, reason: change.Reason, edits: change.Edits}
			byKey[key], groups = g, append(groups, g)
		} else if !slices.Equal(g.edits, change.Edits) {
			g.edits = general
		}
		if len(g.clusters) == 0 || g.clusters[len(g.clusters)-1] != change.Cluster {
			g.clusters = append(g.clusters, change.Cluster)
		}
		g.objects = append(g.objects, change.Object)
		g.nodes.add(change.Nodes)
	}
	return groups
}

// withPlaceholder writes ${cluster} wherever the name stands as a word of its own.
func withPlaceholder(value, cluster string) string {
	if cluster == "" {
		return value
	}
	inWord := func(index int) bool {
		return index >= 0 && index < len(value) && (unicode.IsLetter(rune(value[index])) || unicode.IsDigit(rune(value[index])))
	}
	var out strings.Builder
	for i := 0; i < len(value); i++ {
		if strings.HasPrefix(value[i:], cluster) && !inWord(i-1) && !inWord(i+len(cluster)) {
			out.WriteString("${cluster}")
			i += len(cluster) - 1
		} else {
			out.WriteByte(value[i])
		}
	}
	return out.String()
}

const (
	mostNames = 8
	mostEdits = 12
)

func (g *group) where() string {
	switch {
	case g.clusters[0] == "":
		return "the hub"
	case len(g.clusters) > mostNames+1:
		return Count(len(g.clusters), "cluster") + ": " + Enumerate(g.clusters, mostNames)
	}
	return Enumerate(g.clusters, mostNames)
}

// what names the objects, or counts them by kind if they are many. Clusters and pools come first.
func (g *group) what() string {
	rank := func(object string) int {
		kind, _, _ := strings.Cut(object, "/")
		return -slices.Index([]string{"NodePool", "HostedCluster"}, kind)
	}
	objects := slices.Clone(g.objects)
	slices.SortStableFunc(objects, func(a, b string) int { return rank(a) - rank(b) })
	if len(objects) <= mostNames {
		return strings.Join(objects, ", ")
	}
	var kinds []string
	counts := map[string]int{}
	for _, object := range objects {
		kind, _, _ := strings.Cut(object, "/")
		if counts[kind]++; counts[kind] == 1 {
			kinds = append(kinds, kind)
		}
	}
	for i, kind := range kinds {
		kinds[i] = fmt.Sprintf("%d %s", counts[kind], kind)
	}
	return strings.Join(kinds, ", ")
}

// editLines returns one line for each field, shortened to what a person will read.
func (g *group) editLines() []string {
	var lines []string
	for i, edit := range g.edits {
		if i == mostEdits && len(g.edits) > mostEdits+1 {
			return append(lines, fmt.Sprintf("and %d more fields", len(g.edits)-i))
		}
		from, to := aroundDifference(edit.From, edit.To)
		lines = append(lines, fmt.Sprintf("%s: %s -> %s", edit.Field, cmp.Or(from, "(not set)"), cmp.Or(to, "(not set)")))
	}
	return lines
}

// aroundDifference cuts two long values down to where they begin to differ.
func aroundDifference(from, to string) (string, string) {
	const longest, lead = 160, 20
	a, b := []rune(from), []rune(to)
	if max(len(a), len(b)) <= longest {
		return from, to
	}
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	cut := func(value []rune) string {
		if same > lead {
			value = append([]rune("..."), value[same-lead:]...)
		}
		return shorten(string(value), longest)
	}
	return cut(a), cut(b)
}

func shorten(text string, longest int) string {
	if runes := []rune(text); len(runes) > longest {
		return string(runes[:longest]) + "..."
	}
	return text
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
