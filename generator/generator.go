// Package generator is hcpfleet as a library. Build is the whole pipeline; the methods of its Result write the
// output, compare it with what is on disk, and say what it would do to the running clusters.
package generator

import (
	"cmp"
	"io/fs"
	"maps"
	"runtime"
	"slices"
	"sync"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/crd"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/parallel"
	"github.com/hcpfleet/hcpfleet/generator/internal/render"
)

// ErrNoFleet is Build's error for a folder without a fleet.yaml.
var ErrNoFleet = load.ErrNoFleet

// Options holds what Build cannot read from the fleet folder. None of it reaches the output.
type Options struct {
	// Version is the tool's own, which the fleet's requires is held against. Without it, that check is skipped.
	Version string
	// Checkout is the Git repository around the fleet folder, if there is one.
	Checkout *Checkout
	// Progress is told how many clusters are done. Calls never overlap.
	Progress func(done, total int)
}

// Checkout tells where the fleet folder is in Git, so that a wrong repo.path can be found.
type Checkout struct {
	// Remotes are the URLs of the repository's remotes.
	Remotes []string
	// Path is the fleet folder within the repository, "." at its root.
	Path string
}

// Result is a fleet that has been rendered and judged.
type Result struct {
	// Findings is sorted by file and line.
	Findings diag.Findings

	// unmerged has a finding for each cluster that shares a cause, accepted ones included.
	unmerged diag.Findings
	fleet    *fleet.Fleet
	crds     *crd.Set
	// files is nil unless all input was understood: a cluster that is left out would look like one that was removed.
	files layout.Files
}

// Build reads the fleet folder at the root of fsys, renders it in memory and judges it.
// Mistakes in the input are findings. An error means that the tool could not run.
func Build(fsys fs.FS, options Options) (*Result, error) {
	source, findings, err := load.Folder(fsys)
	if err != nil {
		return nil, err
	}
	model, modelFindings := fleet.Resolve(source)
	findings = append(findings, modelFindings...)
	if model == nil {
		return &Result{Findings: findings.Sorted()}, nil
	}

	chart, err := render.LoadChart()
	if err != nil {
		return nil, err
	}
	hub, hubFindings, err := render.ForHub(model, fsys)
	if err != nil {
		return nil, err
	}
	findings = append(findings, hubFindings...)
	understood := !findings.HasErrors()
	crds, crdFindings := crd.Load(fsys)
	// Compiling the hub's CRDs takes as long as a hundred clusters do, so it runs beside them.
	hubViolations := sync.OnceValue(func() diag.Findings { return crds.Check(hub.Objects, model.Trace) })
	go hubViolations()

	clusters, err := inBatches(model.Clusters, options.Progress, func(batch []*fleet.Cluster) ([]judged, error) {
		rendered, err := chart.Render(model, batch)
		results := make([]judged, len(rendered))
		for i, output := range rendered {
			results[i] = judged{name: batch[i].Name, values: output.Values, manifests: output.Manifests}
			results[i].findings = crds.Check(output.Objects, batch[i].Trace)
		}
		return results, err
	})
	if err != nil {
		return nil, err
	}

	findings = slices.Concat(findings, crdFindings, hubViolations())
	for _, cluster := range clusters {
		findings = append(findings, cluster.findings...)
	}
	result := &Result{Findings: findings.Sorted(), unmerged: findings, fleet: model, crds: crds}
	if understood {
		result.files = assemble(chart.Files, hub.Files, clusters)
	}
	return result, nil
}

// judged is what is kept of a cluster. Its objects are not, since ten thousand clusters' would not fit in memory.
type judged struct {
	name              string
	values, manifests []byte
	findings          diag.Findings
}

func assemble(chart, hub layout.Files, clusters []judged) layout.Files {
	files := make(layout.Files, len(chart)+len(hub)+2*len(clusters))
	maps.Copy(files, chart)
	maps.Copy(files, hub)
	for _, cluster := range clusters {
		files[layout.ValuesFile(cluster.name)] = cluster.values
		files[layout.ManifestsFile(cluster.name)] = cluster.manifests
	}
	return files
}

// maxBatch is large enough to hide the cost of a call to Helm, and small enough to keep few objects in memory.
const maxBatch = 50

// inBatches runs work on all cores, and returns its results in the clusters' order.
func inBatches(clusters []*fleet.Cluster, progress func(done, total int), work func([]*fleet.Cluster) ([]judged, error)) ([]judged, error) {
	var (
		mutex   sync.Mutex
		done    int
		failure error
	)
	size := min(maxBatch, len(clusters)/(2*runtime.GOMAXPROCS(0))+1)
	batches := parallel.Map(slices.Collect(slices.Chunk(clusters, size)), func(batch []*fleet.Cluster) []judged {
		results, err := work(batch)
		mutex.Lock()
		defer mutex.Unlock()
		failure, done = cmp.Or(failure, err), done+len(batch)
		if progress != nil {
			progress(done, len(clusters))
		}
		return results
	})
	return slices.Concat(batches...), failure
}
