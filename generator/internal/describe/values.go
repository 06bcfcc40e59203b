package describe

import (
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// Value is the effective value of one key. Maps merge between layers, so each of their entries is a Value; a list is one.
type Value struct {
	Key    string `json:"key"`
	Value  any    `json:"value"`
	Origin Origin `json:"origin"`
	// Note says how the value came to differ from what was written.
	Note string `json:"note,omitempty"`
	// Overridden is set when an override changes what the key renders to.
	Overridden bool `json:"overridden,omitempty"`
	// Derived is set when the origin is the line of another key, from which this value follows.
	Derived bool `json:"-"`
}

// isImplied reports whether no file sets the key. A release's digest counts as set, since it comes from the list under releases.
func (v Value) isImplied() bool {
	text, _ := v.Value.(string)
	return v.Origin.File == "" || (v.Derived && !strings.Contains(text, "@"))
}

// Origin is where a value was written. A built-in one has no file.
type Origin struct {
	// Layer is built-in, fleet, defaults, profile or cluster.
	Layer string `json:"layer"`
	// Profile names the profile, in that layer.
	Profile string `json:"profile,omitempty"`
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
}

// PoolValues is a pool's keys, with those that it takes from its cluster.
type PoolValues struct {
	Key    string  `json:"key"`
	Values []Value `json:"values"`
}

const switchedOff = "switched off"

func (s *subject) originOf(written *load.Value) Origin {
	if written == nil {
		return Origin{Layer: "built-in"}
	}
	origin := Origin{File: written.Position.File, Line: written.Position.Line}
	switch written.Layer {
	case load.BuiltIn:
		origin.Layer = "built-in"
	case load.Defaults:
		origin.Layer = "defaults"
	case load.ClusterFile:
		origin.Layer = "cluster"
	default:
		origin.Layer, origin.Profile = "profile", s.cluster.Profiles[written.Layer-load.Profile]
	}
	return origin
}

func (s *subject) values() ([]Value, []PoolValues, error) {
	c := s.cluster
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&c.Cluster)
	if err != nil {
		return nil, nil, err
	}
	fields["prune"] = c.Prune
	delete(fields, "accept")
	if len(c.Profiles) == 1 {
		fields["profile"] = c.Profiles[0]
	}
	for _, key := range input.ClusterEntries {
		object.Object(fields).Unset(keypath.Split(key)...)
	}
	values := slices.Concat(s.valuesOf(fields, c.Source), s.acceptances(), s.entries())
	slices.SortStableFunc(values, byKey)
	derive(values, "ingress.type", "ingress.addresses")
	markTakenFromAPI(values, c.Source)
	if noProxy := find(values, "proxy.noProxy"); noProxy != nil {
		noProxy.Note = completion(c.Proxy.NoProxy, c.Source.At("proxy.noProxy"))
	}

	pools := []PoolValues{}
	for _, pool := range c.Pools {
		if fields, err = runtime.DefaultUnstructuredConverter.ToUnstructured(&pool.Pool); err != nil {
			return nil, nil, err
		}
		pools = append(pools, PoolValues{pool.Key, s.valuesOf(fields, pool.Source)})
	}
	return values, pools, nil
}

// valuesOf pairs effective values with their source, and adds the keys that the source switches off or sets to an empty map.
func (s *subject) valuesOf(fields map[string]any, source *load.Value) []Value {
	values := s.flatten("", fields, source)
	source.Walk("", func(path string, written *load.Value) {
		switch {
		case written.Kind == load.Off:
			values = append(values, Value{Key: path, Value: false, Origin: s.originOf(written), Note: switchedOff})
		case written.Kind == load.Map && len(written.Fields) == 0 && path != "" && !isShown(values, path):
			values = append(values, Value{Key: path, Value: map[string]any{}, Origin: s.originOf(written)})
		}
	})
	slices.SortStableFunc(values, byKey)
	derive(values, "releaseImage", "ocpVersion")
	return values
}

