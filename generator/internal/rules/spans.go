package rules

import (
	"fmt"
	"net/netip"
	"slices"

	"go4.org/netipx"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
)

// span is a range of addresses with a meaning.
type span struct {
	netipx.IPRange
	// what reads like "the pod network", and text is the range as it was typed.
	what, text string
	// prefix is valid if the range was given as a CIDR.
	prefix netip.Prefix
	// at is called only for a finding, since tracing is slow.
	at func() diag.Position
}

func (s span) String() string {
	return fmt.Sprintf("%s %q", s.what, s.text)
}

func (s span) is6() bool {
	return s.From().Is6()
}

// parseSpan reads an address, a CIDR or a range. Anything else gives a span that is not valid, and overlaps nothing.
func parseSpan(what, text string, at func() diag.Position) span {
	parsed := span{what: what, text: text, at: at}
	parsed.IPRange, _ = input.ParseAddressRange(text)
	parsed.prefix, _ = netip.ParsePrefix(text)
	return parsed
}

func builtInSpan(what, text string) span {
	return parseSpan(what, text, func() diag.Position { return diag.Position{Implied: true} })
}

// typedSpans reads a list of the input. locate is the At of the fleet or of a cluster.
func typedSpans(what string, texts []string, key string, locate func(string) diag.Position) []span {
	spans := make([]span, len(texts))
	for i, text := range texts {
		spans[i] = parseSpan(what, text, func() diag.Position { return diag.FirstTyped(locate(keypath.Index(key, i)), locate(key)) })
	}
	return spans
}

// addressSpans returns those of the fields that hold an IP address and not a name.
func addressSpans(what string, fields ...field) (spans []span) {
	for _, given := range fields {
		if _, err := netip.ParseAddr(given.text()); err == nil {
			spans = append(spans, parseSpan(what, given.text(), given.at))
		}
	}
	return spans
}

func firstOverlap(one span, others []span) (other span, found bool) {
	index := slices.IndexFunc(others, func(other span) bool { return one.Overlaps(other.IPRange) })
	if index < 0 {
		return span{}, false
	}
	return others[index], true
}

// hubClusterSpans returns the hub's pod and service networks.
func hubClusterSpans(f *fleet.Fleet) []span {
	return slices.Concat(
		typedSpans("the hub's pod network", f.Hub.Network.ClusterCIDR, "hub.network.clusterCidr", f.At),
		typedSpans("the hub's service network", f.Hub.Network.ServiceCIDR, "hub.network.serviceCidr", f.At),
	)
}

func hubMachineSpans(f *fleet.Fleet) []span {
	return typedSpans("the hub's machine network", f.Hub.Network.MachineCIDR, "hub.network.machineCidr", f.At)
}

// hubPoolSpans returns the load balancer's addresses: those that are stated as a fact, and those of setup.metallb.
func hubPoolSpans(f *fleet.Fleet) (stated, installed []span) {
	const what = "the hub's load balancer pool"
	count := min(len(f.Source.At("hub.loadBalancerAddresses").List()), len(f.Hub.LoadBalancerAddresses))
	if f.AllAddressesKnown {
		stated = typedSpans(what, f.Hub.LoadBalancerAddresses[:count], "hub.loadBalancerAddresses", f.At)
	}
	if f.Setup.MetalLB != nil {
		installed = typedSpans(what, f.Setup.MetalLB.Addresses, "setup.metallb.addresses", f.At)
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

func (r *reporter) checkHostBits(network span) (sound bool) {
	if masked := network.prefix.Masked(); masked != network.prefix {
		r.report(invalidCIDR, network.at(), fmt.Sprintf("did you mean %s?", masked), "%s has host bits set", network)
		return false
	}
	return true
}

// checkDisjoint reports each span that overlaps an earlier one.
func (r *reporter) checkDisjoint(rule Rule, spans []span, hint string) {
	for i, one := range spans {
		if other, found := firstOverlap(one, spans[:i]); found {
			r.report(rule, one.at(), hint, "%s overlaps %s (%s)", one, other, origin(other.at()))
		}
	}
}
