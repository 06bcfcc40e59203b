package crd

import (
	"regexp"
	"strings"

	structural "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
)

// inputs is the part of a value that some rules can read, by property. Nil stands for all of it, and an empty map for whether it is set.
type inputs map[string]inputs

// mentionsSelf captures a has( before self, the chain of fields after it, and the bracket that follows them.
var mentionsSelf = regexp.MustCompile(`(\bhas\()?\b(?:self|oldSelf)\b((?:\.\??\w+)*)\s*([()]?)`)

// readByRules returns what some of this level's rules can read.
func (n *node) readByRules(set ruleSet) inputs {
	return n.ruleInputs[set].get(func() inputs {
		if len(n.AllOf) > 0 {
			return nil
		}
		read := inputs{}
		for _, rule := range n.XValidations {
			if !set.holds(rule) {
				continue
			}
			for _, mention := range mentionsSelf.FindAllStringSubmatch(rule.Rule+" "+rule.MessageExpression, -1) {
				path := strings.Split(strings.ReplaceAll(mention[2], "?", ""), ".")[1:]
				if isCall := mention[3] == "("; isCall && len(path) > 0 {
					path = path[:len(path)-1]
				}
				read = read.with(n, path, mention[1] != "" && mention[3] == ")")
			}
		}
		return read
	})
}

// with adds all that lies at the end of a path, or at its last step that is plainly a property. CEL escapes other names with __.
func (in inputs) with(n *node, path []string, onlyPresence bool) inputs {
	if len(path) == 0 && onlyPresence {
		return in
	}
	if in == nil || len(path) == 0 || n.Properties[path[0]] == nil || strings.Contains(path[0], "__") || n.XEmbeddedResource {
		return nil
	}
	below, known := in[path[0]]
	if !known {
		below = inputs{}
	}
	in[path[0]] = below.with(n.Properties[path[0]], path[1:], onlyPresence)
	return in
}

func (in inputs) ofValue(value any) any {
	fields, isMap := value.(map[string]any)
	if in != nil && len(in) == 0 {
		return value != nil
	} else if in == nil || !isMap {
		return value
	}
	read := make(map[string]any, len(in))
	for name, below := range in {
		if field, found := fields[name]; found {
			read[name] = below.ofValue(field)
		}
	}
	return read
}

func (in inputs) ofShape(shape structural.Structural) structural.Structural {
	if in == nil || shape.Properties == nil {
		return shape
	}
	read := make(map[string]structural.Structural, len(in))
	for name, below := range in {
		if property, found := shape.Properties[name]; found {
			read[name] = below.ofShape(property)
		}
	}
	shape.Properties = read
	return shape
}
