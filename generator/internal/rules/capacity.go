package rules

import (
	"fmt"
	"math"
	"slices"

	"go4.org/netipx"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
	"github.com/hcpfleet/hcpfleet/generator/internal/usage"
)

var (
	addressOverlap = rule.Error("address-overlap",
		"An address pool overlaps another pool of the hub or of the same cluster, or two routers on one VLAN have the same address.")
	sharedAddresses = rule.Warning("shared-addresses",
		"The ingress address pools of two hosted clusters overlap, which works only on separate networks.")
	addressShortage  = rule.Error("address-shortage", "The clusters need more load balancer addresses than the hub has.")
	capacityShortage = rule.Warning("capacity-shortage", "The control planes and virtual machines need more than the hub's capacity.")
)

const ownAddresses = "change one of the two pools, so that they have no address in common"

// heldRange is a part of an address pool. The hub's own have no cluster, and a guest's has no ref.
type heldRange struct {
	ipRange
	cluster *fleet.Cluster
	ref     object.Ref
}

func (c *fleetCheck) checkAddressPools() {
	stated, installed := hubPoolRanges(c.fleet)
	c.checkDisjoint(addressOverlap, stated, ownAddresses)
	counted := slices.Concat(stated, installed)
	installed = append(installed, c.hubPools()...)
	c.checkDisjoint(addressOverlap, installed, ownAddresses)

	hub := slices.Concat(stated, installed)
	var extras, guests []heldRange
	for _, claims := range c.claims {
		extras = append(extras, c.checkFixedAddresses(claims, hub)...)
		// The stated addresses are all that the hub hands out, so they may well include an extra pool.
		for _, addresses := range claims.hubPools {
			if c.isOutside(addresses, installed) {
				extras = append(extras, addresses)
			}
		}
		for _, addresses := range claims.ingress {
			if held := (heldRange{ipRange: addresses, cluster: claims.cluster}); c.isOutside(held, hub) {
				guests = append(guests, held)
			}
		}
	}
	eachOverlap(slices.Concat(extras, guests), func(this, other heldRange) {
		// One object from two clusters has two owners, which is the cause. Two guests' pools have the same ref too: none.
		if this.ref != other.ref || (this.ref.Name != "" && this.cluster == other.cluster) {
			c.reportPools(addressOverlap, this, other, advice{own: overlapHint(this, other)})
		}
	})
	clashing := c.checkRouterAddresses()
	eachOverlap(guests, func(this, other heldRange) {
		if this.cluster != other.cluster && (!clashing[this.cluster] || !clashing[other.cluster]) {
			const ifApart = "; if the two clusters' workers are on separate networks, " + acceptThisRule
			broken, hint := c.escalate(sharedAddresses, advice{ownAddresses + ifApart, moveToClusters + ifApart},
				holdsIngress(this.ipRange, other.ipRange), this.cluster, other.cluster)
			c.reportPools(broken, this, other, hint)
		}
	})
	c.checkAddressCount(counted)
}

func overlapHint(this, other heldRange) string {
	isFixed := func(held heldRange) bool { return held.ref.Name != "" && held.ref.Name == held.cluster.API.AddressPool }
	if this.cluster != other.cluster && isFixed(this) && isFixed(other) {
		return "change api.loadBalancerIP of whichever cluster is not running yet"
	}
	for _, extra := range []heldRange{this, other} {
		name, own := extra.ref.Name, extra.cluster.API.AddressPool
		if this.cluster == other.cluster && name != "" && own != "" && name != own {
			return fmt.Sprintf("if the extra pool holds the API server's address, remove its manifest, "+
				"and set api.addressPool to %q to keep its name", name)
		}
	}
	return ownAddresses
}

