package object

import (
	"bytes"
	"maps"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
)

// A template gives thousands of documents that differ only in their quoted strings and their numbers. A document without those
// values is its outline. The YAML parser reads each outline once, and every document is a copy with its own values filled in.

const (
	maxOutlines       = 1000
	maxOutlineSize    = 16 << 10
	bytesForEachValue = 250
)

var (
	// outlines has the objects of each outline, by its text. They are nil for one that cannot stand for its documents.
	outlines     sync.Map
	outlineCount atomic.Int32
)

// slot is the index of the value that belongs at a place in an outline.
type slot int

// parseByOutline returns false for a document that must be parsed by itself.
func parseByOutline(document []byte) ([]Object, bool) {
	// Without escapes and tags, only a slot can start with a zero byte.
	if len(document) > maxOutlineSize || bytes.IndexByte(document, '\\') >= 0 || bytes.IndexByte(document, '!') >= 0 {
		return nil, false
	}
	text, values := takeValues(document)
	// With so few, the rest of the document is what differs.
	if len(values)*bytesForEachValue < len(document) {
		return nil, false
	}
	known, found := outlines.Load(text)
	if !found {
		if outlineCount.Add(1)%maxOutlines == 0 {
			outlines.Clear()
		}
		known = parseOutline(text, len(values))
		outlines.Store(text, known)
	}
	outline := known.([]Object)
	objects := make([]Object, len(outline))
	for i, each := range outline {
		objects[i] = filled(map[string]any(each), values).(map[string]any)
	}
	return objects, outline != nil
}

// takeValues replaces what looks like a value with a string of a zero byte and its index. parseOutline finds out whether it was one.
func takeValues(document []byte) (outline string, values []any) {
	var text strings.Builder
	text.Grow(len(document))
	copied := 0
	for i := 0; i < len(document); i++ {
		var value any
		size := 0
		if document[i] == '"' {
			value, size = quotedAt(document[i:])
		} else if i >= 2 && document[i-2] == ':' && document[i-1] == ' ' {
			value, size = numberAt(document[i:])
		}
		if value != nil {
			text.Write(document[copied:i])
			text.WriteString(`"\0` + strconv.Itoa(len(values)) + `"`)
			values, copied = append(values, value), i+size
		}
		i += max(size-1, 0)
	}
	text.Write(document[copied:])
	return text.String(), values
}

// quotedAt takes printable ASCII on one line, which YAML reads as it is written. A key has a size but no value.
func quotedAt(text []byte) (value any, size int) {
	end := 1
	for end < len(text) && text[end] != '"' && text[end] >= ' ' && text[end] <= '~' {
		end++
	}
	switch {
	case end == len(text) || text[end] != '"':
		return nil, 0
	case bytes.HasPrefix(text[end+1:], []byte(":")):
		return nil, end + 1
	}
	return string(text[1:end]), end + 1
}

// numberAt takes a decimal number that ends its line.
func numberAt(text []byte) (value any, size int) {
	if text[0] < '1' || text[0] > '9' {
		return nil, 0
	}
	line, _, _ := bytes.Cut(text[:min(len(text), len("2147483647\n"))], []byte("\n"))
	if number, err := strconv.ParseInt(string(line), 10, 32); err == nil {
		return number, len(line)
	}
	return nil, 0
}

// parseOutline returns nil unless the parser saw each slot as a whole value, and not in a key, a comment or a longer string.
func parseOutline(text string, slots int) []Object {
	objects, err := parseStream([]byte(text))
	seen := map[slot]bool{}
	for _, each := range objects {
		markSlots(map[string]any(each), seen)
	}
	if err != nil || len(seen) < slots {
		return nil
	}
	return append([]Object{}, objects...)
}

func markSlots(value any, seen map[slot]bool) any {
	switch value := value.(type) {
	case map[string]any:
		for key, field := range value {
			value[key] = markSlots(field, seen)
		}
	case []any:
		for i, item := range value {
			value[i] = markSlots(item, seen)
		}
	case string:
		if digits, isSlot := strings.CutPrefix(value, "\x00"); isSlot {
			index, _ := strconv.Atoi(digits) // takeValues wrote them.
			seen[slot(index)] = true
			return slot(index)
		}
	}
	return value
}

func filled(outline any, values []any) any {
	switch outline := outline.(type) {
	case slot:
		return values[outline]
	case map[string]any:
		fields := maps.Clone(outline)
		for key, field := range outline {
			switch field.(type) {
			case slot, map[string]any, []any:
				fields[key] = filled(field, values)
			}
		}
		return fields
	case []any:
		items := make([]any, len(outline))
		for i, item := range outline {
			items[i] = filled(item, values)
		}
		return items
	}
	return outline
}
