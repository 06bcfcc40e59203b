package fleet

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// ExtraIndex finds extra manifests without a search through all of them, which a fleet with thousands could not afford for each cluster.
type ExtraIndex map[object.Ref][]int

// Add lists the manifest at an index under its own name, and under that of the object which it provides.
func (x ExtraIndex) Add(index int, ref, provides object.Ref) {
	ref.Group, provides.Group = "", ""
	for _, name := range slices.Compact([]object.Ref{ref, provides}) {
		x[name] = append(x[name], index)
	}
}

// Named returns the indexes of the manifests that are or provide an object of that kind, namespace and name, in any API group.
func (x ExtraIndex) Named(ref object.Ref) []int {
	ref.Group = ""
	return x[ref]
}

func indexExtras(extras []Extra) ExtraIndex {
	index := make(ExtraIndex, len(extras))
	for i, extra := range extras {
		index.Add(i, extra.Ref, extra.Provides)
	}
	return index
}

// of returns the entries that become an object, in their order.
func (x ExtraIndex) of(extras []Extra, ref object.Ref) (found []Extra) {
	for _, i := range x.Named(ref) {
		if extras[i].Ref == ref {
			found = append(found, extras[i])
		}
	}
	return found
}

// ExtrasOf returns the entries of extraManifests that become an object. More than one is a mistake.
func (c *Cluster) ExtrasOf(ref object.Ref) []Extra {
	return c.ExtraIndex.of(c.Extras, ref)
}

// ExtrasOf returns the entries of setup.extraManifests that become an object. More than one is a mistake.
func (f *Fleet) ExtrasOf(ref object.Ref) []Extra {
	return f.ExtraIndex.of(f.Extras, ref)
}
