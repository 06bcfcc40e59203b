package input

// Inventory is a namespace of hosts for the Agent platform.
type Inventory struct {
	// The architecture of the discovery image. Default `amd64`.
	Arch string `json:"arch,omitempty" jsonschema:"enum=amd64,enum=arm64,enum=ppc64le,enum=s390x"`
	// A label for every host, which the console shows.
	Location string `json:"location,omitempty" validate:"omitempty,label-value"`
	// The pull Secret in this namespace. Default `pullsecret-<inventory>`.
	PullSecret string `json:"pullSecret,omitempty" validate:"omitempty,dns-name"`
	// A public key for logging in to hosts during discovery.
	SSHPublicKey string `json:"sshPublicKey,omitempty" validate:"omitempty,ssh-public-key"`
	// Time servers during discovery, by name or address.
	NTP TextList `json:"ntp,omitempty" validate:"unique,dive,name-or-ip"`
	// The proxy during discovery. Installed nodes use their cluster's.
	Proxy DiscoveryProxy `json:"proxy,omitzero"`
	// What the hosts that have an `address` share.
	Network HostNetwork `json:"network,omitzero"`
	// Accepts any certificate from the hosts' BMCs, as one that a BMC signed itself needs. Default `false`.
	DisableCertificateVerification bool `json:"disableCertificateVerification,omitempty"`
	// The servers, by name; or the path of a YAML file in the fleet folder that holds them.
	Hosts map[string]Host `json:"hosts,omitempty" jsonschema_extras:"x-single=true" validate:"dive,keys,server-name,endkeys,required"`
}

// DiscoveryProxy is the proxy of hosts that are not yet nodes.
type DiscoveryProxy struct {
	// The proxy's URL for HTTP.
	HTTP string `json:"http,omitempty" validate:"omitempty,plain-http-url"`
	// The proxy's URL for HTTPS.
	HTTPS string `json:"https,omitempty" validate:"omitempty,web-url"`
	// Destinations that bypass the proxy, as comma-separated text or a list. Name the hub's domain here.
	NoProxy TextList `json:"noProxy,omitempty" validate:"dive,no-proxy"`
}

// HostNetwork is the subnet of an inventory's hosts.
type HostNetwork struct {
	// A name for the port that has the host's `mac`, such as `eno1`.
	Interface string `json:"interface,omitempty" validate:"omitempty,interface"`
	// The VLAN on that port. Default: no tag.
	VLANID int `json:"vlanId,omitempty" jsonschema:"minimum=1,maximum=4094"`
	// The subnet's prefix length, such as `24`, or two for dual stack. One above 32 is for IPv6.
	Prefix TextList `json:"prefix,omitempty" jsonschema:"maxItems=2" validate:"dive,prefix-length"`
	// The default gateway, or two for dual stack.
	Gateway TextList `json:"gateway,omitempty" jsonschema:"maxItems=2" validate:"dive,ip"`
	// The name servers.
	DNS TextList `json:"dns,omitempty" validate:"unique,dive,ip"`
}

// Host is a bare-metal server.
type Host struct {
	// The MAC address of the port that it boots from, in either case and with `:` or `-`. Immutable.
	MAC string `json:"mac" jsonschema:"required,minLength=1" validate:"omitempty,mac-address"`
	// Its BMC's URL, such as `redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1`.
	BMC string `json:"bmc" jsonschema:"required,minLength=1"`
	// The Secret in the inventory that has the BMC's `username` and `password`. Default `<host>-bmc`.
	BMCSecret string `json:"bmcSecret,omitempty" validate:"omitempty,dns-name"`
	// Accepts any certificate from the BMC. Default: as the inventory says.
	DisableCertificateVerification *bool `json:"disableCertificateVerification,omitempty"`
	// The node's name. Default: the host's name.
	Hostname string `json:"hostname,omitempty" validate:"omitempty,server-name"`
	// Labels of its Agent, which `agent.selector` matches. A key without `/` has at most 19 characters.
	Labels Labels `json:"labels,omitempty" validate:"dive,keys,label-key,endkeys,label-value"`
	// The disk to install on, such as `/dev/sda` or one in `/dev/disk/by-path`. Default: the installer picks one.
	RootDevice string `json:"rootDevice,omitempty" validate:"omitempty,root-device"`
	// A fixed address in the inventory's `network`, or two for dual stack. It may end in a prefix length of its own. Default: DHCP.
	Address TextList `json:"address,omitempty" jsonschema:"maxItems=2" validate:"dive,ip-or-cidr"`
	// A whole NMState document, for bonds and the like, instead of `address`.
	NMState Foreign `json:"nmstate,omitempty"`
	// The MAC address of each port that `nmstate` names. It is needed for a name that the server does not use itself.
	Interfaces map[string]string `json:"interfaces,omitempty" validate:"dive,keys,interface,endkeys,mac-address"`
}
