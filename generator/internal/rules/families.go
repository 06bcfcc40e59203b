package rules

import (
	"net/netip"

	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var ipFamilies = rule.Error("ip-families", "The pod, service and machine networks do not use the same IP families in the same order.")

func dualStack(ranges []ipRange) bool {
	return len(ranges) == 2 && ranges[0].is6() != ranges[1].is6()
}

func (c *clusterCheck) checkFamilies() {
	pod, service, advertise := c.networks.pod, c.networks.service, c.advertiseAddress()
	if _, err := netip.ParseAddr(advertise.text); err != nil {
		c.report(ipFamilies, advertise.At(), "write it like 172.20.0.1", "%s is neither an IPv4 nor an IPv6 address", advertise)
		return
	}
	for _, list := range [][]ipRange{service, c.networks.machine, {advertise}} {
		if len(list) > 0 && list[0].is6() != pod[0].is6() {
			c.report(ipFamilies, c.placeToFix(list[0].At(), pod[0].At()), "put the same IP family first in every list of networks",
				"%s (%s) and %s (%s) are of different IP families", pod[0], origin(pod[0].At()), list[0], origin(list[0].At()))
			return
		}
	}
	const hint = "give network.clusterCidr and network.serviceCidr one CIDR of each IP family, in the same order"
	switch {
	case len(service) == 2 && !dualStack(service):
		c.report(ipFamilies, service[1].At(), "keep one service network, or one IPv4 and one IPv6 network",
			"%s is the second of its IP family, and Kubernetes takes one of each", service[1])
	case dualStack(pod) && len(service) == 1:
		c.report(ipFamilies, c.placeToFix(pod[1].At(), service[0].At()), hint,
			"%s makes the cluster dual stack, but %s (%s) is the only service network", pod[1], service[0], origin(service[0].At()))
	case dualStack(service) && !dualStack(pod) && len(pod) <= 2:
		c.report(ipFamilies, c.placeToFix(service[1].At(), pod[0].At()), hint,
			"%s makes the cluster dual stack, but beside %s (%s) there is no pod network of that IP family", service[1], pod[0], origin(pod[0].At()))
	}
}
