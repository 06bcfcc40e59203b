package describe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

func (s *subject) kubeVirtItems() (list []Item) {
	if s.hosted.HasExternalInfra() {
		list = s.otherClusterItems()
	} else {
		list = s.virtualizationItems()
	}
	if driver, classes, _ := s.hosted.StorageDriver(); driver.Text() == hypershift.ManualStorage && len(classes) > 0 {
		list = append(list, item(topicGuest, "A default storage class", "HyperShift makes none of the mapped classes the default.",
			s.inGuest(shell("annotate storageclass %s storageclass.kubernetes.io/is-default-class=true", classes[0].Guest.Text()))))
	}
	for _, attachment := range s.attachments() {
		list = append(list, s.attachmentItems(attachment)...)
	}
	return list
}

// otherClusterItems is for virtual machines that do not run on the hub.
func (s *subject) otherClusterItems() []Item {
	detail := "That cluster needs OpenShift Virtualization, and the storage classes, attachments and devices that the pools name."
	if s.hosted.HasPassthrough() {
		detail += " Its router must admit wildcard routes."
	}
	return []Item{item(topicHub, "The namespace "+s.hosted.Get(hypershift.InfraNamespace).Text()+" on the cluster that runs the workers",
		detail)}
}

func (s *subject) virtualizationItems() (list []Item) {
	f := s.fleet
	virtualization := f.Setup.Virtualization
	if virtualization == nil || !virtualization.Installs() {
		list = append(list, item(topicHub, "OpenShift Virtualization", "If the hub lacks it, set setup.virtualization.").
			checkedBy(shell("oc get hyperconverged -n %s", fleet.VirtualizationNamespace)))
	}
	list = append(list, item(topicHub, "Hub nodes that can run virtual machines", "They must be bare metal, or have nested virtualization.").
		explained("On AWS, use metal instances, or c8i, m8i or r8i with nested virtualization switched on while the instance is stopped. "+
			"A node that can run virtual machines has a KVM count above 0.").
		checkedBy(`oc get nodes -o 'custom-columns=NAME:.metadata.name,KVM:.status.allocatable.devices\.kubevirt\.io/kvm'`))
	if s.hosted.HasPassthrough() && (f.Hub.WildcardRoutes == nil || !*f.Hub.WildcardRoutes) {
		list = append(list, item(topicHub, "Wildcard routes on the hub's router", "Set setup.wildcardRoutes, or run this command.",
			`oc patch ingresscontroller default -n openshift-ingress-operator --type=merge `+
				`-p '{"spec":{"routeAdmission":{"wildcardPolicy":"WildcardsAllowed"}}}'`).
			explained("With passthrough ingress, the hub's router forwards the cluster's whole *.apps domain."))
	}
	var devices []string
	for _, pool := range s.pools {
		for _, device := range pool.HostDevices() {
			devices = appendNew(devices, device.Name.Text())
		}
	}
	for _, device := range devices {
		list = append(list, item(topicHub, "Host device "+device,
			"Hub nodes must offer it for passthrough, and HyperConverged must list it under permittedHostDevices.").checkedBy(
			shell("oc get hyperconverged kubevirt-hyperconverged -n %s -o jsonpath='{.spec.permittedHostDevices}'", fleet.VirtualizationNamespace),
			shell("oc get nodes -o %s", "custom-columns=NAME:.metadata.name,DEVICES:.status.allocatable."+strings.ReplaceAll(device, ".", `\.`))))
	}
	if virtualization != nil && virtualization.LiveMigration != nil {
		list = append(list, item(topicNetwork, "The live migration network",
			"On every hub node that runs virtual machines, "+virtualization.LiveMigration.Port+
				" must be up and on one layer 2 network with the others."))
	}
	if s.cluster.Network.UDN != nil {
		list = append(list, item(topicNetwork, "No namespace "+s.controlPlaneNamespace()+" before the first sync",
			"Let Argo CD create it.").explained("A namespace can get the label for a primary user-defined network only when it is created."))
	}
	for _, selector := range s.inPools(func(pool hypershift.Pool) []string { return selectorOf(pool.Get(hypershift.MachineNodeSelector)) }) {
		list = append(list, nodesItem("virtual machines", selector))
	}
	return list
}

// selectorOf returns a node selector as oc takes it, if there is one.
func selectorOf(given object.Field) []string {
	var terms []string
	for _, key := range given.Keys() {
		terms = append(terms, key+"="+given.Entry(key).Text())
	}
	return appendNew(nil, strings.Join(terms, ","))
}

func nodesItem(what, selector string) Item {
	return item(topicHub, "Hub nodes with "+selector, "Only these nodes run the "+what+".").checkedBy(shell("oc get nodes -l %s", selector))
}

// attachments returns those of all pools, each as namespace/name.
func (s *subject) attachments() []string {
	return s.inPools(attachmentsOf)
}

// vlanOf returns the VLAN for which an attachment is generated, or 0.
func (s *subject) vlanOf(attachment string) int {
	for _, pool := range s.cluster.Pools {
		if pool.VLANID != 0 && pool.Network == attachment {
			return pool.VLANID
		}
	}
	return 0
}

func (s *subject) attachmentItems(attachment string) (list []Item) {
	namespace, name, _ := strings.Cut(attachment, "/")
	network := "the network of " + attachment
	switch vlan := s.vlanOf(attachment); {
	case vlan != 0:
		network = vlanName(vlan)
		port := "the uplink of the bridge " + s.fleet.Hub.VLANBridge
		if nmstate := s.fleet.Setup.NMState; nmstate != nil && nmstate.Port != "" {
			port = nmstate.Port
		}
		list = append(list,
			item(topicNetwork, network+" on the switches", "Carry it, tagged, to "+port+" on every hub node that runs virtual machines."))
	case s.hosted.HasExternalInfra():
	case !slices.ContainsFunc(s.objects, func(given object.Object) bool {
		return given.Ref() == object.Ref{Group: kinds.AttachmentGroup, Kind: kinds.AttachmentKind, Namespace: namespace, Name: name}
	}):
		list = append(list,
			item(topicNetwork, kinds.AttachmentKind+" "+attachment, "Create it, or set vlanId in place of vlan.").
				explained("With vlanId, hcpfleet generates the attachment.").
				checkedBy(shell("oc get network-attachment-definitions %s -n %s", name, namespace)))
	}

	leases := 0
	only := false
	for _, pool := range s.pools {
		if slices.Contains(attachmentsOf(pool), attachment) {
			leases += pool.Peak()
			only = only || !pool.OnPodNetwork()
		}
	}
	list = append(list, item(topicNetwork, "DHCP on "+network,
		fmt.Sprintf("Allow for %s, upgrades included, with a gateway and DNS servers.", diag.Count(leases, "lease"))).
		explained("Workers on this network get their addresses from DHCP only."))
	if s.hosted.HasPassthrough() && only {
		list = append(list, item(topicNetwork, "Routes from the hub's routers to "+network,
			"Allow the workers' node ports.").
			explained("With passthrough ingress, the hub's router forwards to node ports on the workers' addresses in that network."))
	}
	return list
}
