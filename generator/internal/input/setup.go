package input

// Setup is what the hub Application installs.
type Setup struct {
	// The multicluster engine, for a hub without Advanced Cluster Management.
	MCE *MCESetup `json:"mce,omitempty"`
	// Enables the hypershift add-on on the hub itself. The multicluster engine does so by default.
	HyperShiftAddon bool `json:"hypershiftAddon,omitempty"`
	// MultiClusterHub components to enable. Needs `hub.managerVersion` 2.16 or later: before that, the patch would wipe the admin's list.
	ACMComponents TextList `json:"acmComponents,omitempty" validate:"unique,dive,dns-name"`
	// OpenShift Virtualization. Write `{}` for its defaults.
	Virtualization *Virtualization `json:"virtualization,omitempty"`
	// Lets the hub's default router admit wildcard routes.
	WildcardRoutes bool `json:"wildcardRoutes,omitempty"`
	// MetalLB, which gives each API server its address.
	MetalLB *MetalLB `json:"metallb,omitempty"`
	// NMState, with the bridge that carries tenants' VLANs.
	NMState *NMState `json:"nmstate,omitempty"`
	// The assisted installer's service, which discovers bare-metal hosts. Write `{}` for its defaults.
	AgentService *AgentService `json:"agentService,omitempty"`
	// Host inventories, by namespace. Each is an InfraEnv, with the Role that lets clusters claim its hosts.
	Inventories map[string]Inventory `json:"inventories,omitempty" validate:"dive,keys,dns-label,endkeys,required"`
	// LVM Storage, for etcd on the hub's local disks.
	LVM *LVM `json:"lvm,omitempty"`
	// Makes Argo CD judge a HostedCluster by its conditions. This applies to the whole Argo CD instance.
	HealthChecks bool `json:"healthChecks,omitempty"`
	// More objects for the hub Application, such as a ConfigMap that many clusters share. They sync in wave 0 unless they say otherwise.
	ExtraManifests Entries `json:"extraManifests,omitempty"`
	// Objects that the hub Application leaves out, because another Application manages them. Each is a `Kind` or a `Kind/name`.
	ManagedElsewhere TextList `json:"managedElsewhere,omitempty" validate:"unique"`
	// Kustomize patches of the hub's objects.
	Patches []Patch `json:"patches,omitempty" jsonschema:"maxItems=100" validate:"dive"`
}

// Operator says where an operator comes from.
type Operator struct {
	// The subscription's channel. Default `stable`, or the package's own default for the multicluster engine and LVM Storage.
	Channel string `json:"channel,omitempty"`
	// The catalog source in `openshift-marketplace`. Default `redhat-operators`.
	Source string `json:"source,omitempty" validate:"omitempty,dns-name"`
	// `false` where the hub has the operator already: a second OperatorGroup in its namespace would stop it. Default `true`.
	Install *bool `json:"install,omitempty"`
}

// Installs reports whether the hub Application subscribes to the operator.
func (o Operator) Installs() bool {
	return o.Install == nil || *o.Install
}

// MCESetup installs the multicluster engine.
type MCESetup struct {
	Operator `json:",inline"`
	// How many replicas the engine's own components run. The operator's default is `High`.
	Availability string `json:"availability,omitempty" jsonschema:"enum=Basic,enum=High"`
}

// Virtualization installs OpenShift Virtualization.
type Virtualization struct {
	Operator `json:",inline"`
	// A dedicated network for live migration.
	LiveMigration *LiveMigration `json:"liveMigration,omitempty"`
}

// LiveMigration is a network between the hub's nodes.
type LiveMigration struct {
	// The network interface on every node.
	Port string `json:"port" jsonschema:"required,minLength=1" validate:"omitempty,interface"`
	// The range that the nodes take their addresses from. It must be in use nowhere else.
	Subnet string `json:"subnet" jsonschema:"required,minLength=1" validate:"omitempty,cidr"`
}

// MetalLB installs MetalLB in layer 2 mode.
type MetalLB struct {
	Operator `json:",inline"`
	// The pool: addresses, CIDRs or `first-last` ranges. Without it, no pool is made.
	Addresses TextList `json:"addresses,omitempty" validate:"dive,address-range"`
}

// NMState installs the NMState operator and a bridge.
type NMState struct {
	Operator `json:",inline"`
	// The Linux bridge to create. It stands for `hub.vlanBridge`.
	Bridge string `json:"bridge,omitempty" validate:"omitempty,interface"`
	// The interface or bond that carries the VLANs. It must not be the one that the node's own address is on.
	Port string `json:"port,omitempty" validate:"omitempty,interface"`
	// The nodes that get the bridge. Default: the workers.
	NodeSelector Labels `json:"nodeSelector,omitempty" validate:"dive,keys,label-key,endkeys,label-value"`
}

