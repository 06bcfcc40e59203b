package load

import (
	"math"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
)

// maxExactNumber is the largest whole number that survives Helm, which holds every number as a float.
const maxExactNumber = 1 << 53

// foreign reads part of somebody else's object, for which there is no schema here: YAML's own types apply.
func (r *reader) foreign(node *yaml.Node, at diag.Position, path string) *Value {
	switch node = resolved(node); {
	case node.Tag == secretTag:
		return r.newValue(Invalid, r.position(node), path)
	case node.ShortTag() == nullTag && node.Value == "":
		return nil
	case hasCustomTag(node):
		return r.customTag(node, path)
	case node.Kind == yaml.MappingNode:
		return r.foreignMapping(node, at, path)
	case node.Kind == yaml.SequenceNode:
		value := r.newValue(List, at, path)
		for _, child := range node.Content {
			if item := r.foreign(child, r.position(child), keypath.Index(path, len(value.Items))); item != nil {
				value.Items = append(value.Items, item)
			}
		}
		return value
	}
	return r.foreignScalar(node, path)
}

func (r *reader) foreignMapping(node *yaml.Node, at diag.Position, path string) *Value {
	value := r.newValue(Map, at, path)
	value.Fields = make(map[string]*Value, len(node.Content)/2)
	textOnly := holdsOnlyText(path)
	for _, entry := range r.entries(node, path) {
		key, child := entry.key.Value, resolved(entry.value)
		fieldPath := keypath.Key(path, key)
		if !r.text(entry.key, key, path).IsSet() {
			continue
		}
		isName := (key == "name" || key == "namespace") && strings.HasSuffix(path, ".metadata")
		if (textOnly || isName) && child.Kind == yaml.ScalarNode && child.ShortTag() != nullTag && child.Tag != secretTag &&
			!hasCustomTag(child) {
			value.Fields[key] = r.text(child, child.Value, fieldPath)
		} else if field := r.foreign(child, r.position(entry.key), fieldPath); field != nil {
			value.Fields[key] = field
		}
	}
	return value
}

// holdsOnlyText reports whether Kubernetes expects text for every value of the map at path.
func holdsOnlyText(path string) bool {
	steps := keypath.Split(path)
	last := steps[len(steps)-1]
	if input.EndsInEntries(steps[:len(steps)-1]) {
		return false // The key is the user's name for a whole entry.
	}
	if last == "data" || last == "stringData" {
		return len(steps) >= 3 && input.EndsInEntries(steps[:len(steps)-2])
	}
	return hypershift.IsTextMap(last)
}

func (r *reader) foreignScalar(node *yaml.Node, path string) *Value {
	value := r.newValue(Scalar, r.position(node), path)
	switch node.ShortTag() {
	case nullTag:
	case "!!bool":
		value.Scalar = strings.EqualFold(node.Value, "true")
	case "!!int", "!!float":
		var number float64
		if err := node.Decode(&number); err != nil || math.IsNaN(number) || math.Abs(number) >= maxExactNumber {
			return r.invalid(node, path, "put it in quotes if it is text",
				"is %s, a number that Helm cannot pass on without changing it", node.Value)
		}
		if value.Scalar = number; number == math.Trunc(number) {
			value.Scalar = int64(number)
		}
	default:
		return r.text(node, node.Value, path)
	}
	return value
}
