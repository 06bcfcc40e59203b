package rules

import (
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	invalidCIDR     = rule.Error("invalid-cidr", "A network is not a CIDR, or has host bits set.")
	networkOverlap  = rule.Error("network-overlap", "Two networks of one cluster overlap.")
	reservedNetwork = rule.Error("reserved-network",
		"A network overlaps the loopback or multicast range, or a range that OVN-Kubernetes or the nodes' API proxy reserves.")
	hubNetworkClash = rule.Error("hub-network-clash",
		"Workers on the hub's pod network have a pod or service network that overlaps the hub's.").OnAbsence()
	hubNetworkReused = rule.Warning("hub-network-reused",
		"A cluster whose workers are outside the hub's pod network reuses the hub's pod or service range.")
	shadowedAddress = rule.Error("shadowed-address",
		"The pod or service network covers an address that the cluster must reach, such as the hub's or the proxy's.")
	networkType = rule.Error("network-type", "The network type is not supported, or another setting needs a different one.")
	ownCNI      = rule.Warning("own-cni", "With this network type you install the CNI yourself, and nodes are not ready until you do.")
)

const immutableRange = "choose a free range now: it cannot change once the cluster exists"

const moveOffAddress = "correct the address, or choose a free range in network.clusterCidr or network.serviceCidr now: " +
	"neither can change once the cluster exists"

// guestNetworks holds the networks that are well formed.
type guestNetworks struct {
	pod, service, machine []ipRange
	// hostPrefixes has one entry for each pod network.
	hostPrefixes []object.Field
	// incomplete is set when one was left out.
	incomplete bool
}

func (n guestNetworks) virtual() []ipRange {
	return slices.Concat(n.pod, n.service)
}

func (n guestNetworks) all() []ipRange {
	return slices.Concat(n.pod, n.service, n.machine)
}

func (c *clusterCheck) readNetworks() {
	read := func(what, list string) (ranges []ipRange, hostPrefixes []object.Field) {
		for _, entry := range c.hosted.Networks(list) {
			cidr := entry.CIDR
			switch network := parseRange(what, cidr.Text(), cidr.At); {
			// The CRD takes no IPv6 address that ends in dotted decimals.
			case !network.prefix.IsValid() || (network.is6() && strings.Contains(network.text, ".")):
				c.report(invalidCIDR, cidr.At(), "write it like 10.132.0.0/14 or fd01::/48", "%s is not a CIDR", network)
			case c.checkHostBits(network):
				ranges, hostPrefixes = append(ranges, network), append(hostPrefixes, entry.HostPrefix)
				continue
			}
			c.networks.incomplete = true
		}
		return ranges, hostPrefixes
	}
	c.networks.pod, c.networks.hostPrefixes = read("the pod network", hypershift.PodNetworks)
	c.networks.service, _ = read("the service network", hypershift.ServiceNetworks)
	c.networks.machine, _ = read("the machine network", hypershift.MachineNetworks)
}

func (c *clusterCheck) checkNetworks() {
	for _, path := range []string{hypershift.PodNetworks, hypershift.ServiceNetworks} {
		// A list that is left out has a default in the CRD.
		if list := c.hosted.Get(path); list.IsSet() {
			c.require(list, "list one CIDR, or two for dual stack")
		}
	}
	all, reserved := c.networks.all(), c.reservedRanges()
	for i, network := range all {
		if other, found := firstOverlap(network, all[:i]); found {
			c.reportOverlap(networkOverlap, network, other, immutableRange, "")
		} else if other, found := firstOverlap(network, reserved); found {
			c.report(reservedNetwork, diag.FirstWritten(network.At(), other.At()), immutableRange,
				"%s overlaps %s (%s)", network, other, origin(other.At()))
		}
	}
	if !c.networks.incomplete && len(c.networks.pod) > 0 && len(c.networks.service) > 0 {
		c.checkFamilies()
		c.checkNetworkSizes()
	}
	c.checkAgainstHub()
	c.checkNetworkType()
}

// reportOverlap stands at one of the two places, and names the other.
func (c *clusterCheck) reportOverlap(broken rule.Rule, one, other ipRange, hint, consequence string) {
	at := c.placeToFix(one.At(), other.At())
	if at.String() != one.At().String() {
		one, other = other, one
	}
	c.report(broken, at, hint, "%s overlaps %s (%s)%s", one, other, origin(other.At()), consequence)
}

var (
	unroutableRanges = []ipRange{
		builtInRange("the loopback range", "127.0.0.0/8"), builtInRange("the multicast range", "224.0.0.0/4"),
		builtInRange("the multicast range", "ff00::/8"),
	}
	ovnJoin        = builtInRange("OVN's join subnet", "100.64.0.0/16")
	ovnTransit     = builtInRange("OVN's transit subnet", "100.88.0.0/16")
	ovnFixedRanges = []ipRange{
		builtInRange("OVN's masquerade subnet", "169.254.0.0/17"), builtInRange("OVN's masquerade subnet", "fd69::/112"),
		builtInRange("OVN's join subnet", "fd98::/64"), builtInRange("OVN's transit subnet", "fd97::/64"),
	}
	// A KubeVirt guest moves its join subnet off the hub's. The source says 100.66, and Red Hat's manual 100.65.
	kubeVirtJoinRanges = []ipRange{
		builtInRange("the join subnet of hosted clusters on KubeVirt", "100.66.0.0/16"),
		builtInRange("the join subnet of hosted clusters on KubeVirt", "100.65.0.0/16"),
		builtInRange("the join subnet of hosted clusters on KubeVirt", "fd99::/64"),
	}
)

