// Package status says which clusters are not as Git has them, and why.
package status

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/argocd"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/live"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/parallel"
	"github.com/hcpfleet/hcpfleet/generator/internal/render"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

// comparison holds what the check of every Application needs, and is only read.
type comparison struct {
	fleet *fleet.Fleet
	hub   *live.State
	// pools has the hub's NodePools by their HostedCluster.
	pools map[object.Ref][]object.Object
}

// check is the outcome for one Application.
type check struct {
	*comparison
	// cluster is nil for the hub Application.
	cluster  *fleet.Cluster
	wanted   []object.Object
	row      diag.ClusterStatus
	findings diag.Findings
	err      error
}

// Compare holds the rendered files of a fleet against its hub.
func Compare(f *fleet.Fleet, files layout.Files, hub *live.State) (*diag.Status, error) {
	var names []string
	for _, cluster := range f.Clusters {
		names = append(names, cluster.Name)
	}
	if err := hub.CheckHub(f, names); err != nil {
		return nil, err
	}
	if err := hub.RequireClusters(); err != nil {
		return nil, err
	}
	c := &comparison{f, hub, hub.PoolsByCluster()}
	checks := parallel.Map(append(slices.Clone(f.Clusters), nil), func(cluster *fleet.Cluster) *check { return c.check(cluster, files) })

	status := &diag.Status{NotRead: c.notRead(), Findings: c.checkFacts()}
	inGit := map[object.Ref]bool{}
	for _, done := range checks {
		if done.err != nil {
			return nil, fmt.Errorf("reading the manifests of %s: %w", done.application(), done.err)
		}
		if status.Findings = append(status.Findings, done.findings...); done.cluster != nil {
			status.Clusters = append(status.Clusters, done.row)
		}
		for _, wanted := range done.wanted {
			inGit[wanted.Ref()] = true
		}
	}
	c.addLeftovers(status, inGit)
	slices.SortFunc(status.Clusters, func(a, b diag.ClusterStatus) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Namespace, b.Namespace))
	})
	status.Findings = f.WithoutAccepted(status.Findings, ownRules).Sorted()
	return status, nil
}

func (c *comparison) check(cluster *fleet.Cluster, files layout.Files) *check {
	done := &check{comparison: c, cluster: cluster}
	if cluster != nil {
		done.wanted, done.err = render.Objects(files[layout.ManifestsFile(cluster.Name)], cluster.Namespace, c.fleet.Scopes)
		if done.err == nil {
			done.checkCluster()
		}
		return done
	}
	done.wanted, done.err = render.Kustomize(files.In(layout.HubDir), layout.HubDir)
	done.checkSync(c.fleet.RootApplication())
	if done.checkSync(c.fleet.HubApplication()); c.isBootstrapped() {
		done.checkDrift(RuleHubDrifted, true)
	}
	done.checkHosts()
	return done
}

func (c *comparison) notRead() (kinds []string) {
	for _, kind := range []object.Ref{
		{Group: hypershift.Group, Kind: hypershift.PoolKind}, {Kind: object.Secret}, {Kind: object.ConfigMap}, argocd.ApplicationRef("", ""),
	} {
		if !c.hub.HasRead(kind.Group, kind.Kind) {
			kinds = append(kinds, kind.Kind)
		}
	}
	for _, kind := range c.hub.Forbidden {
		if !slices.Contains(kinds, kind.Kind) {
			kinds = append(kinds, kind.Kind)
		}
	}
	return kinds
}

func (c *check) application() string {
	if c.cluster == nil {
		return c.fleet.HubApplication()
	}
	return c.cluster.Name
}

func (c *check) trace(ref object.Ref, field string) diag.Position {
	if c.cluster == nil {
		return c.fleet.Trace(ref, field)
	}
	return c.cluster.Trace(ref, field)
}

func (c *check) start() diag.Position {
	if c.cluster == nil {
		return diag.StartOf(layout.FleetFile)
	}
	return diag.StartOf(c.cluster.File)
}

// report puts the cluster's name before the message, since the position may be in fleet.yaml.
func (c *check) report(broken rule.Rule, at diag.Position, hint, format string, args ...any) {
	finding := broken.At(at, hint, format, args...)
	if c.cluster != nil {
		finding.Cluster, finding.Message = c.cluster.Name, c.cluster.Name+": "+finding.Message
	}
	c.findings = append(c.findings, finding)
}
