package input

// KubeVirtCluster holds the settings of the KubeVirt platform.
type KubeVirtCluster struct {
	// The namespace of the virtual machines on the cluster that `secrets.infraKubeconfig` leads to. It must exist. Immutable.
	InfraNamespace string `json:"infraNamespace,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,dns-label"`
	// Which storage classes the guest gets. `Default` is one for the hub's default class, and mappings imply `Manual`. Immutable.
	StorageDriver string `json:"storageDriver,omitempty" jsonschema:"enum=Default,enum=None,enum=Manual" jsonschema_extras:"x-off=true"`
	// The guest's storage classes. Immutable: none can be added later.
	StorageClassMapping []StorageClassMapping `json:"storageClassMapping,omitempty" validate:"dive"`
	// The guest's volume snapshot classes. Immutable: none can be added later.
	VolumeSnapshotClassMapping []SnapshotClassMapping `json:"volumeSnapshotClassMapping,omitempty" validate:"dive"`
	// Part of the names of the objects that forward ingress. Default: one that the hub picks. Immutable.
	GenerateID string `json:"generateID,omitempty" validate:"max=11"`
}

// StorageClassMapping offers a class of the cluster that runs the virtual machines inside the guest.
type StorageClassMapping struct {
	// The class that holds the volumes.
	InfraClass string `json:"infraStorageClassName" jsonschema:"required,minLength=1" validate:"omitempty,dns-name"`
	// Its name inside the guest.
	GuestClass string `json:"guestStorageClassName" jsonschema:"required,minLength=1" validate:"omitempty,dns-name"`
	// Pairs the class with the snapshot classes of the same group.
	Group string `json:"group,omitempty" validate:"max=255"`
}

// SnapshotClassMapping does the same for a volume snapshot class.
type SnapshotClassMapping struct {
	// The class that holds the snapshots.
	InfraClass string `json:"infraVolumeSnapshotClassName" jsonschema:"required,minLength=1" validate:"omitempty,dns-name"`
	// Its name inside the guest.
	GuestClass string `json:"guestVolumeSnapshotClassName" jsonschema:"required,minLength=1" validate:"omitempty,dns-name"`
	// Pairs the class with the storage classes of the same group.
	Group string `json:"group,omitempty" validate:"max=255"`
}

// Compute sizes KubeVirt's virtual machines.
type Compute struct {
	// Virtual CPUs. Default 8.
	Cores *int `json:"cores,omitempty" jsonschema:"minimum=1,maximum=100000"`
	// Memory. Default `32Gi`.
	Memory string `json:"memory,omitempty" validate:"omitempty,quantity"`
	// The root volume. Default `120Gi`.
	DiskSize string `json:"diskSize,omitempty" validate:"omitempty,quantity"`
	// The root volume's class.
	StorageClass string `json:"storageClass,omitempty" validate:"omitempty,dns-name"`
	// The root volume's access modes; `false` leaves both modes to its class. Without this key and `volumeMode`, the volume is
	// ReadWriteMany Block, or ReadWriteOnce if `hub.storageClasses` lists the class without `rwx`.
	AccessModes TextList `json:"accessModes,omitempty" jsonschema_extras:"x-off=true" validate:"unique,dive,access-mode"`
	// The root volume's mode. With only one of the two keys, the class decides the other.
	VolumeMode string `json:"volumeMode,omitempty" jsonschema:"enum=Block,enum=Filesystem" jsonschema_extras:"x-off=true"`
	// `PVC` fetches the boot image once for the cluster, and clones it for each machine. Default: no cache.
	CacheStrategy string `json:"cacheStrategy,omitempty" jsonschema:"enum=None,enum=PVC" jsonschema_extras:"x-off=true"`
	// A container image with the disk to boot from. Default: the release's own.
	DiskImage string `json:"diskImage,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,image"`
	// `Guaranteed` reserves all of a machine's cores and memory on its hub node. Default `Burstable`.
	QoSClass string `json:"qosClass,omitempty" jsonschema:"enum=Burstable,enum=Guaranteed"`
	// Whether each network interface has a queue for each core. Default `Enable`.
	Multiqueue string `json:"networkInterfaceMultiqueue,omitempty" jsonschema:"enum=Enable,enum=Disable"`
	// Labels that a hub node must carry to run the machines.
	NodeSelector Labels `json:"nodeSelector,omitempty"`
	// GPUs and other devices of the hub's nodes.
	HostDevices []HostDevice `json:"hostDevices,omitempty" jsonschema:"maxItems=10" validate:"dive"`
}

