package rules

import (
	"path"
	"slices"
	"strconv"

	"github.com/Masterminds/semver/v3"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/giturl"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/render"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	// RuleToolVersion also stops an import, since another version may have other keys and built-in values.
	RuleToolVersion = rule.Error("tool-version", "This version of hcpfleet is outside the fleet's `requires`.")
	repoPath        = rule.Error("repo-path", "`repo.path` is not where the fleet folder is in its repository.")
)

// Environment is what is known besides the fleet folder.
type Environment struct {
	// Version is the tool's own, or "" if it is not known.
	Version string
	// Remotes are the URLs of the Git repository around the fleet folder.
	Remotes []string
	// PathInRepo is the fleet folder within that repository, or "" outside Git.
	PathInRepo string
	// Rules are those of every stage, which an accept list may name.
	Rules rule.Catalog
}

// fleetCheck is the state of judging the fleet as a whole.
type fleetCheck struct {
	reporter
	fleet  *fleet.Fleet
	claims []*Claims
	// clashing holds the namespaces that were reported as taken twice.
	clashing map[string]bool
}

// CheckFleet judges fleet.yaml, the objects built from it, and the clusters against each other.
func CheckFleet(f *fleet.Fleet, hub *render.Hub, claims []*Claims, hasCRD func(object.Ref) bool, env Environment) diag.Findings {
	c := &fleetCheck{fleet: f, clashing: map[string]bool{}}
	c.claims = slices.DeleteFunc(slices.Clone(claims), func(claimed *Claims) bool { return claimed == nil })
	c.checkVersion(env.Version)
	c.checkRepoPath(env)
	c.checkAcceptances(env.Rules)
	c.checkHubDomain()
	c.checkHub()
	c.checkHubVersions()
	c.checkPatches(hub)
	c.checkHubExtras(hub.Objects, hasCRD)
	c.checkSharedNames()
	c.checkNamespaces()
	c.checkNeighbors()
	c.checkOwners(hub.Objects)
	c.checkValues()
	c.checkSelectors()
	c.checkHosts(hub.Objects)
	c.checkHostDemands()
	c.checkHubSources(hub.Objects)
	c.checkAddressPools()
	c.checkCapacity()
	return c.findings
}

func (c *fleetCheck) checkVersion(running string) {
	version, unversioned := semver.NewVersion(running)
	allowed, unconstrained := semver.NewConstraint(c.fleet.Requires)
	// A build from a checkout without a tag calls itself 0.0.0, which says nothing.
	if c.fleet.Requires == "" || unversioned != nil || unconstrained != nil ||
		(version.Major() == 0 && version.Minor() == 0 && version.Patch() == 0) {
		return
	}
	// No range matches a prerelease unless it names one, so it also counts as the release that it leads to.
	if !allowed.Check(version) && !allowed.Check(semver.New(version.Major(), version.Minor(), version.Patch(), "", "")) {
		c.report(RuleToolVersion, c.fleet.At("requires"), "install a version of hcpfleet in that range, or widen requires",
			"the fleet requires hcpfleet %q, and this is %s", c.fleet.Requires, running)
	}
}

func (c *fleetCheck) checkRepoPath(env Environment) {
	actual := path.Clean(env.PathInRepo)
	if env.PathInRepo == "" || actual == c.fleet.Repo.Path ||
		!slices.ContainsFunc(env.Remotes, func(remote string) bool { return giturl.SameRepository(remote, c.fleet.Repo.URL) }) {
		return
	}
	c.report(repoPath, c.fleet.At("repo.path"), "set repo.path to "+strconv.Quote(actual),
		"Argo CD would look for the fleet in %q, but it is in %q", c.fleet.Repo.Path, actual)
}

// reportFor adds a finding that only this cluster's accept list silences.
func (c *fleetCheck) reportFor(cluster *fleet.Cluster, finding diag.Finding) {
	finding.Cluster = cluster.Name
	c.findings = append(c.findings, finding)
}
