package plan

import (
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/live"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifests"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

const awaitPolicy = "do not merge this yet: wait until the cluster's Application has synced the base commit, " +
	"and then make the hub state file again\n" +
	"`hcpfleet status FILE` on the base branch shows whether that sync fails, or must be started by hand"

// runningVersion returns the hub's version of an object, if the hub state file shows its annotations, or nil.
func (o *outcome) runningVersion(ref object.Ref) object.Object {
	if o.hub == nil || ref.Kind == object.Secret || manifests.IsPartial(o.hub.Object(ref)) {
		return nil
	}
	return o.hub.Object(ref)
}

// deletionOf returns why an object that leaves the application is deleted, or "" if it is not.
// Argo CD reads the guards from the object on the hub, so that one decides where it is known.
func (o *outcome) deletionOf(old object.Object) string {
	running, inGit := o.runningVersion(old.Ref()), o.deletionInGit(old)
	switch {
	case o.cluster == "" || running == nil:
		return inGit
	case running.IsDeleting():
		return "the hub is deleting it already, which cannot be stopped"
	case !o.isDeletable(running):
		return ""
	case inGit != "":
		return inGit
	}
	return "Argo CD may delete it, since it has no deletion guards on the hub, although the base commit keeps it"
}

// isDeletable reports whether Argo CD, as it is set up on the hub, deletes an object that leaves Git.
func (o *outcome) isDeletable(running object.Object) bool {
	if !o.leaves() {
		return !running.HasSyncOption("Prune=false") && (o.before.prune || o.after.prune)
	}
	return !running.HasSyncOption("Delete=false") && o.cascades()
}

// cascades reports whether deleting the cluster's Application deletes the objects that have no guards.
func (o *outcome) cascades() bool {
	if application := o.hub.Application(o.fleet, o.cluster); application.Object != nil {
		return application.Cascades()
	}
	// A cluster that was synced without guards had the policy Delete, which gives the Application its finalizer.
	cluster := o.runningVersion(hypershift.ClusterRef(o.before.namespace, o.before.name))
	return o.before.policy == input.Delete || (live.HasSynced(cluster) && !cluster.HasSyncOption("Delete=false"))
}

// refuseUnsyncedPolicy finds a removed cluster or pool with which the hub would not do what the base commit says.
func (o *outcome) refuseUnsyncedPolicy(old object.Object) {
	ref := old.Ref()
	if hypershift.TableOf(ref) == nil || o.runningVersion(ref).IsDeleting() {
		return
	}
	switch inGit, onHub := o.deletionInGit(old) != "", o.deletionOf(old) != ""; {
	case inGit && !onHub:
		o.report(RuleOrphaned.At(o.fileStart(), awaitPolicy,
			"%s is removed from Git, but the hub has not synced deletionPolicy: Delete yet, so it would keep running unmanaged", ref))
	case onHub && !inGit:
		o.report(RuleUnsafeChange.At(o.fileStart(), awaitPolicy,
			"%s is removed from Git with deletionPolicy: %s, but it has no deletion guards on the hub, so Argo CD may delete it",
			ref, o.before.policyOf(ref)))
	}
}
