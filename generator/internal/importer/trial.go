package importer

import (
	"io/fs"
	"slices"
	"testing/fstest"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/render"
)

// target tries one cluster file at a time against fleet.yaml, so that a trial costs the same in a fleet of any size.
type target struct {
	// before is the fleet without the new files.
	before *fleet.Fleet
	// existing holds the path of each cluster's file, whether or not it can be read.
	existing  map[string]string
	fleetFile load.File
	chart     *render.Chart
}

// newTarget returns no target if fleet.yaml has errors, since its defaults are then unknown.
func newTarget(fsys fs.FS) (*target, diag.Findings, error) {
	source, findings, err := load.Folder(fsys)
	if err != nil {
		return nil, nil, err
	}
	before, modelFindings := fleet.Resolve(source, kinds.Scopes{})
	if before == nil || before.Flawed {
		return nil, slices.DeleteFunc(append(findings, modelFindings...), func(f diag.Finding) bool { return f.File != layout.FleetFile }), nil
	}
	into := &target{before: before, existing: map[string]string{}, fleetFile: source.Fleet}
	for _, file := range source.Clusters {
		into.existing[file.Name] = file.Path
	}
	// Every trial would check every profile and host, and a new file inherits only the profiles that defaults name.
	root := source.Fleet.Root
	for _, profile := range root.Child("profiles").Keys() {
		if !slices.ContainsFunc(root.At("defaults.profile").List(), func(name *load.Value) bool { return name.Text() == profile }) {
			into.fleetFile.Root = into.fleetFile.Root.With([]string{"profiles", profile}, nil)
		}
	}
	for _, inventory := range root.At("setup.inventories").Keys() {
		into.fleetFile.Root = into.fleetFile.Root.With([]string{"setup", "inventories", inventory, "hosts"}, nil)
	}
	if into.chart, err = render.LoadChart(); err != nil {
		return nil, nil, err
	}
	return into, nil, nil
}

// trial is the model that one cluster file gives.
type trial struct {
	file  load.File
	fleet *fleet.Fleet
	// cluster is nil if too little was understood.
	cluster *fleet.Cluster
	errors  diag.Findings
}

// try reads a draft's keys as they would be written.
func (into *target) try(d *draft) (trial, error) {
	source, findings, err := load.Folder(fstest.MapFS{layout.FleetFile: {}, d.path(): {Data: encode(d.keys)}})
	if err != nil {
		return trial{}, err
	}
	result := into.resolve(source.Clusters[0])
	result.errors = append(result.errors, slices.DeleteFunc(findings, func(f diag.Finding) bool { return f.File != d.path() })...)
	return result, nil
}

func (into *target) resolve(file load.File) trial {
	model, findings := fleet.Resolve(&load.Source{Fleet: into.fleetFile, Clusters: []load.File{file}}, into.before.Scopes)
	findings = slices.DeleteFunc(findings, func(f diag.Finding) bool { return f.Severity != diag.Error })
	return trial{file: file, fleet: model, cluster: model.Cluster(file.Name), errors: findings}
}

// inherited returns the cluster that an empty file would give.
func (into *target) inherited(name string) trial {
	return into.resolve(load.File{Name: name, Root: &load.Value{Kind: load.Map, Layer: load.ClusterFile}, Flawed: true})
}

func (into *target) namespaceOf(name string) string {
	if cluster := into.inherited(name).cluster; cluster != nil {
		return cluster.Namespace
	}
	return ""
}
