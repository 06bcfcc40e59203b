package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"

	"github.com/spf13/cobra"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/generator/diag"
)

func (a *app) generateCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "generate",
		Short: "Validate the fleet, then bring generated/ up to date",
		Long: `generate validates the fleet, then brings generated/ up to date. If there is any error, it writes nothing.
With --all, an error in one fleet stops it from writing any fleet.

generated/ belongs to hcpfleet: generate removes any other file that you put there.`,
		Args: cobra.NoArgs,
	}
	format := choiceFlag(command, "format", reportFormats...)
	all := allFlag(command)
	command.RunE = func(*cobra.Command, []string) error {
		if *all {
			return a.surveyAll(false, "", func(s *survey) error { return s.generateAll(*format) })
		}
		return a.generate(*format)
	}
	return command
}

// buildAndWrite holds the lock from reading to writing, so that a slower run cannot put back the output of older input.
func (a *app) buildAndWrite() (written generator.Written, findings diag.Findings, err error) {
	lock, err := generator.LockFolder(a.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return written, nil, a.noFleet(a.workTree())
	} else if err != nil {
		return written, nil, err
	}
	defer func() { err = errors.Join(err, lock.Release()) }()
	result, err := a.build(a.workTree())
	if err != nil {
		return written, nil, err
	}
	var refusal diag.Findings
	if a.verdict(result.Findings) == nil {
		if written, refusal, err = lock.Write(result); err != nil {
			return written, nil, fmt.Errorf("cannot update generated/: %w; fix that and run generate again", err)
		}
	}
	return written, slices.Concat(result.Findings, refusal).Sorted(), nil
}

func (a *app) generate(format string) error {
	written, findings, err := a.buildAndWrite()
	if err != nil {
		return err
	}
	if err := a.writeReport(format, diag.Report{Findings: a.pastable(findings), Source: a.workTree()}); err != nil {
		return err
	}

	out := a.prose(format)
	if err := a.verdict(findings); err != nil {
		fmt.Fprintf(out, "%s. Nothing was written.\n", tally(findings))
		return err
	}
	writeWritten(out, ".", written)
	return nil
}

func writeWritten(out io.Writer, folder string, written generator.Written) {
	for _, stray := range written.Strays {
		fmt.Fprintf(out, "Removed %s, which hcpfleet had not written.\n", diag.Printable(path.Join(folder, stray)))
	}
	fmt.Fprintf(out, "%s/: %d created, %d changed, %d removed.\n",
		diag.Printable(path.Join(folder, "generated")), written.Created, written.Changed, written.Removed)
}
