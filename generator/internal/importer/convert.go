package importer

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// maxPatchRounds allows for a patch that uncovers fields which an inherited null had removed.
const maxPatchRounds = 3

// convert finds the draft's keys: guess, drop the invalid, drop the redundant, and patch the rest.
func (d *draft) convert(into *target) error {
	inherited := into.inherited(d.name)
	if inherited.cluster == nil {
		d.refuseForAll(inherited)
		return nil
	}
	differing := map[object.Ref]bool{}
	for {
		d.keys = d.guess(inherited.cluster, d.relatedObjects(into.before.Hub.VLANBridge != "", differing))
		valid, err := d.dropInvalid(into)
		if err != nil || d.failed() {
			return err
		}
		minimal := d.dropRedundant(into, valid, inherited.cluster)
		rendered, err := into.render(minimal)
		if err != nil {
			return err
		}
		known := len(differing)
		for _, ref := range d.differingRelated(rendered) {
			differing[ref] = true
		}
		if len(differing) == known {
			return d.patch(into, minimal, rendered, hasOverrides(inherited.cluster))
		}
	}
}

func (d *draft) refuseForAll(failed trial) {
	for _, finding := range failed.errors {
		d.refuseFor(finding)
	}
}

// dropInvalid removes the values that their keys cannot take, which leaves those fields to overrides.
func (d *draft) dropInvalid(into *target) (trial, error) {
	for {
		tried, err := into.try(d)
		if err != nil || len(tried.errors) == 0 {
			return tried, err
		}
		invalid := tried.invalidKeys()
		if len(invalid) == 0 {
			d.refuseForAll(tried)
			return tried, nil
		}
		for _, steps := range invalid {
			object.Object(d.keys).Unset(steps...)
		}
	}
}

// invalidKeys returns the file's keys that break the schema, or else a format, or else that lack a key or have an unknown one.
func (t trial) invalidKeys() [][]string {
	isInvalid := func(value *load.Value) bool { return value.Kind == load.Invalid }
	if found := keysWhere(t.file.Root, nil, isInvalid); found != nil || t.cluster == nil {
		return found
	}
	if found := keysWhere(t.cluster.Source, nil, isInvalid); found != nil {
		return found
	}
	lacksKey, nearUnknownKey := map[diag.Position]bool{}, map[*load.Value]bool{}
	for _, finding := range t.errors {
		switch {
		case load.RuleMissingKey.Matches(finding):
			lacksKey[finding.Position] = true
		case load.RuleUnknownKey.Matches(finding):
			nearUnknownKey[t.valueBefore(finding.Line)] = true
		}
	}
	return keysWhere(t.file.Root, nil, func(value *load.Value) bool { return lacksKey[value.Position] || nearUnknownKey[value] })
}

// valueBefore returns the last value that starts at or before a line. An unknown key has no value of its own, and can only stand in
// an item of a list that was copied whole, so this is a value of the same list.
func (t trial) valueBefore(line int) (last *load.Value) {
	t.file.Root.Walk("", func(_ string, value *load.Value) {
		if value.Position.Line <= line && (last == nil || value.Position.Line >= last.Position.Line) {
			last = value
		}
	})
	return last
}

// keysWhere searches what the cluster's own file says. A list stands or falls as a whole.
func keysWhere(value *load.Value, steps []string, matches func(*load.Value) bool) (found [][]string) {
	if value == nil || value.Layer != load.ClusterFile {
		return nil
	}
	inItem := slices.ContainsFunc(value.Items, func(item *load.Value) bool { return keysWhere(item, steps, matches) != nil })
	if len(steps) > 0 && (inItem || matches(value)) {
		return [][]string{steps}
	}
	for _, key := range value.Keys() {
		found = append(found, keysWhere(value.Fields[key], append(slices.Clip(steps), key), matches)...)
	}
	return found
}

func (into *target) render(of trial) ([]object.Object, error) {
	rendered, err := into.chart.Render(of.fleet, []*fleet.Cluster{of.cluster})
	if err != nil {
		return nil, err
	}
	return rendered[0].Objects, nil
}

// patch puts what the keys do not give into overrides. Whether that sufficed is seen when the whole fleet is rendered.
func (d *draft) patch(into *target, tried trial, rendered []object.Object, inheritsOverrides bool) (err error) {
	for round := 1; d.addOverrides(tried.cluster, rendered); round++ {
		if tried, err = into.try(d); err != nil || len(tried.errors) > 0 {
			d.refuseForAll(tried)
			return err
		}
		// Without inherited overrides, one patch is exact.
		if round == maxPatchRounds || !inheritsOverrides {
			break
		}
		if rendered, err = into.render(tried); err != nil {
			return err
		}
	}
	return nil
}

func hasOverrides(c *fleet.Cluster) bool {
	return c.Source.Child("overrides") != nil || slices.ContainsFunc(c.Pools, func(pool *fleet.Pool) bool { return pool.Overrides != nil })
}

// addOverrides reports whether it had anything to add.
func (d *draft) addOverrides(model *fleet.Cluster, rendered []object.Object) (added bool) {
	for _, given := range d.objects() {
		made := counterpart(given.Ref(), rendered)
		if made == nil {
			continue
		}
		wanted := hypershift.SpeltLike(wantedObject(given.Object, made), made)
		// An inherited override may have filled what must be empty.
		for _, name := range given.emptyFields() {
			if wanted.Get(keptEmpty[name]) == nil && made.Get(keptEmpty[name]) != nil {
				wanted.Set(keptEmpty[name], map[string]any{})
			}
		}
		patch := object.PatchBetween(made, wanted)
		if len(patch) == 0 {
			continue
		}
		path := "overrides.hostedCluster"
		if given == d.managedCluster {
			path = "overrides.managedCluster"
		}
		for _, pool := range model.Pools {
			if hypershift.IsPool(given.Ref()) && pool.Name == given.Ref().Name {
				path = "nodePools[" + pool.Key + "].overrides"
			}
		}
		object.Object(d.keys).Set(path, object.JoinPatches(object.Object(d.keys).Map(path), patch))
		added = true
	}
	return added
}

func counterpart(ref object.Ref, rendered []object.Object) object.Object {
	for _, made := range rendered {
		if made.Ref() == ref {
			return made
		}
	}
	return nil
}
