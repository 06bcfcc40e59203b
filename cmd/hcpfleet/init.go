package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/generator/diag"
)

func (a *app) initCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "init",
		Short: "Start a fleet, from a commented sample or from a running hub",
		Long: `init writes a fleet with one sample cluster. It overwrites nothing.

With --from, it writes the fleet of a hub that already runs: the hub's settings in fleet.yaml, its CRDs in crds/, and
a file for each of its clusters. It reads those from the hub state file, which status --help describes.`,
		Example: `  hcpfleet init --platform agent
  hcpfleet status --script | sh | hcpfleet init --from -`,
		Args: cobra.NoArgs,
	}
	platform := choiceFlag(command, "platform", "kubevirt", "agent", "openstack")
	readHub := a.hubFlag(command, "from", "start from the hub state file `FILE` (- for standard input); see status --help")
	command.MarkFlagsMutuallyExclusive("platform", "from")
	command.RunE = func(*cobra.Command, []string) error {
		return a.initFleet(*platform, command.Flags().Changed("from"), readHub)
	}
	return command
}

func (a *app) initFleet(platform string, fromHub bool, readHub func() (*generator.HubState, error)) error {
	if _, err := os.Lstat(filepath.Join(a.dir, "fleet.yaml")); err == nil {
		advice := "to start another fleet, name a new folder with -C"
		if fromHub {
			advice = "to add running clusters to this fleet, use `hcpfleet import`; " +
				"if it is only init's sample, remove fleet.yaml and clusters/demo.yaml, and run this command again; " + advice
		}
		return fmt.Errorf("there is a fleet.yaml in %s already, and init overwrites nothing; %s", a.place(), a.withFolder(advice))
	}
	hub, err := readHub()
	if err != nil {
		return err
	}
	// Git can tell only of a folder that exists.
	if err := os.MkdirAll(a.dir, 0o777); err != nil {
		return err
	}
	repo := a.repoInGit()
	advice := "Set repo in fleet.yaml to the Git repository that Argo CD will read"
	if repo.URL == "" {
		advice = "Git has no remote that Argo CD could use, so repo.url in fleet.yaml is a placeholder.\n" +
			"Set repo.url to the Git repository that Argo CD will read"
	} else if repo.Path != "" {
		advice = "The key repo in fleet.yaml was filled in from Git. Check it"
	}
	if hub != nil {
		return a.initFromHub(hub, repo, advice)
	}
	if err := a.writeStarter(generator.StarterFor(platform, repo)); err != nil {
		return err
	}
	fmt.Fprintf(a.stdout, "%s, then run: %s\n", advice, diag.Printable(a.generateCommandLine()))
	return nil
}

func (a *app) initFromHub(hub *generator.HubState, repo generator.Repo, advice string) error {
	if err := a.writeStarter(hub.Starter(repo)); err != nil {
		return err
	}
	pinned, err := hub.PinCRDs(a.dir)
	if err != nil {
		return err
	}
	imported, err := hub.Import(a.workTree(), importOptions())
	if err != nil {
		return err
	}
	if err := errors.Join(a.writeImported(imported, formatText), a.reportImport(imported, formatText)); err != nil {
		return err
	}
	fmt.Fprintf(a.stdout, "Pinned %s, and imported %s. %s.\n", diag.Count(len(pinned.Added)+len(pinned.Updated)+len(pinned.Unchanged), "CRD"),
		diag.Count(len(imported.Clusters), "cluster"), tally(imported.Findings))
	fmt.Fprintf(a.stdout, "%s, review the new files, then run: %s\n", advice, diag.Printable(a.generateCommandLine()))
	return a.verdict(imported.Findings)
}

func (a *app) writeStarter(files map[string][]byte, err error) error {
	if err != nil {
		return err
	}
	// A sample among real cluster files would be built on the hub.
	if clusters, _ := fs.Glob(a.workTree(), "clusters/*.y*ml"); len(clusters) > 0 {
		maps.DeleteFunc(files, func(name string, _ []byte) bool { return path.Dir(name) == "clusters" })
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		switch err := createFile(filepath.Join(a.dir, name), files[name]); {
		case errors.Is(err, fs.ErrExist):
			fmt.Fprintln(a.stdout, "Kept", name)
		case err != nil:
			return err
		default:
			fmt.Fprintln(a.stdout, "Wrote", name)
		}
	}
	return nil
}

// repoInGit returns as much as Git knows of where Argo CD will find the fleet.
func (a *app) repoInGit() generator.Repo {
	repository, err := a.repository()
	if err != nil {
		return generator.Repo{}
	}
	remote, _ := repository.MainRemote() // Without one, the placeholder stays.
	return generator.Repo{URL: remote, Path: repository.Folder}.Usable()
}

// createFile fails with fs.ErrExist rather than overwrite a file or follow a link.
func createFile(name string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Close())
}
