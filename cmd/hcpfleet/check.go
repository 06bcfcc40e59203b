package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"al.essio.dev/pkg/shellescape"
	"github.com/spf13/cobra"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/internal/git"
)

type checkOptions struct {
	format string
	staged bool
	// base is empty for no plan.
	base string
}

func (a *app) checkCommand() *cobra.Command {
	var options checkOptions
	command := &cobra.Command{
		Use:   "check",
		Short: "Validate the fleet, and show where generated/ is out of date",
		Example: `  hcpfleet check                      the files on disk
  hcpfleet check --staged             what the next commit holds
  hcpfleet check --base origin/main   a branch, with what merging it will do
  hcpfleet check --all                every fleet of the repository`,
		Args: cobra.NoArgs,
	}
	format := choiceFlag(command, "format", append(slices.Clone(reportFormats), formatMarkdown)...)
	command.Flags().BoolVar(&options.staged, "staged", false,
		"check what is staged for the next commit, not the files on disk; implies --base HEAD")
	command.Flags().StringVar(&options.base, "base", "", "also plan the changes since the commit where HEAD branched from `REF`")
	readHub := a.hubFlag(command, "live", liveUsage+"; implies --base HEAD")
	all := allFlag(command)
	command.RunE = func(*cobra.Command, []string) (err error) {
		if options.base == "" && command.Flags().Changed("base") {
			// An unset variable in a CI job must not switch the plan off.
			return errors.New("--base is empty; pass a branch, such as origin/main")
		}
		if a.hub, err = readHub(); err != nil {
			return err
		}
		if options.format = *format; options.base == "" && (a.hub != nil || options.staged) {
			options.base = "HEAD"
		}
		if *all {
			return a.surveyAll(options.staged, options.base, func(s *survey) error { return s.checkAll(options) })
		}
		if options.staged {
			return a.checkStaged(options)
		}
		return a.check(a.workTree(), options)
	}
	return command
}

func (a *app) checkStaged(options checkOptions) (err error) {
	if a.opened == nil {
		a.opened, _ = git.OpenRemoved(a.dir) // Outside Git, the folder itself gives the better error.
	}
	repository, err := a.repository()
	if err != nil {
		return err
	}
	index, err := repository.Index()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, index.Close()) }()
	return a.check(index, options)
}

func (a *app) check(fsys fs.FS, options checkOptions) error {
	if options.base != "" {
		if removal, err := a.planRemoval(options.base, side{folder: fsys}); err != nil {
			return err
		} else if removal != nil && options.format == formatMarkdown {
			// writePlan would cut it to the size of a comment.
			if err := a.writeCheck(options, *removal, "", nil); err != nil {
				return err
			}
			return a.verdict(removal.Findings)
		} else if removal != nil {
			return a.writePlan(removal, options.format, nil)
		}
	}
	result, err := a.build(fsys)
	if err != nil {
		return err
	}
	plan := &diag.Plan{}
	if options.base != "" {
		if plan, err = a.planAgainst(options.base, result, side{folder: fsys}); err != nil {
			return err
		}
	}
	outcome, diff, stale, err := withDrift(plan, result, fsys)
	if err != nil {
		return err
	}
	if err := a.writeCheck(options, outcome, diff, fsys); err != nil {
		return err
	}
	a.writeUnstaged(options, outcome.Findings, stale)
	if stale {
		if err := a.writeMend(options, "generated"); err != nil {
			return err
		}
	}
	return a.verdict(outcome.Findings)
}

// withDrift returns the plan with all of check's findings, the diff of generated/, and whether to advise generating again.
func withDrift(plan *diag.Plan, result *generator.Result, fsys fs.FS) (outcome diag.Plan, diff string, stale bool, err error) {
	drift, diff, err := result.Drift(fsys)
	outcome = *plan
	outcome.Findings = slices.Concat(result.Findings, drift, plan.Findings).Sorted()
	// Regenerating mends nothing while the edit itself is wrong.
	return outcome, diff, slices.ContainsFunc(drift, isDrift) && !plan.Findings.HasErrors(), err
}

