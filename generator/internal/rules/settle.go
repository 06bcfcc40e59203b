package rules

import (
	"fmt"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/crd"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
)

// Settle turns the findings of every stage into those that the user sees. It applies the accept lists, drops what
// merely follows from another finding, gives one finding for one cause, and sorts. The fleet may be nil.
func Settle(f *fleet.Fleet, all diag.Findings) diag.Findings {
	if f == nil {
		return all.Sorted()
	}
	standing := slices.DeleteFunc(slices.Clone(all), func(finding diag.Finding) bool { return accepted(f, finding) })
	return foldInherited(withoutConsequences(f, standing)).Sorted()
}

func accepted(f *fleet.Fleet, finding diag.Finding) bool {
	if !Acceptable(finding.Rule) {
		return false
	}
	if slices.Contains(f.Accept, finding.Rule) {
		return true
	}
	if cluster := f.Cluster(finding.Cluster); cluster != nil {
		return slices.Contains(cluster.Accept, finding.Rule)
	}
	// What defaults accept, every cluster does, so it also covers a finding about them all.
	return slices.ContainsFunc(f.Source.At("defaults.accept").List(), func(entry *load.Value) bool { return entry.Text() == finding.Rule })
}

// place is a position, whether it was typed or not.
type place struct {
	file         string
	line, column int
}

func placeOf(finding diag.Finding) place {
	return place{finding.File, finding.Line, finding.Column}
}

// precedence orders the findings at one place: each hides those of a lower rank, and equals stand side by side.
func precedence(finding diag.Finding) int {
	switch {
	case finding.Rule == secretContent.Name: // The others may quote the value.
		return 3
	case finding.Rule == fieldType.Name:
		return 2
	case finding.Rule == crd.RuleViolation:
		return 0
	}
	return 1
}

func withoutConsequences(f *fleet.Fleet, findings diag.Findings) diag.Findings {
	flawedFiles, flawedClusters := map[string]bool{}, map[string]bool{}
	for _, cluster := range f.Clusters {
		flawedFiles[cluster.File], flawedClusters[cluster.Name] = cluster.Flawed, cluster.Flawed
	}
	for _, finding := range findings {
		if finding.Rule == fieldType.Name {
			flawedClusters[finding.Cluster] = true
		}
	}
	findings = slices.DeleteFunc(findings, func(finding diag.Finding) bool {
		known := index()[finding.Rule]
		if flawed := f.Flawed || flawedClusters[finding.Cluster] || flawedFiles[finding.File]; !flawed || finding.Rule == secretContent.Name {
			return false
		}
		if finding.Rule == crd.RuleViolation {
			// A CRD's rules span fields, and any of those may hold a stand-in. What was overridden is the user's own.
			return finding.Implied || placeOf(finding) == place{finding.File, 1, 1}
		}
		return known.own && finding.Rule != fieldType.Name && (finding.Implied || known.restsOnAbsence)
	})

	highest := map[place]int{}
	for _, finding := range findings {
		if finding.Severity == diag.Error {
			highest[placeOf(finding)] = max(highest[placeOf(finding)], precedence(finding))
		}
	}
	return slices.DeleteFunc(findings, func(finding diag.Finding) bool {
		hiddenBy := highest[placeOf(finding)]
		mayHide := hiddenBy == precedence(diag.Finding{Rule: secretContent.Name}) || index()[finding.Rule].own || finding.Rule == crd.RuleViolation
		return mayHide && precedence(finding) < hiddenBy
	})
}

// foldInherited keeps, of a rule's findings at one place, those of the first cluster, and counts the other clusters.
func foldInherited(findings diag.Findings) diag.Findings {
	type cause struct {
		place
		rule string
	}
	clusters := map[cause]map[string]bool{}
	first := map[cause]string{}
	for _, finding := range findings {
		if key := (cause{placeOf(finding), finding.Rule}); finding.Cluster != "" && finding.Rule != secretContent.Name {
			if clusters[key] == nil {
				clusters[key], first[key] = map[string]bool{}, finding.Cluster
			}
			clusters[key][finding.Cluster], first[key] = true, min(first[key], finding.Cluster)
		}
	}
	var folded diag.Findings
	for _, finding := range findings {
		key := cause{placeOf(finding), finding.Rule}
		if count := len(clusters[key]); count > 1 && finding.Cluster != "" {
			if finding.Cluster != first[key] {
				continue
			}
			finding.Message += fmt.Sprintf(" (%d clusters, the first being %s)", count, finding.Cluster)
		}
		folded = append(folded, finding)
	}
	return folded
}
