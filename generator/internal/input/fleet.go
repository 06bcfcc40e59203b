// Package input declares every key that a user can type, and the rules that a single value must meet.
//
// These types are the one source of the JSON Schemas and of the reference page: a field's comment is its
// description there, so it is written for users. A field marked x-off may be switched off with false.
package input

// APIVersion is the format of fleet.yaml and its cluster files.
const APIVersion = "hcpfleet/v1"

// Fleet is fleet.yaml, less its cluster keys: those are merged with each cluster's file before they are decoded.
type Fleet struct {
	// The format of this file and of the cluster files.
	APIVersion string `json:"apiVersion" jsonschema:"required,enum=hcpfleet/v1"`
	// The versions of hcpfleet that may work on this fleet, as a semver range such as `">=0.1.0 <2"`.
	Requires string `json:"requires,omitempty" validate:"omitempty,semver-range"`
	// Names the fleet's Argo CD objects: `<name>-manager`, `<name>-project`, `<name>-hub` and `<name>-root`. Default `hcp-fleet`.
	Name string `json:"name,omitempty" validate:"omitempty,dns-label,max=45"`
	// The Git repository that Argo CD reads this folder from.
	Repo Repo `json:"repo" jsonschema:"required"`
	// The Argo CD instance on the hub.
	ArgoCD ArgoCD `json:"argocd,omitzero"`
	// Facts about the hub. They create nothing. A rule that needs a fact runs only when the fact is given.
	Hub Hub `json:"hub,omitzero"`
	// What the hub Application installs. Each part is opt-in.
	Setup Setup `json:"setup,omitzero"`
	// An External Secrets store. Each Secret that the fleet refers to then gets an ExternalSecret.
	SecretStore *SecretStore `json:"secretStore,omitempty"`
	// PEM files in the fleet folder, by name. Each becomes a ConfigMap wherever a cluster names it as `trustBundle` or `proxy.trustedCA`.
	TrustBundles map[string]string `json:"trustBundles,omitempty" validate:"dive,keys,dns-name,endkeys,literal"`
	// The digest of each release, by the text of `ocpVersion`. A cluster of that version then names its release by digest.
	Releases map[string]string `json:"releases,omitempty" validate:"dive,keys,ocp-version,endkeys,digest"`
	// Rules that fall silent for the whole fleet.
	Accept []string `json:"accept,omitempty"`
}

// FleetFile is all of fleet.yaml.
type FleetFile struct {
	Fleet `json:",inline"`
	// Cluster keys for every cluster. In their text, `${cluster}` stands for each cluster's name.
	Defaults Cluster `json:"defaults,omitzero"`
	// Named sets of cluster keys, which a cluster picks with `profile`. `${cluster}` works here too.
	Profiles map[string]Cluster `json:"profiles,omitempty"`
}

// Repo locates the fleet folder in Git.
type Repo struct {
	// The repository's URL, as Argo CD knows it.
	URL string `json:"url" jsonschema:"required,minLength=1" validate:"omitempty,git-url"`
	// The branch, tag or commit to follow. Default `HEAD`.
	Revision string `json:"revision,omitempty" validate:"omitempty,git-revision"`
	// This folder within the repository. Default `.`.
	Path string `json:"path,omitempty" validate:"omitempty,repo-path"`
}

// ArgoCD describes the Argo CD instance that syncs the fleet.
type ArgoCD struct {
	// Argo CD's namespace. Default `openshift-gitops`.
	Namespace string `json:"namespace,omitempty" validate:"omitempty,dns-label"`
	// The name of the ArgoCD object, which `setup.healthChecks` patches. Default `openshift-gitops`.
	Instance string `json:"instance,omitempty" validate:"omitempty,dns-name"`
	// The application controller's service account. Default `<instance>-argocd-application-controller`.
	ServiceAccount string `json:"serviceAccount,omitempty" validate:"omitempty,dns-name"`
	// The hub's API server, as Argo CD knows it. Default `https://kubernetes.default.svc`.
	Server string `json:"server,omitempty" validate:"omitempty,http_url,excludesall={}"`
	// How a failed sync is tried again. The defaults last about 90 minutes, enough for operators to install.
	Retry Retry `json:"retry,omitzero"`
}

// Retry is the retry policy of the hub's and the clusters' Applications.
type Retry struct {
	// How many times. Default 20.
	Limit *int `json:"limit,omitempty" jsonschema:"minimum=0,maximum=1000"`
	// The first pause, which doubles each time. Default `30s`.
	Duration string `json:"duration,omitempty" validate:"omitempty,duration"`
	// The longest pause. Default `5m`.
	MaxDuration string `json:"maxDuration,omitempty" validate:"omitempty,duration"`
	// Retry with the newest commit, so that a fix need not wait for the retries to end. Needs Argo CD 3.2 (OpenShift GitOps 1.20).
	Refresh bool `json:"refresh,omitempty"`
}

// The values of Hub.Manager.
const (
	ACM = "acm"
	MCE = "mce"
)

