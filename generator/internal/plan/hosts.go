package plan

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/oc"
)

const rebuildsImage = "the inventory's discovery image is rebuilt, and its hosts that are not installed yet boot again"

// judgeBareMetal covers the objects of an inventory that are on both sides.
func (o *outcome) judgeBareMetal(u *update) {
	switch {
	case len(u.differences) == 0:
	case baremetal.IsHost(u.ref):
		o.judgeHostIdentity(u)
		o.judgeHostSettings(u)
	case baremetal.IsConfig(u.ref) && u.changes("spec"):
		u.addEffect(diag.NewNodesOnly, "an installed node keeps its network settings; "+rebuildsImage)
	case baremetal.IsInventory(u.ref):
		o.judgeInventory(u)
	}
}

// judgeHostIdentity follows the webhook of the bare metal operator.
func (o *outcome) judgeHostIdentity(u *update) {
	if found := u.within(baremetal.BootMAC); len(found) > 0 && u.old.Text(baremetal.BootMAC) != "" {
		if strings.EqualFold(u.old.Text(baremetal.BootMAC), u.fresh.Text(baremetal.BootMAC)) {
			u.addUnknown("older bare metal operators reject a MAC address that changes between uppercase and lowercase")
		} else {
			r := o.immutable(u, found)
			r.instead = "put the old value back; to use another server or port, remove the host from Git, delete it on the hub, " +
				"and then add it again"
			o.refuse(u, r)
		}
	}
	found := u.within(baremetal.BMCAddress)
	switch {
	case len(found) == 0 || u.old.Text(baremetal.BMCAddress) == "":
	case o.in.Hub != nil && baremetal.TakesNewBMC(o.in.Hub.Object(u.ref)):
		u.addEffect(diag.InPlace, "the hub accepts the BMC's new address, since the host is detached or still registering")
	default:
		r := o.immutable(u, found)
		r.why = "the hub rejects a new BMC address unless the host is detached (an installed host is) or has never reached its BMC"
		r.instead = "run `hcpfleet plan --live FILE` to see whether the hub accepts the change for this host; if not, put the old address back"
		o.refuse(u, r)
	}
}

func (o *outcome) judgeHostSettings(u *update) {
	if u.changes(baremetal.RootDeviceHints) {
		u.addEffect(diag.NewNodesOnly, "the root disk is chosen at installation, so an installed node keeps its current disk")
	}
	if u.changes(keypath.Key("metadata.annotations", baremetal.HostnameAnnotation)) {
		u.addEffect(diag.NewNodesOnly, "an installed node keeps its name")
	}
	if u.changes(baremetal.BMCSecret) {
		u.addEffect(diag.InPlace, "the bare metal operator logs in to the BMC with the new Secret")
	}
	if hazard := baremetal.Hazard(u.fresh); hazard != "" && hazard != baremetal.Hazard(u.old) {
		u.addUnknown("the host " + hazard)
	}
	u.addUnknownOutside(baremetal.BootMAC, "spec.bmc", baremetal.RootDeviceHints, baremetal.Architecture, baremetal.CleaningMode,
		baremetal.Online)
	o.judgeHostLabels(u)
}

// addUnknownOutside is for the fields of an object's spec that are not among the known.
func (u *update) addUnknownOutside(known ...string) {
	others := slices.DeleteFunc(object.Fields(u.within("spec")), func(field string) bool {
		return slices.ContainsFunc(known, func(parent string) bool { return keypath.Within(field, parent) })
	})
	if len(others) > 0 {
		u.addUnknown("hcpfleet does not know the effect of changing " + diag.Enumerate(others, 3))
	}
}

func (o *outcome) judgeHostLabels(u *update) {
	before, after := baremetal.AgentLabels(u.old), baremetal.AgentLabels(u.fresh)
	if !maps.Equal(before, after) {
		u.addEffect(diag.InPlace, "the labels decide which pool can take the host from now on; a pool that has it keeps it")
	}
	var removals []string
	for _, key := range slices.Sorted(maps.Keys(before)) {
		if _, stays := after[key]; !stays {
			removals = append(removals, key+"-")
		}
	}
	if len(removals) > 0 {
		agent := oc.Labelled(baremetal.Agents, u.ref.Namespace, baremetal.HostLabel+"="+u.ref.Name)
		o.warnf(RuleChangeIgnored, o.trace(u.ref, "metadata.annotations"), "after the merge, run:"+oc.Lines(agent.Command("label", removals...)),
			"a label that is removed from %s stays on its Agent, so the same pools can still take the host", u.ref)
	}
}

