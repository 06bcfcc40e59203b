package manifests

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/limit"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/parallel"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

// RenderHint says how to get from a template to manifests.
const RenderHint = "render it first, as with `helm template ... | hcpfleet import -`, " +
	"or import the running cluster from the output of `oc get`"

var (
	separator    = regexp.MustCompile(`^---[ \t]*(#.*)?\n?$`)
	topLevelKind = regexp.MustCompile(`(?m)^kind:`)
	clusterKind  = regexp.MustCompile(`kind"?: *["']?(HostedCluster|NodePool|ManagedCluster)\b`)
	templateMark = regexp.MustCompile(`(?m)^([^#\n]*(\{\{|\{%|<%)|[ \t]*(\$[{(]?\w|%\{))`)
	// The parser's messages that start with a line number are fixed sentences. Others quote the input.
	syntaxError = regexp.MustCompile(`yaml: line (\d+): (.*)`)
)

// passage is the text of one document.
type passage struct {
	text  string
	start diag.Position
	// isItem is set when the text is an item of a list, with its hyphen.
	isItem bool
}

// parse reads each document by itself, so that one that is broken does not hide the others.
func (in *Input) parse(name string, data []byte) {
	// The decoder cannot fail: it turns what it cannot read into U+FFFD.
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	text := object.WithLineFeeds(string(decoded))
	if strings.Contains(text, "\x00") {
		in.errorf(RuleUnreadable, diag.StartOf(name), "save it as UTF-8", "this is not UTF-8 text, nor UTF-16 with a byte-order mark")
		return
	}
	var passages []passage
	for _, document := range split(name, text) {
		passages = append(passages, document.items()...)
	}
	var templates diag.Findings
	for _, part := range parallel.Map(passages, passage.read) {
		in.Documents = append(in.Documents, part.Documents...)
		in.nonObjects = append(in.nonObjects, part.nonObjects...)
		for _, finding := range part.Findings {
			if RuleTemplate.Matches(finding) {
				templates = append(templates, finding)
			} else {
				in.Findings = append(in.Findings, finding)
			}
		}
	}
	// A template is one mistake, however many documents it has.
	if len(templates) > 0 {
		gravest := max(0, slices.IndexFunc(templates, func(f diag.Finding) bool { return f.Severity == diag.Error }))
		in.Findings = append(in.Findings, templates[gravest])
	}
}

func split(name, text string) (passages []passage) {
	start, from, offset, number := diag.StartOf(name), 0, 0, 0
	for line := range strings.Lines(text) {
		number++
		if strings.HasPrefix(line, "---") && separator.MatchString(line) {
			passages = append(passages, passage{text: text[from:offset], start: start})
			start.Line, from = number+1, offset+len(line)
		}
		offset += len(line)
	}
	return append(passages, passage{text: text[from:], start: start})
}

// items splits a List as oc prints it, and leaves any other document whole.
// Parsed as one, the list of a thousand clusters would take one core and a gigabyte.
func (p passage) items() (items []passage) {
	const opening, closing = "apiVersion: v1\nitems:\n", "kind: List\n"
	rest, isList := strings.CutPrefix(p.text, opening)
	end := strings.LastIndex(rest, "\n"+closing) + 1
	if !isList || !strings.HasPrefix(rest, "- ") || end == 0 || strings.Contains(rest[:end], "\n"+closing) || limit.MayHaveAlias(rest) {
		return []passage{p}
	}
	at := p.at(len(opening))
	for rest = rest[:end]; rest != ""; {
		length := cmp.Or(strings.Index(rest, "\n- ")+1, len(rest))
		items = append(items, passage{rest[:length], at, true})
		at.Line, rest = at.Line+strings.Count(rest[:length], "\n"), rest[length:]
	}
	return items
}

