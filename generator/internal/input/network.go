package input

// Network holds the guest's networks.
type Network struct {
	CIDRs `json:",inline"`
	// The prefix length of the part of the pod network that each node gets. With two pod networks, list one for each. Default 23, or 64 for
	// IPv6. Immutable.
	HostPrefix       TextList `json:"hostPrefix,omitempty" jsonschema:"maxItems=2" validate:"dive,prefix-length"`
	PlainNetworkKeys `json:",inline"`
	Attachment       `json:",inline"`
	// On KubeVirt, puts the control plane and the workers on a primary layer 2 user-defined network. Upstream does not support this.
	UDN *UDN `json:"udn,omitempty" jsonschema_extras:"x-off=true"`
}

// PlainNetworkKeys reach the chart as they are.
type PlainNetworkKeys struct {
	// The hosted cluster's network plugin. With `Other` or `Calico`, you must install the plugin yourself. Default `OVNKubernetes`. It cannot
	// change.
	NetworkType string `json:"networkType,omitempty" jsonschema:"enum=OVNKubernetes,enum=Other,enum=Calico,enum=OpenShiftSDN"`
	// The MTU of OVN-Kubernetes' tunnels, which should be 100 less than the MTU of the nodes' network. Default: OVN-Kubernetes detects it.
	// Immutable.
	OVNKubernetesMTU int `json:"ovnKubernetesMTU,omitempty" jsonschema:"minimum=576,maximum=9216" jsonschema_extras:"x-off=true"`
	// Creates the cluster without Multus. It needs `networkType: Other`. Immutable.
	DisableMultiNetwork *bool `json:"disableMultiNetwork,omitempty"`
	// Whether Kubernetes assigns each node its part of the pod network, as Flannel needs. It needs `networkType: Other`. Immutable.
	AllocateNodeCIDRs string `json:"allocateNodeCIDRs,omitempty" jsonschema:"enum=Enabled,enum=Disabled" jsonschema_extras:"x-off=true"`
	// How the API server is reached from inside the cluster, and who may reach it from outside.
	APIServer APIServerNetwork `json:"apiServer,omitzero"`
}

// APIServerNetwork is the API server's part of a cluster's networks.
type APIServerNetwork struct {
	// The local address on each node at which pods reach the API server. Default `172.20.0.1`, or `fd00::1` with IPv6. Immutable.
	AdvertiseAddress string `json:"advertiseAddress,omitempty" validate:"omitempty,ip"`
	// The port at which pods reach the API server on `advertiseAddress`. Default 6443. Immutable.
	Port int `json:"port,omitempty" jsonschema:"minimum=1,maximum=65535" jsonschema_extras:"x-off=true"`
	// If set, the API server's load balancer accepts connections only from these networks. They must include the nodes' addresses.
	AllowedCIDRBlocks TextList `json:"allowedCIDRBlocks,omitempty" validate:"dive,cidr"`
}

// UDN is a user-defined network.
type UDN struct {
	// The address range of the user-defined network: one CIDR, or two for dual stack. Immutable.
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
	// The name of a ConfigMap with the proxy's certificate authority, under the key `ca-bundle.crt`. It can be an entry of `trustBundles`.
	TrustedCA string `json:"trustedCA,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,dns-name"`
	// Whether hcpfleet adds the hub's networks, the hub's domain and the hosted cluster's networks to `noProxy`. It adds nothing if `noProxy`
	// is just `*`. Default `true`.
	CompleteNoProxy *bool `json:"completeNoProxy,omitempty"`
}
