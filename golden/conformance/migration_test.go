package conformance

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	argo "github.com/argoproj/argo-cd/v2/pkg/apis/application/v1alpha1"

	"github.com/hcpfleet/hcpfleet/golden/conformance/internal/hub"
	"github.com/hcpfleet/hcpfleet/golden/conformance/internal/manifest"
)

// A migration is a fleet that runs from a hand-written chart, as in the GitOps fleet article.
type migration struct {
	*fleet
	namespace string
}

// start syncs clusters from the hand-written chart, and returns each one's live objects.
func (m migration) start(clusters ...string) [][]*manifest.Object {
	m.t.Helper()
	m.Remove("fleet.yaml")
	m.Copy("testdata/handwritten")
	// The example's file is the article's.
	article, err := os.ReadFile(filepath.Join(examplesDir, "vlan", "clusters", "ocp-dev-01.yaml"))
	must(m.t, err)
	m.hub.EnsureNamespace(m.t, m.namespace)
	for _, cluster := range clusters {
		m.Write(clusterFile(cluster), strings.ReplaceAll(string(article), "ocp-dev-01", cluster))
		// ACM would create it.
		m.hub.EnsureNamespace(m.t, cluster)
	}
	m.Push()
	gitops := strings.NewReplacer("FLEET", m.name, "NAMESPACE", m.namespace, "URL\"", m.URL+"\"").Replace(m.Read("gitops/fleet.yaml"))
	m.hub.Kubectl(m.t, gitops, "apply", "-f", "-")
	m.awaitSynced(clusters...)

	var snapshots [][]*manifest.Object
	for _, cluster := range clusters {
		if !m.application(cluster).CascadedDeletion() {
			m.t.Fatalf("Application %s lacks the cascading finalizer, which is the danger under test", cluster)
		}
		objects := slices.DeleteFunc(manifest.Parse(m.t, m.hub.Kubectl(m.t, "", "get", "--all-namespaces", "--output=yaml",
			"hostedclusters,nodepools,managedclusters,klusterletaddonconfigs")),
			func(object *manifest.Object) bool { return hub.TrackedBy(object) != cluster })
		if len(objects) != 4 {
			m.t.Fatalf("found %d objects of %s, want 4", len(objects), cluster)
		}
		snapshots = append(snapshots, objects)
	}
	return snapshots
}

// dropFinalizers is step 1 of docs/migrating.md.
func (m migration) dropFinalizers(clusters ...string) {
	m.t.Helper()
	m.hub.Kubectl(m.t, "", "patch", "applicationset", m.name+"-manager", "-n", hub.ArgoNamespace, "--type", "merge",
		"-p", `{"spec":{"syncPolicy":{"preserveResourcesOnDeletion":true}}}`)
	for _, cluster := range clusters {
		m.awaitApp(cluster, "to lose its finalizer", func(app *argo.Application) bool { return len(app.Finalizers) == 0 })
	}
}

// addFleetFile is step 2.
func (m migration) addFleetFile() {
	m.t.Helper()
	m.Write("fleet.yaml", fmt.Sprintf("apiVersion: hcpfleet/v1\nrepo: {url: %q}\ndefaults:\n  proxy: {completeNoProxy: false}\n", m.URL))
	if m.name != "hcp-fleet" {
		m.Merge("fleet.yaml", fmt.Sprintf("{name: %s, defaults: {namespace: %s}}", m.name, m.namespace))
	}
	m.Generate()
}

// switchOver is step 3. Nothing tells Argo CD of the push, so the bootstrap meets its cached, older commit.
func (m migration) switchOver(clusters ...string) {
	m.t.Helper()
	m.Push()
	m.applyBootstrap()
	m.awaitGeneratedChart(clusters...)
}

func (m migration) awaitGeneratedChart(clusters ...string) {
	m.t.Helper()
	for _, cluster := range clusters {
		m.awaitApp(cluster, "to use the generated chart", func(app *argo.Application) bool {
			return app.Spec.GetSource().Path == "generated/chart"
		})
	}
	m.awaitSynced(append(clusters, m.name+"-root", m.name+"-hub")...)
}

// requireMigrated checks that a cluster is the one that ran before, and now has its guards.
func (m migration) requireMigrated(cluster string, before []*manifest.Object) {
	m.t.Helper()
	m.requireAlive(before)
	m.requireSameSpec(manifest.OfKind(before, "HostedCluster", "NodePool"))
	if slices.ContainsFunc(m.hub.Snapshot(m.t, before...), func(o *manifest.Object) bool { return !guarded(o) }) ||
		m.application(cluster).CascadedDeletion() {
		m.t.Errorf("cluster %s lacks a guard", cluster)
	}
}

func TestMigration(t *testing.T) {
	t.Parallel()
	m := migration{newFleet(t), "clusters"}
	m.name = "hcp-fleet"
	const cluster = "ocp-dev-01"
	before := m.start(cluster)[0]

	m.dropFinalizers(cluster)
	m.addFleetFile()
	m.switchOver(cluster)
	m.Remove("helm")
	m.Remove("gitops")
	m.push()
	m.awaitSynced(cluster)
	m.requireMigrated(cluster, before)

	m.scale(cluster, 4)
}

// Without step 1 the old Applications keep their finalizers until the new ApplicationSet updates them.
// A cluster that generated/values holds is safe even then. One that it lacks is safe only after step 1.
func TestMigrationWithClusterLeftOut(t *testing.T) {
	t.Parallel()
	for name, forgotten := range map[string]bool{"after the first step": false, "first step forgotten": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFleet(t)
			m := migration{f, f.name}
			moved, leftOut := m.name+"-a", m.name+"-b"
			before := m.start(moved, leftOut)
			app := m.application(leftOut)

			if !forgotten {
				m.dropFinalizers(moved, leftOut)
			}
			m.addFleetFile()
			m.Remove(valuesFile(leftOut))
			m.switchOver(moved)
			m.awaitDeleted(app)

			m.requireMigrated(moved, before[0])
			if forgotten {
				// docs/migrating.md warns of this.
				m.awaitLost(manifest.OfKind(before[1], "HostedCluster", "NodePool"))
				return
			}
			m.requireUntouched(before[1])
			m.publish()
			m.awaitGeneratedChart(leftOut)
			m.requireMigrated(leftOut, before[1])
		})
	}
}

// The root takes the ApplicationSet from the commit that also holds the values, so the two cannot arrive apart.
func TestMigrationBootstrappedBeforeThePush(t *testing.T) {
	t.Parallel()
	f := newFleet(t)
	m := migration{f, f.name}
	cluster := m.name + "-a"
	before := m.start(cluster)[0]

	m.addFleetFile()
	m.applyBootstrap()
	m.awaitApp(m.name+"-root", "to miss its folder", comparisonFailed)
	m.requireUntouched(before)

	m.push()
	m.awaitGeneratedChart(cluster)
	m.requireMigrated(cluster, before)
}
