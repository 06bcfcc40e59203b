package plan

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/limit"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/parallel"
	"github.com/hcpfleet/hcpfleet/generator/internal/render"
)

// maxFileSize is far beyond any file that a fleet generates, and still fits in memory when it is parsed.
const maxFileSize = 16 << 20

// Baseline is what Argo CD renders from the base commit: the chart with each file of values, and the Kustomize folders.
type Baseline struct {
	// files has those folders, and the chart.
	files layout.Files
	// refused says why some of the files have no content.
	refused map[string]error
	// clusters is by the name of the Application, which is the clusterName of its values.
	clusters map[string]storedCluster
}

// storedCluster is a cluster's Application in the baseline.
type storedCluster struct {
	settings
	manifests []byte
	// isCurrent is set when its chart and values are the fresh ones, so that neither was parsed.
	isCurrent bool
	// err says why Argo CD cannot render it. The manifests are then the committed ones, if there are any.
	err error
}

// ReadOutput returns the files of a fleet folder that Argo CD reads. The folder may be empty.
// A file that is too large, or a link that leads to no file, has no content.
func ReadOutput(fsys fs.FS) (layout.Files, error) {
	files, _, err := readOutput(fsys)
	return files, err
}

func readOutput(fsys fs.FS) (files layout.Files, refused map[string]error, err error) {
	type file struct {
		name    string
		content []byte
		err     error
	}
	var listed []file
	for _, folder := range append([]string{layout.ValuesDir, layout.ChartDir}, hubFolders...) {
		root := path.Join(layout.GeneratedDir, folder)
		err := fs.WalkDir(fsys, root, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && entry.Type()&^fs.ModeSymlink == 0 && name != root {
				listed = append(listed, file{name: name})
			}
			return err
		})
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, nil, err
		}
	}
	files, refused = make(layout.Files, len(listed)), map[string]error{}
	for _, read := range parallel.Map(listed, func(f file) file {
		f.content, f.err = limit.ReadFile(fsys, f.name, maxFileSize)
		return f
	}) {
		name := strings.TrimPrefix(read.name, layout.GeneratedDir+"/")
		if files[name] = read.content; read.err == nil {
			continue
		}
		if _, isLarge := errors.AsType[limit.SizeError](read.err); isLarge {
			refused[name] = fmt.Errorf("%s: %w", read.name, read.err)
		} else if _, err := fs.ReadLink(fsys, read.name); err == nil {
			refused[name] = fmt.Errorf("%s: it is a symbolic link to a file that does not exist", read.name)
		} else {
			return nil, nil, read.err
		}
	}
	return files, refused, nil
}

// refusedIn says why a folder cannot be read whole, or returns nil.
func (b *Baseline) refusedIn(folder string) error {
	for _, name := range slices.Sorted(maps.Keys(b.refused)) {
		if strings.HasPrefix(name, folder+"/") {
			return b.refused[name]
		}
	}
	return nil
}

// ReadBaseline renders the baseline in the fleet folder fsys. It skips the clusters whose chart and values are those of fresh.
func ReadBaseline(fsys fs.FS, fresh layout.Files) (*Baseline, error) {
	files, refused, err := readOutput(fsys)
	if err != nil {
		return nil, fmt.Errorf("cannot read the base commit: %w", err)
	}
	b := &Baseline{files: files, refused: refused, clusters: map[string]storedCluster{}}
	sameChart := maps.EqualFunc(files.In(layout.ChartDir), fresh.In(layout.ChartDir), bytes.Equal)
	var others []string
	for _, file := range slices.Sorted(maps.Keys(files)) {
		name, isValues := layout.ClusterOfValues(file)
		if content, isFresh := fresh[file]; isValues && isFresh && sameChart && bytes.Equal(content, files[file]) {
			b.clusters[name] = storedCluster{manifests: fresh[layout.ManifestsFile(name)], isCurrent: true}
		} else if isValues {
			others = append(others, name)
		}
	}
	if len(others) > 0 {
		b.render(fsys, others)
	}
	return b, nil
}

