package rules

import (
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	poolArch      = rule.Error("pool-arch", "The platform does not support the pool's architecture.")
	poolSize      = rule.Error("pool-size", "A pool's autoscaling bounds are impossible, or it also has a fixed size.")
	poolRollout   = rule.Error("pool-rollout", "A pool's rollout settings are incomplete, or allow no progress.")
	poolMismatch  = rule.Error("pool-mismatch", "A NodePool's cluster name or platform differs from its HostedCluster's.")
	noWorkers     = rule.Warning("no-workers", "The cluster has no untainted worker for the router and the console to run on.").OnAbsence()
	tooFewWorkers = rule.Warning("too-few-workers", "Highly available infrastructure has only one worker to run on.").OnAbsence()
)

func (c *clusterCheck) checkPools() {
	for _, pool := range c.pools {
		c.checkPoolMatches(pool.Get(hypershift.ClusterName), c.cluster.Name)
		c.checkPoolMatches(pool.Get(hypershift.PlatformType), c.platform)
		c.checkPoolArch(pool)
		c.checkPoolSize(pool)
		c.checkRollout(pool)
	}
	c.checkWorkers()
}

func (c *clusterCheck) checkPoolMatches(given object.Field, clusters string) {
	if given.Text() != clusters && clusters != "" {
		c.report(poolMismatch, diag.FirstWritten(given.At(), c.hosted.Get(given.Path).At()), "remove the override",
			"a pool's %s is %q, and its cluster's is %q", given.Path, given.Text(), clusters)
	}
}

func (c *clusterCheck) checkPoolArch(p pool) {
	allowed := hypershift.Arches[c.platform]
	switch operator := hypershift.ParseMinor(c.fleet.Hub.HyperShift); {
	case allowed != nil && !slices.Contains(allowed, p.Arch()):
		c.report(poolArch, p.Get(hypershift.Arch).At(), "use "+strings.Join(allowed, " or "),
			"the %s platform does not support pools with the arch %q", c.platform, p.Arch())
	case p.Arch() == "s390x" && operator != hypershift.NoMinor && operator < hypershift.FirstWithS390x:
		c.report(poolArch, p.Get(hypershift.Arch).At(), "upgrade the hub first",
			"%q pools need HyperShift %s, and the hub has %s (%s)", p.Arch(), hypershift.FirstWithS390x, operator, c.fleet.At("hub.hypershift"))
	case c.platform == hypershift.Agent && p.Arch() == "arm64":
		c.require(p.Get(hypershift.AgentSettings), "remove the part of the override that deletes this field; the field may be empty")
	}
}

func (c *clusterCheck) checkPoolSize(p pool) {
	scaling := p.Get(hypershift.Autoscaling)
	least, most := p.Get(hypershift.MinReplicas), p.Get(hypershift.MaxReplicas)
	switch replicas := p.Get(hypershift.Replicas); {
	case !scaling.IsSet():
	case replicas.IsSet():
		c.report(poolSize, scaling.At(), "keep one of the two",
			"a pool has both autoscaling and %d replicas (%s)", replicas.Number(), origin(replicas.At()))
	case c.cluster.Flawed && (!least.IsSet() || !most.IsSet()):
	case least.Number() < 1:
		c.report(poolSize, least.At(), "use a min of 1 or more; for a pool without nodes, use a fixed size of 0 instead of autoscaling",
			"a pool on this platform cannot autoscale down to %d nodes", least.Number())
	case most.Number() < least.Number():
		c.report(poolSize, c.placeToFix(most.At(), least.At()), "raise max, or lower min",
			"the pool's autoscaling maximum, %d (%s), is below its minimum, %d (%s)", most.Number(), origin(most.At()), least.Number(),
			origin(least.At()))
	}
}

func (c *clusterCheck) checkRollout(p pool) {
	upgradeType, replace := p.Get(hypershift.UpgradeType).Text(), p.Get(hypershift.ReplaceSettings)
	strategy, rolling := p.Get(hypershift.ReplaceStrategy).Text(), p.Get(hypershift.RollingSettings)
	switch inPlace := p.Get(hypershift.InPlaceSettings); {
	case inPlace.IsSet() && upgradeType != hypershift.InPlace:
		c.report(poolRollout, inPlace.At(), "remove inPlace, or use the upgrade type InPlace",
			"inPlace cannot be used with the upgrade type %q", upgradeType)
	case !replace.IsSet() || upgradeType != hypershift.Replace:
	case strategy != hypershift.RollingUpdate && strategy != hypershift.OnDelete:
		c.report(poolRollout, replace.At(),
			"set `strategy: RollingUpdate` with a rollingUpdate block, or `strategy: OnDelete`; the default applies only if replace is left out",
			"replace has the strategy %q, but needs RollingUpdate or OnDelete", strategy)
	case (strategy == hypershift.RollingUpdate) != rolling.IsSet():
		c.report(poolRollout, replace.At(), "add a rollingUpdate block if the strategy is RollingUpdate, and remove the block otherwise",
			"the strategy %q and the rollingUpdate block do not agree", strategy)
	case rolling.IsSet() && p.Step(hypershift.MaxSurge, 100) == 0 && p.Step(hypershift.MaxUnavailable, 100) == 0:
		c.report(poolRollout, rolling.At(), "raise maxSurge or maxUnavailable above 0",
			"with maxSurge and maxUnavailable both 0, no node can be replaced")
	}
}

func (c *clusterCheck) checkWorkers() {
	var open int
	var tainted []object.Field
	at := diag.FirstWritten(c.cluster.At("workerReplicas"), c.cluster.At("nodePools"))
	for _, pool := range c.pools {
		var effects []object.Field
		for _, taint := range pool.Taints() {
			if taint.Effect.IsSet() && taint.Effect.Text() != "PreferNoSchedule" {
				effects = append(effects, taint.Effect)
			}
		}
		switch {
		case pool.nodes > 0 && len(effects) > 0:
			tainted = append(tainted, effects...)
		case pool.nodes > 0:
			open, at = open+pool.nodes, diag.FirstWritten(pool.model.At("replicas"), pool.model.At("autoscaling.max"))
		}
	}
	switch policy := c.hosted.Get(hypershift.InfrastructureAvailability); {
	case slices.ContainsFunc(c.extras, func(manifest object.Field) bool { return hypershift.IsPool(manifest.Ref()) }):
	case slices.Contains(c.hosted.Get(hypershift.DisabledCapabilities).Texts(), "Ingress"):
	case open == 0 && len(tainted) > 0:
		c.report(noWorkers, tainted[0].At(), "keep one pool without such a taint",
			"every worker has a taint with an effect such as %q, so the router and the console have nowhere to run", tainted[0].Text())
	case open == 0:
		c.report(noWorkers, at, "add workers; if the cluster is meant to have none for now, accept this rule",
			"the cluster has no workers, so the router and the console have nowhere to run")
	case open == 1 && policy.Text() == hypershift.HighlyAvailable:
		c.report(tooFewWorkers, at, "add a worker, or set availability.infrastructure to `SingleReplica`",
			"availability.infrastructure is %q, and with only 1 untainted worker the second router pod stays pending", policy.Text())
	}
}
