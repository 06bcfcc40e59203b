package conformance

import (
	"fmt"
	"maps"
	"net/http"
	"path/filepath"
	"slices"
	"testing"

	authorizationv1 "k8s.io/api/authorization/v1"

	"github.com/hcpfleet/hcpfleet/golden/conformance/internal/hub"
	"github.com/hcpfleet/hcpfleet/golden/conformance/internal/manifest"
	"github.com/hcpfleet/hcpfleet/golden/conformance/internal/repo"
)

// Each example gets a hub of its own: on a shared one, another fleet's RBAC could hide a gap in this one's.
func TestBootstrap(t *testing.T) {
	t.Parallel()
	for _, example := range examples(t) {
		t.Run(example, func(t *testing.T) {
			t.Parallel()
			f := &fleet{Repo: repo.NewAt(t, readFleetFile(t, example).Repo.Path), t: t}
			f.Copy(filepath.Join(examplesDir, example))
			f.Merge("fleet.yaml", fmt.Sprintf("{repo: {url: %q}, argocd: {retry: %s}}", f.URL, patientRetry))
			f.Generate()
			f.Push()
			tree := f.Tree()
			apps := applications(t, tree)

			crds := append(commonCRDs(t), hypershiftCRDs(t, newestVariant(t, example).String())...)
			operators, present := newOperators(t, tree.All(), crdsUsedBy(tree.All(), crds))
			f.hub = newHub(t, present)
			operators.hub = f.hub
			existing := existingFor(t, tree.Hub)
			createExisting(t, f.hub, existing)
			must(t, f.hub.StartArgoCD())
			if f.controllerMay("create", "hypershift.openshift.io", "hostedclusters", "") {
				t.Fatal("the controller may create HostedClusters before the bootstrap, so this would not test the generated RBAC")
			}

			defer f.explainFailure(apps)
			f.applyBootstrap()
			f.await("the fleet to ask for every operator", func() error {
				if operators.answer(t); len(operators.waiting) > 0 {
					return fmt.Errorf("%s has not arrived", manifest.ID(operators.waiting[0]))
				}
				return nil
			})
			f.awaitSynced(manifest.One(t, tree.ArgoCD, "Application").GetName())
			f.syncHeldClusters(slices.Sorted(maps.Keys(tree.Clusters)))
			f.awaitSynced(slices.Sorted(maps.Keys(apps))...)

			writes := f.hub.Writes(t)
			for name, objects := range apps {
				f.requireWaveOrder(name, objects, writes)
			}
			f.requireEnoughRights(writes)
			f.installHosts(tree.Hub)
			f.requireNoDrift(apps)
			f.requireKept(existing)
			f.letRead(`"*"`)
			f.requireDrift(map[string][]string{})
			// Each of these two is the end of the hub.
			if example == "production" {
				f.requireWholeDeletion(tree)
			} else {
				f.requireStatusSeesAHandEdit()
				f.requireStatusSeesAFailedHost(tree.Hub)
			}
		})
	}
}

// applications returns the objects of each Application that a tree leads to.
func applications(t *testing.T, tree manifest.Tree) map[string][]*manifest.Object {
	t.Helper()
	apps := maps.Clone(tree.Clusters)
	apps[manifest.One(t, tree.Bootstrap, "Application").GetName()] = tree.ArgoCD
	apps[manifest.One(t, tree.ArgoCD, "Application").GetName()] = tree.Hub
	return apps
}

func newestVariant(t *testing.T, example string) variant {
	t.Helper()
	return variant{releases[len(releases)-1], oldestVariant(t, example).featureSet}
}

// existingFor returns what the hub already has: the objects that the fleet patches, and the namespaces that it does not create.
func existingFor(t *testing.T, objects []*manifest.Object) []*manifest.Object {
	t.Helper()
	return slices.DeleteFunc(manifest.Read(t, existingFile), func(existing *manifest.Object) bool {
		emitted := slices.ContainsFunc(objects, func(o *manifest.Object) bool { return manifest.ID(o) == manifest.ID(existing) })
		return emitted == (existing.GetKind() == "Namespace")
	})
}

func kindsOf(objects []*manifest.Object) []string {
	kinds := make([]string, len(objects))
	for i, object := range objects {
		kinds[i] = object.GetKind()
	}
	return kinds
}

// crdsUsedBy returns the CRDs of the objects' kinds. Each stores the version that the objects use,
// since the conversion webhooks belong to the absent operators.
func crdsUsedBy(objects, crds []*manifest.Object) []*manifest.Object {
	used := crdsOfKinds(crds, kindsOf(objects)...)
	for i, crd := range used {
		used[i] = crd.DeepCopy()
		stored := manifest.OfKind(objects, manifest.Text(crd, "spec", "names", "kind"))[0].GroupVersionKind().Version
		for _, entry := range manifest.Field(used[i], "spec", "versions").([]any) {
			version := entry.(map[string]any)
			version["storage"] = version["name"] == stored
		}
	}
	return used
}

