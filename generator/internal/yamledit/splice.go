package yamledit

import (
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"
)

var (
	// properties are a node's anchor and tag, with the space and the comments that follow them.
	properties = regexp.MustCompile(`^(?:[&!]\S*\s+(?:#[^\r\n]*\s+)*)*`)
	// word is a scalar or an alias that holds one word. The group is the header of a block scalar.
	word    = regexp.MustCompile(`^(?:"[^"]*"|'[^']*'|([|>][^\r\n]*\s+)\S+|[^\s,\]}]*)`)
	comment = regexp.MustCompile(`(?:^|\s)(#[^\r\n]*)`)
	// nextComma ends an entry of a flow map.
	nextComma = regexp.MustCompile(`^(?:\s|#[^\r\n]*[\r\n])*,`)
	// marker starts or ends a document.
	marker = regexp.MustCompile(`^(?:---|\.\.\.)(?:\s|$)`)
	null   = regexp.MustCompile(`(?m)^(?:--- +)?(~|null|Null|NULL)(?:\s|$)`)
)

const quoted = yaml.SingleQuotedStyle | yaml.DoubleQuotedStyle

func isFlow(mapping *yaml.Node) bool {
	return mapping != nil && mapping.Style&yaml.FlowStyle != 0
}

// contentOffset returns where a node starts behind its properties.
func (d *document) contentOffset(node *yaml.Node) int {
	start := d.offset(node)
	return start + len(properties.FindString(d.text[start:]))
}

// valueSpan returns where an entry's value stands, with its quotes. For a key with nothing after it, that is behind the colon.
func (d *document) valueSpan(e entry) (start, end int) {
	if e.value.ShortTag() == nullTag && e.value.Value == "" {
		start = d.offset(e.key)
		start += strings.IndexByte(d.text[start:], ':') + 1
		return start, start
	}
	start = d.contentOffset(e.value)
	found := word.FindStringSubmatch(d.text[start:])
	return start + len(found[1]), start + len(found[0])
}

func inStyleOf(node *yaml.Node, text string) string {
	switch {
	case text == Off:
	case node.Style&yaml.DoubleQuotedStyle != 0:
		return `"` + text + `"`
	case node.Style&yaml.SingleQuotedStyle != 0:
		return "'" + text + "'"
	}
	return text
}

func (d *document) replace(e entry, value string) splice {
	start, end := d.valueSpan(e)
	switch {
	case start == end:
		return splice{start, end, " " + value}
	case e.value.Style&quoted == 0 && e.key.Style&yaml.DoubleQuotedStyle != 0 && e.value.ShortTag() != textTag:
		return splice{start, end, inStyleOf(e.key, value)} // JSON stays JSON.
	}
	return splice{start, end, inStyleOf(e.value, value)}
}

// insert writes a new key in the style of its neighbor.
func (d *document) insert(mapping *yaml.Node, edit Edit) splice {
	if mapping == nil || len(mapping.Content) == 0 {
		return d.insertFirst(mapping, edit.Key+": "+edit.Value)
	}
	neighbor, isBeside := ownEntry(mapping, edit.Beside)
	valueStyle := neighbor.value
	if !isBeside {
		neighbor = entry{mapping.Content[0], mapping.Content[1]}
		valueStyle = neighbor.key
	}
	text := inStyleOf(neighbor.key, edit.Key) + ": " + inStyleOf(valueStyle, edit.Value)
	start := d.offset(neighbor.key)
	indentation, startsLine := d.indentation(start)
	switch {
	case isFlow(mapping) && startsLine:
		return splice{start, start, text + "," + d.lineEndNear(start) + indentation}
	case isFlow(mapping) && isBeside:
		_, end := d.valueSpan(neighbor)
		return splice{end, end, ", " + text}
	case isFlow(mapping):
		return splice{start, start, text + ", "}
	case isBeside:
		_, end := d.valueSpan(neighbor)
		end = d.lineAt(end).end
		return splice{end, end, d.lineEndNear(end) + indentation + text}
	case mapping == d.root && !d.endsInOpenBlockScalar():
		return d.appendLine(d.lines[neighbor.key.Line:], indentation+text)
	}
	return splice{start, start, text + d.lineEndNear(start) + indentation}
}

