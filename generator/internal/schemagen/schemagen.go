// Package schemagen writes the JSON Schemas and the reference page from the Go types and their comments.
// Only tests use it: they compare its output with the committed files, and `make golden` rewrites those.
package schemagen

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	"github.com/invopop/jsonschema"

	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
)

// draft is the newest one that Helm 3 and editors all read.
const draft = "http://json-schema.org/draft-07/schema#"

const internalPackages = "github.com/hcpfleet/hcpfleet/generator/internal/"

// Generator reflects types, with their comments as descriptions.
type Generator struct {
	reflector jsonschema.Reflector
}

// New reads the comments of the input package, which must lie beside the current folder.
func New() (*Generator, error) {
	g := &Generator{jsonschema.Reflector{Anonymous: true, DoNotReference: true}}
	if err := g.reflector.AddGoComments(internalPackages+"schemagen", "../input", jsonschema.WithFullComment()); err != nil {
		return nil, fmt.Errorf("reading the input's comments: %w", err)
	}
	for name, comment := range g.reflector.CommentMap {
		// Only a field's comment is written for users.
		if strings.Count(strings.TrimPrefix(name, internalPackages), ".") < 2 {
			comment = ""
		}
		g.reflector.CommentMap[name] = strings.Join(strings.Fields(comment), " ")
	}
	return g, nil
}

// Cluster returns the schema of a cluster file.
func (g *Generator) Cluster() *jsonschema.Schema {
	schema := g.input(input.Cluster{}, false)
	schema.Version, schema.Title = draft, "hcpfleet cluster file"
	return schema
}

// Fleet returns the schema of fleet.yaml.
func (g *Generator) Fleet() *jsonschema.Schema {
	schema := g.input(input.FleetFile{}, false)
	schema.Version, schema.Title = draft, "hcpfleet fleet.yaml"
	const cluster = "#/definitions/cluster"
	schema.Extras = map[string]any{"definitions": map[string]any{"cluster": g.input(input.Cluster{}, true)}}
	schema.Properties.Set("defaults", &jsonschema.Schema{Ref: cluster, Description: schema.Properties.Value("defaults").Description})
	schema.Properties.Value("profiles").AdditionalProperties = &jsonschema.Schema{Ref: cluster}
	return schema
}

// Values returns the schema of the chart's values, in which every key without omitempty is required.
func (g *Generator) Values(values any) *jsonschema.Schema {
	schema := g.reflector.Reflect(values)
	schema.Version = draft
	walk(schema, func(node *jsonschema.Schema) { node.Extras, node.Description = nil, "" })
	// The chart's own values.yaml is empty, and `helm lint` holds it to the schema too.
	schema.Extras = map[string]any{"dependencies": map[string]any{"clusterName": schema.Required}}
	schema.Required = nil
	return schema
}

// input reflects a type of the input. In an inherited layer, any text may hold the placeholder for the cluster's name.
func (g *Generator) input(value any, inherited bool) *jsonschema.Schema {
	reflector := g.reflector
	reflector.RequiredFromJSONSchemaTags = true
	reflector.Mapper = func(t reflect.Type) *jsonschema.Schema {
		switch t {
		case reflect.TypeFor[input.TextList]():
			return &jsonschema.Schema{Type: "array", Items: &jsonschema.Schema{Type: "string"}, Extras: map[string]any{"x-single": true}}
		case reflect.TypeFor[input.Entries]():
			return &jsonschema.Schema{
				Type: "array", Items: &jsonschema.Schema{Type: "object"}, AdditionalProperties: &jsonschema.Schema{Type: "object"},
				Extras: map[string]any{"x-keyed": true, "x-off-each": true},
			}
		case reflect.TypeFor[input.Labels]():
			return &jsonschema.Schema{
				Type: "object", AdditionalProperties: &jsonschema.Schema{Type: "string", Extras: map[string]any{"x-bare": true}},
			}
		}
		return nil
	}
	schema := reflector.Reflect(value)
	schema.Version = ""
	walk(schema, widen)
	patterns{inherited}.addToFields(schema, reflect.TypeOf(value))
	return schema
}

// widen admits the other ways in which a value may be written, so that an editor accepts what the tool does.
func widen(node *jsonschema.Schema) {
	marks, types := node.Extras, []string{node.Type}
	node.Extras = nil
	if marks["x-off-each"] != nil {
		node.AdditionalProperties.Extras = map[string]any{"x-off": true}
	}
	if marks["x-off-each"] == "text" {
		node.AdditionalProperties.Extras["x-single"] = true
	}
	if node.Type == "string" && node.Enum == nil {
		types = append(types, "number")
	}
	if marks["x-single"] != nil {
		types = append(types, "string")
	}
	if marks["x-keyed"] != nil {
		types = append(types, "object")
	}
	if marks["x-bare"] != nil || marks["x-off"] != nil {
		types = append(types, "boolean")
	}
	if marks["x-off"] != nil {
		if node.Not = (&jsonschema.Schema{Const: true}); node.Enum != nil {
			node.Enum = append(node.Enum, false)
		}
	}
	if len(types) > 1 {
		node.Type, node.Extras = "", map[string]any{"type": types}
	}
}

func walk(node *jsonschema.Schema, visit func(*jsonschema.Schema)) {
	if node == nil || node == jsonschema.FalseSchema || node == jsonschema.TrueSchema {
		return
	}
	visit(node)
	walk(node.Items, visit)
	walk(node.AdditionalProperties, visit)
	for pair := node.Properties.Oldest(); pair != nil; pair = pair.Next() {
		walk(pair.Value, visit)
	}
}

// JSON returns a schema as a file. JSON has no comments, so the notice shares the first line with the brace.
func JSON(schema *jsonschema.Schema) ([]byte, error) {
	text, err := json.MarshalIndent(schema, "", "  ")
	if err != nil {
		return nil, err
	}
	text = bytes.Replace(text, []byte("{"), fmt.Appendf(nil, `{"$comment": %q,`, layout.Notice), 1)
	return []byte(strings.NewReplacer(`\u003c`, "<", `\u003e`, ">").Replace(string(text)) + "\n"), nil
}
