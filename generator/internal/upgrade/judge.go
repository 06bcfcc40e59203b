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
			return fmt.Errorf("the edit would not put %s on %s as it should, so no file was changed; edit the versions by hand",
				old.Name, strings.Join(want, ", "))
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

// OnSteps picks, from a plan against an earlier state of the fleet, what it says about the steps of the clusters that move,
// and the plan of the edit alone does not.
func (d *Draft) OnSteps(earlier, alone diag.Findings) (picked diag.Findings) {
	known := map[diag.Finding]bool{}
	for _, finding := range alone {
		known[finding] = true
	}
	for _, finding := range earlier {
		// A finding in fleet.yaml may stand for many clusters, and have only the first as its Cluster.
		if step := d.Steps[finding.Cluster]; known[finding] || (finding.File != layout.FleetFile && (step == nil || !step.Moves())) {
			continue
		}
		if plan.RuleUpgradeOrder.Matches(finding) {
			finding.Hint = "merge the control plane's upgrade by itself, and once it has finished, " +
				"run the same command with --only workers"
		} else if !plan.RuleVersionStep.Matches(finding) && !plan.RulePatchDowngrade.Matches(finding) {
			continue
		}
		finding.Message += " (this includes earlier edits that are not generated and committed yet)"
		picked = append(picked, finding)
	}
	return picked
}

// cause is a finding without its place, which an edit can shift.
type cause struct {
	rule, message, hint string
}

func causeOf(finding diag.Finding) cause {
	return cause{finding.Rule, finding.Message, finding.Hint}
}

// FleetObstacles returns the errors of the edited fleet, each with its clusters' names. It is given the findings before and after.
func (d *Draft) FleetObstacles(before, after diag.Findings) (obstacles diag.Findings) {
	oldPlaces, clusters := map[cause]diag.Position{}, map[cause][]string{}
	for _, finding := range slices.Backward(before) {
		oldPlaces[causeOf(finding)] = finding.Position
	}
	for _, finding := range after {
		if key := causeOf(finding); finding.Severity == diag.Error {
			if clusters[key] == nil {
				obstacles = append(obstacles, finding)
			}
			clusters[key] = append(clusters[key], finding.Cluster)
		}
	}
	for i, finding := range obstacles {
		if at, isOld := oldPlaces[causeOf(finding)]; isOld {
			obstacles[i].Position, obstacles[i].Message = at, finding.Message+" (the fleet has this error without the upgrade too)"
		} else {
			obstacles[i].Position = d.placeOnDisk(finding)
		}
		if names := clusters[causeOf(finding)]; finding.Cluster != "" {
			slices.Sort(names)
			obstacles[i].Message = diag.Enumerate(slices.Compact(names), mostNames) + ": " + obstacles[i].Message
		}
	}
	return obstacles
}

// PlanObstacles returns those of a plan's findings that stop the edit. They name their clusters already.
func (d *Draft) PlanObstacles(findings diag.Findings) (obstacles diag.Findings) {
	for _, finding := range findings {
		if plan.RuleVersionStep.Matches(finding) {
			finding.Hint = plan.HintBeforeEdit(finding.Hint)
		}
		// plan only warns of it, but a selector can take in a cluster that is further ahead without anybody meaning to.
		if plan.RulePatchDowngrade.Matches(finding) {
			finding.Severity = diag.Error
			finding.Hint = "leave the cluster out of the upgrade; if Red Hat's support has told you to go back, add accept: " +
				"[patch-downgrade] to the cluster's file"
		}
		if finding.Position = d.placeOnDisk(finding); finding.Severity == diag.Error {
			obstacles = append(obstacles, finding)
		}
	}
	return obstacles
}

// placeOnDisk stands in for a line of an edit that will not be written.
func (d *Draft) placeOnDisk(finding diag.Finding) diag.Position {
	if step := d.Steps[finding.Cluster]; step != nil && d.Files[finding.File] != nil {
		return step.cluster.At(controlPlaneKey)
	}
	return finding.Position
}
