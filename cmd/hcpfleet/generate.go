package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/generator/diag"
)

func (a *app) generateCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "generate",
		Short: "Validate the fleet, then bring generated/ up to date",
		Long: `Validate the fleet, then bring generated/ up to date. On any error, nothing is written.
The folder is hcpfleet's alone: whatever else is put there is removed.`,
		Args: cobra.NoArgs,
	}
	format := choiceFlag(command, "format", reportFormats...)
	command.RunE = func(*cobra.Command, []string) error { return a.generate(*format) }
	return command
}

func (a *app) generate(format string) error {
	result, err := a.build(a.workTree())
	if err != nil {
		return err
	}
	var written generator.Written
	var refusal diag.Findings
	if a.verdict(result.Findings) == nil {
		if written, refusal, err = result.Write(a.dir); err != nil {
			return fmt.Errorf("cannot update generated/: %w; mend that and run generate again", err)
		}
	}
	findings := slices.Concat(result.Findings, refusal).Sorted()
	if err := a.writeReport(format, diag.Report{Findings: findings, Source: a.workTree()}); err != nil {
		return err
	}

	out := a.prose(format)
	if err := a.verdict(findings); err != nil {
		fmt.Fprintf(out, "%s. Nothing was written.\n", tally(findings))
		return err
	}
	for _, stray := range written.Strays {
		fmt.Fprintf(out, "Removed %s, which hcpfleet had not written.\n", diag.Printable(stray))
	}
	fmt.Fprintf(out, "generated/: %d created, %d changed, %d removed.\n", written.Created, written.Changed, written.Removed)
	return nil
}
