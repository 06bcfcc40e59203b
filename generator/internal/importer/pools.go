package importer

import (
	"reflect"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// guessPools describes each pool in full, and repeats at the cluster's level what can stand there.
func (o *original) guessPools(guessed object.Object, inherited *fleet.Cluster, related relatedObjects) {
	pools := keys{input.DefaultPool: false}
	for _, pool := range inherited.Pools {
		pools[pool.Key] = false
	}
	var described []keys
	for i, key := range o.poolKeys(inherited) {
		pool := o.guessPool(hypershift.ReadPool(o.pools[i].Object), guessed.Text("releaseRepository"), related)
		pools[key] = pool
		described = append(described, pool)
	}
	guessed["nodePools"], guessed["workerVersion"] = pools, false
	if version := common(described, nil, "ocpVersion"); version != nil {
		guessed["workerVersion"] = version
	}

	lead, hasDefault := pools[input.DefaultPool].(keys)
	for _, key := range input.DefaultPoolKeys {
		if hasDefault {
			guessed[key.Cluster] = lead[key.Pool]
		}
	}
	for _, key := range input.NodeKeys {
		if related.udnSubnets != nil && strings.HasPrefix(key.Cluster, "network.vlan") {
			continue
		}
		switch value := common(described, lead, key.Pool).(type) {
		case keys:
			for name, field := range value {
				guessed.Set(keypath.Key(key.Cluster, name), field)
			}
		default:
			if value != nil {
				guessed.Set(key.Cluster, value)
			}
		}
	}
}

// common returns what the pools agree on under a key. Where each has a size or the like of its own, it is the lead's.
func common(pools []keys, lead keys, key string) any {
	if len(pools) == 0 {
		return nil
	}
	if first, isMap := pools[0][key].(keys); isMap {
		inner := make([]keys, len(pools))
		for i, pool := range pools {
			inner[i], _ = pool[key].(keys)
		}
		innerLead, _ := lead[key].(keys)
		agreed := keys{}
		for name := range first {
			agreed[name] = common(inner, innerLead, name)
		}
		return agreed
	}
	if !slices.ContainsFunc(pools, func(pool keys) bool { return !reflect.DeepEqual(pool[key], pools[0][key]) }) {
		return pools[0][key]
	}
	if slices.ContainsFunc(pools, func(pool keys) bool { return pool[key] == false || object.IsEmpty(pool[key]) }) {
		return nil
	}
	return lead[key]
}

// poolKeys returns a key for each pool: that of the inherited pool with its name, or else its name less the cluster's.
func (o *original) poolKeys(inherited *fleet.Cluster) []string {
	chosen := make([]string, len(o.pools))
	taken := map[string]bool{}
	assign := func(candidate func(name string) string) {
		for i, pool := range o.pools {
			if key := candidate(pool.Ref().Name); chosen[i] == "" && key != "" && !taken[key] {
				chosen[i], taken[key] = key, true
			}
		}
	}
	for _, pool := range inherited.Pools {
		assign(func(name string) string {
			if name != pool.Name {
				return ""
			}
			return pool.Key
		})
	}
	// hcp gives the first pool its cluster's name.
	assign(func(name string) string {
		if len(o.pools) > 1 && name != o.name {
			return ""
		}
		return input.DefaultPool
	})
	assign(func(name string) string {
		if rest, found := strings.CutPrefix(name, o.name+"-"); found {
			return strings.TrimLeft(rest, "-")
		}
		return ""
	})
	for suffix := ""; slices.Contains(chosen, ""); suffix += "-pool" {
		assign(func(name string) string { return name + suffix })
	}
	return chosen
}

func (o *original) guessPool(pool hypershift.Pool, repository string, related relatedObjects) keys {
	platform := hypershift.ReadCluster(o.hostedCluster.Object).Platform()
	guessed := guessPlainKeys(pool.Field, platform, input.PoolKeys)
	guessed["name"], guessed["labels"] = pool.Ref().Name, pool.Get("metadata.labels").Value
	guessMetadata(guessed, pool.Field)
	guessed["taints"] = convertAll(pool.Taints(), func(taint hypershift.Taint) any {
		return keys{"key": taint.Key.Value, "value": taint.Value.Value, "effect": taint.Effect.Value}
	})
	if least, most := pool.Get(hypershift.MinReplicas), pool.Get(hypershift.MaxReplicas); least.IsSet() && most.IsSet() {
		guessed["replicas"], guessed["autoscaling"] = nil, keys{"min": least.Value, "max": most.Value}
	}
	o.guessRelease(guessed, pool.Release(), repository)
	switch platform {
	case hypershift.KubeVirt:
		guessed.Set("compute.hostDevices", convertAll(pool.HostDevices(), guessHostDevice))
		guessAttachments(guessed, pool, related)
		guessed.Set("compute.accessModes", valueOrOff(pool.Get(hypershift.RootAccessModes)))
		guessed.Set("compute.volumeMode", valueOrOff(pool.Get(hypershift.RootVolumeMode)))
	case hypershift.Agent:
		selector := pool.Get(hypershift.HostSelector)
		guessed.Set("agent.emptySelector", selector.IsSet() && len(selector.Map()) == 0)
	case hypershift.OpenStack:
		guessed.Set("openstack.additionalPorts", convertAll(pool.Ports(), guessPort))
	}
	return guessed
}

func guessHostDevice(device hypershift.HostDevice) any {
	if device.Count.Value == hypershift.PoolFields.Default(device.Count.Path) {
		return keys{"name": device.Name.Value}
	}
	return keys{"name": device.Name.Value, "count": device.Count.Value}
}

// firstAttachment returns the network that vlan or vlanId would give, or "".
func firstAttachment(pool hypershift.Pool) string {
	if attachments := pool.Attachments(); len(attachments) > 0 {
		return attachments[0].Text()
	}
	return ""
}

func guessAttachments(guessed keys, pool hypershift.Pool, related relatedObjects) {
	guessed["vlan"], guessed["vlanId"], guessed["attachDefaultNetwork"] = false, false, pool.OnPodNetwork()
	first, others := firstAttachment(pool), pool.Attachments()
	if id, generated := related.vlanIDs[first]; generated {
		guessed["vlanId"], others = id, others[1:]
	} else if strings.Contains(first, "/") && !pool.OnPodNetwork() {
		guessed["vlan"], others = strings.TrimPrefix(first, fleet.VirtualizationNamespace+"/"), others[1:]
	}
	guessed["additionalNetworks"] = convertAll(others, func(name object.Field) any { return name.Value })
}

func valueOrOff(field object.Field) any {
	if !field.IsSet() {
		return false
	}
	return field.Value
}

func guessPort(port hypershift.Port) any {
	guessed := keys{"networkId": port.Network.ID.Value, "vnicType": port.VNICType.Value}
	if policy := port.Security.Text(); policy != "" {
		guessed["disablePortSecurity"] = policy == "Disabled"
	}
	if len(port.AddressPairs) > 0 {
		guessed["addressPairs"] = convertAll(port.AddressPairs, func(address object.Field) any { return address.Value })
	}
	return guessed
}
