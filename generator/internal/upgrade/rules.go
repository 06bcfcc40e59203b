package upgrade

import "github.com/hcpfleet/hcpfleet/generator/internal/rule"

// The rules that this package raises.
var (
	RuleFixedRelease = rule.Error("upgrade-fixed-release",
		"A cluster takes its release from `releaseImage` or an override, which `upgrade` does not change.").NotAcceptable()
	RuleCannotEdit = rule.Error("upgrade-cannot-edit",
		"A version cannot be changed without changing something else, because of an alias, a merge key or a symbolic link.").NotAcceptable()
)

// Rules lists them in the order of the docs.
var Rules = []rule.Rule{RuleFixedRelease, RuleCannotEdit}
