package plan

import (
	"bytes"
	"path"
	"slices"

	"al.essio.dev/pkg/shellescape"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/live"
	"github.com/hcpfleet/hcpfleet/generator/internal/yamledit"
)

func (p *planner) isFleetRemoved() bool {
	return p.fresh == nil
}

func (p *planner) hasMoved() bool {
	return p.in.Folder != "" && p.in.BaseFolder != "" && p.in.Folder != p.in.BaseFolder && !p.isFleetRemoved()
}

// judgeBase says where the merge would bring something else to the hub than what is compared.
func (p *planner) judgeBase() (findings diag.Findings) {
	start := diag.StartOf(layout.FleetFile)
	if p.in.NewerBase != "" {
		findings = append(findings, RuleBaseMoved.At(start,
			"run `git merge "+shellescape.Quote(p.in.NewerBase)+"` or rebase onto that branch, then run `hcpfleet generate`, and plan again",
			"the fleet has changed on %s since this branch began, so this plan compares against an older state than the hub has", p.in.NewerBase))
	}
	if hub, written := p.in.Hub, p.fleet.Hub.Domain; hub != nil && written != "" && hub.Domain() != "" && hub.Domain() != written {
		findings = append(findings, live.OtherFact(p.fleet, "hub.domain", written, hub.Domain()))
	}
	if unplanned := p.unplannedFiles(); len(unplanned) > 0 {
		findings = append(findings, RuleUnplannedOutput.At(diag.StartOf(unplanned[0]),
			"run `hcpfleet generate`; to keep an edit that was made in generated/ by hand, make it in fleet.yaml or clusters/ instead",
			"the merge would change %s to content that the fleet's files do not generate, and Argo CD would apply that content",
			diag.Enumerate(unplanned, 3)))
	}
	if !p.hasMoved() {
		return findings
	}
	if p.fleet.Repo.Path == p.in.BaseFolder {
		return append(findings, RuleOrphaned.At(p.fleet.At("repo.path"), "set repo.path: "+yamledit.Scalar(p.in.Folder),
			"the fleet moves to %q, but repo.path still points Argo CD at %q, so Argo CD would stop managing every cluster",
			p.in.Folder, p.in.BaseFolder))
	}
	return append(findings, RuleFleetMoved.At(p.fleet.At("repo.path"), "right after the merge, run in the new folder: "+applyBootstrap,
		"the fleet moves from %q to %q, and its clusters have no Application until Argo CD reads the new folder", p.in.BaseFolder, p.in.Folder))
}

// unplannedFiles finds hand edits. A file that is merely not generated yet is the baseline's, and changes nothing if it is merged.
func (p *planner) unplannedFiles() (names []string) {
	if p.in.Output == nil {
		return nil
	}
	output, err := ReadOutput(p.in.Output)
	if err != nil {
		return []string{layout.GeneratedDir}
	}
	isIn := func(files layout.Files, name string) bool {
		content, has := files[name]
		found, isFound := output[name]
		return has == isFound && bytes.Equal(layout.WithoutCR(content), layout.WithoutCR(found))
	}
	for name := range layout.Join(output, p.baseline.files) {
		if !isIn(p.fresh, name) && !isIn(p.baseline.files, name) {
			names = append(names, path.Join(layout.GeneratedDir, name))
		}
	}
	slices.Sort(names)
	return names
}

// deletedByMove returns the clusters that a move of the fleet can destroy although their files stay as they are.
func (p *planner) deletedByMove() (apps []application) {
	for _, cluster := range p.fleet.Clusters {
		if p.hasMoved() && cluster.DeletionPolicy == input.Delete {
			apps = append(apps, application{cluster: cluster.Name})
		}
	}
	return apps
}

// judgeMove follows the running ApplicationSet, which finds the old folder empty and removes every Application.
func (o *outcome) judgeMove() {
	if !o.hasMoved() || o.model == nil || o.before.policy != input.Delete {
		return
	}
	const why = "moving the fleet's folder removes the cluster's Application, and its deletionPolicy in the base commit is Delete"
	o.changes = append(o.changes, o.change(hypershift.ClusterRef(o.before.namespace, o.cluster), diag.Destroys, why))
	o.report(RuleUnsafeChange.At(o.model.At("deletionPolicy"),
		"first finish the deletion, or merge deletionPolicy: Protect; then move the fleet in a later merge",
		"the cluster would be destroyed: %s", why))
}
