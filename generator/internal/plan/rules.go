package plan

import (
	"github.com/hcpfleet/hcpfleet/generator/internal/live"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

// The rules that this package raises. Only a waiver lifts an error that cannot be accepted.
var (
	RuleImmutableField = rule.Error("immutable-field",
		"The hub refuses a change of this field.").NotAcceptable()
	RuleUnsafeChange = rule.Error("unsafe-change",
		"The hub admits the change, but a running cluster cannot follow it.").NotAcceptable()
	RuleVersionStep = rule.Error("version-step",
		"A minor version is skipped, or goes down.").NotAcceptable()
	RuleEtcdKeyReplaced = rule.Error("etcd-key-replaced",
		"The etcd key changes or goes, and the old one is not kept.").NotAcceptable()
	RuleOrphaned = rule.Error("orphaned",
		"A protected cluster or pool leaves Git, and keeps running.").NotAcceptable()
	RulePatchDowngrade = rule.Warning("patch-downgrade",
		"A patch version goes down.")
	RuleUpgradeOrder = rule.Warning("upgrade-order",
		"The control plane and its pools change their minor version in one merge, or a minor step may join an earlier one that waits.")
	RuleExistingNodes = rule.Warning("existing-nodes",
		"Changed labels, taints or machine settings miss the nodes that exist.")
	RuleIngressNotUpdated = rule.Warning("ingress-not-updated",
		"The guest's IngressController is written once, and does not follow the change.")
	RuleLiveValue = rule.Warning("live-value",
		"A field that the hub filled in is now written out, and must match.")
	RuleEtcdBackupKeyDropped = rule.Warning("etcd-backup-key-dropped",
		"The old etcd key goes, and data that is still encrypted with it becomes unreadable.")
	RuleSecretTakeover = rule.Warning("secret-takeover",
		"An ExternalSecret or a Certificate overwrites a Secret that is in use.")
	RuleObjectMoved = rule.Warning("object-moved",
		"An object passes to another Application, which cannot sync until it is released.")
	RuleStillInUse = rule.Warning("still-in-use",
		"A change takes away an address, a disk or a ConfigMap that may be in use, or alters hub set-up that its operator may not follow.")
	RuleLeftInGuest = rule.Warning("left-in-guest",
		"An object leaves Git and stays inside the guest, where it keeps granting rights, or gets in the way of its successor.")
	RuleLeftoverClash = rule.Error("leftover-clash",
		"A cluster or a host is given an address, a BMC or a DNS name that an object outside Git still holds.")
	RuleChangeIgnored = rule.Warning("change-ignored",
		"A setting of a host, an inventory or a catalog changes in Git, and the old one stays in force.")
	RuleBootstrapChanged = rule.Warning("bootstrap-changed",
		"generated/bootstrap must be applied again by hand.")
	RuleFleetRenamed = rule.Warning("fleet-renamed",
		"The fleet's old ApplicationSet and Applications stay, and must be removed.")
	RuleBaselineUnreadable = rule.Warning("baseline-unreadable",
		"A file of the base commit cannot be compared.")
	RuleSourceChanged = rule.Error("source-changed",
		"Argo CD is pointed at another repository, revision, folder or hub, and would apply something that plan has not seen.")
	RuleRecreated = rule.Error("recreated",
		"A hook annotation or a sync option makes Argo CD delete an object and make it anew.").NotAcceptable()
	RuleEffectUnknown = rule.Warning("effect-unknown",
		"A field of a HostedCluster or a NodePool, or the digest of a release, changes, and hcpfleet does not know what that does.")
	RuleUnseenContent = rule.Warning("unseen-content",
		"A ConfigMap that nodes depend on enters Git, and replaces content that plan cannot see.")
	RulePendingChanges = rule.Warning("pending-changes",
		"A pause, `autoSync: false` or the OnDelete strategy ends, so the changes that were held back now take effect.")
	RuleEarlySync = rule.Warning("early-sync",
		"`autoSync: false` is merged together with a change, which Argo CD may still sync, or it keeps a new pause from the hub.")
	RuleLeftoverNetwork = rule.Warning("leftover-network",
		"A cluster is given the VLAN or the router address of a cluster that leaves Git and keeps running.")
	RuleFinalFeatureSet = rule.Warning("final-feature-set",
		"A running cluster gets a feature set that it can never leave, or one with such a set goes to the next minor version.")
	RuleBaseMoved = rule.Warning("base-moved",
		"The base branch has changed the fleet since the merge base.")
	RuleUnplannedOutput = rule.Warning("unplanned-output",
		"A file that Argo CD reads is neither the baseline's nor what the input generates.")
	RuleFleetMoved = rule.Warning("fleet-moved",
		"The fleet moves to another folder, and its clusters have no Application until the bootstrap is applied again.")
)

// The rules that need the hub's state.
var (
	RuleUpgradeRunning = rule.Error("upgrade-running",
		"A cluster goes to the next minor version while its install or its last upgrade has not finished.")
	RuleWorkersAhead = rule.Error("workers-ahead",
		"A pool goes to a minor version that its control plane does not run yet.")
	RuleNotUpgradeable = rule.Error("not-upgradeable",
		"A cluster goes to the next minor version while `ClusterVersionUpgradeable` is False or Unknown.")
	RuleNotOnHub = rule.Error("not-on-hub",
		"The hub lacks a Secret, a ConfigMap or a key that a changed cluster or a new host needs, and the fleet does not make it.")
	RuleHubRefuses = rule.Error("hub-refuses",
		"An object on the hub cannot be changed into Git's, although Git alone shows nothing wrong.")
	RuleTrackedElsewhere = rule.Error("tracked-elsewhere",
		"Another Application has marked an object of the fleet, or has a cluster's name.")
	RuleCascadingFinalizer = rule.Error("cascading-finalizer",
		"That Application has the finalizer with which its deletion deletes its objects.")
	RuleNotOffered = rule.Warning("version-not-offered",
		"The update service does not recommend the new version for this cluster.")
	RulePoolNotInGit = rule.Warning("pool-not-in-git",
		"A running cluster enters Git without one of its pools.")
	RuleLateRevert = rule.Warning("late-revert",
		"A minor upgrade is taken back after it has begun, which HyperShift refuses.")
)

// LiveRules lists those in the order of the docs.
var LiveRules = []rule.Rule{
	RuleUpgradeRunning, RuleWorkersAhead, RuleNotUpgradeable, RuleNotOnHub, RuleHubRefuses, RuleTrackedElsewhere, RuleCascadingFinalizer,
	RuleNotOffered, RulePoolNotInGit, RuleLateRevert,
}

// Rules lists them in the order of the docs.
var Rules = []rule.Rule{
	RuleImmutableField, RuleUnsafeChange, RuleVersionStep, RuleEtcdKeyReplaced, RuleOrphaned, RulePatchDowngrade, RuleUpgradeOrder,
	RuleExistingNodes, RuleIngressNotUpdated, RuleLiveValue, RuleEtcdBackupKeyDropped, RuleSecretTakeover, RuleObjectMoved, RuleStillInUse,
	RuleBootstrapChanged, RuleFleetRenamed, RuleBaselineUnreadable, RuleSourceChanged, RuleRecreated, RuleEffectUnknown,
	RuleUnseenContent, RulePendingChanges, RuleBaseMoved, RuleUnplannedOutput, RuleFleetMoved, RuleLeftInGuest, RuleLeftoverClash,
	RuleChangeIgnored, RuleEarlySync, RuleFinalFeatureSet, RuleLeftoverNetwork,
}

var ownRules = rule.NewCatalog([]rule.Topic{{Rules: Rules}, {Rules: LiveRules}, {Rules: []rule.Rule{live.RuleHubFact}}})
