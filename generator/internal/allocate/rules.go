package allocate

import "github.com/hcpfleet/hcpfleet/generator/internal/rule"

// RuleUsedUp is the rule that this package raises.
var RuleUsedUp = rule.Error("range-used-up", "A range has no free value left for a new cluster.").NotAcceptable()

// Rules lists it for the docs.
var Rules = []rule.Rule{RuleUsedUp}
