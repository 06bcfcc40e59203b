package object

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
)

// Difference is one field whose value differs. A value that is not set is nil.
type Difference struct {
	Field    string
	From, To any
}

// String describes the difference for a message.
func (d Difference) String() string {
	shown := func(value any) string {
		if value == nil {
			return "not set"
		}
		return JSON(value)
	}
	return fmt.Sprintf("%s goes from %s to %s", d.Field, shown(d.From), shown(d.To))
}

// Meaning tells Diff which values are the same although they are written differently.
type Meaning interface {
	// Default returns what a field is taken to be where it is not set, or nil.
	Default(field string) any
	// EmptyIsUnset reports whether an empty map or list is the same as none. An empty selector is not: it selects everything.
	EmptyIsUnset(field string) bool
	// Same compares two values that are not equal.
	Same(field string, from, to any) bool
}

// Exact is the meaning of objects that nothing is known about.
type Exact struct{}

// Default knows none.
func (Exact) Default(string) any { return nil }

// EmptyIsUnset never holds.
func (Exact) EmptyIsUnset(string) bool { return false }

// Same never holds.
func (Exact) Same(string, any, any) bool { return false }

// Diff returns the fields whose meaning differs, in the order of their keys.
// It goes down to single values, but takes a list whose length has changed as a whole.
func Diff(from, to Object, meaning Meaning) []Difference {
	d := differ{meaning: meaning}
	d.walk("", map[string]any(from), map[string]any(to))
	return d.found
}

// Fields returns the field of each difference.
func Fields(differences []Difference) (fields []string) {
	for _, found := range differences {
		fields = append(fields, found.Field)
	}
	return fields
}

type differ struct {
	meaning Meaning
	found   []Difference
}

func (d *differ) walk(field string, from, to any) {
	if Equal(from, to) {
		return
	}
	if from == nil {
		from = d.meaning.Default(field)
	} else if to == nil {
		to = d.meaning.Default(field)
	}
	before := len(d.found)
	fromFields, toFields, areMaps := both[map[string]any](from, to)
	fromItems, toItems, areLists := both[[]any](from, to)
	switch {
	case areMaps:
		keys := slices.AppendSeq(slices.Collect(maps.Keys(fromFields)), maps.Keys(toFields))
		slices.Sort(keys)
		for _, key := range slices.Compact(keys) {
			d.walk(keypath.Key(field, key), fromFields[key], toFields[key])
		}
	case areLists && len(fromItems) == len(toItems):
		for i := range toItems {
			d.walk(keypath.Index(field, i), fromItems[i], toItems[i])
		}
	default:
		if !Equal(from, to) && !d.meaning.Same(field, from, to) {
			d.found = append(d.found, Difference{field, from, to})
		}
		return
	}
	if len(d.found) == before && (from == nil) != (to == nil) && !d.meaning.EmptyIsUnset(field) {
		d.found = append(d.found, Difference{field, from, to})
	}
}

// both returns two values as T, if each is a T or is not set.
func both[T any](from, to any) (a, b T, ok bool) {
	a, fromIs := from.(T)
	b, toIs := to.(T)
	return a, b, (fromIs || from == nil) && (toIs || to == nil)
}

// Enclosing returns the smallest field that holds all the differences, of which there is at least one.
func Enclosing(differences []Difference, from, to Object) Difference {
	if len(differences) == 1 {
		return differences[0]
	}
	field := differences[0].Field
	for end := len(field); end > 0; end = strings.LastIndexAny(field[:end], ".[") {
		parent := field[:end]
		outside := func(other Difference) bool { return !keypath.Within(other.Field, parent) }
		if strings.Count(parent, "[") == strings.Count(parent, "]") && !slices.ContainsFunc(differences, outside) {
			return Difference{parent, from.Get(parent), to.Get(parent)}
		}
	}
	return differences[0]
}

// Equal compares JSON values, several times faster than reflect.DeepEqual.
func Equal(a, b any) bool {
	switch a := a.(type) {
	case Object:
		b, ok := b.(Object)
		return ok && maps.EqualFunc(a, b, Equal)
	case map[string]any:
		b, ok := b.(map[string]any)
		return ok && maps.EqualFunc(a, b, Equal)
	case []any:
		b, ok := b.([]any)
		return ok && slices.EqualFunc(a, b, Equal)
	case string:
		return b == a
	}
	return reflect.DeepEqual(a, b)
}
