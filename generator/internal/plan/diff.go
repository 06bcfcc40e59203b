package plan

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// difference is one field whose meaning has changed. A value that is not set is nil.
type difference struct {
	field    string
	from, to any
}

func (d difference) edit() diag.Edit {
	return diag.Edit{Field: d.field, From: text(d.from), To: text(d.to)}
}

// differ compares two objects by meaning.
type differ struct {
	// defaults is what the hub takes a field to be when it is not set, by path with [] for any index.
	defaults map[string]any
	// emptyIsUnset does not hold for every kind: an empty selector selects everything.
	emptyIsUnset bool
	found        []difference
}

var anyIndex = regexp.MustCompile(`\[\d+\]`)

// walk goes down to single values, but takes a list whose length has changed as a whole.
func (d *differ) walk(field string, from, to any) {
	if reflect.DeepEqual(from, to) {
		return
	}
	if from == nil {
		from = d.defaults[anyIndex.ReplaceAllString(field, "[]")]
	} else if to == nil {
		to = d.defaults[anyIndex.ReplaceAllString(field, "[]")]
	}
	if fromFields, toFields, ok := both[map[string]any](from, to); ok && (d.emptyIsUnset || len(fromFields)+len(toFields) > 0) {
		keys := slices.AppendSeq(slices.Collect(maps.Keys(fromFields)), maps.Keys(toFields))
		slices.Sort(keys)
		before := len(d.found)
		for _, key := range slices.Compact(keys) {
			d.walk(keypath.Key(field, key), fromFields[key], toFields[key])
		}
		if d.emptyIsUnset || len(d.found) > before || (from != nil && to != nil) {
			return
		}
	}
	if fromItems, toItems, ok := both[[]any](from, to); ok && len(fromItems) == len(toItems) && (d.emptyIsUnset || len(toItems) > 0) {
		for i := range toItems {
			d.walk(keypath.Index(field, i), fromItems[i], toItems[i])
		}
		return
	}
	if !d.sameValue(field, from, to) {
		d.found = append(d.found, difference{field, from, to})
	}
}

// both returns two values as T, if each is a T or is not set.
func both[T any](from, to any) (a, b T, ok bool) {
	a, fromIs := from.(T)
	b, toIs := to.(T)
	return a, b, (fromIs || from == nil) && (toIs || to == nil)
}

func (d *differ) sameValue(field string, from, to any) bool {
	if reflect.DeepEqual(from, to) {
		return true
	}
	if !d.emptyIsUnset {
		return false
	}
	switch name := field[strings.LastIndex(field, ".")+1:]; {
	case !strings.HasPrefix(field, "spec.") || keypath.Within(field, "spec.nodeLabels") || keypath.Within(field, "spec.labels"):
		return false
	case name == "size" || name == "memory":
		a, fromErr := resource.ParseQuantity(text(from))
		b, toErr := resource.ParseQuantity(text(to))
		return fromErr == nil && toErr == nil && a.Cmp(b) == 0
	case strings.HasSuffix(name, "Timeout"):
		a, fromErr := time.ParseDuration(text(from))
		b, toErr := time.ParseDuration(text(to))
		return fromErr == nil && toErr == nil && a == b
	}
	return false
}

// text writes a value as plan prints it, and as a waiver gives it.
func text(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case string:
		return value
	}
	return asJSON(value)
}

func asJSON(value any) string {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // It was read from JSON.
	return strings.TrimSuffix(out.String(), "\n")
}

// String describes the difference for a message.
func (d difference) String() string {
	shown := func(value any) string {
		if value == nil {
			return "not set"
		}
		return asJSON(value)
	}
	return fmt.Sprintf("%s goes from %s to %s", d.field, shown(d.from), shown(d.to))
}

// enclosing returns the smallest field that holds all the differences, of which there is at least one.
func enclosing(differences []difference, old, fresh object.Object) difference {
	if len(differences) == 1 {
		return differences[0]
	}
	field := differences[0].field
	for end := len(field); end > 0; end = strings.LastIndexAny(field[:end], ".[") {
		parent := field[:end]
		outside := func(other difference) bool { return !keypath.Within(other.field, parent) }
		if strings.Count(parent, "[") == strings.Count(parent, "]") && !slices.ContainsFunc(differences, outside) {
			return difference{parent, old.Get(parent), fresh.Get(parent)}
		}
	}
	return differences[0]
}
