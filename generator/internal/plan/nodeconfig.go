package plan

import (
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// ownConfiguration names the parts of the pool's node configuration that change, its ConfigMaps in Git included.
func (o *outcome) ownConfiguration(u *update) (changed []string) {
	if u.movesRelease() {
		changed = append(changed, "the release")
	}
	for _, row := range u.rowsWith(hypershift.NodeConfiguration) {
		if !slices.Contains(configMapRows, row.Row) {
			changed = append(changed, row.What)
		}
	}
	for _, row := range configMapRows {
		if (u.changes(row.Path) || len(o.configMaps.changed) > 0) && o.configMaps.changesNodeConfig(u, row) {
			changed = append(changed, o.configMapCauses(u, row)...)
		}
	}
	return changed
}

var configMapRows = []*hypershift.Row{hypershift.PoolFields.Row(hypershift.NodeConfig), hypershift.PoolFields.Row(hypershift.TuningConfig)}

func (o *outcome) configMapCauses(u *update, row *hypershift.Row) (causes []string) {
	if u.changes(row.Path) {
		causes = append(causes, row.What)
	}
	for _, reference := range hypershift.References(u.fresh.Root(nil)) {
		if keypath.Within(reference.Field.Path, row.Path) && o.configMaps.changes(reference) {
			causes = append(causes, o.nameOfChanged(reference.Ref()))
			u.addCause(row.Path)
		}
	}
	return causes
}

func (o *outcome) nameOfChanged(ref object.Ref) string {
	if holder := o.configMaps.changed[ref]; holder != o.application {
		return ref.String() + " of " + holder.title()
	}
	return ref.String()
}

// judgeTrustedContent follows the HostedCluster's ConfigMaps of certificates, of which HyperShift hashes only the name.
func (o *outcome) judgeTrustedContent(u, cluster *update) {
	if len(o.configMaps.changed) == 0 {
		return
	}
	for _, reference := range hypershift.References(cluster.fresh.Root(nil)) {
		if !reachesNodes(cluster, reference) || !o.configMaps.changes(reference) || u.hasEffect(diag.RollsNodes) {
			continue
		}
		u.addEffect(diag.NewNodesOnly, "new content in "+o.nameOfChanged(reference.Ref())+" replaces no node, so only new nodes trust it")
		u.addCause(reference.Field.Path)
		if nodes, _ := nodesOnBothSides(u); nodes > 0 {
			o.warnf(RuleExistingNodes, o.trace(cluster.ref, reference.Field.Path),
				"put the new content in a ConfigMap with another name, which rolls it out to every node; "+
					"changing the content of trustBundle under the same name can stop new nodes from joining",
				"new content in the %s (%s) does not reach existing nodes", reference.Purpose, reference.Ref())
		}
	}
}

// apiProxy is for nodes that reach the API server through a proxy: they then run the control plane operator's image.
func (o *outcome) apiProxy(u, cluster *update) []string {
	if cluster == nil || o.model == nil || cluster.isRefused() || len(cluster.differences) == 0 {
		return nil
	}
	before, after := hypershift.ReadCluster(cluster.old), hypershift.ReadCluster(cluster.fresh)
	if !after.ProxiesAPI(o.operator()) {
		return nil
	}
	field, changes := after.OperatorImageChange(before)
	if !changes {
		return nil
	}
	u.addCause(field)
	cluster.addEffect(diag.RollsNodes,
		"noProxy does not exempt the API server, so every node runs the control plane's own image to reach it through the proxy")
	alternative := ""
	if complete := o.model.Source.At("proxy.completeNoProxy"); complete.IsSet() && complete.Scalar == false {
		alternative = ", or remove completeNoProxy: false"
	}
	o.addNote("every change of the control plane's release rolls every pool, since the nodes reach the API server through the proxy; " +
		"to avoid that, add " + after.APIExemption() + " to proxy.noProxy" + alternative + ", which rolls the pools once")
	return []string{"the image of the nodes' API proxy"}
}

// inheritedConfiguration names the parts of the HostedCluster that change the pool's node configuration.
func inheritedConfiguration(u, cluster *update) (changed []string) {
	if cluster == nil || cluster.isRefused() {
		return nil
	}
	for _, row := range cluster.rowsWith(hypershift.NodeConfiguration) {
		if release := u.freshRelease(); release.Version == nil || release.Minor() >= row.FromRelease {
			changed = append(changed, row.What)
			u.addCause(row.Path)
			cluster.addEffect(diag.RollsNodes, row.What+" is part of every node's configuration")
		}
	}
	return changed
}

func machineTemplate(u, cluster *update) []string {
	platform := hypershift.ReadPool(u.fresh).Platform()
	changed := slices.ContainsFunc(u.rowsWith(hypershift.MachineTemplate), func(row changedRow) bool { return row.AppliesTo(platform) })
	changed = changed || slices.ContainsFunc(u.rows, func(row changedRow) bool {
		return row.InTemplate && row.AppliesTo(platform) && u.fresh.Get(row.Path) == nil
	})
	if cluster != nil && !cluster.isRefused() {
		for _, row := range cluster.rowsWith(hypershift.MachineTemplate) {
			if row.AppliesTo(platform) {
				changed = true
				u.addCause(row.Path)
			}
		}
	}
	if !changed {
		return nil
	}
	return []string{"the machine template"}
}
