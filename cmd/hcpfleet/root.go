package main

import "github.com/spf13/cobra"

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "hcpfleet",
		Short: "Generate and check the GitOps tree of a fleet of OpenShift hosted control planes",
		Long: `hcpfleet turns fleet.yaml and clusters/*.yaml into the Argo CD and Helm tree in generated/,
and says before the merge what a change will do to the running clusters.

It exits 0 if all is well, 1 for an error in the fleet or drift, and 2 if it could not run.`,
		Version:           thisBuild().String(),
		SilenceErrors:     true,
		SilenceUsage:      true,
		PersistentPreRunE: func(command *cobra.Command, _ []string) error { return a.start(command) },
	}
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SetVersionTemplate("{{.Version}}\n")
	root.PersistentFlags().StringVarP(&a.dir, "directory", "C", ".", "the fleet folder; without it, parent folders are searched too")
	root.PersistentFlags().BoolVar(&a.strict, "strict", false, "treat warnings as errors")
	cobra.CheckErr(root.MarkPersistentFlagDirname("directory"))

	root.AddCommand(
		a.initCommand(),
		a.generateCommand(),
		a.validateCommand(),
		a.checkCommand(),
		a.planCommand(),
		a.statusCommand(),
		a.newCommand(),
		a.upgradeCommand(),
		a.importCommand(),
		a.crdsCommand(),
		a.listCommand(),
		a.describeCommand(),
		a.hookCommand(),
		a.rulesCommand(),
		a.schemaCommand(),
		a.versionCommand(),
	)
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		if command.HasSubCommands() && !command.Runnable() {
			// Cobra would answer a mistyped subcommand with help and exit 0.
			command.Args, command.RunE = cobra.NoArgs, func(group *cobra.Command, _ []string) error { return group.Help() }
		}
	}
	return root
}
