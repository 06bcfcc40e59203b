package input

import "github.com/hcpfleet/hcpfleet/generator/internal/hypershift"

// The values of Cluster.Platform.
const (
	KubeVirt  = "kubevirt"
	Agent     = "agent"
	OpenStack = "openstack"
)

// The values of a deletionPolicy.
const (
	Protect = "Protect"
	Orphan  = "Orphan"
	Delete  = "Delete"
)

// The values of Service.Type and Ingress.Type.
const (
	LoadBalancer = hypershift.LoadBalancer
	NodePort     = hypershift.NodePort
	Route        = hypershift.Route
	Passthrough  = "Passthrough"
	None         = "None"
)

// Cluster is a cluster file, a profile, or the fleet's defaults.
type Cluster struct {
	// Optional. It must equal the file's name, which is the cluster's name.
	ClusterName string `json:"clusterName,omitempty"`
	// One or more profiles of fleet.yaml. They lie between the fleet's defaults and this file, and a later one wins.
	Profiles TextList `json:"profile,omitempty" jsonschema:"maxItems=100" validate:"unique"`
	// What runs the workers. Default `kubevirt`. Immutable.
	Platform string `json:"platform,omitempty" jsonschema:"enum=kubevirt,enum=agent,enum=openstack"`
	Release  `json:",inline"`
	// The version of every pool that has none of its own. Default: the cluster's release. `hcpfleet upgrade` sets and removes it.
	WorkerVersion string `json:"workerVersion,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,ocp-version"`
	// The repository that `ocpVersion` is a tag of. Default: Red Hat's release repository.
	ReleaseRepository string `json:"releaseRepository,omitempty" validate:"omitempty,image-repository"`
	PlainClusterKeys  `json:",inline"`
	// The hub namespace of the HostedCluster, its pools and its Secrets. Default `clusters`.
	Namespace string `json:"namespace,omitempty" validate:"omitempty,dns-label"`
	// Marks the cluster's machines and cloud resources. Default: the cluster's name. Immutable.
	InfraID string `json:"infraID,omitempty"`
	// The ManagedClusterSet. Default `default`.
	ClusterSet string `json:"clusterSet,omitempty" validate:"omitempty,dns-name,max=63"`
	// Labels of the HostedCluster and the ManagedCluster.
	Labels Labels `json:"labels,omitempty"`
	// How many replicas run.
	Availability Availability `json:"availability,omitzero"`
	// The cluster's domain and its records.
	DNS DNS `json:"dns,omitzero"`
	// How the API server is published. Default: a LoadBalancer. Only `publicName` can change later.
	API API `json:"api,omitzero"`
	// Lets cert-manager issue the certificate of `api.publicName`.
	Certificates Certificates `json:"certificates,omitzero"`
	// How the other services are published. Default: Routes. Immutable.
	Services Services `json:"services,omitzero"`
	// How `*.apps` traffic reaches the workers.
	Ingress Ingress `json:"ingress,omitzero"`
	// etcd's volumes. Immutable.
	Etcd Etcd `json:"etcd,omitzero"`
	// Runs the nodes in FIPS mode. Immutable.
	FIPS *bool `json:"fips,omitempty"`
	// OpenShift's OAuth identity providers, passed on as they are. The Secrets that they name count as the cluster's.
	IdentityProviders Entries `json:"identityProviders,omitempty"`
	// What is put inside the cluster, through ManifestWorks.
	Guest Guest `json:"guest,omitzero"`
	// The guest's networks, and where KubeVirt workers are attached.
	Network Network `json:"network,omitzero"`
	// The guest's proxy. With neither `http` nor `https`, there is none. A change rolls every pool.
	Proxy Proxy `json:"proxy,omitzero" jsonschema_extras:"x-off=true"`
	// A ConfigMap with more certificate authorities, under the key `ca-bundle.crt`.
	TrustBundle string `json:"trustBundle,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,dns-name"`
	// Image content sources. Nodes use them only for images that are named by digest.
	Mirrors []Mirror `json:"mirrors,omitempty" validate:"dive"`
	// Names of Secrets in the cluster's namespace. Their content never goes into Git.
	Secrets Secrets `json:"secrets,omitzero"`
	// Where the Agent platform finds hosts.
	Agent AgentCluster `json:"agent,omitzero"`
	// Settings of the OpenStack platform.
	OpenStack OpenStackCluster `json:"openstack,omitzero"`
	// The size of the default pool, `<cluster>-worker-pool`. Default 3.
	WorkerReplicas *int `json:"workerReplicas,omitempty" jsonschema:"minimum=0,maximum=100000"`
	// Lets the default pool grow and shrink, instead of `workerReplicas`.
	Autoscaling *Autoscaling `json:"autoscaling,omitempty" jsonschema_extras:"x-off=true"`
	// Labels of the default pool's nodes. A change reaches new nodes only.
	NodeLabels Labels `json:"nodeLabels,omitempty"`
	// Taints of the default pool's nodes. A change reaches new nodes only.
	Taints []Taint `json:"taints,omitempty"`
	Nodes  `json:",inline"`
	// More pools, by key. The key `worker-pool` refines the default pool.
	NodePools map[string]Pool `json:"nodePools,omitempty" jsonschema_extras:"x-off-each=true" validate:"dive,keys,dns-name,endkeys,required"`
	// JSON merge patches, for any field that has no key here. `null` removes a field.
	Overrides Overrides `json:"overrides,omitzero"`
	// More objects for this cluster's Application, on the hub. They sync in wave 0 unless they say otherwise.
	ExtraManifests Entries `json:"extraManifests,omitempty"`
	// Stops HyperShift from working on the cluster and its pools: `true`, or a time such as `2027-01-09T06:00:00Z` at which it goes on.
	Paused string `json:"paused,omitempty" jsonschema_extras:"x-bare=true" validate:"omitempty,pause"`
	// With `false`, Argo CD syncs this cluster only when somebody asks it to. Default `true`.
	AutoSync *bool `json:"autoSync,omitempty"`
	// What `hcpfleet new` may hand out to a new cluster. It belongs in `defaults` or a profile.
	Ranges Ranges `json:"ranges,omitzero"`
	// What removing this file does. `Protect`, the default, leaves the cluster running and fails `plan`. `Orphan` leaves it
	// running. `Delete`, once synced, lets the removal destroy it; it is valid only in a cluster's own file.
	DeletionPolicy string `json:"deletionPolicy,omitempty" jsonschema:"enum=Protect,enum=Orphan,enum=Delete"`
	// Lets Argo CD delete a removed pool whose policy was `Delete`. Default `false`.
	Prune bool `json:"prune,omitempty"`
	// Rules that you have weighed. They fall silent for this cluster. The lists of all layers add up.
	Accept []string `json:"accept,omitempty"`
	// Refused changes that `plan` lets pass, each only while the baseline holds its `from`. The lists of all layers add up.
	Waive []Waiver `json:"waive,omitempty"`
}

