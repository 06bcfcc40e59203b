package rules

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	udnUnsupported = rule.Warning("udn-unsupported", "Upstream does not support a primary user-defined network for a hosted cluster.")
	udnSubnet      = rule.Error("udn-subnet",
		"A user-defined network overlaps the hub's or the hosted cluster's ranges, or has two subnets of one IP family.")
)

var udnReservedRanges = append([]ipRange{
	ovnJoin, ovnTransit, builtInRange("the join subnet of user-defined networks", "100.65.0.0/16"),
	builtInRange("the join subnet of user-defined networks", "fd99::/64"),
}, ovnFixedRanges...)

func (c *clusterCheck) udnRanges() []ipRange {
	if c.cluster.Network.UDN == nil {
		return nil
	}
	return writtenRanges("the user-defined network", c.cluster.Network.UDN.Subnet, "network.udn.subnet", c.cluster.At)
}

func (c *clusterCheck) checkUDN() {
	subnets := c.udnRanges()
	if len(subnets) == 0 {
		return
	}
	c.report(udnUnsupported, c.cluster.At("network.udn"),
		"use network.vlanId to isolate the workers; if you have tested this setup, accept this rule",
		"HyperShift has no support for a primary user-defined network, and the control plane may not start on %q", subnets[0].text)
	if len(subnets) > 1 && !dualStack(subnets) {
		c.report(udnSubnet, subnets[len(subnets)-1].At(), "keep one subnet, or one IPv4 and one IPv6 subnet",
			"%s is a second subnet of its IP family", subnets[len(subnets)-1])
		return
	}
	taken := slices.Concat(c.networks.virtual(), hubClusterRanges(c.fleet), hubMachineRanges(c.fleet), udnReservedRanges,
		[]ipRange{c.advertiseAddress()})
	for _, subnet := range subnets {
		switch other, found := firstOverlap(subnet, taken); {
		case subnet.From().Is4In6():
			c.report(invalidCIDR, subnet.At(), "write it as IPv4", "%s is not a CIDR that the hub accepts", subnet)
		case !subnet.prefix.IsValid() || !c.checkHostBits(subnet):
		case found:
			c.report(udnSubnet, subnet.At(), immutableRange, "%s overlaps %s (%s)", subnet, other, origin(other.At()))
		default:
			c.checkAddressCount(subnet, true)
		}
	}
}
