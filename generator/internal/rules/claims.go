package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/demand"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

var (
	twoOwners           = mistake("two-owners", "Two clusters, two pools, or a cluster and the hub emit the same object.")
	namespaceClash      = mistake("namespace-clash", "A control plane's namespace is also another cluster's, or an inventory's. Deleting one would destroy both.")
	duplicateID         = mistake("duplicate-id", "Two clusters have the same infraID or clusterID.")
	duplicateEndpoint   = mistake("duplicate-endpoint", "A host name, an apps domain, a fixed node port or a floating IP is used twice.")
	sharedVLAN          = doubt("shared-vlan", "Two clusters are on one VLAN, so nothing parts their nodes.")
	overlappingSelector = doubt("overlapping-selector", "Two clusters can take the same hosts of one inventory.").onAbsence()
)

// Claims is what one cluster takes of all that the fleet shares. It is small, since every cluster's is kept.
type Claims struct {
	cluster *fleet.Cluster
	values  []claim
	objects []object.Ref
	hosts   []hostClaim
	ingress []span
	// loadBalancers counts addresses of the hub's pool.
	loadBalancers int
	demand        demand.Demand
}

// claimKind is a kind of value that only one may have.
type claimKind struct {
	rule       *Rule
	what, hint string
	// reusable is set where one cluster may use the value several times.
	reusable bool
}

const ownValue = "give each its own; in fleet.yaml, ${cluster} stands for the cluster's name"

var (
	claimInfraID    = &claimKind{&duplicateID, "infraID", "leave it out, or " + ownValue, false}
	claimClusterID  = &claimKind{&duplicateID, "clusterID", "leave it out: HyperShift makes one", false}
	claimHostname   = &claimKind{&duplicateEndpoint, "host name", ownValue, false}
	claimAppsDomain = &claimKind{&duplicateEndpoint, "apps domain", "change the base domain, or the cluster's name", false}
	claimNodePort   = &claimKind{&duplicateEndpoint, "node port", "give each its own, or leave it to the hub", false}
	claimFloatingIP = &claimKind{&duplicateEndpoint, "floating IP", "give each its own", false}
	claimVLAN       = &claimKind{&sharedVLAN, "VLAN", "give each tenant its own, or accept this rule", true}
	claimAttachment = &claimKind{&sharedVLAN, "attachment", "give each tenant its own, or accept this rule", true}
)

// claim is a value with the field that holds it, which is traced only if there is a conflict.
type claim struct {
	kind  *claimKind
	value string
	ref   object.Ref
	field string
}

// hostClaim is a pool's selector, as sorted key=value pairs.
type hostClaim struct {
	inventory string
	labels    []string
	ref       object.Ref
	field     string
}

func (c *clusterCheck) claim(kind *claimKind, value string, from field) {
	if value != "" {
		c.claims.values = append(c.claims.values, claim{kind, value, from.of.ref, from.path})
	}
}

func (c *clusterCheck) claimObjects(objects []object.Object) {
	c.claims.demand = demand.Of(objects)
	c.claims.objects = make([]object.Ref, len(objects))
	for i, rendered := range objects {
		c.claims.objects[i] = rendered.Ref()
	}
}

// party is one side of a conflict. The hub has no cluster.
type party struct {
	cluster *fleet.Cluster
	at      diag.Position
}

func (p party) String() string {
	if p.cluster == nil {
		return fmt.Sprintf("the hub (%s)", p.at)
	}
	return fmt.Sprintf("the cluster %s (%s)", p.cluster.Name, p.at)
}

// conflict reports at the side that typed the value, and names the other. Either side's accept list silences it.
// The format's last verb is for the other side.
func (c *fleetCheck) conflict(rule Rule, later, earlier party, hint, format string, args ...any) {
	for _, side := range []party{later, earlier} {
		if side.cluster != nil && (slices.Contains(side.cluster.Accept, rule.Name) || (side.cluster.Flawed && (side.at.Implied || rule.restsOnAbsence))) {
			return
		}
	}
	if later.at.Implied && !earlier.at.Implied && earlier.cluster != nil {
		later, earlier = earlier, later
	}
	side := reporter{clusterName: later.cluster.Name}
	side.report(rule, later.at, hint, format, append(args, earlier)...)
	c.findings = append(c.findings, side.findings...)
}

