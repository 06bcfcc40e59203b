package generator

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/schemas"
	"github.com/hcpfleet/hcpfleet/templates"
)

// Schema returns the JSON Schema of "fleet", for fleet.yaml, or of "cluster", for a cluster file.
func Schema(name string) ([]byte, error) {
	switch name {
	case "fleet":
		return slices.Clone(schemas.Fleet), nil
	case "cluster":
		return slices.Clone(schemas.Cluster), nil
	}
	return nil, fmt.Errorf("there is no schema %q; choose fleet or cluster", name)
}

// Starter returns a small, commented fleet for a platform (kubevirt if empty), by path in the fleet folder.
func Starter(platform string) (map[string][]byte, error) {
	folder := strings.ToLower(cmp.Or(platform, input.KubeVirt))
	if !slices.Contains([]string{input.KubeVirt, input.Agent, input.OpenStack}, folder) {
		return nil, fmt.Errorf("there is no platform %q; choose kubevirt, agent or openstack", platform)
	}
	files := map[string][]byte{
		path.Join(layout.SchemasDir, "fleet.schema.json"):   slices.Clone(schemas.Fleet),
		path.Join(layout.SchemasDir, "cluster.schema.json"): slices.Clone(schemas.Cluster),
		// Git keeps no empty folder, and a fleet whose last cluster is gone must not look like one that lost clusters/.
		path.Join(layout.ClustersDir, ".gitkeep"): {},
	}
	for target, parts := range map[string][]string{
		layout.FleetFile: {"fleet.yaml", folder + "/fleet.yaml"},
		path.Join(layout.ClustersDir, "demo.yaml"): {folder + "/cluster.yaml"},
	} {
		for _, part := range parts {
			content, err := fs.ReadFile(templates.FS, path.Join("starter", part))
			if err != nil {
				return nil, err
			}
			files[target] = append(files[target], content...)
		}
	}
	return files, nil
}