func (p passage) read() (part Input) {
	parse := object.Parse
	if p.isItem {
		p.text = " " + p.text[1:]
	}
	// A hub has many thousands of these, and what a program wrote can take the faster way.
	if p.isItem || strings.Contains(p.text, "\n"+partialKey+": true\n") {
		parse = object.ParseManifests
	}
	objects, err := parse([]byte(p.text))
	if err != nil {
		part.Findings = diag.Findings{p.explain(err)}
		return part
	}
	// The parser would let the second object's keys replace the first's.
	if kinds := p.topLevelKinds(); len(objects) == 1 && len(kinds) == 2 {
		part.Findings = diag.Findings{
			p.finding(RuleUnreadable, p.at(kinds[1][0]), "put a line with --- between the objects", "this document holds more than one object"),
		}
		return part
	}
	for _, found := range objects {
		part.add(found, p.start)
	}
	return part
}

func (p passage) topLevelKinds() [][]int {
	// The pattern is slow on a large text, and nearly every one has a single kind.
	if strings.Count("\n"+p.text, "\nkind:") < 2 {
		return nil
	}
	return topLevelKind.FindAllStringIndex(p.text, 2)
}

func (p passage) at(offset int) diag.Position {
	at := p.start
	at.Line += strings.Count(p.text[:offset], "\n")
	return at
}

func (p passage) explain(err error) diag.Finding {
	if aliases, found := errors.AsType[*limit.AliasError](err); found {
		at := p.start
		at.Line += aliases.Line - 1
		return RuleUnreadable.At(at, "replace the YAML aliases with their values", "%v", aliases)
	}
	if mark := templateMark.FindStringIndex(p.text); mark != nil {
		return p.finding(RuleTemplate, p.at(mark[0]), RenderHint, "this is a template that has not been rendered")
	}
	at, message := p.start, "this is not a Kubernetes object in YAML or JSON"
	if parts := syntaxError.FindStringSubmatch(err.Error()); parts != nil {
		line, _ := strconv.Atoi(parts[1])
		at.Line, message = at.Line+line-1, "this is not valid YAML: "+parts[2]
	}
	return p.finding(RuleUnreadable, at, "pass manifests that `oc apply -f` accepts, or the output of `oc get -o yaml`", message)
}

// finding is an error only if a cluster may be lost with the document.
func (p passage) finding(broken rule.Rule, at diag.Position, hint, message string) diag.Finding {
	if clusterKind.MatchString(p.text) {
		return broken.At(at, hint, "%s", message)
	}
	return diag.Warningf(broken.Name, at, hint, "%s; the document is left out", message)
}

func (in *Input) add(found object.Object, at diag.Position) {
	ref := found.Ref()
	items, isList := found["items"].([]any)
	switch {
	case isList && strings.HasSuffix(ref.Kind, "List"):
		for _, item := range items {
			if fields, isObject := item.(map[string]any); isObject {
				in.add(fields, at)
			}
		}
	case ref.Kind == "" || found.Text("apiVersion") == "":
		in.nonObjects = append(in.nonObjects, diag.Warningf(RuleUnreadable.Name, at,
			"if these are a chart's values, "+RenderHint, "this document lacks apiVersion or kind, and is left out"))
	case ref.Kind == "Template" && holdsCluster(found["objects"]):
		in.errorf(RuleTemplate, at, "render it first: oc process --local -f FILE | hcpfleet import -",
			"this is an OpenShift template that has not been rendered")
	case ref.Kind == "Secret":
		in.Documents = append(in.Documents, Document{withoutContent(found), at})
	default:
		in.Documents = append(in.Documents, Document{found, at})
	}
}

func holdsCluster(objects any) bool {
	items, _ := objects.([]any)
	for _, item := range items {
		if fields, _ := item.(map[string]any); hypershift.IsCluster(object.Object(fields).Ref()) {
			return true
		}
	}
	return false
}

// withoutContent keeps a Secret's identity and the names of its keys.
func withoutContent(secret object.Object) object.Object {
	keys := map[string]any{}
	for _, field := range []string{"data", "stringData"} {
		content, _ := secret[field].(map[string]any)
		for key := range content {
			keys[key] = ""
		}
	}
	ref := secret.Ref()
	return object.Object{
		"apiVersion": secret["apiVersion"], "kind": ref.Kind,
		"metadata": map[string]any{"name": ref.Name, "namespace": ref.Namespace}, "data": keys, partialKey: secret[partialKey],
	}
}
