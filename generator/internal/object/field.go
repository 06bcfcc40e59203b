package object

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
)

// Field is one place in an object. An override can put anything anywhere,
// so a reader that meets the wrong type tells the observer and returns the zero value.
type Field struct {
	Path  string
	Value any
	of    *document
}

// Observer connects the fields of an object to the input that it was rendered from.
type Observer struct {
	// Locate returns where the user wrote what became a field.
	Locate func(ref Ref, path string) diag.Position
	// WrongType is told of a value that a reader cannot use. Expected reads like "a list".
	WrongType func(field Field, expected string)
}

type document struct {
	ref      Ref
	observer *Observer
}

// Root returns the whole object as a field. The observer may be nil.
func (o Object) Root(observer *Observer) Field {
	root := Field{of: &document{o.Ref(), observer}}
	if o != nil {
		root.Value = map[string]any(o)
	}
	return root
}

// Ref returns the identity of the object that the field belongs to.
func (f Field) Ref() Ref {
	return f.of.ref
}

// IsSet reports whether the field has a value.
func (f Field) IsSet() bool {
	return f.Value != nil
}

// At returns where the user wrote what became this field. It is slow, and needs an observer.
func (f Field) At() diag.Position {
	return f.of.observer.Locate(f.of.ref, f.Path)
}

// Reject tells the observer that the value is not what was expected.
func (f Field) Reject(expected string) {
	if f.of.observer != nil {
		f.of.observer.WrongType(f, expected)
	}
}

// Get follows a path below the field.
func (f Field) Get(path string) Field {
	found := Field{Path: keypath.Join(f.Path, path), Value: f.Value, of: f.of}
	for rest := path; rest != "" && found.Value != nil; {
		step, after := keypath.Cut(rest)
		if !is[map[string]any](found.Value) && (rest[0] != '[' || !is[[]any](found.Value)) {
			parent := strings.TrimSuffix(strings.TrimSuffix(found.Path, rest), ".")
			Field{Path: parent, Value: found.Value, of: f.of}.Reject(aMap)
		}
		found.Value, rest = child(found.Value, step), after
	}
	return found
}

// Each is Get for a pattern, in which [] stands for every item of a list and * for every key whose value has keys.
// It returns only the fields that are set.
func (f Field) Each(pattern string) (found []Field) {
	index := strings.Index(pattern, "[]")
	if star := strings.IndexByte(pattern, '*'); star >= 0 && (index < 0 || star < index) {
		parent := f.Get(strings.TrimSuffix(pattern[:star], "."))
		for _, key := range parent.Keys() {
			if entry := parent.Entry(key); is[map[string]any](entry.Value) {
				found = append(found, entry.Each(strings.TrimPrefix(pattern[star+1:], "."))...)
			}
		}
		return found
	}
	if index < 0 {
		if f = f.Get(pattern); f.IsSet() {
			return []Field{f}
		}
		return nil
	}
	for _, item := range f.Get(pattern[:index]).Items() {
		found = append(found, item.Each(strings.TrimPrefix(pattern[index+len("[]"):], "."))...)
	}
	return found
}

const aMap = "a map"

// Items returns the items of a list.
func (f Field) Items() []Field {
	list := as[[]any](f, "a list")
	items := make([]Field, len(list))
	for i, item := range list {
		items[i] = Field{keypath.Index(f.Path, i), item, f.of}
	}
	return items
}

// Map returns the value of a field that has keys.
func (f Field) Map() map[string]any {
	return as[map[string]any](f, aMap)
}

// Entry returns the value of a key that may hold dots, such as a label's.
func (f Field) Entry(key string) Field {
	return Field{keypath.Key(f.Path, key), f.Map()[key], f.of}
}

// Keys returns the keys of a map, sorted.
func (f Field) Keys() []string {
	return slices.Sorted(maps.Keys(f.Map()))
}

// Text returns a string.
func (f Field) Text() string {
	return as[string](f, "text in quotes")
}

// Texts returns a list of strings.
func (f Field) Texts() []string {
	return Texts(f.Items())
}

// Texts returns the string of each field.
func Texts(fields []Field) (texts []string) {
	for _, field := range fields {
		texts = append(texts, field.Text())
	}
	return texts
}

// Flag returns a boolean.
func (f Field) Flag() bool {
	return as[bool](f, "true or false")
}

// Number returns a whole number, held within 32 bits so that sums cannot overflow.
func (f Field) Number() int {
	// Helm writes the large numbers of an override as floats.
	if float, isFloat := f.Value.(float64); isFloat && float == math.Trunc(float) {
		return int(max(min(float, math.MaxInt32), math.MinInt32))
	}
	return int(max(min(as[int64](f, "a whole number"), math.MaxInt32), math.MinInt32))
}

// Bytes returns a size. Kubernetes takes text, or a number of bytes.
func (f Field) Bytes() (bytes float64, valid bool) {
	if !f.IsSet() {
		return 0, false
	}
	size, err := ParseQuantity(Show(f.Value))
	if err != nil {
		f.Reject("a size such as 32Gi")
	}
	return size.AsApproximateFloat64(), err == nil
}

func as[T any](f Field, expected string) T {
	value, fits := f.Value.(T)
	if !fits && f.IsSet() {
		f.Reject(expected)
	}
	return value
}

func is[T any](value any) bool {
	_, fits := value.(T)
	return fits
}
