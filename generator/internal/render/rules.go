package render

import "github.com/hcpfleet/hcpfleet/generator/internal/rule"

// The rules that this package raises.
var (
	RulePatchFailed = rule.Error("patch-failed",
		"Kustomize cannot apply an entry of `setup.patches`.").NotAcceptable()
	RulePatchUnused = rule.Warning("patch-unused",
		"An entry of `setup.patches` changes nothing.")
	RuleUnknownHubObject = rule.Warning("unknown-hub-object",
		"An entry of `setup.managedElsewhere` names no object of the hub Application.")
	RuleInvalidBundle = rule.Error("invalid-trust-bundle",
		"A file of `trustBundles` cannot be read, is too large, or holds something other than whole certificates in PEM.").NotAcceptable()
	RuleHubManifest = rule.Error("hub-manifest",
		"An entry of `setup.extraManifests` repeats an object of the hub Application, or Kustomize would drop or reject it.").NotAcceptable()
)

// Rules lists them in the order of the docs.
var Rules = []rule.Rule{RulePatchFailed, RulePatchUnused, RuleUnknownHubObject, RuleInvalidBundle, RuleHubManifest}
