// Package fleet turns loaded input into the complete model: it merges the layers, fills in the defaults,
// decides which Application owns what, and traces a rendered field back to the line that it came from.
package fleet

import (
	"cmp"
	"maps"
	"path"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/parallel"
)

// Fleet is one hub and its clusters, with every default filled in. Its Hub includes the facts that Setup implies.
type Fleet struct {
	input.Fleet
	// Source is fleet.yaml as written.
	Source *load.Value
	// Scopes gives the objects their identities.
	Scopes kinds.Scopes
	// Clusters is sorted by name. It lacks those whose files could not be understood.
	Clusters []*Cluster
	// AllStorageClassesKnown and AllAddressesKnown tell whether the hub's lists were stated, and not merely added to by Setup.
	AllStorageClassesKnown, AllAddressesKnown bool
	// Acceptances is every entry of every accept list.
	Acceptances []*load.Value
	// InheritedWaivers are those of defaults and of every profile.
	InheritedWaivers []input.Waiver
	// Files are fleet.yaml and then the cluster files, as they were written.
	Files []load.File
	// Hosts is sorted by inventory and name. HostFiles are the files that some of them are in.
	Hosts     []*Host
	HostFiles []string
	// Extras has an entry for each of Setup.ExtraManifests.
	Extras     []Extra
	ExtraIndex ExtraIndex
	// Shared is what the hub Application owns on the clusters' behalf.
	Shared Shared
	// Flawed is set when fleet.yaml had an error, so that built-in values may stand in for what the user meant.
	Flawed bool

	residents map[string][]*Cluster
	supplies  map[object.Ref]Supply
	// issued holds the Secrets that cert-manager writes.
	issued map[object.Ref]bool
	// digests holds releases by tag, and versions holds its keys by digest.
	digests, versions map[string]string
}

// Resolve builds the model. It returns nil if fleet.yaml could not be read at all.
func Resolve(source *load.Source, scopes kinds.Scopes) (*Fleet, diag.Findings) {
	root := source.Fleet.Root
	if root == nil {
		return nil, nil
	}
	fleet := &Fleet{Source: root, Scopes: scopes, HostFiles: source.HostFiles}
	checker := &checker{file: layout.FleetFile}
	own, entries := checker.joinEntries(without(without(root, "defaults"), "profiles"), input.FleetEntries, root)
	fleet.Fleet, own = decode[input.Fleet](checker, withRemoteKeysSpeltOut(own))
	fleet.completeManifests(checker, present(entries["setup.extraManifests"]))
	fleet.applyDefaults()
	fleet.implyFacts()
	fleet.indexReleases(checker)
	fleet.resolveHosts(checker, own)
	fleet.checkAgentService(checker)
	fleet.checkACMComponents(checker)
	fleet.Flawed = source.Fleet.Flawed || len(checker.findings) > 0
	findings := slices.Concat(checker.findings, checker.doubts)

	type resolved struct {
		cluster  *Cluster
		findings diag.Findings
	}
	for _, result := range parallel.Map(source.Clusters, func(file load.File) (result resolved) {
		result.cluster, result.findings = fleet.ResolveCluster(file)
		return result
	}) {
		findings = append(findings, result.findings...)
		if result.cluster != nil {
			fleet.Clusters = append(fleet.Clusters, result.cluster)
		}
	}
	slices.SortFunc(fleet.Clusters, func(a, b *Cluster) int { return cmp.Compare(a.Name, b.Name) })
	fleet.Files = append([]load.File{source.Fleet}, source.Clusters...)
	fleet.InheritedWaivers = waiversIn(fleet.inheritedLayers()...)
	fleet.collectAcceptances(source)
	fleet.assignOwners()
	fleet.collectSupplies()
	return fleet, append(findings, fleet.checkInheritedLayers()...)
}

// Cluster returns the cluster of that name, or nil.
func (f *Fleet) Cluster(name string) *Cluster {
	index, found := slices.BinarySearchFunc(f.Clusters, name, func(c *Cluster, name string) int { return cmp.Compare(c.Name, name) })
	if !found {
		return nil
	}
	return f.Clusters[index]
}

// Profile returns the profile of that name as it was written, or nil.
func (f *Fleet) Profile(name string) *load.Value {
	return f.Source.Child("profiles").Child(name)
}

// HubApplication returns the name of the Application that holds the hub's objects. Its project has the same name.
func (f *Fleet) HubApplication() string {
	return f.Name + "-hub"
}

// RootApplication returns the name of the Application that the bootstrap creates. Its project has the same name.
func (f *Fleet) RootApplication() string {
	return f.Name + "-root"
}

// TenantProject returns the name of the project of the clusters' Applications.
func (f *Fleet) TenantProject() string {
	return f.Name + "-project"
}

// PathInRepo returns the path, from the repository's root, of something in generated/.
func (f *Fleet) PathInRepo(generated string) string {
	return path.Join(f.Repo.Path, layout.GeneratedDir, generated)
}

// HasManualSync reports whether any cluster has autoSync: false.
func (f *Fleet) HasManualSync() bool {
	return slices.ContainsFunc(f.Clusters, func(c *Cluster) bool { return !*c.AutoSync })
}

// DefaultStorageClass returns the hub's default class, or "" if it is not known.
func (f *Fleet) DefaultStorageClass() string {
	for _, name := range slices.Sorted(maps.Keys(f.Hub.StorageClasses)) {
		if f.Hub.StorageClasses[name].Default {
			return name
		}
	}
	return ""
}

// inheritedLayers returns the defaults and every profile.
func (f *Fleet) inheritedLayers() []*load.Value {
	layers := []*load.Value{f.Source.Child("defaults")}
	profiles := f.Source.Child("profiles")
	for _, name := range profiles.Keys() {
		layers = append(layers, profiles.Child(name))
	}
	return slices.DeleteFunc(layers, func(layer *load.Value) bool { return !layer.IsSet() })
}
