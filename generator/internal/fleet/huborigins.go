package fleet

import (
	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// hubOrigins gives the key behind each kind that only one part of fleet.yaml emits.
var hubOrigins = map[string]string{
	"MultiClusterEngine":             "setup.mce",
	"MultiClusterHub":                "setup.acmComponents",
	"ManagedClusterAddOn":            "setup.hypershiftAddon",
	kinds.AttachmentKind:             "setup.virtualization.liveMigration",
	"IngressController":              "setup.wildcardRoutes",
	"IPAddressPool":                  "setup.metallb.addresses",
	"NMState":                        "setup.nmstate",
	"NodeNetworkConfigurationPolicy": "setup.nmstate.bridge",
	"Provisioning":                   "setup.agentService",
	"AgentServiceConfig":             "setup.agentService",
	"LVMCluster":                     "setup.lvm",
	"ArgoCD":                         "setup.healthChecks",
	"Application":                    "repo",
	"ApplicationSet":                 "repo",
	"AppProject":                     "repo",
}

// The namespaces that the hub's operators are installed in.
const (
	MCENamespace            = "multicluster-engine"
	VirtualizationNamespace = "openshift-cnv"
	MetalLBNamespace        = "metallb-system"
	NMStateNamespace        = "openshift-nmstate"
	LVMNamespace            = "openshift-storage"
)

// AgentMirrors is the ConfigMap that setup.agentService.mirrors gives.
var AgentMirrors = object.Ref{Kind: object.ConfigMap, Namespace: MCENamespace, Name: "assisted-mirrors"}

const deviceClass = "spec.storage.deviceClasses[0]"

// hubFieldOrigins ties fields to keys, for the kinds whose single fields can get a finding.
var hubFieldOrigins = map[string][]origin{
	"Application":        applicationOrigins("spec"),
	"ApplicationSet":     applicationOrigins("spec.template.spec"),
	"IPAddressPool":      {from("spec.addresses", "setup.metallb.addresses")},
	"AgentServiceConfig": {from(baremetal.OSImages, "setup.agentService.osImages")},
	"LVMCluster": {
		from(deviceClass+".name", "setup.lvm.deviceClass"),
		from(deviceClass+".nodeSelector", "setup.lvm.nodeSelector"),
		from(deviceClass+".deviceSelector.paths", "setup.lvm.devices"),
		from(deviceClass+".deviceSelector.forceWipeDevicesAndDestroyAllData", "setup.lvm.wipeDevices"),
	},
}

func applicationOrigins(spec string) []origin {
	return []origin{
		from("metadata.namespace", "argocd.namespace"),
		from(spec+".destination.server", "argocd.server"),
		from(spec+".syncPolicy.retry", "argocd.retry"),
	}
}

// sharedFieldOrigins are for fields that one key gives to every object of a kind, whichever part of fleet.yaml emits it.
var sharedFieldOrigins = map[string][]origin{
	"ExternalSecret":     {from("spec.secretStoreRef", "secretStore"), from("spec.data[0].remoteRef.key", "secretStore.prefix")},
	"ClusterRoleBinding": {from("subjects", "argocd.serviceAccount", "argocd.instance")},
}

// OperatorKey returns the part of setup that installs an operator in a namespace, or "".
func (f *Fleet) OperatorKey(namespace string) string {
	if f.Setup.LVM != nil && namespace == f.Setup.LVM.Namespace {
		return "setup.lvm"
	}
	return map[string]string{
		MCENamespace: "setup.mce", VirtualizationNamespace: "setup.virtualization",
		MetalLBNamespace: "setup.metallb", NMStateNamespace: "setup.nmstate",
	}[namespace]
}

// Trace returns the part of fleet.yaml that one of the hub's or Argo CD's objects comes from.
func (f *Fleet) Trace(ref object.Ref, field string) diag.Position {
	if extras := f.ExtrasOf(ref); extras != nil {
		return deepest(extras[0].source, field)
	}
	if host := f.Host(ref); host != nil {
		return host.trace(ref, field)
	}
	if ref == AgentMirrors {
		return f.At("setup.agentService.mirrors")
	}
	if f.Shared.HasBundle(ref) {
		return f.At(keypath.Key("trustBundles", ref.Name))
	}
	if at, found := f.RemoteAt(ref, field); found {
		return at
	}
	return f.traceGenerated(ref, field)
}

// ExtraAt returns where one of setup.extraManifests was written.
func (f *Fleet) ExtraAt(index int) diag.Position {
	return f.Extras[index].source.Position
}

func (f *Fleet) traceGenerated(ref object.Ref, field string) diag.Position {
	for _, shared := range sharedFieldOrigins[ref.Kind] {
		if at, found := follow(f.Source, layout.FleetFile, field, []origin{shared}); found && !at.Implied && keypath.Within(field, shared.field) {
			return at
		}
	}
	if secret, isShared := f.Shared.secret(ref.Namespace, ref.Name); isShared && ref.Kind == "ExternalSecret" {
		return secret.Position
	}
	namespace := ref.Namespace
	if ref.Kind == "Namespace" {
		namespace = ref.Name
	}
	if _, isInventory := f.Setup.Inventories[namespace]; isInventory {
		return f.traceInventory(namespace, field)
	}
	if at, found := follow(f.Source, layout.FleetFile, field, hubFieldOrigins[ref.Kind]); found && !at.Implied {
		return at
	}
	if key, found := hubOrigins[ref.Kind]; found {
		return f.At(key)
	}
	if key := f.OperatorKey(namespace); key != "" && f.Source.At(key) != nil {
		return f.At(key)
	}
	if clusters := f.ClustersIn(ref.Name); ref.Kind == "Namespace" && clusters != nil {
		return clusters[0].At("namespace")
	}
	return f.At("name")
}

var inventoryOrigins = []origin{
	from(baremetal.InventoryArch, "arch"), from(baremetal.NTPSources, "ntp"), from(baremetal.Proxy, "proxy"),
	from(baremetal.SSHKey, "sshPublicKey"),
}

func (f *Fleet) traceInventory(name, field string) diag.Position {
	if at, found := follow(f.Source.At("setup.inventories").Child(name), layout.FleetFile, field, inventoryOrigins); found && !at.Implied {
		return at
	}
	return f.InventoryAt(name, "")
}