// render takes the names of values files.
func (b *Baseline) render(fsys fs.FS, names []string) {
	chart, chartErr := b.loadChart()
	stored := slices.Concat(parallel.Map(render.Batches(names), func(batch []string) []storedCluster {
		return b.renderBatch(chart, chartErr, batch)
	})...)
	for i, cluster := range stored {
		if cluster.err != nil {
			// Argo CD keeps what it last synced, and the committed manifests are the best guess at that.
			cluster.manifests, _ = limit.ReadFile(fsys, path.Join(layout.GeneratedDir, layout.ManifestsFile(names[i])), maxFileSize)
		}
		if first, taken := b.clusters[cluster.name]; taken {
			first.err = fmt.Errorf("two files in %s/%s have the clusterName %q", layout.GeneratedDir, layout.ValuesDir, cluster.name)
			first.name = cluster.name
			cluster = first
		}
		b.clusters[cluster.name] = cluster
	}
}

func (b *Baseline) loadChart() (*render.StoredChart, error) {
	if err := b.refusedIn(layout.ChartDir); err != nil {
		return nil, err
	}
	chart, err := render.LoadStoredChart(b.files)
	if err != nil {
		return nil, fmt.Errorf("%s/%s: %w", layout.GeneratedDir, layout.ChartDir, err)
	}
	return chart, nil
}

func (b *Baseline) renderBatch(chart *render.StoredChart, chartErr error, names []string) []storedCluster {
	stored := make([]storedCluster, len(names))
	var releases []render.Release
	var rendering []*storedCluster
	for i, name := range names {
		values, err := readValues(b.files[layout.ValuesFile(name)])
		stored[i].settings = settingsOf(name, values)
		switch refusal := b.refused[layout.ValuesFile(name)]; {
		case refusal != nil:
			stored[i].err = refusal
		case err != nil:
			stored[i].err = fmt.Errorf("%s/%s: %w", layout.GeneratedDir, layout.ValuesFile(name), err)
		case chartErr != nil:
			stored[i].err = chartErr
		default:
			releases = append(releases, render.Release{Name: stored[i].name, Namespace: stored[i].namespace, Values: values})
			rendering = append(rendering, &stored[i])
		}
	}
	if len(releases) > 0 {
		for i, manifests := range chart.Render(releases) {
			if rendering[i].manifests = manifests.Text; manifests.Err != nil {
				rendering[i].err = fmt.Errorf("helm cannot render %s: %w", releases[i].Name, manifests.Err)
			}
		}
	}
	return stored
}

func readValues(text []byte) (object.Object, error) {
	documents, err := object.ParseManifests(text)
	if err != nil {
		return nil, err
	}
	if len(documents) != 1 {
		return nil, errors.New("it must hold exactly one YAML document")
	}
	// Helm reads values by way of JSON, so a template sees every number as a float.
	encoded, err := json.Marshal(map[string]any(documents[0]))
	if err != nil {
		return nil, err
	}
	var values map[string]any
	err = json.Unmarshal(encoded, &values)
	return values, err
}

// settings is what the ApplicationSet reads from a cluster's values, and the policies that leave no mark on an object.
type settings struct {
	name, namespace string
	policy          string
	prune, manual   bool
	// poolPolicies is by NodePool name.
	poolPolicies map[string]string
}

// settingsOf takes values that cannot be read as the most guarded ones.
func settingsOf(file string, values object.Object) settings {
	read := settings{
		name: cmp.Or(values.Text("clusterName"), file), namespace: values.Text("namespace"),
		policy: knownPolicy(values.Text("deletionPolicy")), prune: values.Get("prune") == true, poolPolicies: map[string]string{},
		manual: values.Get("manualSync") != nil,
	}
	for _, pool := range values.Root(nil).Get("nodePools").Items() {
		read.poolPolicies[pool.Get("name").Text()] = knownPolicy(pool.Get("deletionPolicy").Text())
	}
	return read
}

func knownPolicy(policy string) string {
	if policy == input.Delete || policy == input.Orphan {
		return policy
	}
	return input.Protect
}

func settingsOfModel(cluster *fleet.Cluster) settings {
	read := settings{
		name: cluster.Name, namespace: cluster.Namespace, policy: cluster.DeletionPolicy, prune: cluster.Prune, poolPolicies: map[string]string{},
		manual: !*cluster.AutoSync,
	}
	for _, pool := range cluster.Pools {
		read.poolPolicies[pool.Name] = pool.DeletionPolicy
	}
	return read
}

func (s settings) policyOf(ref object.Ref) string {
	if hypershift.IsPool(ref) {
		return cmp.Or(s.poolPolicies[ref.Name], s.policy)
	}
	return s.policy
}
