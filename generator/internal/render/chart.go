// Package render turns the model into the files of generated/: each cluster through Helm's own engine,
// and the hub's and Argo CD's folders through Kustomize.
package render

import (
	"fmt"
	"io/fs"
	"path"
	goruntime "runtime"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v2"
	"helm.sh/helm/v3/pkg/chart"
	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/engine"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/templates"
)

const (
	chartName = "hcpfleet"
	// wholeChart names the template that includes all of the chart's.
	wholeChart = "all"
	yamlHeader = "# " + layout.Notice + " Change fleet.yaml or clusters/, then run `hcpfleet generate`.\n"
	helmHeader = "{{- /* " + layout.Notice + " */ -}}\n"
)

// Chart is the Helm chart, loaded once. It is safe for concurrent use.
type Chart struct {
	// Files is generated/chart.
	Files layout.Files
	// partials are the chart's templates under names that make Helm parse them and not render them.
	partials []*chart.File
}

// Cluster is what the chart makes of one cluster.
type Cluster struct {
	Values, Manifests []byte
	Objects           []object.Object
}

// LoadChart reads the embedded chart.
func LoadChart() (*Chart, error) {
	loaded := &Chart{Files: layout.Files{}}
	var includes strings.Builder
	err := fs.WalkDir(templates.FS, layout.ChartDir, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(templates.FS, name)
		switch {
		case path.Base(path.Dir(name)) == "templates":
			content = append([]byte(helmHeader), content...)
			partial := "templates/_" + entry.Name()
			loaded.partials = append(loaded.partials, &chart.File{Name: partial, Data: content})
			if !strings.HasPrefix(entry.Name(), "_") {
				fmt.Fprintf(&includes, `{{ include %q . | trimSuffix "\n" }}`, chartName+"/"+partial)
			}
		case path.Ext(name) == ".yaml":
			content = append([]byte(yamlHeader), content...)
		}
		loaded.Files[name] = content
		return err
	})
	loaded.partials = append(loaded.partials,
		&chart.File{Name: "templates/_all", Data: []byte(`{{ define "` + wholeChart + `" }}` + includes.String() + `{{ end }}`)})
	return loaded, err
}

// Render runs the chart for each of the clusters.
func (c *Chart) Render(f *fleet.Fleet, clusters []*fleet.Cluster) ([]Cluster, error) {
	records, err := c.records(f, clusters)
	if err != nil {
		return nil, fmt.Errorf("finding the DNS records: %w", err)
	}
	allValues := make([]map[string]any, len(clusters))
	rendered := make([]Cluster, len(clusters))
	for i, cluster := range clusters {
		typed := valuesOf(f, cluster)
		typed.DNSRecords = records[cluster]
		values, err := runtime.DefaultUnstructuredConverter.ToUnstructured(typed)
		if err != nil {
			return nil, fmt.Errorf("converting the values of %s: %w", cluster.Name, err)
		}
		// This is the YAML library that Helm and Argo CD read with, so it knows what they would misread unquoted.
		text, err := yaml.Marshal(values)
		if err != nil {
			return nil, fmt.Errorf("writing the values of %s: %w", cluster.Name, err)
		}
		rendered[i].Values, allValues[i] = slices.Concat([]byte(yamlHeader), text), values
	}
	manifests, err := c.run(wholeChart, allValues)
	if err != nil {
		return nil, fmt.Errorf("rendering the chart: %w", err)
	}
	for i, cluster := range clusters {
		rendered[i].Manifests = manifests[i]
		if rendered[i].Objects, err = Objects(manifests[i], cluster.Namespace, f.Scopes); err != nil {
			return nil, fmt.Errorf("reading the manifests of %s: %w", cluster.Name, err)
		}
	}
	return rendered, nil
}

// maxBatch is large enough to hide the cost of a call to Helm, and small enough to keep few objects in memory.
const maxBatch = 50

// Batches divides clusters among calls to Helm, so that every core has some.
func Batches[T any](clusters []T) [][]T {
	return slices.Collect(slices.Chunk(clusters, min(maxBatch, len(clusters)/(2*goruntime.GOMAXPROCS(0))+1)))
}

// run returns what a template gives for each set of values. Helm parses a chart anew on every call, which costs more than
// running it, so one call serves them all: each gets a one-line template that includes the chart's.
func (c *Chart) run(template string, allValues []map[string]any) ([][]byte, error) {
	batch := &chart.Chart{Metadata: &chart.Metadata{Name: chartName}, Templates: slices.Clone(c.partials)}
	contexts := make([]any, len(allValues))
	for i, values := range allValues {
		contexts[i] = map[string]any{"Values": values}
		batch.Templates = append(batch.Templates,
			&chart.File{Name: "templates/" + strconv.Itoa(i), Data: fmt.Appendf(nil, `{{ template %q index .Values %d }}`, template, i)})
	}
	output, err := engine.Render(batch, chartutil.Values{"Values": contexts})
	if err != nil {
		return nil, err
	}
	manifests := make([][]byte, len(allValues))
	for i := range manifests {
		manifests[i] = []byte(yamlHeader + strings.Trim(output[chartName+"/templates/"+strconv.Itoa(i)], "\n") + "\n")
	}
	return manifests, nil
}

// Objects reads a cluster's manifests as the objects that they become when its Application applies them.
func Objects(manifests []byte, namespace string, scopes kinds.Scopes) ([]object.Object, error) {
	objects, err := object.ParseManifests(manifests)
	scopes.Place(objects, namespace)
	return objects, err
}
