package live

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

const (
	configGroup = "config.openshift.io"
	crdGroup    = "apiextensions.k8s.io"
	crdKind     = "CustomResourceDefinition"
)

var (
	clusterCRD        = object.Ref{Group: crdGroup, Kind: crdKind, Name: "hostedclusters." + hypershift.Group}
	installConfig     = object.Ref{Kind: object.ConfigMap, Namespace: "kube-system", Name: "cluster-config-v1"}
	supportedVersions = object.Ref{Kind: object.ConfigMap, Namespace: "hypershift", Name: "supported-versions"}
)

// Facts returns what the file tells of the key hub in fleet.yaml. What it does not tell is the zero value.
func (s *State) Facts() input.Hub {
	hub := input.Hub{
		Domain: s.Domain(), Network: s.networks(), StorageClasses: s.storageClasses(), LoadBalancerAddresses: s.addresses(),
		OCPVersion: minorOf(s.config("ClusterVersion", "version").Text("status.desired.version")),
		HyperShift: s.operator(), VLANBridge: s.vlanBridge(),
	}
	hub.Manager, hub.ManagerVersion = s.manager()
	hub.Arch, hub.Capacity = s.nodes()
	if set := s.byRef[clusterCRD].Annotation("release.openshift.io/feature-set"); set == "Default" || set == "TechPreviewNoUpgrade" {
		hub.FeatureSet = set
	}
	ref := object.Ref{Group: "operator.openshift.io", Kind: "IngressController", Namespace: "openshift-ingress-operator", Name: "default"}
	if router := s.byRef[ref]; router != nil {
		hub.WildcardRoutes = new(router.Text("spec.routeAdmission.wildcardPolicy") == "WildcardsAllowed")
	}
	for _, cluster := range s.All(kinds.ManagedClusterGroup, "ManagedCluster") {
		if cluster.Map("metadata.labels")["local-cluster"] == "true" {
			hub.LocalClusterName = cluster.Ref().Name
		}
	}
	return hub
}

func (s *State) config(kind, name string) object.Object {
	return s.byRef[object.Ref{Group: configGroup, Kind: kind, Name: name}]
}

// Domain returns the hub's own domain, or "".
func (s *State) Domain() string {
	return s.config("DNS", "cluster").Text("spec.baseDomain")
}

// CRDs returns the CustomResourceDefinitions.
func (s *State) CRDs() []object.Object {
	return s.All(crdGroup, crdKind)
}

func minorOf(version string) string {
	if parts := strings.SplitN(version, ".", 3); hypershift.ParseMinor(version) != hypershift.NoMinor {
		return parts[0] + "." + parts[1]
	}
	return ""
}

// embedded returns the YAML or JSON under a key of a ConfigMap.
func (s *State) embedded(configMap object.Ref, key string) object.Field {
	text, _ := s.byRef[configMap].Map("data")[key].(string)
	documents, _ := object.Parse([]byte(text)) // What cannot be read tells no fact.
	return append(documents, nil)[0].Root(nil)
}

func (s *State) networks() input.CIDRs {
	status := s.config("Network", "cluster").Root(nil).Get("status")
	return input.CIDRs{
		MachineCIDR: object.Texts(s.embedded(installConfig, "install-config").Each("networking.machineNetwork[].cidr")),
		ClusterCIDR: object.Texts(status.Each("clusterNetwork[].cidr")),
		ServiceCIDR: status.Get("serviceNetwork").Texts(),
	}
}

func (s *State) operator() (newest string) {
	for _, version := range s.embedded(supportedVersions, "supported-versions").Get("versions").Texts() {
		if hypershift.ParseMinor(version) > hypershift.ParseMinor(newest) {
			newest = minorOf(version)
		}
	}
	return newest
}

func (s *State) manager() (manager, version string) {
	const acmGroup, acmKind = "operator.open-cluster-management.io", "MultiClusterHub"
	if hubs := s.All(acmGroup, acmKind); len(hubs) > 0 {
		return input.ACM, minorOf(hubs[0].Text("status.currentVersion"))
	}
	// Every hub with ACM has an engine too.
	engines := s.All("multicluster.openshift.io", "MultiClusterEngine")
	if len(engines) > 0 && !slices.Contains(s.Forbidden, schema.GroupKind{Group: acmGroup, Kind: acmKind}) {
		return input.MCE, minorOf(engines[0].Text("status.currentVersion"))
	}
	return "", ""
}