func (d *document) insertFirst(mapping *yaml.Node, text string) splice {
	if mapping != nil {
		inside := d.contentOffset(mapping) + len("{")
		return splice{inside, inside, text}
	}
	if found := null.FindStringSubmatchIndex(d.text); found != nil {
		return splice{found[2], found[3], "{" + text + "}"}
	}
	for i, l := range d.lines {
		if strings.HasPrefix(d.text[l.start:], "---") {
			return d.appendLine(d.lines[i+1:], text)
		}
	}
	return d.appendLine(d.lines, text)
}

// endsInOpenBlockScalar reports whether a line break at the end of the file would become part of its last value.
func (d *document) endsInOpenBlockScalar() bool {
	last := d.root
	for len(last.Content) > 0 {
		last = last.Content[len(last.Content)-1]
	}
	final := d.lines[len(d.lines)-1]
	return last.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 && final.start < final.end
}

// appendLine adds a line at the end of the document that the given lines are the rest of.
func (d *document) appendLine(rest []line, text string) splice {
	for _, l := range rest {
		if marker.MatchString(d.text[l.start:l.end]) {
			return splice{l.start, l.start, text + d.lineEndNear(l.start)}
		}
	}
	end := len(d.text)
	if d.lineAt(end).start < end {
		return splice{end, end, d.lineEndNear(end) + text}
	}
	return splice{end, end, text + d.lineEndNear(max(end-1, 0))}
}

func (d *document) remove(mapping *yaml.Node, e entry) []splice {
	start := d.offset(e.key)
	_, end := d.valueSpan(e)
	if !isFlow(mapping) {
		// Without a key the map would be null, or the file empty.
		if len(mapping.Content) == 2 {
			return []splice{d.cut(start, end, "{}")}
		}
		return []splice{d.cut(start, end, "")}
	}
	if comma := nextComma.FindString(d.text[end:]); comma != "" {
		return []splice{d.cut(start, end+len(comma), "")}
	}
	// The last entry takes the comma before it along, since JSON allows none before the brace.
	comma := len(strings.TrimRight(d.text[:start], " \t\r\n")) - 1
	switch before, _ := d.indentation(comma); {
	case d.text[comma] != ',':
	case d.lineAt(comma) == d.lineAt(start):
		start = comma
	case !comment.MatchString(before):
		return []splice{{comma, comma + 1, ""}, d.cut(start, end, "")}
	}
	return []splice{d.cut(start, end, "")}
}

// cut replaces an entry and keeps its comments. A line that has nothing else goes with it.
func (d *document) cut(start, end int, instead string) splice {
	first, last := d.lineAt(start), d.lineAt(end)
	indentation, startsLine := d.indentation(start)
	var comments string
	for _, found := range comment.FindAllStringSubmatch(d.text[start:end], -1) {
		comments += found[1] + d.lineEndNear(start) + strings.Repeat(" ", len(indentation))
	}
	rest := strings.TrimLeft(d.text[end:last.end], " \t")
	switch {
	case instead != "" || (comments != "" && !startsLine):
		return splice{start, end, comments + instead}
	// In a flow map, the space before a brace or a comment stays.
	case !startsLine && (strings.HasPrefix(rest, "}") || strings.HasPrefix(rest, "#")):
		return splice{start, end, ""}
	case !startsLine && rest == "":
		return splice{first.start + len(strings.TrimRight(indentation, " \t")), last.end, ""}
	case rest != "":
		return splice{start, last.end - len(rest), comments}
	case comments != "":
		return splice{start, last.end, strings.TrimRight(comments, " \r\n")}
	case last.next == last.end:
		// The file has no final line break, and gets none.
		return splice{d.lineAt(max(first.start-1, 0)).end, last.end, ""}
	}
	return splice{first.start, last.next, ""}
}
