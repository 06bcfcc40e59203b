// Package baremetal knows what a BareMetalHost and an NMStateConfig mean. It follows bmh_agent_controller.go and
// infraenv_controller.go in openshift/assisted-service, and the webhook of metal3-io/baremetal-operator.
package baremetal

import (
	"cmp"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// The kinds.
const (
	HostGroup     = "metal3.io"
	HostKind      = "BareMetalHost"
	AssistedGroup = "agent-install.openshift.io"
	ConfigKind    = "NMStateConfig"
	InventoryKind = "InfraEnv"
)

// Fields of a BareMetalHost.
const (
	BootMAC         = "spec.bootMACAddress"
	BMCAddress      = "spec.bmc.address"
	BMCSecret       = "spec.bmc.credentialsName"
	BMCUnverified   = "spec.bmc.disableCertificateVerification"
	RootDeviceHints = "spec.rootDeviceHints"
	RootDevice      = RootDeviceHints + ".deviceName"
	Architecture    = "spec.architecture"
	Online          = "spec.online"
	CleaningMode    = "spec.automatedCleaningMode"
)

// Fields of an NMStateConfig.
const (
	Document = "spec.config"
	MACs     = "spec.interfaces"
)

// Fields of an InfraEnv.
const (
	InventoryArch    = "spec.cpuArchitecture"
	NTPSources       = "spec.additionalNTPSources"
	Proxy            = "spec.proxy"
	RegisteredLabels = "spec.agentLabels"
	ConfigSelector   = "spec.nmStateConfigLabelSelector"
	PullSecret       = "spec.pullSecretRef.name"
	SSHKey           = "spec.sshAuthorizedKey"
)

var (
	// ImageSettings are the fields of an InfraEnv whose values go into its discovery image.
	ImageSettings = []string{NTPSources, Proxy, SSHKey, PullSecret}
	// InventoryFields are all the fields of an InfraEnv that an inventory gives.
	InventoryFields = append([]string{InventoryArch, RegisteredLabels, ConfigSelector}, ImageSettings...)
)

// OSImages is the field of the AgentServiceConfig that lists what discovery images are made from.
const OSImages = "spec.osImages"

// Agents is the resource of discovered hosts.
const Agents = "agents." + AssistedGroup

// Labels and annotations.
const (
	// InventoryLabel ties a host, its NMStateConfig and its Agent to an InfraEnv.
	InventoryLabel = "infraenvs.agent-install.openshift.io"
	LocationLabel  = "agentclusterinstalls.extensions.hive.openshift.io/location"
	// HostLabel names an Agent's BareMetalHost.
	HostLabel = "agent-install.openshift.io/bmh"
	// AnnotationPrefix starts each annotation that the assisted installer reads from a host.
	AnnotationPrefix   = "bmac.agent-install.openshift.io"
	HostnameAnnotation = AnnotationPrefix + "/hostname"
	// AgentLabelPrefix and a label's key give the annotation that puts the label on the Agent.
	AgentLabelPrefix = AnnotationPrefix + ".agent-label."
	// discoveredPrefix starts the labels that tell an Agent's hardware.
	discoveredPrefix   = "inventory.agent-install.openshift.io/"
	wipeAnnotation     = AnnotationPrefix + "/remove-agent-and-node-on-delete"
	detachedAnnotation = "baremetalhost.metal3.io/detached"
)

// BMCSecretKeys are the keys of a BMC's Secret.
var BMCSecretKeys = []string{"password", "username"}

// HostRef returns the identity of a BareMetalHost.
func HostRef(inventory, name string) object.Ref {
	return object.Ref{Group: HostGroup, Kind: HostKind, Namespace: inventory, Name: name}
}

// InventoryRef returns the identity of an inventory's InfraEnv.
func InventoryRef(inventory string) object.Ref {
	return object.Ref{Group: AssistedGroup, Kind: InventoryKind, Namespace: inventory, Name: inventory}
}

// IsHost reports whether an object is a BareMetalHost.
func IsHost(ref object.Ref) bool {
	return ref.Group == HostGroup && ref.Kind == HostKind
}

// IsConfig reports whether an object is an NMStateConfig.
func IsConfig(ref object.Ref) bool {
	return ref.Group == AssistedGroup && ref.Kind == ConfigKind
}

// IsInventory reports whether an object is an InfraEnv.
func IsInventory(ref object.Ref) bool {
	return ref.Group == AssistedGroup && ref.Kind == InventoryKind
}

// DisablesProvisioning reports whether an object says that the hub has no provisioning network.
func DisablesProvisioning(given object.Object) bool {
	return given.Ref().Group == HostGroup && given.Text("spec.provisioningNetwork") == "Disabled"
}

// HostArch returns a BareMetalHost's name for a pool's architecture.
func HostArch(arch string) string {
	return cmp.Or(map[string]string{"amd64": "x86_64", "arm64": "aarch64"}[arch], arch)
}

// ImageArch returns the assisted installer's name for an architecture.
func ImageArch(arch string) string {
	if arch = hypershift.PoolArch(arch); arch == "amd64" {
		return HostArch(arch)
	}
	return arch
}

// MaxLabelName is the longest key without a slash that fits into an annotation's name.
const MaxLabelName = validation.LabelValueMaxLength - len(AgentLabelPrefix)

// ReachesAgent reports whether a label can be passed to the Agent.
func ReachesAgent(key string) bool {
	return len(validation.IsQualifiedName(AgentLabelPrefix+key)) == 0
}

// IsSetByInstaller reports whether the assisted installer writes an Agent's label itself.
func IsSetByInstaller(key string) bool {
	return key == InventoryLabel || key == HostLabel || strings.HasPrefix(key, discoveredPrefix)
}

// AgentLabels returns the labels that a BareMetalHost passes to its Agent.
func AgentLabels(host object.Object) map[string]string {
	passed := map[string]string{}
	for name := range host.Map("metadata.annotations") {
		if key, isLabel := strings.CutPrefix(name, AgentLabelPrefix); isLabel {
			passed[key] = host.Annotation(name)
		}
	}
	return passed
}

// Selector reads a pool's selector, less its terms about hardware, which only discovery tells. It returns nil for one that is not valid.
func Selector(given map[string]any) labels.Selector {
	var typed metav1.LabelSelector
	if runtime.DefaultUnstructuredConverter.FromUnstructured(given, &typed) != nil {
		return nil
	}
	whole, err := metav1.LabelSelectorAsSelector(&typed)
	if err != nil {
		return nil
	}
	terms, _ := whole.Requirements()
	return labels.NewSelector().Add(slices.DeleteFunc(slices.Clone(terms), func(term labels.Requirement) bool {
		return strings.HasPrefix(term.Key(), discoveredPrefix)
	})...)
}

// TakesNewBMC reports whether the webhook lets a host on the hub change its BMC's address. An installed host is detached.
func TakesNewBMC(running object.Object) bool {
	return running.Map("metadata.annotations")[detachedAnnotation] != nil || running.Text("status.operationalStatus") == "detached" ||
		running.Text("status.provisioning.state") == "registering"
}

// Failure returns the kind of error that a host on the hub reports, such as "registration error", or "", with its message on one line.
func Failure(running object.Object) (kind, message string) {
	return running.Text("status.errorType"), strings.Join(strings.Fields(running.Text("status.errorMessage")), " ")
}

// Hazard says what a BareMetalHost in Git would do to a running server or to its operators, or returns "".
func Hazard(host object.Object) string {
	annotations := host.Map("metadata.annotations")
	switch {
	case host.Get(Online) != true:
		return "does not have online set to true, so its server is powered off"
	case host.Text(CleaningMode) != "disabled":
		return "has automated cleaning, which wipes the partition tables of its disks"
	case host.Get("spec.raid") != nil:
		return "has RAID settings, so the bare metal operator deletes the RAID volumes that it finds"
	case annotations[wipeAnnotation] != nil:
		return "has " + wipeAnnotation + ", so deleting it drains its node and wipes its disks"
	}
	for name := range annotations {
		if strings.HasPrefix(name, "reboot.metal3.io/") {
			return "has an annotation reboot.metal3.io/, which keeps its server powered off"
		}
	}
	for _, field := range writtenBack {
		if host.Get(field) != nil {
			return "has " + field + ", which the hub's operators write themselves, so they and Argo CD would keep undoing each other's changes"
		}
	}
	return ""
}

// writtenBack are the fields of a host that belong to the operators.
var writtenBack = []string{
	"spec.customDeploy", "spec.image", "metadata.annotations[" + detachedAnnotation + "]",
	"metadata.annotations[baremetalhost.metal3.io/paused]", "metadata.annotations[baremetalhost.metal3.io/status]",
	"metadata.annotations[reboot.metal3.io]",
}
