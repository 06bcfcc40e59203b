package fleet

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
)

// HostIndex finds the hosts that a pool can take.
type HostIndex struct {
	fleet *Fleet
	// agents holds the labels that each host's Agent gets.
	agents  map[*Host]labels.Set
	byLabel map[inventoryLabel][]*Host
}

type inventoryLabel struct{ inventory, key, value string }

// IndexHosts reads the labels of every host.
func (f *Fleet) IndexHosts() *HostIndex {
	index := &HostIndex{f, make(map[*Host]labels.Set, len(f.Hosts)), map[inventoryLabel][]*Host{}}
	for _, host := range f.Hosts {
		agent := labels.Set{baremetal.InventoryLabel: host.Inventory, baremetal.HostLabel: host.Name}
		if location := f.Setup.Inventories[host.Inventory].Location; location != "" {
			agent[baremetal.LocationLabel] = location
		}
		maps.Copy(agent, host.Labels)
		index.agents[host] = agent
		for key, value := range agent {
			label := inventoryLabel{host.Inventory, key, value}
			index.byLabel[label] = append(index.byLabel[label], host)
		}
	}
	return index
}

// Matching returns those of an inventory's hosts that a selector takes. A nil selector takes none.
func (x *HostIndex) Matching(inventory string, selector labels.Selector) []*Host {
	if selector == nil {
		return nil
	}
	candidates := x.fleet.HostsOf(inventory)
	terms, _ := selector.Requirements()
	for _, term := range terms {
		if value, isExact := selector.RequiresExactMatch(term.Key()); isExact {
			if labelled := x.byLabel[inventoryLabel{inventory, term.Key(), value}]; len(labelled) < len(candidates) {
				candidates = labelled
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(candidates), func(host *Host) bool { return !selector.Matches(x.agents[host]) })
}
