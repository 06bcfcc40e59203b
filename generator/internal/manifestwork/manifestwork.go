// Package manifestwork knows what a ManifestWork does inside a guest. It follows pkg/work in open-cluster-management-io/ocm.
package manifestwork

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// The kind.
const (
	Group = "work.open-cluster-management.io"
	Kind  = "ManifestWork"
)

// Manifests is the field that lists the guest's objects.
const Manifests = "spec.workload.manifests"

// MaxSize is the most bytes of manifests that the hub's webhook admits in one work.
const MaxSize = 500 << 10

// Is reports whether an object is a ManifestWork.
func Is(ref object.Ref) bool {
	return ref.Group == Group && ref.Kind == Kind
}

// Item is an object inside a work.
type Item struct {
	object.Object
	// Field is its place in the work.
	Field object.Field
	Work  object.Object
}

// Ref returns the object's identity in the guest, which ignores the namespace of a kind that has none.
func (i Item) Ref() object.Ref {
	ref := i.Object.Ref()
	if kinds.BuiltInScope(i.Object) == kinds.ClusterWide {
		ref.Namespace = ""
	}
	return ref
}

// Cluster returns the managed cluster that the object is for.
func (i Item) Cluster() string {
	return i.Work.Ref().Namespace
}

// Items returns the objects inside a work. Any other kind has none.
func Items(work object.Field) (items []Item) {
	if !Is(work.Ref()) {
		return nil
	}
	for _, field := range work.Get(Manifests).Items() {
		if content := field.Map(); content != nil {
			items = append(items, Item{content, field, work.Map()})
		}
	}
	return items
}

// ItemsIn returns the objects inside all works among some objects.
func ItemsIn(objects []object.Object) (items []Item) {
	for _, given := range objects {
		items = append(items, Items(given.Root(nil))...)
	}
	return items
}

// ByGuest groups some items by the cluster that they are for.
func ByGuest(items []Item) map[string][]Item {
	guests := map[string][]Item{}
	for _, item := range items {
		guests[item.Cluster()] = append(guests[item.Cluster()], item)
	}
	return guests
}

// IndexOf splits a field of a work into the index of an item and the field within that.
func IndexOf(field string) (index int, rest string, found bool) {
	below, isBelow := strings.CutPrefix(field, Manifests+"[")
	number, rest, _ := strings.Cut(below, "]")
	index, err := strconv.Atoi(number)
	return index, strings.TrimPrefix(rest, "."), isBelow && err == nil
}

// LengthBytes is the most that the webhook counts for the length of one manifest.
const LengthBytes = 4

// Size returns the bytes that the webhook counts: each manifest's JSON, and its length.
func Size(items []Item) (size int) {
	for _, item := range items {
		size += item.Size() + LengthBytes
	}
	return size
}

// Stays reports whether the object remains in the guest when it leaves its work, or the work is deleted.
// The agent goes by the policy that the work had until then.
func (i Item) Stays() bool {
	switch options := i.Work.Root(nil).Get("spec.deleteOption"); options.Get("propagationPolicy").Text() {
	case "Orphan":
		return true
	case "SelectivelyOrphan":
		return slices.ContainsFunc(options.Get("selectivelyOrphans.orphaningRules").Items(), func(orphaned object.Field) bool {
			return i.isNamedBy(orphaned, func(pattern, name string) bool { return pattern == name })
		})
	}
	return false
}

// The update strategies.
const (
	// Update replaces all but the metadata of an object that exists.
	Update = "Update"
	// ServerSideApply sets only the given fields.
	ServerSideApply = "ServerSideApply"
	// CreateOnly leaves an object that exists alone.
	CreateOnly = "CreateOnly"
)

// Strategy returns how the agent updates the object.
func (i Item) Strategy() string {
	for _, config := range i.Work.Root(nil).Get("spec.manifestConfigs").Items() {
		strategy := config.Get("updateStrategy.type").Text()
		if strategy != "" && i.isNamedBy(config.Get("resourceIdentifier"), matchesWildcard) {
			return strategy
		}
	}
	return Update
}

// IsUpdated reports whether a change of the object reaches the guest.
func (i Item) IsUpdated() bool {
	strategy := i.Strategy()
	return strategy == Update || strategy == ServerSideApply
}

// isNamedBy takes a resource for the kind's if it starts like it, since only the guest knows the plural.
func (i Item) isNamedBy(identifier object.Field, matches func(pattern, name string) bool) bool {
	ref := i.Ref()
	return identifier.Get("group").Text() == ref.Group && matches(identifier.Get("namespace").Text(), ref.Namespace) &&
		matches(identifier.Get("name").Text(), ref.Name) &&
		strings.HasPrefix(identifier.Get("resource").Text(), strings.TrimSuffix(strings.ToLower(ref.Kind), "y"))
}

func matchesWildcard(pattern, name string) bool {
	matches, _ := path.Match(pattern, name) // A pattern that is not valid matches nothing.
	return matches || pattern == name
}
