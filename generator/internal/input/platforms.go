package input

// KubeVirtCluster holds the settings of the KubeVirt platform.
type KubeVirtCluster struct {
	// With `secrets.infraKubeconfig`, the namespace for the virtual machines on that other cluster. It must exist already. Immutable.
	InfraNamespace string `json:"infraNamespace,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,dns-label"`
	// Which storage classes the hosted cluster gets. With `Default`, it gets one, backed by the hub's default class. With `Manual`, it gets
	// those that you map. Setting a mapping implies `Manual`. Immutable.
	StorageDriver string `json:"storageDriver,omitempty" jsonschema:"enum=Default,enum=None,enum=Manual" jsonschema_extras:"x-off=true"`
	// The storage classes to offer in the hosted cluster. Immutable, so you cannot add one later.
	StorageClassMapping []StorageClassMapping `json:"storageClassMapping,omitempty" validate:"dive"`
	// The volume snapshot classes to offer in the hosted cluster. Immutable, so you cannot add one later.
	VolumeSnapshotClassMapping []SnapshotClassMapping `json:"volumeSnapshotClassMapping,omitempty" validate:"dive"`
	// An identifier that HyperShift puts in the names of the objects for passthrough ingress. Default: the hub picks one. Immutable.
	GenerateID string `json:"generateID,omitempty" validate:"max=11"`
}

// StorageClassMapping offers a class of the cluster that runs the virtual machines inside the guest.
type StorageClassMapping struct {
	// The storage class that provides the volumes, on the cluster that runs the virtual machines.
	InfraClass string `json:"infraStorageClassName" jsonschema:"required,minLength=1" validate:"omitempty,dns-name"`
	// The name of the storage class in the hosted cluster.
	GuestClass string `json:"guestStorageClassName" jsonschema:"required,minLength=1" validate:"omitempty,dns-name"`
	// A name of your choice. The snapshot classes with the same `group` work for this storage class.
	Group string `json:"group,omitempty" validate:"max=255"`
}

// SnapshotClassMapping does the same for a volume snapshot class.
type SnapshotClassMapping struct {
	// The volume snapshot class that provides the snapshots, on the cluster that runs the virtual machines.
	InfraClass string `json:"infraVolumeSnapshotClassName" jsonschema:"required,minLength=1" validate:"omitempty,dns-name"`
	// The name of the volume snapshot class in the hosted cluster.
	GuestClass string `json:"guestVolumeSnapshotClassName" jsonschema:"required,minLength=1" validate:"omitempty,dns-name"`
	// A name of your choice. This snapshot class works for the storage classes with the same `group`.
	Group string `json:"group,omitempty" validate:"max=255"`
}

// Compute sizes KubeVirt's virtual machines.
type Compute struct {
	// The virtual CPUs of each virtual machine. Default 8.
	Cores *int `json:"cores,omitempty" jsonschema:"minimum=1,maximum=100000"`
	// The memory of each virtual machine. Default `32Gi`.
	Memory string `json:"memory,omitempty" validate:"omitempty,quantity"`
	// The size of each virtual machine's root volume. Default `120Gi`.
	DiskSize string `json:"diskSize,omitempty" validate:"omitempty,quantity"`
	// The storage class of the root volume.
	StorageClass string `json:"storageClass,omitempty" validate:"omitempty,dns-name"`
	// The access modes of the root volume. With `false`, the storage class decides both the access modes and the volume mode. If you set
	// neither this key nor `volumeMode`, the volume is ReadWriteMany and Block, or ReadWriteOnce if `hub.storageClasses` lists the class
	// without `rwx`.
	AccessModes TextList `json:"accessModes,omitempty" jsonschema_extras:"x-off=true" validate:"unique,dive,access-mode"`
	// The volume mode of the root volume. If you set only one of `accessModes` and `volumeMode`, the storage class decides the other.
	VolumeMode string `json:"volumeMode,omitempty" jsonschema:"enum=Block,enum=Filesystem" jsonschema_extras:"x-off=true"`
	// With `PVC`, the boot image is downloaded once for the cluster, and cloned for each virtual machine. Default: no cache.
	CacheStrategy string `json:"cacheStrategy,omitempty" jsonschema:"enum=None,enum=PVC" jsonschema_extras:"x-off=true"`
	// A container image with the disk that the virtual machines boot from. Default: the image of the release.
	DiskImage string `json:"diskImage,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,image"`
	// With `Guaranteed`, all of a virtual machine's cores and memory are reserved on the hub's node. Default `Burstable`.
	QoSClass string `json:"qosClass,omitempty" jsonschema:"enum=Burstable,enum=Guaranteed"`
	// Whether each network interface has one queue for each core. Default `Enable`.
	Multiqueue string `json:"networkInterfaceMultiqueue,omitempty" jsonschema:"enum=Enable,enum=Disable"`
	// Labels that a node of the hub must have to run the virtual machines.
	NodeSelector Labels `json:"nodeSelector,omitempty"`
	// GPUs and other devices of the hub's nodes to pass through to each virtual machine.
	HostDevices []HostDevice `json:"hostDevices,omitempty" jsonschema:"maxItems=10" validate:"dive"`
}

