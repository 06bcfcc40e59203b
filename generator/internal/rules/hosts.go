package rules

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	duplicateHost = rule.Error("duplicate-host",
		"Two hosts have the same MAC address, or two hosts of one inventory have the same name, address or BMC.")
	hostInTwo   = rule.Error("duplicate-across-inventories", "Hosts of two inventories have the same name, address or BMC.")
	invalidBMC  = rule.Error("invalid-bmc", "A BMC's address is not one that the bare metal operator can use.")
	bmcNeedsPXE = rule.Error("no-provisioning-network", "A BMC's scheme boots the server by PXE, and the hub has no provisioning network.")
	agentLabel  = rule.Error("agent-label",
		"A host's label has a key so long that the hub rejects the BareMetalHost, or a key that the assisted installer sets itself.")
	invalidState = rule.Error("invalid-nmstate",
		"An NMState document would leave its host without a network, or fail the discovery image of the whole inventory.")
	unknownState = rule.Warning("unknown-nmstate-key", "An NMState document has a key that NMState 2.2 is not known to have.")
	hostAtRisk   = rule.Error("host-at-risk", "A patch powers a host off, lets its disks be wiped, or sets a field that the operators own.")
)

// checkHosts takes the hub's objects as the patches left them.
func (c *fleetCheck) checkHosts(hub []object.Object) {
	if len(c.fleet.Hosts) == 0 {
		return
	}
	// Of two hosts with one value, the one that is written later is to be mended.
	hosts := slices.SortedStableFunc(slices.Values(c.fleet.Hosts), func(a, b *fleet.Host) int {
		first, second := a.At(""), b.At("")
		return cmp.Or(cmp.Compare(first.File, second.File), cmp.Compare(first.Line, second.Line))
	})
	lacksPXE, reported := slices.ContainsFunc(hub, baremetal.DisablesProvisioning), map[place]bool{}
	for _, host := range hosts {
		c.checkBMC(host, lacksPXE)
		c.checkAgentLabels(host)
		c.checkNMState(host, reported)
	}
	c.checkDuplicateHosts(hosts)
	c.checkHostAddresses(hosts)
	c.checkHostPatches(hub)
}

func (c *fleetCheck) checkBMC(host *fleet.Host, lacksPXE bool) {
	const example = "write it like redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1"
	bmc, err := baremetal.ParseBMC(host.BMC)
	switch at := host.At("bmc"); {
	case host.BMC == "":
	case errors.Is(err, baremetal.ErrUnknownDriver):
		c.report(invalidBMC, at, didYouMean(bmc.Driver, slices.DeleteFunc(slices.Clone(baremetal.Drivers), func(known string) bool {
			return known == bmc.Driver || len(bmc.Driver) <= len("https")
		}), example), "the BMC's address %q %v", host.BMC, err)
	case err != nil:
		c.report(invalidBMC, at, example, "the BMC address of the host %s %v", host.Name, err)
	case lacksPXE && bmc.NeedsProvisioningNetwork():
		c.report(bmcNeedsPXE, at,
			"use the scheme redfish-virtualmedia; if the hub has a provisioning network, set its mode in setup.agentService.provisioningNetwork",
			"with the scheme %q, %s boots by PXE, and the hub's provisioning network is disabled (%s)", bmc.Driver, host.Name,
			c.fleet.At("setup.agentService.provisioningNetwork"))
	}
}

func (c *fleetCheck) checkAgentLabels(host *fleet.Host) {
	for _, key := range slices.Sorted(maps.Keys(host.Labels)) {
		switch at := host.At(keypath.Key("labels", key)); {
		case baremetal.IsSetByInstaller(key):
			c.report(agentLabel, at, "remove the label; a selector can still match the value that the installer sets",
				"the assisted installer sets the label %q itself", key)
		case !baremetal.ReachesAgent(key):
			c.report(agentLabel, at, fmt.Sprintf("use at most %d characters, or a short prefix such as example.com/", baremetal.MaxLabelName),
				"the label %q is too long for the annotation that passes it to the Agent, so the hub rejects the BareMetalHost", key)
		}
	}
}

