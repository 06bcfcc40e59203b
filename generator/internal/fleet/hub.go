package fleet

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

func (f *Fleet) applyDefaults() {
	fill(&f.Name, "hcp-fleet")
	fill(&f.Repo.Revision, "HEAD")
	f.Repo.Path = path.Clean(f.Repo.Path)

	argo := &f.ArgoCD
	fill(&argo.Namespace, "openshift-gitops")
	fill(&argo.Instance, "openshift-gitops")
	fill(&argo.ServiceAccount, argo.Instance+"-argocd-application-controller")
	fill(&argo.Server, "https://kubernetes.default.svc")
	fill(&argo.Retry.Limit, new(20))
	fill(&argo.Retry.Duration, "30s")
	fill(&argo.Retry.MaxDuration, "5m")

	fill(&f.Hub.LocalClusterName, "local-cluster")
	if f.SecretStore != nil {
		fill(&f.SecretStore.Kind, "ClusterSecretStore")
	}
	applySetupDefaults(&f.Setup)
}

func applySetupDefaults(setup *input.Setup) {
	if service := setup.AgentService; service != nil {
		service.DatabaseSize = hypershift.Quantity.Canonical(cmp.Or(service.DatabaseSize, "10Gi"))
		service.FilesystemSize = hypershift.Quantity.Canonical(cmp.Or(service.FilesystemSize, "100Gi"))
		service.ImageSize = hypershift.Quantity.Canonical(cmp.Or(service.ImageSize, "50Gi"))
		fill(&service.ProvisioningNetwork, "Disabled")
		for i, image := range service.OSImages {
			service.OSImages[i].Arch = baremetal.ImageArch(cmp.Or(image.Arch, "amd64"))
		}
	}
	for name, inventory := range setup.Inventories {
		fill(&inventory.Arch, "amd64")
		fill(&inventory.PullSecret, "pullsecret-"+name)
		inventory.SSHPublicKey = strings.TrimSpace(inventory.SSHPublicKey)
		// The assisted installer refuses a space, and an entry that is there twice.
		inventory.Proxy.NoProxy = slices.Compact(slices.Sorted(slices.Values(splitOnCommas(inventory.Proxy.NoProxy))))
		setup.Inventories[name] = inventory
	}
	if setup.LVM != nil {
		fill(&setup.LVM.Namespace, LVMNamespace)
		fill(&setup.LVM.DeviceClass, "etcd-class")
	}
	if setup.NMState != nil && len(setup.NMState.NodeSelector) == 0 {
		setup.NMState.NodeSelector = input.Labels{"node-role.kubernetes.io/worker": ""}
	}
}

// implyFacts adds to the hub's facts what its set-up will make true.
func (f *Fleet) implyFacts() {
	hub, setup := &f.Hub, f.Setup
	f.AllStorageClassesKnown = len(hub.StorageClasses) > 0
	f.AllAddressesKnown = len(hub.LoadBalancerAddresses) > 0
	if setup.MCE != nil && len(setup.ACMComponents) == 0 {
		fill(&hub.Manager, input.MCE)
	}
	fill(&hub.Manager, input.ACM)
	if setup.WildcardRoutes {
		hub.WildcardRoutes = new(true)
	}
	if setup.NMState != nil {
		fill(&hub.VLANBridge, setup.NMState.Bridge)
	}
	if setup.MetalLB != nil {
		for _, addresses := range setup.MetalLB.Addresses {
			if !slices.Contains(hub.LoadBalancerAddresses, addresses) {
				hub.LoadBalancerAddresses = append(hub.LoadBalancerAddresses, addresses)
			}
		}
	}
	if setup.LVM != nil {
		classes := map[string]input.StorageClass{"lvms-" + setup.LVM.DeviceClass: {}}
		maps.Copy(classes, hub.StorageClasses)
		hub.StorageClasses = classes
	}
}

// checkAgentService finds what keeps the assisted installer's ConfigMaps from being made.
func (f *Fleet) checkAgentService(c *checker) {
	service := f.Setup.AgentService
	if service == nil {
		return
	}
	const key = "setup.agentService."
	switch name := service.TrustBundle; {
	case name == "":
	case f.Source.Child("trustBundles").Child(name) == nil:
		c.report(load.RuleInvalidValue, f.At(key+"trustBundle"), "add an entry with this name under trustBundles, with the path of its PEM file",
			"trustBundles has no entry %q", name)
	case f.Source.At(key+"osImages") == nil && f.Source.At(key+"mirrors") == nil:
		c.report(RuleNoEffect, f.At(key+"trustBundle"), "add osImages or mirrors, or remove this key",
			"trustBundle has no effect without osImages or mirrors")
	}
	for i, given := range service.Mirrors {
		if strings.HasPrefix(given.Source, "*") || len(given.Mirrors) == 0 {
			c.report(load.RuleInvalidValue, f.At(keypath.Index(key+"mirrors", i)), "name one registry or repository, and at least one mirror of it",
				"the assisted installer supports neither a wildcard source nor a source without mirrors")
		}
	}
}

// checkACMComponents refuses the patch where it would replace the list: its entries are keyed by name only from ACM 2.16.
func (f *Fleet) checkACMComponents(c *checker) {
	if len(f.Setup.ACMComponents) == 0 {
		return
	}
	at := f.At("setup.acmComponents")
	version, err := semver.NewVersion(f.Hub.ManagerVersion)
	switch {
	case f.Hub.Manager != input.ACM:
		c.report(RuleACMComponents, at, "remove acmComponents",
			"acmComponents patches the MultiClusterHub, and a hub with manager %q has none (%s)", f.Hub.Manager, f.At("hub.manager"))
	case err != nil:
		c.report(RuleACMComponents, at, "if the hub runs ACM 2.16 or later, set hub.managerVersion; otherwise remove acmComponents",
			"acmComponents needs hub.managerVersion: before ACM 2.16, its patch wipes the MultiClusterHub's list of components")
	case version.LessThan(semver.New(2, 16, 0, "", "")):
		c.report(RuleACMComponents, at, "remove acmComponents, and enable the components by hand until the hub runs ACM 2.16 or later",
			"on ACM %q (%s), acmComponents would wipe the MultiClusterHub's list of components", f.Hub.ManagerVersion, f.At("hub.managerVersion"))
	}
}

// IsManagedElsewhere reports whether setup.managedElsewhere takes an object out of the hub Application.
func (f *Fleet) IsManagedElsewhere(ref object.Ref) bool {
	return slices.ContainsFunc(f.Setup.ManagedElsewhere, func(entry string) bool { return Names(entry, ref) })
}

// Names reports whether a Kind or a Kind/name, as a user writes it, covers an object.
func Names(entry string, ref object.Ref) bool {
	return strings.EqualFold(entry, ref.Kind) || strings.EqualFold(entry, ref.String())
}
