package input

// Setup is what the hub Application installs.
type Setup struct {
	// Installs the multicluster engine, for a hub without Advanced Cluster Management.
	MCE *MCESetup `json:"mce,omitempty"`
	// Enables the HyperShift add-on on the hub itself. The multicluster engine enables it by default.
	HyperShiftAddon bool `json:"hypershiftAddon,omitempty"`
	// Components to enable in the MultiClusterHub. Needs `hub.managerVersion` 2.16 or later. In older versions, the patch would replace the
	// MultiClusterHub's whole list of components.
	ACMComponents TextList `json:"acmComponents,omitempty" validate:"unique,dive,dns-name"`
	// Installs OpenShift Virtualization, which KubeVirt workers need. Write `{}` for the default settings.
	Virtualization *Virtualization `json:"virtualization,omitempty"`
	// Configures the hub's default router to admit wildcard routes, which passthrough ingress needs.
	WildcardRoutes bool `json:"wildcardRoutes,omitempty"`
	// Installs MetalLB, which gives each API server its address.
	MetalLB *MetalLB `json:"metallb,omitempty"`
	// Installs the NMState operator, and creates the bridge that carries the tenants' VLANs.
	NMState *NMState `json:"nmstate,omitempty"`
	// Sets up the assisted installer, which discovers bare-metal hosts. Write `{}` for the default settings.
	AgentService *AgentService `json:"agentService,omitempty"`
	// Inventories of bare-metal hosts, by name. Each becomes a namespace of that name, with an InfraEnv and the Role that lets clusters take
	// its hosts.
	Inventories map[string]Inventory `json:"inventories,omitempty" validate:"dive,keys,dns-label,endkeys,required"`
	// Installs LVM Storage, so that etcd can use the local disks of the hub's nodes.
	LVM *LVM `json:"lvm,omitempty"`
	// Makes Argo CD derive a HostedCluster's health from its conditions. This applies to the whole Argo CD instance.
	HealthChecks bool `json:"healthChecks,omitempty"`
	// Further objects for the hub Application, such as a ConfigMap that many clusters share. They are in sync wave 0 unless they set a wave of
	// their own.
	ExtraManifests Entries `json:"extraManifests,omitempty"`
	// Objects that the hub Application must not apply, because another Application manages them. Write each as `Kind` or `Kind/name`.
	ManagedElsewhere TextList `json:"managedElsewhere,omitempty" validate:"unique"`
	// Kustomize patches of the hub Application's objects, for fields that have no key.
	Patches []Patch `json:"patches,omitempty" jsonschema:"maxItems=100" validate:"dive"`
}

// Operator says where an operator comes from.
type Operator struct {
	// The channel to subscribe to. Default `stable`, or the package's default channel for the multicluster engine and LVM Storage.
	Channel string `json:"channel,omitempty"`
	// The CatalogSource in `openshift-marketplace` to install from. Default `redhat-operators`.
	Source string `json:"source,omitempty" validate:"omitempty,dns-name"`
	// Whether to install the operator. Set `false` if the hub has it already, because a second OperatorGroup in its namespace would stop it.
	// Default `true`.
	Install *bool `json:"install,omitempty"`
}

// Installs reports whether the hub Application subscribes to the operator.
func (o Operator) Installs() bool {
	return o.Install == nil || *o.Install
}

// MCESetup installs the multicluster engine.
type MCESetup struct {
	Operator `json:",inline"`
	// Whether the engine's own components run with one replica (`Basic`) or several (`High`). The operator's default is `High`.
	Availability string `json:"availability,omitempty" jsonschema:"enum=Basic,enum=High"`
}

// Virtualization installs OpenShift Virtualization.
type Virtualization struct {
	Operator `json:",inline"`
	// A dedicated network between the hub's nodes for the live migration of virtual machines.
	LiveMigration *LiveMigration `json:"liveMigration,omitempty"`
}

// LiveMigration is a network between the hub's nodes.
type LiveMigration struct {
	// The network interface to use, which every node must have.
	Port string `json:"port" jsonschema:"required,minLength=1" validate:"omitempty,interface"`
	// The CIDR from which the nodes get their addresses on this network. It must not be in use anywhere else.
	Subnet string `json:"subnet" jsonschema:"required,minLength=1" validate:"omitempty,cidr"`
}

// MetalLB installs MetalLB in layer 2 mode.
type MetalLB struct {
	Operator `json:",inline"`
	// The hub's shared address pool. List addresses, CIDRs or `first-last` ranges. Without this key, no pool is created.
	Addresses TextList `json:"addresses,omitempty" validate:"dive,address-range"`
}

// NMState installs the NMState operator and a bridge.
type NMState struct {
	Operator `json:",inline"`
	// The name of the Linux bridge to create. If you set it, you need not set `hub.vlanBridge`.
	Bridge string `json:"bridge,omitempty" validate:"omitempty,interface"`
	// The interface or bond that carries the VLANs, and becomes the bridge's port. It must not be the one that has the node's own address.
	Port string `json:"port,omitempty" validate:"omitempty,interface"`
	// Labels that select the hub's nodes that get the bridge. Default: the hub's workers.
	NodeSelector Labels `json:"nodeSelector,omitempty" validate:"dive,keys,label-key,endkeys,label-value"`
}