func (c *fleetCheck) checkValues() {
	type key struct {
		kind  *claimKind
		value string
	}
	type holder struct {
		cluster *fleet.Cluster
		claim   *claim
	}
	partyOf := func(h holder) party {
		if h.cluster == nil {
			return party{at: c.fleet.At("hub.domain")}
		}
		return party{h.cluster, h.cluster.Trace(h.claim.ref, h.claim.field)}
	}
	holders := map[key]holder{}
	if domain := c.fleet.Hub.Domain; domain != "" {
		holders[key{claimHostname, "api." + domain}] = holder{}
		holders[key{claimAppsDomain, "apps." + domain}] = holder{}
	}
	for _, claims := range c.claims {
		for i, claimed := range claims.values {
			this := holder{claims.cluster, &claims.values[i]}
			if first, taken := holders[key{claimed.kind, claimed.value}]; !taken {
				holders[key{claimed.kind, claimed.value}] = this
			} else if first.cluster != this.cluster || !claimed.kind.reusable {
				c.conflict(*claimed.kind.rule, partyOf(this), partyOf(first), claimed.kind.hint, "the %s %q is already used by %s", claimed.kind.what, claimed.value)
			}
		}
	}
}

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
			// A clash of these two namespaces is reported by its cause.
			if (ref.Kind == "Namespace" && c.clashing[ref.Name]) || c.clashing[ref.Namespace] {
				continue
			}
			earlier := party{at: c.fleet.Trace(ref, "")}
			if first != nil {
				earlier = party{first, firstUse(first, ref)}
			}
			c.conflict(twoOwners, party{cluster, cluster.Trace(ref, "")}, earlier, ownerHint(ref), "the %s %q is also emitted for %s", ref.Kind, ref.Name)
		}
	}
}

// firstUse differs from Trace where one cluster emits an object twice, since Trace gives the use to mend.
func firstUse(cluster *fleet.Cluster, ref object.Ref) diag.Position {
	for _, pool := range cluster.Pools {
		if ref.IsNodePool() && pool.Name == ref.Name {
			return pool.NameAt()
		}
	}
	return cluster.Trace(ref, "")
}

func ownerHint(ref object.Ref) string {
	switch {
	case ref.Kind == "ExternalSecret":
		return "move the Secret's name into defaults in fleet.yaml, so that the hub Application owns it"
	case ref.IsNodePool():
		return "give one of the pools another key, or a name"
	}
	return "an object can have one owner: keep one of the two, or " + ownValue
}

// checkNamespaces guards the control planes' namespaces, which HyperShift deletes with their clusters.
func (c *fleetCheck) checkNamespaces() {
	const hint = "change the name or the namespace of the cluster that does not run yet"
	named := func(cluster *fleet.Cluster) party {
		return party{cluster, diag.FirstTyped(cluster.At("namespace"), cluster.NameAt())}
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
			c.conflict(namespaceClash, named(cluster), party{at: c.fleet.At(keypath.Key("setup.inventories", namespace))}, hint, "the control plane's namespace %q is an inventory of %s", namespace)
		}
	}
	for _, cluster := range c.fleet.Clusters {
		if owner := controlPlanes[cluster.Name]; owner != nil {
			c.clashing[cluster.Name] = true
			c.conflict(namespaceClash, party{cluster, cluster.NameAt()}, named(owner), hint, "a managed cluster gets the namespace of its name, and %q holds the control plane of %s", cluster.Name)
		} else if owner := controlPlanes[cluster.Namespace]; owner != nil {
			c.clashing[cluster.Namespace] = true
			c.conflict(namespaceClash, named(cluster), named(owner), hint, "the namespace %q holds the control plane of %s", cluster.Namespace)
		}
	}
}

// checkHosts finds a selector that takes every host of another cluster's: one whose labels are a subset of that one's.
func (c *fleetCheck) checkHosts() {
	type holder struct {
		cluster *fleet.Cluster
		wanted  hostClaim
	}
	const maxLabels = 8 // which bounds the number of subsets
	identity := func(inventory string, labels []string) string { return inventory + " " + strings.Join(labels, ",") }
	partyOf := func(h holder) party { return party{h.cluster, h.cluster.Trace(h.wanted.ref, h.wanted.field)} }
	var all []holder
	firsts := map[string]holder{}
	for _, claims := range c.claims {
		for _, wanted := range claims.hosts {
			all = append(all, holder{claims.cluster, wanted})
			if key := identity(wanted.inventory, wanted.labels); firsts[key].cluster == nil {
				firsts[key] = holder{claims.cluster, wanted}
			}
		}
	}
	reported := map[*fleet.Cluster]bool{}
	for _, this := range all {
		for _, subset := range subsets(this.wanted.labels, maxLabels) {
			wider := firsts[identity(this.wanted.inventory, subset)]
			if wider.cluster == nil || wider.cluster == this.cluster {
				continue
			}
			culprit, victim := wider, this
			if len(subset) == len(this.wanted.labels) {
				culprit, victim = this, wider
			}
			if !reported[culprit.cluster] {
				reported[culprit.cluster] = true
				at := partyOf(culprit)
				at.at = diag.FirstTyped(at.at, culprit.cluster.At("agent.inventory"))
				c.conflict(overlappingSelector, at, partyOf(victim), "label the hosts for each tenant and set agent.selector; if any host will do, accept this rule",
					"the selector %q can take, from the inventory %s, the hosts meant for %s", strings.Join(subset, ","), this.wanted.inventory)
			}
		}
	}
}

// subsets returns, of more items than the limit, only the empty set and the whole.
func subsets(items []string, limit int) [][]string {
	if len(items) > limit {
		return [][]string{nil, items}
	}
	all := [][]string{nil}
	for _, item := range items {
		for _, subset := range all {
			all = append(all, append(slices.Clone(subset), item))
		}
	}
	return all
}
