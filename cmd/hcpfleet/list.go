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
		Short: "List the clusters, and the CPU and memory that they need on the hub",
		Long: `list shows each cluster's platform, version, pools, workers, network and deletion policy. It also notes workers that are
at another version than their control plane, a pause, and a cluster that Argo CD does not sync by itself.
The demand on the hub counts 5.5 vCPU and 19 GiB for each control plane, plus every KubeVirt pool at its largest size.

--hosts lists the bare-metal hosts instead; with -l, only those that the selected clusters can take.
--images lists what a disconnected hub must mirror.`,
		Example: `  hcpfleet list -l 'ring in (1,2)' --wide
  hcpfleet list --all
  hcpfleet list --images > imageset.yaml`,
		Args: cobra.NoArgs,
	}
	format := choiceFlag(command, "format", formatText, formatJSON)
	var options generator.ListOptions
	selectorFlag(command, &options.Selector, "show only the clusters whose labels match `SELECTOR`")
	command.Flags().BoolVar(&options.Wide, "wide", false, "add addresses, VLANs, cores and memory")
	command.Flags().BoolVar(&options.Hosts, "hosts", false, "show each host, its labels, and the pools that can take it")
	images := command.Flags().Bool("images", false, "print an ImageSetConfiguration for oc-mirror")
	all := allFlag(command)
	command.MarkFlagsMutuallyExclusive("hosts", "images")
	command.RunE = func(*cobra.Command, []string) error {
		options.Width = widthOf(a.stdout)
		switch err := options.Check(); {
		case err != nil:
			return err
		case options.Wide && (options.Hosts || *images):
			return errors.New("--wide adds columns to the table of clusters, so it cannot be combined with --hosts or --images")
		case *images && (*all || options.Selector != ""):
			return errors.New("--images prints everything that one hub's mirror must hold, so it cannot be combined with -l or --all")
		case *images:
			return a.show(*format, (*generator.Result).Images)
		case *all:
			return a.surveyAll(false, "", func(s *survey) error { return s.listAll(*format, options) })
		}
		return a.show(*format, func(result *generator.Result) (generator.View, error) { return result.ListWith(options) })
	}
	return command
}

// listAll lists the fleets that can be listed. Findings that fail the command follow on standard error.
func (s *survey) listAll(format string, options generator.ListOptions) error {
	list, listed := generator.NewRepositoryList(options), map[*member]bool{}
	s.each(func(m *member, result *generator.Result) error {
		err := list.Add(m.Folder, result)
		if listed[m] = err == nil; errors.Is(err, generator.ErrMendFirst) {
			return nil
		}
		return err
	})
	for _, m := range s.members {
		if !listed[m] {
			list.AddUnlisted(m.Folder)
		}
	}
	if err := s.app.writeView(format, list); err != nil || s.verdict() == nil {
		return err
	}
	return cmp.Or(s.app.writeAfterView(s.report()), s.verdict())
}

// show prints a view of the fleet. Findings that fail the command follow on standard error, or take the place of a view that cannot be
// made.
func (a *app) show(format string, viewOf func(*generator.Result) (generator.View, error)) error {
	result, err := a.build(a.workTree())
	if err != nil {
		return err
	}
	report := diag.Report{Findings: a.pastable(result.Findings), Source: a.workTree()}
	view, err := viewOf(result)
	switch {
	case errors.Is(err, generator.ErrMendFirst):
		err = a.writeReport(format, report)
		fmt.Fprintf(a.prose(format), "%s.\n", tally(result.Findings))
		return cmp.Or(err, errFindings)
	case err != nil:
		return err
	}
	if err := a.writeView(format, view); err != nil || a.verdict(result.Findings) == nil {
		return err
	}
	return cmp.Or(a.writeAfterView(report), errFindings)
}

func (a *app) writeView(format string, view generator.View) error {
	if format == formatJSON {
		return view.WriteJSON(a.stdout)
	}
	return view.WriteText(a.stdout)
}

func (a *app) writeAfterView(report diag.Report) error {
	report.Color = colored(a.stderr)
	fmt.Fprintln(a.stderr)
	err := report.WriteText(a.stderr)
	fmt.Fprintf(a.stderr, "%s.\n", tally(report.Findings))
	return err
}
