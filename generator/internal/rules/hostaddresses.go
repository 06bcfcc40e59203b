package rules

import (
	"maps"
	"slices"
	"sort"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var hostAddress = rule.Error("host-address",
	"A host's address is outside its gateway's subnet, or is an address that no host can use.")

var hostInPool = rule.Error("host-in-pool", "A host's address lies in an ingress or load balancer pool.")

var hostNetwork = rule.Warning("host-network",
	"None of the hosts that a pool can select has an address in its cluster's machine network.").OnAbsence()

// checkMachineNetwork is silent if any of the hosts uses DHCP.
func (c *fleetCheck) checkMachineNetwork(demand hostDemand, hosts []*fleet.Host) {
	machine := demand.networks.machine
	isInside := func(address fleet.HostAddress) bool {
		return slices.ContainsFunc(machine, func(network ipRange) bool { return network.Contains(address.Addr()) })
	}
	if len(machine) == 0 || len(hosts) == 0 || slices.ContainsFunc(hosts, func(host *fleet.Host) bool {
		addresses := host.Addresses()
		return len(addresses) == 0 || slices.ContainsFunc(addresses, isInside)
	}) {
		return
	}
	example := hosts[0].Addresses()[0]
	c.reportFor(demand.cluster, newFinding(hostNetwork, machine[0].At(),
		"correct the hosts' addresses; for a new cluster, you can change network.machineCidr instead",
		"%s contains none of the hosts that the cluster can select, such as %s (%s)", machine[0], example.Addr(), example.At))
}

// addressesOf returns the fixed addresses of some hosts, in order.
func addressesOf(hosts []*fleet.Host) (addresses []fleet.HostAddress) {
	for _, host := range hosts {
		addresses = append(addresses, host.Addresses()...)
	}
	slices.SortFunc(addresses, func(a, b fleet.HostAddress) int { return a.Addr().Compare(b.Addr()) })
	return addresses
}

// checkShadowedHosts takes the addresses of the hosts that a pool can take, in order.
func (c *fleetCheck) checkShadowedHosts(demand hostDemand, addresses []fleet.HostAddress) {
	for _, network := range demand.networks.virtual() {
		first := sort.Search(len(addresses), func(i int) bool { return addresses[i].Addr().Compare(network.From()) >= 0 })
		if first < len(addresses) && network.Contains(addresses[first].Addr()) {
			inside := addresses[first]
			c.reportFor(demand.cluster, newFinding(shadowedAddress, diag.FirstWritten(network.At(), inside.At), moveOffAddress,
				"%s (%s) contains the address %s of a host that the cluster can select (%s)", network, origin(network.At()), inside.Addr(), inside.At))
		}
	}
}

func (c *fleetCheck) checkHostAddresses(hosts []*fleet.Host) {
	for _, inventory := range slices.Sorted(maps.Keys(c.fleet.Setup.Inventories)) {
		c.checkGateways(inventory)
	}
	// The pools come first, so that a host at the start of one is sorted behind it.
	held := c.allPools()
	for _, host := range hosts {
		for _, given := range host.Addresses() {
			at := func() diag.Position { return given.At }
			address := parseRange("", given.Addr().String(), at)
			switch network := parseRange("", given.Masked().String(), at); {
			case !given.Addr().IsGlobalUnicast():
				c.report(hostAddress, given.At, "choose a free address in the hosts' subnet",
					"the host %s has the address %s, which is not a unicast address that other machines can reach", host.Name, given.Addr())
			case address.isEdgeOf(network):
				c.report(hostAddress, given.At, "choose another address, or correct the prefix length",
					"%s is the first or the last address of %s, which no host can use", given.Addr(), given.Masked())
			case slices.Contains(host.Static.Gateways, given.Addr()):
				c.report(hostAddress, given.At, "choose a free address for the host", "%s is the address of the gateway (%s)", given.Addr(),
					c.fleet.InventoryAt(host.Inventory, "network.gateway"))
			default:
				held = append(held, heldRange{ipRange: address, ref: host.Ref()})
			}
		}
	}
	eachOverlap(held, func(address, pool heldRange) {
		if !baremetal.IsHost(address.ref) || baremetal.IsHost(pool.ref) {
			return
		}
		finding := newFinding(hostInPool, address.At(),
			"choose an address outside that range; if the two are on separate networks, accept this rule",
			"the address %s of %s lies in %s (%s), so a Service may get it too", address.text, address.ref.Name, pool.ipRange, pool.At())
		if pool.cluster != nil {
			finding.OtherCluster = pool.cluster.Name
		}
		c.add(finding)
	})
}

// allPools returns every range that a load balancer hands out, on the hub or in a guest.
func (c *fleetCheck) allPools() (pools []heldRange) {
	stated, installed := hubPoolRanges(c.fleet)
	for _, addresses := range slices.Concat(stated, installed, c.hubPools()) {
		pools = append(pools, heldRange{ipRange: addresses})
	}
	for _, claims := range c.claims {
		pools = append(append(pools, claims.hubPools...), claims.fixedAddresses...)
		for _, addresses := range claims.ingress {
			pools = append(pools, heldRange{ipRange: addresses, cluster: claims.cluster})
		}
	}
	return pools
}

// checkGateways blames the gateway where several hosts have an address and none reaches it.
func (c *fleetCheck) checkGateways(inventory string) {
	at := c.fleet.InventoryAt(inventory, "network.gateway")
	for _, gateway := range baremetal.ParseAddresses(c.fleet.Setup.Inventories[inventory].Network.Gateway) {
		var outside []fleet.HostAddress
		reached := false
		for _, host := range c.fleet.HostsOf(inventory) {
			for _, address := range host.Addresses() {
				switch {
				case host.NMState != nil || address.Addr().Is6() != gateway.Is6() || gateway.IsLinkLocalUnicast():
				case address.Contains(gateway):
					reached = true
				default:
					outside = append(outside, address)
				}
			}
		}
		if !reached && len(outside) > 1 {
			c.report(hostAddress, at, "correct the gateway, or network.prefix",
				"the gateway %s is outside the subnet of every host, such as %s (%s)",
				gateway, outside[0].Masked(), outside[0].At)
			continue
		}
		for _, address := range outside {
			c.report(hostAddress, address.At, "correct the address or network.prefix; for a host on another subnet, use nmstate",
				"the address %s is outside the subnet of the gateway %s (%s)", address.Prefix, gateway, at)
		}
	}
}
