package plan

import (
	"github.com/hcpfleet/hcpfleet/generator/internal/live"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

// The rules that this package raises. Only a waiver lifts an error that cannot be accepted.
var (
	RuleImmutableField = rule.Error("immutable-field",
		"An immutable field changes, which the hub rejects.").NotAcceptable()
	RuleUnsafeChange = rule.Error("unsafe-change",
		"The hub accepts the change, but a running cluster cannot apply it, or the change deletes more than was asked for.").NotAcceptable()
	RuleVersionStep = rule.Error("version-step",
		"An upgrade skips a minor version, or goes back to an earlier one.").NotAcceptable()
	RuleEtcdKeyReplaced = rule.Error("etcd-key-replaced",
		"The etcd key is replaced or removed, and the old one is not kept as the backup key.").NotAcceptable()
	RuleOrphaned = rule.Error("orphaned",
		"A cluster or pool that is still protected from deletion is removed from Git, and would keep running unmanaged.").NotAcceptable()
	RulePatchDowngrade = rule.Warning("patch-downgrade",
		"A release goes back to an earlier patch version.")
	RuleUpgradeOrder = rule.Warning("upgrade-order",
		"The control plane and its pools change their minor version in one merge, or an earlier minor upgrade may still be pending.")
	RuleExistingNodes = rule.Warning("existing-nodes",
		"Changed labels, taints, machine settings, trust bundles or host network settings do not reach existing nodes.")
	RuleIngressNotUpdated = rule.Warning("ingress-not-updated",
		"HyperShift writes a hosted cluster's IngressController only once, so the change has no effect.")
	RuleLiveValue = rule.Warning("live-value",
		"Git sets an immutable field whose value the hub chose, so the two values must match.")
	RuleEtcdBackupKeyDropped = rule.Warning("etcd-backup-key-dropped",
		"The etcd backup key is removed, so data that is still encrypted with it may become unreadable.")
	RuleSecretTakeover = rule.Warning("secret-takeover",
		"An ExternalSecret or a Certificate overwrites a Secret that is in use.")
	RuleObjectMoved = rule.Warning("object-moved",
		"An object moves to another Application, which cannot sync until the old tracking label or annotation is removed.")
	RuleStillInUse = rule.Warning("still-in-use",
		"A change removes or reassigns something that may be in use, or changes a hub setting that its operator may not apply.")
	RuleLeftInGuest = rule.Warning("left-in-guest",
		"An object is removed from Git but stays in the hosted cluster, where it still grants rights or conflicts with its replacement.")
	RuleLeftoverClash = rule.Error("leftover-clash",
		"A cluster or a host gets an address, a BMC or a DNS name that an object outside Git still uses.")
	RuleChangeIgnored = rule.Warning("change-ignored",
		"A setting of a host, an inventory or a catalog changes in Git, but the old value stays in effect.")
	RuleBootstrapChanged = rule.Warning("bootstrap-changed",
		"generated/bootstrap must be applied again by hand.")
	RuleFleetRenamed = rule.Warning("fleet-renamed",
		"After a rename, the fleet's old ApplicationSet and Applications stay on the hub, and must be removed by hand.")
	RuleBaselineUnreadable = rule.Warning("baseline-unreadable",
		"A file in generated/ at the base commit cannot be read or rendered, so plan cannot compare against it.")
	RuleSourceChanged = rule.Error("source-changed",
		"Argo CD is pointed at another repository, revision, folder or hub, and would apply something that plan has not seen.")
	RuleRecreated = rule.Error("recreated",
		"A hook annotation or a sync option makes Argo CD delete an object and create it again.").NotAcceptable()
	RuleEffectUnknown = rule.Warning("effect-unknown",
		"A field of a HostedCluster or a NodePool, or the digest of a release, changes, and hcpfleet does not know what that does.")
	RuleUnseenContent = rule.Warning("unseen-content",
		"A ConfigMap that nodes depend on is added to Git, and replaces content on the hub that plan cannot see.")
	RulePendingChanges = rule.Warning("pending-changes",
		"A pause, `autoSync: false` or the OnDelete strategy ends, so the changes that were held back now take effect.")
	RuleEarlySync = rule.Warning("early-sync",
		"`autoSync: false` is merged with another change, which Argo CD may still sync, or it keeps a new pause from reaching the hub.")
	RuleLeftoverNetwork = rule.Warning("leftover-network",
		"A cluster gets the VLAN or the router address of a cluster that is removed from Git but keeps running.")
	RuleFinalFeatureSet = rule.Warning("final-feature-set",
		"A running cluster gets a feature set that it can never leave, or a cluster with such a feature set gets a minor upgrade.")
	RuleBaseMoved = rule.Warning("base-moved",
		"The fleet has changed on the base branch since this branch began.")
	RuleUnplannedOutput = rule.Warning("unplanned-output",
		"A file in generated/ matches neither the base commit nor what the fleet's files generate.")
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
		"The hub lacks a Secret, a ConfigMap or a key in one that a changed cluster or a new host needs, and the fleet does not create it.")
	RuleHubRefuses = rule.Error("hub-refuses",
		"An object on the hub cannot be changed to match Git, although the change in Git is valid by itself.")
	RuleTrackedElsewhere = rule.Error("tracked-elsewhere",
		"Another Application tracks an object of the fleet, or has the name of one of its clusters.")
	RuleCascadingFinalizer = rule.Error("cascading-finalizer",
		"Another Application that tracks objects of the fleet has the cascading finalizer, so deleting it deletes those objects.")
	RuleNotOffered = rule.Warning("version-not-offered",
		"The update service does not recommend the new version for this cluster.")
	RulePoolNotInGit = rule.Warning("pool-not-in-git",
		"A running cluster is added to Git without one of its pools.")
	RuleLateRevert = rule.Warning("late-revert",
		"A minor upgrade is reverted after it has begun, which HyperShift rejects.")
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
