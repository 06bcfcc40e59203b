// Package generator is hcpfleet as a library. Build is the whole pipeline; the methods of its Result write the
// output, compare it with what is on disk, and say what it would do to the running clusters.
package generator

import (
	"io/fs"
	"path"
	"slices"
	"sync"
	"testing/fstest"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/crd"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/render"
	"github.com/hcpfleet/hcpfleet/generator/internal/rules"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret"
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
	// ShareDefaults lets Import move what all clusters of a new fleet have in common to fleet.yaml, which the caller must then write too.
	ShareDefaults bool

	// withoutCRDs saves most of a build's time where the findings are not wanted.
	withoutCRDs bool
}

// Checkout tells where the fleet folder is in Git, so that a wrong repo.path can be found.
type Checkout struct {
	// Remotes are the URLs of the repository's remotes.
	Remotes []string
	// Path is the fleet folder within the repository, "." at its root.
	Path string
}

func (o Options) folder() string {
	if o.Checkout == nil {
		return ""
	}
	return path.Clean(o.Checkout.Path)
}

func (o Options) environment() rules.Environment {
	if o.Checkout == nil {
		return rules.Environment{Version: o.Version, Rules: catalog}
	}
	return rules.Environment{Version: o.Version, Remotes: o.Checkout.Remotes, PathInRepo: o.Checkout.Path, Rules: catalog}
}

// Result is a fleet that has been rendered and judged.
type Result struct {
	// Findings is sorted by file and line.
	Findings diag.Findings

	// unmerged has a finding for each cluster that shares a cause.
	unmerged diag.Findings
	fleet    *fleet.Fleet
	crds     *crd.Set
	// claims has an entry for each of the fleet's clusters.
	claims []*rules.Claims
	// folder is the fleet folder within its repository, or "" outside Git.
	folder string
	// files is nil unless all input was understood: a cluster that is left out would look like one that was removed.
	files layout.Files
}

// Build reads the fleet folder at the root of fsys, renders it in memory and judges it.
// Mistakes in the input are findings. An error means that the tool could not run.
func Build(fsys fs.FS, options Options) (*Result, error) {
	result, err := build(fsys, options)
	if err != nil {
		return nil, secret.RedactError(err)
	}
	result.Findings, result.unmerged = secret.RedactAll(result.Findings), secret.RedactAll(result.unmerged)
	return result, nil
}

func build(fsys fs.FS, options Options) (*Result, error) {
	source, loadFindings, err := load.Folder(fsys)
	if err != nil {
		return nil, err
	}
	pinned := fsys
	if options.withoutCRDs {
		pinned = fstest.MapFS{}
	}
	crds, crdFindings := crd.Load(pinned)
	model, modelFindings := fleet.Resolve(source, crds.Scopes())
	if model == nil {
		return &Result{Findings: loadFindings.Sorted()}, nil
	}
	chart, err := render.LoadChart()
	if err != nil {
		return nil, err
	}

	hub, hubFindings, err := render.ForHub(model, fsys)
	if err != nil {
		return nil, err
	}
	// Compiling the hub's CRDs takes as long as a hundred clusters do, so it runs beside them.
	hubViolations := sync.OnceValue(func() diag.Findings { return crds.Check(hub.Objects, model.Trace) })
	go hubViolations()

	clusters, err := renderAndJudge(model, chart, options.Progress,
		func(cluster *fleet.Cluster, output render.Cluster) (diag.Findings, *rules.Claims) {
			findings, claims := rules.CheckCluster(model, cluster, output.Objects, crds.Covers)
			return append(findings, crds.Check(output.Objects, cluster.Trace)...), claims
		})
	if err != nil {
		return nil, err
	}
	fleetFindings := rules.CheckFleet(model, hub, clusters.claims, crds.Covers, options.environment())

	inputFindings := slices.Concat(loadFindings, modelFindings, hubFindings)
	all := model.WithoutAccepted(slices.Concat(inputFindings, crdFindings, hubViolations(), clusters.findings, fleetFindings), catalog)
	result := &Result{
		Findings: rules.Filter(model, all), unmerged: all, fleet: model, crds: crds, claims: clusters.claims, folder: options.folder(),
	}
	if !inputFindings.HasErrors() {
		result.files = layout.Join(chart.Files, hub.Files, clusters.files)
	}
	return result, nil
}
