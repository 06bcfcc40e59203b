package main

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/generator/diag"
)

const (
	formatText   = "text"
	formatJSON   = "json"
	formatGitHub = "github"
	formatGitLab = "gitlab"
	formatSARIF  = "sarif"
)

var reportFormats = []string{formatText, formatJSON, formatGitHub, formatGitLab, formatSARIF}

// choice is a flag that takes one of a few words.
type choice struct {
	value   string
	choices []string
}

func (c *choice) String() string { return c.value }
func (c *choice) Type() string   { return "string" }

func (c *choice) Set(value string) error {
	if value = strings.ToLower(value); !slices.Contains(c.choices, value) {
		return fmt.Errorf("choose one of %s", strings.Join(c.choices, ", "))
	}
	c.value = value
	return nil
}

// choiceFlag adds a flag whose default is the first of its choices.
func choiceFlag(command *cobra.Command, name string, choices ...string) *string {
	flag := &choice{value: choices[0], choices: choices}
	command.Flags().Var(flag, name, "one of "+strings.Join(choices, ", "))
	cobra.CheckErr(command.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
	return &flag.value
}

// writeReport writes a report to standard output in one of reportFormats.
func (a *app) writeReport(format string, report diag.Report) error {
	report.Color, report.Version, report.Explain = colored(a.stdout), thisBuild().version, generator.Explain
	switch {
	case report.Fleets != nil: // Its paths start at the repository's root already.
	case a.opened != nil:
		report.Folder = a.opened.Folder
	default:
		report.Folder = filepath.ToSlash(a.dir)
	}
	switch format {
	case formatJSON:
		return report.WriteJSON(a.stdout)
	case formatGitHub:
		return report.WriteGitHub(a.stdout)
	case formatGitLab:
		return report.WriteGitLab(a.stdout)
	case formatSARIF:
		return report.WriteSARIF(a.stdout)
	default:
		return report.WriteText(a.stdout)
	}
}

// prose returns the stream for lines meant for people, which must not spoil a format meant for programs.
func (a *app) prose(format string) io.Writer {
	if format == formatText {
		return a.stdout
	}
	return a.stderr
}

// tally reads like "1 error, 2 warnings".
func tally(findings diag.Findings) string {
	return findings.Tally()
}
