package baremetal

import (
	"maps"
	"net/netip"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// Parts of an NMState document.
const (
	ethernet     = "ethernet"
	routesField  = "routes.config"
	serversField = "dns-resolver.config.server"
)

var families = []string{"ipv4", "ipv6"}

func familyOf(address netip.Addr) string {
	if address.Is6() {
		return "ipv6"
	}
	return "ipv4"
}

// Address is a fixed address of a host, and its path in the document.
type Address struct {
	netip.Prefix
	Path string
}

// AddressesIn returns those of a document's addresses that can be read.
func AddressesIn(document object.Object) (addresses []Address) {
	for _, given := range document.Root(nil).Get("interfaces").Items() {
		for _, entry := range slices.Concat(given.Get("ipv4.address").Items(), given.Get("ipv6.address").Items()) {
			ip := entry.Get("ip")
			if prefix, err := netip.ParsePrefix(ip.Text() + "/" + object.Show(entry.Get("prefix-length").Value)); err == nil {
				addresses = append(addresses, Address{prefix, ip.Path})
			}
		}
	}
	return addresses
}

// Port is a network port that a document configures.
type Port struct {
	Name string
	// MAC is "" if the document does not give it.
	MAC string
	// Field is its entry, or else its name among a bond's ports.
	Field object.Field
}

// PortsIn returns a document's Ethernet interfaces and the ports of its bonds, once each.
func PortsIn(document object.Field) (ports []Port) {
	seen := map[string]bool{"": true}
	add := func(name string, port Port) {
		if port.Name = name; !seen[name] {
			seen[name], ports = true, append(ports, port)
		}
	}
	interfaces := document.Get("interfaces").Items()
	for _, given := range interfaces {
		if given.Get("type").Text() == ethernet {
			add(given.Get("name").Text(), Port{MAC: MAC(given.Get("mac-address").Text()), Field: given})
		}
	}
	for _, given := range interfaces {
		for _, member := range membersOf(given) {
			add(member.Text(), Port{Field: member})
		}
	}
	return ports
}

func membersOf(bond object.Field) []object.Field {
	settings := bond.Get("link-aggregation")
	return slices.Concat(settings.Get("port").Items(), settings.Get("ports").Items(), settings.Get("slaves").Items())
}

// unnamedBootPort stands for the port that a host boots from, where a document does not tell which that is.
// Its entry still lets the discovery image find the host's document.
const unnamedBootPort = "boot-port"

// MACsByPort returns the entries of an NMStateConfig's interfaces. The given ones win over the document's.
// The boot MAC goes to the port of the usual name, or else to the only one that is left.
func MACsByPort(document object.Object, given map[string]string, bootMAC, usualName string) map[string]string {
	macs := map[string]string{}
	var open []string
	for _, port := range PortsIn(document.Root(nil)) {
		if port.MAC != "" {
			macs[port.Name] = port.MAC
		} else if given[port.Name] == "" {
			open = append(open, port.Name)
		}
	}
	maps.Copy(macs, given)
	switch {
	case slices.Contains(slices.Collect(maps.Values(macs)), bootMAC):
	case slices.Contains(open, usualName):
		macs[usualName] = bootMAC
	case len(open) == 1:
		macs[open[0]] = bootMAC
	default:
		macs[unnamedBootPort] = bootMAC
	}
	return macs
}
