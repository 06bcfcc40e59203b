// Package object reads Kubernetes objects. They follow other people's schemas, so they stay untyped.
package object

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
)

// Argo CD's annotations.
const (
	SyncWaveAnnotation       = "argocd.argoproj.io/sync-wave"
	SyncOptionsAnnotation    = "argocd.argoproj.io/sync-options"
	CompareOptionsAnnotation = "argocd.argoproj.io/compare-options"
)

// Guards are the sync options that keep Argo CD from pruning an object, and from deleting it with its Application.
const Guards = "Prune=false,Delete=false"

// The kinds that other objects refer to by name.
const (
	Secret    = "Secret"
	ConfigMap = "ConfigMap"
)

// Object is a Kubernetes object as JSON holds it, with whole numbers as int64.
type Object map[string]any

// New returns an object that has only its identity. The namespace may be "".
func New(apiVersion, kind, namespace, name string) Object {
	metadata := map[string]any{"name": name}
	if namespace != "" {
		metadata["namespace"] = namespace
	}
	return Object{"apiVersion": apiVersion, "kind": kind, "metadata": metadata}
}

// Ref identifies an object on the hub.
type Ref struct {
	Group, Kind, Namespace, Name string
}

// String returns Kind/name.
func (r Ref) String() string {
	return r.Kind + "/" + r.Name
}

// Ref returns the object's identity.
func (o Object) Ref() Ref {
	apiVersion, _ := o["apiVersion"].(string)
	group, _, versioned := strings.Cut(apiVersion, "/")
	if !versioned {
		group = ""
	}
	metadata, _ := o["metadata"].(map[string]any)
	kind, _ := o["kind"].(string)
	namespace, _ := metadata["namespace"].(string)
	name, _ := metadata["name"].(string)
	return Ref{Group: group, Kind: kind, Namespace: namespace, Name: name}
}

// ByRef indexes some objects.
func ByRef(objects []Object) map[Ref]Object {
	indexed := make(map[Ref]Object, len(objects))
	for _, given := range objects {
		indexed[given.Ref()] = given
	}
	return indexed
}

// Get returns the value at a path such as spec.services[0].service, or nil.
func (o Object) Get(path string) any {
	var value any = map[string]any(o)
	for path != "" && value != nil {
		var step string
		step, path = keypath.Cut(path)
		value = child(value, step)
	}
	return value
}

// Text returns the string at a path, or "".
func (o Object) Text(path string) string {
	text, _ := o.Get(path).(string)
	return text
}

// Map returns the map at a path, or nil.
func (o Object) Map(path string) map[string]any {
	fields, _ := o.Get(path).(map[string]any)
	return fields
}

// List returns the list at a path, or nil.
func (o Object) List(path string) []any {
	items, _ := o.Get(path).([]any)
	return items
}

// Annotation returns the value of an annotation, or "".
func (o Object) Annotation(name string) string {
	metadata, _ := o["metadata"].(map[string]any)
	annotations, _ := metadata["annotations"].(map[string]any)
	value, _ := annotations[name].(string)
	return value
}

// Wave returns the object's sync wave. Like Argo CD, it reads anything but a number as 0.
func (o Object) Wave() int {
	wave, _ := strconv.Atoi(o.Annotation(SyncWaveAnnotation))
	return wave
}

// HasSyncOption reports whether the object carries an option such as Prune=false.
func (o Object) HasSyncOption(option string) bool {
	return slices.ContainsFunc(strings.Split(o.Annotation(SyncOptionsAnnotation), ","), func(given string) bool {
		return strings.TrimSpace(given) == option
	})
}

// Guarded reports whether Argo CD will neither prune the object nor delete it with its Application.
func (o Object) Guarded() bool {
	return o.HasSyncOption("Prune=false") && o.HasSyncOption("Delete=false")
}

// MaxAppliedSize is the largest object that Argo CD can apply from the client's side, which copies it into an annotation.
// All annotations share 256 KiB, and some of that is left for the others.
const MaxAppliedSize = 255 << 10

// Size returns the bytes of the object as JSON.
func (o Object) Size() int {
	text, _ := json.Marshal(o) // It was read from YAML or JSON.
	return len(text)
}

// IsAppliedByServer reports whether the object asks for server-side apply.
func (o Object) IsAppliedByServer() bool {
	return o.HasSyncOption("ServerSideApply=true")
}

// AsPatch returns a copy of the object that IsPatch is true of.
func (o Object) AsPatch() Object {
	return JoinPatches(o, map[string]any{"metadata": map[string]any{"annotations": map[string]any{SyncOptionsAnnotation: "Validate=false"}}})
}

// IsPatch reports whether this is only some fields of an object that somebody else owns.
func (o Object) IsPatch() bool {
	return o.HasSyncOption("Validate=false")
}
