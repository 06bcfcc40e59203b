package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// group is the changes that a reviewer can take in as one: the same effect, for the same reason, of the same fields.
type group struct {
	effect   Effect
	label    string
	reason   string
	changes  []Change
	clusters []string
	nodes    Nodes
}

func (p *Plan) groups() []*group {
	var groups []*group
	byKey := map[string]*group{}
	for _, change := range p.Changes {
		key := fmt.Sprintf("%t %s %q", change.Cluster == "", change.label(), change.Reason)
		for _, edit := range change.Edits {
			key += "\n" + edit.Field
		}
		g := byKey[key]
		if g == nil {
			g = &group{effect: change.Effect, label: change.label(), reason: change.Reason}
			byKey[key], groups = g, append(groups, g)
		}
		if len(g.clusters) == 0 || g.clusters[len(g.clusters)-1] != change.Cluster {
			g.clusters = append(g.clusters, change.Cluster)
		}
		g.changes = append(g.changes, change)
		g.nodes.add(change.Nodes)
	}
	return groups
}

// variant is one pair of values that a field has within a group.
type variant struct {
	edit    Edit
	objects []string
}

// variants takes values as one if they differ only in their cluster's name.
func (g *group) variants(field int) []*variant {
	var variants []*variant
	byGeneral, showKinds := map[Edit]*variant{}, g.hasSeveralKinds()
	for _, change := range g.changes {
		edit := change.Edits[field]
		general := Edit{edit.Field, withPlaceholder(edit.From, change.Cluster), withPlaceholder(edit.To, change.Cluster)}
		v := byGeneral[general]
		if v == nil {
			v = &variant{edit: edit}
			byGeneral[general], variants = v, append(variants, v)
		} else if v.edit != edit {
			v.edit = general
		}
		_, name, _ := strings.Cut(change.Object, "/")
		if showKinds {
			name = change.Object
		}
		v.objects = append(v.objects, name)
	}
	return variants
}

// hasSeveralKinds reports whether a name alone is ambiguous, since a cluster's objects share their names.
func (g *group) hasSeveralKinds() bool {
	kind, _, _ := strings.Cut(g.changes[0].Object, "/")
	return slices.ContainsFunc(g.changes, func(change Change) bool { return !strings.HasPrefix(change.Object, kind+"/") })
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
	mostNames    = 8
	mostEdits    = 12
	mostVariants = 5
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
	objects := make([]string, len(g.changes))
	for i, change := range g.changes {
		objects[i] = change.Object
	}
	slices.SortStableFunc(objects, func(a, b string) int { return rank(a) - rank(b) })
	// Inside guests, every cluster's object has the same name.
	if names := slices.Compact(slices.Sorted(slices.Values(objects))); g.changes[0].Work != "" && len(names) <= mostNames {
		return strings.Join(names, ", ")
	}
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

// editLines returns the old and new values, shortened to what a person will read.
func (g *group) editLines() []string {
	var lines []string
	edits := g.changes[0].Edits
	for i, edit := range edits {
		if i == mostEdits && len(edits) > mostEdits+1 {
			return append(lines, fmt.Sprintf("and %d more fields", len(edits)-i))
		}
		variants := g.variants(i)
		if len(variants) == 1 {
			lines = append(lines, edit.Field+": "+variants[0].values())
			continue
		}
		lines = append(lines, edit.Field+":")
		for j, v := range variants {
			if j == mostVariants && len(variants) > mostVariants+1 {
				lines = append(lines, fmt.Sprintf("  and %d other values", len(variants)-j))
				break
			}
			lines = append(lines, "  "+Enumerate(v.objects, 2)+": "+v.values())
		}
	}
	return lines
}

func (v *variant) values() string {
	from, to := aroundDifference(v.edit.From, v.edit.To)
	return cmp.Or(from, "(not set)") + " -> " + cmp.Or(to, "(not set)")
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
