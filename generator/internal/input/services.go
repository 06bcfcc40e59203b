package input

// API says how the API server is reached.
type API struct {
	Service `json:",inline"`
	// A fixed address from the hub's MetalLB, or two for dual stack. It must lie outside every other pool. Immutable.
	LoadBalancerIP TextList `json:"loadBalancerIP,omitempty" jsonschema:"maxItems=2" validate:"dive,ip"`
	// The name of the IPAddressPool that holds `loadBalancerIP`. Default `<cluster>-api`. Set it to keep a pool that exists.
	AddressPool string `json:"addressPool,omitempty" validate:"omitempty,dns-name"`
	// The name that people use, with a certificate that they trust. It must differ from the name that nodes use.
	PublicName string `json:"publicName,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,host-name"`
	// More certificates that the API server and the login page serve, besides that of `publicName`.
	NamedCertificates []NamedCertificate `json:"namedCertificates,omitempty" validate:"dive"`
}

// NamedCertificate is served to the clients that ask for one of its names.
type NamedCertificate struct {
	// The names, which may start with `*.`. Default: those in the certificate. The hub requires them beside a load balancer's
	// `api.hostname`.
	Names TextList `json:"names,omitempty"`
	// The Secret that holds it, under `tls.crt` and `tls.key`.
	Secret string `json:"secret" jsonschema:"required,minLength=1" validate:"omitempty,dns-name"`
}

// Certificates says who issues the API server's certificate, and what it covers.
type Certificates struct {
	// cert-manager's issuer. Without it, the Secret comes from `secretStore`, or is made by hand.
	Issuer string `json:"issuer,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,dns-name"`
	// The issuer's kind. Default `ClusterIssuer`. An `Issuer` must be in the cluster's namespace.
	IssuerKind string `json:"issuerKind,omitempty" jsonschema:"enum=ClusterIssuer,enum=Issuer"`
	// Whether the certificate also serves the login page. Default: `true` if there are an `issuer` and a `services.oauth.hostname`.
	OAuth *bool `json:"oauth,omitempty"`
}

// Service says how one service of the control plane is published.
type Service struct {
	// The kind of publishing. OAuth and Ignition take no LoadBalancer.
	Type string `json:"type,omitempty" jsonschema:"enum=LoadBalancer,enum=NodePort,enum=Route"`
	// The DNS name of a LoadBalancer or a Route.
	Hostname string `json:"hostname,omitempty"`
	// For a NodePort, a name or address that leads to the hub's nodes.
	Address string `json:"address,omitempty"`
	// For a NodePort, a fixed port. Default: one that the hub picks.
	Port *int `json:"port,omitempty" jsonschema:"minimum=0,maximum=65535"`
}

// Services are the published services besides the API server.
type Services struct {
	// The OAuth server.
	OAuth Service `json:"oauth,omitzero"`
	// The tunnel from the control plane to the nodes.
	Konnectivity Service `json:"konnectivity,omitzero"`
	// The server that new nodes fetch their configuration from.
	Ignition Service `json:"ignition,omitzero"`
	// An entry that HyperShift no longer reads, and that a running cluster cannot drop.
	OIDC UnusedService `json:"oidc,omitzero"`
	// Another such entry. It is written only if `order` lists it.
	OVNSbDb UnusedService `json:"ovnSbDb,omitzero"`
	// The entries of the HostedCluster's list, whose order is immutable too. Default: OAuthServer, OIDC, Konnectivity, Ignition, APIServer.
	Order TextList `json:"order,omitempty" validate:"unique,dive,service"`
}

// UnusedService is a Service that nothing reads, so that any value will do.
type UnusedService struct {
	// The kind of publishing. Default `Route`.
	Type string `json:"type,omitempty" jsonschema:"enum=LoadBalancer,enum=NodePort,enum=Route,enum=None,enum=S3"`
	// The DNS name of a LoadBalancer or a Route.
	Hostname string `json:"hostname,omitempty"`
	// The address of a NodePort.
	Address string `json:"address,omitempty"`
	// The port of a NodePort.
	Port *int `json:"port,omitempty" jsonschema:"minimum=0,maximum=65535"`
}

// Ingress says what answers for the guest's router.
type Ingress struct {
	// `Passthrough` uses the hub's router, and is KubeVirt's default. `LoadBalancer` is implied by `addresses`, and is what
	// OpenStack has. `None` leaves it to you, and is Agent's default.
	Type string `json:"type,omitempty" jsonschema:"enum=Passthrough,enum=LoadBalancer,enum=None"`
	// A pool for MetalLB inside the guest: addresses, CIDRs or `first-last` ranges. The router gets the first address.
	Addresses        TextList `json:"addresses,omitempty" validate:"dive,address-range"`
	PlainIngressKeys `json:",inline"`
}

// PlainIngressKeys reach the chart as they are.
type PlainIngressKeys struct {
	// The domain of all of the guest's routes, the console's too. Default `apps.<cluster>.<baseDomain>`.
	Domain string `json:"domain,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,host-name"`
	// A domain for the routes of applications, which HyperShift prefers to `domain`.
	AppsDomain string `json:"appsDomain,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,host-name"`
}
