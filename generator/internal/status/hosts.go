package status

import (
	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/oc"
)

// checkHosts finds the hosts that their operator has given up on, since a pool only says that it waits for one.
func (c *check) checkHosts() {
	for _, host := range c.fleet.Hosts {
		if kind, message := baremetal.Failure(c.hub.Object(host.Ref())); kind != "" {
			c.report(RuleHostFailed, host.At(""), "check the host's bmc address and the Secret "+host.BMCSecret+"; to see the host's events, run:"+
				oc.Lines(oc.Named(host.Ref()).Command("describe")), "the host %s has a %s (%s)", host.Name, kind, message)
		}
	}
}
