package importer

import "github.com/hcpfleet/hcpfleet/generator/internal/rule"

// The rules that this package raises.
var (
	RuleNothing = rule.Error("import-nothing",
		"The manifests hold neither a HostedCluster nor a BareMetalHost.").NotAcceptable()
	RuleUnsupported = rule.Error("import-unsupported",
		"A cluster has a platform, a name or a state that hcpfleet does not support.").NotAcceptable()
	RuleExists = rule.Error("import-exists",
		"The fleet already has a file for the cluster that is being imported.").NotAcceptable()
	RuleConflict = rule.Error("import-conflict",
		"The manifests hold two different objects with the same name.").NotAcceptable()
	RulePassword = rule.Error("import-password",
		"A cluster's file would put a password in Git.").NotAcceptable()
	RuleDifference = rule.Error("import-difference",
		"The imported cluster's file would not generate the same objects as the manifests.").NotAcceptable()
	RuleIncomplete = rule.Warning("import-incomplete",
		"The manifests lack a part of the cluster, such as its pools.").NotAcceptable()
	RuleHostLeftOut = rule.Warning("import-host-left-out",
		"A BareMetalHost has a setting or a state that a hosts file cannot express, so it is not imported.").NotAcceptable()
	RuleTakeover = rule.Warning("import-takeover",
		"The first sync takes over an object that something else manages.").NotAcceptable()
)

// Rules lists them in the order of the docs.
var Rules = []rule.Rule{
	RuleNothing, RuleUnsupported, RuleExists, RuleConflict, RulePassword, RuleDifference, RuleIncomplete, RuleTakeover, RuleHostLeftOut,
}
