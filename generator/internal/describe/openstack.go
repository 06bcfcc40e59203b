package describe

import (
	"cmp"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
)

func (s *subject) openStackItems() []Item {
	list := []Item{s.techPreviewItem()}
	cloud := shell("openstack --os-cloud %s ", cmp.Or(s.hosted.Get(hypershift.CloudName).Text(), s.cluster.OpenStack.Cloud))
	needs := func(title, brief, check string) Item {
		return item(topicOpenStack, title, brief).checkedBy(cloud + check)
	}
	list = append(list, needs("Octavia", "This service is the load balancer for the cluster's ingress.", "loadbalancer provider list"))

	external := s.hosted.Get(hypershift.ExternalNetworkID).Text()
	network := shell("%s", external)
	if external == "" {
		network = `"$(` + cloud + `network list --external -f value -c ID)"`
		list = append(list,
			needs("Exactly one external network", "If there are more, set openstack.externalNetworkId.", "network list --external"))
	}
	if address := s.hosted.Get(hypershift.IngressFloatingIP).Text(); address != "" {
		list = append(list, openStackAction("Floating IP "+address,
			"If you may not choose this address, set openstack.ingressFloatingIp to one you get.",
			cloud+shell("floating ip create --floating-ip-address %s", address), "network", network).
			explained("Choosing an address takes a right that most projects lack. "+
				"Without that right, leave --floating-ip-address out of the command."))
	}
	for _, image := range s.inPools(func(pool hypershift.Pool) []string { return []string{pool.Get(hypershift.ServerImage).Text()} }) {
		list = append(list, openStackAction("Image "+image, "Upload the release's RHCOS image for OpenStack, unpacked.",
			cloud+"image create --disk-format qcow2 --file rhcos-openstack.qcow2", "image", shell("%s", image)))
	}
	for _, flavor := range s.inPools(func(pool hypershift.Pool) []string { return []string{pool.Get(hypershift.Flavor).Text()} }) {
		list = append(list, needs("Flavor "+flavor+", and quota for its servers", "", shell("flavor show %s", flavor)))
	}
	for _, id := range s.inPools(portNetworks) {
		list = append(list, needs("Network "+id+", for an additional port", "", shell("network show %s", id)))
	}
	return list
}

// openStackAction is an item with one command. Where that is too wide for a page, people get its last argument as a shell variable.
// Programs always get one command, since they may run each in a shell of its own.
func openStackAction(title, brief, command, variable, argument string) Item {
	entry := item(topicOpenStack, title, brief, command+" "+argument)
	if commandIndent+cellWidth(entry.Commands[0]) > diag.PipeWidth {
		entry.Text.Actions = []string{variable + "=" + argument, command + ` "$` + variable + `"`}
	}
	return entry
}

func (s *subject) techPreviewItem() Item {
	const title, network = "HyperShift installed with --tech-preview-no-upgrade", "The hub must use OVN-Kubernetes."
	const reason = "Without this flag, the HyperShift operator rejects clusters on OpenStack."
	if s.fleet.Hub.FeatureSet == "TechPreviewNoUpgrade" {
		return item(topicHub, title, network).explained(reason + " According to hub.featureSet, the operator already has the flag.")
	}
	return item(topicHub, title, network+" "+reinstalls, s.installFlags("installFlagsToAdd=--tech-preview-no-upgrade")).explained(reason)
}

func portNetworks(pool hypershift.Pool) (ids []string) {
	for _, port := range pool.Ports() {
		ids = append(ids, port.Network.ID.Text())
	}
	return ids
}
