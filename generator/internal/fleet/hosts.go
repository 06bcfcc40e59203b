package fleet

import (
	"cmp"
	"maps"
	"net/netip"
	"slices"
	"sort"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// Host is a server of an inventory, with every default filled in.
type Host struct {
	input.Host
	Name, Inventory string
	// Static is what address and the inventory's network give. It has no addresses for any other host.
	Static baremetal.Static
	// Document is the host's NMState document, or nil for one that uses DHCP. MACs goes with it, by port.
	Document object.Object
	MACs     map[string]string
	source   *load.Value
}

// At returns where a host's key was written, or else the host itself.
func (h *Host) At(path string) diag.Position {
	return deepest(h.source, path)
}

// Ref returns the identity of the host's BareMetalHost.
func (h *Host) Ref() object.Ref {
	return baremetal.HostRef(h.Inventory, h.Name)
}

// HostAddress is a fixed address of a host, with where it was written.
type HostAddress struct {
	netip.Prefix
	At diag.Position
}

// Addresses returns the host's fixed addresses, from whichever key. Those that mean something only on one link are left out.
func (h *Host) Addresses() (addresses []HostAddress) {
	for i, address := range h.Static.Addresses {
		addresses = append(addresses, HostAddress{address, h.At(keypath.Index("address", i))})
	}
	for _, address := range baremetal.AddressesIn(h.NMState) {
		if !address.Addr().IsLinkLocalUnicast() && !address.Addr().IsLoopback() {
			addresses = append(addresses, HostAddress{address.Prefix, h.At("nmstate." + address.Path)})
		}
	}
	return addresses
}

// InventoryAt returns where a key of an inventory was written.
func (f *Fleet) InventoryAt(inventory, key string) diag.Position {
	return f.At(keypath.Join(keypath.Key("setup.inventories", inventory), key))
}

// Host returns the host that a BareMetalHost or an NMStateConfig is made for, or nil.
func (f *Fleet) Host(ref object.Ref) *Host {
	index, found := slices.BinarySearchFunc(f.Hosts, ref, func(h *Host, ref object.Ref) int {
		return cmp.Or(cmp.Compare(h.Inventory, ref.Namespace), cmp.Compare(h.Name, ref.Name))
	})
	if !found || (!baremetal.IsHost(ref) && (!baremetal.IsConfig(ref) || f.Hosts[index].Document == nil)) {
		return nil
	}
	return f.Hosts[index]
}

// HostsOf returns the hosts that an inventory lists.
func (f *Fleet) HostsOf(inventory string) []*Host {
	start := sort.Search(len(f.Hosts), func(i int) bool { return f.Hosts[i].Inventory >= inventory })
	end := sort.Search(len(f.Hosts), func(i int) bool { return f.Hosts[i].Inventory > inventory })
	return f.Hosts[start:end:end]
}

// SkipsVerification reports whether any certificate of the BMC is accepted.
func (h *Host) SkipsVerification() bool {
	return *h.DisableCertificateVerification
}

// Secret returns the Secret with the credentials of the host's BMC.
func (h *Host) Secret() Reference {
	return Reference{
		Target:    hypershift.Target{Kind: object.Secret, Purpose: "BMC credentials", Keys: baremetal.BMCSecretKeys},
		Namespace: h.Inventory, Name: h.BMCSecret, Shared: true, Position: h.At("bmcSecret"),
	}
}

func (f *Fleet) resolveHosts(c *checker, source *load.Value) {
	for _, inventory := range slices.Sorted(maps.Keys(f.Setup.Inventories)) {
		given, written := f.Setup.Inventories[inventory], source.At("setup.inventories").Child(inventory)
		network := &hostNetwork{checker: c, HostNetwork: given.Network, source: written, reported: map[string]bool{}}
		network.checkFamilies()
		for _, name := range slices.Sorted(maps.Keys(given.Hosts)) {
			host := &Host{Host: given.Hosts[name], Name: name, Inventory: inventory, source: written.Child("hosts").Child(name)}
			host.applyDefaults(given)
			network.connect(host)
			f.Hosts = append(f.Hosts, host)
		}
		network.checkTagIsUsed(f.HostsOf(inventory))
	}
}

// DefaultBMCSecret returns the Secret of a host that names none.
func DefaultBMCSecret(host string) string {
	return host + "-bmc"
}

func (h *Host) applyDefaults(inventory input.Inventory) {
	h.MAC, h.BMC = baremetal.MAC(h.MAC), strings.TrimSpace(h.BMC)
	fill(&h.BMCSecret, DefaultBMCSecret(h.Name))
	fill(&h.Hostname, h.Name)
	fill(&h.DisableCertificateVerification, &inventory.DisableCertificateVerification)
	for port, mac := range h.Interfaces {
		h.Interfaces[port] = baremetal.MAC(mac)
	}
}

// The keys of a host behind the fields of its two objects.
var (
	hostOrigins = []origin{
		from(baremetal.BootMAC, "mac"), from(baremetal.BMCAddress, "bmc"), from(baremetal.BMCSecret, "bmcSecret"),
		from(baremetal.BMCUnverified, "disableCertificateVerification"), from(baremetal.RootDeviceHints, "rootDevice"),
		from(keypath.Key("metadata.annotations", baremetal.HostnameAnnotation), "hostname"), from("metadata.annotations", "labels"),
	}
	configOrigins = []origin{from(baremetal.Document, "nmstate", "address"), from(baremetal.MACs, "interfaces", "mac")}
)

func (h *Host) trace(ref object.Ref, field string) diag.Position {
	origins := configOrigins
	if baremetal.IsHost(ref) {
		origins = hostOrigins
	}
	if at, found := follow(h.source, h.source.Position.File, field, origins); found && !at.Implied {
		return at
	}
	return h.source.Position
}
