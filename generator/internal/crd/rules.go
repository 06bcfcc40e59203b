package crd

import "github.com/hcpfleet/hcpfleet/generator/internal/rule"

// The rules that this package raises.
var (
	RuleUnreadable = rule.Error("crd-unreadable",
		"A file in the crds folder is not a usable CRD.").NotAcceptable()
	RuleViolation = rule.Error("crd-violation",
		"A pinned CRD rejects an object.").NotAcceptable()
)

// Rules lists them in the order of the docs.
var Rules = []rule.Rule{RuleUnreadable, RuleViolation}
