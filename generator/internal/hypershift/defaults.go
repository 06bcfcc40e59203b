package hypershift

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// blockDefaults are the blocks that the API server makes where they are left out. The rows' own defaults complete them.
var blockDefaults = map[*Table]map[string]map[string]any{
	ClusterFields: {
		"spec.etcd": {
			"managementType": "Managed",
			"managed":        map[string]any{"storage": map[string]any{"type": "PersistentVolume", "persistentVolume": map[string]any{}}},
		},
		"spec.networking": {},
	},
	PoolFields: {
		ReplaceSettings: {
			"strategy":      RollingUpdate,
			"rollingUpdate": map[string]any{"maxSurge": PoolFields.Default(MaxSurge), "maxUnavailable": PoolFields.Default(MaxUnavailable)},
		},
		Machine + ".compute": {"cores": PoolFields.Default(Cores)},
		RootVolume:           {"persistent": map[string]any{}},
	},
}

// Normalized returns a copy of an object with the API server's defaults filled in, and without its placeholders.
// Two objects with one such form are the same on the hub.
func Normalized(given object.Object) object.Object {
	normal := withDefaults(given)
	dropPlaceholders(normal)
	return normal
}

func withDefaults(given object.Object) object.Object {
	filled := object.Object(object.WithoutNulls(map[string]any(given)).(map[string]any))
	table := TableOf(given.Ref())
	if table == nil {
		return filled
	}
	fill := func(path string, standard any) {
		eachHolder(filled, path, func(holder map[string]any, key string) {
			if holder[key] == nil {
				holder[key] = object.WithoutNulls(standard)
			}
		})
	}
	for path, block := range blockDefaults[table] {
		fill(path, block)
	}
	for _, row := range table.Rows {
		if row.Default != nil && !row.Assumed {
			fill(row.Path, row.Default)
		}
	}
	return filled
}

// dropPlaceholders removes the fields that hcp, the console and the operator write empty, and that mean the same when absent. Other
// empty values may not: an empty selector changes a pool's machine template, and an empty domain prefix the cluster's domain.
func dropPlaceholders(given object.Object) {
	table := TableOf(given.Ref())
	if table == nil {
		return
	}
	for _, path := range table.placeholders {
		eachHolder(given, path, func(holder map[string]any, key string) {
			if object.IsEmpty(holder[key]) {
				delete(holder, key)
			}
		})
	}
	// HyperShift replaces an empty domain, and refuses to take it back. Beside other keys, the CRD demands one.
	if dns := given.Map(DNS); len(dns) == 0 || (len(dns) == 1 && given.Get(BaseDomain) == "") {
		given.Unset(keypath.Split(DNS)...)
	}
}

// placeholdersIn returns the fields that mean nothing when they are empty, each before the one around it.
// Under spec.configuration, that also holds for the blocks around such a field.
func placeholdersIn(rows []*Row) (paths []string) {
	for _, row := range rows {
		switch {
		case !row.Placeholder:
		case keypath.Within(row.Path, Configuration):
			paths = append(paths, slices.DeleteFunc(keypath.Prefixes(row.Path), func(path string) bool { return path == Spec })...)
		default:
			paths = append(paths, row.Path)
		}
	}
	slices.SortFunc(paths, func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) })
	return slices.Compact(paths)
}

// eachHolder visits the maps that a row's field would be a key of.
func eachHolder(given object.Object, path string, visit func(holder map[string]any, key string)) {
	end := strings.LastIndexByte(path, '.')
	for _, parent := range given.Root(nil).Each(path[:end]) {
		if holder, isMap := parent.Value.(map[string]any); isMap {
			visit(holder, path[end+1:])
		}
	}
}

// Unstated returns what the API server gives a field of an object that says nothing of it, nor of its block. It may be nil.
func (t *Table) Unstated(field string) any {
	return bare()[t].Get(field)
}

var bare = sync.OnceValue(func() map[*Table]object.Object {
	objects := map[*Table]object.Object{}
	for _, table := range []*Table{ClusterFields, PoolFields} {
		empty := object.Object{"apiVersion": APIVersion, "kind": table.Kind}
		empty.Set(Machine, map[string]any{})
		empty.Set(UpgradeType, Replace)
		objects[table] = withDefaults(empty)
	}
	return objects
})

// SpeltLike returns an object that is the same on the hub as wanted, and that differs from made only where it must.
func SpeltLike(wanted, made object.Object) object.Object {
	return speltLike(map[string]any(Normalized(wanted)), map[string]any(Normalized(made)), map[string]any(made)).(map[string]any)
}

func speltLike(wanted, normal, written any) any {
	if reflect.DeepEqual(wanted, normal) {
		return written
	}
	wantedFields, isWantedMap := wanted.(map[string]any)
	writtenFields, isWrittenMap := written.(map[string]any)
	// A block that is written out gets no default as a whole, so it must be complete.
	if !isWantedMap || !isWrittenMap {
		return wanted
	}
	normalFields, _ := normal.(map[string]any)
	fields := map[string]any{}
	for _, side := range []map[string]any{wantedFields, writtenFields} {
		for key := range side {
			if _, done := fields[key]; !done {
				fields[key] = speltLike(wantedFields[key], normalFields[key], writtenFields[key])
			}
		}
	}
	maps.DeleteFunc(fields, func(_ string, value any) bool { return value == nil })
	return fields
}