// HostDevice is passed through to each virtual machine.
type HostDevice struct {
	// The device's resource name on the hub's nodes, such as `nvidia.com/GA102GL_A10`.
	Name string `json:"name" jsonschema:"required,minLength=1" validate:"omitempty,label-key"`
	// How many of these devices each virtual machine gets. Default 1.
	Count int `json:"count,omitempty" jsonschema:"minimum=1,maximum=100000"`
}

// Attachment puts KubeVirt's virtual machines on a VLAN instead of the pod network.
type Attachment struct {
	// Puts KubeVirt workers on the network of an existing NetworkAttachmentDefinition. Write its name if it is in `openshift-cnv`, or else
	// `namespace/name`.
	VLAN string `json:"vlan,omitempty" jsonschema_extras:"x-off=true"`
	// Puts KubeVirt workers on the VLAN with this ID. hcpfleet creates a NetworkAttachmentDefinition on the hub's VLAN bridge, which other
	// tenants cannot use.
	VLANID int `json:"vlanId,omitempty" jsonschema:"minimum=1,maximum=4094" jsonschema_extras:"x-off=true"`
	// Further existing NetworkAttachmentDefinitions for the virtual machines, each as `namespace/name`. They come after that of `vlan` or
	// `vlanId`, and their order decides the names of the interfaces.
	AdditionalNetworks TextList `json:"additionalNetworks,omitempty"`
	// Whether the virtual machines are also on the hub's pod network. Default `true`, or `false` with `vlan` or `vlanId`.
	AttachDefaultNetwork *bool `json:"attachDefaultNetwork,omitempty"`
}

// AgentCluster says where hosts come from.
type AgentCluster struct {
	// The inventory to take hosts from, which is a namespace on the hub. Name an entry of `setup.inventories`, or an inventory that exists
	// already.
	Inventory  string `json:"inventory,omitempty" validate:"omitempty,dns-label"`
	AgentNodes `json:",inline"`
}

// AgentNodes picks hosts.
type AgentNodes struct {
	// Labels that a host must have for the pool to take it. Without any, the pool can take every approved host of the inventory.
	Selector Labels `json:"selector,omitempty" validate:"dive,keys,label-key,endkeys,label-value"`
	// Further conditions on a host's labels. A host must meet all of them.
	MatchExpressions []Expression `json:"matchExpressions,omitempty" validate:"dive"`
	// If the pool has no selector, writes an empty one, as the console does. An empty selector matches the same hosts as none, but HyperShift
	// treats a switch between the two as a change.
	EmptySelector bool `json:"emptySelector,omitempty"`
}

// Expression is a condition on one label.
type Expression struct {
	// The label's key.
	Key string `json:"key" jsonschema:"required,minLength=1" validate:"omitempty,label-key"`
	// How the label is tested, as in a Kubernetes label selector.
	Operator string `json:"operator" jsonschema:"required,enum=In,enum=NotIn,enum=Exists,enum=DoesNotExist"`
	// The values, for `In` and `NotIn`.
	Values TextList `json:"values,omitempty" validate:"dive,label-value"`
}

// OpenStackCluster holds the settings of the OpenStack platform.
type OpenStackCluster struct {
	OpenStackNodes `json:",inline"`
	// The name of the cloud's entry in `clouds.yaml`. Default `openstack`.
	Cloud string `json:"cloud,omitempty" validate:"max=256"`
	// Whether the Secret in `secrets.cloudCredentials` also has the cloud's certificate authority, under the key `cacert`.
	CACert bool `json:"caCert,omitempty"`
	// The ID of the external network. You can leave it out if the cloud has only one.
	ExternalNetworkID string `json:"externalNetworkId,omitempty" validate:"omitempty,uuid"`
	// The floating IP for ingress. Setting it lets you create the `*.apps` record before the cluster exists.
	IngressFloatingIP string `json:"ingressFloatingIp,omitempty" validate:"omitempty,ip"`
	// The DNS servers of the subnet that is created for the nodes.
	DNSNameservers TextList `json:"dnsNameservers,omitempty" validate:"dive,ip"`
	// Tags for every OpenStack resource of the cluster.
	Tags TextList `json:"tags,omitempty"`
}

// OpenStackNodes describes a pool's servers.
type OpenStackNodes struct {
	// The flavor of the workers' servers. Required.
	Flavor string `json:"flavor,omitempty"`
	// The name of an RHCOS image in Glance. Default: HyperShift uploads the image of the release.
	Image string `json:"image,omitempty"`
	// The Nova availability zone of the workers' servers.
	AvailabilityZone string `json:"availabilityZone,omitempty"`
	// Further Neutron ports for each server.
	AdditionalPorts []Port `json:"additionalPorts,omitempty" validate:"dive"`
}

// Port is a Neutron port.
type Port struct {
	// The ID of the network that the port is on.
	NetworkID string `json:"networkId" jsonschema:"required,minLength=1" validate:"omitempty,uuid"`
	// The port's vNIC type, such as `direct` for SR-IOV.
	VNICType string `json:"vnicType,omitempty"`
	// `true` switches port security off, and `false` switches it on. Default: the network's setting.
	DisablePortSecurity *bool `json:"disablePortSecurity,omitempty"`
	// The port's allowed address pairs: further addresses or CIDRs that it may send from.
	AddressPairs TextList `json:"addressPairs,omitempty" validate:"dive,ip-or-cidr"`
}
