package diag

import (
	"io/fs"
	"path"
	"strings"
	"unicode"
	"unicode/utf8"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"

	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret/scan"
)

// RuleSecretContent names the findings about secrets. No line of a file that has one is quoted.
const RuleSecretContent = "secret-content"

const (
	maxQuotedFileSize = 16 << 20
	maxExcerptLength  = 120
)

// lineBreaks are those that the YAML parser counts.
var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

// source finds the lines that findings point at. It keeps one file at a time, as findings come sorted.
type source struct {
	fsys     fs.FS
	unquoted map[string]bool
	file     string
	// lines are the file's own, and shown are the same without what may be secret, as in a comment.
	lines, shown []string
}

func newSource(fsys fs.FS, findings Findings) *source {
	unquoted := map[string]bool{}
	for _, finding := range findings {
		// A secret can span lines and draw other findings, so none of its file is quoted.
		if finding.Rule == RuleSecretContent || !isInput(strings.TrimPrefix(finding.File, finding.Fleet+"/")) {
			unquoted[finding.File] = true
		}
	}
	return &source{fsys: fsys, unquoted: unquoted}
}

// line returns the line to quote, or "", and the column to point at.
func (s *source) line(at Position) (line string, column int) {
	if at.File != s.file {
		s.file, s.lines = at.File, s.read(at.File)
		s.shown = strings.Split(scan.RedactFile(strings.Join(s.lines, "\n")), "\n")
	}
	if at.Line < 1 || at.Line > len(s.lines) {
		return "", 0
	}
	line = s.shown[at.Line-1]
	if before, _, _ := strings.Cut(line, scan.Mark); line != s.lines[at.Line-1] {
		return line, min(at.Column, utf8.RuneCountInString(before)+1)
	}
	return line, at.Column
}

// read returns no lines for a file that cannot or should not be quoted: the finding stands without them.
func (s *source) read(file string) []string {
	if s.fsys == nil || s.unquoted[file] {
		return nil
	}
	if info, err := fs.Stat(s.fsys, file); err != nil || !info.Mode().IsRegular() || info.Size() > maxQuotedFileSize {
		return nil
	}
	content, err := fs.ReadFile(s.fsys, file)
	if err != nil {
		return nil
	}
	text, _, err := transform.Bytes(textunicode.BOMOverride(textunicode.UTF8.NewDecoder()), content)
	if err != nil {
		return nil
	}
	return strings.Split(lineBreaks.Replace(string(text)), "\n")
}

// isInput keeps stray files, which may be keys or pull secrets, out of logs.
func isInput(file string) bool {
	extension := path.Ext(file)
	return (extension == ".yaml" || extension == ".yml") && !strings.HasPrefix(file, layout.GeneratedDir+"/")
}

// excerpt returns the part of a line around a column, and the number of terminal cells before that column.
func excerpt(line string, column int) (shown string, indent int) {
	runes := []rune(line)
	at := min(max(column-1, 0), len(runes))
	start := max(0, min(at-maxExcerptLength/2, len(runes)-maxExcerptLength))
	end := min(len(runes), start+maxExcerptLength)
	before, after := Printable(string(runes[start:at])), Printable(string(runes[at:end]))
	if start > 0 {
		before = "..." + before
	}
	if end < len(runes) {
		after += "..."
	}
	return before + after, cells(before)
}

func cells(text string) int {
	count := 0
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Me):
		case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
			count += 2
		default:
			count++
		}
	}
	return count
}
