package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/generator/diag"
)

func (a *app) statusCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "status FILE",
		Short: "Show which clusters are unhealthy or differ from Git, and why",
		Long: `status compares the fleet with the hub state file FILE (- for standard input), and says what to do about each problem.
It exits 1 if a cluster is degraded, is missing, or differs from Git.

hcpfleet never contacts a hub, so you make that file: --script prints a shell script of read-only oc commands, and the
script's output is the file. It holds no value of any Secret. plan --live, check --live and init --from read it too.`,
		Example: `  hcpfleet status --script | sh >hub.yaml
  hcpfleet status hub.yaml`,
	}
	format := choiceFlag(command, "format", formatText, formatJSON, formatMarkdown)
	script := command.Flags().Bool("script", false, "print the shell script that makes FILE")
	command.Args = func(_ *cobra.Command, paths []string) error {
		if *script == (len(paths) > 0) || len(paths) > 1 {
			return errors.New("status takes either one FILE, or --script to print the commands that make one")
		}
		return nil
	}
	command.RunE = func(_ *cobra.Command, paths []string) error {
		if !*script {
			return a.status(paths[0], *format)
		}
		text, err := generator.HubScript(a.workTree())
		if err == nil {
			_, err = a.stdout.Write(text)
		}
		return err
	}
	return command
}

func (a *app) status(path, format string) error {
	result, err := a.build(a.workTree())
	if err != nil {
		return err
	}
	hub, err := generator.ReadHubState(path, a.stdin)
	if err != nil {
		return err
	}
	status, err := result.Status(hub)
	switch {
	case errors.Is(err, generator.ErrMendFirst):
		err = a.writeReport(format, diag.Report{Findings: a.pastable(result.Findings), Source: a.workTree()})
		fmt.Fprintf(a.prose(format), "%s.\n", tally(result.Findings))
		return cmp.Or(err, errFindings)
	case err != nil:
		return err
	}
	switch status.Findings = a.pastable(status.Findings); format {
	case formatText:
		return cmp.Or(status.WriteText(a.stdout, colored(a.stdout)), a.verdict(status.Findings))
	case formatJSON:
		err = status.WriteJSON(a.stdout)
	default:
		err = status.WriteMarkdown(a.stdout)
	}
	fmt.Fprintln(a.stderr, status.Summary())
	return cmp.Or(err, a.verdict(status.Findings))
}

// hubFlag adds a flag that names a file of the hub's state, and returns the function that reads it, or gives nil without the flag.
func (a *app) hubFlag(command *cobra.Command, name, usage string) func() (*generator.HubState, error) {
	path := command.Flags().String(name, "", usage)
	return func() (*generator.HubState, error) {
		switch {
		case !command.Flags().Changed(name):
			return nil, nil
		case *path == "":
			// An unset variable in a CI job must not switch the checks off.
			return nil, fmt.Errorf("--%s is empty; pass the hub state file, which `hcpfleet status --script | sh >hub.yaml` makes", name)
		}
		return generator.ReadHubState(*path, a.stdin)
	}
}

const liveUsage = "also check the change against the hub state file `FILE`; see status --help"
