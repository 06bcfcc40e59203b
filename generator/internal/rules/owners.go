package rules

import (
	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	// RuleTwoOwners is one that import repeats as a warning.
	RuleTwoOwners  = rule.Error("two-owners", "Two clusters, two pools, or a cluster and the hub Application generate the same object.")
	namespaceClash = rule.Error("namespace-clash",
		"A control plane's namespace is also used by another cluster or by an inventory, so deleting one would destroy both.")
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
			if first == cluster && hypershift.IsPool(ref) {
				c.reportFor(cluster, newFinding(RuleTwoOwners, cluster.Trace(ref, ""), ownerHint(ref).own,
					"the pools %s have the same NodePool name, %q", poolsNamed(cluster, ref.Name), ref.Name))
				continue
			}
			c.conflict(RuleTwoOwners, claimant{cluster, cluster.Trace(ref, "")}, c.generatorOf(ref, first), ownerHint(ref),
				"the %s %q is also generated for %s", ref.Kind, ref.Name)
		}
	}
	c.checkExtraOwners(owners)
	c.checkUnplaced()
}

func poolsNamed(cluster *fleet.Cluster, name string) string {
	var keys []string
	for _, pool := range cluster.Pools {
		if pool.Name == name {
			keys = append(keys, pool.Key)
		}
	}
	return diag.Enumerate(keys, len(keys))
}

// inClash reports whether an object goes with a namespace that is taken twice, which is reported by its cause.
func (c *fleetCheck) inClash(ref object.Ref) bool {
	return (ref.Kind == "Namespace" && c.clashing[ref.Name]) || c.clashing[ref.Namespace]
}

// checkExtraOwners takes the owners of the generated objects, since of two copies the extra manifest is the one to mend.
func (c *fleetCheck) checkExtraOwners(generated map[object.Ref]*fleet.Cluster) {
	const hint = "remove the extra manifest or rename it; to change a generated object, use keys, overrides or setup.patches"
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
				c.conflict(RuleTwoOwners, this, c.generatorOf(ref, owner), advice{hint, hint},
					"this extra manifest duplicates the %s %q that is generated for %s", ref.Kind, ref.Name)
			case first.cluster == claims.cluster:
				other := first.at("")
				if first.path == "" && extra.path == "" {
					other = claims.cluster.LastExtraAt(ref)
				}
				c.reportFor(claims.cluster, newFinding(RuleTwoOwners, this.at, "keep one of the two",
					"the %s %q is among the extra manifests twice; the other is at %s", ref.Kind, ref.Name, other))
			default:
				c.conflict(RuleTwoOwners, this, claimant{first.cluster, first.at("")}, shareOrRename,
					"the %s %q is also an extra manifest of %s", ref.Kind, ref.Name)
			}
		}
	}
}

// generatorOf returns the key that brings in a generated object. The hub's objects have no owner.
func (c *fleetCheck) generatorOf(ref object.Ref, owner *fleet.Cluster) claimant {
	if owner == nil {
		return claimant{at: c.fleet.Trace(ref, "")}
	}
	return claimant{owner, firstUse(owner, ref)}
}

// checkUnplaced finds the objects that are one and the same if their kind has no namespaces.
func (c *fleetCheck) checkUnplaced() {
	const ifNamespaced = "if the kind is namespaced, set metadata.namespace or pin the kind's CRD; otherwise, "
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
					advice{ifNamespaced + shareOrRename.own, ifNamespaced + shareOrRename.inherited},
					"the %s %q has no namespace, so it may be the same object as the one for %s", ref.Kind, ref.Name)
			}
		}
	}
}

// firstUse differs from Trace where one cluster emits an object twice, since Trace gives the use to fix: the later pool, or the extra.
func firstUse(cluster *fleet.Cluster, ref object.Ref) diag.Position {
	for _, pool := range cluster.Pools {
		if hypershift.IsPool(ref) && pool.Name == ref.Name {
			return pool.NameAt()
		}
	}
	return cluster.TraceGenerated(ref, "")
}

const moveToHub = "to share one object between the clusters, move it to setup.extraManifests in fleet.yaml; "

// shareOrRename is for an extra manifest that two clusters have.
var shareOrRename = advice{
	own:       moveToHub + "to keep two objects, rename one",
	inherited: moveToHub + "to give each cluster its own, put " + input.ClusterPlaceholder + " in its name",
}

func ownerHint(ref object.Ref) advice {
	switch {
	case ref.Kind == "ExternalSecret":
		return advice{own: "move the Secret's name to defaults or a profile in fleet.yaml, so that the hub Application owns the ExternalSecret"}
	case hypershift.IsPool(ref):
		return advice{"change the key or the name of one of the pools", useClusterName}
	}
	return advice{"only one Application can own an object, so rename or remove one of the two", useClusterName}
}

// checkNamespaces guards the control planes' namespaces, which HyperShift deletes with their clusters.
func (c *fleetCheck) checkNamespaces() {
	hint := advice{own: "change the name or the namespace of whichever cluster is not running yet"}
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
				"the control plane's namespace %q is also the namespace of an inventory of %s", namespace)
		}
	}
	for _, cluster := range c.fleet.Clusters {
		if owner := controlPlanes[cluster.Name]; owner != nil {
			c.clashing[cluster.Name] = true
			c.conflict(namespaceClash, claimant{cluster, cluster.NameAt()}, named(owner), hint,
				"each managed cluster takes the namespace of its name, but %q already holds the control plane of %s", cluster.Name)
		} else if owner := controlPlanes[cluster.Namespace]; owner != nil {
			c.clashing[cluster.Namespace] = true
			c.conflict(namespaceClash, named(cluster), named(owner), hint, "the namespace %q holds the control plane of %s", cluster.Namespace)
		}
	}
}
