package generator

import (
	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/rules"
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

// Rules returns every rule that any command can raise, grouped by topic.
func Rules() []Rule {
	var all []Rule
	for _, topic := range rules.Table() {
		for _, rule := range topic.Rules {
			all = append(all, Rule{Name: rule.Name, Topic: topic.Title, Severity: rule.Severity, Summary: rule.Summary, Acceptable: rule.Acceptable})
		}
	}
	return all
}
