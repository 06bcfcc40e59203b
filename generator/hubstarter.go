package generator

import (
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing/fstest"

	"sigs.k8s.io/yaml"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/crd"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifests"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret"
)

// Starter returns a fleet without clusters that has the hub's facts, by path in the fleet folder.
// It has no setup and no defaults, so that nothing in it changes the hub.
func (h *HubState) Starter(repo Repo) (map[string][]byte, error) {
	files, err := emptyStarter(repo)
	if err != nil {
		return nil, err
	}
	if facts := h.state.Facts(); !reflect.DeepEqual(facts, input.Hub{}) {
		text, err := yaml.Marshal(map[string]input.Hub{"hub": secret.RedactAll(facts)})
		if err != nil {
			return nil, err
		}
		files[layout.FleetFile] = slices.Concat(files[layout.FleetFile],
			[]byte("\n# Facts that were read from the hub. They create nothing, and each one lets more checks run.\n"), text)
	}
	result, err := Build(fstest.MapFS{layout.FleetFile: {Data: files[layout.FleetFile]}}, Options{})
	if err != nil {
		return nil, err
	}
	files[layout.FleetFile] = append(files[layout.FleetFile], acceptList(result.Findings)...)
	return files, nil
}

// acceptList lets a fleet generate although its hub breaks a rule, as one does whose versions are not supported together.
func acceptList(findings diag.Findings) string {
	var entries []string
	listed := map[string]bool{}
	for _, finding := range findings {
		if finding.Severity == diag.Error && catalog[finding.Rule].Acceptable && !listed[finding.Rule] {
			listed[finding.Rule] = true
			entries = append(entries, "  - "+finding.Rule+"   # "+diag.Printable(finding.Message)+"\n")
		}
	}
	if len(entries) == 0 {
		return ""
	}
	return "\n# The hub already breaks these rules. Remove each one once it is fixed.\naccept:\n" + strings.Join(entries, "")
}

// PinCRDs is AddCRDs for those in the hub's state. If it has none, nothing is pinned.
func (h *HubState) PinCRDs(dir string) (*PinnedCRDs, error) {
	var sources []crd.Source
	for _, definition := range h.state.CRDs() {
		sources = append(sources, crd.Source{Name: h.state.Input.Start.File, Data: []byte(object.JSON(definition))})
	}
	if len(sources) == 0 {
		return &PinnedCRDs{}, nil
	}
	return redacted(pinCRDs(dir, func() ([]crd.Source, error) { return sources, nil }))
}

// Import is the function Import for the clusters in the hub's state. It lists nothing as left out, since that is most of a hub.
func (h *HubState) Import(fsys fs.FS, options Options) (*Imported, error) {
	if len(h.state.Clusters()) == 0 {
		return &Imported{}, nil
	}
	imported, err := redacted(importManifests(fsys, func() (*manifests.Input, error) { return h.state.Input, nil }, options))
	if err == nil {
		imported.LeftOut = []ObjectName{}
	}
	return imported, err
}
