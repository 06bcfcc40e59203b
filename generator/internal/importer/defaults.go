package importer

import (
	"io/fs"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/limit"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/overlay"
	"github.com/hcpfleet/hcpfleet/generator/internal/parallel"
	"github.com/hcpfleet/hcpfleet/generator/internal/yamledit"
)

// ownKeys stay in each cluster's file: they tell of its present state, or must not reach a cluster that is added later.
var ownKeys = []string{"overrides", "paused", "autoSync", "workerVersion", "clusterID", "generateID", "annotations"}

const versionKey = "ocpVersion"

// shareDefaults moves what all drafts have in common to the defaults of a fleet without clusters, and returns the folder with
// that fleet.yaml. A key that the defaults have already stays as it is, except the version, which every new fleet starts with.
func (r *Result) shareDefaults(fsys fs.FS, into *target, drafts []*draft) (fs.FS, error) {
	if len(into.existing) > 0 || len(drafts) < 2 {
		return fsys, nil
	}
	content, err := limit.ReadFile(fsys, layout.FleetFile, load.MaxFileSize)
	if err != nil {
		return nil, err
	}
	// An edit would replace a link.
	if _, err := fs.ReadLink(fsys, layout.FleetFile); err == nil {
		return fsys, nil
	}
	s := sharer{fsys: fsys, content: content, written: into.before.Source.Child("defaults"), drafts: drafts}
	s.meanings = s.meaningsIn(into, nil)
	shared := commonKeys(drafts)
	maps.DeleteFunc(shared, func(key string, _ any) bool { return key != versionKey && s.written.Child(key) != nil })
	// A profile, or another layer's rule, can give a key another meaning in the defaults.
	edited := s.try(shared)
	if edited == nil {
		all := shared
		shared = keys{}
		for _, key := range ordered(all) {
			shared[key] = all[key]
			if tried := s.try(shared); tried != nil {
				edited = tried
			} else {
				delete(shared, key)
			}
		}
	}
	if edited == nil {
		return fsys, nil
	}
	for _, d := range drafts {
		d.keys, d.inheritsNewKeys = withoutShared(d.keys, shared), true
	}
	r.FleetFile, r.Defaults = edited, ordered(shared)
	return withFleetFile(fsys, edited), nil
}

func withFleetFile(fsys fs.FS, content []byte) fs.FS {
	return overlay.New(fsys, overlay.Files(map[string][]byte{layout.FleetFile: content}))
}

// sharer tries sets of keys in the defaults.
type sharer struct {
	fsys     fs.FS
	content  []byte
	written  *load.Value
	drafts   []*draft
	meanings []*model
}

// try returns fleet.yaml with the keys, or nil if that cannot be written or would change a cluster.
func (s sharer) try(shared keys) []byte {
	if len(shared) == 0 {
		return nil
	}
	edited, added := s.content, maps.Clone(shared)
	var err error
	if version, isShared := shared[versionKey].(string); isShared && s.written.Child(versionKey) != nil {
		delete(added, versionKey)
		edited, err = yamledit.Apply(edited, []yamledit.Edit{{Parent: []string{"defaults"}, Key: versionKey, Value: version}})
	}
	if err == nil && len(added) > 0 {
		edited, err = yamledit.AddKeys(edited, "defaults", string(encode(added)))
	}
	if err != nil {
		return nil
	}
	into, _, _ := newTarget(withFleetFile(s.fsys, edited))
	if into == nil || !slices.EqualFunc(s.meanings, s.meaningsIn(into, shared), func(a, b *model) bool {
		return a != nil && b != nil && a.equals(*b)
	}) {
		return nil
	}
	return edited
}

// meaningsIn has nil for a draft that is not valid without the shared keys.
func (s sharer) meaningsIn(into *target, shared keys) []*model {
	return parallel.Map(s.drafts, func(d *draft) *model {
		tried, err := into.try(&draft{original: d.original, keys: withoutShared(d.keys, shared)})
		if err != nil || len(tried.errors) > 0 || tried.cluster == nil {
			return nil
		}
		return new(meaningOf(tried.cluster))
	})
}

// commonKeys looks one level into a map, so that what belongs together, such as a service's type and address, stays together.
func commonKeys(drafts []*draft) keys {
	shared := keys{}
	for key, value := range drafts[0].keys {
		inner, isMap := value.(keys)
		if !isMap || key == "autoscaling" {
			inner = keys{"": nil}
		}
		for name := range inner {
			path := key
			if name != "" {
				path = keypath.Key(key, name)
			}
			// A new cluster shall get neither another pool, nor be left without workers.
			common, found := commonValue(drafts, path)
			hasNoWorkers := (key == "nodePools" && common == false) || (key == "workerReplicas" && object.IsZero(common))
			if found && !hasNoWorkers && (key != "nodePools" || name == input.DefaultPool) {
				object.Object(shared).Set(path, common)
			}
		}
	}
	return shared
}

// commonValue returns the value that all drafts have at a path: as it is, or with the placeholder for each one's name.
func commonValue(drafts []*draft, path string) (common any, found bool) {
	first, isOwn := object.Object(drafts[0].keys).Get(path), false
	object.Leaves(path, first, func(leaf string, _ any) {
		isOwn = isOwn || slices.ContainsFunc(keypath.Split(leaf), func(step string) bool { return slices.Contains(ownKeys, step) })
	})
	for _, candidate := range []any{first, replaced(first, drafts[0].name, input.ClusterPlaceholder)} {
		if !isOwn && !slices.ContainsFunc(drafts, func(d *draft) bool {
			return !reflect.DeepEqual(object.Object(d.keys).Get(path), replaced(candidate, input.ClusterPlaceholder, d.name))
		}) {
			return candidate, true
		}
	}
	return nil, false
}

// replaced returns a copy of a value with one text in the place of another, in all of its texts.
func replaced(value any, old, fresh string) any {
	switch value := value.(type) {
	case string:
		return strings.ReplaceAll(value, old, fresh)
	case []any:
		return convertAll(value, func(item any) any { return replaced(item, old, fresh) })
	case keys:
		fields := make(keys, len(value))
		for key, field := range value {
			fields[key] = replaced(field, old, fresh)
		}
		return fields
	}
	return value
}

// withoutShared returns a copy of a file's keys.
func withoutShared(own, shared keys) keys {
	left := maps.Clone(own)
	for key, value := range shared {
		inner, isMap := value.(keys)
		rest, _ := own[key].(keys)
		rest = maps.Clone(rest)
		maps.DeleteFunc(rest, func(name string, _ any) bool { return isMap && inner[name] != nil })
		if left[key] = rest; len(rest) == 0 {
			delete(left, key)
		}
	}
	return left
}
