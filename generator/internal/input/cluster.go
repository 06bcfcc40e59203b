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
	// The cluster's name. You can leave it out, because a cluster is named after its file. If you set it, it must equal that name.
	ClusterName string `json:"clusterName,omitempty"`
	// The profile in fleet.yaml that this cluster inherits from, or a list of profiles. A profile wins over `defaults` and over earlier
	// profiles, and this file wins over all of them.
	Profiles TextList `json:"profile,omitempty" jsonschema:"maxItems=100" validate:"unique"`
	// Where the workers run: in virtual machines on the hub (`kubevirt`), on bare metal (`agent`) or on OpenStack. Default `kubevirt`.
	// Immutable.
	Platform string `json:"platform,omitempty" jsonschema:"enum=kubevirt,enum=agent,enum=openstack"`
	Release  `json:",inline"`
	// The OpenShift version of every node pool that does not set its own. Default: the cluster's release. `hcpfleet upgrade` sets this key to
	// hold the workers back, and removes it again.
	WorkerVersion string `json:"workerVersion,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,ocp-version"`
	// The image repository in which `ocpVersion` is looked up as a tag. Default: Red Hat's release repository.
	ReleaseRepository string `json:"releaseRepository,omitempty" validate:"omitempty,image-repository"`
	PlainClusterKeys  `json:",inline"`
	// The namespace on the hub for the HostedCluster, its NodePools and its Secrets. Default `clusters`.
	Namespace string `json:"namespace,omitempty" validate:"omitempty,dns-label"`
	// The identifier that HyperShift puts on the cluster's machines and cloud resources. Default: the cluster's name. Immutable.
	InfraID string `json:"infraID,omitempty"`
	// Fields of the HostedCluster that hcpfleet normally writes, and should leave for the hub to fill in. `import` sets this for a cluster
	// that was created without them. hcpfleet still writes a field if one of your keys needs another value than the hub's.
	LeaveToHub TextList `json:"leaveToHub,omitempty" jsonschema:"enum=infraID,enum=autoscaling,enum=passthrough"`
	// Fields of the HostedCluster to write as `{}` when no key gives them a value, as `hcp create cluster` does. They mean nothing to
	// HyperShift. `import` sets this for a cluster that has them, so that the first sync leaves its spec exactly as it is.
	KeepEmpty TextList `json:"keepEmpty,omitempty" jsonschema:"enum=configuration,enum=sshKey"`
	// The ManagedClusterSet that the cluster belongs to. Default `default`.
	ClusterSet string `json:"clusterSet,omitempty" validate:"omitempty,dns-name,max=63"`
	// Labels for the HostedCluster and the ManagedCluster. The flag `-l` selects clusters by these labels.
	Labels Labels `json:"labels,omitempty"`
	// Whether the cluster's components run with several replicas or with one.
	Availability Availability `json:"availability,omitzero"`
	// The cluster's domain and its DNS records.
	DNS DNS `json:"dns,omitzero"`
	// How the API server is published. Default: as a LoadBalancer Service. Only `publicName` and `namedCertificates` can change after the
	// cluster is created.
	API API `json:"api,omitzero"`
	// Settings for having cert-manager issue the certificate for `api.publicName`.
	Certificates Certificates `json:"certificates,omitzero"`
	// How the control plane's services other than the API server are published. Default: as Routes. Immutable.
	Services Services `json:"services,omitzero"`
	// How traffic for the console and the applications, at `*.apps`, reaches the workers.
	Ingress Ingress `json:"ingress,omitzero"`
	// The volumes on the hub in which etcd stores its data. Immutable.
	Etcd Etcd `json:"etcd,omitzero"`
	// Runs the nodes in FIPS mode. Immutable.
	FIPS *bool `json:"fips,omitempty"`
	// Identity providers for logging in, written as in OpenShift's OAuth configuration and passed on unchanged. The Secrets that they name are
	// treated like the cluster's other Secrets.
	IdentityProviders Entries `json:"identityProviders,omitempty"`
	// What to put inside the hosted cluster: administrators, operators and other objects. ManifestWorks on the hub deliver them.
	Guest Guest `json:"guest,omitzero"`
	// The hosted cluster's networks. On KubeVirt, also the networks that the workers' virtual machines are attached to.
	Network Network `json:"network,omitzero"`
	// The hosted cluster's cluster-wide proxy. There is none unless you set `http` or `https`. A change replaces or restarts the nodes of
	// every pool.
	Proxy Proxy `json:"proxy,omitzero" jsonschema_extras:"x-off=true"`
	// The name of a ConfigMap with further certificate authorities to trust, under the key `ca-bundle.crt`. It can be an entry of
	// `trustBundles`.
	TrustBundle string `json:"trustBundle,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,dns-name"`
	// Registry mirrors for the nodes, which HyperShift calls image content sources. Nodes use a mirror only for images that are named by
	// digest.
	Mirrors []Mirror `json:"mirrors,omitempty" validate:"dive"`
	// The names of the cluster's Secrets, which must be in the cluster's namespace on the hub. Their content never goes into Git.
	Secrets Secrets `json:"secrets,omitzero"`
	// Settings of the KubeVirt platform.
	KubeVirt KubeVirtCluster `json:"kubevirt,omitzero"`
	// Which bare-metal hosts the cluster can take, on the Agent platform.
	Agent AgentCluster `json:"agent,omitzero"`
	// Settings of the OpenStack platform.
	OpenStack OpenStackCluster `json:"openstack,omitzero"`
	// The number of nodes in the default node pool, `<cluster>-worker-pool`. Default 3.
	WorkerReplicas *int `json:"workerReplicas,omitempty" jsonschema:"minimum=0,maximum=100000"`
	// Lets the default pool grow and shrink with demand. Set this or `workerReplicas`.
	Autoscaling *Autoscaling `json:"autoscaling,omitempty" jsonschema_extras:"x-off=true"`
	// Labels for the nodes of the default pool. A change applies to new nodes only.
	NodeLabels Labels `json:"nodeLabels,omitempty"`
	// Taints for the nodes of the default pool. A change applies to new nodes only.
	Taints []Taint `json:"taints,omitempty"`
	Nodes  `json:",inline"`
	// Further node pools, each under a name of your choice. The entry `worker-pool` adds settings to the default pool.
	NodePools map[string]Pool `json:"nodePools,omitempty" jsonschema_extras:"x-off-each=true" validate:"dive,keys,dns-name,endkeys,required"`
	// JSON merge patches of the generated objects, for fields that have no key. `null` removes a field.
	Overrides Overrides `json:"overrides,omitzero"`
	// Further objects to create on the hub, as part of this cluster's Application. They are in sync wave 0 unless they set a wave of their
	// own.
	ExtraManifests Entries `json:"extraManifests,omitempty"`
	// Stops HyperShift from reconciling the cluster and its pools. Write `true`, or the time at which the pause ends, such as
	// `2027-01-09T06:00:00Z`.
	Paused string `json:"paused,omitempty" jsonschema_extras:"x-bare=true" validate:"omitempty,pause"`
	// Whether Argo CD syncs this cluster automatically. With `false`, changes wait until somebody starts a sync. Default `true`.
	AutoSync *bool `json:"autoSync,omitempty"`
	// The ranges from which `hcpfleet new` picks a free VLAN, address or port for a new cluster. Set this in `defaults` or in a profile.
	Ranges Ranges `json:"ranges,omitzero"`
	// What happens when you remove the cluster's file. With `Protect`, the default, the cluster keeps running and `plan` fails. With `Orphan`,
	// it keeps running and `plan` passes. With `Delete`, the cluster is destroyed, provided that this setting has synced before. `Delete` is
	// allowed only in a cluster's own file.
	DeletionPolicy string `json:"deletionPolicy,omitempty" jsonschema:"enum=Protect,enum=Orphan,enum=Delete"`
	// Lets Argo CD delete a node pool that you remove, if the pool had `deletionPolicy: Delete`. Default `false`.
	Prune bool `json:"prune,omitempty"`
	// The names of rules to silence for this cluster. The lists in `defaults`, profiles and the cluster's file are joined.
	Accept []string `json:"accept,omitempty"`
	// Changes that `plan` would refuse, and should let pass. Each waiver covers one change, from the value in its `from`. The lists in
	// `defaults`, profiles and the cluster's file are joined.
	Waive []Waiver `json:"waive,omitempty"`
}

