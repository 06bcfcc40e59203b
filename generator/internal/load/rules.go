package load

import "github.com/hcpfleet/hcpfleet/generator/internal/rule"

// The rules that this package raises. Input that breaks one is not understood, so its errors cannot be accepted.
var (
	RuleUnreadable = rule.Error("unreadable-file",
		"A file cannot be read as text.").NotAcceptable()
	RuleSyntax = rule.Error("yaml-syntax",
		"A file is not one YAML document, or has tabs or merge-conflict markers.").NotAcceptable()
	RuleLimit = rule.Error("input-limit",
		"A file is beyond the limits on size, nesting or aliases.").NotAcceptable()
	RuleRepeatedKey = rule.Error("repeated-key",
		"A key is set twice in one file.").NotAcceptable()
	RuleUnknownKey = rule.Error("unknown-key",
		"A key is not known, or is at the wrong level.").NotAcceptable()
	RuleInvalidValue = rule.Error("invalid-value",
		"A value has the wrong type or form.").NotAcceptable()
	RuleMissingKey = rule.Error("missing-key",
		"A key that is needed is missing.").NotAcceptable()
	RuleClustersFolder = rule.Error("clusters-folder",
		"The clusters folder is missing or cannot be read.").NotAcceptable()
	RuleStrayFile = rule.Error("stray-file",
		"Something in the clusters folder looks like a cluster file, but is not read as one.").NotAcceptable()
	RuleClusterFileName = rule.Error("cluster-name",
		"A cluster file's name is not a DNS label, or two files have one name.").NotAcceptable()
	RuleEmptyFile = rule.Warning("empty-file",
		"A cluster file has no content at all, as after a failed save.")
)

// Rules lists them in the order of the docs.
var Rules = []rule.Rule{
	RuleUnreadable, RuleSyntax, RuleLimit, RuleRepeatedKey, RuleUnknownKey, RuleInvalidValue, RuleMissingKey, RuleClustersFolder,
	RuleStrayFile, RuleClusterFileName, RuleEmptyFile,
}
