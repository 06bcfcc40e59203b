package load

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/santhosh-tekuri/jsonschema/v6/kind"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/suggest"
	"github.com/hcpfleet/hcpfleet/schemas"
)

type inputSchemas struct{ fleet, cluster, hosts *jsonschema.Schema }

// compiledSchemas compiles only the fleet's schema, whose defaults are a cluster file's schema.
var compiledSchemas = sync.OnceValues(func() (inputSchemas, error) {
	const location = "urn:hcpfleet:fleet"
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(schemas.Fleet))
	if err != nil {
		return inputSchemas{}, err
	}
	compiler := jsonschema.NewCompiler()
	// The patterns are for editors. The tool checks formats once the layers are merged and ${cluster} is filled in.
	compiler.UseRegexpEngine(func(string) (jsonschema.Regexp, error) { return anyText, nil })
	if err := compiler.AddResource(location, document); err != nil {
		return inputSchemas{}, err
	}
	fleet, err := compiler.Compile(location)
	if err != nil {
		return inputSchemas{}, err
	}
	inventory := fleet.Properties["setup"].Properties["inventories"].AdditionalProperties.(*jsonschema.Schema)
	return inputSchemas{fleet: fleet, cluster: fleet.Properties["defaults"].Ref, hosts: inventory.Properties[hostsKey]}, nil
})

var anyText = regexp.MustCompile("")

// validate applies what the reader left to the validator: required keys, enumerations and bounds.
func (r *reader) validate(root *Value, schema *jsonschema.Schema) *Value {
	var failure *jsonschema.ValidationError
	if !errors.As(schema.Validate(root.Plain()), &failure) {
		return root
	}
	valid := root
	for i, leaf := range leafFailures(failure) {
		value, path := root, ""
		for _, step := range leaf.InstanceLocation {
			if value.Kind == List {
				path += "[" + step + "]"
			} else {
				path = keypath.Key(path, step)
			}
			value = value.Child(step)
		}
		if required, isRequired := leaf.ErrorKind.(*kind.Required); isRequired {
			r.reportMissing(value, path, required.Missing)
			if !strings.Contains(path, "[") {
				continue
			}
		} else {
			problem, hint := explainFailure(leaf.ErrorKind)
			r.findings = append(r.findings, RuleInvalidValue.At(value.Position, hint, "%s: %s", path, problem))
		}
		if i == maxSuggestions {
			valid = nil // each repair copies part of the tree, and this file is past mending
		}
		if valid != nil {
			valid = valid.Invalidated(leaf.InstanceLocation)
		}
	}
	return valid
}

func (r *reader) reportMissing(parent *Value, path string, keys []string) {
	for _, key := range keys {
		keyPath := keypath.Key(path, key)
		if parent.Fields[key] != nil || slices.Contains(r.meant, keyPath) {
			continue
		}
		hint := "add " + key
		switch keyPath {
		case "apiVersion":
			hint = "start the file with `apiVersion: hcpfleet/v1`"
		case "repo":
			hint = "add `repo: {url: URL}`, with the URL of the Git repository that holds the fleet"
		}
		r.findings = append(r.findings, RuleMissingKey.At(parent.Position, hint, "%s is missing", keyPath))
	}
}

func leafFailures(failure *jsonschema.ValidationError) (leaves []*jsonschema.ValidationError) {
	if len(failure.Causes) == 0 {
		return []*jsonschema.ValidationError{failure}
	}
	for _, cause := range failure.Causes {
		leaves = append(leaves, leafFailures(cause)...)
	}
	return leaves
}

func explainFailure(failure jsonschema.ErrorKind) (problem, hint string) {
	switch failure := failure.(type) {
	case *kind.Enum:
		choices := texts(failure.Want)
		hint = "use one of those values"
		if nearest, found := suggest.Nearest(fmt.Sprint(failure.Got), choices); found {
			hint = "did you mean " + nearest + "?"
		}
		return fmt.Sprintf("%q is not one of %s", failure.Got, strings.Join(choices, ", ")), hint
	case *kind.Minimum:
		return failure.Got.RatString() + " is too small", "use " + failure.Want.RatString() + " or more"
	case *kind.Maximum:
		return failure.Got.RatString() + " is too large", "use " + failure.Want.RatString() + " or less"
	case *kind.MinLength, *kind.MinItems:
		return "it is empty", "give it a value"
	case *kind.MaxItems:
		return fmt.Sprintf("%d items are too many", failure.Got), fmt.Sprintf("keep at most %d", failure.Want)
	}
	return failure.LocalizedString(message.NewPrinter(language.English)), "`hcpfleet schema` shows what each key takes"
}

func allows(schema *jsonschema.Schema, typeName string) bool {
	return schema.Types != nil && slices.Contains(schema.Types.ToStrings(), typeName)
}

// canSwitchOff recognises the schemas that admit false and not true.
func canSwitchOff(schema *jsonschema.Schema) bool {
	return schema.Not != nil
}

// takesEntries recognises the schema of input.Entries.
func takesEntries(schema *jsonschema.Schema) bool {
	return allows(schema, "array") && allows(schema, "object")
}

func isForeign(schema *jsonschema.Schema) bool {
	return allows(schema, "object") && schema.Properties == nil && schema.AdditionalProperties == nil
}

func itemSchema(schema *jsonschema.Schema) *jsonschema.Schema {
	return schema.Items.(*jsonschema.Schema)
}

func propertyNames(schema *jsonschema.Schema) []string {
	return slices.Sorted(maps.Keys(schema.Properties))
}

func enumChoices(schema *jsonschema.Schema) []string {
	if schema.Enum == nil {
		return nil
	}
	return texts(schema.Enum.Values)
}

func texts(values []any) []string {
	result := make([]string, len(values))
	for i, value := range values {
		result[i] = fmt.Sprint(value)
	}
	return result
}

// pathsOfKey finds the places where a key is known, for one that was written at the wrong level.
func pathsOfKey(schema *jsonschema.Schema, key, path string) (paths []string) {
	if schema.Ref != nil {
		schema = schema.Ref
	}
	for _, name := range propertyNames(schema) {
		if name == key {
			paths = append(paths, keypath.Key(path, name))
		}
		paths = append(paths, pathsOfKey(schema.Properties[name], key, keypath.Key(path, name))...)
	}
	return paths
}
