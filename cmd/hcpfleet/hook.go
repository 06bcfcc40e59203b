package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/internal/fleets"
	"github.com/hcpfleet/hcpfleet/internal/hook"
)

func (a *app) hookCommand() *cobra.Command {
	command := &cobra.Command{Use: "hook", Short: "Check every commit before it is made"}
	command.AddCommand(&cobra.Command{
		Use:   "install",
		Short: "Install Git's pre-commit hook, which checks every fleet that a commit touches",
		Args:  cobra.NoArgs,
		RunE:  func(*cobra.Command, []string) error { return a.installHook() },
	}, &cobra.Command{
		Use:   "run",
		Short: "Run check --staged for each fleet that the next commit touches, as the hook does",
		Args:  cobra.NoArgs,
		RunE:  func(*cobra.Command, []string) error { return a.runHook() },
	})
	return command
}

func (a *app) installHook() error {
	repository, err := a.repository()
	if err != nil {
		return err
	}
	dir, err := repository.HooksDir()
	if err != nil {
		return err
	}
	program, err := os.Executable()
	if err != nil {
		return err
	}
	file, written, err := hook.Install(dir, program)
	switch {
	case err != nil:
		return err
	case written:
		fmt.Fprintf(a.stdout, "Wrote %s. It runs check --staged for each fleet that a commit touches.\n", file)
	default:
		fmt.Fprintf(a.stdout, "%s runs hcpfleet already.\n", file)
	}
	return nil
}

// runHook is check --all --staged for the fleets that the commit touches.
func (a *app) runHook() error {
	options := checkOptions{format: formatText, staged: true, base: "HEAD"}
	return a.survey(options.staged, options.base, func(s *survey, pairs []fleets.Pair) error {
		touched, others, err := hook.Fleets(a.opened, pairs)
		if err != nil || len(touched) == 0 {
			return err
		}
		// Git runs a hook at the top, and a command to paste must work where the user typed git commit.
		if prefix := os.Getenv("GIT_PREFIX"); prefix != "" {
			s.here = filepath.Join(s.repository.Top, prefix)
		}
		s.enroll(touched)
		if !slices.ContainsFunc(s.members, func(m *member) bool { return !m.Removed }) {
			others = nil // A fleet that leaves claims nothing.
		}
		for _, pair := range others {
			// What is wrong with a fleet that the commit leaves alone is no reason to stop it.
			if claims, err := generator.ReadClaims(s.files(pair.Folder), pair.Folder); err == nil {
				s.bystanders = append(s.bystanders, claims)
			}
		}
		s.each(s.check)
		for _, m := range s.members {
			if m.Title() != "." {
				fmt.Fprintf(a.stdout, "Checking the fleet in %s\n", diag.Printable(m.Title()))
			}
			// The diff of generated/ would push everything else off the screen.
			m.Plan.Findings = withDriftFolded(m.Plan.Findings)
			if err := a.writeCheck(options, m.Plan, "", s.files(".")); err != nil {
				return err
			}
		}
		return s.endCheck(options)
	})
}

// withDriftFolded keeps one finding for all files that only need to be generated again.
func withDriftFolded(findings diag.Findings) (folded diag.Findings) {
	first, others := -1, 0
	for _, finding := range findings {
		// Any other hint warns of a file that generate would remove, so each such file is named.
		onlyStale := isDrift(finding) && strings.HasPrefix(finding.Hint, "run ")
		if onlyStale && first >= 0 {
			others++
			continue
		}
		if onlyStale {
			first = len(folded)
		}
		folded = append(folded, finding)
	}
	if others > 0 {
		folded[first].Message += "; the same fix applies to " + diag.Count(others, "other file")
	}
	return folded
}
