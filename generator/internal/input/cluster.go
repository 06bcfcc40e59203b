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
	// Fields that hcpfleet writes by default, and that the hub is to choose instead, as it did for many imported clusters.
	// A field is still written where a key gives it another value than the hub would.
	LeaveToHub TextList `json:"leaveToHub,omitempty" jsonschema:"enum=infraID,enum=autoscaling,enum=passthrough"`
	// The ManagedClusterSet. Default `default`.
	ClusterSet string `json:"clusterSet,omitempty" validate:"omitempty,dns-name,max=63"`
	// Labels of the HostedCluster and the ManagedCluster.
	Labels Labels `json:"labels,omitempty"`
	// How many replicas run.
	Availability Availability `json:"availability,omitzero"`
	// The cluster's domain and its records.
	DNS DNS `json:"dns,omitzero"`
	// How the API server is published. Default: a LoadBalancer. Only `publicName` and `namedCertificates` can change later.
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
	// Settings of the KubeVirt platform.
	KubeVirt KubeVirtCluster `json:"kubevirt,omitzero"`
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
	// Annotations of the HostedCluster, such as those that HyperShift reads.
	Annotations Labels `json:"annotations,omitempty" validate:"dive,keys,annotation-key,endkeys"`
	// The cluster's identity in telemetry and the update service. Default: one that the hub picks. Immutable.
	ClusterID string `json:"clusterID,omitempty" validate:"omitempty,cluster-id"`
	// The issuer of service account tokens. Default `https://kubernetes.default.svc`. Immutable.
	IssuerURL string `json:"issuerURL,omitempty" validate:"omitempty,web-url"`
	// How much the API server writes to its audit log: `Default`, `WriteRequestBodies`, `AllRequestBodies` or `None`.
	AuditProfile string `json:"auditProfile,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,audit-profile"`
	// Optional parts of OpenShift. Immutable.
	Capabilities Capabilities `json:"capabilities,omitzero"`
	// `TechPreviewNoUpgrade` or `DevPreviewNoUpgrade` switches on features that are not supported yet.
	// A cluster can never leave the set, nor go to a later minor version.
	FeatureSet string `json:"featureSet,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,feature-set"`
	// Where on the hub the control plane's pods run. A change restarts them.
	ControlPlane ControlPlane `json:"controlPlane,omitzero"`
}

// The values of Cluster.LeaveToHub.
const (
	HubsInfraID     = "infraID"
	HubsAutoscaling = "autoscaling"
	HubsPassthrough = "passthrough"
)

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

// NoPrefix is the value of DNS.BaseDomainPrefix for an empty one, as it is for hcp.
const NoPrefix = "none"

// DNS holds the cluster's domain.
type DNS struct {
	// Applications live at `*.apps.<cluster>.<baseDomain>`. With passthrough ingress it may be left out. Immutable.
	BaseDomain string `json:"baseDomain,omitempty"`
	// Stands in the place of the cluster's name in that domain; `none` leaves the place empty. Immutable.
	BaseDomainPrefix string `json:"baseDomainPrefix,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,domain-prefix"`
	// Publishes the API server as a Route, and gives each service without a `hostname` one such as `api-<cluster>.<domain>`. Immutable.
	ExternalDNSDomain string `json:"externalDnsDomain,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,host-name"`
	// Has external-dns on the hub publish each of the cluster's records whose target is known. Default `false`.
	ExternalDNS bool `json:"externalDns,omitempty"`
}

// Etcd describes etcd's volumes.
type Etcd struct {
	// The size of each. Default `8Gi`.
	Size string `json:"size,omitempty" validate:"omitempty,quantity"`
	// Their class. Default: the hub's default class.
	StorageClass string `json:"storageClass,omitempty" validate:"omitempty,dns-name"`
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
	// The certificate of `api.publicName`, under `tls.crt` and `tls.key`. Default `<cluster>-api-certificate`. With `false` the name gets
	// no certificate of its own, as when one of `api.namedCertificates` covers it.
	APICertificate string `json:"apiCertificate,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,dns-name"`
	// A Secret with the `kubeconfig` of another cluster, which then runs the KubeVirt workers in place of the hub. Immutable.
	InfraKubeconfig string `json:"infraKubeconfig,omitempty" jsonschema_extras:"x-off=true" validate:"omitempty,dns-name"`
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
