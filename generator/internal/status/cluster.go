package status

import (
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/live"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifestwork"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/oc"
)

func (c *check) checkCluster() {
	wanted := hypershift.FindCluster(c.wanted)
	ref := wanted.Ref()
	running := c.hub.Object(ref)
	c.row = c.rowOf(running, ref, hypershift.FindPools(c.wanted))
	c.row.Name, c.row.WantedVersion = c.cluster.Name, c.fleet.Identify(hypershift.ReadCluster(wanted).Release()).Short()
	c.row.Sync = c.checkSync(c.cluster.Name)
	switch {
	case running == nil:
		c.row.State = diag.Missing
		c.report(RuleMissing, c.start(), "if its file has been generated and merged, "+c.askArgoCD(c.cluster.Name),
			"the hub has no HostedCluster %s in %s", ref.Name, ref.Namespace)
		c.checkNeeds()
	case running.IsDeleting():
		c.row.State = diag.Deleting
		c.report(RuleWaiting, c.start(), deletionHint(wanted)+"\nto see what the deletion waits for, run:"+
			oc.Lines("oc logs deployment/operator -n hypershift"),
			"the hub has been deleting the cluster since %s, but it is still in Git", object.Show(running.Get("metadata.deletionTimestamp")))
	default:
		c.checkRunning(running)
	}
}

// deletionHint is for a cluster or a pool that the hub is deleting while Git still has it.
func deletionHint(wanted object.Object) string {
	allow, remove := "set deletionPolicy: Delete in its file", "remove its file"
	if hypershift.IsPool(wanted.Ref()) {
		allow, remove = "set deletionPolicy: Delete for the pool and prune: true for the cluster", "remove the pool from Git"
	}
	if wanted.Guarded() {
		remove = allow + ", merge, wait for Synced, and then " + remove
	}
	return "the deletion cannot be stopped, and Argo CD then creates it again, without its data\nto delete it for good, " + remove
}

// rowOf fills in what the hub says. The cluster may be nil.
func (c *comparison) rowOf(running object.Object, ref object.Ref, wanted []hypershift.Pool) diag.ClusterStatus {
	row := diag.ClusterStatus{Name: ref.Name, Namespace: ref.Namespace, Version: hypershift.ProgressOf(running).Running}
	for _, pool := range wanted {
		size := pool.Size()
		row.MinNodes, row.MaxNodes = row.MinNodes+size.Min, row.MaxNodes+size.Max
	}
	if c.hub.HasRead(hypershift.Group, hypershift.PoolKind) {
		row.ReadyNodes = new(0)
		for _, pool := range c.pools[ref] {
			*row.ReadyNodes += hypershift.PoolProgressOf(pool).Ready
		}
	}
	return row
}

func (c *check) checkRunning(running object.Object) {
	phase, pools, state := hypershift.ProgressOf(running).Phase(), c.pools[running.Ref()], diag.Ready
	isUpgrading := func(pool object.Object) bool { return hypershift.PoolProgressOf(pool).Upgrading }
	if phase == hypershift.Installing {
		state = diag.Installing
	} else if phase == hypershift.Changing || slices.ContainsFunc(pools, isUpgrading) {
		state = diag.Upgrading
	}
	c.checkNeeds()
	c.reportTroubles(running, hypershift.ClusterTroubles(running))
	c.checkDelivery()
	for _, pool := range pools {
		if !pool.IsDeleting() {
			c.reportTroubles(pool, hypershift.PoolTroubles(pool, running))
		} else if wanted := object.ByRef(c.wanted)[pool.Ref()]; wanted != nil {
			c.report(RuleWaiting, c.trace(pool.Ref(), ""), deletionHint(wanted),
				"the pool %s is being deleted, but it is still in Git", pool.Ref().Name)
		}
	}
	if hypershift.IsHeld(running) {
		state = diag.Paused
	}
	if c.row.State = state; c.findings.HasErrors() {
		c.row.State = diag.Degraded
	}
	if !live.HasSynced(running) {
		c.report(RuleWaiting, c.start(), "`hcpfleet plan --live FILE` shows what the first sync will do, and what blocks it",
			"the cluster runs, but its Application has not adopted it yet")
	}
	// While it installs, the later waves may still be waiting.
	c.checkDrift(RuleDrifted, live.HasSynced(running) && phase != hypershift.Installing)
}

func (c *check) reportTroubles(running object.Object, troubles []hypershift.Trouble) {
	ref, subject := running.Ref(), ""
	if hypershift.IsPool(ref) {
		subject = "the pool " + ref.Name + ": "
	}
	if hypershift.IsHeld(running) {
		c.report(RuleWaiting, c.start(), "to end the pause, remove the key paused from the cluster's settings; if the pause is not in Git, run:"+
			oc.Lines(oc.Named(ref).Command("patch", "--type", "merge", "-p", hypershift.Resume)),
			"%sit is paused, so HyperShift applies no change to it", subject)
	}
	hosted := hypershift.FindCluster(c.wanted).Ref()
	names := strings.NewReplacer("CONTROL_PLANE", hypershift.ControlPlaneNamespace(hosted.Namespace, hosted.Name),
		"NAMESPACE", ref.Namespace, "NAME", c.cluster.Name, "HOSTED_OC", oc.InGuest(c.cluster.Name),
		"SHOW_SPEC", oc.Named(ref).Command("get", "-o", "yaml"))
	for _, trouble := range troubles {
		broken, at := RuleWaiting, c.start()
		if trouble.Grave {
			broken = RuleDegraded
		}
		if trouble.Field != "" {
			at = c.trace(ref, trouble.Field)
		}
		c.report(broken, at, names.Replace(trouble.Step), "%s%s (%s)", subject, trouble.Cause, trouble.Detail)
	}
}

// checkDelivery finds the works that the guest has not taken, which Argo CD does not show, and a certificate that is not issued.
func (c *check) checkDelivery() {
	for _, wanted := range c.wanted {
		var condition object.Condition
		ref := wanted.Ref()
		if manifestwork.Is(ref) {
			condition = c.hub.Object(ref).Condition("Applied")
		} else if ref.Group == kinds.CertificateGroup {
			condition = c.hub.Object(ref).Condition("Ready")
		}
		if condition.IsFalse() {
			c.report(RuleWaiting, c.trace(ref, ""), "to see why, run:"+oc.Lines(oc.Named(ref).Command("describe")),
				"%s has not taken effect (%s)", ref, condition)
		}
	}
}

func (c *check) checkNeeds() {
	for _, need := range c.fleet.Needs(c.cluster, c.wanted) {
		source := object.Ref{Group: "external-secrets.io", Kind: "ExternalSecret", Namespace: need.Namespace, Name: need.Name}
		switch lack, fetched := c.hub.LackOf(need), c.hub.Object(source).Condition("Ready"); {
		case fetched.IsFalse() && need.Kind == object.Secret:
			broken := RuleWaiting
			if lack != "" {
				broken = RuleDegraded
			}
			c.report(broken, need.Position, "`hcpfleet describe "+c.cluster.Name+"` says what the store must hold",
				"its %s cannot be read from the store (ExternalSecret %s says: %s)", need.Purpose, need.Name, fetched.Message)
		case lack == "":
		case c.fleet.SupplyOf(need.Ref()) != 0:
			c.report(RuleWaiting, need.Position, "a sync of the fleet should create it; "+c.askArgoCD(c.cluster.Name), "%s", lack)
		default:
			c.report(RuleDegraded, need.Position, live.HowToMake(c.cluster), "%s", lack)
		}
	}
}
