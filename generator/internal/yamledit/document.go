package yamledit

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

const (
	nullTag  = "!!null"
	boolTag  = "!!bool"
	textTag  = "!!str"
	mergeTag = "!!merge"
)

// encodingOf returns the encoding that reads a file and writes it back with the same byte-order mark.
func encodingOf(content []byte) encoding.Encoding {
	for _, marked := range []encoding.Encoding{
		unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		if mark, _ := marked.NewEncoder().Bytes(nil); bytes.HasPrefix(content, mark) {
			return marked
		}
	}
	return unicode.UTF8
}

// document is a text with its nodes. The caller has loaded it before, so its aliases stay within bounds.
type document struct {
	text string
	// root is nil in a file that holds no value.
	root  *yaml.Node
	lines []line
}

// line has the offsets of a line's text, and that of the next line.
type line struct {
	start, end, next int
}

// lineBreak matches all that the parser counts as one.
var lineBreak = regexp.MustCompile(`\r\n|[\n\r\x{85}\x{2028}\x{2029}]`)

func parse(text string) (*document, error) {
	d := &document{text: text}
	start := 0
	for _, found := range lineBreak.FindAllStringIndex(text, -1) {
		d.lines = append(d.lines, line{start, found[0], found[1]})
		start = found[1]
	}
	d.lines = append(d.lines, line{start, len(text), len(text)})
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var node yaml.Node
		if err := decoder.Decode(&node); errors.Is(err, io.EOF) {
			return d, nil
		} else if err != nil {
			return nil, err
		}
		if content := node.Content[0]; content.ShortTag() != nullTag {
			d.root = content
		}
	}
}

// offset returns where a node starts, which is at its anchor or tag if it has one.
func (d *document) offset(node *yaml.Node) int {
	offset := d.lines[min(node.Line, len(d.lines))-1].start
	for range node.Column - 1 {
		_, size := utf8.DecodeRuneInString(d.text[offset:])
		offset += size
	}
	return offset
}

func (d *document) lineAt(offset int) line {
	return d.lines[sort.Search(len(d.lines), func(i int) bool { return d.lines[i].start > offset })-1]
}

// indentation returns what stands before an offset on its line, and whether that is only white space.
func (d *document) indentation(offset int) (before string, isBlank bool) {
	before = d.text[d.lineAt(offset).start:offset]
	return before, strings.TrimSpace(before) == ""
}

// lineEndNear returns the line end that the file uses at an offset.
func (d *document) lineEndNear(offset int) string {
	for _, near := range []line{d.lineAt(offset), d.lines[0]} {
		if end := d.text[near.end:near.next]; strings.ContainsAny(end, "\r\n") {
			return end
		}
	}
	return "\n"
}

// mapAt returns the map at a path, behind any alias, or nil.
func (d *document) mapAt(path []string) *yaml.Node {
	node := d.root
	for _, key := range path {
		node = child(node, key)
	}
	if node == nil || node.Kind != yaml.MappingNode {
		return nil
	}
	return node
}

type entry struct {
	key, value *yaml.Node
}

// ownEntry finds a key that a map does not take from a merge key.
func ownEntry(mapping *yaml.Node, key string) (own entry, found bool) {
	if mapping == nil || mapping.Kind != yaml.MappingNode {
		return entry{}, false
	}
	for pair := range slices.Chunk(mapping.Content, 2) {
		if resolved(pair[0]).Value == key {
			return entry{pair[0], pair[1]}, true
		}
	}
	return entry{}, false
}

func child(mapping *yaml.Node, key string) *yaml.Node {
	if own, found := ownEntry(mapping, key); found {
		return resolved(own.value)
	}
	return children(mapping)[key]
}

// children returns a map's values by key. Its own win over those that << merges in, and earlier merges over later.
func children(mapping *yaml.Node) map[string]*yaml.Node {
	if mapping == nil || mapping.Kind != yaml.MappingNode {
		return nil
	}
	values := map[string]*yaml.Node{}
	var sources []*yaml.Node
	for pair := range slices.Chunk(mapping.Content, 2) {
		switch key, value := resolved(pair[0]), resolved(pair[1]); {
		case key.ShortTag() != mergeTag:
			values[key.Value] = value
		case value.Kind == yaml.SequenceNode:
			sources = value.Content
		default:
			sources = []*yaml.Node{value}
		}
	}
	for _, source := range sources {
		for key, value := range children(resolved(source)) {
			if values[key] == nil {
				values[key] = value
			}
		}
	}
	return values
}

func resolved(node *yaml.Node) *yaml.Node {
	if node != nil && node.Alias != nil {
		return node.Alias
	}
	return node
}

// scalar is what a node means. A null means the same as no key.
type scalar struct {
	tag, text string
}

func scalarOf(node *yaml.Node) scalar {
	switch {
	case node == nil || node.ShortTag() == nullTag:
		return scalar{}
	case node.ShortTag() == boolTag:
		return scalar{boolTag, strings.ToLower(node.Value)}
	}
	return scalar{node.ShortTag(), node.Value}
}