// AgentService configures host discovery.
type AgentService struct {
	// The size of the volume for the database. Default `10Gi`.
	DatabaseSize string `json:"databaseSize,omitempty" validate:"omitempty,quantity"`
	// The size of the volume for logs and manifests. Default `100Gi`.
	FilesystemSize string `json:"filesystemSize,omitempty" validate:"omitempty,quantity"`
	// The size of the volume for discovery images. Default `50Gi`.
	ImageSize string `json:"imageSize,omitempty" validate:"omitempty,quantity"`
	// The storage class of those three volumes. Default: the hub's default class.
	StorageClass string `json:"storageClass,omitempty" validate:"omitempty,dns-name"`
	// The mode of the hub's provisioning network. Default `Disabled`. If the hub was installed with a provisioning network, set the mode that
	// it has.
	ProvisioningNetwork string `json:"provisioningNetwork,omitempty" jsonschema:"enum=Disabled,enum=Managed,enum=Unmanaged"`
	// The RHCOS live ISOs from which discovery images are built. They replace the default ones, which are on the internet.
	OSImages []OSImage `json:"osImages,omitempty" validate:"dive"`
	// Registry mirrors for hosts that run the discovery image.
	Mirrors []Mirror `json:"mirrors,omitempty" validate:"dive"`
	// The entry of `trustBundles` with the certificate authorities of those mirrors and of the web server for `osImages`.
	TrustBundle string `json:"trustBundle,omitempty"`
}

// OSImage is a live ISO of RHCOS.
type OSImage struct {
	// The minor version of OpenShift that the image belongs to, such as `"4.20"`.
	OpenShiftVersion string `json:"openshiftVersion" jsonschema:"required,minLength=1" validate:"omitempty,minor-version"`
	// The RHCOS version of the image, such as `9.6.20260101-0`.
	Version string `json:"version" jsonschema:"required,minLength=1"`
	// The URL from which the hub downloads the image.
	URL string `json:"url" jsonschema:"required,minLength=1" validate:"omitempty,web-url"`
	// The CPU architecture of the image. Default `x86_64`.
	Arch string `json:"cpuArchitecture,omitempty" jsonschema:"enum=x86_64,enum=amd64,enum=arm64,enum=aarch64,enum=ppc64le,enum=s390x"`
}

// LVM installs LVM Storage with one device class.
type LVM struct {
	Operator `json:",inline"`
	// The namespace to install the operator in. Default `openshift-storage`. Choose another if OpenShift Data Foundation is installed there.
	// From 4.20, LVM Storage suggests `openshift-lvm-storage`.
	Namespace string `json:"namespace,omitempty" validate:"omitempty,dns-label"`
	// The name of the device class. Its storage class is called `lvms-<deviceClass>`. Default `etcd-class`.
	DeviceClass string `json:"deviceClass,omitempty" validate:"omitempty,dns-label"`
	// The paths of the disks to use. This key is required, because the operator would otherwise take every unused disk.
	Devices TextList `json:"devices" jsonschema:"required,minItems=1" validate:"dive,startswith=/dev/"`
	// Wipes the disks before use, which destroys their data. You need this for a disk that comes formatted, such as an ephemeral disk.
	WipeDevices bool `json:"wipeDevices,omitempty"`
	// Labels that select the hub's nodes that have the disks. Default: all nodes.
	NodeSelector Labels `json:"nodeSelector,omitempty" validate:"dive,keys,label-key,endkeys,label-value"`
}

// Patch is an entry of a Kustomization's patches.
type Patch struct {
	// A strategic merge patch or a JSON patch, as text or as YAML.
	Patch any `json:"patch,omitempty"`
	// The path of a file in the fleet folder that has the patch. Set this or `patch`.
	Path string `json:"path,omitempty"`
	// Selects the objects to patch. A JSON patch needs a target.
	Target *PatchTarget `json:"target,omitempty"`
	// Kustomize's options for this patch.
	Options *PatchOptions `json:"options,omitempty"`
}

// PatchTarget selects objects as Kustomize does.
type PatchTarget struct {
	// The API group of the objects.
	Group string `json:"group,omitempty"`
	// The API version of the objects.
	Version string `json:"version,omitempty"`
	// The kind of the objects.
	Kind string `json:"kind,omitempty"`
	// The name of the object, or a regular expression for names.
	Name string `json:"name,omitempty"`
	// The namespace of the objects, or a regular expression for namespaces.
	Namespace string `json:"namespace,omitempty"`
	// A label selector that the objects must match.
	LabelSelector string `json:"labelSelector,omitempty"`
	// A selector that the objects' annotations must match.
	AnnotationSelector string `json:"annotationSelector,omitempty"`
}

// PatchOptions are Kustomize's options for one patch.
type PatchOptions struct {
	// Allows the patch to rename the object.
	AllowNameChange bool `json:"allowNameChange,omitempty"`
}
