package upgrade

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/plan"
)

// Verify holds the edited fleet against the steps. Its error means a fault of the tool's own.
func (d *Draft) Verify(before, after *fleet.Fleet) error {
	for _, old := range before.Clusters {
		want := releasesOf(old, d.Steps[old.Name])
		if fresh := after.Cluster(old.Name); fresh == nil || !slices.EqualFunc(want, releasesOf(fresh, nil), same) {
			return fmt.Errorf("the edit would not leave %s on %s, so no file was changed; make it by hand", old.Name, strings.Join(want, ", "))
		}
	}
	return nil
}

// releasesOf returns those of a cluster and of each pool: after a step, or without one as they are.
func releasesOf(cluster *fleet.Cluster, step *Step) []string {
	releases := []string{cmp.Or(cluster.OCPVersion, cluster.ReleaseImage)}
	if step != nil {
		releases[0] = step.To.ControlPlane
	}
	for _, pool := range cluster.Pools {
		release := ownRelease(cluster, pool)
		switch {
		case release != "":
		case step != nil:
			release = step.To.Workers
		default:
			release = cmp.Or(pool.OCPVersion, pool.ReleaseImage)
		}
		releases = append(releases, release)
	}
	return releases
}

// OnSteps picks, from a plan against an earlier state of the fleet, what it says about the steps of the clusters that move.
// A finding in fleet.yaml may stand for many clusters, and name only the first.
func (d *Draft) OnSteps(findings diag.Findings) diag.Findings {
	return slices.DeleteFunc(slices.Clone(findings), func(finding diag.Finding) bool {
		step := d.Steps[finding.Cluster]
		isOnVersions := plan.RuleVersionStep.Matches(finding) || plan.RulePatchDowngrade.Matches(finding) ||
			plan.RuleUpgradeOrder.Matches(finding)
		return !isOnVersions || (finding.File != layout.FleetFile && (step == nil || !step.Moves()))
	})
}

// Obstacles returns the findings that stop the edit, at the places that the files on disk have.
// Built are those of the edited fleet, and planned those of its plans, which name their clusters already.
func (d *Draft) Obstacles(built, planned diag.Findings) (obstacles diag.Findings) {
	type cause struct{ rule, message, hint string }
	clusters := map[cause][]string{}
	for _, finding := range built {
		if key := (cause{finding.Rule, finding.Message, finding.Hint}); finding.Severity == diag.Error {
			if clusters[key] == nil {
				obstacles = append(obstacles, finding)
			}
			clusters[key] = append(clusters[key], finding.Cluster)
		}
	}
	for i, finding := range obstacles {
		if names := clusters[cause{finding.Rule, finding.Message, finding.Hint}]; finding.Cluster != "" {
			slices.Sort(names)
			obstacles[i].Message = diag.Enumerate(slices.Compact(names), mostNames) + ": " + finding.Message
		}
	}
	for _, finding := range planned {
		// plan only warns of it, but a selector can take in a cluster that is further ahead without anybody meaning to.
		if plan.RulePatchDowngrade.Matches(finding) {
			finding.Severity = diag.Error
			finding.Hint = "leave the cluster out; if Red Hat's support has told you to go back, accept this rule in the cluster's file"
		}
		if finding.Severity == diag.Error {
			obstacles = append(obstacles, finding)
		}
	}
	for i, finding := range obstacles {
		if step := d.Steps[finding.Cluster]; step != nil && d.Files[finding.File] != nil {
			obstacles[i].Position = step.cluster.At(controlPlaneKey)
		}
	}
	return obstacles.Sorted()
}
