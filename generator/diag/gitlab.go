package diag

import (
	"crypto/sha256"
	"fmt"
	"io"
)

type codeQualityIssue struct {
	Description string `json:"description"`
	CheckName   string `json:"check_name"`
	Fingerprint string `json:"fingerprint"`
	Severity    string `json:"severity"`
	Location    struct {
		Path  string `json:"path"`
		Lines struct {
			Begin int `json:"begin"`
		} `json:"lines"`
	} `json:"location"`
}

// WriteGitLab writes the findings as a Code Quality report, which GitLab shows in a merge request.
func (r Report) WriteGitLab(w io.Writer) error {
	issues := []codeQualityIssue{}
	seen := map[string]int{}
	for _, finding := range r.Findings {
		at := r.fromRepositoryRoot(finding.Position)
		// The line stays out of the fingerprint, or a finding that moved would count as a new one.
		identity := fmt.Sprintf("%q %q %q", at.File, finding.Rule, finding.Message)
		seen[identity]++
		issue := codeQualityIssue{
			Description: finding.messageWithHint(),
			CheckName:   finding.Rule,
			Fingerprint: fmt.Sprintf("%.16x", sha256.Sum256(fmt.Append(nil, identity, seen[identity]))),
			Severity:    "major",
		}
		if finding.Severity == Warning {
			issue.Severity = "minor"
		}
		issue.Location.Path, issue.Location.Lines.Begin = at.File, max(at.Line, 1)
		issues = append(issues, issue)
	}
	return writeIndented(w, issues)
}
