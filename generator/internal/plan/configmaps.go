package plan

import (
	"iter"
	"reflect"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/parallel"
)

// configMaps holds the ConfigMaps of the applications that change. Any other is the same on both sides, or is not in Git.
type configMaps struct {
	old, fresh map[object.Ref]object.Object
	// changed has the application that holds each ConfigMap whose content is new.
	changed map[object.Ref]application
}

// findConfigMaps looks across applications, since a ConfigMap can pass to another one and be read by a third.
func (p *planner) findConfigMaps(apps []application) configMaps {
	type held struct{ old, fresh []object.Object }
	isOtherKind := func(given object.Object) bool { return given.Ref().Group != "" || given.Ref().Kind != object.ConfigMap }
	found := parallel.Map(apps, func(app application) (h held) {
		// The comparison of each application reports what cannot be read.
		if (len(p.baseline.clusters) > 0 || p.hub != nil) && p.mentions(app, object.ConfigMap) {
			h.old, _, _ = p.oldObjects(app)
			h.fresh, _ = p.freshObjects(app)
			h.old, h.fresh = p.onHub(app, h.old, h.fresh)
		}
		return held{slices.DeleteFunc(h.old, isOtherKind), slices.DeleteFunc(h.fresh, isOtherKind)}
	})
	c := configMaps{map[object.Ref]object.Object{}, map[object.Ref]object.Object{}, map[object.Ref]application{}}
	for _, h := range found {
		for _, old := range h.old {
			// One that leaves Git stays on the hub as it is.
			c.old[old.Ref()], c.fresh[old.Ref()] = old, old
		}
	}
	for i, h := range found {
		for _, fresh := range h.fresh {
			ref := fresh.Ref()
			if c.fresh[ref] = fresh; !reflect.DeepEqual(c.old[ref]["data"], fresh["data"]) {
				c.changed[ref] = apps[i]
			}
		}
	}
	return c
}

// entersGit reports whether the baseline lacks a ConfigMap that Git now has.
func (c configMaps) entersGit(ref object.Ref) bool {
	return c.old[ref] == nil && c.fresh[ref] != nil
}

// changes reports whether what a field reads from a ConfigMap is known to change.
func (c configMaps) changes(reference hypershift.Reference) bool {
	ref := reference.Ref()
	if _, changed := c.changed[ref]; !changed || c.entersGit(ref) {
		return false
	}
	return len(reference.Keys) == 0 || slices.ContainsFunc(reference.Keys, func(key string) bool {
		return !reflect.DeepEqual(c.old[ref].Map("data")[key], c.fresh[ref].Map("data")[key])
	})
}

// changesNodeConfig reports whether what a pool's ConfigMaps add up to changes, as HyperShift hashes it.
func (c configMaps) changesNodeConfig(u *update, row *hypershift.Row) bool {
	parts := func(pool object.Object, side map[object.Ref]object.Object) (parts []string) {
		for _, reference := range hypershift.References(pool.Root(nil)) {
			if !keypath.Within(reference.Field.Path, row.Path) {
				continue
			}
			// Content that is known on only one side stands for itself, by its name.
			if ref := reference.Ref(); side[ref] == nil || (c.entersGit(ref) && names(u.old, ref)) {
				parts = append(parts, "ConfigMap "+ref.Name)
			} else {
				parts = append(parts, hypershift.HashedParts(reference, object.Show(side[ref].Map("data")[reference.Keys[0]]))...)
			}
		}
		slices.Sort(parts)
		return parts
	}
	return !slices.Equal(parts(u.old, c.old), parts(u.fresh, c.fresh))
}

// namedByUnknownFields yields each field that the table lacks and whose value is the name of a changed ConfigMap.
func (c configMaps) namedByUnknownFields(given object.Object) iter.Seq2[string, object.Ref] {
	return func(yield func(string, object.Ref) bool) {
		table, more := hypershift.TableOf(given.Ref()), true
		if table == nil || len(c.changed) == 0 {
			return
		}
		object.Leaves(hypershift.Spec, given[hypershift.Spec], func(field string, value any) {
			ref := object.Ref{Kind: object.ConfigMap, Namespace: given.Ref().Namespace, Name: object.Show(value)}
			if _, changed := c.changed[ref]; changed && more && !table.Knows(field) {
				more = yield(field, ref)
			}
		})
	}
}

// bundleChange says which authorities a trust bundle gains and loses, since its text tells a reviewer nothing.
func bundleChange(u *update) string {
	const most = 5
	authorities := func(side object.Object) []string {
		return hypershift.Authorities(object.Show(side.Map("data")[hypershift.CABundleKey]))
	}
	before, after := authorities(u.old), authorities(u.fresh)
	reason := "every cluster that uses this trust bundle gets the new content"
	if gained := slices.DeleteFunc(slices.Clone(after), func(name string) bool { return slices.Contains(before, name) }); len(gained) > 0 {
		reason += "; it gains " + diag.Enumerate(gained, most)
	}
	if lost := slices.DeleteFunc(before, func(name string) bool { return slices.Contains(after, name) }); len(lost) > 0 {
		reason += "; it loses " + diag.Enumerate(lost, most)
	}
	return reason
}