func (a *app) writeMend(options checkOptions, generated string) error {
	command, err := a.mendCommand(options.staged)
	if err == nil {
		fmt.Fprintf(a.prose(options.format), "%s/ is out of date. To fix it, run:\n  %s\n", diag.Printable(generated), diag.Printable(command))
	}
	return err
}

// writeUnstaged explains a failed check of the index whose input differs from the files on disk.
func (a *app) writeUnstaged(options checkOptions, findings diag.Findings, stale bool) {
	if !options.staged || a.verdict(findings) == nil {
		return
	}
	// This is only advice, so a failure to read the files on disk must not replace the findings.
	unstaged, err := a.unstagedInputs()
	if err != nil || len(unstaged) == 0 {
		return
	}
	out := a.prose(options.format)
	fmt.Fprintf(out, "This check reads what is staged, and there are unstaged edits or untracked files in %s.\n",
		diag.Printable(strings.Join(a.fromHere(unstaged), ", ")))
	if stale {
		return // The command that regenerates also stages them.
	}
	output, _ := a.opened.Unstaged("generated")
	fmt.Fprintf(out, "If they belong in the commit, run:\n  %s\n", diag.Printable(a.gitAdd(append(unstaged, output...))))
}

func (a *app) unstagedInputs() ([]string, error) {
	inputs, err := generator.InputPaths(os.DirFS(filepath.Join(a.opened.Top, a.opened.Folder)))
	if err != nil {
		return nil, err
	}
	return a.opened.Unstaged(inputs...)
}

// fromHere turns paths in the fleet folder into paths from where the user typed the command.
func (a *app) fromHere(names []string) (paths []string) {
	for _, name := range names {
		paths = append(paths, filepath.ToSlash(filepath.Join(a.dir, name)))
	}
	return paths
}

func (a *app) gitAdd(names []string, flags ...string) string {
	return shellescape.QuoteCommand(slices.Concat([]string{"git", "add"}, flags, a.fromHere(names)))
}

func isDrift(finding diag.Finding) bool {
	return finding.Rule == generator.RuleDrift
}

// writeCheck writes the plan, which holds every finding, and then its summary.
func (a *app) writeCheck(options checkOptions, plan diag.Plan, diff string, fsys fs.FS) (err error) {
	plan.Findings = a.pastable(plan.Findings)
	summary := checkSummary(options, plan)
	switch {
	case options.format == formatText && options.base != "":
		return a.writePlanText(&plan, diff, fsys)
	case options.format == formatText:
		err = errors.Join(diag.WriteDiff(a.stdout, diff, colored(a.stdout)),
			a.writeReport(formatText, diag.Report{Findings: plan.Findings, Source: fsys}))
	case options.format == formatMarkdown:
		err = plan.WriteCheckMarkdown(a.stdout, summary)
	default:
		err = a.writeReport(options.format, diag.Report{Findings: plan.Findings, Changes: plan.Changes, Notes: plan.Notes})
	}
	if err == nil {
		fmt.Fprintln(a.prose(options.format), summary)
	}
	return err
}

func checkSummary(options checkOptions, plan diag.Plan) string {
	switch {
	case options.base != "":
		return plan.Summary()
	case plan.Findings.HasErrors():
		return tally(plan.Findings) + "."
	default:
		return tally(plan.Findings) + ". generated/ is up to date."
	}
}

func (a *app) generateCommandLine() string {
	if a.dir == "." {
		return "hcpfleet generate"
	}
	return "hcpfleet generate -C " + shellescape.Quote(filepath.ToSlash(a.dir))
}

// mendCommand returns the shell command that ends the drift.
func (a *app) mendCommand(staged bool) (string, error) {
	if !staged {
		return a.generateCommandLine(), nil
	}
	// generate reads the files on disk, so its output fits the commit only if their edits are staged too.
	unstaged, err := a.unstagedInputs()
	steps := []string{a.generateCommandLine(), a.gitAdd(append(unstaged, "generated"))}
	// Argo CD needs every generated file, whatever .gitignore says.
	ignored, ignoreErr := a.opened.Ignores("generated")
	if ignored {
		steps = slices.Insert(steps, 1, a.gitAdd([]string{"generated"}, "--force"))
	}
	return strings.Join(steps, " && "), errors.Join(err, ignoreErr)
}