// PlainClusterKeys reach the chart as they are, under hostedCluster in its values.
type PlainClusterKeys struct {
	// The update channel, such as `stable-4.20`.
	Channel string `json:"channel,omitempty"`
	// Where Red Hat's own operator catalogs run: on the hub, which is the default, or on the workers. Immutable.
	OLMCatalogPlacement string `json:"olmCatalogPlacement,omitempty" jsonschema:"enum=management,enum=guest"`
}

// Labels are Kubernetes labels, or a selector of them.
type Labels map[string]string

// Foreign is an object in somebody else's schema.
type Foreign = map[string]any

// Release picks the OpenShift version.
type Release struct {
	// The OpenShift version. `4.20.22` means the tag `4.20.22-multi`; `4.20.22-x86_64` is taken as it is.
	OCPVersion string `json:"ocpVersion,omitempty" validate:"omitempty,ocp-version"`
	// A full image reference, such as a digest or an OKD release, instead of `ocpVersion`.
	ReleaseImage string `json:"releaseImage,omitempty" validate:"omitempty,image"`
}

// Availability holds the two availability policies.
type Availability struct {
	// Of the control plane. Default `HighlyAvailable`. Immutable.
	ControlPlane string `json:"controlPlane,omitempty" jsonschema:"enum=HighlyAvailable,enum=SingleReplica"`
	// Of the router, the registry and the like on the workers. Default `HighlyAvailable`.
	Infrastructure string `json:"infrastructure,omitempty" jsonschema:"enum=HighlyAvailable,enum=SingleReplica"`
}

// DNS holds the cluster's domain.
type DNS struct {
	// Applications live at `*.apps.<cluster>.<baseDomain>`. With passthrough ingress it may be left out. Immutable.
	BaseDomain string `json:"baseDomain,omitempty"`
	// Has external-dns on the hub publish each of the cluster's records whose target is known. Default `false`.
	ExternalDNS bool `json:"externalDns,omitempty"`
}