// checkRouterAddresses returns the clusters whose routers would answer for one address on one network.
func (c *fleetCheck) checkRouterAddresses() (clashing map[*fleet.Cluster]bool) {
	type key struct{ segment, address string }
	clashing, holders := map[*fleet.Cluster]bool{}, map[key]*Claims{}
	claimantOf := func(claims *Claims) claimant { return claimant{claims.cluster, claims.ingress[0].At()} }
	for _, claims := range c.claims {
		address := claims.cluster.IngressAddress()
		for _, claimed := range claims.values {
			if len(claims.ingress) == 0 || address == "" || (claimed.kind != claimVLAN && claimed.kind != claimAttachment) {
				continue
			}
			segment := claimed.kind.what + " " + claimed.value
			if first := holders[key{segment, address}]; first == nil {
				holders[key{segment, address}] = claims
			} else if first != claims && !clashing[claims.cluster] {
				clashing[claims.cluster], clashing[first.cluster] = true, true
				c.conflict(addressOverlap, claimantOf(claims), claimantOf(first),
					advice{own: "change ingress.addresses of whichever cluster is not running yet"},
					"on the %s, the router's address %s is also that of %s", segment, address)
			}
		}
	}
	return clashing
}

// isOutside reports a range that overlaps one of the hub's.
func (c *fleetCheck) isOutside(held heldRange, hub []ipRange) bool {
	other, found := firstOverlap(held.ipRange, hub)
	if found {
		c.reportPools(addressOverlap, held, heldRange{ipRange: other}, advice{own: ownAddresses})
	}
	return !found
}

func (c *fleetCheck) reportPools(broken rule.Rule, this, other heldRange, hint advice) {
	c.conflict(broken, claimant{this.cluster, this.At()}, claimant{other.cluster, other.At()}, hint,
		"%s overlaps the pool %q of %s", this.ipRange, other.text)
}

// eachOverlap sorts the ranges by their starts. One then overlaps an earlier one only if it overlaps the one that reaches furthest.
func eachOverlap(ranges []heldRange, visit func(this, other heldRange)) {
	slices.SortStableFunc(ranges, func(a, b heldRange) int { return a.From().Compare(b.From()) })
	var furthest heldRange
	for _, this := range ranges {
		if this.Overlaps(furthest.IPRange) {
			visit(this, furthest)
		}
		if this.To().Compare(furthest.To()) > 0 {
			furthest = this
		}
	}
}

func (c *fleetCheck) checkAddressCount(pools []ipRange) {
	if !c.fleet.AllAddressesKnown {
		return
	}
	var builder netipx.IPSetBuilder
	for _, addresses := range pools {
		builder.AddRange(addresses.IPRange)
	}
	set, _ := builder.IPSet() // A range that is not valid was reported with the input.
	available, needed := 0, 0
	for _, prefix := range set.Prefixes() {
		available += powerOfTwo(prefix.Addr().BitLen() - prefix.Bits())
	}
	for _, claims := range c.claims {
		if !claims.cluster.Flawed && !c.fleet.Accepts(addressShortage, claims.cluster.Name) {
			needed += claims.loadBalancers
		}
	}
	if needed > available {
		c.report(addressShortage, c.fleet.At("hub.loadBalancerAddresses"),
			"add addresses to the hub's pool, or publish some API servers as NodePort",
			"the clusters need %d load balancer addresses, and the hub has %d", needed, available)
	}
}

func (c *fleetCheck) checkCapacity() {
	const hint = "add hub nodes, or shrink the pools; autoscaling pools count at their maximum"
	var needed usage.Resources
	for _, claims := range c.claims {
		if !claims.cluster.Flawed && !c.fleet.Accepts(capacityShortage, claims.cluster.Name) {
			needed.Add(claims.usage)
		}
	}
	capacity := c.fleet.Hub.Capacity
	if capacity.Cores > 0 && needed.Cores > float64(capacity.Cores) {
		c.report(capacityShortage, c.fleet.At("hub.capacity.cores"), hint,
			"the control planes and virtual machines need about %.0f cores, and the hub has %d", math.Ceil(needed.Cores), capacity.Cores)
	}
	if size, given := usage.GiB(capacity.Memory); given && needed.MemoryGiB > size {
		c.report(capacityShortage, c.fleet.At("hub.capacity.memory"), hint,
			"the control planes and virtual machines need about %.0fGi of memory, and the hub has %s", math.Ceil(needed.MemoryGiB), capacity.Memory)
	}
}
