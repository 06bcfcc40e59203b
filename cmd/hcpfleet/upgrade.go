package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/internal/fleets"
	"github.com/hcpfleet/hcpfleet/internal/git"
)

func (a *app) upgradeCommand() *cobra.Command {
	var request generator.UpgradeRequest
	command := &cobra.Command{
		Use:   "upgrade --to VERSION [NAME...]",
		Short: "Change the version of some or all clusters in their files, and print the plan",
		Long: `upgrade edits fleet.yaml and the cluster files, keeping their comments and layout, and prints the plan of that edit.
It upgrades the named clusters and those that the selector matches. With neither, it upgrades every cluster.

A patch upgrade changes the control plane and the workers together. A minor upgrade changes only the control plane, and
sets workerVersion to keep the workers where they are; run it again with --only workers once the control plane is done.
A pool that has its own version keeps it.

If any of the clusters cannot be upgraded, upgrade changes no file and exits 1. It does not generate or commit.`,
		Example: `  hcpfleet upgrade --to 4.20.23 -l ring=1            a patch for the clusters with that label
  hcpfleet upgrade --to 4.21.5 shop                  the control plane of one cluster
  hcpfleet upgrade --to 4.21.5 shop --only workers   its workers, once the control plane is done`,
		ValidArgsFunction: func(command *cobra.Command, named []string, typed string) ([]string, cobra.ShellCompDirective) {
			names, directive := a.completeCluster(command, nil, typed)
			return slices.DeleteFunc(names, func(name string) bool { return slices.Contains(named, name) }), directive
		},
	}
	flags := command.Flags()
	flags.StringVar(&request.To, "to", "", "the `VERSION` to upgrade to, such as 4.20.23")
	selectorFlag(command, &request.Selector, "upgrade the clusters whose labels match `SELECTOR`, such as ring=1")
	only := choiceFlag(command, "only", generator.OnlyControlPlane, generator.OnlyWorkers)
	*only, flags.Lookup("only").DefValue = "", ""
	flags.Lookup("only").Usage = "upgrade only one part of each cluster: " + generator.OnlyControlPlane + " or " + generator.OnlyWorkers
	dryRun := flags.Bool("dry-run", false, "print the plan, and change no file")
	command.Args = func(*cobra.Command, []string) error {
		switch {
		case request.To == "":
			return errors.New("pass the version, as in --to 4.20.23")
		// A shell variable that is not set must not choose the whole fleet.
		case flags.Changed("selector") && strings.TrimSpace(request.Selector) == "":
			return errors.New("the selector is empty; to upgrade every cluster, leave out -l")
		}
		return nil
	}
	command.RunE = func(_ *cobra.Command, names []string) error {
		request.Names, request.Only = names, *only
		return a.withLock(func(lock *generator.Lock) error { return a.upgrade(lock, request, *dryRun) })
	}
	return command
}

func (a *app) upgrade(lock *generator.Lock, request generator.UpgradeRequest, dryRun bool) error {
	upgraded, err := a.draftUpgrade(request)
	if err != nil {
		return err
	}
	if len(upgraded.Obstacles) > 0 {
		return a.refuseEdit(upgraded.Obstacles)
	}
	files, verb := diag.Enumerate(slices.Sorted(maps.Keys(upgraded.Files)), mostListed), "Would edit"
	if !dryRun && a.verdict(upgraded.Plan.Findings) == nil {
		// Writing comes first, so that a reader who leaves early, such as head, does not stop it.
		if err := lock.Replace(upgraded.Files); err != nil {
			return err
		}
		verb = "Edited"
	}
	if err := a.writePlan(upgraded.Plan, formatText, upgraded.Folder); err != nil {
		fmt.Fprintln(a.stdout, "No file was changed.")
		return err
	}
	fmt.Fprintln(a.stdout)
	switch {
	case files == "":
		fmt.Fprintf(a.stdout, "There is nothing to edit for %s.\n", request.To)
	case len(upgraded.Moved) == 0:
		fmt.Fprintf(a.stdout, "%s %s, only to remove version keys that are not needed.\n", verb, files)
	default:
		fmt.Fprintf(a.stdout, "%s %s, which changes the version of %s.\n", verb, files, diag.Enumerate(upgraded.Moved, mostListed))
	}
	if files != "" && !dryRun {
		fmt.Fprintf(a.stdout, "Run this, then commit the edit together with generated/:\n  %s\n", diag.Printable(a.generateCommandLine()))
	}
	if len(upgraded.Held) > 0 {
		fmt.Fprintf(a.stdout, "The workers of %s stay as they are. Once the control plane has synced and finished upgrading, run:\n  %s\n",
			diag.Enumerate(upgraded.Held, mostListed), diag.Printable(a.workersCommandLine(request)))
	}
	return nil
}

// mostListed is how many files or clusters a sentence names.
const mostListed = 5

// draftUpgrade judges the step against the last commit too. Where there is none of this fleet, generated/ stands in for it.
func (a *app) draftUpgrade(request generator.UpgradeRequest) (upgraded *generator.Upgraded, err error) {
	request.Earlier = a.workTree()
	if repository, outside := a.repository(); outside == nil {
		var head *git.Snapshot
		if head, err = repository.MergeBase("HEAD"); err != nil {
			return nil, err
		}
		defer func() { err = errors.Join(err, head.Close()) }()
		if fleets.IsFleet(head, ".") {
			request.Earlier = head
		}
	}
	return generator.Upgrade(a.workTree(), request, a.editOptions())
}

func (a *app) workersCommandLine(request generator.UpgradeRequest) string {
	words := append([]string{"upgrade", "--to", request.To}, request.Names...)
	if request.Selector != "" {
		words = append(words, "-l", request.Selector)
	}
	return a.commandLine(append(words, "--only", generator.OnlyWorkers)...)
}
