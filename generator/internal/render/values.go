package render

import "github.com/hcpfleet/hcpfleet/generator/internal/input"

// Values is one file of generated/values: all that the chart needs for one cluster, with no default left to apply.
// The chart's values.schema.json is written from these types.
type Values struct {
	// The name of the cluster and of its Application.
	ClusterName string `json:"clusterName"`
	// The namespace of the HostedCluster and its pools.
	Namespace string `json:"namespace"`
	// The namespace that HyperShift runs the control plane in.
	ControlPlaneNamespace string `json:"controlPlaneNamespace"`
	// HyperShift's name for the platform.
	Platform string `json:"platform" jsonschema:"enum=KubeVirt,enum=Agent,enum=OpenStack"`
	// With Delete, the objects lose their guards and the Application gets the cascading finalizer.
	DeletionPolicy string `json:"deletionPolicy" jsonschema:"enum=Protect,enum=Orphan,enum=Delete"`
	// Whether the Application prunes.
	Prune bool `json:"prune"`
	// Whether the Application waits for somebody to sync it.
	ManualSync bool `json:"manualSync,omitempty"`

	Namespaces      []namespaceValues      `json:"namespaces,omitempty"`
	VLANs           []vlanValues           `json:"vlans,omitempty"`
	UDNSubnets      []string               `json:"udnSubnets,omitempty"`
	ExternalSecrets []externalSecretValues `json:"externalSecrets,omitempty"`
	AddressPool     *addressPoolValues     `json:"addressPool,omitempty"`
	Issuer          *issuerValues          `json:"issuer,omitempty"`
	DNSRecords      []recordValues         `json:"dnsRecords,omitempty"`
	HostedCluster   hostedClusterValues    `json:"hostedCluster"`
	NodePools       []nodePoolValues       `json:"nodePools,omitempty"`
	ManagedCluster  managedClusterValues   `json:"managedCluster"`
	ACMAddons       bool                   `json:"acmAddons"`
	GuestIngress    *guestIngressValues    `json:"guestIngress,omitempty"`
	GuestWorks      []workValues           `json:"guestWorks,omitempty"`
	ExtraManifests  []input.Foreign        `json:"extraManifests,omitempty"`
}

type namespaceValues struct {
	Name           string `json:"name"`
	PrimaryNetwork bool   `json:"primaryNetwork,omitempty"`
}

type vlanValues struct {
	Name   string `json:"name"`
	Bridge string `json:"bridge"`
	ID     int    `json:"id"`
}

type externalSecretValues struct {
	Name      string   `json:"name"`
	Namespace string   `json:"namespace"`
	Keys      []string `json:"keys"`
	StoreKind string   `json:"storeKind"`
	StoreName string   `json:"storeName"`
	RemoteKey string   `json:"remoteKey"`
	// The properties that are not named as their keys are. An empty one stands for the whole value.
	Properties map[string]string `json:"properties,omitempty"`
	Frozen     bool              `json:"frozen,omitempty"`
}

type addressPoolValues struct {
	Name      string   `json:"name"`
	Addresses []string `json:"addresses"`
}

type issuerValues struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
}

type recordValues struct {
	Service string   `json:"service"`
	Name    string   `json:"name"`
	Targets []string `json:"targets"`
}

type certificateValues struct {
	Secret string   `json:"secret"`
	Names  []string `json:"names"`
}

type hostedClusterValues struct {
	Labels                     map[string]string `json:"labels"`
	ReleaseImage               string            `json:"releaseImage"`
	PausedUntil                string            `json:"pausedUntil,omitempty"`
	input.PlainClusterKeys     `json:",inline"`
	InfraID                    string                   `json:"infraID,omitempty"`
	Autoscaling                bool                     `json:"autoscaling"`
	ControlPlaneAvailability   string                   `json:"controlPlaneAvailability"`
	InfrastructureAvailability string                   `json:"infrastructureAvailability"`
	FIPS                       *bool                    `json:"fips,omitempty"`
	BaseDomain                 string                   `json:"baseDomain,omitempty"`
	BaseDomainPrefix           *string                  `json:"baseDomainPrefix,omitempty"`
	KubeVirt                   *kubeVirtClusterValues   `json:"kubevirt,omitempty"`
	Agent                      *agentClusterValues      `json:"agent,omitempty"`
	OpenStack                  *openStackClusterValues  `json:"openstack,omitempty"`
	Networking                 input.PlainNetworkKeys   `json:"networking"`
	Ingress                    input.PlainIngressKeys   `json:"ingress,omitzero"`
	HostPrefixes               []int                    `json:"hostPrefixes,omitempty"`
	Networks                   networkValues            `json:"networks"`
	Services                   []serviceValues          `json:"services"`
	PublicName                 string                   `json:"publicName,omitempty"`
	Certificate                *certificateValues       `json:"certificate,omitempty"`
	NamedCertificates          []input.NamedCertificate `json:"namedCertificates,omitempty"`
	EtcdSize                   string                   `json:"etcdSize"`
	EtcdStorageClass           string                   `json:"etcdStorageClass,omitempty"`
	PullSecret                 string                   `json:"pullSecret"`
	SSHKey                     string                   `json:"sshKey,omitempty"`
	EtcdKey                    string                   `json:"etcdKey,omitempty"`
	EtcdBackupKey              string                   `json:"etcdBackupKey,omitempty"`
	TrustBundle                string                   `json:"trustBundle,omitempty"`
	Mirrors                    []input.Mirror           `json:"mirrors,omitempty"`
	WithoutDefaultCatalogs     bool                     `json:"withoutDefaultCatalogs,omitempty"`
	Proxy                      *proxyValues             `json:"proxy,omitempty"`
	IdentityProviders          []input.Foreign          `json:"identityProviders,omitempty"`
	EmptyConfiguration         bool                     `json:"emptyConfiguration,omitempty"`
	EmptySSHKey                bool                     `json:"emptySSHKey,omitempty"`
	Overrides                  string                   `json:"overrides,omitempty"`
}

