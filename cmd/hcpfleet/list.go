package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/generator/diag"
)

func (a *app) listCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "list",
		Short: "Show the clusters, and their demand on the hub",
		Long: `List shows each cluster's platform, version, pools, workers, network and deletion policy.

The demand on the hub is 5.5 vCPU and 19 GiB for each control plane, plus every KubeVirt pool at its largest.

With --hosts it shows the bare-metal hosts instead, and with --images what a disconnected hub must mirror.`,
		Example: "  hcpfleet list --images > imageset.yaml",
		Args:    cobra.NoArgs,
	}
	format := choiceFlag(command, "format", formatText, formatJSON)
	hosts := command.Flags().Bool("hosts", false, "show each host, its labels, and the pools that can take it")
	images := command.Flags().Bool("images", false, "print an ImageSetConfiguration for oc-mirror")
	command.MarkFlagsMutuallyExclusive("hosts", "images")
	command.RunE = func(*cobra.Command, []string) error {
		switch {
		case *hosts:
			return a.show(*format, (*generator.Result).Hosts)
		case *images:
			return a.show(*format, (*generator.Result).Images)
		}
		return a.show(*format, (*generator.Result).List)
	}
	return command
}

// show prints a view of the fleet. Findings that fail the command follow on standard error, or take the place of a view that cannot be
// made.
func (a *app) show(format string, viewOf func(*generator.Result) (generator.View, error)) error {
	result, err := a.build(a.workTree())
	if err != nil {
		return err
	}
	report := diag.Report{Findings: result.Findings, Source: a.workTree(), Color: colored(a.stderr)}
	view, err := viewOf(result)
	switch {
	case errors.Is(err, generator.ErrMendFirst):
		err = a.writeReport(format, report)
		fmt.Fprintf(a.prose(format), "%s.\n", tally(result.Findings))
		return cmp.Or(err, errFindings)
	case err != nil:
		return err
	case format == formatJSON:
		err = view.WriteJSON(a.stdout)
	default:
		err = view.WriteText(a.stdout)
	}
	if err != nil || a.verdict(result.Findings) == nil {
		return err
	}
	fmt.Fprintln(a.stderr)
	err = report.WriteText(a.stderr)
	fmt.Fprintf(a.stderr, "%s.\n", tally(result.Findings))
	return cmp.Or(err, errFindings)
}