// isShown reports whether a path is part of one of the values, or of an entry, which is a value of its own.
func isShown(values []Value, path string) bool {
	return slices.ContainsFunc(values, func(value Value) bool { return keypath.Within(path, value.Key) }) ||
		slices.ContainsFunc(input.ClusterEntries, func(key string) bool { return keypath.Within(path, key) })
}

func (s *subject) flatten(path string, value any, written *load.Value) (values []Value) {
	fields, isMap := value.(map[string]any)
	// That there are no administrators is a value too.
	if !isMap || (len(fields) == 0 && path == "guest.admins") {
		return []Value{{Key: path, Value: value, Origin: s.originOf(written)}}
	}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		values = append(values, s.flatten(keypath.Key(path, key), fields[key], written.Child(key))...)
	}
	return values
}

// derive credits a value that nobody wrote to the key that it follows from.
func derive(values []Value, key, from string) {
	if derived, cause := find(values, key), find(values, from); derived != nil && cause != nil && derived.Origin.File == "" {
		derived.Origin, derived.Note, derived.Derived = cause.Origin, "follows from "+from, true
	}
}

// markTakenFromAPI marks the keys of other services that have their value from the API server's line.
func markTakenFromAPI(values []Value, source *load.Value) {
	for i, value := range values {
		if steps := keypath.Split(value.Key); len(steps) == 3 && steps[0] == "services" {
			own, api := source.At(value.Key), source.Child("api").Child(steps[2])
			values[i].Derived = own != nil && api != nil && own.Position == api.Position
		}
	}
}

// entries has one value for what a list gave, and one for each entry of a map. An object goes by its name.
func (s *subject) entries() (values []Value) {
	for _, key := range input.ClusterEntries {
		for i, entry := range s.cluster.Entries[key] {
			shown, origin := entry.Value.Plain(), s.originOf(entry.Value)
			if fields, _ := shown.(map[string]any); fields["kind"] != nil {
				shown = object.Object(fields).Ref().String()
			}
			switch {
			case entry.Value.Kind == load.Off:
				values = append(values, Value{Key: entry.Path, Value: false, Origin: origin, Note: switchedOff})
			case entry.List == nil:
				values = append(values, Value{Key: entry.Path, Value: shown, Origin: origin})
			case i == 0:
				values = append(values, Value{Key: key, Value: []any{shown}, Origin: s.originOf(entry.List)})
			default:
				list := &values[len(values)-1].Value
				*list = append((*list).([]any), shown)
			}
		}
	}
	return values
}

// acceptances has a value for each layer, since their lists add up.
func (s *subject) acceptances() (values []Value) {
	lists := []*load.Value{s.fleet.Source.Child("accept"), s.fleet.Source.At("defaults.accept")}
	for i, name := range s.cluster.Profiles {
		lists = append(lists, s.fleet.Profile(name).Child("accept").InLayer(load.Profile+load.Layer(i)))
	}
	if own := s.cluster.Source.Child("accept"); own != nil && own.Layer == load.ClusterFile {
		lists = append(lists, own)
	}
	for i, list := range lists {
		if len(list.List()) == 0 {
			continue
		}
		value := Value{Key: "accept", Value: list.Plain(), Origin: s.originOf(list)}
		if i == 0 {
			value.Origin.Layer = "fleet"
		}
		values = append(values, value)
	}
	return values
}

// completion names the entries of noProxy that were not written.
func completion(effective []string, written *load.Value) string {
	var given []string
	written.Walk("", func(_ string, value *load.Value) {
		for entry := range strings.SplitSeq(value.Text(), ",") {
			given = append(given, strings.TrimSpace(entry))
		}
	})
	added := slices.DeleteFunc(slices.Clone(effective), func(entry string) bool { return slices.Contains(given, entry) })
	if len(added) == 0 {
		return ""
	}
	return "completed with " + strings.Join(added, ", ")
}

func find(values []Value, key string) *Value {
	if index := slices.IndexFunc(values, func(value Value) bool { return value.Key == key }); index >= 0 {
		return &values[index]
	}
	return nil
}

func byKey(a, b Value) int {
	return strings.Compare(a.Key, b.Key)
}
