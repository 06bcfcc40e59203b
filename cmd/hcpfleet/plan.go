package main

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/spf13/cobra"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/generator/diag"
)

const formatMarkdown = "markdown"

func (a *app) planCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "plan",
		Short: "Say what the edits since a commit will do to the running clusters",
		Long: `plan shows what your edits will do to the running clusters. It compares the fleet with what Argo CD renders from
generated/ in the base commit, which is the merge base of REF and HEAD. It needs no cluster, and writes nothing.

Each changed object gets one effect. From mildest to most serious:
  in-place         the object is updated, and no node is replaced
  creates          the object is new
  new-nodes-only   only nodes that are created later get the change
  rolls-nodes      the nodes are replaced, or drained and updated
  orphans          the object is removed from Git, and stays on the hub
  destroys         the object is deleted
  refused          the hub rejects the change, or a running cluster cannot apply it

It exits 1 for a refused change, for the removal of a protected cluster or pool, and for an error in the fleet.`,
		Example: `  hcpfleet plan                                        the edits that are not yet committed
  hcpfleet plan --base origin/main                     what merging this branch will do
  hcpfleet plan --base origin/main --format markdown   the same, for a pull-request comment
  hcpfleet plan --base origin/main --live hub.yaml     the same, against what the hub really runs
  hcpfleet plan --base origin/main --all               the same, for every fleet of the repository`,
		Args: cobra.NoArgs,
	}
	format := choiceFlag(command, "format", append(slices.Clone(reportFormats), formatMarkdown)...)
	base := command.Flags().String("base", "HEAD", "plan the changes since the commit where HEAD branched from `REF` (their merge base)")
	readHub := a.hubFlag(command, "live", liveUsage)
	all := allFlag(command)
	command.RunE = func(*cobra.Command, []string) (err error) {
		if *base == "" {
			return errors.New("--base is empty; pass a branch, such as origin/main")
		}
		if *all {
			return a.surveyAll(false, *base, func(s *survey) error { return s.planAll(*format) })
		}
		if a.hub, err = readHub(); err != nil {
			return err
		}
		return a.plan(*base, *format)
	}
	return command
}

func (a *app) plan(base, format string) error {
	current := side{folder: a.workTree(), warnOfOutput: true}
	plan, err := a.planRemoval(base, current)
	if err != nil {
		return err
	}
	if plan != nil {
		return a.writePlan(plan, format, nil)
	}
	result, err := a.build(current.folder)
	if err != nil {
		return err
	}
	if plan, err = a.planAgainst(base, result, current); err != nil {
		return err
	}
	plan.Findings = slices.Concat(result.Findings, plan.Findings).Sorted()
	return a.writePlan(plan, format, current.folder)
}

func (s *survey) planAll(format string) error {
	s.each(func(m *member, result *generator.Result) error {
		plan, err := s.plan(m, result, true)
		if err == nil {
			m.Plan = *plan
			m.Plan.Findings = slices.Concat(result.Findings, plan.Findings)
		}
		return err
	})
	writeFleet := func(m *member) error { return s.app.writePlanText(&m.Plan, "", s.files(".")) }
	if err := s.write(format, writeFleet, diag.Fleets.WriteMarkdown); err != nil {
		return err
	}
	return s.verdict()
}

// writePlan writes a plan with its findings, whose lines are quoted from fsys, and returns the verdict.
func (a *app) writePlan(plan *diag.Plan, format string, fsys fs.FS) (err error) {
	plan.Findings = a.pastable(plan.Findings)
	switch format {
	case formatText:
		err = a.writePlanText(plan, "", fsys)
	case formatMarkdown:
		err = plan.WriteMarkdown(a.stdout)
	default:
		err = a.writeReport(format, diag.Report{Findings: plan.Findings, Changes: plan.Changes, Notes: plan.Notes})
	}
	if err != nil {
		return err
	}
	if format != formatText {
		fmt.Fprintln(a.stderr, plan.Summary())
	}
	return a.verdict(plan.Findings)
}

// writePlanText writes a diff of generated/, which may be empty, and then the plan's overview, findings and changes.
func (a *app) writePlanText(plan *diag.Plan, diff string, fsys fs.FS) error {
	color := colored(a.stdout)
	if err := errors.Join(diag.WriteDiff(a.stdout, diff, color), plan.WriteOverview(a.stdout, color)); err != nil {
		return err
	}
	if err := a.writeReport(formatText, diag.Report{Findings: plan.Findings, Source: fsys}); err != nil {
		return err
	}
	if len(plan.Findings) > 0 {
		fmt.Fprintln(a.stdout)
	}
	return plan.WriteText(a.stdout, color)
}
