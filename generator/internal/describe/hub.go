package describe

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
)

// hubItems are what every platform needs of the hub, less what setup installs and what the hub's facts vouch for.
func (s *subject) hubItems() []Item {
	f := s.fleet
	list := []Item{item(topicHub, "OpenShift GitOps, and the fleet's bootstrap",
		"Argo CD must be able to read repo.url. Apply the bootstrap once for the whole fleet, from the fleet's folder.",
		"oc apply -k generated/bootstrap")}
	if f.Setup.MCE == nil || !f.Setup.MCE.Installs() {
		manager := "Advanced Cluster Management"
		if f.Hub.Manager == input.MCE {
			manager = "The multicluster engine"
		}
		list = append(list, item(topicHub, manager+", with the HyperShift operator running",
			"Its hypershift component is on unless somebody has switched it off.", "oc get deployment operator -n hypershift"))
	}
	if s.needsLoadBalancer() && len(f.Hub.LoadBalancerAddresses)+len(s.cluster.API.LoadBalancerIP) == 0 {
		list = append(list, item(topicHub, "A load balancer for the control plane",
			"The hub must give an address to a Service of type LoadBalancer. A cloud does; on bare metal, setup.metallb installs one."))
	}
	if set := s.hosted.Get("metadata.labels").Entry(fleet.ClusterSetLabel).Text(); set != "" && set != "default" {
		list = append(list,
			item(topicHub, "ManagedClusterSet "+set, "Placements find the cluster through it.", shell("oc get managedclusterset %s", set)))
	}
	if entries := f.Setup.ManagedElsewhere; len(entries) > 0 {
		list = append(list, item(topicHub, "From other Applications: "+strings.Join(entries, ", "),
			"The fleet leaves these out. Give each, where it is managed, the fields that it has in generated/hub."))
	}
	return slices.Concat(list, s.storageItems(), s.architectureItems())
}

const reinstalls = "This makes the add-on reinstall the operator, for every cluster of the hub. If the ConfigMap exists, add the key to it:"

// installFlags returns the command that changes how the HyperShift operator is installed.
func (s *subject) installFlags(entry string) string {
	return shell("oc create configmap hypershift-operator-install-flags -n %s --from-literal=%s", s.fleet.Hub.LocalClusterName, entry)
}

func (s *subject) needsLoadBalancer() bool {
	return slices.ContainsFunc(s.hosted.Services(), func(service hypershift.Service) bool { return service.LoadBalancerName() != "" })
}

func (s *subject) storageItems() (list []Item) {
	f := s.fleet
	etcdClass := s.hosted.Get(hypershift.EtcdStorageClass).Text()
	// For each class in use, whether it must offer ReadWriteMany. The empty name is the default class.
	classes := map[string]bool{etcdClass: false}
	for _, pool := range s.pools {
		if pool.Get(hypershift.PersistentRoot).IsSet() {
			class := pool.Get(hypershift.RootStorageClass).Text()
			classes[class] = classes[class] || slices.Contains(pool.Get(hypershift.RootAccessModes).Texts(), "ReadWriteMany")
		}
	}
	for _, class := range slices.Sorted(maps.Keys(classes)) {
		if _, known := f.Hub.StorageClasses[cmp.Or(class, f.DefaultStorageClass())]; known {
			continue
		}
		needed := item(topicHub, "Storage class "+class, "", shell("oc get storageclass %s", class))
		if class == "" {
			needed = item(topicHub, "A default storage class", "", "oc get storageclass")
		}
		if classes[class] {
			needed.Detail = "Root volumes ask it for ReadWriteMany block storage. If it has none, list it under hub.storageClasses without rwx."
		}
		list = append(list, needed)
	}
	if lvm := f.Setup.LVM; lvm != nil && etcdClass == "lvms-"+lvm.DeviceClass {
		nodes, check := "on the hub's nodes", "oc get nodes"
		if selector := selectorText(lvm.NodeSelector); selector != "" {
			nodes, check = "on hub nodes labelled "+selector, shell("oc get nodes -l %s", selector)
		}
		list = append(list, item(topicHub, "Disks for etcd: "+strings.Join(lvm.Devices, ", ")+" "+nodes,
			"A highly available control plane needs three such nodes. On an OpenStack hub, "+
				"make them with a machine set whose flavor has an ephemeral disk.",
			check, shell("oc get lvmcluster -n %s", lvm.Namespace)))
	}
	return list
}

func (s *subject) architectureItems() []Item {
	hubArch := cmp.Or(s.fleet.Hub.Arch, "amd64")
	var others []string
	for _, pool := range s.pools {
		if arch := pool.Arch(); arch != hubArch {
			others = appendNew(others, arch)
		}
	}
	if len(others) == 0 {
		return nil
	}
	return []Item{item(topicHub, "A multi-architecture release",
		fmt.Sprintf("The control plane runs on %s and workers on %s, so the release's architecture must be \"multi\". ", hubArch,
			diag.Enumerate(others, len(others)))+
			"HyperShift checks only the cluster's release; `oc adm upgrade --to-multi-arch` converts the hub's too.",
		shell("oc adm release info %s -o jsonpath='{.metadata.metadata}'", s.hosted.Get(hypershift.ReleaseImage).Text()))}
}

// selectorText writes labels as oc's -l takes them.
func selectorText[V any](labels map[string]V) string {
	var terms []string
	for _, key := range slices.Sorted(maps.Keys(labels)) {
		terms = append(terms, fmt.Sprintf("%s=%v", key, labels[key]))
	}
	return strings.Join(terms, ",")
}
