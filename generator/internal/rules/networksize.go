package rules

import (
	"cmp"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	networkTooSmall = rule.Error("network-too-small",
		"A network has no room for the nodes that must run or for the cluster's own Services, or has a hostPrefix that cannot work.")
	networkTight = rule.Warning("network-tight",
		"A network may run out of room during a rollout, when the pools scale up, or if it is the nodes' only source of addresses.")
)

// checkRoom compares the nodes that fit with those that the pools have. Unless the limit is binding, too little is only a doubt.
func (c *clusterCheck) checkRoom(network ipRange, fit int, unit string, binding bool, hint string) {
	least, peak := 0, 0
	for _, pool := range c.pools {
		least, peak = least+pool.Size().Min, peak+pool.Peak()
	}
	// A network that holds no node is of no use, even before the first pool.
	least, peak = max(least, 1), max(peak, 1)
	shortage := networkTight
	if binding {
		shortage = networkTooSmall
	}
	if fit < least {
		c.report(shortage, network.At(), hint, "%s has %s for %d nodes, and the pools need %d", network, unit, fit, least)
	} else if fit < peak {
		c.report(networkTight, network.At(), hint,
			"%s has %s for %d nodes, and the pools need %d at their largest, counting the extra nodes of a rollout", network, unit, fit, peak)
	}
}

func (c *clusterCheck) checkHostPrefix(network ipRange, given object.Field) {
	const hint = "remove hostPrefix; each node then gets a /23, or a /64 with IPv6"
	shortage := networkTight
	if c.usesOVN() {
		shortage = networkTooSmall
	}
	// The network operator's ValidateClusterConfig wants at least four addresses for each node.
	switch length, longest := given.Number(), network.From().BitLen()-2; {
	case length < network.prefix.Bits(): // It is not set, or the network has no room for one node.
	case c.usesOVN() && network.is6() && length != hypershift.DefaultHostPrefix(true):
		c.report(shortage, given.At(), hint, "the hostPrefix is %d, but OVN-Kubernetes supports only 64 with IPv6", length)
	case length > longest:
		c.report(shortage, given.At(), hint,
			"a hostPrefix of %d leaves a node no address for pods, and the network operator allows at most %d", length, longest)
	}
}

// checkPodNetworkSizes adds up the pod networks of each family. OVN gives every node one subnet of hostPrefix; other plugins may not.
func (c *clusterCheck) checkPodNetworkSizes() {
	subnets := map[bool]int{}
	for i, network := range c.networks.pod {
		hostPrefix := hypershift.DefaultHostPrefix(network.is6())
		c.checkHostPrefix(network, c.networks.hostPrefixes[i])
		subnets[network.is6()] += powerOfTwo(cmp.Or(c.networks.hostPrefixes[i].Number(), hostPrefix) - network.prefix.Bits())
	}
	for _, network := range c.networks.pod {
		if fit, first := subnets[network.is6()]; first {
			c.checkRoom(network, fit, "subnets", c.usesOVN(),
				"use a larger network (a shorter prefix); by default, each node takes a /23, or a /64 with IPv6")
		}
		delete(subnets, network.is6())
	}
}

func (c *clusterCheck) checkNetworkSizes() {
	c.checkPodNetworkSizes()
	for _, network := range c.networks.service {
		// The DNS operator takes the tenth address.
		if powerOfTwo(network.From().BitLen()-network.prefix.Bits()) <= 10 {
			c.report(networkTooSmall, network.At(), "use a /16, or a /112 with IPv6", "%s has no room for the cluster's own Services", network)
		}
	}
	if machine := c.networks.machine; len(machine) == 1 || dualStack(machine) {
		// Only a subnet that HyperShift creates is known to be this range. Elsewhere, DHCP decides.
		created := c.platform == hypershift.OpenStack && len(c.hosted.Get(hypershift.ExistingSubnets).Items()) == 0
		c.checkAddressCount(machine[0], created)
	}
}

func (c *clusterCheck) checkAddressCount(network ipRange, binding bool) {
	const unusable = 2 // the network's own address, and broadcast
	fit := max(1, powerOfTwo(network.From().BitLen()-network.prefix.Bits())-unusable)
	c.checkRoom(network, fit, "addresses", binding, "use a larger network (a shorter prefix)")
}
