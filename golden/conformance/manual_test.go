package conformance

import (
	"regexp"
	"testing"

	argo "github.com/argoproj/argo-cd/v2/pkg/apis/application/v1alpha1"
)

var syncPatch = regexp.MustCompile(`oc patch application.* -p '(\{"operation".*\})'`)

func TestAutoSyncHoldsOneCluster(t *testing.T) {
	t.Parallel()
	f := newFleet(t)
	held, neighbour := f.addCluster("a", "prune: true"), f.addCluster("b")
	f.launch(held, neighbour)
	f.scale(held, 3)

	f.edit(held, "autoSync: false")
	f.publish()
	f.awaitApp(held, "to lose its automated sync", func(app *argo.Application) bool { return app.Spec.SyncPolicy.Automated == nil })

	t.Log("an edit waits, while the neighbour's arrives")
	f.edit(held, "workerReplicas: 5")
	f.scale(neighbour, 4)
	head := f.Head()
	f.awaitApp(held, "to be OutOfSync", func(app *argo.Application) bool {
		return compared(app, head) && idle(app) && app.Status.Sync.Status == argo.SyncStatusCodeOutOfSync
	})
	f.requireWorkers(held, 3)

	t.Log("the command that describe prints syncs it")
	f.syncByHand(held)
	f.requireWorkers(held, 5)

	t.Log("without the key, it syncs by itself again")
	f.edit(held, "autoSync: null")
	f.scale(held, 6)
}

// syncByHand runs the command that describe prints for a cluster with autoSync: false.
func (f *fleet) syncByHand(cluster string) {
	f.t.Helper()
	patch := syncPatch.FindStringSubmatch(f.Run("", "describe", cluster))
	if patch == nil {
		f.t.Fatal("describe prints no command that syncs " + cluster)
	}
	namespace := f.application(cluster).Namespace
	f.hub.Kubectl(f.t, "", "patch", "applications.argoproj.io", cluster, "-n", namespace, "--type", "merge", "-p", patch[1])
	f.awaitSynced(cluster)
}

// syncHeldClusters gives those with autoSync: false their first sync.
func (f *fleet) syncHeldClusters(clusters []string) {
	f.t.Helper()
	head := f.Head()
	for _, cluster := range clusters {
		f.awaitApp(cluster, "to be compared", func(app *argo.Application) bool { return compared(app, head) })
		if f.application(cluster).Spec.SyncPolicy.Automated == nil {
			f.syncByHand(cluster)
		}
	}
}
