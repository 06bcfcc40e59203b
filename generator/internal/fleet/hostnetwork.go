package fleet

import (
	"net/netip"
	"slices"
	"strconv"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
)

// hostNetwork gives the hosts of one inventory their NMState documents.
type hostNetwork struct {
	*checker
	input.HostNetwork
	// source is the whole inventory.
	source *load.Value
	// reported holds the keys of network that a finding has named, since every host would find the same.
	reported map[string]bool
}

const longestIPv4Prefix = 32

func isIPv6Prefix(length string) bool {
	bits, _ := strconv.Atoi(length) // The input was checked.
	return bits > longestIPv4Prefix
}

func isIPv6(address string) bool {
	return strings.Contains(address, ":")
}

func (n *hostNetwork) checkFamilies() {
	n.checkPair(n.Prefix, isIPv6Prefix, n.source.At("network.prefix"))
	n.checkPair(n.Gateway, isIPv6, n.source.At("network.gateway"))
}

func (n *hostNetwork) checkPair(texts []string, is6 func(string) bool, written *load.Value) {
	if len(texts) > 1 && is6(texts[0]) == is6(texts[1]) {
		n.report(load.RuleInvalidValue, written.Position, "list at most one for IPv4 and one for IPv6; for more, use nmstate",
			"%s and %s are of the same IP family", texts[0], texts[1])
	}
}

func (n *hostNetwork) checkTagIsUsed(hosts []*Host) {
	if n.VLANID != 0 && len(hosts) > 0 && len(n.findings) == 0 && !slices.ContainsFunc(hosts, func(h *Host) bool {
		return h.source.Child("address") != nil || h.source.Child("nmstate") != nil || !h.source.IsSet()
	}) {
		n.report(RuleNoEffect, n.source.At("network.vlanId").Position, "set address on the hosts; for DHCP on a VLAN, use nmstate",
			"vlanId has no effect, since it applies only to hosts that have an address, and none has")
	}
}

func (n *hostNetwork) connect(h *Host) {
	switch {
	case h.NMState != nil && len(h.Address) > 0:
		n.report(RuleConflictingKeys, h.At("address"), "remove address, and put the address in the nmstate document",
			"address cannot be used together with nmstate (%s)", h.At("nmstate"))
	case h.NMState != nil:
		h.Document = h.NMState
		h.MACs = baremetal.MACsByPort(h.Document, h.Interfaces, h.MAC, n.Interface)
	case len(h.Address) > 0:
		h.Static = n.staticOf(h)
		h.Document, h.MACs = h.Static.Document(), map[string]string{n.Interface: h.MAC}
	}
	if len(h.Interfaces) > 0 && h.source.Child("nmstate") == nil {
		n.report(RuleNoEffect, h.At("interfaces"), "add nmstate, or remove this key", "interfaces has no effect without nmstate")
	}
}

// StaticIn returns the settings that the hosts of a network share.
func StaticIn(network input.HostNetwork) baremetal.Static {
	return baremetal.Static{
		Interface: network.Interface, VLANID: network.VLANID,
		Gateways: baremetal.ParseAddresses(network.Gateway), DNS: baremetal.ParseAddresses(network.DNS),
	}
}

// IsPrefixFor reports whether an entry of network.prefix is taken for the IP family of an address.
func IsPrefixFor(length, address string) bool {
	return isIPv6Prefix(length) == isIPv6(address)
}

func (n *hostNetwork) staticOf(h *Host) baremetal.Static {
	static := StaticIn(n.HostNetwork)
	n.checkPair(h.Address, isIPv6, h.source.Child("address"))
	if n.Interface == "" {
		n.reportLack(h, "interface", "set network.interface to the name of the port that has each host's mac, such as eno1", "")
	}
	for _, text := range h.Address {
		if !strings.Contains(text, "/") {
			index := slices.IndexFunc(n.Prefix, func(length string) bool { return IsPrefixFor(length, text) })
			if index < 0 {
				n.reportLack(h, "prefix",
					"add the subnet's prefix length to network, such as `prefix: 24`; for dual stack, list one for each IP family", " for "+text)
				continue
			}
			text += "/" + n.Prefix[index]
		}
		if address, err := netip.ParsePrefix(text); err == nil {
			static.Addresses = append(static.Addresses, address)
		}
	}
	for key, given := range map[string][]netip.Addr{"gateway": static.Gateways, "dns": static.DNS} {
		if len(given) > 0 && len(static.Addresses) == len(h.Address) && len(static.OfOwnFamilies(given)) == 0 {
			n.reportLack(h, key, "add one of the same IP family as the host's address, or give the host an address of the other family",
				" for "+h.Address[0])
		}
	}
	return static
}

// reportLack says that the network lacks what a host's address needs, unless that key has an error of its own.
func (n *hostNetwork) reportLack(h *Host, key, hint, purpose string) {
	nearest, exact := n.source.Nearest("network." + key)
	if !n.reported[key] && !wasRefused(nearest) && (!exact || !slices.ContainsFunc(nearest.Items, wasRefused)) {
		n.reported[key] = true
		n.report(load.RuleMissingKey, nearest.Position, hint, "network has no %s%s, which the host %s needs (%s)", key, purpose, h.Name,
			h.At("address"))
	}
}
