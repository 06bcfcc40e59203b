package fleet

import "github.com/hcpfleet/hcpfleet/generator/internal/rule"

// The rules that this package raises.
var (
	RuleNameMismatch = rule.Error("name-mismatch",
		"`clusterName` is not the file's name.").NotAcceptable()
	RuleUnknownProfile = rule.Error("unknown-profile",
		"fleet.yaml has no profile of that name.").NotAcceptable()
	RuleConflictingKeys = rule.Error("conflicting-keys",
		"Two keys that cannot be used together are both set.").NotAcceptable()
	RuleInapplicableKey = rule.Error("inapplicable-key",
		"A key has no meaning for the cluster's platform, or for the service's type.").NotAcceptable()
	RuleInheritedDelete = rule.Error("inherited-delete",
		"`deletionPolicy: Delete` is in fleet.yaml, where many clusters can inherit it. It belongs in one cluster's file.").NotAcceptable()
	RuleACMComponents = rule.Error("acm-components",
		"`setup.acmComponents` would wipe the MultiClusterHub's list of components, or the hub has no MultiClusterHub.").NotAcceptable()
	RuleUnexpanded = rule.Warning("unexpanded-placeholder",
		"`${cluster}` is in a cluster's own file, where it is not replaced with the cluster's name.")
	RuleRemovesNothing = rule.Warning("removes-nothing",
		"A `false` in a cluster's own file names an entry that the cluster does not inherit.").OnAbsence()
	RuleInstallMode = rule.Warning("install-mode",
		"An operator in a hosted cluster has an install mode that it is known not to support.").OnAbsence()
	RuleNoEffect = rule.Warning("no-effect",
		"A key has no effect, because another key is missing or because the name in it matches nothing.").OnAbsence()
)

// Rules lists them in the order of the docs.
var Rules = []rule.Rule{
	RuleNameMismatch, RuleUnknownProfile, RuleConflictingKeys, RuleInapplicableKey, RuleInheritedDelete, RuleACMComponents,
	RuleUnexpanded, RuleRemovesNothing, RuleNoEffect, RuleInstallMode,
}