// judgeInventory follows updateInfraEnv in the assisted installer, which passes on only the settings that are there.
func (o *outcome) judgeInventory(u *update) {
	if u.changes(baremetal.RegisteredLabels) {
		u.addEffect(diag.NewNodesOnly, "an Agent gets the inventory's labels only when it registers")
	}
	if u.changes(baremetal.ConfigSelector) {
		u.addUnknown("an NMStateConfig that the new selector does not match is dropped from the discovery image")
		o.warnf(RuleStillInUse, o.trace(u.ref, ""),
			"before the merge, label each of the inventory's NMStateConfigs on the hub so that the selector in Git matches it",
			"the NMStateConfig selector of %s changes, so a host that is not in Git may lose its address when it boots", u.ref)
	}
	u.addUnknownOutside(baremetal.InventoryFields...)
	for _, field := range baremetal.ImageSettings {
		switch {
		case !u.changes(field):
		case u.fresh.Get(field) != nil:
			u.addEffect(diag.InPlace, rebuildsImage+"; installed nodes keep their settings")
		default:
			u.addEffect(diag.InPlace, "the discovery image keeps the old "+field)
			o.warnf(RuleChangeIgnored, o.trace(u.ref, field), "set another value instead of removing the setting, or create a new inventory",
				"%s loses %s, but the assisted installer keeps the old value in the discovery image", u.ref, field)
		}
	}
}

// warnOfInstalledHosts gives one warning for all hosts whose network changes, since one key of the inventory can change them all.
func (o *outcome) warnOfInstalledHosts(updates []*update) {
	const mostNames = 3
	var names []string
	var first *update
	for _, u := range updates {
		if baremetal.IsConfig(u.ref) && u.changes(baremetal.Document) {
			names, first = append(names, u.ref.Name), cmp.Or(first, u)
		}
	}
	if first == nil {
		return
	}
	at := o.trace(first.ref, baremetal.Document)
	if host := o.fleet.Host(first.ref); host != nil && host.NMState == nil &&
		slices.Equal(baremetal.ClaimsOf(first.old), baremetal.ClaimsOf(first.fresh)) {
		at = o.fleet.InventoryAt(host.Inventory, "network")
	}
	o.warnf(RuleExistingNodes, at, "to change a running node, remove it from its pool and let it be installed again",
		"the change to the network of %s does not reach a host that is installed already", diag.Enumerate(names, mostNames))
}

// judgeOSImages warns of an image that goes, since a host may be booting from it.
func (o *outcome) judgeOSImages(u *update) {
	if !u.changes(baremetal.OSImages) {
		return
	}
	u.addEffect(diag.InPlace, "the image service restarts, and downloads the OS images; discovery images are made from the newest")
	versions := func(side object.Object) []string {
		return object.Texts(side.Root(nil).Each(baremetal.OSImages + "[].version"))
	}
	if slices.ContainsFunc(versions(u.old), func(version string) bool { return !slices.Contains(versions(u.fresh), version) }) {
		o.warnf(RuleStillInUse, o.trace(u.ref, baremetal.OSImages),
			"add the new image beside the old one, and remove the old one once no host is waiting to be installed",
			"an OS image is removed from the assisted installer, so the discovery images that were made from it can no longer be downloaded")
	}
}

// judgeBMCSecrets is for the hosts that name a Secret for the first time.
func (o *outcome) judgeBMCSecrets() {
	var needs []fleet.Reference
	seen := map[object.Ref]bool{}
	for _, host := range o.fleet.Hosts {
		if need := host.Secret(); o.committed[host.Ref()].Text(baremetal.BMCSecret) != need.Name && !seen[need.Ref()] {
			seen[need.Ref()], needs = true, append(needs, need)
		}
	}
	o.judgeNeeds(needs, "create the Secret with the keys username and password, then make the hub state file again")
}
