// Package input declares every key that a user can type, and the rules that a single value must meet.
//
// These types are the one source of the JSON Schemas and of the reference page: a field's comment is its
// description there, so it is written for users. A field marked x-off may be switched off with false.
package input

// APIVersion is the format of fleet.yaml and its cluster files.
const APIVersion = "hcpfleet/v1"

// Fleet is fleet.yaml, less its cluster keys: those are merged with each cluster's file before they are decoded.
type Fleet struct {
	// The version of the format of this file and of the cluster files.
	APIVersion string `json:"apiVersion" jsonschema:"required,enum=hcpfleet/v1"`
	// The versions of hcpfleet that may work on this fleet, as a semver range such as `">=0.1.0 <2"`.
	Requires string `json:"requires,omitempty" validate:"omitempty,semver-range"`
	// The prefix for the names of the fleet's Argo CD objects: `<name>-manager`, `<name>-project`, `<name>-hub` and `<name>-root`. Default
	// `hcp-fleet`.
	Name string `json:"name,omitempty" validate:"omitempty,dns-label,max=45"`
	// The Git repository that Argo CD reads this folder from.
	Repo Repo `json:"repo" jsonschema:"required"`
	// The Argo CD instance on the hub.
	ArgoCD ArgoCD `json:"argocd,omitzero"`
	// Facts about the hub, the cluster that runs the control planes. They create nothing. A rule that needs one of these facts runs only if
	// you have set it.
	Hub Hub `json:"hub,omitzero"`
	// What to install and configure on the hub, through the hub Application. A part is installed only if you list it.
	Setup Setup `json:"setup,omitzero"`
	// The store from which the External Secrets Operator copies Secrets. If you set it, each Secret that the fleet's keys name gets an
	// ExternalSecret.
	SecretStore *SecretStore `json:"secretStore,omitempty"`
	// Bundles of certificate authorities. Each entry has a name, and the path of a PEM file in the fleet folder. It becomes a ConfigMap in
	// each namespace where a cluster names it in `trustBundle` or `proxy.trustedCA`.
	TrustBundles map[string]string `json:"trustBundles,omitempty" validate:"dive,keys,dns-name,endkeys,literal"`
	// The digest of each release, under its version exactly as you write it in `ocpVersion`. Clusters of that version then pull their release
	// by digest, which mirrors require.
	Releases map[string]string `json:"releases,omitempty" validate:"dive,keys,ocp-version,endkeys,digest"`
	// The names of rules to silence for the whole fleet.
	Accept []string `json:"accept,omitempty"`
}

// FleetFile is all of fleet.yaml.
type FleetFile struct {
	Fleet `json:",inline"`
	// Cluster keys that every cluster inherits. In their values, `${cluster}` is replaced by each cluster's name.
	Defaults Cluster `json:"defaults,omitzero"`
	// Named sets of cluster keys. A cluster inherits a set by naming it in `profile`. `${cluster}` is replaced here too.
	Profiles map[string]Cluster `json:"profiles,omitempty"`
}

// Repo locates the fleet folder in Git.
type Repo struct {
	// The repository's URL, as it is configured in Argo CD.
	URL string `json:"url" jsonschema:"required,minLength=1" validate:"omitempty,git-url"`
	// The branch, tag or commit that Argo CD follows. Default `HEAD`.
	Revision string `json:"revision,omitempty" validate:"omitempty,git-revision"`
	// The path of the fleet folder within the repository. Default `.`.
	Path string `json:"path,omitempty" validate:"omitempty,repo-path"`
}

// ArgoCD describes the Argo CD instance that syncs the fleet.
type ArgoCD struct {
	// Argo CD's namespace. Default `openshift-gitops`.
	Namespace string `json:"namespace,omitempty" validate:"omitempty,dns-label"`
	// The name of the ArgoCD object, which `setup.healthChecks` patches. Default `openshift-gitops`.
	Instance string `json:"instance,omitempty" validate:"omitempty,dns-name"`
	// The service account of Argo CD's application controller. Default `<instance>-argocd-application-controller`.
	ServiceAccount string `json:"serviceAccount,omitempty" validate:"omitempty,dns-name"`
	// The URL of the hub's API server, as it is configured in Argo CD. Default `https://kubernetes.default.svc`.
	Server string `json:"server,omitempty" validate:"omitempty,http_url,excludesall={}"`
	// How Argo CD retries a failed sync. By default it retries for about 90 minutes, which is long enough for operators to install.
	Retry Retry `json:"retry,omitzero"`
}

// Retry is the retry policy of the hub's and the clusters' Applications.
type Retry struct {
	// The number of retries. Default 20.
	Limit *int `json:"limit,omitempty" jsonschema:"minimum=0,maximum=1000"`
	// The wait before the first retry. It doubles with each retry. Default `30s`.
	Duration string `json:"duration,omitempty" validate:"omitempty,duration"`
	// The longest wait between two retries. Default `5m`.
	MaxDuration string `json:"maxDuration,omitempty" validate:"omitempty,duration"`
	// Makes each retry use the newest commit, so that a fix need not wait for the retries to end. Needs Argo CD 3.2 (OpenShift GitOps 1.20).
	Refresh bool `json:"refresh,omitempty"`
}

// The values of Hub.Manager.
const (
	ACM = "acm"
	MCE = "mce"
)

