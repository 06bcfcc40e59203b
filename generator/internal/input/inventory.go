package input

// Inventory is a namespace of hosts for the Agent platform.
type Inventory struct {
	// The CPU architecture of the hosts, and so of the discovery image that they boot. Default `amd64`.
	Arch string `json:"arch,omitempty" jsonschema:"enum=amd64,enum=arm64,enum=ppc64le,enum=s390x"`
	// Where the hosts are. It becomes a label of every host's Agent, which the console shows.
	Location string `json:"location,omitempty" validate:"omitempty,label-value"`
	// The name of the pull secret in the inventory's namespace. Default `pullsecret-<inventory>`.
	PullSecret string `json:"pullSecret,omitempty" validate:"omitempty,dns-name"`
	// A public SSH key for logging in to hosts while they run the discovery image.
	SSHPublicKey string `json:"sshPublicKey,omitempty" validate:"omitempty,ssh-public-key"`
	// The names or addresses of time servers for hosts that run the discovery image.
	NTP TextList `json:"ntp,omitempty" validate:"unique,dive,name-or-ip"`
	// The proxy for hosts that run the discovery image. Installed nodes use their cluster's `proxy` instead.
	Proxy DiscoveryProxy `json:"proxy,omitzero"`
	// The network settings of all hosts that have a static `address`.
	Network HostNetwork `json:"network,omitzero"`
	// Skips the check of the certificates of the hosts' BMCs. Self-signed certificates need this. Default `false`.
	DisableCertificateVerification bool `json:"disableCertificateVerification,omitempty"`
	// The servers of the inventory, by name. Instead of the map, you can write the path of a YAML file in the fleet folder that has it.
	Hosts map[string]Host `json:"hosts,omitempty" jsonschema_extras:"x-single=true" validate:"dive,keys,server-name,endkeys,required"`
}

// DiscoveryProxy is the proxy of hosts that are not yet nodes.
type DiscoveryProxy struct {
	// The proxy's URL for HTTP.
	HTTP string `json:"http,omitempty" validate:"omitempty,plain-http-url"`
	// The proxy's URL for HTTPS.
	HTTPS string `json:"https,omitempty" validate:"omitempty,web-url"`
	// Destinations that bypass the proxy, as comma-separated text or a list. Include the hub's domain.
	NoProxy TextList `json:"noProxy,omitempty" validate:"dive,no-proxy"`
}

// HostNetwork is the subnet of an inventory's hosts.
type HostNetwork struct {
	// The interface name for the port that has the host's `mac`, such as `eno1`.
	Interface string `json:"interface,omitempty" validate:"omitempty,interface"`
	// The VLAN ID on that port. Default: untagged.
	VLANID int `json:"vlanId,omitempty" jsonschema:"minimum=1,maximum=4094"`
	// The subnet's prefix length, such as `24`, or two for dual stack. A length above 32 applies to IPv6.
	Prefix TextList `json:"prefix,omitempty" jsonschema:"maxItems=2" validate:"dive,prefix-length"`
	// The default gateway, or two for dual stack.
	Gateway TextList `json:"gateway,omitempty" jsonschema:"maxItems=2" validate:"dive,ip"`
	// The addresses of the DNS servers.
	DNS TextList `json:"dns,omitempty" validate:"unique,dive,ip"`
}

// Host is a bare-metal server.
type Host struct {
	// The MAC address of the port that the host boots from. You can write it in upper or lower case, with `:` or `-`. Immutable.
	MAC string `json:"mac" jsonschema:"required,minLength=1" validate:"omitempty,mac-address"`
	// The URL of the host's baseboard management controller (BMC), such as `redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1`.
	BMC string `json:"bmc" jsonschema:"required,minLength=1"`
	// The Secret in the inventory's namespace that has the BMC's `username` and `password`. Default `<host>-bmc`.
	BMCSecret string `json:"bmcSecret,omitempty" validate:"omitempty,dns-name"`
	// Skips the check of this BMC's certificate. Default: the inventory's setting.
	DisableCertificateVerification *bool `json:"disableCertificateVerification,omitempty"`
	// The name that the host has as a node. Default: the name of its entry in `hosts`.
	Hostname string `json:"hostname,omitempty" validate:"omitempty,server-name"`
	// Labels for the host's Agent, which a pool's `agent.selector` matches. A label key without `/` can have at most 19 characters.
	Labels Labels `json:"labels,omitempty" validate:"dive,keys,label-key,endkeys,label-value"`
	// The disk to install on, such as `/dev/sda` or a path in `/dev/disk/by-path`. Default: the installer picks one.
	RootDevice string `json:"rootDevice,omitempty" validate:"omitempty,root-device"`
	// A static address in the inventory's `network`, or two for dual stack. Add a prefix length, such as `/25`, to use another one than the
	// inventory's. Default: DHCP.
	Address TextList `json:"address,omitempty" jsonschema:"maxItems=2" validate:"dive,ip-or-cidr"`
	// The host's whole NMState document, for a bond or anything else that `address` cannot express. Set this or `address`.
	NMState Foreign `json:"nmstate,omitempty"`
	// Maps each port name in `nmstate` to its MAC address. You need this only for a name that the server itself does not give to that port.
	Interfaces map[string]string `json:"interfaces,omitempty" validate:"dive,keys,interface,endkeys,mac-address"`
}
