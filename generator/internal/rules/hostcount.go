package rules

import (
	"fmt"
	"strconv"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var hostShortage = rule.Warning("host-shortage", "Pools need more hosts than their inventory lists with matching labels.").OnAbsence()

// hostDemand is what one pool asks of an inventory that lists its hosts.
type hostDemand struct {
	cluster   *fleet.Cluster
	inventory string
	selector  labels.Selector
	size      hypershift.Size
	pool      object.Ref
	networks  guestNetworks
}

func (c *clusterCheck) claimListedHosts(inventory string, p pool) {
	if len(c.fleet.HostsOf(inventory)) == 0 || p.nodes == 0 {
		return
	}
	if selector := baremetal.Selector(p.Get(hypershift.HostSelector).Map()); selector != nil {
		c.claims.demands = append(c.claims.demands, hostDemand{c.cluster, inventory, selector, p.Size(), p.Ref(), c.networks})
	}
}

func (d hostDemand) at() diag.Position {
	size := hypershift.Replicas
	if d.size.Autoscaled {
		size = hypershift.MaxReplicas
	}
	return diag.FirstWritten(d.cluster.Trace(d.pool, size), d.cluster.Trace(d.pool, hypershift.HostLabels), d.cluster.At("agent.inventory"))
}

// checkHostDemands holds each pool against the hosts that it can take.
func (c *fleetCheck) checkHostDemands() {
	if len(c.fleet.Hosts) == 0 {
		return
	}
	// Pools with one selector count as one, which keeps the work linear where every pool can take every host.
	var requests []baremetal.Request[*fleet.Host]
	var demands [][]hostDemand
	var addresses [][]fleet.HostAddress
	hosts, places := c.fleet.IndexHosts(), map[[2]string]int{}
	for _, claims := range c.claims {
		if claims.cluster.Flawed {
			continue
		}
		for _, demand := range claims.demands {
			key := [2]string{demand.inventory, demand.selector.String()}
			if _, known := places[key]; !known {
				places[key], demands = len(requests), append(demands, nil)
				requests = append(requests, baremetal.Request[*fleet.Host]{Hosts: hosts.Matching(demand.inventory, demand.selector)})
				addresses = append(addresses, addressesOf(requests[places[key]].Hosts))
			}
			c.checkMachineNetwork(demand, requests[places[key]].Hosts)
			c.checkShadowedHosts(demand, addresses[places[key]])
			if !c.fleet.Accepts(hostShortage, claims.cluster.Name) {
				requests[places[key]].Wanted += demand.size.Max
				demands[places[key]] = append(demands[places[key]], demand)
			}
		}
	}
	for _, shortage := range baremetal.Shortages(requests) {
		var rivals []hostDemand
		for _, index := range shortage.Requests {
			rivals = append(rivals, demands[index]...)
		}
		c.reportShortage(rivals, shortage)
	}
}

func (c *fleetCheck) reportShortage(rivals []hostDemand, shortage baremetal.Shortage) {
	const mostNames = 5
	last, names, asks := rivals[len(rivals)-1], make([]string, len(rivals)), "%s"
	for i, demand := range rivals {
		if names[i] = demand.pool.Name; demand.size.Autoscaled {
			asks = "up to %s"
		}
	}
	who, whose := "the pool "+names[0]+" asks", "the selector "+strconv.Quote(last.selector.String())
	if len(rivals) > 1 {
		who, whose = "the pools "+diag.Enumerate(names, mostNames)+" together ask", "them"
	} else if last.selector.Empty() {
		whose = "it"
	}
	c.reportFor(last.cluster, newFinding(hostShortage, last.at(),
		"add or label hosts, or shrink a pool (`hcpfleet list --hosts` shows the hosts); if you boot some hosts by hand, accept this rule",
		"%s for %s, and the inventory %s lists %d for %s", who, fmt.Sprintf(asks, diag.Count(shortage.Wanted, "host")), last.inventory,
		shortage.Matching, whose))
}
