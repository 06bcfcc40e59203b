package input

// Compute sizes KubeVirt's virtual machines.
type Compute struct {
	// Virtual CPUs. Default 8.
	Cores *int `json:"cores,omitempty" jsonschema:"minimum=1,maximum=100000"`
	// Memory. Default `32Gi`.
	Memory string `json:"memory,omitempty" validate:"omitempty,quantity"`
	// The root volume. Default `120Gi`.
	DiskSize string `json:"diskSize,omitempty" validate:"omitempty,quantity"`
	// The root volume's class. The volume is ReadWriteMany Block, unless `hub.storageClasses` lists the class without `rwx`.
	StorageClass string `json:"storageClass,omitempty" validate:"omitempty,dns-name"`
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
