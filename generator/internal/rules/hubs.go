package rules

import (
	"fmt"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

// AcrossFleets is the topic of the rules that no single fleet can break.
const AcrossFleets = "Across fleets, from --all and the hook"

var (
	nameInTwoFleets = rule.Error("name-in-two-fleets", "Clusters of two fleets have the same host name, apps domain or clusterID.")
	hostInTwoFleets = rule.Error("host-in-two-fleets",
		"Hosts of two fleets have the same vendor-assigned MAC address, or the same BMC with a full DNS name or a public address.")
	addressInTwoFleets = rule.Warning("address-in-two-fleets",
		"Two fleets have the same public IP address, or hosts with the same private BMC and the same locally assigned MAC address.")
	sharedHub = rule.Warning("shared-hub", "Two fleets describe the same hub, and each is checked as if it were the only fleet there.")
	hubClash  = rule.Error("clash-on-hub",
		"Two fleets on one hub have the same name, or clusters with the same name, infraID, node port or fixed API address.")

	// RuleNotChecked keeps a report from looking clean when the tool could not run on one of its fleets.
	RuleNotChecked = rule.Error("fleet-not-checked", "The command could not run on one of the repository's fleets.").NotAcceptable()
)

// sharedKind is a kind of value that only one fleet may have.
type sharedKind struct {
	rule       *rule.Rule
	what, hint string
	reach      reach
	// explainsRest is set where the owner's other conflicts would only repeat this one.
	explainsRest bool
	// namesOwner is set where the value says whose it is.
	namesOwner bool
}

// reach tells which two fleets cannot both have a value.
type reach int

const (
	anyFleets reach = iota
	onOneHub
	onTwoHubs
)

const (
	whileMoving = "; while a cluster moves between hubs, accept this rule in one of its files"
	oneServer   = "both hubs would power and boot the same server; remove it from one fleet, or accept this rule in fleet.yaml while it moves"
)

var (
	sharedHostname = &sharedKind{rule: &nameInTwoFleets, what: "host name",
		hint: "a DNS name can point to only one cluster, so change one of the two" + whileMoving}
	sharedAppsDomain = &sharedKind{rule: &nameInTwoFleets, what: "apps domain", hint: "give one of them another base domain" + whileMoving}
	sharedClusterID  = &sharedKind{rule: &nameInTwoFleets, what: claimClusterID.what, hint: claimClusterID.hint.own + whileMoving}
	// The clusters of one hub may well share the name that leads to its nodes.
	sharedNodeName = &sharedKind{rule: &nameInTwoFleets, what: "host name", hint: sharedHostname.hint, reach: onTwoHubs}
	sharedPublicIP = &sharedKind{
		rule: &addressInTwoFleets, what: "public address",
		hint: "change one of the two; if the address is anycast or never routed, accept this rule",
	}

	sharedMAC       = &sharedKind{rule: &hostInTwoFleets, what: "MAC address", hint: oneServer, explainsRest: true}
	sharedBMC       = &sharedKind{rule: &hostInTwoFleets, what: "BMC", hint: oneServer, explainsRest: true}
	sharedLookAlike = &sharedKind{
		rule: &addressInTwoFleets, what: "MAC address and BMC", hint: "if these are two servers on separate networks, accept this rule",
	}

	sharedHubName = &sharedKind{
		rule: &sharedHub, what: "hub", namesOwner: true,
		hint: "correct hub.domain, or merge the fleets; to keep both, give each its own namespaces, VLANs and setup, and accept this rule",
	}
	sharedFleetName = &sharedKind{
		rule: &hubClash, what: "fleet name", namesOwner: true, reach: onOneHub, explainsRest: true,
		hint: "Argo CD's objects would overwrite each other; if the hubs differ, correct hub.domain, and otherwise rename the newer fleet",
	}
	sharedClusterName = &sharedKind{
		rule: &hubClash, what: "cluster name", namesOwner: true, reach: onOneHub, explainsRest: true,
		hint: "a hub has one ManagedCluster of each name; if the hubs differ, correct hub.domain, and otherwise keep one of the two",
	}
	sharedInfraID    = &sharedKind{rule: &hubClash, what: "infraID", hint: "change one of the two", reach: onOneHub}
	sharedNodePort   = &sharedKind{rule: &hubClash, what: "node port", hint: claimNodePort.hint.own, reach: onOneHub}
	sharedAPIAddress = &sharedKind{rule: &hubClash, what: "API address", hint: "change one of the two", reach: onOneHub}
)

// CheckFleets judges fleets against each other. A finding stands at the later fleet of the two, and names the earlier one.
func CheckFleets(fleets []*FleetClaims) (findings diag.Findings) {
	type key struct{ what, value, hub string }
	type holder struct {
		fleet *FleetClaims
		claim *sharedClaim
	}
	holders := map[key]holder{}
	for _, this := range fleets {
		explained := map[string]bool{}
		for i := range this.claims {
			claimed := &this.claims[i]
			kind, at := claimed.kind, key{what: claimed.kind.what, value: claimed.value}
			if kind.reach == onOneHub {
				at.hub = this.hub
			}
			first, taken := holders[at]
			switch {
			case !taken:
				holders[at] = holder{this, claimed}
			case first.fleet == this || explained[claimed.owner]:
			case kind.reach == onTwoHubs && first.claim.kind == kind && this.hub != "" && this.hub == first.fleet.hub:
			default:
				explained[claimed.owner] = kind.explainsRest
				findings = append(findings, this.conflict(claimed, first.claim))
			}
		}
	}
	return findings.Sorted()
}

func (f *FleetClaims) conflict(this, first *sharedClaim) diag.Finding {
	kind, other := this.kind, "another fleet"
	if kind.reach == onOneHub {
		other += " of the hub " + f.hub
	}
	value := fmt.Sprintf("the %s %q", kind.what, this.shown())
	if !kind.namesOwner {
		value, other = value+" of "+this.holder(), other+", by "+first.holder()
	}
	finding := kind.rule.At(this.at, kind.hint, "%s is also used in %s (%s)", value, other, first.at)
	finding.Fleet = f.folder
	return finding
}
