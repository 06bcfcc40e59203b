package generator

import (
	"fmt"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/allocate"
	"github.com/hcpfleet/hcpfleet/generator/internal/crd"
	"github.com/hcpfleet/hcpfleet/generator/internal/explain"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/importer"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifests"
	"github.com/hcpfleet/hcpfleet/generator/internal/plan"
	"github.com/hcpfleet/hcpfleet/generator/internal/render"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
	"github.com/hcpfleet/hcpfleet/generator/internal/rules"
	"github.com/hcpfleet/hcpfleet/generator/internal/status"
	"github.com/hcpfleet/hcpfleet/generator/internal/suggest"
	"github.com/hcpfleet/hcpfleet/generator/internal/tree"
	"github.com/hcpfleet/hcpfleet/generator/internal/upgrade"
)

// Rule is one kind of finding. Its name never changes.
type Rule struct {
	Name     string        `json:"name"`
	Topic    string        `json:"topic"`
	Severity diag.Severity `json:"severity"`
	Summary  string        `json:"summary"`
	// Acceptable tells whether an accept list can silence the rule.
	Acceptable bool `json:"acceptable"`
}

// topics has the rules of every stage, in the order of the docs.
var topics = slices.Concat(
	[]rule.Topic{{Title: "The input", Rules: slices.Concat(load.Rules, fleet.Rules, render.Rules)}},
	rules.Topics,
	[]rule.Topic{
		{Title: "Pinned CRDs", Rules: crd.Rules},
		{Title: "Changes, from plan", Rules: plan.Rules},
		{Title: "Changes, from plan --live", Rules: plan.LiveRules},
		{Title: "The hub's state, from status", Rules: status.Rules},
		{Title: "The generated folder", Rules: tree.Rules},
		{Title: "Manifests, from import", Rules: slices.Concat(manifests.Rules, importer.Rules)},
		{Title: "Edits, from upgrade and new", Rules: slices.Concat(upgrade.Rules, allocate.Rules)},
	},
)

var catalog = rule.NewCatalog(topics)

// Rules returns every rule that any command can raise, grouped by topic.
func Rules() []Rule {
	var all []Rule
	for _, topic := range topics {
		for _, rule := range topic.Rules {
			all = append(all, Rule{Name: rule.Name, Topic: topic.Title, Severity: rule.Severity, Summary: rule.Summary, Acceptable: rule.Acceptable})
		}
	}
	return all
}

// Explain returns the explanation of a rule. For a name that no rule has, the error suggests the nearest one.
func Explain(name string) (*diag.Explanation, error) {
	if _, exists := catalog[name]; !exists {
		if nearest, found := suggest.Nearest(name, catalog.Names()); found {
			return nil, fmt.Errorf("there is no rule %q; did you mean %s? `hcpfleet rules` lists them all", name, nearest)
		}
		return nil, fmt.Errorf("there is no rule %q; `hcpfleet rules` lists them", name)
	}
	all, err := explain.All()
	if err != nil {
		return nil, err
	}
	explanation, found := all[name]
	if !found {
		return nil, fmt.Errorf("the rule %s has no explanation", name)
	}
	explanation.Summary = catalog[name].Summary
	return &explanation, nil
}
