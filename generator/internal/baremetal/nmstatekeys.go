package baremetal

import (
	"maps"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/suggest"
)

// knownKeys are those of NMState 2.2, by the pattern of their parent. It refuses any other, but a later release may have more.
var knownKeys = map[string]string{
	"": "description hostname dns-resolver route-rules routes interfaces ovs-db ovn",
	"interfaces[]": `name profile-name description type driver state identifier mac-address permanent-mac-address pci-address mtu min-mtu
		max-mtu wait-ip ipv4 ipv6 mptcp controller accept-all-mac-addresses copy-mac-from ovs-db 802.1x lldp ethtool dispatch alt-names ethernet
		veth vlan link-aggregation bridge vxlan vrf infiniband mac-vlan mac-vtap macsec hsr ipvlan libreswan patch dpdk`,
	"interfaces[].ipv4":             ipKeys,
	"interfaces[].ipv6":             ipKeys,
	"interfaces[].vlan":             "base-iface id protocol registration-protocol reorder-headers loose-binding",
	"interfaces[].link-aggregation": "mode options port ports slaves ports-config",
	"interfaces[].link-aggregation.options": `ad_actor_sys_prio ad_actor_system ad_select ad_user_port_key all_slaves_active arp_all_targets
		arp_interval arp_ip_target arp_missed_max arp_validate balance-slb balance_slb downdelay fail_over_mac lacp_active lacp_rate lp_interval
		miimon min_links ns_ip6_target num_grat_arp num_unsol_na packets_per_slave primary primary_reselect resend_igmp tlb_dynamic_lb updelay
		use_carrier xmit_hash_policy`,
	"routes":              "config running",
	routesField + "[]":    "state destination next-hop-interface next-hop-address metric table-id weight route-type cwnd source mtu",
	"dns-resolver":        "config running",
	"dns-resolver.config": "server search options",
}

const ipKeys = `enabled dhcp autoconf dhcp-client-id dhcp-duid address auto-dns auto-gateway auto-routes auto-route-table-id
	auto-route-metric addr-gen-mode allow-extra-address token dhcp-send-hostname dhcp-custom-hostname forwarding`

func (c *documentCheck) checkKeys() {
	for _, pattern := range slices.Sorted(maps.Keys(knownKeys)) {
		known := strings.Fields(knownKeys[pattern])
		for _, parent := range c.root.Each(pattern) {
			for _, key := range parent.Keys() {
				if !slices.Contains(known, key) {
					c.reportKey(parent, key, known)
				}
			}
		}
	}
}

func (c *documentCheck) reportKey(parent object.Field, key string, known []string) {
	const message = "NMState has no key %q here"
	at, before := parent.Entry(key), len(c.problems)
	switch nearest, found := suggest.Nearest(key, known); {
	case key == "gateway":
		c.add(at, "write the gateway under routes.config, as the next-hop-address of a route to 0.0.0.0/0 or ::/0", message, key)
	case found:
		c.add(at, "did you mean "+nearest+"?", message, key)
	case parent.Path == "":
		c.add(at, "start the document with the key interfaces, like spec.config of an NMStateConfig", message, key)
	case !strings.Contains(parent.Path, "["):
		c.add(at, "use "+strings.Join(known, " or "), message, key)
	default:
		c.add(at, "check the document with `nmstatectl gc`; if that reports no error, accept this rule",
			"the key %q is not one that NMState 2.2 is known to have", key)
		if len(c.problems) > before {
			c.problems[before].Doubt = true
		}
	}
}