// PlainClusterKeys reach the chart as they are, under hostedCluster in its values.
type PlainClusterKeys struct {
	// The update channel, such as `stable-4.20`.
	Channel string `json:"channel,omitempty"`
	// Where the pods of Red Hat's operator catalogs run: on the hub (`management`, the default) or on the workers (`guest`). Immutable.
	OLMCatalogPlacement string `json:"olmCatalogPlacement,omitempty" jsonschema:"enum=management,enum=guest"`
	// Annotations for the HostedCluster, such as those that configure HyperShift.
	Annotations Labels `json:"annotations,omitempty" validate:"dive,keys,annotation-key,endkeys"`
	// The UUID that identifies the cluster to telemetry and to the update service. Default: the hub picks one. Immutable.
	ClusterID string `json:"clusterID,omitempty" validate:"omitempty,cluster-id"`
	// The issuer URL in the cluster's service account tokens. Default `https://kubernetes.default.svc`. Immutable.
	IssuerURL string `json:"issuerURL,omitempty" validate:"omitempty,web-url"`
	// How much the API server writes to its audit log: `Default`, `WriteRequestBodies`, `AllRequestBodies` or `None`.
	AuditProfile string `json:"auditProfile,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,audit-profile"`
	// Which optional components of OpenShift the cluster has. Immutable.
	Capabilities Capabilities `json:"capabilities,omitzero"`
	// Set `TechPreviewNoUpgrade` or `DevPreviewNoUpgrade` to switch on features that are not supported yet. You can never undo that, and the
	// cluster can then never be upgraded to a later minor version.
	FeatureSet string `json:"featureSet,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,feature-set"`
	// Which of the hub's nodes run the control plane's pods, and the labels of those pods. A change restarts the pods.
	ControlPlane ControlPlane `json:"controlPlane,omitzero"`
}

