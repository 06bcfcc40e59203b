package rules

import (
	"net/netip"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	featureSet = rule.Error("feature-set",
		"OpenStack needs a HyperShift operator that was installed with the TechPreviewNoUpgrade feature set.")
	openStackValue   = rule.Error("openstack-value", "An OpenStack zone, ID or address is not valid.")
	openStackNetwork = rule.Error("openstack-network",
		"OpenStack network settings contradict each other, so that some are ignored or provisioning fails.")
	unusedFloatingIP = rule.Warning("unused-floating-ip", "A floating IP is set for ingress, and the external network is disabled.")
	addressPairs     = rule.Warning("address-pairs", "A port has several allowed address pairs, and HyperShift keeps only the last.")
)

func (c *clusterCheck) checkOpenStack() {
	if c.platform != hypershift.OpenStack {
		return
	}
	if c.fleet.Hub.FeatureSet == "Default" {
		c.report(featureSet, c.hosted.Get(hypershift.PlatformType).At(),
			"install the HyperShift operator with --tech-preview-no-upgrade, then set hub.featureSet to `TechPreviewNoUpgrade` in fleet.yaml",
			"the hub rejects the platform OpenStack with the feature set %q (%s)", c.fleet.Hub.FeatureSet, c.fleet.At("hub.featureSet"))
	}
	if !c.require(c.hosted.Get(hypershift.CloudCredentials), "name the Secret in secrets.cloudCredentials") {
		return
	}
	c.require(c.hosted.Get(hypershift.CloudName), "set openstack.cloud")
	for _, resource := range c.hosted.OpenStackResources() {
		c.checkResource(resource)
	}
	c.checkSubnets()
	c.checkFloatingIP()
	for _, pool := range c.pools {
		c.checkServers(pool)
	}
}

func (c *clusterCheck) checkResource(resource hypershift.Resource) {
	if id := resource.ID; id.IsSet() && resource.Filter.IsSet() {
		c.report(openStackValue, resource.Filter.At(), "keep one of the two", "%s has both the id %q and a filter", resource.Path, id.Text())
	} else if id.IsSet() && !input.IsUUID(id.Text()) {
		c.report(openStackValue, id.At(), "use the ID that OpenStack shows, not the name", "%q is not a UUID", id.Text())
	}
}

func (c *clusterCheck) checkSubnets() {
	machine, managed := c.networks.machine, c.hosted.Get(hypershift.ManagedSubnets)
	if !c.require(c.hosted.Get(hypershift.MachineNetworks), "set network.machineCidr") {
		return
	}
	switch existing := c.hosted.Get(hypershift.ExistingSubnets); {
	case len(existing.Items()) > 0 && len(managed.Items()) > 0:
		c.report(openStackNetwork, managed.At(), "keep one of the two",
			"HyperShift ignores the managed subnet and its name servers, since subnets is set (%s)", origin(existing.At()))
	case len(existing.Items()) == 0 && len(machine) > 1:
		c.report(openStackNetwork, machine[1].At(), "keep one entry in network.machineCidr",
			"HyperShift creates only one subnet, so %s gets none", machine[1])
	}
	for _, bound := range c.hosted.AllocationBounds() {
		if _, inside := firstOverlap(parseRange("", bound.Text(), bound.At), machine); !inside && len(machine) > 0 {
			c.report(openStackNetwork, bound.At(), "keep the allocation pool inside network.machineCidr",
				"the allocation pool's address %q is outside %s (%s)", bound.Text(), machine[0], origin(machine[0].At()))
		}
	}
}

func (c *clusterCheck) checkFloatingIP() {
	given := c.hosted.Get(hypershift.IngressFloatingIP)
	switch address, err := netip.ParseAddr(given.Text()); {
	case !given.IsSet():
	case err != nil || address.Is4In6() || address.Zone() != "":
		c.report(openStackValue, given.At(), "write it like 203.0.113.40", "the floating IP %q is not an IP address", given.Text())
	case c.hosted.Get(hypershift.DisableExternalNetwork).Flag():
		c.report(unusedFloatingIP, given.At(), "keep one of the two; if the router gets the address all the same, accept this rule",
			"the floating IP %q comes from the external network, which is disabled (%s)", given.Text(),
			origin(c.hosted.Get(hypershift.DisableExternalNetwork).At()))
	default:
		c.claim(claimFloatingIP, address.String(), given, c.cloudIdentities()...)
	}
}

// cloudIdentities are what shows two clusters to be on one cloud. Separate clouds may well use the same addresses.
func (c *clusterCheck) cloudIdentities() []string {
	credentials, cloud := c.hosted.Get(hypershift.CloudCredentials).Text(), c.hosted.Get(hypershift.CloudName).Text()
	identities := []string{c.cluster.Namespace + "/" + credentials + "/" + cloud}
	if id := c.hosted.Get(hypershift.ExternalNetworkID).Text(); id != "" {
		identities = append(identities, strings.ToLower(id))
	}
	return identities
}

func (c *clusterCheck) checkServers(p pool) {
	c.require(p.Get(hypershift.Flavor), "add openstack.flavor, such as m1.xlarge")
	if zone := p.Get(hypershift.AvailabilityZone); len(zone.Text()) > maxLabel || strings.ContainsAny(zone.Text(), ": ") {
		c.report(openStackValue, zone.At(), "use at most 63 characters, with no colon or space",
			"%q is not a valid availability zone", zone.Text())
	}
	ports, subnets := p.Get(hypershift.Ports), c.hosted.Get(hypershift.ExistingSubnets)
	if len(ports.Items()) > 0 && len(subnets.Items()) > 0 {
		c.report(openStackNetwork, ports.At(), "keep one of the two",
			"HyperShift ignores the additional ports, since the cluster sets subnets (%s)", origin(subnets.At()))
	}
	for _, port := range p.Ports() {
		c.checkResource(port.Network)
		if pairs := port.AddressPairs; len(pairs) > 1 {
			c.report(addressPairs, port.Entry.At(), "replace the address pairs with one CIDR that covers them all",
				"of this port's %d address pairs, HyperShift keeps only the last, %q", len(pairs), pairs[len(pairs)-1].Text())
		}
	}
}
