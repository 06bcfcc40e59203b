package schemagen

import (
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/invopop/jsonschema"

	"github.com/hcpfleet/hcpfleet/generator/internal/input"
)

// patterns copies the formats of validate tags into a schema, so that an editor marks what the tool would refuse.
type patterns struct {
	inherited bool
}

func (p patterns) addToFields(schema *jsonschema.Schema, parent reflect.Type) {
	for _, field := range reflect.VisibleFields(parent) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			p.add(schema.Properties.Value(name), field.Type, strings.Split(field.Tag.Get("validate"), ","))
		}
	}
}

// add reads the validator's tags, in which those after dive are for a list's items or a map's values.
func (p patterns) add(schema *jsonschema.Schema, held reflect.Type, tags []string) {
	switch held.Kind() {
	case reflect.Pointer:
		p.add(schema, held.Elem(), tags)
	case reflect.Struct:
		p.addToFields(schema, held)
	case reflect.String:
		p.addToText(schema, tags)
	case reflect.Slice:
		p.add(schema.Items, held.Elem(), tags)
		if held == reflect.TypeFor[input.TextList]() {
			p.addToText(schema, tags)
			if slices.ContainsFunc(tags, takesNumber) {
				schema.Extras["type"] = append(schema.Extras["type"].([]string), "number")
				schema.Items.Type, schema.Items.Extras["type"] = "", []string{"string", "number"}
			}
		}
	case reflect.Map:
		if end := slices.Index(tags, "endkeys"); end >= 0 {
			schema.PropertyNames = &jsonschema.Schema{}
			p.addToText(schema.PropertyNames, tags[:end])
			tags = tags[end:]
		}
		if held.Elem().Kind() != reflect.Interface {
			p.add(schema.AdditionalProperties, held.Elem(), tags)
		}
	}
}

// takesNumber reports whether a bare number is of a tag's format.
func takesNumber(tag string) bool {
	valid := input.Formats[tag].Valid
	return input.Formats[tag].Pattern != "" && valid != nil && valid("24") && !valid("a")
}

func (p patterns) addToText(schema *jsonschema.Schema, tags []string) {
	index := slices.IndexFunc(tags, func(tag string) bool { return input.Formats[tag].Pattern != "" })
	if index < 0 {
		return
	}
	format := input.Formats[tags[index]]
	schema.Pattern = "^(" + format.Pattern + ")$"
	// Empty text clears an inherited value.
	if slices.Contains(tags, "omitempty") {
		schema.Pattern = "^(" + format.Pattern + ")?$"
	}
	// A pattern says nothing of a bare number, such as 4.20 or 64, so that is admitted only where some number fits.
	fits := regexp.MustCompile(schema.Pattern).MatchString
	if types, widened := schema.Extras["type"].([]string); widened && !fits("0") && !fits("4.20") {
		schema.Extras["type"] = slices.DeleteFunc(types, func(name string) bool { return name == "number" })
	}
	if p.inherited {
		schema.Pattern += "|" + regexp.QuoteMeta(input.ClusterPlaceholder)
	}
	if schema.Extras == nil {
		schema.Extras = map[string]any{}
	}
	// The YAML language server shows this in place of the pattern.
	schema.Extras["patternErrorMessage"] = "This is not " + format.What + ": " + format.Hint + "."
}
