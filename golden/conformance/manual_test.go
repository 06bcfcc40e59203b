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
	patch := syncPatch.FindStringSubmatch(f.Run("", "describe", held))
	if patch == nil {
		t.Fatal("describe prints no command that syncs")
	}
	f.hub.Kubectl(t, "", "patch", "applications.argoproj.io", held, "-n", f.application(held).Namespace, "--type", "merge", "-p", patch[1])
	f.awaitSynced(held)
	f.requireWorkers(held, 5)

	t.Log("without the key, it syncs by itself again")
	f.edit(held, "autoSync: null")
	f.scale(held, 6)
}
