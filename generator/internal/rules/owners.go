package rules

import (
	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	// RuleTwoOwners is one that import repeats as a warning.
	RuleTwoOwners  = rule.Error("two-owners", "Two clusters, two pools, or a cluster and the hub emit the same object.")
	namespaceClash = rule.Error("namespace-clash",
		"A control plane's namespace is also another cluster's, or an inventory's. Deleting one would destroy both.")
)

func (c *fleetCheck) checkOwners(hub []object.Object) {
	owners := make(map[object.Ref]*fleet.Cluster, len(hub)+6*len(c.claims))
	for _, rendered := range hub {
		owners[rendered.Ref()] = nil
	}
	for _, claims := range c.claims {
		cluster := claims.cluster
		for _, ref := range claims.objects {
			first, taken := owners[ref]
			if !taken {
				owners[ref] = cluster
				continue
			}
			if c.inClash(ref) {
				continue
			}
			c.conflict(RuleTwoOwners, claimant{cluster, cluster.Trace(ref, "")}, c.generatorOf(ref, first), ownerHint(ref),
				"the %s %q is also emitted for %s", ref.Kind, ref.Name)
		}
	}
	c.checkExtraOwners(owners)
	c.checkUnplaced()
}

// inClash reports whether an object goes with a namespace that is taken twice, which is reported by its cause.
func (c *fleetCheck) inClash(ref object.Ref) bool {
	return (ref.Kind == "Namespace" && c.clashing[ref.Name]) || c.clashing[ref.Namespace]
}

// checkExtraOwners takes the owners of the generated objects, since of two copies the extra manifest is the one to mend.
func (c *fleetCheck) checkExtraOwners(generated map[object.Ref]*fleet.Cluster) {
	const hint = "remove the extra manifest or give it another name; keys, overrides and setup.patches change what is generated"
	written := map[object.Ref]extraClaim{}
	for _, claims := range c.claims {
		for _, extra := range claims.extras {
			ref := extra.ref
			owner, isGenerated := generated[ref]
			first, isWritten := written[ref]
			if !isGenerated && !isWritten {
				written[ref] = extra
				continue
			}
			switch this := (claimant{claims.cluster, extra.at("")}); {
			case c.inClash(ref):
			case isGenerated:
				c.conflict(RuleTwoOwners, this, c.generatorOf(ref, owner), hint,
					"this extra manifest repeats the %s %q that is generated for %s", ref.Kind, ref.Name)
			case first.cluster == claims.cluster:
				c.reportFor(claims.cluster, RuleTwoOwners.At(this.at, "keep one of the two",
					"the %s %q is among the extra manifests twice", ref.Kind, ref.Name))
			default:
				c.conflict(RuleTwoOwners, this, claimant{first.cluster, first.at("")}, keepOne,
					"the %s %q is also emitted for %s", ref.Kind, ref.Name)
			}
		}
	}
}

// generatorOf returns the key that brings in a generated object. The hub's objects have no owner.
func (c *fleetCheck) generatorOf(ref object.Ref, owner *fleet.Cluster) claimant {
	if owner == nil {
		return claimant{at: c.fleet.Trace(ref, "")}
	}
	// Trace would stop at an extra manifest of the same name.
	withoutExtras := *owner
	withoutExtras.Extras = nil
	return claimant{owner, firstUse(&withoutExtras, ref)}
}

// checkUnplaced finds the objects that are one and the same if their kind has no namespaces.
func (c *fleetCheck) checkUnplaced() {
	type owner struct {
		cluster *fleet.Cluster
		ref     object.Ref
	}
	owners := map[object.Ref]owner{}
	for _, claims := range c.claims {
		for _, ref := range claims.unplaced {
			anywhere := object.Ref{Group: ref.Group, Kind: ref.Kind, Name: ref.Name}
			if first, taken := owners[anywhere]; !taken {
				owners[anywhere] = owner{claims.cluster, ref}
			} else if first.ref != ref {
				c.conflict(RuleTwoOwners,
					claimant{claims.cluster, claims.cluster.Trace(ref, "")}, claimant{first.cluster, first.cluster.Trace(first.ref, "")},
					"if its kind has namespaces, write the namespace out or pin its CRD; otherwise keep one of the two",
					"the %s %q names no namespace, and is also emitted for %s", ref.Kind, ref.Name)
			}
		}
	}
}

// firstUse differs from Trace where one cluster emits an object twice, since Trace gives the use to mend.
func firstUse(cluster *fleet.Cluster, ref object.Ref) diag.Position {
	for _, pool := range cluster.Pools {
		if hypershift.IsPool(ref) && pool.Name == ref.Name {
			return pool.NameAt()
		}
	}
	return cluster.Trace(ref, "")
}

const keepOne = "an object can have one owner: keep one of the two, or " + ownValue

func ownerHint(ref object.Ref) string {
	switch {
	case ref.Kind == "ExternalSecret":
		return "move the Secret's name into defaults in fleet.yaml, so that the hub Application owns it"
	case hypershift.IsPool(ref):
		return "give one of the pools another key, or a name"
	}
	return keepOne
}

// checkNamespaces guards the control planes' namespaces, which HyperShift deletes with their clusters.
func (c *fleetCheck) checkNamespaces() {
	const hint = "change the name or the namespace of the cluster that does not run yet"
	named := func(cluster *fleet.Cluster) claimant {
		return claimant{cluster, diag.FirstWritten(cluster.At("namespace"), cluster.NameAt())}
	}
	controlPlanes := make(map[string]*fleet.Cluster, len(c.fleet.Clusters))
	for _, cluster := range c.fleet.Clusters {
		namespace := cluster.ControlPlaneNamespace()
		if first := controlPlanes[namespace]; first != nil {
			c.clashing[namespace] = true
			c.conflict(namespaceClash, named(cluster), named(first), hint, "the control plane's namespace %q is also that of %s", namespace)
			continue
		}
		controlPlanes[namespace] = cluster
		if _, isInventory := c.fleet.Setup.Inventories[namespace]; isInventory {
			c.clashing[namespace] = true
			c.conflict(namespaceClash, named(cluster), claimant{at: c.fleet.InventoryAt(namespace, "")}, hint,
				"the control plane's namespace %q is an inventory of %s", namespace)
		}
	}
	for _, cluster := range c.fleet.Clusters {
		if owner := controlPlanes[cluster.Name]; owner != nil {
			c.clashing[cluster.Name] = true
			c.conflict(namespaceClash, claimant{cluster, cluster.NameAt()}, named(owner), hint,
				"a managed cluster gets the namespace of its name, and %q holds the control plane of %s", cluster.Name)
		} else if owner := controlPlanes[cluster.Namespace]; owner != nil {
			c.clashing[cluster.Namespace] = true
			c.conflict(namespaceClash, named(cluster), named(owner), hint, "the namespace %q holds the control plane of %s", cluster.Namespace)
		}
	}
}
