package main

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hcpfleet/hcpfleet/generator"
)

func (a *app) describeCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "describe NAME",
		Short: "Show one cluster's values, and what it needs outside Git",
		Long: `Describe shows a cluster's effective values with the origin of each, its objects by sync wave, and a checklist
of what Git does not hold: Secrets, DNS records, networks and hosts. It ends with the commands that watch the install.

It reads only the fleet folder, so it cannot tell which items are done.`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one cluster; `hcpfleet list` shows them")
			}
			return nil
		},
		ValidArgsFunction: a.completeCluster,
	}
	format := choiceFlag(command, "format", formatText, formatJSON)
	command.RunE = func(_ *cobra.Command, args []string) error {
		return a.show(*format, func(result *generator.Result) (generator.View, error) { return result.Describe(args[0]) })
	}
	return command
}

func (a *app) completeCluster(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	names, err := generator.ClusterNames(a.workTree())
	if err != nil || len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(name, typed) }), cobra.ShellCompDirectiveNoFileComp
}
