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

// checks is what the API server's validators get for one object: the levels that it reaches, less those that have passed before.
type checks struct {
	openAPI spec.Schema
	// rules is nil if there are none from here down.
	rules *cel.Validator
}

// selection picks the checks for one object.
type selection struct {
	update, partial bool
	// visited is to be remembered if the object passes.
	visited []visit
}

type visit struct {
	memory *memory
	pair   pair
}

// forField selects the checks of a value that only named fields lead to. Its verdict depends on nothing but
// itself and its old value, so it can be remembered.
func (s *selection) forField(n *node, value, old any) checks {
	fields, isMap := value.(map[string]any)
	if !isMap || len(n.Properties) == 0 {
		return s.forAll(n, []any{value})
	}
	oldFields, _ := old.(map[string]any)
	selected := s.forLevel(n)
	// An update's verdict also depends on whether any other field has changed, because of ratcheting.
	if selected.rules != nil && !s.update {
		if read := (pair{value: readByRules(n, fields)}); n.passedRules.holds(read) {
			selected.rules = nil
		} else {
			s.visited = append(s.visited, visit{&n.passedRules, read})
		}
	}
	for name, field := range fields {
		property := n.Properties[name]
		given := pair{update: s.update, value: field, old: oldFields[name]}
		if property == nil || property.passed.holds(given) {
			continue
		}
		s.visited = append(s.visited, visit{&property.passed, given})
		selected.addProperty(n, name, s.forField(property, field, given.old))
	}
	return selected
}

// forAll selects the checks of values that share a schema, such as the items of a list.
func (s *selection) forAll(n *node, values []any) checks {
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

func (s *selection) forLevel(n *node) checks {
	selected := checks{openAPI: n.openAPI()}
	if s.partial && n.Type == "object" {
		// The rest of the object is on the hub, so nothing can be said of it as a whole.
		schema := &selected.openAPI
		schema.Required, schema.MinProperties, schema.AllOf, schema.AnyOf, schema.OneOf, schema.Not = nil, nil, nil, nil, nil, nil
	} else if compiled := n.rules(s.update); compiled != nil {
		own := *compiled
		own.Properties, own.Items, own.AdditionalProperties = nil, nil, nil
		// Only a rule's types need the whole schema. Running it copies a level for every field that it reads.
		if reached := n.reached.Load(); reached != nil {
			own.Schema = reached.forRules
		}
		selected.rules = &own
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

// remember notes that every visited value has passed.
func (s *selection) remember() {
	if s.partial {
		return
	}
	for _, visit := range s.visited {
		visit.memory.add(visit.pair)
	}
}
