package fleet

import (
	"net/netip"
	"strings"

	"go4.org/netipx"

	"github.com/hcpfleet/hcpfleet/generator/internal/input"
)

// AddressPool writes addresses as MetalLB takes them: it has CIDRs and ranges, but no lone address.
func AddressPool(addresses input.TextList) []string {
	pool := make([]string, len(addresses))
	for i, text := range addresses {
		pool[i] = strings.ReplaceAll(text, " ", "")
		if address, err := netip.ParseAddr(pool[i]); err == nil {
			pool[i] = netip.PrefixFrom(address, address.BitLen()).String()
		}
	}
	return pool
}

// IngressAddress is the address that the guest's router gets from MetalLB, or "".
func (c *Cluster) IngressAddress() string {
	if len(c.Ingress.Addresses) == 0 {
		return ""
	}
	addresses, err := input.ParseAddressRange(c.Ingress.Addresses[0])
	if err != nil {
		return ""
	}
	return RouterAddress(addresses)
}

// RouterAddress is the one that the router gets from the first range of its pool.
func RouterAddress(addresses netipx.IPRange) string {
	first := addresses.From()
	// An address that ends in .0 is most likely the network's own.
	if octets := first.AsSlice(); octets[len(octets)-1] == 0 && first != addresses.To() {
		first = first.Next()
	}
	return first.String()
}
