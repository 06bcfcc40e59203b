package conformance

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	argo "github.com/argoproj/argo-cd/v2/pkg/apis/application/v1alpha1"
	synccommon "github.com/argoproj/gitops-engine/pkg/sync/common"

	"github.com/hcpfleet/hcpfleet/golden/conformance/internal/hub"
	"github.com/hcpfleet/hcpfleet/golden/conformance/internal/manifest"
	"github.com/hcpfleet/hcpfleet/golden/conformance/internal/wait"
)

func TestEdits(t *testing.T) {
	t.Parallel()
	f := newFleet(t)
	edited, neighbour := f.addCluster("a"), f.addCluster("b")
	f.launch(edited, neighbour)
	others := append(f.snapshot(neighbour), f.hub.Snapshot(t, f.Tree().Hub...)...)
	own := f.snapshot(edited)

	t.Log("a pushed edit reaches its own cluster")
	f.scale(edited, 5)
	f.requireUntouched(manifest.Without(own, "NodePool"))

	t.Log("a hand edit is healed, without waiting for a poll")
	f.hub.MergePatch(t, f.workerPool(edited), `{"spec":{"replicas":9}}`)
	wait.For(t, "the pool to be healed", func() error {
		if replicas := manifest.Field(f.workerPool(edited), "spec", "replicas"); replicas != int64(5) {
			return fmt.Errorf("it has %v replicas", replicas)
		}
		return nil
	})

	t.Log("a new cluster appears")
	added := f.addCluster("c")
	f.publish()
	f.awaitSynced(added, edited, neighbour, f.name+"-hub")
	f.requireAsGenerated(f.Cluster(added))

	f.requireAlive(own)
	f.requireUntouched(others)
}

// refusal reports that a sync has run into the CRD's rule against changing the networks.
func refusal(app *argo.Application) bool {
	state := app.Status.OperationState
	return state != nil && state.SyncResult != nil && slices.ContainsFunc(state.SyncResult.Resources, func(result *argo.ResourceResult) bool {
		return result.Kind == "HostedCluster" && strings.Contains(result.Message, "immutable")
	})
}

func TestFixAfterRefusedEdit(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		name    string
		retries int64
		phase   synccommon.OperationPhase
	}{
		{"while the sync retries", 10, synccommon.OperationRunning},
		{"after the last retry", 1, synccommon.OperationFailed},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			f := newFleet(t)
			cluster := f.addCluster("a")
			f.launch(cluster)
			f.Merge("fleet.yaml", fmt.Sprintf("argocd: {retry: {limit: %d}}", test.retries))
			f.publish()
			f.awaitApp(cluster, "to get fewer retries", func(app *argo.Application) bool { return app.Spec.SyncPolicy.Retry.Limit == test.retries })
			f.awaitSynced(cluster)
			before, sound := f.snapshot(cluster), f.Read(clusterFile(cluster))

			// Both commits are made ahead, so that making the second takes no time from the retries.
			f.edit(cluster, "network: {serviceCidr: 172.28.0.0/16}")
			f.Generate()
			f.Commit()
			f.Write(clusterFile(cluster), sound+"workerReplicas: 4\n")
			f.Generate()
			f.Commit()

			f.Git("push", "origin", "HEAD~1:main")
			f.hub.Refresh(t, f.URL)
			f.awaitApp(cluster, "to be refused", func(app *argo.Application) bool {
				return refusal(app) && app.Status.OperationState.Phase == test.phase && app.Status.OperationState.RetryCount > 0
			})
			f.Git("push", "origin", "main")
			if test.phase == synccommon.OperationRunning && idle(f.application(cluster)) {
				t.Fatal("the retries ended before the fix was pushed")
			}
			f.hub.Refresh(t, f.URL)

			f.awaitSynced(cluster)
			f.requireWorkers(cluster, 4)
			f.requireSameSpec(manifest.Without(before, "NodePool"))
		})
	}
}

// With retries that outlast every wait, a fix arrives only if the refused sync gives way.
func TestFixDuringEndlessRetries(t *testing.T) {
	t.Parallel()
	cases := map[string]bool{"ended by hand": false}
	if hub.IsArgoCD3 {
		cases["with retry.refresh"] = true
	}
	for name, refresh := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFleet(t)
			f.Merge("fleet.yaml", fmt.Sprintf("argocd: {retry: {limit: 1000, refresh: %t}}", refresh))
			cluster := f.addCluster("a")
			f.launch(cluster)
			sound := f.Read(clusterFile(cluster))
			f.edit(cluster, "network: {serviceCidr: 172.28.0.0/16}")
			f.publish()
			f.awaitApp(cluster, "to be refused", refusal)

			f.Write(clusterFile(cluster), sound+"workerReplicas: 4\n")
			f.publish()
			if !refresh {
				head, retries := f.Head(), f.application(cluster).Status.OperationState.RetryCount
				f.awaitApp(cluster, "to retry the old commit though it knows the new", func(app *argo.Application) bool {
					return compared(app, head) && refusal(app) && app.Status.OperationState.RetryCount > retries+2
				})
				f.hub.Shell(t, f.Dir, documented(t, "stuck-cluster.md", "Terminating", "shop", cluster))
			}
			f.awaitSynced(cluster)
			f.requireWorkers(cluster, 4)
		})
	}
}

func TestChangeOfTrackingMethod(t *testing.T) {
	t.Parallel()
	f := newFleetOn(t, ownHub(t))
	trackBy := func(method string) {
		must(t, f.hub.Configure("argocd-cm", map[string]string{"application.resourceTrackingMethod": method}))
	}
	trackBy("label")
	cluster := f.addCluster("a")
	f.launch(cluster)
	before := f.snapshot(cluster)
	isUnmarked := func(object *manifest.Object) bool {
		return object.GetAnnotations()["argocd.argoproj.io/tracking-id"] == ""
	}

	trackBy("annotation")
	f.push()
	f.awaitSynced(cluster)
	if !isUnmarked(f.workerPool(cluster)) {
		t.Fatal("Argo CD has marked the pool by itself, so the manual's step is not needed")
	}
	// Self-heal leaves such a record, of a sync of one object. Whether it has run by now is a matter of chance.
	f.hub.Kubectl(t, "", "patch", "applications.argoproj.io", cluster, "-n", hub.ArgoNamespace, "--type=merge", "-p",
		fmt.Sprintf(`{"status":{"operationState":{"operation":{"sync":{"resources":[{"kind":"Namespace","name":%q}]}}}}}`, cluster))
	f.hub.Shell(t, f.Dir, documented(t, "day-2.md", `"operation"`))
	f.await("every object to have the annotation", func() error {
		if objects := f.snapshot(cluster); slices.ContainsFunc(objects, isUnmarked) {
			return fmt.Errorf("%s lacks it", manifest.ID(objects[slices.IndexFunc(objects, isUnmarked)]))
		}
		return nil
	})
	f.requireSameSpec(before)
}
