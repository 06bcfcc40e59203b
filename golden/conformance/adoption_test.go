package conformance

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/hcpfleet/hcpfleet/golden/conformance/internal/hub"
	"github.com/hcpfleet/hcpfleet/golden/conformance/internal/manifest"
	"github.com/hcpfleet/hcpfleet/golden/conformance/internal/repo"
)

// earlierApplication syncs objects from a repository of their own, as a team did before it had a fleet.
// It prunes, and has the cascading finalizer.
func (f *fleet) earlierApplication(name, objects, syncPolicy string) *fleet {
	f.t.Helper()
	old := &fleet{Repo: repo.New(f.t), t: f.t, hub: f.hub, name: name}
	old.Write("objects.yaml", "---\n"+objects)
	old.Write("other.yaml", fmt.Sprintf("---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, namespace: default}}", name))
	old.Push()
	template, err := os.ReadFile("testdata/earlier-application.yaml")
	must(f.t, err)
	f.hub.Kubectl(f.t, strings.NewReplacer("NAME", name, "URL\"", old.URL+"\"", "POLICY", syncPolicy).Replace(string(template)),
		"apply", "-f", "-")
	old.awaitSynced(name)
	return old
}

// commandsIn returns the commands of each numbered step of a hint.
func commandsIn(hint string) (steps []string) {
	for line := range strings.Lines(hint + "\n") {
		if strings.HasPrefix(line, fmt.Sprint(len(steps)+1, ". ")) {
			steps = append(steps, "")
		} else if strings.HasPrefix(strings.TrimSpace(line), "oc ") {
			steps[len(steps)-1] += line
		}
	}
	return steps
}

// importTracked has an earlier Application make a cluster, and imports it. It returns the steps that import prints.
func (f *fleet) importTracked(cluster, application string) (old *fleet, before []*manifest.Object, steps []string) {
	f.t.Helper()
	objects := f.byHand(cluster) + "---\n{apiVersion: v1, kind: Namespace, metadata: {name: " + f.name + "}}\n" +
		"---\n{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, metadata: {name: " + cluster + "}, " +
		"spec: {hubAcceptsClient: true}}\n"
	old = f.earlierApplication(application, objects, "{automated: {prune: true, selfHeal: true}}")
	before = f.hub.Snapshot(f.t, manifest.Parse(f.t, objects)...)

	// The namespace and the ManagedCluster are not in the input, though they are marked too.
	dump := f.t.TempDir() + "/hub.yaml"
	must(f.t, os.WriteFile(dump, []byte(f.hub.Kubectl(f.t, "", "get", "hostedcluster,nodepool", "-n", f.name, "-o", "yaml")), 0o600))
	for _, finding := range f.Report("import", dump).Findings {
		if finding.Rule == "import-takeover" {
			steps = commandsIn(finding.Hint)
		}
	}
	f.Generate()
	return old, before, steps
}

// retire runs the commands that delete an earlier Application. They must leave what no step has guarded.
func (f *fleet) retire(commands string) {
	f.t.Helper()
	app, unguarded := f.application(f.name), f.hub.Snapshot(f.t, manifest.Parse(f.t, f.Read("other.yaml"))...)
	f.hub.Shell(f.t, f.Dir, commands)
	f.awaitDeleted(app)
	f.requireAlive(unguarded)
}

func (f *fleet) requireAdopted(cluster string, before []*manifest.Object) {
	f.t.Helper()
	f.awaitSynced(cluster, f.name+"-hub")
	f.requireSameSpec(before)
	for _, live := range f.hub.Snapshot(f.t, manifest.Without(before, "Namespace")...) {
		if hub.TrackedBy(live) != cluster || !guarded(live) {
			f.t.Errorf("Argo CD has not adopted %s: labels %v, annotations %v", manifest.ID(live), live.GetLabels(), live.GetAnnotations())
		}
	}
}

func TestImportFromAnotherApplication(t *testing.T) {
	t.Parallel()
	for name, giveUp := range map[string]func(old *fleet, commands string){
		"the objects leave its source": func(old *fleet, _ string) {
			old.Remove("objects.yaml")
			old.push()
			old.awaitSyncOfHead(old.name)
		},
		"it is deleted": (*fleet).retire,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFleet(t)
			cluster := f.name + "-a"
			old, before, steps := f.importTracked(cluster, f.name+"-earlier")

			t.Log("merged too early, the fleet waits and harms nothing")
			f.push()
			f.applyBootstrap()
			f.awaitSyncMessage(f.name+"-hub", "hared resource found")
			f.awaitSyncMessage(cluster, "hared resource found")
			f.requireUntouched(before)

			if len(steps) != 3 {
				t.Fatalf("import printed the steps %q, want three", steps)
			}
			f.hub.Shell(t, f.Dir, steps[0])
			giveUp(old, steps[1])
			f.hub.Shell(t, f.Dir, steps[2])
			f.requireAdopted(cluster, before)
		})
	}
}

func TestImportFromAnApplicationOfTheSameName(t *testing.T) {
	t.Parallel()
	f := newFleet(t)
	cluster := f.name + "-a"
	old, before, steps := f.importTracked(cluster, cluster)
	if len(steps) != 3 {
		t.Fatalf("import printed the steps %q, want three", steps)
	}
	f.hub.Shell(t, f.Dir, steps[0])
	old.retire(steps[1])
	f.hub.Shell(t, f.Dir, steps[2])
	f.launch(cluster)
	f.requireAdopted(cluster, before)
}

func TestHubObjectOfAnotherApplication(t *testing.T) {
	t.Parallel()
	const router = `{apiVersion: operator.openshift.io/v1, kind: IngressController,
  metadata: {name: default, namespace: openshift-ingress-operator}, spec: {replicas: 3}}`
	f := newFleet(t)
	f.hub.EnsureNamespace(t, "openshift-ingress-operator")
	f.earlierApplication(f.name+"-platform", router, "{automated: {}, syncOptions: [ServerSideApply=true]}")
	before := f.hub.Snapshot(t, manifest.Parse(t, router)...)
	cluster := f.addCluster("a")
	f.Merge("fleet.yaml", "setup: {wildcardRoutes: true}")
	f.publish()
	f.applyBootstrap()
	f.awaitSyncMessage(f.name+"-hub", "hared resource found")

	t.Log("left to its owner, the object no longer stops the fleet")
	f.hub.Shell(t, f.Dir, documented(t, "stuck-cluster.md", "Terminating", "shop", f.name+"-hub"))
	f.awaitApp(f.name+"-hub", "to end its sync", idle)
	f.Merge("fleet.yaml", "setup: {managedElsewhere: [IngressController]}")
	f.publish()
	f.awaitSynced(f.name+"-hub", cluster)
	f.requireUntouched(before)

	t.Log("the control: all Applications apply as one field manager, so without the refusal the patch would wipe the owner's fields")
	// The option goes first: a sync keeps the options that it started with.
	for _, change := range []string{"{}", "setup: {managedElsewhere: null}"} {
		f.Merge("fleet.yaml", change)
		f.Generate()
		f.replaceInGenerated("FailOnSharedResource=true", "FailOnSharedResource=false")
		f.push()
		f.awaitSynced(f.name + "-root")
	}
	f.awaitField(before[0], nil, "spec", "replicas")
}
