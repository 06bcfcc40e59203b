package allocate

import (
	"net/netip"

	"go4.org/netipx"

	"github.com/hcpfleet/hcpfleet/generator/internal/input"
)

// numbers holds the VLANs or the ports that are in use.
type numbers map[int]bool

// takeFirst goes through the ranges in the order in which they were written.
func (n numbers) takeFirst(ranges []string) (number int, found bool) {
	for _, text := range ranges {
		span, _ := input.ParseNumberRange(text) // The input was checked.
		for number := span.First; number <= span.Last; number++ {
			if !n[number] {
				n[number] = true
				return number, true
			}
		}
	}
	return 0, false
}

// takeFirstAddress subtracts whole ranges, so that its time does not depend on their size.
func (u *used) takeFirstAddress(ranges []string) (address string, found bool) {
	for _, text := range ranges {
		u.addEdges(text)
	}
	taken, _ := u.addresses.IPSet() // It only reports the ranges that it left out as not valid.
	for _, text := range ranges {
		var builder netipx.IPSetBuilder
		span, _ := input.ParseAddressRange(text) // The input was checked.
		builder.AddRange(span)
		builder.RemoveSet(taken)
		if free, _ := builder.IPSet(); len(free.Ranges()) > 0 {
			first := free.Ranges()[0].From()
			u.addresses.Add(first)
			return first.String(), true
		}
	}
	return "", false
}

// addEdges takes out a CIDR's own address, and in IPv4 its broadcast address. A network of one or two addresses has neither.
func (u *used) addEdges(cidr string) {
	prefix, err := netip.ParsePrefix(cidr)
	if err != nil || prefix.Bits() >= prefix.Addr().BitLen()-1 {
		return
	}
	u.addresses.Add(prefix.Masked().Addr())
	if prefix.Addr().Is4() {
		u.addresses.Add(netipx.PrefixLastIP(prefix))
	}
}
