package fleet

import (
	"maps"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

// Accepts reports whether an accept list silences a rule for a finding about the named clusters, or about none.
// It is the only reader of those lists.
func (f *Fleet) Accepts(weighed rule.Rule, clusters ...string) bool {
	if !weighed.Acceptable {
		return false
	}
	// What defaults accept, every cluster does, so it also covers a finding about the hub or about them all.
	defaults := f.Source.Child("defaults")
	profileAccepts := func(name *load.Value) bool { return slices.Contains(acceptedIn(f.Profile(name.Text())), weighed.Name) }
	if slices.Contains(f.Accept, weighed.Name) ||
		(len(clusters) == 0 || clusters[0] == "") && slices.ContainsFunc(defaults.Child("profile").List(), profileAccepts) ||
		slices.Contains(acceptedIn(defaults), weighed.Name) {
		return true
	}
	return slices.ContainsFunc(clusters, func(name string) bool {
		cluster := f.Cluster(name)
		return cluster != nil && slices.Contains(cluster.Accept, weighed.Name)
	})
}

// WithoutAccepted returns the findings that no accept list silences. A hint that offers a list in fleet.yaml gains that list's place.
func (f *Fleet) WithoutAccepted(findings diag.Findings, catalog rule.Catalog) diag.Findings {
	findings = slices.DeleteFunc(slices.Clone(findings), func(finding diag.Finding) bool {
		return f.Accepts(catalog[finding.Rule], finding.Cluster, finding.OtherCluster)
	})
	for i, finding := range findings {
		if offer := AcceptIn(finding.Rule, layout.FleetFile); strings.Contains(finding.Hint, offer) {
			findings[i].Hint = strings.Replace(finding.Hint, offer, offer+", "+f.acceptPlace(finding), 1)
		}
	}
	return findings
}

// AcceptIn returns the words with which a hint offers to accept a rule in a file.
func AcceptIn(ruleName, file string) string {
	return "`accept: [" + ruleName + "]` in " + file
}

// acceptPlace names the part of fleet.yaml that holds the finding's value. The top level would silence the rule for every cluster.
func (f *Fleet) acceptPlace(finding diag.Finding) string {
	if holds(f.Source.Child("defaults"), finding.Position) {
		return "under defaults"
	}
	if cluster := f.Cluster(finding.Cluster); cluster != nil {
		for _, name := range cluster.Source.Child("profile").List() {
			if holds(f.Profile(name.Text()), finding.Position) {
				return "under " + keypath.Key("profiles", name.Text())
			}
		}
	}
	return "at the top level"
}

// holds reports whether a value, or one inside it, was written at a position.
func holds(value *load.Value, at diag.Position) bool {
	if value == nil {
		return false
	}
	inside := func(child *load.Value) bool { return holds(child, at) }
	return value.Position.File == at.File && value.Position.Line == at.Line && value.Position.Column == at.Column ||
		slices.ContainsFunc(value.Items, inside) || slices.ContainsFunc(slices.Collect(maps.Values(value.Fields)), inside)
}

// acceptedIn joins the accept lists of some layers.
func acceptedIn(layers ...*load.Value) (names []string) {
	for _, layer := range layers {
		for _, entry := range layer.Child("accept").List() {
			names = append(names, entry.Text())
		}
	}
	return names
}

func (f *Fleet) collectAcceptances(source *load.Source) {
	layers := append(f.inheritedLayers(), f.Source)
	for _, file := range source.Clusters {
		layers = append(layers, file.Root)
	}
	for _, layer := range layers {
		f.Acceptances = append(f.Acceptances, layer.Child("accept").List()...)
	}
	f.Acceptances = slices.DeleteFunc(f.Acceptances, func(entry *load.Value) bool { return !entry.IsSet() })
}
