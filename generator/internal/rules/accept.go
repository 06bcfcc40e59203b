package rules

import "github.com/hcpfleet/hcpfleet/generator/internal/rule"

var invalidAccept = rule.Error("invalid-accept",
	"An accept list names a rule that does not exist, or one that cannot be accepted.").NotAcceptable()

func (c *fleetCheck) checkAcceptances(catalog rule.Catalog) {
	for _, entry := range c.fleet.Acceptances {
		name := entry.Text()
		if named, known := catalog[name]; !known {
			c.report(invalidAccept, entry.Position, didYouMean(name, catalog.Names(), "`hcpfleet rules` lists the rules"),
				"there is no rule %q", name)
		} else if !named.Acceptable {
			c.report(invalidAccept, entry.Position,
				"remove this entry, and fix what the rule reports; to allow a change that plan shows as refused, use waive instead",
				"the rule %q cannot be accepted", name)
		}
	}
}
