package crd

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

func storedPath(name string) string {
	return layout.CRDsDir + "/" + name + ".json"
}

// toUTF8 reads what PowerShell's redirection writes, too.
func toUTF8(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(encoding.Nop.NewDecoder()), data)
	return text, err
}

// storedForm returns a CRD without what has no bearing on validation, or differs from one hub to the next.
// It is JSON because YAML takes ten times as long to parse. The document loses its descriptions.
func storedForm(document object.Object) []byte {
	spec, _ := document["spec"].(map[string]any)
	kept := map[string]any{"group": spec["group"], "names": spec["names"], "scope": spec["scope"], "versions": spec["versions"]}
	versions, _ := spec["versions"].([]any)
	for _, version := range versions {
		if fields, ok := version.(map[string]any); ok {
			delete(fields, "additionalPrinterColumns")
			dropDescriptions(object.Object(fields).Get("schema.openAPIV3Schema"))
		}
	}
	var out bytes.Buffer
	writeJSON(&out, map[string]any{
		"apiVersion": document["apiVersion"], "kind": crdKind, "metadata": map[string]any{"name": document.Ref().Name}, "spec": kept,
	}, 0)
	out.WriteByte('\n')
	return out.Bytes()
}

func dropDescriptions(schema any) {
	fields, ok := schema.(map[string]any)
	if !ok {
		return
	}
	delete(fields, "description")
	dropDescriptions(fields["items"])
	dropDescriptions(fields["additionalProperties"])
	properties, _ := fields["properties"].(map[string]any)
	for _, property := range properties {
		dropDescriptions(property)
	}
}

// writeJSON sorts keys, and keeps a value that holds no map on one line: one field of a schema is one line of a diff.
func writeJSON(out *bytes.Buffer, value any, depth int) {
	if !holdsMap(value) {
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(value) // It was read from JSON.
		out.Truncate(out.Len() - 1)
		return
	}
	newLine := func(index, depth int) {
		if index > 0 {
			out.WriteByte(',')
		}
		out.WriteByte('\n')
		out.Write(bytes.Repeat([]byte{' '}, depth))
	}
	switch value := value.(type) {
	case map[string]any:
		out.WriteByte('{')
		for i, key := range slices.Sorted(maps.Keys(value)) {
			newLine(i, depth+1)
			writeJSON(out, key, 0)
			fmt.Fprint(out, ": ")
			writeJSON(out, value[key], depth+1)
		}
		newLine(0, depth)
		out.WriteByte('}')
	case []any:
		out.WriteByte('[')
		for i, item := range value {
			newLine(i, depth+1)
			writeJSON(out, item, depth+1)
		}
		newLine(0, depth)
		out.WriteByte(']')
	}
}

func holdsMap(value any) bool {
	return slices.ContainsFunc(elementsOf([]any{value}), func(element any) bool {
		_, isMap := element.(map[string]any)
		return isMap || holdsMap(element)
	})
}
