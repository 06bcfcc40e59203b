package hypershift

import (
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// Values of a HostedCluster's fields.
const (
	HighlyAvailable = "HighlyAvailable"
	OVNKubernetes   = "OVNKubernetes"
	// ManualStorage is the storage driver that reads the mappings.
	ManualStorage = "Manual"
)

// Capabilities are the parts of OpenShift that a cluster can enable or disable.
var Capabilities = []string{"ImageRegistry", "openshift-samples", "Insights", "baremetal", "Console", "NodeTuning", "Ingress"}

// FirstWithAllCapabilities is the oldest operator that knows more of them than the first.
const FirstWithAllCapabilities Minor = 20

// ManagedNameAnnotation ties a HostedCluster to a ManagedCluster that is not named for its infraID.
const ManagedNameAnnotation = "cluster.open-cluster-management.io/managedcluster-name"

// Cluster reads a HostedCluster.
type Cluster struct {
	object.Field
}

// ReadCluster reads an object that needs no positions. It may be nil.
func ReadCluster(given object.Object) Cluster {
	return Cluster{given.Root(nil)}
}

// OrDefault returns a field, with its default if it is not set.
func (c Cluster) OrDefault(path string) object.Field {
	return ClusterFields.orDefault(c.Field, path)
}

// Platform returns what runs the workers.
func (c Cluster) Platform() string {
	return c.Get(PlatformType).Text()
}

// Release returns the cluster's release.
func (c Cluster) Release() Release {
	return ReleaseOf(c.Field)
}

// HasPassthrough reports whether the hub's router forwards the guest's routes.
// Where the field is left out, the webhook turns it on for a cluster without a base domain.
func (c Cluster) HasPassthrough() bool {
	given := c.Get(Passthrough)
	return c.Platform() == KubeVirt && (given.Flag() || (!given.IsSet() && c.Get(BaseDomain).Text() == ""))
}

// HasExternalInfra reports whether the virtual machines run on another cluster than the hub.
func (c Cluster) HasExternalInfra() bool {
	return c.Get(externalInfra).IsSet()
}

// Certificate is an entry of NamedCertificates.
type Certificate struct {
	Names, Secret object.Field
}

// Certificates returns the API server's named certificates.
func (c Cluster) Certificates() (certificates []Certificate) {
	for _, item := range c.Get(NamedCertificates).Items() {
		certificates = append(certificates, Certificate{item.Get("names"), item.Get("servingCertificate.name")})
	}
	return certificates
}

// Mapping offers a storage class or a snapshot class inside a KubeVirt guest.
type Mapping struct {
	Infra, Guest, Group object.Field
}

// StorageDriver returns the driver's type, and its mappings.
func (c Cluster) StorageDriver() (driver object.Field, classes, snapshots []Mapping) {
	read := func(list, what string) (mappings []Mapping) {
		for _, item := range c.Get(list).Items() {
			mappings = append(mappings, Mapping{item.Get("infra" + what), item.Get("guest" + what), item.Get("group")})
		}
		return mappings
	}
	return c.Get(StorageDriver + ".type"), read(StorageMappings, "StorageClassName"), read(SnapshotMappings, "VolumeSnapshotClassName")
}

// HubAppsDomain returns the domain of the hub's own routes.
func HubAppsDomain(hubDomain string) string {
	return "apps." + hubDomain
}

// BaseDomain returns the cluster's own, or under passthrough the one that it gets from the hub. It is empty if it is not known.
func (c Cluster) BaseDomain(hubDomain string) string {
	own := c.Get(BaseDomain).Text()
	if own == "" && hubDomain != "" && c.HasPassthrough() {
		return HubAppsDomain(hubDomain)
	}
	return own
}

// CustomAppsDomain returns the field that replaces the domain of the guest's routes, in HyperShift's order of choice.
func (c Cluster) CustomAppsDomain() object.Field {
	if first := c.Get(appsDomain); first.Text() != "" {
		return first
	}
	return c.Get(IngressDomain)
}

// AppsDomain returns the domain of the guest's routes, given the base domain. It is empty if it is not known.
func (c Cluster) AppsDomain(baseDomain string) string {
	if custom := c.CustomAppsDomain().Text(); custom != "" || baseDomain == "" {
		return custom
	}
	prefix := c.Ref().Name
	if given := c.Get(BaseDomainPrefix); given.IsSet() {
		prefix = given.Text()
	}
	return "apps." + strings.TrimPrefix(prefix+"."+baseDomain, ".")
}

// ForwardedDomain returns the only domain that passthrough ingress forwards, whatever the guest's routes use.
func (c Cluster) ForwardedDomain(baseDomain string) string {
	return "apps." + c.Ref().Name + "." + baseDomain
}

// EtcdKeyInUse returns the Secret that encrypts a running cluster's data. On KubeVirt, HyperShift makes one if Git names none.
func (c Cluster) EtcdKeyInUse() string {
	if !c.Get(Encryption).IsSet() && c.Platform() == KubeVirt {
		return c.ownEtcdKey()
	}
	return c.Get(ActiveEtcdKey).Text()
}

func (c Cluster) ownEtcdKey() string {
	return c.Ref().Name + "-etcd-encryption-key"
}

// IsFinalFeatureSet reports whether a cluster can never leave a feature set.
func IsFinalFeatureSet(name string) bool {
	return slices.Contains([]string{"TechPreviewNoUpgrade", "DevPreviewNoUpgrade", "CustomNoUpgrade"}, name)
}

// Mirror is an image content source.
type Mirror struct {
	Source, Mirrors object.Field
}

// Mirrors returns the image content sources.
func (c Cluster) Mirrors() (mirrors []Mirror) {
	for _, item := range c.Get(Mirrors).Items() {
		mirrors = append(mirrors, Mirror{item.Get("source"), item.Get("mirrors")})
	}
	return mirrors
}

// HasDefaultCatalogs reports whether the cluster runs Red Hat's own operator catalogs.
func (c Cluster) HasDefaultCatalogs() bool {
	return !c.Get(DisableDefaultCatalogs).Flag()
}

// HasCatalogsInGuest reports whether those run on the workers. HyperShift then reads DisableDefaultCatalogs only at creation.
func (c Cluster) HasCatalogsInGuest() bool {
	return c.Get(CatalogPlacement).Text() == "guest"
}

// RedirectsCatalogs reports whether an annotation takes those catalogs from another registry.
func (c Cluster) RedirectsCatalogs() bool {
	return c.Get(annotation("olm-catalogs-is-registry-overrides")).IsSet() || c.Get(annotation("redhat-operators-catalog-image")).IsSet()
}

// Configures reports whether HyperShift writes a guest's object of a kind in config.openshift.io, from spec.configuration.
func Configures(kind string) bool {
	return slices.Contains([]string{
		"APIServer", "Authentication", "FeatureGate", "Image", "Ingress", "Network", "OAuth", "Proxy", "Scheduler",
	}, kind)
}
