package rules

import (
	"fmt"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	markedForDeletion = rule.Warning("marked-for-deletion",
		"A cluster or a pool has `deletionPolicy: Delete`, so it is not protected from deletion.")
	pausedDeletion = rule.Error("paused-deletion",
		"A cluster or a pool is both paused and marked for deletion, so the deletion can hang until the pause ends.")
	deletionHangs = rule.Warning("deletion-hangs",
		"A ManifestWork or an add-on is in a later sync wave than the ManagedCluster, so a cluster that is down cannot be deleted.")
)

func (c *clusterCheck) checkDeletion() {
	// An inherited Delete is an error already.
	if at := c.cluster.At("deletionPolicy"); c.cluster.DeletionPolicy == input.Delete && at.File == c.cluster.File {
		c.report(markedForDeletion, at,
			"to delete the cluster, wait until its Application is Synced and then remove the file; to keep it, remove this line",
			"the cluster %q is not protected from deletion: removing or renaming its file destroys it", c.cluster.Name)
	}
	for _, pool := range c.cluster.Pools {
		switch {
		case pool.DeletionPolicy != input.Delete || pool.At("deletionPolicy") == c.cluster.At("deletionPolicy") ||
			pool.At("deletionPolicy").File != c.cluster.File:
		case c.cluster.Prune:
			c.report(markedForDeletion, pool.At("deletionPolicy"),
				"to delete the pool, wait until the Application is Synced and then remove the pool; to keep it, remove this line",
				"the pool %q is not protected from deletion: removing or renaming it destroys its nodes", pool.Name)
		default:
			c.report(markedForDeletion, pool.At("deletionPolicy"),
				"to delete the pool, add `prune: true` at the top level of this file; to keep it, remove this line",
				"the pool %q is marked for deletion, but prune is off, so removing the pool from this file would leave it running", pool.Name)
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
		c.report(pausedDeletion, c.placeToFix(until.At(), policy), c.endPause(until.At())+"; let that sync before you delete anything",
			"%s is paused (%s) and has deletionPolicy: Delete (%s), so its deletion can hang until the pause ends", what, until.At(), policy)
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

// endPause says how to end the pause that was written at a place. A pool's key wins over the cluster's, and an override over both.
func (c *clusterCheck) endPause(at diag.Position) string {
	key := ""
	for _, pool := range c.cluster.Pools {
		if pool.At("paused") == at {
			key = keypath.Key("nodePools", pool.Key) + ".paused"
		}
	}
	if c.cluster.At("paused") == at {
		key = "paused"
	}
	if key == "" {
		return "to end the pause, remove pausedUntil from the override"
	}
	return "to end the pause, set " + key + " to `false` in the cluster's own file"
}

func (c *clusterCheck) checkDeletionWave(extra applied) {
	wave := object.Object(extra.content.Map()).Wave()
	if kinds.NeedsGuestToGo(extra.ref) && extra.ref.Namespace == c.cluster.Name && wave > fleet.ManagedClusterWave {
		c.report(deletionHangs, extra.content.Get("metadata.annotations").Entry(object.SyncWaveAnnotation).At(),
			fmt.Sprintf("use the ManagedCluster's wave, with `%s: \"%d\"`", object.SyncWaveAnnotation, fleet.ManagedClusterWave),
			"in sync wave %d, the %s %q is deleted before the ManagedCluster, so its deletion hangs if the hosted cluster is down",
			wave, extra.ref.Kind, extra.ref.Name)
	}
}
