// Package yamledit sets and removes keys in the text of a YAML file, and leaves every other byte as it is.
// YAML libraries write the whole file anew, and so change its blank lines, indentation and line ends.
package yamledit

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// Edit is what one key shall hold.
type Edit struct {
	// Parent leads to the map that has the key. It must exist, unless it is the whole file.
	Parent []string
	Key    string
	// Value is one word that YAML reads as text without quotes, such as a version, or else Off or Absent.
	Value string
	// Beside names the key next to which a new one is written, if the map has it.
	Beside string
}

// The values of an Edit that are not text.
const (
	Off    = "false"
	Absent = ""
)

func (e Edit) path() string {
	return strings.Join(append(slices.Clone(e.Parent), e.Key), ".")
}

func (e Edit) turn() int {
	if e.Value == Absent {
		return 1
	}
	return 0
}

// Apply returns a file with the edits made. It reads its own result, and fails unless that differs in these keys alone.
func Apply(content []byte, edits []Edit) ([]byte, error) {
	encoding := encodingOf(content)
	text, err := encoding.NewDecoder().String(string(content))
	if err != nil {
		return nil, err
	}
	before, err := parse(text)
	if err != nil {
		return nil, err
	}
	// Removals come last, so that a map which gains another key is never empty in between.
	after, left := before, slices.Clone(edits)
	slices.SortStableFunc(left, func(a, b Edit) int { return cmp.Compare(a.turn(), b.turn()) })
	for {
		var splices []splice
		if splices, left = after.nextSplices(left); len(splices) == 0 {
			break
		}
		if after, err = parse(spliced(after.text, splices)); err != nil {
			return nil, errors.New("the file would no longer be valid YAML, as when an alias loses its anchor")
		}
	}
	if err := verify(before, after, edits); err != nil {
		return nil, err
	}
	return encoding.NewEncoder().Bytes([]byte(after.text))
}

// nextSplices takes one edit for each map, since two can touch the same comma. A value goes before the aliases of it,
// which then may need no edit.
func (d *document) nextSplices(edits []Edit) (splices []splice, left []Edit) {
	isWrittenOut := func(edit Edit) bool {
		own, found := ownEntry(d.mapAt(edit.Parent), edit.Key)
		return found && own.value.Alias == nil && edit.Value != Absent && !d.holds(edit)
	}
	waitForValues := slices.ContainsFunc(edits, isWrittenOut)
	touched := map[*yaml.Node]bool{}
	for _, edit := range edits {
		parent := d.mapAt(edit.Parent)
		if touched[parent] || d.holds(edit) || (waitForValues && !isWrittenOut(edit)) {
			left = append(left, edit)
			continue
		}
		touched[parent] = true
		splices = append(splices, d.splicesFor(parent, edit)...)
	}
	return splices, left
}

func (d *document) splicesFor(parent *yaml.Node, edit Edit) []splice {
	own, found := ownEntry(parent, edit.Key)
	switch {
	case found && edit.Value == Absent:
		return d.remove(parent, own)
	case found:
		return []splice{d.replace(own, edit.Value)}
	case edit.Value == Absent, parent == nil && len(edit.Parent) > 0:
		return nil // verify reports it.
	}
	return []splice{d.insert(parent, edit)}
}

// splice puts a text in the place of the bytes from start up to end.
type splice struct {
	start, end int
	text       string
}

func spliced(text string, splices []splice) string {
	slices.SortStableFunc(splices, func(a, b splice) int { return cmp.Compare(a.start, b.start) })
	var out strings.Builder
	done := 0
	for _, s := range splices {
		out.WriteString(text[done:max(done, s.start)] + s.text)
		done = max(done, s.end)
	}
	return out.String() + text[done:]
}

func (d *document) holds(edit Edit) bool {
	return scalarOf(child(d.mapAt(edit.Parent), edit.Key)) == edit.scalar()
}

func (e Edit) scalar() scalar {
	switch e.Value {
	case Absent:
		return scalar{}
	case Off:
		return scalar{boolTag, Off}
	}
	return scalar{textTag, e.Value}
}

func verify(before, after *document, edits []Edit) error {
	want, got := map[leafPath]scalar{}, map[leafPath]scalar{}
	collectLeaves(before.root, "", want)
	collectLeaves(after.root, "", got)
	for _, edit := range edits {
		if !after.holds(edit) {
			return fmt.Errorf("%s is written in a form that cannot be edited, such as a merge key or a tag", edit.path())
		}
		path := leafPath("").below(edit.Parent...).below(edit.Key)
		delete(want, path)
		delete(got, path)
	}
	for _, path := range slices.Concat(slices.Sorted(maps.Keys(want)), slices.Sorted(maps.Keys(got))) {
		if want[path] != got[path] {
			return fmt.Errorf("%s would change as well, since an alias or a merge key ties it to the edited key", path)
		}
	}
	return nil
}

// leafPath has a NUL before each step, since a key may hold dots.
type leafPath string

func (p leafPath) below(steps ...string) leafPath {
	for _, step := range steps {
		p += "\x00" + leafPath(step)
	}
	return p
}

func (p leafPath) String() string {
	return strings.ReplaceAll(strings.TrimPrefix(string(p), "\x00"), "\x00", ".")
}

func collectLeaves(node *yaml.Node, path leafPath, leaves map[leafPath]scalar) {
	switch node = resolved(node); {
	case node == nil:
	case node.Kind == yaml.MappingNode:
		for key, value := range children(node) {
			collectLeaves(value, path.below(key), leaves)
		}
	case node.Kind == yaml.SequenceNode:
		for i, item := range node.Content {
			collectLeaves(item, path.below(strconv.Itoa(i)), leaves)
		}
	default:
		leaves[path] = scalarOf(node)
	}
}
