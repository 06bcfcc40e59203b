// Package plan compares two generated trees, and says what going from one to the other does to the running clusters.
package plan

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/crd"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/live"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/parallel"
	"github.com/hcpfleet/hcpfleet/generator/internal/render"
)

// Input is all that a plan is made from.
type Input struct {
	// Base is the fleet folder at the base commit, and may be empty.
	Base fs.FS
	// Fresh is the render of Fleet. For a fleet that is removed, it is nil and Fleet has no clusters.
	Fresh layout.Files
	Fleet *fleet.Fleet
	CRDs  *crd.Set
	// Folder and BaseFolder are the fleet's folder in its repository, now and at the base commit, or "" if that is not known.
	Folder, BaseFolder string
	// NewerBase names the base branch, if it has changed the fleet since the base commit.
	NewerBase string
	// Output is the fleet folder whose generated/ would be merged, or nil.
	Output fs.FS
	// Hub is the hub's state, or nil.
	Hub *live.State
}

// planner holds what every comparison needs, and is only read.
type planner struct {
	in       Input
	baseline *Baseline
	fresh    layout.Files
	fleet    *fleet.Fleet
	crds     *crd.Set
	// hub is set for the second comparison, in which the hub's objects take the place of the baseline's.
	hub *live.State
	// touched has the applications that the first comparison found changes in.
	touched  map[application]bool
	hubIndex func() hubIndex
	// configMaps are those of the applications that change, whichever of them holds one.
	configMaps configMaps
	// readers has, for each Secret and ConfigMap, the clusters that name it after the change. Few plans need it.
	readers func() map[object.Ref][]*fleet.Cluster
	// leavers has the same for the clusters that leave Git and keep running, by name.
	leavers func() map[object.Ref]string
	// residents has, for each namespace, a cluster that is in it after the change.
	residents func() map[string]*fleet.Cluster
	// tenantKinds are those that a cluster's Application may hold after the change.
	tenantKinds func() []kinds.Kind
	// oldReleases is that key of fleet.yaml at the base commit.
	oldReleases func() *load.Value
}

// Make plans the step from the baseline to the fresh render.
func Make(in Input) (*diag.Plan, error) {
	baseline, err := ReadBaseline(in.Base, in.Fresh)
	if err != nil {
		return nil, err
	}
	p := &planner{in: in, baseline: baseline, fresh: in.Fresh, fleet: in.Fleet, crds: in.CRDs}
	p.readers, p.residents = sync.OnceValue(p.findReaders), sync.OnceValue(p.findResidents)
	p.leavers, p.hubIndex = sync.OnceValue(p.findLeavers), sync.OnceValue(p.indexHub)
	p.tenantKinds = sync.OnceValue(func() []kinds.Kind { return render.TenantKinds(in.Fleet) })
	p.oldReleases = sync.OnceValue(func() *load.Value {
		return load.Again(in.Base, load.File{Path: layout.FleetFile}).Root.Child("releases")
	})
	outcomes, err := p.compareAll(slices.Concat(p.changedApplications(), p.deletedByMove()))
	if err == nil && in.Hub != nil {
		outcomes, err = p.againstHub(outcomes)
	}
	if err != nil {
		return nil, err
	}

	plan := &diag.Plan{}
	findings := slices.Concat(p.takeovers(outcomes), p.judgeBase(), p.judgeSource(outcomes))
	for _, outcome := range outcomes {
		plan.Changes = append(plan.Changes, outcome.changes...)
		findings = append(findings, outcome.findings...)
	}
	slices.SortStableFunc(plan.Changes, func(a, b diag.Change) int { return b.Effect.Compare(a.Effect) })
	plan.Findings = onePerCause(p.fleet.WithoutAccepted(findings, ownRules))
	plan.Notes = notesOf(outcomes, func(o *outcome) []string { return o.notes })
	plan.Overview = p.overview(outcomes)
	return plan, nil
}

// compareAll judges some applications, and the clusters that their ConfigMaps reach.
func (p *planner) compareAll(apps []application) ([]*outcome, error) {
	apps = inOrder(apps)
	p.configMaps = p.findConfigMaps(apps)
	outcomes := parallel.Map(inOrder(append(apps, p.configMapReaders()...)), p.compare)
	for _, outcome := range outcomes {
		if outcome.err != nil {
			return nil, outcome.err
		}
	}
	if err := p.judgeMoves(outcomes); err != nil {
		return nil, err
	}
	for _, outcome := range outcomes {
		outcome.judgeRemovals()
		outcome.judgeAdditions()
		outcome.judgeSetUp()
		outcome.judgeMove()
	}
	p.judgeLeftovers(outcomes)
	for _, outcome := range outcomes {
		outcome.judgeWaiting()
		outcome.judgeSyncPolicy()
	}
	return outcomes, nil
}

// onePerCause merges the findings that differ only in their cluster, and names the clusters in the message.
func onePerCause(findings diag.Findings) diag.Findings {
	type cause struct {
		at            diag.Position
		rule, message string
	}
	clusters := map[cause][]string{}
	var merged diag.Findings
	for _, finding := range findings {
		key := cause{finding.Position, finding.Rule, finding.Message}
		if _, seen := clusters[key]; !seen {
			merged = append(merged, finding)
		}
		clusters[key] = append(clusters[key], finding.Cluster)
	}
	for i, finding := range merged {
		names := slices.Compact(clusters[cause{finding.Position, finding.Rule, finding.Message}])
		merged[i].Message = about(names, finding.Message)
		merged[i].Hint = strings.ReplaceAll(finding.Hint, sameClusters, strings.Join(names, " "))
	}
	return merged.Sorted()
}

// notesOf returns each note once, with the clusters that have it.
func notesOf(outcomes []*outcome, of func(*outcome) []string) []string {
	var notes []string
	clusters := map[string][]string{}
	for _, outcome := range outcomes {
		for _, note := range of(outcome) {
			if clusters[note] == nil {
				notes = append(notes, note)
			}
			clusters[note] = append(clusters[note], outcome.cluster)
		}
	}
	for i, note := range notes {
		notes[i] = about(clusters[note], note)
	}
	return notes
}

// about puts the clusters' names before a message, unless it is about the hub.
func about(clusters []string, message string) string {
	const mostNames = 3
	if clusters[0] == "" {
		return message
	}
	return diag.Enumerate(slices.Compact(clusters), mostNames) + ": " + message
}
