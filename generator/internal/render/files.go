package render

import (
	"maps"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
)

// InputFiles returns the files in the fleet folder that hosts, setup.patches and trustBundles read.
func InputFiles(f *fleet.Fleet) (names []string) {
	paths := slices.Concat(f.HostFiles, slices.Sorted(maps.Values(f.TrustBundles)))
	for _, patch := range f.Setup.Patches {
		paths = append(paths, patch.Path)
	}
	for _, written := range paths {
		if name, isInput := layout.InputFile(written); isInput && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