// storageClasses takes KubeVirt's default class where there is one, since that decides a root volume's access mode.
func (s *State) storageClasses() map[string]input.StorageClass {
	if len(s.All("storage.k8s.io", "StorageClass")) == 0 {
		return nil
	}
	classes, defaults := map[string]input.StorageClass{}, [2]string{}
	for _, class := range s.All("storage.k8s.io", "StorageClass") {
		name := class.Ref().Name
		rwx, _ := s.OffersRWX(name)
		classes[name] = input.StorageClass{RWX: rwx}
		for i, annotation := range []string{"storageclass.kubevirt.io/is-default-virt-class", "storageclass.kubernetes.io/is-default-class"} {
			if class.Annotation(annotation) == "true" {
				defaults[i] = name
			}
		}
	}
	if name := cmp.Or(defaults[:]...); name != "" {
		classes[name] = input.StorageClass{Default: true, RWX: classes[name].RWX}
	}
	return classes
}

// OffersRWX reports whether a storage class has ReadWriteMany block volumes, and whether its StorageProfile tells.
func (s *State) OffersRWX(class string) (offers, known bool) {
	profile := s.byRef[object.Ref{Group: "cdi.kubevirt.io", Kind: "StorageProfile", Name: class}]
	sets := profile.Root(nil).Get("status.claimPropertySets").Items()
	return slices.ContainsFunc(sets, func(set object.Field) bool {
		return set.Get("volumeMode").Text() == "Block" && slices.Contains(set.Get("accessModes").Texts(), "ReadWriteMany")
	}), len(sets) > 0
}

// addresses are those that any Service can get.
func (s *State) addresses() (addresses []string) {
	for _, pool := range s.All("metallb.io", "IPAddressPool") {
		if pool.Get("spec.autoAssign") != false && object.IsEmpty(pool.Get("spec.serviceAllocation")) {
			for _, entry := range pool.Root(nil).Get("spec.addresses").Texts() {
				addresses = append(addresses, strings.ReplaceAll(entry, " ", ""))
			}
		}
	}
	return addresses
}

// vlanBridge is the one that all attachments use which are named as the chart names them.
func (s *State) vlanBridge() string {
	var bridges []string
	for _, attachment := range s.All(kinds.AttachmentGroup, kinds.AttachmentKind) {
		config, _ := kinds.ReadAttachment(attachment.Text(kinds.AttachmentConfig)) // What cannot be read tells no fact.
		if config.Bridge != "" && strings.HasPrefix(attachment.Ref().Name, "vlan-") {
			bridges = append(bridges, config.Bridge)
		}
	}
	return only(bridges)
}

// only returns the value that all have, or "".
func only(values []string) string {
	if values = slices.Compact(values); len(values) == 1 {
		return values[0]
	}
	return ""
}

func (s *State) nodes() (arch string, capacity input.Capacity) {
	var arches []string
	var cores, memory resource.Quantity
	for _, node := range s.All("", "Node") {
		isReserved := slices.ContainsFunc(node.Root(nil).Each("spec.taints[].key"), func(key object.Field) bool {
			return key.Text() == "node-role.kubernetes.io/master" || key.Text() == "node-role.kubernetes.io/control-plane"
		})
		if node.Get("spec.unschedulable") == true || isReserved {
			continue
		}
		arches = append(arches, node.Text("status.nodeInfo.architecture"))
		for name, total := range map[string]*resource.Quantity{"cpu": &cores, "memory": &memory} {
			amount, _ := object.ParseQuantity(object.Show(node.Map("status.allocatable")[name])) // What cannot be read adds nothing.
			total.Add(amount)
		}
	}
	if capacity.Cores = int(cores.MilliValue() / 1000); memory.Value()>>30 > 0 {
		capacity.Memory = fmt.Sprintf("%dGi", memory.Value()>>30)
	}
	return only(arches), capacity
}
