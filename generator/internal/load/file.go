package load

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/limit"
	"github.com/hcpfleet/hcpfleet/generator/internal/suggest"
)

const (
	nullTag  = "!!null"
	mergeTag = "!!merge"
)

func readFile(fsys fs.FS, file File, schema *jsonschema.Schema) (File, diag.Findings) {
	file.Flawed = true
	text, findings := Text(fsys, file.Path)
	if findings != nil {
		return file, withSecretLine(findings, file.Path, text)
	}
	root, findings := parseDocument(file.Path, text)
	if findings != nil {
		return file, withSecretLine(findings, file.Path, text)
	}
	if root == nil {
		root = &yaml.Node{Kind: yaml.MappingNode, Line: 1, Column: 1}
	}
	limits := budget{file: file.Path, values: MaxValues, size: MaxExpandedSize}
	if findings := limits.spend(root, 0); findings != nil {
		return file, withSecretLine(findings, file.Path, text)
	}
	// A patch or a ConfigMap can hold YAML as text, with aliases of its own.
	if err, found := errors.AsType[*limit.AliasError](limit.CheckYAML([]byte(text))); found {
		at := diag.Position{File: file.Path, Line: err.Line, Column: 1}
		return file,
			withSecretLine(diag.Findings{RuleLimit.At(at, "write the values out instead of using YAML aliases",
				"in the YAML that this text holds, %v", err)}, file.Path, text)
	}
	r := reader{file: file.Path, root: schema}
	lost := "the cluster has only its inherited and built-in values"
	var keys []string
	if file.holdsHosts {
		lost, keys = "its inventory lists no host", []string{"inventories", "", hostsKey}
	}
	r.removeSecrets(root, keys)
	if kind := kubernetesKind(root); kind != nil {
		return file, append(r.findings, RuleUnknownKey.At(r.position(kind),
			"move the file out of the fleet folder; `hcpfleet import FILE` then makes a cluster file from a HostedCluster's manifests",
			"this is a Kubernetes manifest, with kind and metadata, and not one of hcpfleet's input files"))
	}
	if value := r.value(root, r.position(root), schema, ""); value.IsSet() {
		file.Root = r.validate(value, schema)
	}
	file.Flawed = len(r.findings) > 0
	if !file.Flawed && strings.TrimSpace(text) == "" {
		return file,
			diag.Findings{RuleEmptyFile.At(diag.StartOf(file.Path), "restore the file's content; if it is meant to set nothing, write `{}` in it",
				"the file is empty, perhaps after a failed save, so %s", lost)}
	}
	return file, r.findings
}

// kubernetesKind returns the key kind of a document that also has metadata, or nil.
func kubernetesKind(root *yaml.Node) *yaml.Node {
	keys := map[string]*yaml.Node{}
	for i := 0; root.Kind == yaml.MappingNode && i < len(root.Content); i += 2 {
		keys[root.Content[i].Value] = root.Content[i]
	}
	if keys["metadata"] == nil {
		return nil
	}
	return keys["kind"]
}

// reader turns YAML nodes into values. The schema guides it, because only the schema knows whether a bare 007 is text.
type reader struct {
	file     string
	root     *jsonschema.Schema
	findings diag.Findings
	// meant holds the paths of keys that were probably misspelt, so that they are not also reported as missing.
	meant []string
}

func (r *reader) position(node *yaml.Node) diag.Position {
	return diag.Position{File: r.file, Line: node.Line, Column: node.Column}
}

func (r *reader) newValue(kind Kind, at diag.Position, path string) *Value {
	layer := Defaults
	if r.file != layout.FleetFile {
		layer = ClusterFile
	} else if keypath.Within(path, "profiles") {
		layer = Profile
	}
	return &Value{Kind: kind, Layer: layer, Position: at}
}