// HostDevice is passed through to each virtual machine.
type HostDevice struct {
	// The resource that the hub's nodes offer, such as `nvidia.com/GA102GL_A10`.
	Name string `json:"name" jsonschema:"required,minLength=1" validate:"omitempty,label-key"`
	// How many for each machine. Default 1.
	Count int `json:"count,omitempty" jsonschema:"minimum=1,maximum=100000"`
}

// Attachment puts KubeVirt's virtual machines on a VLAN instead of the pod network.
type Attachment struct {
	// An existing network attachment: its name in `openshift-cnv`, or `namespace/name`.
	VLAN string `json:"vlan,omitempty" jsonschema_extras:"x-off=true"`
	// A VLAN number. The attachment is created on the hub's VLAN bridge, out of other tenants' reach.
	VLANID int `json:"vlanId,omitempty" jsonschema:"minimum=1,maximum=4094" jsonschema_extras:"x-off=true"`
	// More attachments that exist, each as `namespace/name`. They follow that of `vlan` or `vlanId`, and their order names the interfaces.
	AdditionalNetworks TextList `json:"additionalNetworks,omitempty"`
	// Whether the machines are on the hub's pod network too. Default `true`, or `false` with `vlan` or `vlanId`.
	AttachDefaultNetwork *bool `json:"attachDefaultNetwork,omitempty"`
}

// AgentCluster says where hosts come from.
type AgentCluster struct {
	// The namespace of the hosts: an entry of `setup.inventories`, or one that exists.
	Inventory  string `json:"inventory,omitempty" validate:"omitempty,dns-label"`
	AgentNodes `json:",inline"`
}

// AgentNodes picks hosts.
type AgentNodes struct {
	// Labels that a host must carry. Without any, every approved host of the inventory will do.
	Selector Labels `json:"selector,omitempty" validate:"dive,keys,label-key,endkeys,label-value"`
	// More conditions on a host's labels. A host must meet all of them.
	MatchExpressions []Expression `json:"matchExpressions,omitempty" validate:"dive"`
	// Writes an empty selector where there is none, as the console does. It takes the same hosts, but HyperShift tells the two apart.
	EmptySelector bool `json:"emptySelector,omitempty"`
}

// Expression is a condition on one label.
type Expression struct {
	// The label's key.
	Key string `json:"key" jsonschema:"required,minLength=1" validate:"omitempty,label-key"`
	// What must hold of it.
	Operator string `json:"operator" jsonschema:"required,enum=In,enum=NotIn,enum=Exists,enum=DoesNotExist"`
	// The values, for `In` and `NotIn`.
	Values TextList `json:"values,omitempty" validate:"dive,label-value"`
}

// OpenStackCluster holds the settings of the OpenStack platform.
type OpenStackCluster struct {
	OpenStackNodes `json:",inline"`
	// The entry of `clouds.yaml`. Default `openstack`.
	Cloud string `json:"cloud,omitempty" validate:"max=256"`
	// Whether the credentials Secret also holds the cloud's certificate authority, under the key `cacert`.
	CACert bool `json:"caCert,omitempty"`
	// The external network. It may be left out where the cloud has only one.
	ExternalNetworkID string `json:"externalNetworkId,omitempty" validate:"omitempty,uuid"`
	// A floating IP for ingress, so that the `*.apps` record can be made ahead.
	IngressFloatingIP string `json:"ingressFloatingIp,omitempty" validate:"omitempty,ip"`
	// Name servers of the subnet that is created for the nodes.
	DNSNameservers TextList `json:"dnsNameservers,omitempty" validate:"dive,ip"`
	// Tags for every OpenStack resource of the cluster.
	Tags TextList `json:"tags,omitempty"`
}

// OpenStackNodes describes a pool's servers.
type OpenStackNodes struct {
	// The servers' flavor. Required.
	Flavor string `json:"flavor,omitempty"`
	// An RHCOS image in Glance. Default: HyperShift uploads the release's own.
	Image string `json:"image,omitempty"`
	// The Nova availability zone.
	AvailabilityZone string `json:"availabilityZone,omitempty"`
	// More ports for each server.
	AdditionalPorts []Port `json:"additionalPorts,omitempty" validate:"dive"`
}

// Port is a Neutron port.
type Port struct {
	// The network.
	NetworkID string `json:"networkId" jsonschema:"required,minLength=1" validate:"omitempty,uuid"`
	// The kind of interface, such as `direct` for SR-IOV.
	VNICType string `json:"vnicType,omitempty"`
	// Switches port security off, or with `false` on. Default: the network's setting.
	DisablePortSecurity *bool `json:"disablePortSecurity,omitempty"`
	// More addresses or CIDRs that the port may send from.
	AddressPairs TextList `json:"addressPairs,omitempty" validate:"dive,ip-or-cidr"`
}
