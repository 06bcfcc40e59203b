package plan

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/render"
)

// application is a group of objects that is applied as one: a cluster's, or else those of one of hubFolders.
type application struct {
	cluster, folder string
}

// hubFolders are in the order in which their objects can be deleted.
var hubFolders = []string{layout.HubDir, layout.ArgoCDDir, layout.BootstrapDir}

// changedApplications returns those that are rendered from other files than before.
func (p *planner) changedApplications() (changed []application) {
	for name, stored := range p.baseline.clusters {
		if !stored.isCurrent || stored.err != nil {
			changed = append(changed, application{cluster: name})
		}
	}
	for _, cluster := range p.fleet.Clusters {
		if _, known := p.baseline.clusters[cluster.Name]; !known {
			changed = append(changed, application{cluster: cluster.Name})
		}
	}
	for _, folder := range hubFolders {
		if !maps.EqualFunc(p.baseline.files.In(folder), p.fresh.In(folder), bytes.Equal) {
			changed = append(changed, application{folder: folder})
		}
	}
	return changed
}

// inOrder sorts applications, and drops repeats: the clusters by name, then the hub's.
func inOrder(apps []application) []application {
	slices.SortFunc(apps, func(a, b application) int {
		return cmp.Or(slices.Index(hubFolders, a.folder)-slices.Index(hubFolders, b.folder), cmp.Compare(a.cluster, b.cluster))
	})
	return slices.Compact(apps)
}

// freshObjects returns the application's objects after the change.
func (p *planner) freshObjects(app application) ([]object.Object, error) {
	if app.cluster == "" {
		return folderObjects(p.fresh, app.folder)
	}
	cluster := p.fleet.Cluster(app.cluster)
	if cluster == nil {
		return nil, nil
	}
	return render.Objects(p.fresh[layout.ManifestsFile(app.cluster)], cluster.Namespace, p.fleet.Scopes)
}

// oldObjects returns the application's objects before the change, with its settings. Beside an error, they are only a guess.
func (p *planner) oldObjects(app application) ([]object.Object, settings, error) {
	if app.cluster == "" {
		if err := p.baseline.refusedIn(app.folder); err != nil {
			return nil, settings{}, err
		}
		objects, err := folderObjects(p.baseline.files, app.folder)
		return objects, settings{}, err
	}
	stored, known := p.baseline.clusters[app.cluster]
	if !known {
		return nil, settings{}, nil
	}
	if stored.isCurrent {
		stored.settings = settingsOfModel(p.fleet.Cluster(app.cluster))
	}
	// Values that cannot be read name no namespace, and the HostedCluster's is the same.
	objects, err := render.Objects(stored.manifests, stored.namespace, p.fleet.Scopes)
	if stored.namespace == "" {
		stored.namespace = hypershift.FindCluster(objects).Ref().Namespace
		p.fleet.Scopes.Place(objects, stored.namespace)
	}
	switch isNoObject := func(given object.Object) bool { return given.Ref().Kind == "" || given.Ref().Name == "" }; {
	case err != nil:
		objects, err = nil, fmt.Errorf("the chart's output for %s is not YAML: %w", app.cluster, err)
	case len(objects) == 0 || slices.ContainsFunc(objects, isNoObject):
		objects, err = nil, fmt.Errorf("the chart's output for %s is empty, or has a document that is not a Kubernetes object", app.cluster)
	}
	return objects, stored.settings, cmp.Or(stored.err, err)
}

func folderObjects(files layout.Files, folder string) ([]object.Object, error) {
	objects, err := render.Kustomize(files.In(folder), folder)
	if err != nil {
		return nil, fmt.Errorf("%s/%s: %w", layout.GeneratedDir, folder, err)
	}
	return objects, nil
}

// mentions is a quick test of whether the application can hold something on either side, before its files are parsed.
func (p *planner) mentions(app application, word string) bool {
	texts := [][]byte{p.baseline.clusters[app.cluster].manifests, p.fresh[layout.ManifestsFile(app.cluster)]}
	if app.cluster == "" {
		texts = slices.AppendSeq(slices.Collect(maps.Values(p.baseline.files.In(app.folder))), maps.Values(p.fresh.In(app.folder)))
	}
	return slices.ContainsFunc(texts, func(text []byte) bool { return bytes.Contains(text, []byte(word)) })
}