// invalid reports a value and returns what stands in for it.
func (r *reader) invalid(node *yaml.Node, path, hint, format string, args ...any) *Value {
	subject := path
	if subject == "" {
		subject = "the file"
	}
	r.findings = append(r.findings, RuleInvalidValue.At(r.position(node), hint, "%s "+format, append([]any{subject}, args...)...))
	return r.newValue(Invalid, r.position(node), path)
}

// value reads a node whose key stands at keyPosition. It returns nil for a key with nothing after it.
func (r *reader) value(node *yaml.Node, keyPosition diag.Position, schema *jsonschema.Schema, path string) *Value {
	node = resolved(node)
	if schema.Ref != nil {
		schema = schema.Ref
	}
	switch {
	case node.Tag == secretTag:
		return r.newValue(Invalid, r.position(node), path)
	case node.ShortTag() == nullTag:
		return nil
	case hasCustomTag(node):
		return r.customTag(node, path)
	case schema.Types == nil || (node.Kind == yaml.MappingNode && isForeign(schema)):
		return r.foreign(node, keyPosition, path)
	case node.Kind == yaml.MappingNode && takesEntries(schema) && isOneEntry(node):
		return r.invalid(node, path, "put a dash in front of it to make a list, or nest it under a key of your choice",
			"is a single entry, and not a list of them")
	case node.Kind == yaml.MappingNode && allows(schema, "object"):
		return r.mapping(node, keyPosition, schema, path)
	case node.Kind == yaml.SequenceNode && allows(schema, "array"):
		return r.list(node.Content, keyPosition, schema, path)
	case node.Kind != yaml.ScalarNode:
		return r.mismatch(node, schema, path)
	case allows(schema, "array") && allows(schema, "string") && (!canSwitchOff(schema) || node.ShortTag() != "!!bool"):
		return r.list([]*yaml.Node{node}, r.position(node), schema, path)
	default:
		return r.scalar(node, schema, path)
	}
}

// isOneEntry recognises an object or an identity provider that stands where a map of them is expected.
func isOneEntry(node *yaml.Node) bool {
	for pair := range slices.Chunk(node.Content, 2) {
		if key := pair[0].Value; (key == "kind" || key == "type") && resolved(pair[1]).ShortTag() == "!!str" {
			return true
		}
	}
	return false
}

func (r *reader) mapping(node *yaml.Node, at diag.Position, schema *jsonschema.Schema, path string) *Value {
	value := r.newValue(Map, at, path)
	value.Fields = make(map[string]*Value, len(node.Content)/2)
	entrySchema, freeKeys := schema.AdditionalProperties.(*jsonschema.Schema)
	for _, entry := range r.entries(node, path) {
		key := entry.key.Value
		if !freeKeys {
			if entrySchema = schema.Properties[key]; entrySchema == nil {
				r.unknownKey(entry.key, schema, path)
				continue
			}
		}
		if field := r.value(entry.value, r.position(entry.key), entrySchema, keypath.Key(path, key)); field != nil {
			value.Fields[key] = field
		} else if strings.HasSuffix(path, "guest.operators") {
			// Elsewhere such a key is not set, but here the name alone looks like all that is needed.
			value.Fields[key] = r.invalid(entry.key, keypath.Key(path, key),
				"write `{}` to install the operator with its defaults, or false to leave it out",
				"has nothing after it")
		} else if freeKeys && len(entrySchema.Required) > 0 {
			value.Fields[key] = r.invalid(entry.key, keypath.Key(path, key), "add "+strings.Join(entrySchema.Required, " and "),
				"has nothing after it")
		}
	}
	return value
}

func (r *reader) list(nodes []*yaml.Node, at diag.Position, schema *jsonschema.Schema, path string) *Value {
	value := r.newValue(List, at, path)
	for _, node := range nodes {
		if item := r.value(node, r.position(node), itemSchema(schema), keypath.Index(path, len(value.Items))); item != nil {
			value.Items = append(value.Items, item)
		}
	}
	return value
}

type entry struct{ key, value *yaml.Node }

