package rules

import (
	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/crd"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/render"
)

// inputTopic lists the rules of the stages before this one. Input that breaks them is not understood, so it cannot be accepted.
var inputTopic = Topic{"The input", []Rule{
	firm(load.RuleUnreadable, "A file cannot be read as text."),
	firm(load.RuleSyntax, "A file is not one YAML document, or has tabs or merge-conflict markers."),
	firm(load.RuleLimit, "A file is beyond the limits on size, nesting or aliases."),
	firm(load.RuleRepeatedKey, "A key is given twice."),
	firm(load.RuleUnknownKey, "A key does not exist."),
	firm(load.RuleInvalidValue, "A value has the wrong type or form."),
	firm(load.RuleMissingKey, "A key that is needed is missing."),
	firm(load.RuleClustersFolder, "The clusters folder is missing or cannot be read."),
	firm(load.RuleStrayFile, "Something in the clusters folder looks like a cluster, and is not read as one."),
	firm(load.RuleClusterFileName, "A cluster file's name is not a DNS label, or two files have one name."),
	doubt(load.RuleEmptyFile, "A cluster file has no content at all, as after a failed save."),
	firm(fleet.RuleNameMismatch, "`clusterName` is not the file's name."),
	firm(fleet.RuleUnknownProfile, "fleet.yaml has no profile of that name."),
	firm(fleet.RuleConflictingKeys, "Two keys that exclude each other are in one layer."),
	firm(fleet.RuleInapplicableKey, "A key has no meaning for the cluster's platform, or for the service's type."),
	firm(fleet.RuleInheritedDelete, "`deletionPolicy: Delete` is in fleet.yaml, and not in one cluster's file."),
	firm(fleet.RuleACMComponents, "`setup.acmComponents` would wipe the admin's list, or the hub has no MultiClusterHub."),
	firm(render.RulePatchFailed, "Kustomize cannot apply an entry of `setup.patches`."),
	doubt(render.RulePatchUnused, "An entry of `setup.patches` changes nothing."),
}}

// laterTopics names in text the rules of the stages that come after this one, and so cannot be imported.
var laterTopics = []Topic{
	{"Pinned CRDs", []Rule{
		firm(crd.RuleUnreadable, "A file in the crds folder is not a usable CRD."),
		firm(crd.RuleViolation, "A pinned CRD refuses an object."),
	}},
	{"Changes, from plan", []Rule{
		firm("immutable-field", "The hub refuses a change of this field."),
		firm("unsafe-change", "The hub admits the change, but a running cluster cannot follow it."),
		firm("version-step", "A minor version is skipped, or goes down."),
		firm("etcd-key-replaced", "The etcd key changes or goes, and the old one is not kept."),
		firm("orphaned", "A protected cluster or pool leaves Git, and keeps running."),
		doubt("patch-downgrade", "A patch version goes down."),
		doubt("upgrade-order", "The control plane and its pools change their minor version in one merge."),
		doubt("existing-nodes", "Changed labels, taints or machine settings miss the nodes that exist."),
		doubt("ingress-not-updated", "The guest's IngressController is written once, and does not follow the change."),
		doubt("live-value", "A field that the hub filled in is now written out, and must match."),
		doubt("etcd-backup-key-dropped", "The old etcd key goes, and data that is still encrypted with it becomes unreadable."),
		doubt("secret-takeover", "A new ExternalSecret overwrites a Secret that is in use."),
		doubt("object-moved", "An object passes to another Application, which cannot sync until it is released."),
		doubt("still-in-use", "A change takes away an address, a disk or a ConfigMap that may be in use, or alters hub set-up that its operator may not follow."),
		doubt("bootstrap-changed", "generated/bootstrap must be applied again by hand."),
		doubt("fleet-renamed", "The fleet's old ApplicationSet and Applications stay, and must be removed."),
		doubt("baseline-unreadable", "A file of the base commit cannot be compared."),
	}},
	{"The generated folder", []Rule{
		firm("drift", "A file in generated/ is not what the input gives."),
		firm("foreign-output", "generated/ holds something that hcpfleet did not write."),
	}},
	{"Manifests, from import", []Rule{
		firm("import-unreadable", "A file cannot be read as Kubernetes manifests."),
		firm("import-template", "A file is a template, and must be rendered first."),
		firm("import-kustomize", "Kustomize cannot build a folder offline."),
		firm("import-nothing", "The manifests hold no HostedCluster."),
		firm("import-unsupported", "A cluster has a platform, a name or a state that a fleet cannot hold."),
		firm("import-exists", "The fleet has a file for that cluster already."),
		firm("import-conflict", "The manifests hold two different objects of one name."),
		firm("import-password", "A cluster's file would put a password in Git."),
		firm("import-difference", "A cluster's file would not generate the objects that were given."),
		{Name: "import-incomplete", Severity: diag.Warning, Summary: "The manifests lack a part of the cluster, such as its pools."},
		{Name: "import-takeover", Severity: diag.Warning, Summary: "The first sync takes over an object that something else manages."},
	}},
}
