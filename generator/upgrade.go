package generator

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/overlay"
	"github.com/hcpfleet/hcpfleet/generator/internal/plan"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret"
	"github.com/hcpfleet/hcpfleet/generator/internal/upgrade"
)

// The values of UpgradeRequest.Only.
const (
	OnlyControlPlane = string(upgrade.ControlPlane)
	OnlyWorkers      = string(upgrade.Workers)
)

// UpgradeRequest says which clusters go to which version.
type UpgradeRequest struct {
	// To is written as ocpVersion takes it.
	To string
	// Names and Selector each choose clusters. With neither, all are chosen.
	Names    []string
	Selector string
	// Only confines the step to one part of each cluster, unless it is empty.
	Only string
	// Earlier is the fleet folder as the hub is likely to run it, such as at the last commit. It may be nil.
	// The step is judged against its generated/ too, so that two edits cannot add up to one that plan refuses.
	Earlier fs.FS
}

// Upgraded is an edit of a fleet's input that has not been written.
type Upgraded struct {
	// Obstacles are the errors that stop the edit. With any, nothing else is set.
	Obstacles diag.Findings
	// Files has the new content of each file that changes, by path in the fleet folder.
	Files map[string][]byte
	// Folder is the fleet folder with those files.
	Folder fs.FS
	// Plan is that of this edit alone. Its findings are warnings, and include the edited fleet's own.
	Plan *diag.Plan
	// Moved are the clusters that get another release, and Held those whose workers have yet to follow. Both are sorted.
	Moved, Held []string
}

func (u UpgradeRequest) check() error {
	if format := input.Formats["ocp-version"]; !format.Valid(u.To) {
		return fmt.Errorf("%q is not %s; write it like 4.20.22 or 4.20.22-x86_64", u.To, format.What)
	}
	if !slices.Contains([]string{"", OnlyControlPlane, OnlyWorkers}, u.Only) {
		return fmt.Errorf("%q is not a part of a cluster; choose %s or %s", u.Only, OnlyControlPlane, OnlyWorkers)
	}
	return nil
}

// Upgrade works out the edit that takes clusters of the fleet folder fsys to a version, and judges it. It writes nothing:
// Lock.Replace does. An error means that the request is wrong, or that the tool could not run.
func Upgrade(fsys fs.FS, request UpgradeRequest, options Options) (*Upgraded, error) {
	upgraded, err := makeUpgrade(fsys, request, options)
	if err != nil {
		return nil, secret.RedactError(err)
	}
	upgraded.Obstacles, upgraded.Plan = secret.RedactAll(upgraded.Obstacles), secret.RedactAll(upgraded.Plan)
	return upgraded, nil
}

func makeUpgrade(fsys fs.FS, request UpgradeRequest, options Options) (*Upgraded, error) {
	if err := request.check(); err != nil {
		return nil, err
	}
	before, err := Build(fsys, options)
	if err != nil {
		return nil, err
	}
	// Other errors may be the very ones that the upgrade mends, so the edited fleet decides on those.
	if before.files == nil {
		return &Upgraded{Obstacles: errorsIn(before.Findings)}, nil
	}
	chosen, err := before.choose(request.Names, request.Selector)
	if err != nil {
		return nil, err
	}
	draft := upgrade.Make(fsys, before.fleet, chosen, request.To, upgrade.Part(request.Only))
	if draft.Findings != nil {
		return &Upgraded{Obstacles: draft.Findings.Sorted()}, nil
	}
	folder, after := overlay.New(fsys, overlay.Files(draft.Files)), before
	if len(draft.Files) > 0 {
		if after, err = Build(folder, options); err != nil {
			return nil, err
		}
	}
	stepPlan, err := after.planSteps(draft, before.asGenerated(fsys), request.Earlier)
	if err != nil {
		return nil, err
	}
	obstacles := slices.Concat(draft.FleetObstacles(before.Findings, after.Findings), draft.PlanObstacles(stepPlan.Findings))
	if len(obstacles) > 0 {
		if newer := draft.AlreadyNewer(); len(newer) > 0 {
			obstacles = newer
		}
		return &Upgraded{Obstacles: obstacles.Sorted()}, nil
	}
	if err := draft.Verify(before.fleet, after.fleet); err != nil {
		return nil, err
	}
	// A version in a file that a failed save has emptied would end the only warning of that.
	emptied := slices.DeleteFunc(slices.Clone(before.Findings), func(f diag.Finding) bool { return !load.RuleEmptyFile.Matches(f) })
	stepPlan.Findings = slices.Concat(after.Findings, emptied, stepPlan.Findings).Sorted()
	stepPlan.Notes = append(stepPlan.Notes, draft.Notes...)
	return &Upgraded{
		Files: draft.Files, Folder: folder, Plan: stepPlan,
		Moved: draft.Names((*upgrade.Step).Moves), Held: draft.Names((*upgrade.Step).HoldsWorkers),
	}, nil
}

func errorsIn(findings diag.Findings) diag.Findings {
	return slices.DeleteFunc(slices.Clone(findings), func(finding diag.Finding) bool { return finding.Severity != diag.Error })
}

// choose returns the named clusters and those that a selector matches, or all if neither is given.
func (r *Result) choose(names []string, selector string) (chosen []*fleet.Cluster, err error) {
	if selector != "" || len(names) == 0 {
		switch chosen, err = r.fleet.Select(selector); {
		case err != nil:
			return nil, err
		case len(r.fleet.Clusters) == 0:
			return nil, errors.New("the fleet has no clusters to upgrade")
		case len(chosen) == 0:
			return nil, fmt.Errorf("no cluster's labels match %q. %s", selector, r.fleet.LabelValues(selector))
		}
	}
	for _, name := range names {
		cluster := r.fleet.Cluster(name)
		if cluster == nil {
			return nil, r.noSuchCluster(name)
		}
		chosen = append(chosen, cluster)
	}
	return chosen, nil
}

// asGenerated returns the result's folder as generate would leave it.
func (r *Result) asGenerated(fsys fs.FS) fs.FS {
	files := make(map[string][]byte, len(r.files))
	for name, content := range r.files {
		files[path.Join(layout.GeneratedDir, name)] = content
	}
	return overlay.New(fsys, overlay.Files(files)).Hiding(layout.GeneratedDir)
}

// planSteps plans the edit alone, and adds what is wrong with the way from an earlier state to its result.
func (r *Result) planSteps(draft *upgrade.Draft, before, earlier fs.FS) (*diag.Plan, error) {
	own, err := r.Plan(before)
	if err != nil {
		return nil, err
	}
	own.Base = "the fleet before this edit"
	if earlier == nil || len(own.Changes) == 0 || len(draft.PlanObstacles(own.Findings)) > 0 {
		return own, nil
	}
	if isSame, err := sameOutput(before, earlier); isSame || err != nil {
		return own, err
	}
	whole, err := r.Plan(earlier)
	if err != nil {
		return nil, err
	}
	own.Findings = append(own.Findings, draft.OnSteps(whole.Findings, own.Findings)...)
	return own, nil
}

func sameOutput(one, other fs.FS) (bool, error) {
	first, firstErr := plan.ReadOutput(one)
	second, secondErr := plan.ReadOutput(other)
	return maps.EqualFunc(first, second, bytes.Equal), errors.Join(firstErr, secondErr)
}