// Hub holds facts about the management cluster.
type Hub struct {
	// What manages clusters on the hub: Advanced Cluster Management (`acm`), or the multicluster engine alone (`mce`). Default `acm`, or `mce`
	// if you set `setup.mce`.
	Manager string `json:"manager,omitempty" jsonschema:"enum=acm,enum=mce"`
	// The minor version of the product in `manager`, such as `"2.16"`.
	ManagerVersion string `json:"managerVersion,omitempty" validate:"omitempty,minor-version"`
	// The hub's own version of OpenShift, such as `"4.20"`.
	OCPVersion string `json:"ocpVersion,omitempty" validate:"omitempty,minor-version"`
	// The name of the ManagedCluster that represents the hub itself. Default `local-cluster`.
	LocalClusterName string `json:"localClusterName,omitempty" validate:"omitempty,dns-label"`
	// The minor version of the HyperShift operator, such as `"4.20"`. No hosted cluster can have a newer version.
	HyperShift string `json:"hypershift,omitempty" validate:"omitempty,minor-version"`
	// The feature set that the HyperShift operator was installed with. OpenStack needs `TechPreviewNoUpgrade`.
	FeatureSet string `json:"featureSet,omitempty" jsonschema:"enum=Default,enum=TechPreviewNoUpgrade"`
	// The CPU architecture of the hub's nodes that run control planes.
	Arch string `json:"arch,omitempty" jsonschema:"enum=amd64,enum=arm64,enum=ppc64le,enum=s390x"`
	// The hub's own domain, as in `api.<domain>` and `apps.<domain>`. It is added to `noProxy`, so setting it later can replace the nodes of
	// clusters that have a proxy.
	Domain string `json:"domain,omitempty" validate:"omitempty,dns-name"`
	// The hub's own networks. They are added to `noProxy`, so setting one later can replace the nodes of clusters that have a proxy.
	Network CIDRs `json:"network,omitzero"`
	// All storage classes of the hub, by name. hcpfleet uses them to choose the access mode of KubeVirt workers' root volumes.
	StorageClasses map[string]StorageClass `json:"storageClasses,omitempty" validate:"dive,keys,dns-name,endkeys"`
	// All addresses that the hub's load balancer may assign to any Service. List addresses, CIDRs or `first-last` ranges.
	LoadBalancerAddresses TextList `json:"loadBalancerAddresses,omitempty" validate:"dive,address-range"`
	// Whether the hub's router admits wildcard routes, which passthrough ingress needs.
	WildcardRoutes *bool `json:"wildcardRoutes,omitempty"`
	// The name of the Linux bridge that carries the tenants' VLANs on the hub's nodes. `network.vlanId` needs it.
	VLANBridge string `json:"vlanBridge,omitempty" validate:"omitempty,interface"`
	// Whether the hub and its hosted clusters are cut off from the internet. `true` turns on the rules that report what they would still fetch
	// from there.
	Disconnected bool `json:"disconnected,omitempty"`
	// The CPU and memory that the hub has for control planes and KubeVirt workers.
	Capacity Capacity `json:"capacity,omitzero"`
}

// CIDRs are the three networks of a cluster.
type CIDRs struct {
	// The network that the nodes are in: one CIDR, or two for dual stack.
	MachineCIDR TextList `json:"machineCidr,omitempty" validate:"dive,cidr"`
	// The pod network: one CIDR, or two for dual stack. For a hosted cluster, the default is `10.132.0.0/14`.
	ClusterCIDR TextList `json:"clusterCidr,omitempty" validate:"dive,cidr"`
	// The service network: one CIDR, or two for dual stack. For a hosted cluster, the default is `172.31.0.0/16`.
	ServiceCIDR TextList `json:"serviceCidr,omitempty" validate:"dive,cidr"`
}

// StorageClass holds facts about one storage class.
type StorageClass struct {
	// Whether this is the hub's default storage class.
	Default bool `json:"default,omitempty"`
	// Whether the class provides ReadWriteMany block volumes, which live migration needs.
	RWX bool `json:"rwx,omitempty"`
}

// Capacity is what the hub has to give.
type Capacity struct {
	// The number of virtual CPUs.
	Cores int `json:"cores,omitempty" jsonschema:"minimum=1,maximum=100000000"`
	// The amount of memory, such as `384Gi`.
	Memory string `json:"memory,omitempty" validate:"omitempty,quantity"`
}

// SecretStore names a store of the External Secrets Operator.
type SecretStore struct {
	// The name of the ClusterSecretStore or SecretStore.
	Name string `json:"name" jsonschema:"required,minLength=1" validate:"omitempty,dns-name"`
	// The store's kind. Default `ClusterSecretStore`.
	Kind string `json:"kind,omitempty" jsonschema:"enum=ClusterSecretStore,enum=SecretStore"`
	// The prefix of the entries in the store. Each Secret is read from the entry `<prefix><name of the Secret>`, and the entry's properties
	// become the Secret's keys.
	Prefix string `json:"prefix,omitempty" validate:"literal"`
	// Exceptions, by the name of the Secret. For a Secret that is in another entry of the store, write that entry's name, or `key` and
	// `properties`. For a Secret that you create by hand, write `false`.
	Keys map[string]RemoteSecret `json:"keys,omitempty" jsonschema_extras:"x-off-each=text" validate:"dive,keys,dns-name,endkeys"`
}

// RemoteSecret is a place in the secret store.
type RemoteSecret struct {
	// The name of the entry in the store, which External Secrets calls the remote key. `prefix` is not added to it.
	Key string `json:"key,omitempty" validate:"literal"`
	// Maps a key of the Secret to the entry's property that has its value, where the two names differ. With `""`, the key gets the entry's
	// whole value.
	Properties Labels `json:"properties,omitempty"`
}

// TextList is a list that may be written as its only item.
type TextList []string
