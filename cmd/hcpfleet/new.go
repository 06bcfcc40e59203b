package main

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/generator/diag"
)

func (a *app) newCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "new NAME",
		Short: "Add a cluster file, with the first free VLAN, address and port from the fleet's ranges",
		Long: `new writes clusters/NAME.yaml, and prints what must exist outside Git. It overwrites nothing.

If defaults or the cluster's profiles set ranges, the file gets the first VLAN, address or port of each range that
nothing in the fleet uses. If a range has no free value, new writes nothing and exits 1.
If the cluster still needs keys that only you can fill in, new writes the file and names those keys.`,
		Example: "  hcpfleet new shop --profile tenant --profile large",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("pass exactly one name for the new cluster")
			}
			return nil
		},
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	profiles := command.Flags().StringArray("profile", nil,
		"use the `PROFILE` from fleet.yaml; repeat the flag for several, and the later one wins")
	command.RunE = func(_ *cobra.Command, args []string) error {
		return a.withLock(func(*generator.Lock) error { return a.newCluster(args[0], *profiles) })
	}
	return command
}

func (a *app) newCluster(name string, profiles []string) error {
	added, err := generator.NewCluster(a.workTree(), name, profiles, a.editOptions())
	switch {
	case err != nil:
		return err
	case len(added.Obstacles) > 0:
		return a.refuseEdit(added.Obstacles)
	case a.strict && len(added.Findings) > 0:
		return a.refuseEdit(added.Findings)
	}
	if err := createFile(filepath.Join(a.dir, added.File), added.Content); err != nil {
		return err
	}
	fmt.Fprintln(a.stdout, "Wrote", added.File)
	for _, value := range added.Values {
		fmt.Fprintf(a.stdout, "  %s: %s\n", value.Key, value.Value)
	}
	for _, note := range added.Notes {
		fmt.Fprintln(a.stdout, "note:", diag.Printable(note))
	}
	if len(added.Checklist) > 0 {
		fmt.Fprintln(a.stdout, "\nThese must exist outside Git:")
	}
	for _, title := range added.Checklist {
		fmt.Fprintln(a.stdout, "  [ ]", diag.Printable(title))
	}
	fmt.Fprintln(a.stdout)
	if err := a.writeReport(formatText, diag.Report{Findings: a.pastable(added.Findings), Source: a.workTree()}); err != nil {
		return err
	}
	next := "Review the file"
	if added.Findings.HasErrors() {
		next = "The file is not complete: " + tally(added.Findings) + ". Fix the file"
	}
	fmt.Fprintf(a.stdout,
		"%s, then run this, and commit the file together with generated/:\n  %s\n", next, diag.Printable(a.generateCommandLine()))
	fmt.Fprintf(a.stdout, "To see everything that must exist outside Git, and the commands that create it, run:\n  %s\n",
		diag.Printable(a.commandLine("describe", name)))
	return nil
}
