package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hcpfleet/hcpfleet/generator/diag"
)

func (a *app) validateCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "validate",
		Short: "Find the mistakes in the fleet, and write nothing",
		Args:  cobra.NoArgs,
	}
	format := choiceFlag(command, "format", reportFormats...)
	command.RunE = func(*cobra.Command, []string) error { return a.validate(*format) }
	return command
}

func (a *app) validate(format string) error {
	result, err := a.build(a.workTree())
	if err != nil {
		return err
	}
	if err := a.writeReport(format, diag.Report{Findings: result.Findings, Source: a.workTree()}); err != nil {
		return err
	}
	fmt.Fprintf(a.prose(format), "%s.\n", tally(result.Findings))
	return a.verdict(result.Findings)
}