// explainFailure logs the last sync of every Application, since one that is stuck may be waiting for another.
func (f *fleet) explainFailure(apps map[string][]*manifest.Object) {
	for name := range apps {
		if app, err := f.hub.Application(f.t, name); f.t.Failed() && err == nil && app.Status.OperationState != nil {
			f.t.Logf("Application %s is %s: %s", name, app.Status.Sync.Status, app.Status.OperationState.Message)
		}
	}
}

// requireWaveOrder checks in the audit log that no object was first written before one of an earlier wave.
func (f *fleet) requireWaveOrder(app string, objects []*manifest.Object, writes []hub.Write) {
	f.t.Helper()
	first := make([]int, len(objects))
	for i, object := range objects {
		concerns := f.hub.Concerns(f.t, object)
		if first[i] = slices.IndexFunc(writes, func(w hub.Write) bool { return concerns(w) && w.ResponseStatus.Code < 300 }); first[i] < 0 {
			f.t.Fatalf("Application %s never wrote %s", app, manifest.ID(object))
		}
	}
	for i, early := range objects {
		for j, late := range objects {
			if mustPrecede(early, late) && first[i] > first[j] {
				f.t.Errorf("Application %s wrote %s (wave %d) after %s (wave %d)", app, manifest.ID(early), manifest.Wave(early), manifest.ID(late),
					manifest.Wave(late))
			}
		}
	}
}

// clusterOrder is the design's order, which holds whatever the annotations say.
var clusterOrder = []string{"HostedCluster", "NodePool", "ManagedCluster", "KlusterletAddonConfig"}

func mustPrecede(early, late *manifest.Object) bool {
	i, j := slices.Index(clusterOrder, early.GetKind()), slices.Index(clusterOrder, late.GetKind())
	return manifest.Wave(early) < manifest.Wave(late) || 0 <= i && i < j
}

func (f *fleet) requireEnoughRights(writes []hub.Write) {
	f.t.Helper()
	for _, write := range writes {
		if write.ResponseStatus.Code == http.StatusForbidden {
			f.t.Errorf("the controller was forbidden to %s %s", write.Verb, write.RequestURI)
		}
	}
	// ACM's webhook, which is absent here, asks for these before it admits a ManagedCluster.
	if !f.controllerMay("update", "register.open-cluster-management.io", "managedclusters", "accept") {
		f.t.Error("the controller may not accept a ManagedCluster")
	}
	if !f.controllerMay("create", "cluster.open-cluster-management.io", "managedclustersets", "join") {
		f.t.Error("the controller may not put a ManagedCluster into a set")
	}
	if f.controllerMay("create", "apps", "deployments", "") {
		f.t.Error("the generated RBAC lets the controller create kinds that the fleet never emits")
	}
}

func (f *fleet) controllerMay(verb, group, resource, subresource string) bool {
	f.t.Helper()
	review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User:               hub.Controller,
		ResourceAttributes: &authorizationv1.ResourceAttributes{Verb: verb, Group: group, Resource: resource, Subresource: subresource},
	}}
	must(f.t, f.hub.Create(f.t.Context(), review))
	return review.Status.Allowed
}

// requireNoDrift checks that the hub holds what was generated, and that a fresh comparison finds nothing to do.
func (f *fleet) requireNoDrift(apps map[string][]*manifest.Object) {
	f.t.Helper()
	var managed []*manifest.Object
	for _, objects := range apps {
		// Argo CD's own objects get a new status with every comparison.
		managed = append(managed, manifest.Without(objects, "Application", "ApplicationSet")...)
	}
	snapshot := f.hub.Snapshot(f.t, managed...)
	f.push()
	f.awaitSynced(slices.Sorted(maps.Keys(apps))...)
	f.requireUntouched(snapshot)
	for name, objects := range apps {
		app := f.application(name)
		if state := app.Status.OperationState; state != nil && state.Operation.Sync.Revision == f.Head() {
			f.t.Errorf("Application %s synced again after an empty commit: %s", name, describeApp(app))
		}
		if len(app.Status.Conditions) > 0 {
			f.t.Errorf("Application %s reports %+v", name, app.Status.Conditions)
		}
		for _, object := range objects {
			// A patch shares its lists with the object's owner.
			if !manifest.HasSyncOption(object, "ServerSideApply=true") {
				f.requireAsGenerated([]*manifest.Object{object})
			}
		}
	}
}

// requireKept checks that patching other people's objects took nothing from them.
func (f *fleet) requireKept(existing []*manifest.Object) {
	f.t.Helper()
	for _, object := range existing {
		if live := f.hub.Live(f.t, object); !manifest.Contains(live.Object, object.Object) {
			f.t.Errorf("%s had the spec %v, and now has %v", manifest.ID(object), object.Object["spec"], live.Object["spec"])
		}
	}
}
