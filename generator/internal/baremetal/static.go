package baremetal

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// Static is the network of a host with one port and fixed addresses, at most one of each IP family.
type Static struct {
	Interface string
	// VLANID is 0 for a port without a tag.
	VLANID    int
	Addresses []netip.Prefix
	// Those of Gateways and DNS whose IP family the host lacks are left out, since NMState refuses them.
	Gateways, DNS []netip.Addr
}

const maxInterfaceName = 15

// Document returns the NMState document.
func (s Static) Document() object.Object {
	port := map[string]any{"name": s.Interface, "type": ethernet, "state": "up"}
	carrier, interfaces := port, []any{port}
	if s.VLANID != 0 {
		name := fmt.Sprintf("%s.%d", s.Interface, s.VLANID)
		if len(name) > maxInterfaceName {
			name = fmt.Sprintf("vlan%d", s.VLANID)
		}
		carrier = map[string]any{
			"name": name, "type": "vlan", "state": "up", "vlan": map[string]any{"base-iface": s.Interface, "id": int64(s.VLANID)},
		}
		interfaces = append(interfaces, carrier)
	}
	for _, family := range families {
		port[family], carrier[family] = map[string]any{"enabled": false}, map[string]any{"enabled": false}
	}
	var routes, servers []any
	for _, address := range s.Addresses {
		carrier[familyOf(address.Addr())] = fixedSettings(address)
	}
	for _, gateway := range s.OfOwnFamilies(s.Gateways) {
		routes = append(routes, map[string]any{
			"destination": everywhere(gateway).String(), "next-hop-address": gateway.String(), "next-hop-interface": carrier["name"],
		})
	}
	for _, server := range s.OfOwnFamilies(s.DNS) {
		servers = append(servers, server.String())
	}
	document := object.Object{"interfaces": interfaces}
	if routes != nil {
		document.Set(routesField, routes)
	}
	if servers != nil {
		document.Set(serversField, servers)
	}
	return document
}

func fixedSettings(address netip.Prefix) map[string]any {
	settings := map[string]any{
		"enabled": true, "dhcp": false, "address": []any{map[string]any{"ip": address.Addr().String(), "prefix-length": int64(address.Bits())}},
	}
	if address.Addr().Is6() {
		settings["autoconf"] = false
	}
	return settings
}

func everywhere(gateway netip.Addr) netip.Prefix {
	return netip.PrefixFrom(gateway, 0).Masked()
}

// OfOwnFamilies keeps the addresses that the host can reach. It groups them by family, since NMState cannot alternate name servers.
func (s Static) OfOwnFamilies(addresses []netip.Addr) []netip.Addr {
	var first, second []netip.Addr
	for _, address := range addresses {
		switch {
		case !slices.ContainsFunc(s.Addresses, func(own netip.Prefix) bool { return own.Addr().Is6() == address.Is6() }):
		case len(first) == 0 || first[0].Is6() == address.Is6():
			first = append(first, address)
		default:
			second = append(second, address)
		}
	}
	return append(first, second...)
}

// AsStatic returns the settings that give a document, if some do. Values that NMState takes by default may be left out of it.
func AsStatic(document object.Object) (static Static, fits bool) {
	root := document.Root(nil)
	for _, given := range root.Get("interfaces").Items() {
		if given.Get("type").Text() == ethernet {
			static.Interface = given.Get("name").Text()
		} else {
			static.VLANID = given.Get("vlan.id").Number()
		}
	}
	for _, address := range AddressesIn(document) {
		static.Addresses = append(static.Addresses, address.Prefix)
	}
	static.Gateways = ParseAddresses(object.Texts(root.Each(routesField + "[].next-hop-address")))
	static.DNS = ParseAddresses(root.Get(serversField).Texts())
	differences := slices.DeleteFunc(object.Diff(document, static.Document(), object.Exact{}), isDefault)
	return static, len(differences) == 0 && len(static.Addresses) > 0
}

// isDefault takes a difference from somebody's document to a generated one.
func isDefault(found object.Difference) bool {
	const mainTable = int64(254)
	return (found.From == nil && (found.To == false || found.To == "up")) ||
		(found.From == mainTable && strings.HasSuffix(found.Field, ".table-id"))
}

// ParseAddresses leaves out the texts that are no IP address.
func ParseAddresses(texts []string) (addresses []netip.Addr) {
	for _, text := range texts {
		if address, err := netip.ParseAddr(text); err == nil {
			addresses = append(addresses, address.Unmap())
		}
	}
	return addresses
}