func (c *clusterCheck) usesOVN() bool {
	return c.hosted.OrDefault(hypershift.NetworkType).Text() == hypershift.OVNKubernetes
}

func (c *clusterCheck) reservedRanges() []ipRange {
	reserved := append([]ipRange{c.advertiseAddress()}, unroutableRanges...)
	if !c.usesOVN() {
		return reserved
	}
	join, transit := ovnJoin, ovnTransit
	if moved := c.hosted.Get(hypershift.OVNTransitSubnet); moved.IsSet() {
		transit = parseRange(transit.what, moved.Text(), moved.At)
	}
	if moved := c.hosted.Get(hypershift.OVNJoinSubnet); moved.IsSet() {
		join = parseRange(join.what, moved.Text(), moved.At)
	} else if c.platform == hypershift.KubeVirt {
		reserved = append(reserved, kubeVirtJoinRanges...)
	}
	if join.Overlaps(transit.IPRange) {
		c.report(reservedNetwork, diag.FirstWritten(join.At(), transit.At()), immutableRange,
			"%s (%s) overlaps %s (%s)", join, origin(join.At()), transit, origin(transit.At()))
	}
	return slices.Concat(reserved, []ipRange{join, transit}, ovnFixedRanges)
}

// advertiseAddress is where each node's proxy for the API server listens.
func (c *clusterCheck) advertiseAddress() ipRange {
	const what = "the API server's advertise address"
	if given := c.hosted.Get(hypershift.AdvertiseAddress); given.IsSet() {
		return parseRange(what, given.Text(), given.At)
	}
	return builtInRange(what, hypershift.DefaultAdvertiseAddress(len(c.networks.pod) > 0 && c.networks.pod[0].is6()))
}

func (c *clusterCheck) checkAgainstHub() {
	stated, installed := hubPoolRanges(c.fleet)
	needed := slices.Concat(hubMachineRanges(c.fleet), stated, installed, c.neededAddresses())
	hub := hubClusterRanges(c.fleet)
	for _, network := range c.networks.virtual() {
		if other, found := firstOverlap(network, needed); found {
			c.reportOverlap(shadowedAddress, network, other, moveOffAddress,
				", so the cluster's traffic for those addresses never leaves the cluster")
		}
		switch other, found := firstOverlap(network, hub); {
		case found && !c.hosted.HasExternalInfra() && slices.ContainsFunc(c.pools, pool.OnPodNetwork):
			c.reportOverlap(hubNetworkClash, network, other,
				"set the cluster's network.clusterCidr and network.serviceCidr to ranges that the hub does not use, or put its workers on a VLAN",
				", and the workers run on the hub's pod network")
		case found:
			c.reportOverlap(hubNetworkReused, network, other, "for a new cluster, choose a free range", ", which Red Hat asks you to avoid")
		}
	}
}

// neededAddresses are those that the cluster's own settings say it must reach, or be reached at.
func (c *clusterCheck) neededAddresses() []ipRange {
	needed := slices.Concat(
		c.ingressRanges(), c.proxyRanges(), c.apiAddresses(),
		addressRanges("the name server", c.hosted.Each(hypershift.NameServers)...),
		addressRanges("the floating IP", c.hosted.Get(hypershift.IngressFloatingIP)),
	)
	for _, service := range c.services {
		needed = append(needed, addressRanges("the node port's address", service.Address)...)
	}
	return needed
}

func (c *clusterCheck) checkNetworkType() {
	const hint = "remove it, or change " + hypershift.NetworkType
	given := c.hosted.Get(hypershift.NetworkType)
	switch given.Text() {
	case "", hypershift.OVNKubernetes:
	case "Other", "Calico":
		if !c.hasOwnWork() {
			c.report(ownCNI, given.At(), "install the CNI once the API server is up, and accept this rule",
				"with the network type %q, nodes are not ready until you install a CNI", given.Text())
		}
	default:
		c.report(networkType, given.At(), "use OVNKubernetes", "HyperShift does not support the network type %q", given.Text())
	}
	if config := c.hosted.Get(hypershift.OVNConfig); config.IsSet() && !c.usesOVN() {
		c.report(networkType, config.At(), hint, "%s has no meaning for the network type %q", config.Path, given.Text())
	}
	for _, setting := range []object.Field{c.hosted.Get(hypershift.DisableMultiNetwork), c.hosted.Get(hypershift.AllocateNodeCIDRs)} {
		if (setting.Value == true || setting.Value == "Enabled") && given.Text() != "Other" {
			c.report(networkType, setting.At(), hint, "%s needs the network type Other, not %q", setting.Path, given.Text())
		}
	}
}