// AgentService configures host discovery.
type AgentService struct {
	// The database's volume. Default `10Gi`.
	DatabaseSize string `json:"databaseSize,omitempty" validate:"omitempty,quantity"`
	// The volume for logs and manifests. Default `100Gi`.
	FilesystemSize string `json:"filesystemSize,omitempty" validate:"omitempty,quantity"`
	// The volume for discovery images. Default `50Gi`.
	ImageSize string `json:"imageSize,omitempty" validate:"omitempty,quantity"`
	// The class of the three volumes. Default: the hub's default class.
	StorageClass string `json:"storageClass,omitempty" validate:"omitempty,dns-name"`
	// The hub's provisioning network. Default `Disabled`; on a hub that was installed with one, give its present mode.
	ProvisioningNetwork string `json:"provisioningNetwork,omitempty" jsonschema:"enum=Disabled,enum=Managed,enum=Unmanaged"`
	// The RHCOS images that discovery images are made from, in place of those on the internet.
	OSImages []OSImage `json:"osImages,omitempty" validate:"dive"`
	// Where hosts pull images from during discovery.
	Mirrors []Mirror `json:"mirrors,omitempty" validate:"dive"`
	// An entry of `trustBundles`, with the certificate authorities of the mirrors and of the server that has `osImages`.
	TrustBundle string `json:"trustBundle,omitempty"`
}

// OSImage is a live ISO of RHCOS.
type OSImage struct {
	// The minor version of OpenShift that it belongs to, such as `"4.20"`.
	OpenShiftVersion string `json:"openshiftVersion" jsonschema:"required,minLength=1" validate:"omitempty,minor-version"`
	// Its own version, such as `9.6.20260101-0`.
	Version string `json:"version" jsonschema:"required,minLength=1"`
	// Where the hub downloads it.
	URL string `json:"url" jsonschema:"required,minLength=1" validate:"omitempty,web-url"`
	// Its architecture. Default `x86_64`.
	Arch string `json:"cpuArchitecture,omitempty" jsonschema:"enum=x86_64,enum=amd64,enum=arm64,enum=aarch64,enum=ppc64le,enum=s390x"`
}

// LVM installs LVM Storage with one device class.
type LVM struct {
	Operator `json:",inline"`
	// The operator's namespace. Default `openshift-storage`; choose another where Data Foundation lives there.
	// From 4.20, LVM Storage suggests `openshift-lvm-storage`.
	Namespace string `json:"namespace,omitempty" validate:"omitempty,dns-label"`
	// The device class. Its storage class is `lvms-<deviceClass>`. Default `etcd-class`.
	DeviceClass string `json:"deviceClass,omitempty" validate:"omitempty,dns-label"`
	// The disks to use. It is required, since the operator would otherwise take every unused disk.
	Devices TextList `json:"devices" jsonschema:"required,minItems=1" validate:"dive,startswith=/dev/"`
	// Destroys whatever the disks hold, as a formatted ephemeral disk needs.
	WipeDevices bool `json:"wipeDevices,omitempty"`
	// The nodes that have the disks. Default: all.
	NodeSelector Labels `json:"nodeSelector,omitempty" validate:"dive,keys,label-key,endkeys,label-value"`
}

// Patch is an entry of a Kustomization's patches.
type Patch struct {
	// A strategic merge patch or a JSON patch, as text or as YAML.
	Patch any `json:"patch,omitempty"`
	// A file in the fleet folder that holds the patch, instead of `patch`.
	Path string `json:"path,omitempty"`
	// The objects to patch. A JSON patch needs it.
	Target *PatchTarget `json:"target,omitempty"`
	// What the patch may change besides fields.
	Options *PatchOptions `json:"options,omitempty"`
}

// PatchTarget selects objects as Kustomize does.
type PatchTarget struct {
	// The API group.
	Group string `json:"group,omitempty"`
	// The API version.
	Version string `json:"version,omitempty"`
	// The kind.
	Kind string `json:"kind,omitempty"`
	// The name, or a regular expression.
	Name string `json:"name,omitempty"`
	// The namespace, or a regular expression.
	Namespace string `json:"namespace,omitempty"`
	// A label selector.
	LabelSelector string `json:"labelSelector,omitempty"`
	// A selector of annotations.
	AnnotationSelector string `json:"annotationSelector,omitempty"`
}

// PatchOptions are Kustomize's options for one patch.
type PatchOptions struct {
	// The patch may rename the object.
	AllowNameChange bool `json:"allowNameChange,omitempty"`
}
