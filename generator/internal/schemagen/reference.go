package schemagen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/invopop/jsonschema"
)

// Reference returns the page that lists every key.
func Reference(fleet, cluster *jsonschema.Schema) []byte {
	var page strings.Builder
	page.WriteString("<!-- Written by `make golden` from the comments in generator/internal/input. -->\n# Keys\n\n")
	page.WriteString("[Writing a fleet](fleet.md) explains the layers and how values may be typed. `a.b` means `b` nested under `a`,\n")
	page.WriteString("`<name>` is a key of your choice, and `[]` is an item of a list.\n")
	for _, section := range []struct {
		title  string
		schema *jsonschema.Schema
	}{{"fleet.yaml", fleet}, {"A cluster file, `defaults` and `profiles`", cluster}} {
		fmt.Fprintf(&page, "\n## %s\n\n| Key | Value | Meaning |\n|---|---|---|\n", section.title)
		writeRows(&page, section.schema, "")
	}
	return []byte(page.String())
}

func writeRows(page *strings.Builder, parent *jsonschema.Schema, prefix string) {
	for pair := parent.Properties.Oldest(); pair != nil; pair = pair.Next() {
		key, schema := prefix+pair.Key, pair.Value
		value := describeValue(schema)
		if slices.Contains(parent.Required, pair.Key) {
			value += ", required"
		}
		fmt.Fprintf(page, "| `%s` | %s | %s |\n", key, value, schema.Description)
		writeRows(page, schema, key+".")
		if schema.Items != nil {
			writeRows(page, schema.Items, key+"[].")
		}
		if schema.AdditionalProperties != nil {
			writeRows(page, schema.AdditionalProperties, key+".<name>.")
		}
	}
}

func describeValue(schema *jsonschema.Schema) string {
	types, _ := schema.Extras["type"].([]string)
	if types == nil {
		types = []string{schema.Type}
	}
	words := map[string]string{"string": "text", "integer": "number", "boolean": "`true` or `false`", "object": "map", "array": "list",
		"": "YAML"}[types[0]]
	switch {
	case schema.Ref != "":
		words = "map"
	case schema.Enum != nil:
		words = choicesOf(schema)
	case schema.Items != nil && schema.Items.Enum != nil:
		words = "list of " + choicesOf(schema.Items)
	case slices.Contains(types, "boolean") && types[0] == "string" && schema.Not == nil:
		words = "`true`, `false` or text"
	case types[0] == "array" && slices.Contains(types, "object"):
		words = "list or map"
	case types[0] == "object" && slices.Contains(types, "string") && schema.Not == nil:
		words = "map or text"
	case types[0] == "array" && len(types) > 1:
		words = "text or list"
	}
	if schema.Not != nil {
		words += " or `false`"
	} else if schema.AdditionalProperties != nil && schema.AdditionalProperties.Not != nil {
		words += ", whose entries may be `false`"
	}
	return words
}

func choicesOf(schema *jsonschema.Schema) string {
	var choices []string
	for _, choice := range schema.Enum {
		if word, isWord := choice.(string); isWord {
			choices = append(choices, "`"+word+"`")
		}
	}
	return strings.Join(choices, ", ")
}
