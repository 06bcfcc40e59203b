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
		Short: "Show what a cluster is, its addresses, and what to do by hand",
		Long: `Describe shows a cluster's version, pools and addresses, and the keys that your files set for it. It then lists what
you must provide by hand because Git does not hold it, such as Secrets, DNS records, networks and hosts. It ends with
the commands that wait for the cluster and fetch its kubeconfig.

Describe reads only the fleet folder, so it cannot tell which items are already done.`,
		Example: `  hcpfleet describe shop
  hcpfleet describe shop --verbose`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one cluster; `hcpfleet list` shows them")
			}
			return nil
		},
		ValidArgsFunction: a.completeCluster,
	}
	format := choiceFlag(command, "format", formatText, formatJSON)
	verbose := command.Flags().BoolP("verbose", "v", false, "add built-in values, origins, the objects by sync wave, and reasons and checks")
	command.RunE = func(_ *cobra.Command, args []string) error {
		options := generator.DescribeOptions{Verbose: *verbose, Width: widthOf(a.stdout)}
		return a.show(*format, func(result *generator.Result) (generator.View, error) { return result.DescribeWith(args[0], options) })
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