// checkNMState takes the places that were reported already, since hosts can share parts of a document through an anchor.
func (c *fleetCheck) checkNMState(host *fleet.Host, reported map[place]bool) {
	if host.NMState == nil || host.Document == nil {
		return
	}
	for _, problem := range baremetal.CheckDocument(host.Document, host.MACs) {
		if at := host.At(keypath.Join("nmstate", problem.Path)); !reported[placeOf(at)] {
			reported[placeOf(at)] = true
			broken := invalidState
			if problem.Doubt {
				broken = unknownState
			}
			c.report(broken, at, problem.Hint, "in the NMState document of %s, %s", host.Name, problem.Message)
		}
	}
}

func (c *fleetCheck) checkHostPatches(hub []object.Object) {
	for _, given := range hub {
		if ref := given.Ref(); baremetal.IsHost(ref) && c.fleet.Host(ref) != nil && baremetal.Hazard(given) != "" {
			c.report(hostAtRisk, c.patchOf(ref), "remove that setting from the patch",
				"after a patch, the host %s %s", ref.Name, baremetal.Hazard(given))
			return
		}
	}
}

// heldValue is something that only one host can have, with where it was written.
type heldValue struct {
	baremetal.Claim
	host object.Ref
	at   diag.Position
}

func (c *fleetCheck) checkDuplicateHosts(hosts []*fleet.Host) {
	var values []heldValue
	for i, manifest := range c.fleet.Setup.ExtraManifests {
		if ref := c.fleet.Extras[i].Ref; baremetal.IsHost(ref) {
			for _, claim := range baremetal.ClaimsOf(manifest) {
				values = append(values, heldValue{claim, ref, c.fleet.ExtraAt(i)})
			}
		}
	}
	for _, host := range hosts {
		values = append(values, valuesOf(host)...)
	}
	holders := map[baremetal.Claim]heldValue{}
	for _, value := range values {
		keys := value.Rivals()
		index := slices.IndexFunc(keys, func(key baremetal.Claim) bool { return holders[key].Value != "" })
		if index < 0 {
			for _, key := range value.Covers() {
				holders[key] = value
			}
		} else if first := holders[keys[index]]; first.host != value.host || first.What != value.What || value.What == baremetal.OfMAC {
			c.reportDuplicate(value, first)
		}
	}
}

func (c *fleetCheck) reportDuplicate(value, first heldValue) {
	if c.fleet.Host(value.host) == nil {
		return
	}
	broken, hint, holder := duplicateHost, "correct one of the two", "the host "+first.host.Name
	if first.host.Namespace != value.host.Namespace {
		holder += " in " + first.host.Namespace
		if value.What != baremetal.OfMAC {
			broken, hint = hostInTwo, hint+"; if the two inventories are on unrelated networks, accept this rule"
		}
	}
	// Both take the value from one anchor.
	if value.at == first.at && first.host != value.host {
		value.at, hint = c.fleet.Host(value.host).At(""), "both hosts take the value from one YAML anchor, so set a different value on this host"
	}
	c.report(broken, value.at, hint, "%s has %s, which is also the %s of %s (%s)", value.host.Name, value.Claim, first.What, holder, first.at)
}

func valuesOf(host *fleet.Host) (values []heldValue) {
	add := func(claim baremetal.Claim, at diag.Position) {
		if claim.Value != "" {
			values = append(values, heldValue{claim, host.Ref(), at})
		}
	}
	add(baremetal.Claim{What: baremetal.OfName, Value: host.Hostname}, host.At("hostname"))
	add(baremetal.Claim{What: baremetal.OfMAC, Value: host.MAC}, host.At("mac"))
	hasBootPort := false
	for _, port := range slices.Sorted(maps.Keys(host.MACs)) {
		if mac := host.MACs[port]; mac == host.MAC && !hasBootPort {
			hasBootPort = true
		} else if host.Interfaces[port] != "" {
			add(baremetal.Claim{What: baremetal.OfMAC, Value: mac}, host.At(keypath.Key("interfaces", port)))
		} else {
			add(baremetal.Claim{What: baremetal.OfMAC, Value: mac}, host.At("nmstate"))
		}
	}
	if bmc, err := baremetal.ParseBMC(host.BMC); err == nil {
		add(bmc.Claim(), host.At("bmc"))
	}
	for _, address := range host.Addresses() {
		add(baremetal.Claim{What: baremetal.OfAddress, Value: address.Addr().String()}, address.At)
	}
	return values
}
