package generator

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret"
	"github.com/hcpfleet/hcpfleet/generator/internal/yamledit"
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

// Repo tells where Argo CD finds a fleet. What is not known is empty.
type Repo struct {
	URL string
	// Path is the fleet folder within the repository, "." at its root.
	Path string
}

// Usable returns the repo without a value that fleet.yaml would refuse, or a URL that only this machine can read.
func (r Repo) Usable() Repo {
	if len(input.Check(&input.Repo{URL: r.URL})) > 0 || secret.Redact(r.URL) != r.URL || strings.HasPrefix(r.URL, "file:") {
		r.URL = ""
	}
	if len(input.Check(&input.Repo{Path: r.Path})) > 0 || secret.InText(r.Path) != nil || diag.Printable(r.Path) != r.Path {
		r.Path = ""
	}
	return r
}

var (
	starterURL  = regexp.MustCompile(`(?m)^  # Change this: .*\n  url: .*`)
	starterPath = regexp.MustCompile(`(?m)^  # path: .*`)
)

// emptyStarter returns what every new fleet has, with what is usable of repo in the place of the placeholders.
func emptyStarter(repo Repo) (map[string][]byte, error) {
	content, err := fs.ReadFile(templates.FS, "starter/fleet.yaml")
	text := string(content)
	if repo = repo.Usable(); repo.URL != "" {
		text = starterURL.ReplaceAllLiteralString(text, "  # Argo CD reads the fleet from here.\n  url: "+yamledit.Scalar(repo.URL))
	}
	if repo.Path != "" && repo.Path != "." {
		text = starterPath.ReplaceAllLiteralString(text, "  path: "+yamledit.Scalar(repo.Path))
	}
	return map[string][]byte{
		layout.FleetFile: []byte(text),
		path.Join(layout.SchemasDir, "fleet.schema.json"):   slices.Clone(schemas.Fleet),
		path.Join(layout.SchemasDir, "cluster.schema.json"): slices.Clone(schemas.Cluster),
		// Git keeps no empty folder, and a fleet whose last cluster is gone must not look like one that lost clusters/.
		path.Join(layout.ClustersDir, ".gitkeep"): {},
	}, err
}

// Starter returns a small, commented fleet for a platform (kubevirt if empty), by path in the fleet folder.
func Starter(platform string) (map[string][]byte, error) {
	return StarterFor(platform, Repo{})
}

// StarterFor is Starter with what is usable of repo in the place of the placeholders.
func StarterFor(platform string, repo Repo) (map[string][]byte, error) {
	folder := strings.ToLower(cmp.Or(platform, input.KubeVirt))
	if !slices.Contains([]string{input.KubeVirt, input.Agent, input.OpenStack}, folder) {
		return nil, fmt.Errorf("there is no platform %q; choose kubevirt, agent or openstack", platform)
	}
	files, err := emptyStarter(repo)
	if err != nil {
		return nil, err
	}
	for target, parts := range map[string][]string{
		layout.FleetFile: {"defaults.yaml", folder + "/fleet.yaml"},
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
