package fleet

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/suggest"
)

// Entry is an item of a key that holds input.Entries.
type Entry struct {
	// Path is where its layer has it: extraManifests[0] in a list, extraManifests.quota in a map.
	Path string
	// List is the list that it is an item of, or nil for an entry of a map.
	List *load.Value
	// Value is Off for one that a false removed.
	Value *load.Value
}

// joinEntries puts a plain list at each of the keys in the merged source, so that nothing later has two forms to know.
func (c *checker) joinEntries(source *load.Value, keys []string, layers ...*load.Value) (*load.Value, map[string][]Entry) {
	joined := map[string][]Entry{}
	for _, key := range keys {
		top := source.At(key)
		if !top.IsSet() {
			continue
		}
		for _, layer := range layers {
			joined[key] = c.addEntries(joined[key], key, layer.At(key))
		}
		list := &load.Value{Kind: load.List, Layer: top.Layer, Position: top.Position}
		for _, entry := range present(joined[key]) {
			list.Items = append(list.Items, entry.Value)
		}
		source = source.With(keypath.Split(key), list)
	}
	return source, joined
}

// addEntries lays one layer over the entries so far. An entry that replaces another takes its place.
func (c *checker) addEntries(lower []Entry, path string, written *load.Value) (entries []Entry) {
	if written == nil {
		return lower
	}
	if written.Kind != load.Map {
		for i, item := range written.Items {
			entries = append(entries, Entry{Path: keypath.Index(path, i), List: written, Value: item})
		}
		return entries
	}
	places := make(map[string]int, len(lower))
	for i, entry := range lower {
		places[entry.Path] = i
	}
	entries, inherited := lower, keyedPaths(lower)
	for _, key := range written.KeysAsWritten() {
		entry := Entry{Path: keypath.Key(path, key), Value: written.Fields[key]}
		if place, replaces := places[entry.Path]; replaces {
			entries[place] = entry
			continue
		}
		if entry.Value.Kind == load.Off && entry.Value.Layer == load.ClusterFile {
			c.removesNothing(entry.Path, entry.Value, inherited)
		}
		entries = append(entries, entry)
	}
	return entries
}

// removesNothing warns of a false with nothing below it, since a slip in its key would leave the entry in place.
func (c *checker) removesNothing(path string, off *load.Value, inherited []string) {
	if len(c.doubts) >= maxRepairs {
		return
	}
	hint := "remove this line; an entry that is inherited from a list has no key, so it can be removed only by replacing the whole list"
	if nearest, found := suggest.Nearest(path, inherited); found {
		hint = "did you mean " + nearest + "?"
	}
	c.report(RuleRemovesNothing, off.Position, hint, "%s is false, but this cluster inherits no such entry", path)
}

func keyedPaths(entries []Entry) (paths []string) {
	for _, entry := range entries {
		if entry.List == nil {
			paths = append(paths, entry.Path)
		}
	}
	return paths
}

// present returns the entries that are items of the list.
func present(entries []Entry) []Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(entry Entry) bool { return entry.Value.Kind == load.Off })
}