// Hub holds facts about the management cluster.
type Hub struct {
	// What manages clusters: Advanced Cluster Management, or the multicluster engine alone. Default `acm`, or `mce` with `setup.mce`.
	Manager string `json:"manager,omitempty" jsonschema:"enum=acm,enum=mce"`
	// The manager's version, such as `"2.16"`.
	ManagerVersion string `json:"managerVersion,omitempty" validate:"omitempty,minor-version"`
	// The hub's own version of OpenShift, such as `"4.20"`.
	OCPVersion string `json:"ocpVersion,omitempty" validate:"omitempty,minor-version"`
	// The hub's own name as a managed cluster. Default `local-cluster`.
	LocalClusterName string `json:"localClusterName,omitempty" validate:"omitempty,dns-label"`
	// The minor version of the HyperShift operator, such as `"4.20"`. No guest can be newer.
	HyperShift string `json:"hypershift,omitempty" validate:"omitempty,minor-version"`
	// The feature set that the HyperShift operator was installed with. OpenStack needs `TechPreviewNoUpgrade`.
	FeatureSet string `json:"featureSet,omitempty" jsonschema:"enum=Default,enum=TechPreviewNoUpgrade"`
	// The architecture of the nodes that run control planes.
	Arch string `json:"arch,omitempty" jsonschema:"enum=amd64,enum=arm64,enum=ppc64le,enum=s390x"`
	// The domain below `api.` and `apps.`. It completes `noProxy`, so adding it can roll nodes.
	Domain string `json:"domain,omitempty" validate:"omitempty,dns-name"`
	// The hub's own networks. They complete `noProxy`, so adding one can roll nodes.
	Network CIDRs `json:"network,omitzero"`
	// All of the hub's storage classes, by name. They decide the access mode of root volumes.
	StorageClasses map[string]StorageClass `json:"storageClasses,omitempty" validate:"dive,keys,dns-name,endkeys"`
	// All addresses that the hub's load balancer hands out to any Service: addresses, CIDRs or `first-last` ranges.
	LoadBalancerAddresses TextList `json:"loadBalancerAddresses,omitempty" validate:"dive,address-range"`
	// Whether the hub's router admits wildcard routes, which passthrough ingress needs.
	WildcardRoutes *bool `json:"wildcardRoutes,omitempty"`
	// The Linux bridge that carries tenants' VLANs on every node. `network.vlanId` needs it.
	VLANBridge string `json:"vlanBridge,omitempty" validate:"omitempty,interface"`
	// Neither the hub nor its clusters reach the internet. This turns on the rules for what they would still fetch from it.
	Disconnected bool `json:"disconnected,omitempty"`
	// What the hub can give to control planes and KubeVirt workers.
	Capacity Capacity `json:"capacity,omitzero"`
}

// CIDRs are the three networks of a cluster.
type CIDRs struct {
	// The nodes' network: one CIDR, or two for dual stack.
	MachineCIDR TextList `json:"machineCidr,omitempty" validate:"dive,cidr"`
	// The pods' network: one CIDR, or two for dual stack. A hosted cluster's default is `10.132.0.0/14`.
	ClusterCIDR TextList `json:"clusterCidr,omitempty" validate:"dive,cidr"`
	// The services' network: one CIDR, or two for dual stack. A hosted cluster's default is `172.31.0.0/16`.
	ServiceCIDR TextList `json:"serviceCidr,omitempty" validate:"dive,cidr"`
}

// StorageClass holds facts about one storage class.
type StorageClass struct {
	// Whether this is the hub's default class.
	Default bool `json:"default,omitempty"`
	// Whether it offers ReadWriteMany block volumes, which live migration needs.
	RWX bool `json:"rwx,omitempty"`
}

// Capacity is what the hub has to give.
type Capacity struct {
	// Virtual CPUs.
	Cores int `json:"cores,omitempty" jsonschema:"minimum=1,maximum=100000000"`
	// Memory, such as `384Gi`.
	Memory string `json:"memory,omitempty" validate:"omitempty,quantity"`
}

// SecretStore names a store of the External Secrets Operator.
type SecretStore struct {
	// The store's name.
	Name string `json:"name" jsonschema:"required,minLength=1" validate:"omitempty,dns-name"`
	// The store's kind. Default `ClusterSecretStore`.
	Kind string `json:"kind,omitempty" jsonschema:"enum=ClusterSecretStore,enum=SecretStore"`
	// A Secret is read from the remote key `<prefix><Secret's name>`, whose properties are the Secret's keys.
	Prefix string `json:"prefix,omitempty" validate:"literal"`
	// Secrets that are elsewhere in the store, by name. Text stands for `key`, and `false` is for a Secret that is made by hand.
	Keys map[string]RemoteSecret `json:"keys,omitempty" jsonschema_extras:"x-off-each=text" validate:"dive,keys,dns-name,endkeys"`
}

// RemoteSecret is a place in the secret store.
type RemoteSecret struct {
	// The remote key. `prefix` is not put in front of it.
	Key string `json:"key,omitempty" validate:"literal"`
	// For each of the Secret's keys, the property that holds it, if that has another name. `""` takes the remote value whole.
	Properties Labels `json:"properties,omitempty"`
}

// TextList is a list that may be written as its only item.
type TextList []string
