package rules

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"go4.org/netipx"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/metallb"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

// ipRange is a range of addresses with a meaning.
type ipRange struct {
	netipx.IPRange
	// what reads like "the pod network", and text is the range as it was written.
	what, text string
	// prefix is valid if the range was given as a CIDR.
	prefix netip.Prefix
	// At is called only for a finding, since tracing is slow.
	At func() diag.Position
}

func (s ipRange) String() string {
	return fmt.Sprintf("%s %q", s.what, s.text)
}

func (s ipRange) is6() bool {
	return s.From().Is6()
}

// isEdgeOf reports whether an address is an IPv4 network's own, or its broadcast address.
func (s ipRange) isEdgeOf(network ipRange) bool {
	return !s.is6() && network.prefix.Bits() < 31 && (s.From() == network.From() || s.From() == network.To())
}

// parseRange reads an address, a CIDR or a range. Anything else gives an ipRange that is not valid, and overlaps nothing.
func parseRange(what, text string, at func() diag.Position) ipRange {
	parsed := ipRange{what: what, text: text, At: at}
	parsed.IPRange, _ = input.ParseAddressRange(text)
	parsed.prefix, _ = netip.ParsePrefix(text)
	return parsed
}

func builtInRange(what, text string) ipRange {
	return parseRange(what, text, func() diag.Position { return diag.Position{Implied: true} })
}

// writtenRanges reads a list of the input. locate is the At of the fleet or of a cluster.
func writtenRanges(what string, texts []string, key string, locate func(string) diag.Position) []ipRange {
	ranges := make([]ipRange, len(texts))
	for i, text := range texts {
		ranges[i] = parseRange(what, text, func() diag.Position { return diag.FirstWritten(locate(keypath.Index(key, i)), locate(key)) })
	}
	return ranges
}

// poolRanges reads one of MetalLB's pools. locate traces one of its fields.
func poolRanges(what string, pool object.Field, locate func(field string) diag.Position) (ranges []ipRange) {
	for i, given := range pool.Get(metallb.Addresses).Texts() {
		// MetalLB allows spaces around the hyphen of a range.
		ranges = append(ranges,
			parseRange(what, strings.ReplaceAll(given, " ", ""), func() diag.Position { return locate(keypath.Index(metallb.Addresses, i)) }))
	}
	return ranges
}

// addressRanges returns those of the fields that hold an IP address and not a name.
func addressRanges(what string, fields ...object.Field) (ranges []ipRange) {
	for _, given := range fields {
		if _, err := netip.ParseAddr(given.Text()); err == nil {
			ranges = append(ranges, parseRange(what, given.Text(), given.At))
		}
	}
	return ranges
}

func firstOverlap(one ipRange, others []ipRange) (other ipRange, found bool) {
	index := slices.IndexFunc(others, func(other ipRange) bool { return one.Overlaps(other.IPRange) })
	if index < 0 {
		return ipRange{}, false
	}
	return others[index], true
}

// hubClusterRanges returns the hub's pod and service networks.
func hubClusterRanges(f *fleet.Fleet) []ipRange {
	return slices.Concat(
		writtenRanges("the hub's pod network", f.Hub.Network.ClusterCIDR, "hub.network.clusterCidr", f.At),
		writtenRanges("the hub's service network", f.Hub.Network.ServiceCIDR, "hub.network.serviceCidr", f.At),
	)
}

func hubMachineRanges(f *fleet.Fleet) []ipRange {
	return writtenRanges("the hub's machine network", f.Hub.Network.MachineCIDR, "hub.network.machineCidr", f.At)
}

// hubPoolRanges returns the load balancer's addresses: those that are stated as a fact, and those of setup.metallb.
func hubPoolRanges(f *fleet.Fleet) (stated, installed []ipRange) {
	const what = "the hub's load balancer pool"
	count := min(len(f.Source.At("hub.loadBalancerAddresses").List()), len(f.Hub.LoadBalancerAddresses))
	if f.AllAddressesKnown {
		stated = writtenRanges(what, f.Hub.LoadBalancerAddresses[:count], "hub.loadBalancerAddresses", f.At)
	}
	if f.Setup.MetalLB != nil {
		installed = writtenRanges(what, f.Setup.MetalLB.Addresses, "setup.metallb.addresses", f.At)
	}
	return stated, installed
}

// powerOfTwo stops growing beyond any number of nodes.
func powerOfTwo(exponent int) int {
	if exponent < 0 {
		return 0
	}
	return 1 << min(exponent, 30)
}

func (r *reporter) checkHostBits(network ipRange) (sound bool) {
	if masked := network.prefix.Masked(); masked != network.prefix {
		r.report(invalidCIDR, network.At(), fmt.Sprintf("did you mean %s?", masked), "%s has host bits set", network)
		return false
	}
	return true
}

// checkDisjoint reports each ipRange that overlaps an earlier one.
func (r *reporter) checkDisjoint(broken rule.Rule, ranges []ipRange, hint string) {
	for i, one := range ranges {
		if other, found := firstOverlap(one, ranges[:i]); found {
			r.report(broken, one.At(), hint, "%s overlaps %s (%s)", one, other, origin(other.At()))
		}
	}
}