// The values of Cluster.LeaveToHub.
const (
	HubsInfraID     = "infraID"
	HubsAutoscaling = "autoscaling"
	HubsPassthrough = "passthrough"
)

// The values of Cluster.KeepEmpty.
const (
	EmptyConfiguration = "configuration"
	EmptySSHKey        = "sshKey"
)

// Labels are Kubernetes labels, or a selector of them.
type Labels map[string]string

// Foreign is an object in somebody else's schema.
type Foreign = map[string]any

// Release picks the OpenShift version.
type Release struct {
	// The OpenShift version. `4.20.22` means the multi-architecture release, with the tag `4.20.22-multi`. A version with a suffix, such as
	// `4.20.22-x86_64`, is used as the tag unchanged.
	OCPVersion string `json:"ocpVersion,omitempty" validate:"omitempty,ocp-version"`
	// The full reference of a release image, for example one with a digest, or an OKD release. Set this or `ocpVersion`.
	ReleaseImage string `json:"releaseImage,omitempty" validate:"omitempty,image"`
}

// Availability holds the two availability policies.
type Availability struct {
	// The availability of the control plane. Default `HighlyAvailable`. Immutable.
	ControlPlane string `json:"controlPlane,omitempty" jsonschema:"enum=HighlyAvailable,enum=SingleReplica"`
	// The availability of the components that run on the workers, such as the router and the image registry. Default `HighlyAvailable`.
	Infrastructure string `json:"infrastructure,omitempty" jsonschema:"enum=HighlyAvailable,enum=SingleReplica"`
}

