// Package upgrade works out the edit of a fleet's input that takes some clusters to another version. It writes nothing.
package upgrade

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
)

// Part is the half of a cluster that an upgrade is confined to.
type Part string

// The values of Part.
const (
	Both         Part = ""
	ControlPlane Part = "control-plane"
	Workers      Part = "workers"
)

// mostNames is how many clusters a sentence lists.
const mostNames = 5

// Draft is an edit that has not been judged yet.
type Draft struct {
	// Files has the new content of each file that changes, by path in the fleet folder.
	Files map[string][]byte
	// Steps has one for each chosen cluster, by name.
	Steps map[string]*Step
	Notes []string
	// Findings are errors. With any, the rest is incomplete.
	Findings diag.Findings
}

// Make edits the fleet folder fsys in memory. The fleet is what that folder holds, and all of it was understood.
func Make(fsys fs.FS, f *fleet.Fleet, chosen []*fleet.Cluster, version string, only Part) *Draft {
	d := &Draft{Files: map[string][]byte{}, Steps: map[string]*Step{}}
	for _, cluster := range chosen {
		if finding, isFixed := fixedRelease(cluster, only); isFixed {
			d.Findings = append(d.Findings, finding)
		} else {
			d.Steps[cluster.Name] = newStep(cluster, version, only)
		}
	}
	if d.Findings != nil {
		return d
	}
	files, stacks := newEditor(fsys, f, d.Files), stacksOf(f, d.Steps)
	if err := files.edit(layout.FleetFile, stacks.editSharedLayers()); err != nil {
		d.Notes = append(d.Notes, fmt.Sprintf("%s cannot be edited (%v), so the version is written to the clusters' own files",
			layout.FleetFile, err))
		stacks = stacksOf(f, d.Steps)
	}
	var needless []string
	for _, s := range stacks.clusters {
		if s.step == nil {
			if s.gainsNeedlessPin() {
				needless = append(needless, s.cluster.Name)
			}
			continue
		}
		// A key that cannot be removed may still take another value.
		if files.edit(s.cluster.File, s.ownEdits(true)) == nil {
			continue
		}
		if err := files.edit(s.cluster.File, s.ownEdits(false)); err != nil {
			d.Findings = append(d.Findings, RuleCannotEdit.At(s.cluster.At(controlPlaneKey),
				"replace the YAML alias or the symbolic link with its content, or make this edit by hand",
				"%s: %s cannot be edited: %v", s.cluster.Name, s.cluster.File, err))
		}
	}
	if needless != nil {
		d.Notes = append(d.Notes, fmt.Sprintf("%s: the version in the cluster's own file is now the same as the one that it inherits. The "+
			"line stays, since the "+
			"cluster is not part of this upgrade; the next upgrade that includes it removes the line", diag.Enumerate(needless, mostNames)))
	}
	d.noteOwnVersions()
	if released := d.Names((*Step).endsHold); len(released) > 0 {
		d.Notes = append(d.Notes, diag.Enumerate(released, mostNames)+
			": workerVersion kept the workers on an older patch, and they now upgrade too; use --only control-plane to leave them there")
	}
	if len(files.withLeftComments) > 0 {
		d.Notes = append(d.Notes, diag.Enumerate(slices.Sorted(maps.Keys(files.withLeftComments)), mostNames)+
			": a removed line had a comment, which is kept on a line of its own; delete the comment if it no longer applies")
	}
	if following := d.Names((*Step).movesWorkersByMinor); len(following) > 0 {
		d.Notes = append(d.Notes, diag.Enumerate(following, mostNames)+
			": Git does not show whether the control plane has finished its upgrade; check that with `hcpfleet plan --live FILE` before the merge")
	}
	return d
}

// Names returns the chosen clusters whose step passes a test, sorted.
func (d *Draft) Names(test func(*Step) bool) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(d.Steps)), func(name string) bool { return !test(d.Steps[name]) })
}

func (d *Draft) noteOwnVersions() {
	holders := map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(d.Steps)) {
		for _, pool := range d.Steps[name].cluster.Pools {
			if release := ownRelease(d.Steps[name].cluster, pool); release != "" {
				note := fmt.Sprintf("the pool %s has its own release, %s, and keeps it", pool.Key, release)
				holders[note] = append(holders[note], name)
			}
		}
	}
	for _, note := range slices.Sorted(maps.Keys(holders)) {
		d.Notes = append(d.Notes, diag.Enumerate(holders[note], mostNames)+": "+note)
	}
}
