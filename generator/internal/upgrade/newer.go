package upgrade

import (
	"maps"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/plan"
)

// AlreadyNewer returns an error for the chosen clusters that are on a later minor version than the one that was asked for.
// It replaces the errors of the edited fleet, which follow from it and quote lines that are never written.
func (d *Draft) AlreadyNewer() (obstacles diag.Findings) {
	const hint = "upgrade only the other clusters: name them, or select them with -l\n" +
		"to take back an upgrade that you have not committed, use `git restore`"
	clusters := map[diag.Finding][]string{}
	for _, name := range slices.Sorted(maps.Keys(d.Steps)) {
		step := d.Steps[name]
		part, from, to, at := "the control plane is", step.From.ControlPlane, step.To.ControlPlane, step.cluster.At(controlPlaneKey)
		if step.only == Workers && step.hasWorkers {
			part, from, to = "the workers are", step.From.Workers, step.To.Workers
			if step.cluster.WorkerVersion != "" {
				at = step.cluster.At(workersKey)
			}
		}
		if hypershift.ParseMinor(to) < hypershift.ParseMinor(from) {
			finding := plan.RuleVersionStep.At(at, hint,
				"%s already on %s, which is newer than %s, and HyperShift does not go back to an earlier minor version", part, from, to)
			clusters[finding] = append(clusters[finding], name)
		}
	}
	for finding, names := range clusters {
		finding.Cluster, finding.Message = names[0], diag.Enumerate(names, mostNames)+": "+finding.Message
		obstacles = append(obstacles, finding)
	}
	return obstacles.Sorted()
}
