package diag

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
)

// Mount is a fleet's place in its repository. It makes the paths in what is said of the fleet start at the repository's root.
type Mount struct {
	folder string
	// places matches file:line in a sentence, and paths also a file in generated/. Both match quoted text, only to step over it.
	places, paths *regexp.Regexp
}

// MountAt takes a fleet's folder, and the files that it reads besides fleet.yaml and clusters/.
func MountAt(folder string, otherInputs []string) Mount {
	files := []string{regexp.QuoteMeta(layout.FleetFile), layout.ClustersDir + `/[^\s/:]+\.ya?ml`}
	for _, name := range otherInputs {
		files = append(files, regexp.QuoteMeta(name))
	}
	const quoted, wordStart = `"(?:[^"\\]|\\.)*"`, `(?:^|[ (])`
	place := `(?:` + strings.Join(files, "|") + `):\d`
	return Mount{
		folder: folder,
		places: regexp.MustCompile(quoted + `|` + wordStart + place),
		paths:  regexp.MustCompile(quoted + `|` + wordStart + `(?:` + place + `|` + layout.GeneratedDir + `/)`),
	}
}

// inText puts the folder before each path that a pattern finds. Stages write sentences without knowing where their fleet is.
func (m Mount) inText(paths *regexp.Regexp, text string) string {
	if m.folder == "." {
		return text
	}
	return paths.ReplaceAllStringFunc(text, func(found string) string {
		switch found[0] {
		case '"':
			return found
		case ' ', '(':
			return found[:1] + m.folder + "/" + found[1:]
		}
		return m.folder + "/" + found
	})
}

// Findings returns the findings with their fleet, and with the places in their messages. A command in a hint is for the fleet's folder.
func (m Mount) Findings(findings Findings) Findings {
	findings = slices.Clone(findings)
	for i := range findings {
		finding := &findings[i]
		finding.Fleet, finding.File = m.folder, path.Join(m.folder, finding.File)
		finding.Message, finding.Hint = m.inText(m.paths, finding.Message), m.inText(m.places, finding.Hint)
	}
	return findings
}

// Plan returns a plan whose findings, changes and exceptions name their fleet.
func (m Mount) Plan(plan Plan) Plan {
	plan.Findings, plan.Changes = m.Findings(plan.Findings), slices.Clone(plan.Changes)
	for i := range plan.Changes {
		plan.Changes[i].Fleet = m.folder
	}
	plan.Overview.Exceptions = slices.Clone(plan.Overview.Exceptions)
	for i := range plan.Overview.Exceptions {
		at := &plan.Overview.Exceptions[i].Position
		at.File = path.Join(m.folder, at.File)
	}
	return plan
}

var diffPath = regexp.MustCompile(`(?:^--- a|^\+\+\+ b|^Only in a|^Binary files a| and b)/` + layout.GeneratedDir + `\b`)

// Diff returns a diff of generated/ with the folder in the names of its files.
func (m Mount) Diff(diff string) string {
	var out strings.Builder
	for line := range strings.Lines(diff) {
		// A line of a file's content starts with a sign or a space, and then never as a heading does.
		if found := diffPath.FindStringIndex(line); found != nil && (found[0] == 0 || strings.HasPrefix(line, "Binary files ")) {
			line = diffPath.ReplaceAllStringFunc(line, func(heading string) string {
				return strings.TrimSuffix(heading, layout.GeneratedDir) + Printable(path.Join(m.folder, layout.GeneratedDir))
			})
		}
		out.WriteString(line)
	}
	return out.String()
}
