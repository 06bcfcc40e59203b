package describe

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
)

// hubItems are what every platform needs of the hub, less what setup installs and what the hub's facts vouch for.
func (s *subject) hubItems() []Item {
	f := s.fleet
	list := []Item{item(topicHub, "OpenShift GitOps, and the fleet's bootstrap",
		"Push first, then run this in the fleet folder.", "oc apply -k generated/bootstrap").
		explained("Argo CD must be able to read repo.url. The bootstrap hands the whole fleet to Argo CD, so you apply it only once.")}
	if f.Setup.MCE == nil || !f.Setup.MCE.Installs() {
		manager := "Advanced Cluster Management"
		if f.Hub.Manager == input.MCE {
			manager = "The multicluster engine"
		}
		list = append(list, item(topicHub, manager+", with the HyperShift operator running", "").
			explained("Its hypershift component is on unless somebody has switched it off.").checkedBy("oc get deployment operator -n hypershift"))
	}
	if s.needsLoadBalancer() && len(f.Hub.LoadBalancerAddresses)+len(s.cluster.API.LoadBalancerIP) == 0 {
		list = append(list, item(topicHub, "A load balancer for the control plane", "On a bare-metal hub, set setup.metallb.").
			explained("The hub must give an address to each Service of the type LoadBalancer. A hub in a cloud already does."))
	}
	if set := s.hosted.Get("metadata.labels").Entry(fleet.ClusterSetLabel).Text(); set != "" && set != "default" {
		list = append(list,
			item(topicHub, "ManagedClusterSet "+set, "").explained("Placements find the cluster through this set.").
				checkedBy(shell("oc get managedclusterset %s", set)))
	}
	if entries := f.Setup.ManagedElsewhere; len(entries) > 0 {
		list = append(list, item(topicHub, "From other Applications: "+strings.Join(entries, ", "),
			"Where each is managed, set the fields that it has in generated/hub.").
			explained("The fleet does not apply these objects, because setup.managedElsewhere lists them."))
	}
	return slices.Concat(list, s.storageItems(), s.architectureItems())
}

const reinstalls = "The command reinstalls the operator, for every cluster of the hub. If the ConfigMap exists, add the key to it."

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
		title, check := "Storage class "+class, shell("oc get storageclass %s", class)
		if class == "" {
			title, check = "A default storage class", "oc get storageclass"
		}
		needed := item(topicHub, title, "")
		if classes[class] {
			needed = item(topicHub, title, "It must offer ReadWriteMany block volumes, for the workers' disks.").
				explained("If it cannot, list it under hub.storageClasses without rwx.")
		}
		list = append(list, needed.checkedBy(check))
	}
	if lvm := f.Setup.LVM; lvm != nil && etcdClass == "lvms-"+lvm.DeviceClass {
		nodes, check := "on the hub's nodes", "oc get nodes"
		if selector := selectorText(lvm.NodeSelector); selector != "" {
			nodes, check = "on hub nodes labelled "+selector, shell("oc get nodes -l %s", selector)
		}
		list = append(list, item(topicHub, "Disks for etcd: "+strings.Join(lvm.Devices, ", ")+" "+nodes,
			"High availability needs three nodes.").
			explained("On an OpenStack hub, create them with a machine set whose flavor has an ephemeral disk.").
			checkedBy(check, shell("oc get lvmcluster -n %s", lvm.Namespace)))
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
		fmt.Sprintf("The control plane runs on %s and workers on %s, so the release's architecture must be \"multi\".", hubArch, allOf(others))).
		explained("HyperShift checks only the hosted cluster's release. `oc adm upgrade --to-multi-arch` converts the hub's own release.").
		checkedBy(shell("oc adm release info %s -o jsonpath='{.metadata.metadata}'", s.hosted.Get(hypershift.ReleaseImage).Text()))}
}

// selectorText writes labels as oc's -l takes them.
func selectorText[V any](labels map[string]V) string {
	var terms []string
	for _, key := range slices.Sorted(maps.Keys(labels)) {
		terms = append(terms, fmt.Sprintf("%s=%v", key, labels[key]))
	}
	return strings.Join(terms, ",")
}
