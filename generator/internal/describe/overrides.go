package describe

import (
	"reflect"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// withoutOverrides returns a copy of the cluster, which renders the same objects in the same order.
func withoutOverrides(c *fleet.Cluster) *fleet.Cluster {
	plain := *c
	plain.Overrides, plain.Pools = input.Overrides{}, nil
	for _, pool := range c.Pools {
		plainPool := *pool
		plainPool.Overrides = nil
		plain.Pools = append(plain.Pools, &plainPool)
	}
	return &plain
}

// markOverridden flags the values that an override changes or removes. The model can trace a rendered field
// only to a line, so the unpatched copy gets a source in which every value, written or built in, has a line of its own.
func (d *Description) markOverridden(unpatched *fleet.Cluster, before, after []object.Object) {
	var table lineTable
	unpatched.Source = table.add(d.Values)
	for i, pool := range unpatched.Pools {
		pool.Source = table.add(d.PoolValues[i].Values)
	}
	for i, given := range before[:min(len(before), len(after))] {
		for _, found := range hypershift.Diff(given, after[i], "") {
			// A list that was replaced whole may keep some of what the keys gave.
			object.Leaves(found.Field, given.Get(found.Field), func(field string, value any) {
				if now := after[i].Get(field); value != nil && !reflect.DeepEqual(now, value) {
					markAll(table.at(unpatched.TraceGenerated(given.Ref(), field)), field, now)
				}
			})
		}
	}
}

func markAll(values []*Value, field string, now any) {
	change := "an override removes " + field
	if now != nil {
		change = "an override sets " + field + " to " + show(now)
	}
	for _, value := range values {
		if !value.Overridden {
			value.Overridden, value.Note = true, change
		}
	}
}

// lineTable holds, for each line of a made-up source, the values that stand or fall with it.
type lineTable [][]*Value

const tableFile = "values"

func (t *lineTable) add(values []Value) *load.Value {
	newMap := func() *load.Value {
		return &load.Value{Kind: load.Map, Fields: map[string]*load.Value{}, Position: diag.Position{File: tableFile}}
	}
	root := newMap()
	for i, value := range values {
		if keypath.Within(value.Key, "overrides") || value.Note == switchedOff {
			continue
		}
		line := []*Value{&values[i]}
		if image := find(values, "releaseImage"); value.Key == "ocpVersion" && image != nil {
			line = append(line, image)
		}
		*t = append(*t, line)
		node := root
		for _, step := range keypath.Split(value.Key) {
			if node.Fields[step] == nil {
				node.Fields[step] = newMap()
			}
			node = node.Fields[step]
		}
		node.Position.Line = len(*t)
	}
	return root
}

func (t *lineTable) at(position diag.Position) []*Value {
	if position.File != tableFile || position.Line == 0 || position.Implied {
		return nil
	}
	return (*t)[position.Line-1]
}