// entries returns a mapping's keys and values. Its own keys win over those that << merges in, and earlier merges over later.
func (r *reader) entries(node *yaml.Node, path string) []entry {
	var own, merged []entry
	seen := make(map[string]*yaml.Node, len(node.Content)/2)
	for pair := range slices.Chunk(node.Content, 2) {
		key := resolved(pair[0])
		switch first := seen[key.Value]; {
		case key.Tag == secretTag:
		case key.Kind != yaml.ScalarNode:
			r.invalid(key, path, "put text that starts with { or [ in quotes; this file is not a template", "has a key that is not text")
		case first != nil:
			args := []any{keypath.Key(path, key.Value), r.position(first)}
			Cite(r.position(key), args)
			r.findings = append(r.findings, RuleRepeatedKey.At(r.position(key), "keep one of the two, or merge their content",
				"%s is repeated; it is also at %s", args...))
		case key.ShortTag() == mergeTag:
			merged = r.merged(resolved(pair[1]), path)
		default:
			own = append(own, entry{key, pair[1]})
		}
		if seen[key.Value] == nil {
			seen[key.Value] = key
		}
	}
	for _, candidate := range merged {
		if seen[candidate.key.Value] == nil {
			seen[candidate.key.Value] = candidate.key
			own = append(own, candidate)
		}
	}
	return own
}

func (r *reader) merged(node *yaml.Node, path string) (entries []entry) {
	sources := []*yaml.Node{node}
	if node.Kind == yaml.SequenceNode {
		sources = node.Content
	}
	for _, source := range sources {
		if source = resolved(source); source.Kind == yaml.MappingNode {
			entries = append(entries, r.entries(source, path)...)
		} else {
			r.invalid(source, path, "after <<, use the alias of an anchor that marks a map",
				"uses << to merge in something that is not a map")
		}
	}
	return entries
}

func (r *reader) unknownKey(key *yaml.Node, schema *jsonschema.Schema, path string) {
	known := propertyNames(schema)
	hint := validKeys(known)
	if len(r.findings) > maxSuggestions {
		hint = schemaListsKeys
	} else if nearest, found := suggest.Key(key.Value, known); found {
		hint = "did you mean " + nearest + "?"
		r.meant = append(r.meant, keypath.Key(path, nearest))
	} else if homes := pathsOfKey(r.root, key.Value, ""); len(homes) > 0 {
		hint = "check the indentation: " + key.Value + " belongs at " + strings.Join(homes, " or ")
	} else if strings.Contains(key.Value, ".") {
		hint = "a dot in a key's name stands for nesting, so put each part on its own line, indented"
	}
	where := ""
	if path != "" {
		where = " in " + path
	}
	r.findings = append(r.findings, RuleUnknownKey.At(r.position(key), hint, "unknown key %q%s", key.Value, where))
}

const (
	// maxListedKeys is as many keys as a reader takes in from one hint.
	maxListedKeys   = 20
	schemaListsKeys = "`hcpfleet schema` lists the valid keys"
)

// validKeys is the hint for a key that resembles none of the known ones.
func validKeys(known []string) string {
	hint := "the keys here are " + strings.Join(known, ", ")
	if len(known) > maxListedKeys {
		hint = schemaListsKeys
	}
	if slices.Contains(known, "labels") {
		hint += "; put a key of your own under labels"
	}
	return hint
}

// maxSuggestions keeps a file that is not a fleet's at all from taking long to refuse.
const maxSuggestions = 100

func resolved(node *yaml.Node) *yaml.Node {
	if node.Alias != nil {
		return node.Alias
	}
	return node
}

func hasCustomTag(node *yaml.Node) bool {
	return node.Style&yaml.TaggedStyle != 0 &&
		!slices.Contains([]string{"!!str", "!!int", "!!float", "!!bool", "!!map", "!!seq"}, node.ShortTag())
}

func (r *reader) customTag(node *yaml.Node, path string) *Value {
	return r.invalid(node, path, "write the value itself, and put text that starts with ! in quotes",
		"has the YAML tag %s, which hcpfleet does not support", node.Tag)
}
