package describe

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
)

// HostListing is every host that an inventory lists.
type HostListing struct {
	Hosts []HostSummary `json:"hosts"`
}

// HostSummary is a host's line in that list.
type HostSummary struct {
	Name      string `json:"name"`
	Inventory string `json:"inventory"`
	File      string `json:"file"`
	Line      int    `json:"line"`
	MAC       string `json:"mac"`
	BMC       string `json:"bmc"`
	BMCSecret string `json:"bmcSecret"`
	// Addresses is empty for a host that uses DHCP.
	Addresses []string          `json:"addresses"`
	Labels    map[string]string `json:"labels"`
	// Pools are those whose selector matches the host, whether or not they need another node.
	Pools []PoolName `json:"pools"`
}

// PoolName names a NodePool.
type PoolName struct {
	Cluster string `json:"cluster"`
	Name    string `json:"name"`
}

// hostPool is a pool that takes its nodes from an inventory.
type hostPool struct {
	PoolName
	inventory string
	selector  labels.Selector
	nodes     int
}

func (s *subject) hostPools() (pools []hostPool) {
	for _, pool := range s.pools {
		if s.inventory() != "" {
			selector := baremetal.Selector(pool.Get(hypershift.HostSelector).Map())
			pools = append(pools, hostPool{PoolName{s.cluster.Name, pool.Ref().Name}, s.inventory(), selector, pool.Peak()})
		}
	}
	return pools
}

// Hosts lists the hosts of a fleet whose output is files.
func Hosts(f *fleet.Fleet, files layout.Files) (*HostListing, error) {
	pools, err := eachCluster(f, files, (*subject).hostPools)
	index, takers := f.IndexHosts(), map[*fleet.Host][]PoolName{}
	for _, pool := range slices.Concat(pools...) {
		for _, host := range index.Matching(pool.inventory, pool.selector) {
			takers[host] = append(takers[host], pool.PoolName)
		}
	}
	listing := &HostListing{Hosts: []HostSummary{}}
	for _, host := range f.Hosts {
		summary := HostSummary{
			Name: host.Name, Inventory: host.Inventory, File: host.At("").File, Line: host.At("").Line, MAC: host.MAC, BMC: host.BMC,
			BMCSecret: host.BMCSecret, Addresses: []string{}, Labels: map[string]string{}, Pools: append([]PoolName{}, takers[host]...),
		}
		maps.Copy(summary.Labels, host.Labels)
		for _, address := range host.Addresses() {
			summary.Addresses = append(summary.Addresses, address.String())
		}
		listing.Hosts = append(listing.Hosts, summary)
	}
	return listing, err
}

// WriteJSON writes the hosts as one object.
func (l *HostListing) WriteJSON(w io.Writer) error {
	return writeJSON(w, l)
}

// WriteText writes a table.
func (l *HostListing) WriteText(w io.Writer) error {
	const mostPools = 4
	var out page
	if len(l.Hosts) == 0 {
		out.line("The fleet lists no hosts. Add them under hosts, in an entry of setup.inventories.")
		return out.writeTo(w)
	}
	rows := [][]string{{"HOST", "INVENTORY", "MAC", "ADDRESS", "LABELS", "POOLS THAT CAN TAKE IT"}}
	for _, host := range l.Hosts {
		var pools []string
		for _, pool := range host.Pools {
			pools = append(pools, pool.Cluster+"/"+pool.Name)
		}
		rows = append(rows, []string{
			host.Name, host.Inventory, host.MAC, cmp.Or(strings.Join(host.Addresses, ","), "DHCP"), cmp.Or(selectorText(host.Labels), "-"),
			cmp.Or(diag.Enumerate(pools, mostPools), "none"),
		})
	}
	out.table(rows)
	return out.writeTo(w)
}

// mostHostSecrets keeps the checklist readable for a cluster that can take a whole data center.
const mostHostSecrets = 12

// hosts returns those of the listed hosts that the cluster's pools can take.
func (s *subject) hosts(index *fleet.HostIndex) (hosts []*fleet.Host) {
	matched := map[*fleet.Host]bool{}
	for _, pool := range s.hostPools() {
		for _, host := range index.Matching(pool.inventory, pool.selector) {
			matched[host] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(s.fleet.HostsOf(s.inventory())), func(host *fleet.Host) bool { return !matched[host] })
}

// bmcSecrets returns the first of the Secrets that some hosts need.
func bmcSecrets(hosts []*fleet.Host) (secrets []fleet.Reference) {
	for _, host := range hosts {
		if len(secrets) < mostHostSecrets {
			secrets = fleet.AddReference(secrets, host.Secret())
		}
	}
	return secrets
}

func (s *subject) listedHostItems() (list []Item) {
	const mostNames = 6
	inventory, index := s.inventory(), s.fleet.IndexHosts()
	hosts := s.hosts(index)
	if len(bmcSecrets(hosts)) == mostHostSecrets && len(hosts) > mostHostSecrets {
		list = append(list, item(topicSecrets, "The BMC credentials of the other hosts",
			"Create them in the same way. This command names each host's Secret.",
			"hcpfleet list --hosts --format json"))
	}
	list = append(list, item(topicNetwork, "Routes between the hub and the BMCs",
		"Allow the hub to reach each BMC, and each BMC the hub's ports 6180 and 6183.").
		explained("A BMC is a host's management controller. It fetches the discovery image from those ports."))
	if slices.ContainsFunc(hosts, func(host *fleet.Host) bool { return host.Document == nil }) {
		list = append(list, item(topicNetwork, "DHCP for the hosts without an address",
			"Give each a fixed lease and DNS servers."))
	}
	if id := s.fleet.Setup.Inventories[inventory].Network.VLANID; id != 0 {
		list = append(list, item(topicNetwork, vlanName(id)+" on the switches", "Carry it, tagged, to each host that has an address."))
	}
	for _, pool := range s.hostPools() {
		var names []string
		for _, host := range index.Matching(inventory, pool.selector) {
			names = append(names, host.Name)
		}
		if pool.nodes > 0 {
			list = append(list, item(topicHosts, fmt.Sprintf("%s for %s", diag.Count(pool.nodes, "host"), pool.Name),
				"The pool can take "+cmp.Or(diag.Enumerate(names, mostNames), "none of the listed hosts")+", and erases the disks of those it takes.",
				shell("oc get baremetalhosts.metal3.io,"+agents+" -n %s", inventory)).explained("The hub boots and approves each listed host."))
		}
	}
	return list
}