// NoPrefix is the value of DNS.BaseDomainPrefix for an empty one, as it is for hcp.
const NoPrefix = "none"

// DNS holds the cluster's domain.
type DNS struct {
	// The cluster's base domain. Applications are at `*.apps.<cluster>.<baseDomain>`. With passthrough ingress you can leave it out, and the
	// hub's apps domain is used. Immutable.
	BaseDomain string `json:"baseDomain,omitempty"`
	// Replaces `<cluster>` in `*.apps.<cluster>.<baseDomain>`. With `none`, that part of the domain is left out. Immutable.
	BaseDomainPrefix string `json:"baseDomainPrefix,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,domain-prefix"`
	// A domain for the control plane's services. The API server is then published as a Route, and each service without a `hostname` gets one
	// in this domain, such as `api-<cluster>.<domain>`. Immutable.
	ExternalDNSDomain string `json:"externalDnsDomain,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,host-name"`
	// Has external-dns on the hub publish the cluster's DNS records, as far as their targets are known from your files. Default `false`.
	ExternalDNS bool `json:"externalDns,omitempty"`
}

// Etcd describes etcd's volumes.
type Etcd struct {
	// The size of each etcd volume. Default `8Gi`.
	Size string `json:"size,omitempty" validate:"omitempty,quantity"`
	// The storage class of the etcd volumes. Default: the hub's default class.
	StorageClass string `json:"storageClass,omitempty" validate:"omitempty,dns-name"`
}

// Mirror is an image content source.
type Mirror struct {
	// The original repository, as it appears in the images' names.
	Source string `json:"source" jsonschema:"required,minLength=1" validate:"omitempty,image-repository"`
	// The repositories that have copies of those images.
	Mirrors TextList `json:"mirrors" jsonschema:"required,maxItems=255" validate:"dive,image-repository"`
}

// Secrets names the cluster's Secrets.
type Secrets struct {
	// The pull secret, with the key `.dockerconfigjson`. Default `pullsecret-cluster-<cluster>`.
	PullSecret string `json:"pullSecret,omitempty" validate:"omitempty,ne=false,dns-name"`
	// The Secret with the public SSH key for logging in to nodes, under the key `id_rsa.pub`. Default `sshkey-cluster-<cluster>`.
	SSHKey string `json:"sshKey,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,dns-name"`
	// The Secret with the key that encrypts Secrets in etcd, using aescbc. It must have 32 bytes under `key`. If you set none, HyperShift
	// generates a key on KubeVirt, and encrypts nothing on other platforms.
	EtcdKey string `json:"etcdKey,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,dns-name"`
	// The Secret that was `etcdKey` before you rotated the key. It is needed to read data that was written before the rotation.
	EtcdBackupKey string `json:"etcdBackupKey,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,dns-name"`
	// The Secret with the certificate for `api.publicName`, under `tls.crt` and `tls.key`. Default `<cluster>-api-certificate`. Set `false` if
	// the name needs no certificate of its own, as when one of `api.namedCertificates` covers it.
	APICertificate string `json:"apiCertificate,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,dns-name"`
	// To run the KubeVirt workers on another cluster than the hub: the Secret with that cluster's kubeconfig, under the key `kubeconfig`.
	// Immutable.
	InfraKubeconfig string `json:"infraKubeconfig,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,dns-name"`
	// The Secret with OpenStack's `clouds.yaml`. Default `<cluster>-cloud-credentials`.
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
	// The field that changes, exactly as `plan` prints it.
	Field string `json:"field" jsonschema:"required,minLength=1"`
	// The field's old value, in the base commit, exactly as `plan` prints it.
	From string `json:"from" jsonschema:"required"`
	// Why the change is safe, in your own words. For example, the commit with the old value never synced.
	Reason string `json:"reason" jsonschema:"required,minLength=1"`
}
