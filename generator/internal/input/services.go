package input

// API says how the API server is reached.
type API struct {
	Service `json:",inline"`
	// A fixed address for the API server, or two for dual stack. hcpfleet reserves it in an IPAddressPool of the hub's MetalLB, so it must be
	// outside every other address pool. Immutable.
	LoadBalancerIP TextList `json:"loadBalancerIP,omitempty" jsonschema:"maxItems=2" validate:"dive,ip"`
	// The name of the IPAddressPool that reserves `loadBalancerIP`. Default `<cluster>-api`. Set it to take over a pool that exists already.
	AddressPool string `json:"addressPool,omitempty" validate:"omitempty,dns-name"`
	// The DNS name at which people reach the API server, with a certificate that they trust. It must differ from `hostname` and `address`,
	// which the nodes use.
	PublicName string `json:"publicName,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,host-name"`
	// Further certificates for the API server and the login page, in addition to the certificate for `publicName`.
	NamedCertificates []NamedCertificate `json:"namedCertificates,omitempty" validate:"dive"`
}

// NamedCertificate is served to the clients that ask for one of its names.
type NamedCertificate struct {
	// The DNS names for which this certificate is served. A name may start with `*.`. Default: the names in the certificate. The hub requires
	// this list if the API server is a LoadBalancer with an `api.hostname`.
	Names TextList `json:"names,omitempty"`
	// The Secret with the certificate, under `tls.crt` and `tls.key`.
	Secret string `json:"secret" jsonschema:"required,minLength=1" validate:"omitempty,dns-name"`
}

// Certificates says who issues the API server's certificate, and what it covers.
type Certificates struct {
	// The name of the cert-manager issuer on the hub. Without an issuer, the certificate's Secret comes from `secretStore`, or you create it
	// by hand.
	Issuer string `json:"issuer,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,dns-name"`
	// The issuer's kind. Default `ClusterIssuer`. An `Issuer` must be in the cluster's namespace.
	IssuerKind string `json:"issuerKind,omitempty" jsonschema:"enum=ClusterIssuer,enum=Issuer"`
	// Whether the same certificate also serves the login page. Default: `true` if you set both `issuer` and `services.oauth.hostname`.
	OAuth *bool `json:"oauth,omitempty"`
}

// Service says how one service of the control plane is published.
type Service struct {
	// How the service is published. The OAuth and Ignition servers cannot be a LoadBalancer.
	Type string `json:"type,omitempty" jsonschema:"enum=LoadBalancer,enum=NodePort,enum=Route"`
	// For a LoadBalancer or a Route, the service's DNS name.
	Hostname string `json:"hostname,omitempty"`
	// For a NodePort, a DNS name or an address at which the hub's nodes can be reached.
	Address string `json:"address,omitempty"`
	// For a NodePort, a fixed port. Default: the hub picks one.
	Port *int `json:"port,omitempty" jsonschema:"minimum=0,maximum=65535"`
}

// Services are the published services besides the API server.
type Services struct {
	// The OAuth server, which serves the login page.
	OAuth Service `json:"oauth,omitzero"`
	// The Konnectivity server, which is the tunnel from the control plane to the nodes.
	Konnectivity Service `json:"konnectivity,omitzero"`
	// The Ignition server, from which new nodes fetch their configuration.
	Ignition Service `json:"ignition,omitzero"`
	// The entry `OIDC` in the HostedCluster's list of services. HyperShift ignores it, but it cannot be removed from a running cluster.
	OIDC UnusedService `json:"oidc,omitzero"`
	// The entry `OVNSbDb`, which HyperShift also ignores. hcpfleet writes it only if `order` lists it.
	OVNSbDb UnusedService `json:"ovnSbDb,omitzero"`
	// Which entries the HostedCluster's list of services has, and in which order. Even the order is immutable. Default: OAuthServer, OIDC,
	// Konnectivity, Ignition, APIServer.
	Order TextList `json:"order,omitempty" validate:"unique,dive,service"`
}

// UnusedService is a Service that nothing reads, so that any value will do.
type UnusedService struct {
	// The publishing type to write in the entry. Default `Route`.
	Type string `json:"type,omitempty" jsonschema:"enum=LoadBalancer,enum=NodePort,enum=Route,enum=None,enum=S3"`
	// For a LoadBalancer or a Route, the DNS name to write in the entry.
	Hostname string `json:"hostname,omitempty"`
	// For a NodePort, the address to write in the entry.
	Address string `json:"address,omitempty"`
	// For a NodePort, the port to write in the entry.
	Port *int `json:"port,omitempty" jsonschema:"minimum=0,maximum=65535"`
}

// Ingress says what answers for the guest's router.
type Ingress struct {
	// With `Passthrough`, the default on KubeVirt, the hub's router forwards the traffic. With `LoadBalancer`, the hosted cluster's router has
	// an address of its own; `addresses` implies this type, and OpenStack uses it. With `None`, the default on Agent, you provide a load
	// balancer yourself.
	Type string `json:"type,omitempty" jsonschema:"enum=Passthrough,enum=LoadBalancer,enum=None"`
	// Installs MetalLB in the hosted cluster, with this address pool. List addresses, CIDRs or `first-last` ranges. The router gets the first
	// address.
	Addresses        TextList `json:"addresses,omitempty" validate:"dive,address-range"`
	PlainIngressKeys `json:",inline"`
}

// PlainIngressKeys reach the chart as they are.
type PlainIngressKeys struct {
	// The domain of all routes in the hosted cluster, including the console's. Default `apps.<cluster>.<baseDomain>`.
	Domain string `json:"domain,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,host-name"`
	// A domain for the routes of applications. If both are set, HyperShift prefers it to `domain`.
	AppsDomain string `json:"appsDomain,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,host-name"`
}
