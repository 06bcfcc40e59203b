package generator

import (
	"errors"
	"io/fs"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/render"
)

// InputPaths returns the files and folders of the fleet folder fsys that generated/ is made from. The fleet need not be valid.
func InputPaths(fsys fs.FS) ([]string, error) {
	paths := []string{layout.FleetFile, layout.ClustersDir}
	source, _, err := load.Folder(fsys)
	if errors.Is(err, ErrNoFleet) {
		return paths, nil
	} else if err != nil {
		return nil, err
	}
	if model, _ := fleet.Resolve(&load.Source{Fleet: source.Fleet, HostFiles: source.HostFiles}, kinds.Scopes{}); model != nil {
		paths = append(paths, render.InputFiles(model)...)
	}
	return paths, nil
}