// API says how the API server is reached.
type API struct {
	Service `json:",inline"`
	// A fixed address from the hub's MetalLB, or two for dual stack. It must lie outside every other pool. Immutable.
	LoadBalancerIP TextList `json:"loadBalancerIP,omitempty" jsonschema:"maxItems=2" validate:"dive,ip"`
	// The name of the IPAddressPool that holds `loadBalancerIP`. Default `<cluster>-api`. Set it to keep a pool that exists.
	AddressPool string `json:"addressPool,omitempty" validate:"omitempty,dns-name"`
	// The name that people use, with a certificate that they trust. It must differ from the name that nodes use.
	PublicName string `json:"publicName,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,host-name"`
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
}

// Ingress says what answers for the guest's router.
type Ingress struct {
	// `Passthrough` uses the hub's router, and is KubeVirt's default. `LoadBalancer` is implied by `addresses`, and is what
	// OpenStack has. `None` leaves it to you, and is Agent's default.
	Type string `json:"type,omitempty" jsonschema:"enum=Passthrough,enum=LoadBalancer,enum=None"`
	// A pool for MetalLB inside the guest: addresses, CIDRs or `first-last` ranges. The router gets the first address.
	Addresses TextList `json:"addresses,omitempty" validate:"dive,address-range"`
}

// Etcd describes etcd's volumes.
type Etcd struct {
	// The size of each. Default `8Gi`.
	Size string `json:"size,omitempty" validate:"omitempty,quantity"`
	// Their class. Default: the hub's default class.
	StorageClass string `json:"storageClass,omitempty" validate:"omitempty,dns-name"`
}

// Network holds the guest's networks.
type Network struct {
	CIDRs      `json:",inline"`
	Attachment `json:",inline"`
	// A primary layer 2 user-defined network for the control plane and the workers. Upstream does not support this.
	UDN *UDN `json:"udn,omitempty" jsonschema_extras:"x-off=true"`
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

// Mirror is an image content source.
type Mirror struct {
	// The repository that images are named by.
	Source string `json:"source" jsonschema:"required,minLength=1" validate:"omitempty,image-repository"`
	// The repositories that hold copies.
	Mirrors TextList `json:"mirrors" jsonschema:"required,maxItems=255" validate:"dive,image-repository"`
}

// Secrets names the cluster's Secrets.
type Secrets struct {
	// The pull Secret, with the key `.dockerconfigjson`. Default `pullsecret-cluster-<cluster>`.
	PullSecret string `json:"pullSecret,omitempty" validate:"omitempty,ne=false,dns-name"`
	// The nodes' public SSH key, under `id_rsa.pub`. Default `sshkey-cluster-<cluster>`.
	SSHKey string `json:"sshKey,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,dns-name"`
	// Turns on aescbc encryption of etcd with this Secret's `key`, 32 bytes. On KubeVirt, HyperShift makes one otherwise.
	EtcdKey string `json:"etcdKey,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,dns-name"`
	// The previous `etcdKey`, which data written before a rotation still needs.
	EtcdBackupKey string `json:"etcdBackupKey,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,dns-name"`
	// The certificate of `api.publicName`, under `tls.crt` and `tls.key`. Default `<cluster>-api-certificate`.
	APICertificate string `json:"apiCertificate,omitempty" validate:"omitempty,ne=false,dns-name"`
	// OpenStack's `clouds.yaml`. Default `<cluster>-cloud-credentials`.
	CloudCredentials string `json:"cloudCredentials,omitempty" validate:"omitempty,ne=false,dns-name"`
}

// Overrides are JSON merge patches of whole objects.
type Overrides struct {
	// A patch of the HostedCluster.
	HostedCluster Foreign `json:"hostedCluster,omitempty"`
	// A patch of the ManagedCluster.
	ManagedCluster Foreign `json:"managedCluster,omitempty"`
}

// Waiver lets one refused change pass.
type Waiver struct {
	// The field, exactly as `plan` names it.
	Field string `json:"field" jsonschema:"required,minLength=1"`
	// The value that the baseline holds, as `plan` prints it.
	From string `json:"from" jsonschema:"required"`
	// Why the change is safe, in your own words, such as a commit that never synced.
	Reason string `json:"reason" jsonschema:"required,minLength=1"`
}
