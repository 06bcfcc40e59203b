package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/internal/fleets"
	"github.com/hcpfleet/hcpfleet/internal/git"
)

// app is what the commands share: the streams, the flags of every command, and the way to a built fleet.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer

	dir    string
	strict bool

	// started tells a failure from wrong usage.
	started bool
	opened  *git.Repository
	// hub is the file of --live, or nil.
	hub *generator.HubState
}

// start ends the reading of the command line. The fleet folder need not exist, since init creates it.
func (a *app) start(command *cobra.Command) error {
	if info, err := os.Stat(a.dir); a.dir == "" || err == nil && !info.IsDir() {
		return fmt.Errorf("-C takes the folder that holds fleet.yaml, and %q is not a folder", a.dir)
	}
	a.started = true
	if command.Name() != "init" && !command.Flags().Changed("directory") {
		a.dir = fleets.Around()
		if a.dir != "." && readsOneFleet(command) {
			fmt.Fprintf(a.stderr, "Using the fleet in %s; paths start there.\n", filepath.ToSlash(a.dir))
		}
	}
	return nil
}

// readsOneFleet reports whether it matters to a command which fleet was found.
func readsOneFleet(command *cobra.Command) bool {
	name := strings.Fields(command.CommandPath() + " help")[1]
	if name == "schema" {
		return command.Flags().Changed("write")
	}
	return !slices.Contains([]string{"help", "completion", cobra.ShellCompRequestCmd, "hook", "rules", "version"}, name) &&
		!command.Flags().Changed("all") && !command.Flags().Changed("script")
}

// workTree returns the fleet folder on disk.
func (a *app) workTree() fs.FS {
	return os.DirFS(a.dir)
}

// repository returns the Git repository around the fleet folder.
func (a *app) repository() (*git.Repository, error) {
	if a.opened != nil {
		return a.opened, nil
	}
	var err error
	a.opened, err = git.Open(a.dir)
	return a.opened, err
}

// checkout returns nil where Git has nothing to say: only the commands that read commits need it.
func (a *app) checkout() *generator.Checkout {
	repository, err := a.repository()
	if err != nil {
		return nil
	}
	remotes, err := repository.Remotes()
	if err != nil {
		return nil
	}
	return &generator.Checkout{Remotes: remotes, Path: repository.Folder}
}

// build renders and judges the fleet folder fsys.
func (a *app) build(fsys fs.FS) (*generator.Result, error) {
	options := generator.Options{Version: thisBuild().version, Checkout: a.checkout()}
	if isTerminal(a.stderr) {
		progress := startProgress(a.stderr)
		defer progress.stop()
		options.Progress = progress.update
	}
	result, err := generator.Build(fsys, options)
	if errors.Is(err, generator.ErrNoFleet) {
		return nil, a.noFleet(fsys)
	}
	return result, err
}

func (a *app) noFleet(fsys fs.FS) error {
	if _, staged := fsys.(*git.Snapshot); staged {
		return fmt.Errorf("there is no fleet.yaml in %s as Git's index has it; `git add` the fleet, or name its folder with -C", a.place())
	}
	return fmt.Errorf("there is no fleet.yaml in %s; name the fleet's folder with -C, or start one with `hcpfleet init`", a.place())
}

// place names the fleet folder in a sentence.
func (a *app) place() string {
	if a.dir == "." {
		return "this folder"
	}
	return diag.Printable(a.dir)
}

// verdict returns errFindings if the findings fail the command.
func (a *app) verdict(findings diag.Findings) error {
	if findings.HasErrors() || a.strict && len(findings) > 0 {
		return errFindings
	}
	return nil
}
