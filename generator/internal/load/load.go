// Package load reads fleet.yaml, the files of hosts and the cluster files into values that remember where they were written,
// and checks each file against its JSON Schema.
package load

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/parallel"
)

// ErrNoFleet means that the folder has no fleet.yaml.
var ErrNoFleet = errors.New("no " + layout.FleetFile + " in this folder")

// File is one input file.
type File struct {
	// Name is the cluster's, for a cluster file.
	Name string
	Path string
	// Root is nil when the file could not be read at all.
	Root *Value
	// Flawed is set when something in the file was reported as an error, and so left out of Root.
	Flawed     bool
	holdsHosts bool
}

// Source is a fleet folder's input.
type Source struct {
	Fleet File
	// Clusters is sorted by file name.
	Clusters []File
	// HostFiles are the paths of the files of hosts, whose content is part of Fleet.
	HostFiles []string
}

// Folder reads a fleet folder. The error is ErrNoFleet, or a fault of the tool's own.
func Folder(fsys fs.FS) (*Source, diag.Findings, error) {
	if _, err := fs.Stat(fsys, layout.FleetFile); errors.Is(err, fs.ErrNotExist) {
		return nil, nil, ErrNoFleet
	}
	schemas, err := compiledSchemas()
	if err != nil {
		return nil, nil, fmt.Errorf("compiling the input schemas: %w", err)
	}
	type loaded struct {
		file     File
		findings diag.Findings
	}
	var source Source
	files, findings := clusterFiles(fsys)
	var fleetFindings diag.Findings
	source.Fleet, fleetFindings = readFile(fsys, File{Path: layout.FleetFile}, schemas.fleet)
	findings = slices.Concat(findings, fleetFindings, source.readHostFiles(fsys, schemas.hosts))
	for _, cluster := range parallel.Map(files, func(file File) (result loaded) {
		result.file, result.findings = readFile(fsys, file, schemas.cluster)
		return result
	}) {
		findings = append(findings, cluster.findings...)
		if len(validation.IsDNS1123Label(cluster.file.Name)) > 0 {
			findings = append(findings, RuleClusterFileName.At(diag.StartOf(cluster.file.Path),
				"rename the file: use lowercase letters, digits and inner hyphens, and no dot",
				"the cluster is named %q after its file, and that is not a valid DNS label", cluster.file.Name))
			continue
		}
		source.Clusters = append(source.Clusters, cluster.file)
	}
	return &source, findings, nil
}

// clusterFiles lists clusters/. Anything there that looks like a cluster and is not read as one is an error,
// because to Argo CD a file that went unread is a cluster that was removed.
func clusterFiles(fsys fs.FS) (files []File, findings diag.Findings) {
	entries, err := fs.ReadDir(fsys, layout.ClustersDir)
	if err != nil {
		return nil, diag.Findings{RuleClustersFolder.At(diag.StartOf(layout.FleetFile),
			"restore the folder; a fleet without clusters keeps it in Git with an empty clusters/.gitkeep",
			"the folder %s/ beside this file cannot be read: %s", layout.ClustersDir, cause(err))}
	}
	pathOf := map[string]string{}
	for _, entry := range entries {
		file := File{Path: path.Join(layout.ClustersDir, entry.Name())}
		extension := path.Ext(entry.Name())
		file.Name = strings.TrimSuffix(entry.Name(), extension)
		switch {
		case isIgnored(entry):
		case entry.IsDir():
			findings = append(findings, RuleStrayFile.At(diag.StartOf(file.Path),
				"move its files up into clusters/, or move the folder out",
				"%q is a folder, and hcpfleet does not read folders inside clusters/", entry.Name()))
		case extension != ".yaml" && extension != ".yml":
			findings = append(findings, RuleStrayFile.At(diag.StartOf(file.Path),
				"rename it to <cluster>.yaml, or move it out of clusters/",
				"%q is not read as a cluster: its name does not end in .yaml or .yml", entry.Name()))
		case pathOf[file.Name] != "":
			findings = append(findings, RuleStrayFile.At(diag.StartOf(file.Path),
				"keep one of the two", "cluster %q has a second file, %s", file.Name, pathOf[file.Name]))
		default:
			pathOf[file.Name] = file.Path
			files = append(files, file)
		}
	}
	return files, findings
}

// isIgnored reports whether an entry is one that Git, an editor or a team commonly keeps beside the clusters.
func isIgnored(entry fs.DirEntry) bool {
	name := entry.Name()
	hidden := strings.HasPrefix(name, ".")
	switch path.Ext(name) {
	case ".yaml", ".yml":
		return strings.HasPrefix(name, ".#") || strings.HasPrefix(name, "._") // Emacs's locks, macOS's resource forks
	case ".md":
		return !strings.Contains(name, ".yaml") && !strings.Contains(name, ".yml")
	}
	return hidden || name == "OWNERS" || name == "CODEOWNERS"
}

// cause is an error without the path, which the finding already gives.
func cause(err error) string {
	if pathError := (*fs.PathError)(nil); errors.As(err, &pathError) {
		return pathError.Err.Error()
	}
	return err.Error()
}
