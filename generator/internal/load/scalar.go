package load

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"

	"github.com/hcpfleet/hcpfleet/generator/internal/input"
)

var wholeNumber = regexp.MustCompile(`^[-+]?(0|[1-9]\d{0,17})$`)

func (r *reader) scalar(node *yaml.Node, schema *jsonschema.Schema, path string) *Value {
	value := r.newValue(Scalar, r.position(node), path)
	truth, isBoolean := input.Boolean(node.Value)
	isText := allows(schema, "string")
	// Where a name is expected, only a bare false or true is not one.
	if canSwitchOff(schema) && isBoolean && (!isText || node.ShortTag() == "!!bool") {
		if truth {
			return r.invalid(node, path, "write "+expected(schema)+", or leave the key out",
				"is %s, but the only boolean allowed here is false, which turns off an inherited value", node.Value)
		}
		value.Kind = Off
		return value
	}
	switch {
	case isText:
		return r.text(node, inEnumCase(node.Value, schema), path)
	case allows(schema, "integer") && wholeNumber.MatchString(node.Value):
		value.Scalar, _ = strconv.ParseInt(node.Value, 10, 64)
	case allows(schema, "boolean") && isBoolean:
		value.Scalar = truth
	default:
		return r.mismatch(node, schema, path)
	}
	return value
}

func (r *reader) text(node *yaml.Node, text, path string) *Value {
	if strings.ContainsFunc(text, isUnprintable) {
		return r.invalid(node, path, "remove the escape sequence", "holds a control character: %q", text)
	}
	value := r.newValue(Scalar, r.position(node), path)
	value.Scalar = text
	return value
}

func inEnumCase(text string, schema *jsonschema.Schema) string {
	for _, choice := range enumChoices(schema) {
		if strings.EqualFold(choice, text) {
			return choice
		}
	}
	return text
}

func (r *reader) mismatch(node *yaml.Node, schema *jsonschema.Schema, path string) *Value {
	found, hint := strconv.Quote(node.Value), "write "+expected(schema)
	switch {
	case node.Kind == yaml.MappingNode:
		found = "a map"
		if node.Style&yaml.FlowStyle != 0 && allows(schema, "string") {
			hint = "put text that starts with { in quotes"
		}
	case node.Kind == yaml.SequenceNode:
		found = "a list"
	case allows(schema, "integer"):
		if hint = "write digits only"; len(node.Value) > 1 && node.Value[0] == '0' {
			hint += ", with no leading zero: YAML reads 010 as 8"
		}
	case path == "":
		// A file of prose or of secrets is not to be echoed.
		found = "plain text"
	}
	if names := propertyNames(schema); len(names) > 0 && path != "" {
		hint = "write its keys below it, indented, each with a colon and a space: " + strings.Join(names, ", ")
		if len(names) > maxListedKeys {
			hint = "write its keys below it, indented, each with a colon and a space; " + schemaListsKeys
		}
	} else if entry, isMap := schema.AdditionalProperties.(*jsonschema.Schema); isMap && !takesEntries(schema) {
		hint = "write a map, with one line such as `" + sampleEntry(entry) + "` for each entry, and no dash in front"
	}
	return r.invalid(node, path, hint, "is %s, but must be %s", found, expected(schema))
}

func sampleEntry(schema *jsonschema.Schema) string {
	if schema.Ref != nil {
		schema = schema.Ref
	}
	switch {
	case !allows(schema, "object"):
		return "NAME: VALUE"
	case len(schema.Required) > 0:
		return "NAME: {" + strings.Join(schema.Required, ": VALUE, ") + ": VALUE}"
	}
	return "NAME: {}"
}

func expected(schema *jsonschema.Schema) string {
	switch {
	case takesEntries(schema):
		return "a list or a map"
	case allows(schema, "object"):
		return "a map"
	case allows(schema, "array"):
		return "a list"
	case allows(schema, "string"):
		return "text"
	case allows(schema, "integer"):
		return "a whole number"
	default:
		return "true or false"
	}
}
