package generator

import (
	"io"
	"io/fs"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/importer"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifests"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// Imported is what Import made of existing manifests.
type Imported struct {
	// Findings has an error for each cluster that was not imported. Those in the manifests name their paths as given.
	Findings diag.Findings `json:"findings"`
	// Clusters is sorted by name.
	Clusters []ImportedCluster `json:"clusters"`
	// FleetFile is the new content of fleet.yaml, or nil if it stays. The cluster files then rest on the keys that Defaults names.
	FleetFile []byte   `json:"-"`
	Defaults  []string `json:"defaults"`
	// HostFiles is sorted by inventory.
	HostFiles []ImportedHosts `json:"hostFiles"`
	// HubAdds are the objects that the hub Application gains, and that the manifests did not hold.
	HubAdds []ObjectName `json:"hubAdds"`
	// LeftOut are the objects of the manifests that the fleet will not manage.
	LeftOut []ObjectName `json:"leftOut"`
}

// ImportedCluster is a new cluster file that was seen to generate the original's specs.
type ImportedCluster struct {
	Name string `json:"name"`
	// File is relative to the fleet folder.
	File    string `json:"file"`
	Content []byte `json:"-"`
	// Accepted are the rules that the cluster breaks, and that its file accepts.
	Accepted []string `json:"accepted"`
	// Adopts are the objects of its Application that the manifests held, and Adds are the others.
	Adopts []ObjectName `json:"adopts"`
	Adds   []ObjectName `json:"adds"`
}

// ImportedHosts is a new file of hosts. It counts once Settings, which is YAML, has been merged into fleet.yaml.
type ImportedHosts struct {
	Inventory string `json:"inventory"`
	// File is relative to the fleet folder.
	File     string   `json:"file"`
	Content  []byte   `json:"-"`
	Hosts    []string `json:"hosts"`
	Settings string   `json:"settings"`
}

// ObjectName names an object on the hub.
type ObjectName struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
}

// Import turns manifests into cluster files and files of hosts for the fleet at the root of fsys, and writes nothing.
// Each path is a file, a folder or a Kustomize folder on disk, or "-" for stdin. An error means that the tool could not run.
func Import(fsys fs.FS, paths []string, stdin io.Reader, options Options) (*Imported, error) {
	return redacted(importManifests(fsys, func() (*manifests.Input, error) { return manifests.Read(paths, stdin) }, options))
}

func importManifests(fsys fs.FS, read func() (*manifests.Input, error), options Options) (*Imported, error) {
	options.Progress = nil
	// A missing fleet is reported before anybody waits on stdin.
	before, err := Build(fsys, options)
	if err != nil {
		return nil, err
	}
	input, err := read()
	if err != nil {
		return nil, err
	}
	result, err := importer.Run(fsys, input, before.verdict(), func(fsys fs.FS) (importer.Verdict, error) {
		built, err := Build(fsys, options)
		if err != nil {
			return importer.Verdict{}, err
		}
		return built.verdict(), nil
	}, catalog, options.ShareDefaults)
	if err != nil {
		return nil, err
	}
	imported := &Imported{
		Findings: append(diag.Findings{}, result.Findings...), Clusters: []ImportedCluster{}, HostFiles: []ImportedHosts{},
		HubAdds: objectNames(result.HubAdds), LeftOut: objectNames(result.LeftOut),
		FleetFile: result.FleetFile, Defaults: append([]string{}, result.Defaults...),
	}
	for _, cluster := range result.Clusters {
		imported.Clusters = append(imported.Clusters, ImportedCluster{
			Name: cluster.Name, File: cluster.Path, Content: cluster.Content, Accepted: append([]string{}, cluster.Accepted...),
			Adopts: objectNames(cluster.Adopts), Adds: objectNames(cluster.Adds),
		})
	}
	for _, file := range result.HostFiles {
		imported.HostFiles = append(imported.HostFiles, ImportedHosts{file.Inventory, file.Path, file.Content, file.Hosts, file.Settings})
	}
	return imported, nil
}

func objectNames(refs []object.Ref) []ObjectName {
	names := make([]ObjectName, len(refs))
	for i, ref := range refs {
		names[i] = ObjectName{Kind: ref.Kind, Namespace: ref.Namespace, Name: ref.Name}
	}
	return names
}

func (r *Result) verdict() importer.Verdict {
	return importer.Verdict{Shown: r.Findings, All: r.unmerged}
}
