package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hcpfleet/hcpfleet/generator"
	"github.com/hcpfleet/hcpfleet/generator/diag"
)

func (a *app) importCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "import PATH...",
		Short: "Turn the manifests of running clusters into cluster files",
		Long: `import writes a file in clusters/ for each HostedCluster in the manifests. It first checks that the file generates
the same HostedCluster and NodePool specs. A PATH is a file, a folder, a Kustomize folder, or - for standard input.

BareMetalHosts and their NMStateConfigs become one file in hosts/ for each inventory (InfraEnv).
If the fleet has no cluster yet, the settings that all imported clusters share go to defaults in fleet.yaml.
import overwrites no cluster file, and never writes or prints the content of a Secret.`,
		Example: "  oc get hostedcluster,nodepool,managedcluster -A -o yaml | hcpfleet import -",
		Args:    cobra.MinimumNArgs(1),
	}
	format := choiceFlag(command, "format", formatText, formatJSON)
	command.RunE = func(_ *cobra.Command, paths []string) error { return a.importClusters(paths, *format) }
	return command
}

func importOptions() generator.Options {
	return generator.Options{Version: thisBuild().version, ShareDefaults: true}
}

func (a *app) importClusters(paths []string, format string) error {
	imported, err := generator.Import(a.workTree(), paths, a.stdin, importOptions())
	if errors.Is(err, generator.ErrNoFleet) {
		return a.noFleet(a.workTree())
	} else if err != nil {
		return err
	}
	if err := a.writeImported(imported, format); err != nil {
		return err
	}
	if err := a.reportImport(imported, format); err != nil {
		return err
	}
	what := diag.Count(len(imported.Clusters), "cluster")
	if files := len(imported.HostFiles); files > 0 {
		what += " and " + diag.Count(files, "file") + " of hosts"
	}
	fmt.Fprintf(a.prose(format), "Imported %s. %s.\n", what, tally(imported.Findings))
	if len(imported.Clusters)+len(imported.HostFiles) > 0 {
		fmt.Fprintf(a.prose(format), "Review the new files, then run: %s\n", diag.Printable(a.generateCommandLine()))
	}
	return a.verdict(imported.Findings)
}

// writeImported holds the lock, so that no run of generate reads half a file.
func (a *app) writeImported(imported *generator.Imported, format string) (err error) {
	lock, err := generator.LockFolder(a.dir)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, lock.Release()) }()
	// This comes first, since a cluster's file without it would give another cluster.
	if imported.FleetFile != nil {
		if err := lock.Replace(map[string][]byte{"fleet.yaml": imported.FleetFile}); err != nil {
			return err
		}
		if format == formatText {
			fmt.Fprintln(a.stdout, "Moved the settings that all clusters share to defaults in fleet.yaml:", strings.Join(imported.Defaults, ", "))
		}
	}
	for _, cluster := range imported.Clusters {
		if err := createFile(filepath.Join(a.dir, cluster.File), cluster.Content); err != nil {
			return fmt.Errorf("writing the file of %s: %w", cluster.Name, err)
		}
		if format == formatText {
			fmt.Fprintln(a.stdout, "Wrote", cluster.File)
			a.listNames("  adopts:", objectNames(cluster.Adopts))
			a.listNames("  adds:", objectNames(cluster.Adds))
			a.listNames("  accepts:", cluster.Accepted)
		}
	}
	for _, hosts := range imported.HostFiles {
		if err := createFile(filepath.Join(a.dir, hosts.File), hosts.Content); err != nil {
			return fmt.Errorf("writing the hosts of %s: %w", hosts.Inventory, err)
		}
		if format == formatText {
			fmt.Fprintf(a.stdout, "Wrote %s, with %s. To use the file, add this to fleet.yaml:\n", hosts.File,
				diag.Count(len(hosts.Hosts), "host"))
			for line := range strings.Lines(hosts.Settings) {
				fmt.Fprintln(a.stdout, " ", diag.Printable(strings.TrimSuffix(line, "\n")))
			}
		}
	}
	return nil
}

func (a *app) reportImport(imported *generator.Imported, format string) error {
	imported.Findings = a.pastable(imported.Findings)
	if format == formatJSON {
		encoder := json.NewEncoder(a.stdout)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		return encoder.Encode(struct {
			*generator.Imported
			Changes []diag.Change `json:"changes"`
		}{imported, []diag.Change{}})
	}
	a.listObjects("The hub's Application adds:", imported.HubAdds)
	a.listObjects("Not imported; the fleet neither manages nor removes these:", imported.LeftOut)
	// The report gets no source to quote: a line of the manifests may be a Secret's.
	return a.writeReport(format, diag.Report{Findings: imported.Findings})
}

func (a *app) listNames(heading string, names []string) {
	if len(names) > 0 {
		fmt.Fprintln(a.stdout, heading, strings.Join(names, ", "))
	}
}

func (a *app) listObjects(heading string, objects []generator.ObjectName) {
	if len(objects) > 0 {
		fmt.Fprintln(a.stdout, heading)
	}
	for i, name := range objectNames(objects) {
		if namespace := objects[i].Namespace; namespace != "" {
			name += " in " + diag.Printable(namespace)
		}
		fmt.Fprintln(a.stdout, " ", name)
	}
}

func objectNames(objects []generator.ObjectName) []string {
	names := make([]string, len(objects))
	for i, object := range objects {
		names[i] = diag.Printable(object.Kind + "/" + object.Name)
	}
	return names
}
