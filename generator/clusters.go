package generator

import (
	"sync"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/parallel"
	"github.com/hcpfleet/hcpfleet/generator/internal/render"
	"github.com/hcpfleet/hcpfleet/generator/internal/rules"
)

// judged is what is kept of some clusters. Their objects are not, since ten thousand clusters' would not fit in memory.
type judged struct {
	files    layout.Files
	findings diag.Findings
	claims   []*rules.Claims
	err      error
}

type judge func(*fleet.Cluster, render.Cluster) (diag.Findings, *rules.Claims)

// renderAndJudge takes the clusters through the chart and the judge, in batches on all cores, and keeps their order.
func renderAndJudge(model *fleet.Fleet, chart *render.Chart, progress func(done, total int), judge judge) (judged, error) {
	var counting sync.Mutex
	done, total := 0, len(model.Clusters)
	batches := parallel.Map(render.Batches(model.Clusters), func(clusters []*fleet.Cluster) judged {
		batch := judgeBatch(model, chart, clusters, judge)
		counting.Lock()
		defer counting.Unlock()
		if done += len(clusters); progress != nil {
			progress(done, total)
		}
		return batch
	})

	var all judged
	files := make([]layout.Files, len(batches))
	for i, batch := range batches {
		if batch.err != nil {
			return judged{}, batch.err
		}
		files[i] = batch.files
		all.findings = append(all.findings, batch.findings...)
		all.claims = append(all.claims, batch.claims...)
	}
	all.files = layout.Join(files...)
	return all, nil
}

func judgeBatch(model *fleet.Fleet, chart *render.Chart, clusters []*fleet.Cluster, judge judge) judged {
	outputs, err := chart.Render(model, clusters)
	batch := judged{files: layout.Files{}, err: err}
	for i, output := range outputs {
		name := clusters[i].Name
		batch.files[layout.ValuesFile(name)], batch.files[layout.ManifestsFile(name)] = output.Values, output.Manifests
		findings, claims := judge(clusters[i], output)
		for _, finding := range findings {
			finding.Cluster = name
			batch.findings = append(batch.findings, finding)
		}
		batch.claims = append(batch.claims, claims)
	}
	return batch
}