type kubeVirtClusterValues struct {
	input.KubeVirtCluster `json:",inline"`
	Passthrough           *bool  `json:"passthrough,omitempty"`
	InfraKubeconfig       string `json:"infraKubeconfig,omitempty"`
}

type agentClusterValues struct {
	Namespace string `json:"namespace"`
}

type openStackClusterValues struct {
	Credentials       string   `json:"credentials"`
	Cloud             string   `json:"cloud"`
	ExternalNetworkID string   `json:"externalNetworkId,omitempty"`
	IngressFloatingIP string   `json:"ingressFloatingIp,omitempty"`
	DNSNameservers    []string `json:"dnsNameservers,omitempty"`
	Tags              []string `json:"tags,omitempty"`
}

type networkValues struct {
	ClusterNetwork []string `json:"clusterNetwork"`
	ServiceNetwork []string `json:"serviceNetwork"`
	MachineNetwork []string `json:"machineNetwork,omitempty"`
}

type serviceValues struct {
	Name                string `json:"name"`
	input.UnusedService `json:",inline"`
}

type proxyValues struct {
	HTTP      string `json:"http,omitempty"`
	HTTPS     string `json:"https,omitempty"`
	NoProxy   string `json:"noProxy,omitempty"`
	TrustedCA string `json:"trustedCA,omitempty"`
}

type nodePoolValues struct {
	Name                string             `json:"name"`
	DeletionPolicy      string             `json:"deletionPolicy" jsonschema:"enum=Protect,enum=Orphan,enum=Delete"`
	ReleaseImage        string             `json:"releaseImage"`
	PausedUntil         string             `json:"pausedUntil,omitempty"`
	Arch                string             `json:"arch"`
	Replicas            *int               `json:"replicas,omitempty"`
	Autoscaling         *input.Autoscaling `json:"autoscaling,omitempty"`
	UpgradeType         string             `json:"upgradeType"`
	AutoRepair          bool               `json:"autoRepair"`
	Replace             *replaceValues     `json:"replace,omitempty"`
	InPlaceUnavailable  any                `json:"inPlaceMaxUnavailable,omitempty"`
	input.PlainNodeKeys `json:",inline"`
	Labels              map[string]string    `json:"labels,omitempty"`
	Annotations         map[string]string    `json:"annotations,omitempty"`
	NodeLabels          map[string]string    `json:"nodeLabels,omitempty"`
	Taints              []input.Taint        `json:"taints,omitempty"`
	Config              []string             `json:"config,omitempty"`
	TuningConfig        []string             `json:"tuningConfig,omitempty"`
	KubeVirt            *kubeVirtNodeValues  `json:"kubevirt,omitempty"`
	AgentSelector       map[string]string    `json:"agentSelector,omitempty"`
	AgentExpressions    []input.Expression   `json:"agentExpressions,omitempty"`
	EmptyAgentSelector  bool                 `json:"emptyAgentSelector,omitempty"`
	OpenStack           *openStackNodeValues `json:"openstack,omitempty"`
	Overrides           string               `json:"overrides,omitempty"`
}

type kubeVirtNodeValues struct {
	input.Compute        `json:",inline"`
	Networks             []string `json:"networks,omitempty"`
	AttachDefaultNetwork *bool    `json:"attachDefaultNetwork,omitempty"`
}

// replaceValues holds numbers, or percentages as text.
type replaceValues struct {
	Strategy       string `json:"strategy"`
	MaxSurge       any    `json:"maxSurge,omitempty"`
	MaxUnavailable any    `json:"maxUnavailable,omitempty"`
}

type openStackNodeValues struct {
	Flavor           string       `json:"flavor"`
	Image            string       `json:"image,omitempty"`
	AvailabilityZone string       `json:"availabilityZone,omitempty"`
	AdditionalPorts  []input.Port `json:"additionalPorts,omitempty"`
}

type managedClusterValues struct {
	Labels         map[string]string `json:"labels"`
	HostingCluster string            `json:"hostingCluster"`
	Overrides      string            `json:"overrides,omitempty"`
}

type guestIngressValues struct {
	Pool    []string `json:"pool"`
	Address string   `json:"address"`
	Catalog string   `json:"catalog,omitempty"`
}

type workValues struct {
	Name      string          `json:"name"`
	Manifests []input.Foreign `json:"manifests"`
	// Those of the manifests that set only the fields which they have.
	Patches []patchValues `json:"patches,omitempty"`
}

type patchValues struct {
	Group     string `json:"group"`
	Resource  string `json:"resource"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}
