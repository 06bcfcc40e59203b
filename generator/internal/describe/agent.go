package describe

import (
	"fmt"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/oc"
)

const agents = baremetal.Agents

// inventory is the namespace of the cluster's hosts, or "" on another platform.
func (s *subject) inventory() string {
	return s.hosted.Get(hypershift.AgentNamespace).Text()
}

func (s *subject) agentItems() (list []Item) {
	inventory := s.inventory()
	if s.fleet.Setup.AgentService == nil {
		list = append(list, item(topicHub, "The assisted installer's service",
			"It discovers hosts. If the hub lacks it, setup.agentService configures it.", "oc get agentserviceconfig agent"))
	}
	if len(s.fleet.HostsOf(inventory)) > 0 {
		return append(list, s.listedHostItems()...)
	}
	list = append(list, item(topicNetwork, "Addresses and names for the hosts",
		"Each host needs an address that does not change, a host name and name servers: from DHCP, or from an NMStateConfig in the inventory."))
	if inventory == "" {
		return list
	}

	image := shell("oc get infraenv %s -n %s -o jsonpath='{.status.isoDownloadURL}'", inventory, inventory)
	if _, made := s.fleet.Setup.Inventories[inventory]; !made {
		image = shell("oc get infraenv -n %s -o jsonpath='{.items[0].status.isoDownloadURL}'", inventory)
		list = append(list,
			item(topicHosts, "An InfraEnv in the namespace "+inventory,
				"An entry of setup.inventories would make it, and the Role below.", shell("oc get infraenv -n %s", inventory)),
			item(topicHosts, "Role "+inventory+"/capi-provider-role",
				"Up to 4.22, HyperShift does not create it, and without it no host is claimed.",
				shell("oc create role capi-provider-role -n %s --verb='*' --resource="+agents, inventory)))
	}
	list = append(list,
		item(topicHosts, "Hosts booted from the discovery image", "Add --cacert if the hub's router has a private certificate authority.",
			"curl -fL -o "+oc.AtHome("discovery-"+inventory+".iso")+` "$(`+image+`)"`),
		item(topicHosts, "Those hosts approved",
			"An approved host that a pool takes has its disk overwritten. The second command approves all that the first lists.",
			shell("oc get "+agents+" -n %s", inventory),
			shell("oc get "+agents+` -n %s -o name | xargs oc patch -n %s --type=merge -p '{"spec":{"approved":true}}'`, inventory, inventory)))
	for _, pool := range s.pools {
		if pool.Peak() == 0 {
			continue
		}
		hosts := item(topicHosts, fmt.Sprintf("%s for %s", diag.Count(pool.Peak(), pool.Arch()+" host"), pool.Ref().Name),
			"The pool has no selector, so it takes any approved host of the inventory, whatever its architecture.")
		if labels := pool.Get(hypershift.HostLabels).Map(); len(labels) > 0 {
			hosts.Detail = "Give their Agents the labels " + selectorText(labels) + ", with `oc label`. Those that have them:"
			hosts.Commands = []string{shell("oc get "+agents+" -n %s -l %s", inventory, selectorText(labels))}
		}
		list = append(list, hosts)
	}
	return list
}
