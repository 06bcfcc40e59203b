package diag

import (
	"bufio"
	"fmt"
	"io"
	"strings"
)

var (
	annotationMessage  = strings.NewReplacer("%", "%25", "\n", "%0A")
	annotationProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// WriteGitHub writes each finding as a workflow command of GitHub Actions, which annotates its line.
func (r Report) WriteGitHub(w io.Writer) error {
	out := bufio.NewWriter(w)
	for _, finding := range r.Findings {
		at := r.fromRepositoryRoot(finding.Position)
		// The job's log shows the message alone, so it repeats the place.
		message := strings.Join(printableLines(at.String()+": "+finding.messageWithHint()), "\n")
		fmt.Fprintf(out, "::%s file=%s,line=%d,col=%d,title=%s::%s\n",
			finding.Severity, annotationProperty.Replace(at.File), max(at.Line, 1), max(at.Column, 1),
			annotationProperty.Replace(finding.Rule), annotationMessage.Replace(message))
	}
	return out.Flush()
}
