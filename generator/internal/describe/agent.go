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
		list = append(list, item(topicHub, "The assisted installer's service", "If the hub lacks it, set setup.agentService.").
			explained("This service discovers the hosts.").checkedBy("oc get agentserviceconfig agent"))
	}
	if len(s.fleet.HostsOf(inventory)) > 0 {
		return append(list, s.listedHostItems()...)
	}
	list = append(list, item(topicNetwork, "Addresses and names for the hosts",
		"Give each a fixed address, a name and DNS servers, by DHCP or NMStateConfig.").
		explained("An NMStateConfig holds one host's network settings, and belongs in the inventory's namespace."))
	if inventory == "" {
		return list
	}

	image := shell("oc get infraenv %s -n %s -o jsonpath='{.status.isoDownloadURL}'", inventory, inventory)
	if _, made := s.fleet.Setup.Inventories[inventory]; !made {
		image = shell("oc get infraenv -n %s -o jsonpath='{.items[0].status.isoDownloadURL}'", inventory)
		list = append(list,
			item(topicHosts, "An InfraEnv in the namespace "+inventory, "An entry in setup.inventories creates it, and the Role below.").
				explained("The InfraEnv builds the discovery image that hosts boot.").checkedBy(shell("oc get infraenv -n %s", inventory)),
			item(topicHosts, "Role "+inventory+"/capi-provider-role", "",
				shell("oc create role capi-provider-role -n %s --verb='*' --resource="+agents, inventory)).
				explained("Up to 4.22, HyperShift does not create this Role, and no pool can take a host without it."))
	}
	list = append(list,
		item(topicHosts, "Hosts booted from the discovery image", "Download it (add --cacert for a private CA), and boot each host.",
			"curl -fL -o "+oc.AtHome("discovery-"+inventory+".iso")+` "$(`+image+`)"`).
			explained("A host that has booted the image appears on the hub as an Agent."),
		item(topicHosts, "Approved hosts", "Read the list first: the second command approves all, and a pool erases its hosts' disks.",
			shell("oc get "+agents+" -n %s", inventory),
			shell("oc get "+agents+` -n %s -o name | xargs oc patch -n %s --type=merge -p '{"spec":{"approved":true}}'`, inventory, inventory)))
	for _, pool := range s.pools {
		if pool.Peak() > 0 {
			list = append(list, poolHostsItem(pool, inventory))
		}
	}
	return list
}

func poolHostsItem(pool hypershift.Pool, inventory string) Item {
	title := fmt.Sprintf("%s for %s", diag.Count(pool.Peak(), pool.Arch()+" host"), pool.Ref().Name)
	labels := pool.Get(hypershift.HostLabels)
	selector := selectorOf(labels)
	if len(selector) == 0 {
		return item(topicHosts, title, "The pool has no selector, so it takes any approved host, of any architecture.")
	}
	hosts := item(topicHosts, title, "Label the Agent of each with "+selector[0]+".").
		explained("The pool takes only Agents that have these labels, which `oc label` sets.").
		checkedBy(shell("oc get "+agents+" -n %s -l %s", inventory, selector[0]))
	// People fill in the Agent's name, so this command is not among those for programs.
	command := shell("oc label "+agents+" AGENT_NAME -n %s", inventory)
	for _, key := range labels.Keys() {
		command += shell(" %s", key+"="+labels.Entry(key).Text())
	}
	hosts.Text.Actions = []string{command}
	return hosts
}
