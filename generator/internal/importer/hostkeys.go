package importer

import (
	"cmp"
	"fmt"
	"maps"
	"net/netip"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// guess finds the keys of the inventory and of each host.
func (h *hostImport) guess() {
	slices.SortFunc(h.servers, func(a, b *server) int { return cmp.Compare(a.host.Ref().Name, b.host.Ref().Name) })
	inventory, isKnown := h.fleet.Setup.Inventories[h.inventory]
	h.settings = keys{"hosts": h.path()}
	if !isKnown && len(h.servers) > 0 {
		h.guessInventory()
		inventory.DisableCertificateVerification = !slices.ContainsFunc(h.servers, func(each *server) bool {
			return each.host.Get(baremetal.BMCUnverified) != true
		})
		h.settings["disableCertificateVerification"] = inventory.DisableCertificateVerification
	}
	network := inventory.Network
	if reflect.DeepEqual(network, input.HostNetwork{}) {
		network = h.commonNetwork()
		h.settings["network"] = keys{
			"interface": network.Interface, "vlanId": int64(network.VLANID), "prefix": textsOf(network.Prefix),
			"gateway": textsOf(network.Gateway), "dns": textsOf(network.DNS),
		}
	}
	dropZeros(h.settings)
	for _, each := range h.servers {
		each.guess(inventory.DisableCertificateVerification)
		each.guessLabels(h.infraEnv.Map(baremetal.RegisteredLabels))
		each.guessNetwork(network)
	}
}

func (h *hostImport) guessInventory() {
	given := h.infraEnv.Object
	arch := hypershift.PoolArch(cmp.Or(given.Text(baremetal.InventoryArch), h.servers[0].host.Text(baremetal.Architecture)))
	if arch != "amd64" {
		h.settings["arch"] = arch
	}
	proxy := given.Map(baremetal.Proxy)
	maps.Copy(h.settings, keys{
		"pullSecret": given.Text(baremetal.PullSecret), "sshPublicKey": strings.TrimSpace(given.Text(baremetal.SSHKey)),
		"ntp": given.List(baremetal.NTPSources), "location": given.Map(baremetal.RegisteredLabels)[baremetal.LocationLabel],
		"proxy": keys{"http": proxy["httpProxy"], "https": proxy["httpsProxy"], "noProxy": proxy["noProxy"]},
	})
}

// dropZeros removes the keys that say nothing.
func dropZeros(fields keys) {
	for key, value := range fields {
		if inner, isMap := value.(keys); isMap {
			dropZeros(inner)
		}
		if object.IsZero(value) {
			delete(fields, key)
		}
	}
}

func textsOf(texts []string) any {
	return oneOrList(convertAll(texts, func(text string) any { return text }))
}

func (s *server) guess(skipsVerification bool) {
	host, name := s.host, s.host.Ref().Name
	s.keys = keys{
		"mac": baremetal.MAC(host.Text(baremetal.BootMAC)), "bmc": host.Text(baremetal.BMCAddress), "rootDevice": host.Text(baremetal.RootDevice),
	}
	if secret := host.Text(baremetal.BMCSecret); secret != fleet.DefaultBMCSecret(name) {
		s.keys["bmcSecret"] = secret
	}
	if hostname := host.Annotation(baremetal.HostnameAnnotation); hostname != name {
		s.keys["hostname"] = hostname
	}
	dropZeros(s.keys)
	if skips := host.Get(baremetal.BMCUnverified) == true; skips != skipsVerification {
		s.keys["disableCertificateVerification"] = skips
	}
}

// guessLabels takes those that the InfraEnv gives to every Agent.
func (s *server) guessLabels(shared map[string]any) {
	for key, value := range shared {
		if key != baremetal.LocationLabel && baremetal.ReachesAgent(key) && !baremetal.IsSetByInstaller(key) {
			object.Object(s.keys).Set(keypath.Key("labels", key), value)
		}
	}
	for key, value := range baremetal.AgentLabels(s.host.Object) {
		object.Object(s.keys).Set(keypath.Key("labels", key), value)
	}
}

// static returns the settings of a host whose NMStateConfig the key address can give.
func (s *server) static() (static baremetal.Static, fits bool) {
	if s.config == nil {
		return static, false
	}
	static, fits = baremetal.AsStatic(s.config.Map(baremetal.Document))
	return static, fits && maps.Equal(portsOf(s.config), map[string]string{baremetal.MAC(s.host.Text(baremetal.BootMAC)): static.Interface})
}

// commonNetwork returns the one that most hosts are on.
func (h *hostImport) commonNetwork() (common input.HostNetwork) {
	counts, most := map[string]int{}, 0
	for _, each := range h.servers {
		static, fits := each.static()
		if !fits {
			continue
		}
		network := input.HostNetwork{
			Interface: static.Interface, VLANID: static.VLANID, Gateway: stringsOf(static.Gateways), DNS: stringsOf(static.DNS),
		}
		for _, address := range static.Addresses {
			if fleet.IsPrefixFor(strconv.Itoa(address.Bits()), address.Addr().String()) {
				network.Prefix = append(network.Prefix, strconv.Itoa(address.Bits()))
			}
		}
		if key := fmt.Sprint(network); counts[key] == most {
			common, most, counts[key] = network, most+1, most+1
		} else {
			counts[key]++
		}
	}
	return common
}

func stringsOf(addresses []netip.Addr) (texts []string) {
	for _, address := range addresses {
		texts = append(texts, address.String())
	}
	return texts
}

// guessNetwork gives an address where that and the inventory's network make the same document, and else the document itself.
func (s *server) guessNetwork(network input.HostNetwork) {
	if s.config == nil {
		return
	}
	static, fits := s.static()
	shared := fleet.StaticIn(network)
	shared.Addresses = static.Addresses
	lacks := func(all, own []netip.Addr) bool { return len(all) > 0 && len(own) == 0 }
	if fits && reflect.DeepEqual(shared.Document(), static.Document()) && !lacks(shared.Gateways, static.Gateways) &&
		!lacks(shared.DNS, static.DNS) {
		s.keys["address"] = oneOrList(convertAll(static.Addresses, func(address netip.Prefix) any {
			if length := strconv.Itoa(address.Bits()); slices.Contains(network.Prefix, length) && fleet.IsPrefixFor(length, address.String()) {
				return address.Addr().String()
			}
			return address.String()
		}))
		return
	}
	document, given := s.config.Map(baremetal.Document), map[string]string{}
	for mac, port := range portsOf(s.config) {
		given[port] = mac
	}
	s.keys["nmstate"] = object.WithoutNulls(document)
	if !maps.Equal(given, baremetal.MACsByPort(document, nil, object.Show(s.keys["mac"]), network.Interface)) {
		for port, mac := range given {
			object.Object(s.keys).Set(keypath.Key("interfaces", port), mac)
		}
	}
}
