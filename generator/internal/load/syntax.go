package load

import (
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/hcpfleet/hcpfleet/generator/diag"
)

// parseDocument returns the one document of a file, or nil if it holds only comments.
func parseDocument(file, text string) (*yaml.Node, diag.Findings) {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	var root *yaml.Node
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return root, nil
		} else if err != nil {
			return nil, diag.Findings{explainSyntax(file, text, err)}
		}
		content := document.Content[0]
		if content.ShortTag() == nullTag {
			continue
		}
		if root != nil {
			return nil, diag.Findings{RuleSyntax.At(diag.Position{File: file, Line: document.Line, Column: 1},
				"remove this --- line; if another cluster follows, give it its own file",
				"a second YAML document starts here, and a file holds only one")}
		}
		root = content
	}
}

var (
	syntaxError    = regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)`)
	conflictMarker = regexp.MustCompile(`(?m)^(<{7}|={7}|>{7})(\s|$)`)
	tabIndent      = regexp.MustCompile(`(?m)^ *\t[ \t]*[^\s#]`)
	wideSpace      = regexp.MustCompile(`(?m)^(?: *|[^#\n]*[:-])([\x{A0}\x{2000}-\x{200B}\x{202F}\x{3000}])`)
	unknownAnchor  = regexp.MustCompile(`^unknown anchor '(.*)' referenced`)

	placeholderInFlow = regexp.MustCompile(`^[^"'#]*\s[{\[][^"'#]*\$\{cluster\}`)
)

// explainSyntax names the cause of a syntax error where it can, since the parser names only the symptom.
func explainSyntax(file, text string, err error) diag.Finding {
	if found := conflictMarker.FindStringIndex(text); found != nil {
		return RuleSyntax.At(positionAt(file, text, found[0]), "finish the merge: keep one side and delete the marker lines",
			"this is a Git merge-conflict marker")
	}
	at, problem := diag.StartOf(file), err.Error()
	if parts := syntaxError.FindStringSubmatch(problem); parts != nil {
		line, _ := strconv.Atoi(parts[1])
		at.Line, problem = max(line, 1), parts[2]
	}
	if strings.Contains(problem, "exceeded max depth") {
		return tooDeep(at)
	}
	if anchor := unknownAnchor.FindStringSubmatch(problem); anchor != nil {
		return RuleSyntax.At(positionAt(file, text, max(strings.Index(text, "*"+anchor[1]), 0)),
			"define it with & earlier in the same file, or put the text in quotes",
			"*%s refers to an anchor that this file does not define", anchor[1])
	}
	if problem == "found unexpected end of stream" {
		at.Line = firstBrokenLine(text, 1)
		return RuleSyntax.At(at, "add the closing quote", "a quote that opens on this line is never closed")
	}
	at.Line = firstBrokenLine(text, at.Line)
	line := lineAt(text, at.Line)
	switch {
	case tabIndent.MatchString(line) || (strings.TrimSpace(line) == "" && strings.Contains(line, "\t")):
		return RuleSyntax.At(at, "indent with spaces", "this line is indented with a tab, which YAML forbids")
	case strings.HasPrefix(line, "```"):
		return RuleSyntax.At(at, "delete the lines of backticks", "this is a Markdown code fence, copied along with the YAML")
	case placeholderInFlow.MatchString(line) || onlyPlaceholdersBreak(text):
		return RuleSyntax.At(at, `put the whole value in quotes, as in "api.${cluster}.example.com"`,
			"a value inside { } or [ ] holds ${cluster} without quotes, so YAML reads its braces as a map")
	case wideSpace.MatchString(text):
		return RuleSyntax.At(positionAt(file, text, wideSpace.FindStringSubmatchIndex(text)[2]),
			"retype the spaces; they often come from a web page", "this line has a non-breaking space where YAML needs a plain one")
	}
	return RuleSyntax.At(at,
		"check the indentation and the space after each colon, and quote text that holds ': ' or starts with one of * & { [ @ %",
		"this is not valid YAML: %s", problem)
}

// onlyPlaceholdersBreak finds an unquoted ${cluster} where the brackets around it span several lines.
func onlyPlaceholdersBreak(text string) bool {
	var node yaml.Node
	plain := strings.ReplaceAll(text, "${cluster}", "cluster")
	return yaml.Unmarshal([]byte(text), &node) != nil && yaml.Unmarshal([]byte(plain), &node) == nil
}

// maxSearchedSize keeps the search for a broken line, which parses the file many times, quick.
const maxSearchedSize = 64 << 10

// firstBrokenLine finds the line at fault. The parser often names the start of the block around it instead,
// so this looks for the last line up to which the file still parses.
func firstBrokenLine(text string, reported int) int {
	const reach = 200
	if len(text) > maxSearchedSize {
		return reported
	}
	lines := strings.SplitAfter(strings.TrimRight(text, "\r\n"), "\n")
	for good := min(len(lines)-1, reported+reach); good >= max(reported-2, 0); good-- {
		var node yaml.Node
		if yaml.Unmarshal([]byte(strings.Join(lines[:good], "")), &node) == nil {
			return good + 1
		}
	}
	return min(reported, len(lines))
}

func lineAt(text string, number int) string {
	if lines := strings.Split(text, "\n"); number <= len(lines) {
		return lines[number-1]
	}
	return ""
}

func tooDeep(at diag.Position) diag.Finding {
	return RuleLimit.At(at, "nest less deeply, and check that no anchor contains its own alias",
		"the file nests deeper than the limit of %d levels", MaxDepth)
}

// budget is what a document may still spend of the limits, with its aliases written out.
type budget struct {
	file         string
	values, size int
}

// spend returns a finding at the node that breaks a limit.
func (b *budget) spend(node *yaml.Node, depth int) diag.Findings {
	at := diag.Position{File: b.file, Line: node.Line, Column: node.Column}
	b.values--
	b.size -= len(node.Value)
	switch {
	case depth > MaxDepth:
		return diag.Findings{tooDeep(at)}
	case b.values < 0 || b.size < 0:
		return diag.Findings{RuleLimit.At(at, "keep less in this file; a YAML alias counts as all that it stands for",
			"the file exceeds the limit of %d values or 4 MiB, with any aliases expanded", MaxValues)}
	case node.Alias != nil:
		return b.spend(node.Alias, depth+1)
	}
	for _, child := range node.Content {
		if findings := b.spend(child, depth+1); findings != nil {
			return findings
		}
	}
	return nil
}
