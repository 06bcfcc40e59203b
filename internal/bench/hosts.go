//go:build linux

package main

import (
	"fmt"
	"strings"
)

const inventoryWithHosts = "rack-a: {hosts: hosts/rack-a.yaml, " +
	"network: {interface: eno1, vlanId: 20, prefix: 16, gateway: 10.20.0.1, dns: 10.20.0.1}}"

// hostsFile lists hosts with static addresses, for the pools of the Agent clusters among so many of clusterFile's.
func hostsFile(count, clusters int) string {
	var hosts strings.Builder
	for i := range count {
		high, low := i/250, 2+i%250
		fmt.Fprintf(&hosts, "node-%d: {mac: 'b4:96:91:00:%02x:%02x', bmc: 'redfish-virtualmedia://10.9.%[2]d.%[3]d/redfish/v1/Systems/1', "+
			"address: 10.20.%[2]d.%[3]d, labels: {tenant: t%d, note: before}}\n", i, high, low, 2+i*5%clusters)
	}
	return hosts.String()
}
