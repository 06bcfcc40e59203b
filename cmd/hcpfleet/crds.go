package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/generator/diag"
)

func (a *app) crdsCommand() *cobra.Command {
	command := &cobra.Command{Use: "crds",
		Short: "Keep copies of the hub's CRDs, so that objects are checked as its API server would check them"}
	command.AddCommand(&cobra.Command{
		Use:   "add PATH...",
		Short: "Copy CRDs into crds/ from files, folders or - (standard input)",
		Long: `add copies CRDs into crds/, which "pins" them: from then on, every object is checked against its CRD.
It keeps only the CRDs of kinds that hcpfleet can generate or that the fleet's own manifests use.
A CRD replaces the pinned one of the same name. Run it again whenever the hub's operators are upgraded.`,
		Example: "  oc get crd -o yaml | hcpfleet crds add -",
		Args:    cobra.MinimumNArgs(1),
		RunE:    func(_ *cobra.Command, paths []string) error { return a.addCRDs(paths) },
	})
	return command
}

func (a *app) addCRDs(paths []string) error {
	pinned, err := generator.AddCRDs(a.dir, paths, a.stdin)
	if errors.Is(err, generator.ErrNoFleet) {
		return a.noFleet(a.workTree())
	} else if err != nil {
		return err
	}
	for _, list := range []struct {
		verb  string
		names []string
	}{{"added", pinned.Added}, {"updated", pinned.Updated}, {"unchanged", pinned.Unchanged}} {
		for _, name := range list.names {
			fmt.Fprintf(a.stdout, "%-9s %s\n", list.verb, diag.Printable(name))
		}
	}
	// A hub has hundreds of other CRDs.
	const mostSkipped = 10
	if len(pinned.Skipped) > 0 {
		fmt.Fprintf(a.stdout,
			"Skipped %s that the fleet does not use: %s.\n", diag.Count(len(pinned.Skipped), "CRD"),
			diag.Printable(diag.Enumerate(pinned.Skipped, mostSkipped)))
	}
	fmt.Fprintf(a.stdout, "Pinned %s in crds/.\n", diag.Count(len(pinned.Added)+len(pinned.Updated)+len(pinned.Unchanged), "CRD"))
	return nil
}
