//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	apiextensions "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"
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

// kubeconform reads its schemas from disk, and has none for the one built-in kind.
const kubeconform = `kubeconform -skip Namespace -schema-location '../schemas/{{.ResourceKind}}_{{.ResourceAPIVersion}}.json' ../rendered`

const commit = "git -c user.name=bench -c user.email=bench@example.com -c gc.auto=0 commit -qm fleet; git gc -q"

// writeFleet makes a committed, generated fleet in dir/fleet, and beside it what the peers need.
func writeFleet(dir string, size int, crds string) error {
	crds, err := filepath.Abs(crds)
	if err != nil {
		return err
	}
	folders := []string{filepath.Join(crds, "common"), filepath.Join(crds, "hypershift-4.22-techpreview")}
	files, err := kubeconformSchemas(folders)
	if err != nil {
		return err
	}
	files["fleet/fleet.yaml"], files["rendered/.keep"] = fleetFile, ""
	var helmfile strings.Builder
	helmfile.WriteString("releases:\n")
	for i := range size {
		name := fmt.Sprintf("tenant-%05d", i)
		files["fleet/clusters/"+name+".yaml"] = clusterFile(i)
		fmt.Fprintf(&helmfile, "  - {name: %s, chart: ./fleet/generated/chart, values: [fleet/generated/values/%[1]s.yaml]}\n", name)
	}
	files["helmfile.yaml"] = helmfile.String()
	for name, content := range files {
		if err := os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			return err
		}
	}
	_, err = shell(filepath.Join(dir, "fleet"), `hcpfleet crds add "$@" >&2; hcpfleet generate >&2; git init -q; git add -A; `+commit,
		folders...)
	return err
}

func kubeconformSchemas(folders []string) (map[string]string, error) {
	schemas := map[string]string{}
	for _, folder := range folders {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return nil, err
			}
			var crd apiextensions.CustomResourceDefinition
			if err := yaml.Unmarshal(text, &crd); err != nil {
				return nil, fmt.Errorf("%s: %w", entry.Name(), err)
			}
			for _, version := range crd.Spec.Versions {
				schema, err := json.Marshal(version.Schema.OpenAPIV3Schema)
				if err != nil {
					return nil, err
				}
				schemas["schemas/"+strings.ToLower(crd.Spec.Names.Kind)+"_"+version.Name+".json"] = string(schema)
			}
		}
	}
	return schemas, nil
}
