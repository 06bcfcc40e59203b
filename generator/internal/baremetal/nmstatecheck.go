package baremetal

import (
	"fmt"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/suggest"
)

// Problem is a mistake in an NMState document.
type Problem struct {
	Path, Message, Hint string
	// Doubt is set where a later release of NMState may take it.
	Doubt bool
}

var (
	commonTypes = strings.Fields("ethernet bond vlan linux-bridge ovs-bridge ovs-interface dummy veth vrf vxlan mac-vlan mac-vtap ipvlan")
	states      = strings.Fields("up down absent unknown ignore")
	bondModes   = strings.Fields("balance-rr active-backup balance-xor broadcast 802.3ad balance-tlb balance-alb")
	// A port with such a name needs no MAC, since it is called so on the server too.
	predictableName = regexp.MustCompile(`^en[PsvxXbucaipod]`)
)

// documentCheck is the state of judging one document.
type documentCheck struct {
	root object.Field
	// interfaces is by name.
	interfaces map[string]object.Field
	problems   []Problem
}

// CheckDocument finds what NMState or the assisted installer refuses, and what would leave the host without its network.
// It takes the NMStateConfig's MAC of each port.
func CheckDocument(document object.Object, macs map[string]string) []Problem {
	c := &documentCheck{interfaces: map[string]object.Field{}}
	c.root = document.Root(&object.Observer{WrongType: func(field object.Field, expected string) {
		c.add(field, "compare it with the examples on nmstate.io", "%s must be %s", field.Path, expected)
	}})
	// After a slip in a key, much else seems to be missing.
	if c.checkKeys(); c.hasError() {
		return c.problems
	}
	interfaces := c.root.Get("interfaces")
	if len(interfaces.Items()) == 0 {
		c.add(interfaces, "list the host's interfaces under interfaces, or remove nmstate to use DHCP", "no interface is configured")
	}
	for _, given := range interfaces.Items() {
		c.checkInterface(given)
	}
	c.checkPorts(macs)
	for _, given := range interfaces.Items() {
		c.checkBond(given)
		c.checkVLAN(given)
	}
	for _, route := range c.root.Get(routesField).Items() {
		c.checkRoute(route)
	}
	c.checkNameServers()
	return c.problems
}

func (c *documentCheck) add(at object.Field, hint, format string, args ...any) {
	const mostProblems = 20
	if len(c.problems) < mostProblems && !slices.ContainsFunc(c.problems, func(known Problem) bool { return known.Path == at.Path }) {
		c.problems = append(c.problems, Problem{Path: at.Path, Message: fmt.Sprintf(format, args...), Hint: hint})
	}
}

func (c *documentCheck) hasError() bool {
	return slices.ContainsFunc(c.problems, func(found Problem) bool { return !found.Doubt })
}

func (c *documentCheck) checkInterface(given object.Field) {
	name, kind, state, mac := given.Get("name"), given.Get("type"), given.Get("state"), given.Get("mac-address")
	switch _, isRepeated := c.interfaces[name.Text()]; {
	case name.Text() == "":
		c.add(given, "add a name to the interface", "an interface has no name")
	case len(name.Text()) > maxInterfaceName && kind.Text() != ethernet:
		c.add(name, "shorten it", "Linux allows at most %d characters in an interface name, and %q is longer", maxInterfaceName, name.Text())
	// Open vSwitch gives a bridge and its port one name.
	case isRepeated && !strings.HasPrefix(kind.Text(), "ovs-"):
		c.add(name, "merge the two entries", "the interface %q is listed twice, so only one of the entries takes effect", name.Text())
	}
	c.interfaces[name.Text()] = given
	if nearest, found := suggest.Nearest(kind.Text(), commonTypes); found && !slices.Contains(commonTypes, kind.Text()) {
		c.add(kind, "did you mean "+nearest+"?", "%q is not an interface type", kind.Text())
	}
	if state.IsSet() && !slices.Contains(states, state.Text()) {
		c.add(state, "use up or down", "%q is not an interface state", object.Show(state.Value))
	}
	if mtu := given.Get("mtu"); mtu.IsSet() && strings.Trim(object.Show(mtu.Value), "0123456789") != "" {
		c.add(mtu, "write a number of bytes, such as 9000", "the MTU %q is not a number", object.Show(mtu.Value))
	}
	if len(addressesOf(given)) > 0 && (state.Text() == "down" || state.Text() == "absent") {
		c.add(state, "set state to `up`", "the interface %q has an address, but its state is %s", name.Text(), state.Text())
	}
	if mac.IsSet() && !strings.EqualFold(MAC(mac.Text()), mac.Text()) {
		c.add(mac, "write it with colons, like b4:96:91:00:00:01", "the mac-address %q is not in the form that NMState needs", mac.Text())
	}
	for _, family := range families {
		c.checkAddresses(given.Get(family), family)
	}
}

func (c *documentCheck) checkAddresses(settings object.Field, family string) {
	for _, entry := range settings.Get("address").Items() {
		ip, length := entry.Get("ip"), entry.Get("prefix-length")
		address, err := netip.ParseAddr(ip.Text())
		_, tooLong := netip.ParsePrefix(ip.Text() + "/" + object.Show(length.Value))
		switch {
		case err != nil || familyOf(address) != family:
			c.add(ip, "write the entry as `{ip: ADDRESS, prefix-length: BITS}`", "%q is not an %s address", ip.Text(), family)
		case tooLong != nil:
			c.add(length, "write the entry as `{ip: ADDRESS, prefix-length: BITS}`", "the address %s has no valid prefix-length", address)
		case !isEnabled(settings):
			c.add(settings, "add `enabled: true`", "%s is not enabled, so the address %s is dropped", family, address)
		}
	}
}

