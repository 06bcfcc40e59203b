package main

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"al.essio.dev/pkg/shellescape"

	"github.com/hcpfleet/hcpfleet/generator/diag"
)

// fleetCommand matches the start of a command that reads the fleet folder. It also matches quoted text, only to step over it.
var fleetCommand = regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|` +
	"(?:`|\\| |\n +)hcpfleet (?:crds add|describe|generate|import|list|new|plan|status|upgrade)\\b")

// withFolder adds -C to the commands in a text, so that they can be pasted. The stages write them without knowing where their fleet is.
func (a *app) withFolder(text string) string {
	if a.dir == "." {
		return text
	}
	return fleetCommand.ReplaceAllStringFunc(text, func(found string) string {
		if strings.HasPrefix(found, `"`) {
			return found
		}
		return found + " -C " + shellescape.Quote(filepath.ToSlash(a.dir))
	})
}

// pastable returns the findings with -C in their hints. Those that name their fleet have been through that fleet's own app.
func (a *app) pastable(findings diag.Findings) diag.Findings {
	findings = slices.Clone(findings)
	for i, finding := range findings {
		if finding.Fleet == "" {
			findings[i].Hint = a.withFolder(finding.Hint)
		}
	}
	return findings
}
