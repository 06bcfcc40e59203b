package status

import (
	"github.com/hcpfleet/hcpfleet/generator/internal/live"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

// The rules that this package raises. Its errors are the state of a cluster, which no accept list changes.
var (
	RuleMissing = rule.Error("cluster-missing",
		"Git has a cluster that the hub lacks.").NotAcceptable()
	RuleDegraded = rule.Error("cluster-degraded",
		"A cluster or a pool is stuck or does not work, or lacks a Secret or a ConfigMap.").NotAcceptable()
	RuleDrifted = rule.Error("cluster-drifted",
		"An object of a cluster differs from Git, or is absent from the hub.").NotAcceptable()
	RuleWaiting = rule.Warning("cluster-waiting",
		"A cluster is paused, is being deleted, or reports a problem that may clear by itself.")
	RuleSyncFailed = rule.Warning("sync-failed",
		"An Application is absent, or cannot compare or sync.")
	RuleUnmanaged = rule.Warning("cluster-unmanaged",
		"The hub has a cluster that Git lacks.")
	RuleLeftBehind = rule.Warning("left-behind",
		"The hub has a pool that is not in Git, or another object that was removed from Git.")
	RuleHostFailed = rule.Warning("host-failed",
		"The bare metal operator reports an error for a host.")
	RuleHubDrifted = rule.Warning("hub-drifted",
		"An object of the hub Application differs from Git, or is absent from the hub.")
)

// Rules lists them in the order of the docs.
var Rules = []rule.Rule{
	RuleMissing, RuleDegraded, RuleDrifted, RuleWaiting, RuleSyncFailed, RuleUnmanaged, RuleLeftBehind, RuleHubDrifted, live.RuleHubFact,
	RuleHostFailed,
}

var ownRules = rule.NewCatalog([]rule.Topic{{Rules: Rules}})
