package rules

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/crd"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret"
)

// Filter keeps, of the findings of every stage, those that the user sees: it drops what merely follows from another finding,
// gives one finding for one cause, and sorts.
func Filter(f *fleet.Fleet, findings diag.Findings) diag.Findings {
	return foldInherited(withoutRepeats(f, withoutConsequences(f, slices.Clone(findings)))).Sorted()
}

// place is a position, whether it was written or not.
type place struct {
	file         string
	line, column int
}

func placeOf(at diag.Position) place {
	return place{at.File, at.Line, at.Column}
}

// withoutConsequences drops what may follow only from a built-in value that stands in for flawed input.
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
	findings = withoutUnplacedViolations(findings)
	return slices.DeleteFunc(findings, func(finding diag.Finding) bool {
		switch flawed := f.Flawed || flawedClusters[finding.Cluster] || flawedFiles[finding.File]; {
		case !flawed || rankOf(finding) > rankRule:
			return false
		case crd.RuleViolation.Matches(finding):
			// The start of the file stands for the object as a whole.
			return finding.Implied || finding.Position == diag.StartOf(finding.File)
		default:
			return ownRules.Has(finding) && (finding.Implied || ownRules[finding.Rule].RestsOnAbsence)
		}
	})
}

// rank orders the findings at one place: an error hides those of a lower rank, and equals stand side by side.
type rank int

const (
	rankViolation rank = iota
	rankRule
	rankType
	// rankSecret is the highest, since another finding may quote the value.
	rankSecret
)

func rankOf(finding diag.Finding) rank {
	switch finding.Rule {
	case secret.Rule.Name:
		return rankSecret
	case fieldType.Name:
		return rankType
	case crd.RuleViolation.Name:
		return rankViolation
	}
	return rankRule
}

// withoutRepeats drops the findings that another one at the same place says better.
func withoutRepeats(f *fleet.Fleet, findings diag.Findings) diag.Findings {
	highest, faulty := map[place]rank{}, map[string]bool{}
	for _, finding := range findings {
		if at := placeOf(finding.Position); finding.Severity == diag.Error && !crd.RuleViolation.Matches(finding) {
			highest[at], faulty[at.file] = max(highest[at], rankOf(finding)), true
		}
	}
	for _, file := range f.HostFiles {
		faulty[f.Source.Position.File] = faulty[f.Source.Position.File] || faulty[file]
	}
	enclosing := map[place]bool{}
	markEnclosing := func(file string, source *load.Value) {
		if faulty[file] {
			for _, child := range source.Fields {
				markErrors(child, highest, enclosing)
			}
		}
	}
	markEnclosing(f.Source.Position.File, f.Source)
	for _, cluster := range f.Clusters {
		markEnclosing(cluster.File, cluster.Source)
	}
	return slices.DeleteFunc(findings, func(finding diag.Finding) bool {
		at := placeOf(finding.Position)
		if crd.RuleViolation.Matches(finding) {
			// A CRD's rule about several fields names only the one that encloses them.
			return highest[at] > rankViolation || enclosing[at]
		}
		return rankOf(finding) < highest[at] && (highest[at] == rankSecret || ownRules.Has(finding))
	})
}

// markErrors marks the place of each value that has an error at or below it.
func markErrors(value *load.Value, errors map[place]rank, marked map[place]bool) (hasError bool) {
	hasError = errors[placeOf(value.Position)] > rankViolation
	for _, child := range slices.AppendSeq(slices.Clone(value.Items), maps.Values(value.Fields)) {
		hasError = markErrors(child, errors, marked) || hasError
	}
	if hasError {
		marked[placeOf(value.Position)] = true
	}
	return hasError
}

// withoutUnplacedViolations drops what a CRD says of a whole object, where a rule has found an error at its line.
func withoutUnplacedViolations(findings diag.Findings) diag.Findings {
	faulted := map[string]bool{}
	for _, finding := range findings {
		faulted[finding.Cluster] = faulted[finding.Cluster] || (finding.Severity == diag.Error && ownRules.Has(finding))
	}
	return slices.DeleteFunc(findings, func(finding diag.Finding) bool {
		return crd.RuleViolation.Matches(finding) && finding.Cluster != "" && faulted[finding.Cluster] &&
			placeOf(finding.Position) == place{finding.File, 1, 1}
	})
}

// foldInherited keeps, of a rule's findings at one place, those of the first cluster.
// Where the place is not that cluster's own file, it adds to the message which clusters are affected.
func foldInherited(findings diag.Findings) diag.Findings {
	type cause struct {
		place
		rule string
	}
	affected, first, ofFleet := map[cause][]string{}, map[cause]string{}, map[cause]bool{}
	for _, finding := range findings {
		switch key := (cause{placeOf(finding.Position), finding.Rule}); {
		case finding.Cluster == "":
			ofFleet[key] = true
		case finding.Rule != secret.Rule.Name:
			first[key] = min(cmp.Or(first[key], finding.Cluster), finding.Cluster)
			affected[key] = append(affected[key], finding.Cluster, cmp.Or(finding.OtherCluster, finding.Cluster))
		}
	}
	var folded diag.Findings
	notes := map[cause]string{}
	for key, names := range affected {
		slices.Sort(names)
		// Beside the fleet's own finding, a note would keep the two from being seen as one.
		if isOwn := strings.TrimSuffix(key.file, path.Ext(key.file)) == path.Join(layout.ClustersDir, first[key]); !isOwn && !ofFleet[key] {
			notes[key] = affects(slices.Compact(names))
		}
	}
	for _, finding := range findings {
		key := cause{placeOf(finding.Position), finding.Rule}
		if first[key] == "" || finding.Cluster == "" {
			folded = append(folded, finding)
		} else if finding.Cluster == first[key] {
			finding.Message += notes[key]
			folded = append(folded, finding)
		}
	}
	return folded
}

func affects(clusters []string) string {
	const mostNames = 3
	if len(clusters) == 1 {
		return " (affects the cluster " + clusters[0] + ")"
	}
	return fmt.Sprintf(" (affects %d clusters: %s)", len(clusters), diag.Enumerate(clusters, mostNames))
}
