package crd

import (
	"maps"
	"slices"

	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel"
	"k8s.io/kube-openapi/pkg/validation/spec"
)

// fieldsOf returns what any of the maps holds under each key.
func fieldsOf(values []any) map[string][]any {
	fields := map[string][]any{}
	for _, value := range values {
		entries, _ := value.(map[string]any)
		for name, field := range entries {
			fields[name] = append(fields[name], field)
		}
	}
	return fields
}

// elementsOf returns the items of lists and the values of maps.
func elementsOf(values []any) []any {
	var elements []any
	for _, value := range values {
		switch value := value.(type) {
		case []any:
			elements = append(elements, value...)
		case map[string]any:
			elements = slices.AppendSeq(elements, maps.Values(value))
		}
	}
	return elements
}

// checks is what the API server's validators get for one object: the levels that it reaches.
type checks struct {
	openAPI spec.Schema
	// rules is nil if there are none from here down.
	rules *cel.Validator
}

// selection picks the checks for one object.
type selection struct {
	update, partial bool
}

// forAll selects the checks of values that share a schema, such as the items of a list.
func (s selection) forAll(n *node, values []any) checks {
	selected := s.forLevel(n)
	if len(n.Properties) > 0 {
		for name, fields := range fieldsOf(values) {
			if property := n.Properties[name]; property != nil {
				selected.addProperty(n, name, s.forAll(property, fields))
			}
		}
	}
	elements := elementsOf(values)
	if n.Items != nil && len(elements) > 0 {
		items := s.forAll(n.Items, elements)
		selected.openAPI.Items = &spec.SchemaOrArray{Schema: &items.openAPI}
		if items.rules != nil {
			selected.rulesOf(n).Items = items.rules
		}
	}
	if n.values() != nil && len(elements) > 0 {
		entries := s.forAll(n.values(), elements)
		selected.openAPI.AdditionalProperties = &spec.SchemaOrBool{Allows: true, Schema: &entries.openAPI}
		if entries.rules != nil {
			selected.rulesOf(n).AdditionalProperties = entries.rules
		}
	}
	return selected
}

func (s selection) forLevel(n *node) checks {
	selected := checks{openAPI: n.openAPI()}
	switch {
	case s.partial && n.Type == "object":
		// The rest of the object is on the hub, so nothing can be said of it as a whole.
		schema := &selected.openAPI
		schema.Required, schema.MinProperties, schema.AllOf, schema.AnyOf, schema.OneOf, schema.Not = nil, nil, nil, nil, nil, nil
	case s.update:
		selected.rules = n.rules(forUpdate)
	default:
		selected.rules = n.rules(forCreation)
	}
	return selected
}

func (c *checks) addProperty(parent *node, name string, property checks) {
	if c.openAPI.Properties == nil {
		c.openAPI.Properties = map[string]spec.Schema{}
	}
	c.openAPI.Properties[name] = property.openAPI
	if property.rules == nil {
		return
	}
	rules := c.rulesOf(parent)
	if rules.Properties == nil {
		rules.Properties = map[string]cel.Validator{}
	}
	rules.Properties[name] = *property.rules
}

// rulesOf returns the level's rules, which may do no more than lead to those below.
func (c *checks) rulesOf(n *node) *cel.Validator {
	if c.rules == nil {
		c.rules = &cel.Validator{Schema: n.wholeShape()}
	}
	return c.rules
}
