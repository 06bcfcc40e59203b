package main

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"al.essio.dev/pkg/shellescape"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/generator/diag"
)

// withLock runs a command that edits the input. It holds the lock from reading to writing, so that two runs see each other's edits.
func (a *app) withLock(edit func(*generator.Lock) error) error {
	lock, err := generator.LockFolder(a.dir)
	if errors.Is(err, fs.ErrNotExist) {
		return a.noFleet(a.workTree())
	} else if err != nil {
		return err
	}
	if err = edit(lock); errors.Is(err, generator.ErrNoFleet) {
		err = a.noFleet(a.workTree())
	}
	return errors.Join(err, lock.Release())
}

func (a *app) editOptions() generator.Options {
	return generator.Options{Version: thisBuild().version, Checkout: a.checkout()}
}

// refuseEdit prints the findings that keep an edit from being written.
func (a *app) refuseEdit(findings diag.Findings) error {
	if err := a.writeReport(formatText, diag.Report{Findings: a.pastable(findings), Source: a.workTree()}); err != nil {
		return err
	}
	fmt.Fprintf(a.stdout, "%s. No file was changed.\n", tally(findings))
	return errFindings
}

// commandLine returns a command for the same fleet folder, to be pasted into a shell.
func (a *app) commandLine(words ...string) string {
	if a.dir != "." {
		words = append(words, "-C", filepath.ToSlash(a.dir))
	}
	return "hcpfleet " + shellescape.QuoteCommand(words)
}
