package tree

import (
	"bytes"
	"io/fs"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret/scan"
)

const (
	// maxFilesShown keeps one edit of the defaults from filling a log with thousands of like diffs.
	maxFilesShown = 40
	maxDiffedSize = 4 << 20

	regenerate = "run `hcpfleet generate`, and commit what it writes"
)

// Drift returns a finding for each file in which the fleet's generated folder differs from want, and the unified
// diff that would bring it up to date. Past maxFilesShown, one finding counts the rest.
func Drift(fsys fs.FS, want layout.Files) (diag.Findings, string, error) {
	c, err := compare(fsys, want)
	switch {
	case err != nil:
		return nil, "", err
	case c.refusal != nil:
		return c.refusal, "", nil
	case c.absent:
		return diag.Findings{RuleDrift.At(diag.StartOf(layout.GeneratedDir), regenerate, "%s/ is missing", layout.GeneratedDir)}, "", nil
	}

	var findings diag.Findings
	var diffs strings.Builder
	drifted := slices.DeleteFunc(c.files, func(f file) bool { return f.state == current })
	for i, f := range drifted {
		if i == maxFilesShown && len(drifted) > i+1 {
			findings = append(findings, RuleDrift.At(diag.StartOf(inFleet(f.path)), regenerate,
				"this file and %d more are out of date too", len(drifted)-i-1))
			break
		}
		finding, diff, err := describe(fsys, f, want[f.path])
		if err != nil {
			return nil, "", err
		}
		findings = append(findings, finding)
		diffs.WriteString(diff)
	}
	return findings, diffs.String(), nil
}

func describe(fsys fs.FS, f file, wanted []byte) (finding diag.Finding, diff string, err error) {
	at := diag.StartOf(inFleet(f.path))
	before, after := "a/"+printable(at.File), "b/"+printable(at.File)
	switch f.state {
	case missing:
		return RuleDrift.At(at, regenerate, "this file is missing"), unified("/dev/null", after, nil, wanted), nil
	case leftover:
		return RuleDrift.At(at, regenerate, "an interrupted run left this file behind"), "", nil
	case stray:
		// Its content stays out of the diff: it could be anything, a secret included.
		return RuleDrift.At(at, "move it out of "+layout.GeneratedDir+"/ if you need it, since `hcpfleet generate` removes it",
			"hcpfleet did not write this file"), "Only in a/" + layout.GeneratedDir + ": " + printable(f.path) + "\n", nil
	}

	var buffer bytes.Buffer
	most := 2*len(wanted) + maxDiffedSize
	if err := readStart(fsys, f.path, most, &buffer); err != nil {
		return diag.Finding{}, "", err
	}
	if buffer.Len() == most {
		// A secret is not known for one by its first half.
		buffer.Truncate(bytes.LastIndexByte(buffer.Bytes(), '\n') + 1)
	}
	found := layout.WithoutCR(buffer.Bytes())
	if f.state == stale {
		return RuleDrift.At(at, regenerate, "the fleet's files no longer generate this file"), unified(before, "/dev/null", found, nil), nil
	}
	at.Line = firstDifferingLine(found, wanted)
	return RuleDrift.At(at, regenerate, "this file differs from what the fleet's files generate"),
		unified(before, after, found, wanted), nil
}

func printable(name string) string {
	return diag.Printable(secret.Redact(name))
}

// unified redacts both files whole, since a hunk may lack the line that shows its content to be secret.
func unified(before, after string, found, wanted []byte) string {
	if bytes.IndexByte(found, 0) >= 0 {
		return "Binary files " + before + " and " + after + " differ\n"
	}
	return udiff.Unified(before, after, scan.RedactFile(string(found)), scan.RedactFile(string(wanted)))
}

// firstDifferingLine returns a line that exists in found, so that it can be annotated.
func firstDifferingLine(found, wanted []byte) int {
	same := 0
	for same < len(found)-1 && same < len(wanted) && found[same] == wanted[same] {
		same++
	}
	return 1 + bytes.Count(found[:same], []byte("\n"))
}