// isEnabled takes an interface's ipv4 or ipv6. NMState also reads these words in quotes.
func isEnabled(settings object.Field) bool {
	return slices.Contains([]string{"true", "yes", "on", "y", "1"}, strings.ToLower(object.Show(settings.Get("enabled").Value)))
}

// checkPorts follows validateInterfaceNamesExistenceYAML in the assisted installer.
func (c *documentCheck) checkPorts(macs map[string]string) {
	for _, port := range PortsIn(c.root) {
		if macs[port.Name] == "" && !predictableName.MatchString(port.Name) {
			c.add(port.Field,
				"next to nmstate, add `interfaces: {"+port.Name+": MAC}` with the port's MAC address; or use the name that the port has on the "+
					"server, such as eno1",
				"the MAC address of the port %q is not known, and the assisted installer needs it", port.Name)
		}
	}
}

func (c *documentCheck) checkBond(given object.Field) {
	if given.Get("type").Text() != "bond" {
		return
	}
	mode := given.Get("link-aggregation.mode")
	if number, err := strconv.Atoi(object.Show(mode.Value)); (err != nil || number < 0 || number >= len(bondModes)) &&
		!slices.Contains(bondModes, object.Show(mode.Value)) {
		c.add(mode, "use one of "+strings.Join(bondModes, ", "), "the bond has no valid link-aggregation.mode")
	}
	if len(membersOf(given)) == 0 && !given.Get("link-aggregation.ports-config").IsSet() {
		c.add(given.Get("link-aggregation"), "list the bond's ports under link-aggregation.port", "the bond has no ports")
	}
	for _, member := range membersOf(given) {
		for _, family := range families {
			if port, isListed := c.interfaces[member.Text()]; isListed && isEnabled(port.Get(family)) {
				c.add(port.Get(family), "move the addresses to the bond", "%q is a port of a bond, so it cannot have %s enabled", member.Text(), family)
			}
		}
	}
}

func (c *documentCheck) checkVLAN(given object.Field) {
	if given.Get("type").Text() != "vlan" {
		return
	}
	const highestID = 4094
	parent, id := given.Get("vlan.base-iface"), given.Get("vlan.id")
	if _, isListed := c.interfaces[parent.Text()]; !isListed && !predictableName.MatchString(parent.Text()) {
		c.add(parent, "set vlan.base-iface to one of the document's interfaces", "the VLAN's parent %q is not among the interfaces",
			parent.Text())
	}
	if number, err := strconv.Atoi(object.Show(id.Value)); err != nil || number < 0 || number > highestID {
		c.add(id, "set vlan.id to a number up to 4094", "the VLAN has no valid id")
	}
}

func (c *documentCheck) checkRoute(route object.Field) {
	destination, hop, via := route.Get("destination"), route.Get("next-hop-address"), route.Get("next-hop-interface")
	network, badNetwork := parseDestination(destination.Text())
	gateway, badGateway := netip.ParseAddr(hop.Text())
	switch carrier, isListed := c.interfaces[via.Text()]; {
	case route.Get("state").Text() == "absent" || route.Get("route-type").IsSet():
	case badNetwork != nil:
		c.add(destination, "write a CIDR; the default route is 0.0.0.0/0 or ::/0", "the route's destination %q is not a CIDR", destination.Text())
	case hop.Text() != "" && badGateway != nil:
		c.add(hop, "write the gateway's address", "%q is not an IP address", hop.Text())
	case !isListed:
		c.add(via, "set next-hop-interface to the interface that has the address", "the route's interface %q is not in the document", via.Text())
	case !isEnabled(carrier.Get(familyOf(network))):
		c.add(via, "set next-hop-interface to the interface that has the address",
			"the route's interface %q does not have %s enabled", via.Text(),
			familyOf(network))
	case slices.ContainsFunc(addressesOf(carrier), func(own Address) bool { return own.Addr() == gateway }):
		c.add(hop, "correct the gateway or the address", "the gateway %s is the host's own address", gateway)
	case badGateway == nil && !reaches(carrier, gateway):
		c.add(hop, "correct the gateway, the address or its prefix-length",
			"the gateway %s is outside every subnet of the interface %q", gateway, via.Text())
	}
}

// parseDestination takes a CIDR, or one address.
func parseDestination(text string) (netip.Addr, error) {
	if !strings.Contains(text, "/") {
		return netip.ParseAddr(text)
	}
	network, err := netip.ParsePrefix(text)
	return network.Addr(), err
}

func addressesOf(given object.Field) []Address {
	return AddressesIn(object.Object{"interfaces": []any{given.Value}})
}

// reaches also holds for an interface that gets an address by itself.
func reaches(carrier object.Field, gateway netip.Addr) bool {
	settings := carrier.Get(familyOf(gateway))
	addresses := addressesOf(carrier)
	return gateway.IsLinkLocalUnicast() || settings.Get("dhcp").Value == true || settings.Get("autoconf").Value == true ||
		slices.ContainsFunc(addresses, func(own Address) bool { return own.Contains(gateway) || own.IsSingleIP() })
}

func (c *documentCheck) checkNameServers() {
	enabled := map[string]bool{}
	for _, given := range c.interfaces {
		for _, family := range families {
			enabled[family] = enabled[family] || isEnabled(given.Get(family))
		}
	}
	for _, server := range c.root.Get(serversField).Items() {
		if address, err := netip.ParseAddr(server.Text()); err != nil {
			c.add(server, "write the name server's IP address", "%q is not an IP address", server.Text())
		} else if !enabled[familyOf(address)] && !c.hasError() {
			c.add(server, "remove the name server, or give an interface an address of that IP family",
				"no interface has %s enabled, so the host cannot reach the name server %s", familyOf(address),
				address)
		}
	}
}
