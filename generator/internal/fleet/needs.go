package fleet

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// Needs returns the Secrets and ConfigMaps that a cluster's rendered objects name, overrides included.
func (f *Fleet) Needs(c *Cluster, objects []object.Object) (needs []Reference) {
	hosted := hypershift.FindCluster(objects)
	named := hypershift.References(hosted.Root(nil))
	for _, pool := range hypershift.FindPools(objects) {
		named = append(named, hypershift.References(pool.Field)...)
	}
	for _, found := range named {
		needs = AddReference(needs, Reference{
			Target: found.Target, Namespace: found.Namespace, Name: found.Name, Position: c.Trace(found.Field.Ref(), found.Field.Path),
		})
	}
	// A key can ask for more of a Secret than its field does, and so can other clusters that share it.
	known := slices.Clone(c.References)
	for _, need := range needs {
		if shared, isShared := f.Shared.secret(need.Namespace, need.Name); isShared {
			known = append(known, shared)
		}
	}
	for _, modelled := range known {
		index := slices.IndexFunc(needs, func(need Reference) bool { return need.Ref() == modelled.Ref() })
		if index >= 0 && !slices.Equal(needs[index].Keys, modelled.Keys) {
			needs = AddReference(needs, modelled)
		}
	}
	inventory := hosted.Text(hypershift.AgentNamespace)
	if _, made := f.Setup.Inventories[inventory]; made {
		needs = AddReference(needs, f.InventoryPullSecret(inventory))
	}
	return needs
}

// Supply says where the fleet gets a Secret or a ConfigMap from.
type Supply uint8

// The supplies. The zero value is for an object that somebody makes by hand.
const (
	// FromManifests is an object that the fleet renders, or one that an operator turns into the object.
	FromManifests Supply = iota + 1
	// FromStore is a generated ExternalSecret. There is none for a name that only an override gives.
	FromStore
)

// SupplyOf returns 0 for an object that the fleet does not make.
func (f *Fleet) SupplyOf(ref object.Ref) Supply {
	return f.supplies[ref]
}

func (f *Fleet) collectSupplies() {
	f.supplies, f.issued = map[object.Ref]Supply{}, map[object.Ref]bool{}
	references, extras := slices.Clone(f.Shared.Secrets), slices.Clone(f.Extras)
	for _, cluster := range f.Clusters {
		references, extras = append(references, cluster.References...), append(extras, cluster.Extras...)
		if issued := cluster.IssuedSecret(); issued.Name != "" {
			f.supplies[issued], f.issued[issued] = FromManifests, true
		}
	}
	for _, reference := range references {
		if f.IsFromStore(reference) {
			f.supplies[reference.Ref()] = FromStore
		}
	}
	for _, extra := range extras {
		f.supplies[extra.Provides] = FromManifests
	}
	for _, bundle := range f.Shared.Bundles {
		f.supplies[bundle] = FromManifests
	}
}
