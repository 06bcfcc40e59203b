package tree

import "github.com/hcpfleet/hcpfleet/generator/internal/rule"

// DriftName is a constant because the public API gives it as one.
const DriftName = "drift"

// The rules that this package raises.
var (
	RuleDrift = rule.Error(DriftName,
		"A file in generated/ differs from what the fleet's files generate.").NotAcceptable()
	RuleForeignOutput = rule.Error("foreign-output",
		"generated/ holds something that hcpfleet did not write.").NotAcceptable()
)

// Rules lists them in the order of the docs.
var Rules = []rule.Rule{RuleDrift, RuleForeignOutput}
