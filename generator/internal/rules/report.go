// Package rules finds the mistakes that can be known offline. It judges the rendered objects, so that overrides are
// checked too, and places each finding at the line where the value was written.
package rules

import (
	"path"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
	"github.com/hcpfleet/hcpfleet/generator/internal/suggest"
)

// reporter collects findings, on behalf of one cluster or of the fleet.
type reporter struct {
	clusterName string
	findings    diag.Findings
}

func (r *reporter) report(broken rule.Rule, at diag.Position, hint, format string, args ...any) {
	r.add(newFinding(broken, at, hint, format, args...))
}

// acceptThisRule is how a hint offers the accept list. newFinding adds the line to write, and the file to write it in.
const acceptThisRule = "accept this rule"

func newFinding(broken rule.Rule, at diag.Position, hint, format string, args ...any) diag.Finding {
	if before, after, offers := strings.Cut(hint, acceptThisRule); offers {
		file := layout.FleetFile
		if path.Dir(at.File) == layout.ClustersDir {
			file = "this file"
		}
		hint = before + acceptThisRule + " with " + fleet.AcceptIn(broken.Name, file) + after
	}
	load.Cite(at, args)
	return broken.At(at, hint, format, args...)
}

func (r *reporter) add(finding diag.Finding) {
	finding.Cluster = r.clusterName
	r.findings = append(r.findings, finding)
}

// origin names the other place of a conflict, as an argument of a message.
func origin(at diag.Position) any {
	if at.Implied {
		return "built in"
	}
	return at
}

// didYouMean returns a hint that names the nearest choice, or else the fallback.
func didYouMean(written string, choices []string, fallback string) string {
	if nearest, found := suggest.Nearest(written, choices); found {
		return "did you mean " + nearest + "?"
	}
	return fallback
}
