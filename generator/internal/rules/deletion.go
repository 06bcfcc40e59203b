package rules

import (
	"fmt"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	markedForDeletion = rule.Warning("marked-for-deletion", "A cluster or a pool has `deletionPolicy: Delete`, and so no guards.")
	pausedDeletion    = rule.Error("paused-deletion", "A cluster or a pool is both paused and marked for deletion, which would never finish.")
	deletionHangs     = rule.Warning("deletion-hangs",
		"A ManifestWork or an add-on is in a later wave than the ManagedCluster, so a cluster whose guest is dead cannot be deleted.")
)

func (c *clusterCheck) checkDeletion() {
	// An inherited Delete is an error already.
	if at := c.cluster.At("deletionPolicy"); c.cluster.DeletionPolicy == input.Delete && at.File == c.cluster.File {
		c.report(markedForDeletion, at, "once its Application is Synced, remove the file; to keep the cluster, remove this line",
			"the cluster %q has no guards: removing or renaming its file destroys it", c.cluster.Name)
	}
	for _, pool := range c.cluster.Pools {
		switch {
		case pool.DeletionPolicy != input.Delete || pool.At("deletionPolicy") == c.cluster.At("deletionPolicy") ||
			pool.At("deletionPolicy").File != c.cluster.File:
		case c.cluster.Prune:
			c.report(markedForDeletion, pool.At("deletionPolicy"), "once the Application is Synced, remove the pool; to keep it, remove this line",
				"the pool %q has no guards: removing or renaming it destroys its nodes", pool.Name)
		default:
			c.report(markedForDeletion, pool.At("deletionPolicy"), "add prune: true to the cluster's file; to keep the pool, remove this line",
				"the pool %q has no guards, but prune is off, so removing it would leave it running", pool.Name)
		}
	}
}

// checkPauses goes by the rendered objects. Deletion ignores a pause, but Cluster API stays paused and keeps the machines.
func (c *clusterCheck) checkPauses() {
	check := func(paused object.Field, policy diag.Position, what string) bool {
		until := paused.Get(hypershift.PausedUntil)
		if !hypershift.IsPaused(paused.Map()) {
			return false
		}
		c.report(pausedDeletion, c.placeToFix(until.At(), policy), "end the pause with paused: false, let that sync, and then delete",
			"%s is paused (%s) and has deletionPolicy: Delete (%s), so its machines would never be removed", what, until.At(), policy)
		return true
	}
	if c.cluster.DeletionPolicy == input.Delete && check(c.hosted.Field, c.cluster.At("deletionPolicy"), "the cluster") {
		return
	}
	for _, pool := range c.pools {
		policy := pool.model.At("deletionPolicy")
		if pool.model.DeletionPolicy != input.Delete {
			policy = c.cluster.At("deletionPolicy")
		}
		if what := "the pool " + pool.model.Name; (pool.model.DeletionPolicy == input.Delete || c.cluster.DeletionPolicy == input.Delete) &&
			(check(pool.Field, policy, what) || check(c.hosted.Field, policy, what)) {
			return
		}
	}
}

func (c *clusterCheck) checkDeletionWave(extra applied) {
	wave := object.Object(extra.content.Map()).Wave()
	if kinds.NeedsGuestToGo(extra.ref) && extra.ref.Namespace == c.cluster.Name && wave > fleet.ManagedClusterWave {
		c.report(deletionHangs, extra.content.Get("metadata.annotations").Entry(object.SyncWaveAnnotation).At(),
			fmt.Sprintf(`set the wave to "%d", which is the ManagedCluster's`, fleet.ManagedClusterWave),
			"in wave %d, the %s %q is deleted before the ManagedCluster, and waits for ever if the guest is dead",
			wave, extra.ref.Kind, extra.ref.Name)
	}
}
