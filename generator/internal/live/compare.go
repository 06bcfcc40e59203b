package live

import (
	"maps"
	"reflect"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/argocd"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifests"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// lastAppliedAnnotation holds the object as it was last applied. A sync removes a field only if that has it and Git does not.
const lastAppliedAnnotation = "kubectl.kubernetes.io/last-applied-configuration"

// Sync is an object on the hub, before and after Argo CD applies Git's version. Both lack what the hub fills in by itself.
type Sync struct {
	Before, After object.Object
}

// SyncOf returns false if the file has nothing to compare the wanted object with.
// Committed is the version that Git held earlier, or nil. It stands in for the record of the last apply.
func (s *State) SyncOf(wanted, committed object.Object) (Sync, bool) {
	found := s.byRef[wanted.Ref()]
	// In another API version, the same setting may be another field.
	if found == nil || manifests.IsPartial(found) || found.Ref().Kind == object.Secret || found["apiVersion"] != wanted["apiVersion"] {
		return Sync{}, false
	}
	applied := lastApplied(found)
	if applied == nil {
		applied = committed
	}
	t := trimmer{found: found, applied: applied, table: hypershift.TableOf(found.Ref()), isPatch: wanted.IsPatch()}
	before := t.fields("", found, wanted, applied)
	// An Application has applied it, so there was a record, and the file has lost it.
	if applied == nil && (HasSynced(found) || s.Owner(found) != "") {
		applied = before
	}
	return Sync{before, withUnapplied(wanted, before, applied)}, true
}

func lastApplied(found object.Object) object.Object {
	documents, _ := object.Parse([]byte(found.Annotation(lastAppliedAnnotation))) // One that cannot be read is no record.
	if len(documents) != 1 || documents[0].Map(hypershift.Spec) == nil {
		return nil
	}
	metadata := map[string]any{}
	for _, field := range []string{"labels", "annotations"} {
		entries := documents[0].Map("metadata." + field)
		maps.DeleteFunc(entries, func(key string, _ any) bool { return argocd.IsMark(key) || key == lastAppliedAnnotation })
		metadata[field] = entries
	}
	return object.Object{"metadata": metadata, hypershift.Spec: documents[0][hypershift.Spec]}
}

// trimmer takes from an object on the hub what is no difference from Git.
type trimmer struct {
	// applied is nil if nothing says what was last applied.
	found, applied object.Object
	// table is nil for other kinds than HyperShift's, of which only the fields that Git gives can be judged.
	table *hypershift.Table
	// isPatch is set for an object that shares its lists with an owner.
	isPatch bool
}

func (t trimmer) fields(path string, found, wanted, applied map[string]any) map[string]any {
	kept := map[string]any{}
	for key, value := range found {
		if value = t.value(keypath.Key(path, key), value, wanted[key], applied[key]); value != nil {
			kept[key] = value
		}
	}
	for key, value := range wanted {
		if found[key] == nil && object.IsZero(value) && t.mayBeDropped(path, key, value) {
			kept[key] = value
		}
	}
	return kept
}

// mayBeDropped reports whether an empty value can be absent only because an operator left it out when it wrote the object back.
// One that was never applied is a change.
func (t trimmer) mayBeDropped(parent, key string, zero any) bool {
	if zero == "" && keepsEmptyEntries(parent) {
		return false
	}
	field := keypath.Key(parent, key)
	return (t.applied == nil || t.applied.Get(field) != nil) && (t.table == nil || t.table.MayDropZero(field, zero))
}

// keepsEmptyEntries reports whether a field is a map of text. Unlike a struct, a map keeps an empty entry when it is written back.
func keepsEmptyEntries(path string) bool {
	steps := keypath.Split(path)
	return len(steps) > 0 && (steps[len(steps)-1] == "data" || hypershift.IsTextMap(steps[len(steps)-1]))
}

// isSelector reports whether a field differs from none even when it is empty.
func (t trimmer) isSelector(path string) bool {
	return t.table != nil && t.table.Comparison(path) == hypershift.Selector
}

// value returns nil for what is to be left out.
func (t trimmer) value(path string, found, wanted, applied any) any {
	isExtra := wanted == nil && applied == nil
	if isExtra && (t.table == nil || !keypath.Within(path, hypershift.Spec)) {
		return nil
	}
	if fields, isMap := found.(map[string]any); isMap {
		wantedFields, _ := wanted.(map[string]any)
		appliedFields, _ := applied.(map[string]any)
		if kept := t.fields(path, fields, wantedFields, appliedFields); len(kept) > 0 || wanted != nil || t.isSelector(path) {
			return kept
		}
		return nil
	}
	if isExtra && hypershift.IsFilledIn(t.found, path, found) {
		return nil
	}
	if items, isList := found.([]any); isList {
		wantedItems, _ := wanted.([]any)
		return t.items(path, items, wantedItems)
	}
	return found
}

func (t trimmer) items(path string, found, wanted []any) []any {
	if path == hypershift.Services && t.table != nil {
		found = hypershift.WithoutAddedServices(t.found, wanted)
	}
	isThere := func(item any) bool {
		return slices.ContainsFunc(found, func(other any) bool { return reflect.DeepEqual(t.value(path, other, item, nil), item) })
	}
	if t.isPatch && wanted != nil && !slices.ContainsFunc(wanted, func(item any) bool { return !isThere(item) }) {
		return wanted
	}
	if len(found) != len(wanted) {
		return found
	}
	kept := make([]any, len(found))
	for i := range found {
		kept[i] = t.value(keypath.Index(path, i), found[i], wanted[i], nil)
	}
	return kept
}

// withUnapplied adds to the wanted fields those that a sync leaves: the ones that nobody applied. A list is replaced as a whole.
func withUnapplied(wanted, found, applied map[string]any) map[string]any {
	after := maps.Clone(wanted)
	for key, value := range found {
		foundFields, foundMap := value.(map[string]any)
		wantedFields, wantedMap := wanted[key].(map[string]any)
		switch {
		case wanted[key] == nil && applied[key] == nil:
			after[key] = value
		case foundMap && wantedMap:
			appliedFields, _ := applied[key].(map[string]any)
			after[key] = withUnapplied(wantedFields, foundFields, appliedFields)
		}
	}
	return after
}

// What is wrong, and what to do, where a hand change has switched a pool between a fixed size and autoscaling.
const (
	TwoSizes     = "the sync would leave the pool with both replicas and autoscaling, which the hub rejects"
	TwoSizesHint = "in Git, use whichever of replicas and autoscaling the pool has on the hub, or remove that field from the pool on the hub"
)
