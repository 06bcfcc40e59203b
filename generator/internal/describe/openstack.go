package describe

import (
	"cmp"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
)

func (s *subject) openStackItems() []Item {
	list := []Item{s.techPreviewItem()}
	cloud := shell("openstack --os-cloud %s ", cmp.Or(s.hosted.Get(hypershift.CloudName).Text(), s.cluster.OpenStack.Cloud))
	add := func(title, detail string, commands ...string) {
		for i := range commands {
			commands[i] = cloud + commands[i]
		}
		list = append(list, item(topicOpenStack, title, detail, commands...))
	}
	add("Octavia", "It balances the guest's ingress.", "loadbalancer provider list")

	external := s.hosted.Get(hypershift.ExternalNetworkID).Text()
	network := shell("%s", external)
	if external == "" {
		network = `"$(` + cloud + `network list --external -f value -c ID)"`
		add("Exactly one external network", "With more, set openstack.externalNetworkId.", "network list --external")
	}
	if address := s.hosted.Get(hypershift.IngressFloatingIP).Text(); address != "" {
		add("Floating IP "+address,
			"Asking for a given address takes a right that most projects lack. Without it, "+
				"leave the option out and put the address that you get in openstack.ingressFloatingIp.",
			shell("floating ip create --floating-ip-address %s ", address)+network)
	}
	for _, image := range s.inPools(func(pool hypershift.Pool) []string { return []string{pool.Get(hypershift.ServerImage).Text()} }) {
		add("Image "+image, "Upload the RHCOS image for OpenStack that goes with the release, unpacked as rhcos-openstack.qcow2.",
			shell("image create --disk-format qcow2 --file rhcos-openstack.qcow2 %s", image))
	}
	for _, flavor := range s.inPools(func(pool hypershift.Pool) []string { return []string{pool.Get(hypershift.Flavor).Text()} }) {
		add("Flavor "+flavor+", and quota for its servers", "", shell("flavor show %s", flavor))
	}
	for _, id := range s.inPools(portNetworks) {
		add("Network "+id+", for an additional port", "", shell("network show %s", id))
	}
	return list
}

func (s *subject) techPreviewItem() Item {
	preview := item(topicHub, "HyperShift installed with --tech-preview-no-upgrade",
		"No other operator admits OpenStack. The hub's nodes must use OVN-Kubernetes.")
	if s.fleet.Hub.FeatureSet == "TechPreviewNoUpgrade" {
		preview.Detail += " hub.featureSet says that this is done."
		return preview
	}
	preview.Detail += " " + reinstalls
	preview.Commands = []string{s.installFlags("installFlagsToAdd=--tech-preview-no-upgrade")}
	return preview
}

func portNetworks(pool hypershift.Pool) (ids []string) {
	for _, port := range pool.Ports() {
		ids = append(ids, port.Network.ID.Text())
	}
	return ids
}
