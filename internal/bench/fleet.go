//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
)

const fleetFile = `apiVersion: hcpfleet/v1
repo: {url: "https://git.example.com/platform/fleet.git"}
hub:
  hypershift: "4.22"
  featureSet: TechPreviewNoUpgrade
  domain: hub.example.com
  network: {machineCidr: 192.168.0.0/24, clusterCidr: 10.128.0.0/14, serviceCidr: 172.30.0.0/16}
  loadBalancerAddresses: [198.18.0.0/16]
  storageClasses:
    ceph-rbd: {default: true, rwx: true}
setup:
  virtualization: {}
  nmstate: {bridge: br-vlans, port: bond1}
  wildcardRoutes: true
  inventories:
    rack-a: {}
defaults:
  ocpVersion: 4.20.22
  channel: stable-4.20
  api: {hostname: "api.${cluster}.example.com"}
  proxy: {http: "http://proxy.example.com:3128", https: "http://proxy.example.com:3128", noProxy: .example.com}
  secrets: {etcdKey: "${cluster}-etcd-key"}
`

// clusterFile gives five shapes in turn, with sizes, labels and addresses that differ from one cluster to the next.
func clusterFile(i int) string {
	common := fmt.Sprintf("labels: {team: team-%d}\nworkerReplicas: %d\n", i, 2+i%7)
	compute := fmt.Sprintf("compute: {cores: %d, memory: %dGi, diskSize: %dGi}\n", 4+i%13, 16+i%49, 100+i%101)
	switch i % 5 {
	case 0:
		return common + compute + fmt.Sprintf("network: {vlanId: %d}\n", 2+i/5%4093)
	case 1:
		return common + compute + "nodePools:\n  infra:\n    autoscaling: {min: 2, max: 4}\n    taints: [{key: infra, effect: NoSchedule}]\n"
	case 2:
		return common +
			fmt.Sprintf("platform: agent\ndns: {baseDomain: example.com}\nagent: {inventory: rack-a, selector: {tenant: t%d}}\ningress: "+
				"{addresses: [198.19.%d.%d]}\n", i, i/250, 1+i%250)
	case 3:
		return common + "platform: openstack\ndns: {baseDomain: example.com}\nopenstack: {flavor: m1.xlarge}\n"
	}
	return common + compute
}

const clusterName = "tenant-%05[1]d"

// withClusters returns the input of a fleet.
func withClusters(size int, settings string, cluster func(i int) string) map[string]string {
	files := map[string]string{"fleet.yaml": settings}
	for i := range size {
		files[fmt.Sprintf("clusters/"+clusterName+".yaml", i)] = cluster(i)
	}
	return files
}

func crdFolders(crds string) []string {
	return []string{filepath.Join(crds, "common"), filepath.Join(crds, "hypershift-4.22-techpreview")}
}

// writeFleet pins the CRDs, generates the fleet and commits it.
func writeFleet(dir string, files map[string]string, crds string) error {
	if err := writeFiles(dir, files); err != nil {
		return err
	}
	_, err := shell(dir, `hcpfleet crds add "$@"; hcpfleet generate >&2; git init -q; git add -A
git -c user.name=bench -c user.email=bench@example.com -c gc.auto=0 commit -qm fleet; git gc -q`, crdFolders(crds)...)
	return err
}

func writeFiles(dir string, files map[string]string) error {
	for name, content := range files {
		if err := os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			return err
		}
	}
	return nil
}
