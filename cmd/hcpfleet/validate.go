package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/generator/diag"
)

func (a *app) validateCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "validate",
		Short: "Find the mistakes in the fleet, and write nothing",
		Args:  cobra.NoArgs,
	}
	format := choiceFlag(command, "format", reportFormats...)
	all := allFlag(command)
	command.RunE = func(*cobra.Command, []string) error {
		if *all {
			return a.surveyAll(false, "", func(s *survey) error { return s.validateAll(*format) })
		}
		return a.validate(*format)
	}
	return command
}

func (a *app) validate(format string) error {
	result, err := a.build(a.workTree())
	if err != nil {
		return err
	}
	if err := a.writeReport(format, diag.Report{Findings: a.pastable(result.Findings), Source: a.workTree()}); err != nil {
		return err
	}
	fmt.Fprintf(a.prose(format), "%s.\n", tally(result.Findings))
	return a.verdict(result.Findings)
}

func (s *survey) validateAll(format string) error {
	s.each(func(*member, *generator.Result) error { return nil })
	if err := s.app.writeReport(format, s.report()); err != nil {
		return err
	}
	fmt.Fprintln(s.app.prose(format), s.outcome().Summary())
	return s.verdict()
}
