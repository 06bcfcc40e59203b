//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const benchHosts = 2000

// addHosts lists hosts with static addresses in the fleet in dir, for the pools of its Agent clusters, and commits the result.
// A secret store would change every cluster too, so the BMCs' Secrets are made by hand.
func addHosts(dir string, size int) error {
	var hosts strings.Builder
	for i := range benchHosts {
		high, low := i/250, 2+i%250
		fmt.Fprintf(&hosts, "node-%d: {mac: 'b4:96:91:00:%02x:%02x', bmc: 'redfish-virtualmedia://10.9.%[2]d.%[3]d/redfish/v1/Systems/1', "+
			"address: 10.20.%[2]d.%[3]d, labels: {tenant: t%d}}\n", i, high, low, 2+i*5%size)
	}
	settings := strings.Replace(fleetFile, "rack-a: {}",
		"rack-a: {hosts: hosts.yaml, network: {interface: eno1, vlanId: 20, prefix: 16, gateway: 10.20.0.1, dns: 10.20.0.1}}", 1)
	for name, content := range map[string]string{"hosts.yaml": hosts.String(), "fleet.yaml": settings} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			return err
		}
	}
	_, err := shell(dir, "hcpfleet generate >&2; git add -A; "+commit)
	return err
}
