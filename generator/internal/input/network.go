package input

// Network holds the guest's networks.
type Network struct {
	CIDRs `json:",inline"`
	// The size of each node's share of the pod network, or one for each of two networks. Default 23, or 64 with IPv6. Immutable.
	HostPrefix       TextList `json:"hostPrefix,omitempty" jsonschema:"maxItems=2" validate:"dive,prefix-length"`
	PlainNetworkKeys `json:",inline"`
	Attachment       `json:",inline"`
	// A primary layer 2 user-defined network for the control plane and the workers. Upstream does not support this.
	UDN *UDN `json:"udn,omitempty" jsonschema_extras:"x-off=true"`
}

// PlainNetworkKeys reach the chart as they are.
type PlainNetworkKeys struct {
	// The guest's network plugin. With `Other` or `Calico`, you install it. Default `OVNKubernetes`. It cannot change.
	NetworkType string `json:"networkType,omitempty" jsonschema:"enum=OVNKubernetes,enum=Other,enum=Calico,enum=OpenShiftSDN"`
	// The MTU of OVN's tunnels, 100 below that of the nodes' network. Default: the one that OVN finds. Immutable.
	OVNKubernetesMTU int `json:"ovnKubernetesMTU,omitempty" jsonschema:"minimum=576,maximum=9216" jsonschema_extras:"x-off=true"`
	// Leaves Multus out. It needs the network type `Other`. Immutable.
	DisableMultiNetwork *bool `json:"disableMultiNetwork,omitempty"`
	// Has Kubernetes give each node its share of the pod network, as Flannel needs. It needs the network type `Other`. Immutable.
	AllocateNodeCIDRs string `json:"allocateNodeCIDRs,omitempty" jsonschema:"enum=Enabled,enum=Disabled" jsonschema_extras:"x-off=true"`
	// How the API server is reached from inside the cluster, and who may reach it from outside.
	APIServer APIServerNetwork `json:"apiServer,omitzero"`
}

// APIServerNetwork is the API server's part of a cluster's networks.
type APIServerNetwork struct {
	// The address at which each node offers the API server to its pods. Default `172.20.0.1`, or `fd00::1` with IPv6. Immutable.
	AdvertiseAddress string `json:"advertiseAddress,omitempty" validate:"omitempty,ip"`
	// The port at that address. Default 6443. Immutable.
	Port int `json:"port,omitempty" jsonschema:"minimum=1,maximum=65535" jsonschema_extras:"x-off=true"`
	// The only networks that the API server's load balancer lets in. The nodes must be among them.
	AllowedCIDRBlocks TextList `json:"allowedCIDRBlocks,omitempty" validate:"dive,cidr"`
}

// UDN is a user-defined network.
type UDN struct {
	// Its range: one CIDR, or two for dual stack. Immutable.
	Subnet TextList `json:"subnet,omitempty" validate:"dive,cidr"`
}

// Proxy is the guest's cluster-wide proxy.
type Proxy struct {
	// The proxy's URL for HTTP.
	HTTP string `json:"http,omitempty"`
	// The proxy's URL for HTTPS.
	HTTPS string `json:"https,omitempty"`
	// Destinations that bypass the proxy, as comma-separated text or a list.
	NoProxy TextList `json:"noProxy,omitempty"`
	// A ConfigMap with the proxy's certificate authority, under the key `ca-bundle.crt`.
	TrustedCA string `json:"trustedCA,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,dns-name"`
	// Adds the hub's networks and domain and the guest's networks to `noProxy`, unless it is a lone `*`. Default `true`.
	CompleteNoProxy *bool `json:"completeNoProxy,omitempty"`
}
