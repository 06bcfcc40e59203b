package upgrade

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// Versions are written as ocpVersion takes them. Workers is that of the pools that have none of their own.
type Versions struct {
	ControlPlane, Workers string
}

// Step is where one cluster is, and where it goes.
type Step struct {
	From, To Versions
	cluster  *fleet.Cluster
	only     Part
	// hasWorkers is false if every pool has a release of its own.
	hasWorkers bool
}

func newStep(cluster *fleet.Cluster, version string, only Part) *Step {
	from := Versions{cluster.OCPVersion, cmp.Or(cluster.WorkerVersion, cluster.OCPVersion)}
	s := &Step{From: from, To: from, cluster: cluster, only: only}
	s.hasWorkers = slices.ContainsFunc(cluster.Pools, func(pool *fleet.Pool) bool { return ownRelease(cluster, pool) == "" })
	if only != Workers {
		s.To.ControlPlane = inArchOf(from.ControlPlane, version)
	}
	// Workers enter another minor version only when they are told to, so that the same command can run twice.
	if only == Workers || (only == Both && hypershift.ParseMinor(from.Workers) == hypershift.ParseMinor(version)) {
		s.To.Workers = inArchOf(from.Workers, version)
	}
	return s
}

// Moves reports whether the cluster or one of its pools gets another release.
func (s *Step) Moves() bool {
	return !same(s.From.ControlPlane, s.To.ControlPlane) || (s.hasWorkers && !same(s.From.Workers, s.To.Workers))
}

// HoldsWorkers reports whether the workers are left on another version than the one that was asked for.
func (s *Step) HoldsWorkers() bool {
	return s.hasWorkers && s.only != Workers && withoutArch(s.To.Workers) != withoutArch(s.To.ControlPlane)
}

// endsHold reports whether workers that were behind their control plane move without having been named.
func (s *Step) endsHold() bool {
	return s.hasWorkers && s.only == Both && !same(s.From.Workers, s.From.ControlPlane) && !same(s.From.Workers, s.To.Workers)
}

func (s *Step) movesWorkersByMinor() bool {
	return s.hasWorkers && hypershift.ParseMinor(s.From.Workers) != hypershift.ParseMinor(s.To.Workers)
}

// same is true of 4.20.22 and 4.20.22-multi.
func same(one, other string) bool {
	return hypershift.ReleaseTag(one) == hypershift.ReleaseTag(other)
}

func withoutArch(version string) string {
	return hypershift.Release{Tag: version}.Short()
}

// inArchOf gives a version the architecture suffix of the one that it replaces, unless it has its own.
func inArchOf(old, version string) string {
	if withoutArch(version) != version {
		return version
	}
	return version + strings.TrimPrefix(old, withoutArch(old))
}

// ownRelease returns the release that a pool does not take from its cluster, or "".
func ownRelease(cluster *fleet.Cluster, pool *fleet.Pool) string {
	own := cluster.Source.Child("nodePools").Child(pool.Key)
	return cmp.Or(object.Object(pool.Overrides).Text(hypershift.ReleaseImage), own.Child(imageKey).Text(), own.Child(controlPlaneKey).Text())
}

// fixedRelease finds a cluster whose release would not follow its ocpVersion.
func fixedRelease(cluster *fleet.Cluster, only Part) (finding diag.Finding, isFixed bool) {
	if cluster.OCPVersion == "" {
		return RuleFixedRelease.At(cluster.At(imageKey),
			"change releaseImage by hand, or leave the cluster out of the upgrade\nto let upgrade handle it, use ocpVersion instead, "+
				"with releaseRepository for a mirror and releases for a digest",
			"%s: the release is set with releaseImage, from which upgrade cannot derive the image of another version", cluster.Name), true
	}
	for _, field := range []string{hypershift.ReleaseImage, hypershift.ControlPlaneImage} {
		if only != Workers && object.Object(cluster.Overrides.HostedCluster).Text(field) != "" {
			return RuleFixedRelease.At(cluster.At("overrides.hostedCluster."+field), "remove the override, or leave the cluster out of the upgrade",
				"%s: an override sets %s, so the control plane would not follow ocpVersion", cluster.Name, field), true
		}
	}
	return diag.Finding{}, false
}
