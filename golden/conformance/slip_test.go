package conformance

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	argo "github.com/argoproj/argo-cd/v2/pkg/apis/application/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/hcpfleet/hcpfleet/golden/conformance/internal/manifest"
)

// A slip is a mistake that must not cost a cluster. It returns once Argo CD has acted on the mistake.
type slip struct {
	name string
	make func(f *fleet, cluster string)
	// deadly marks the slips of the control. Those that run `generate` are not among them, since it puts the guards back.
	deadly bool
}

var slips = []slip{
	{name: "cluster file removed", make: func(f *fleet, cluster string) {
		app := f.application(cluster)
		f.Remove(clusterFile(cluster))
		f.Write("clusters/.gitkeep", "")
		f.publish()
		f.awaitDeleted(app)
	}},
	{name: "values file removed", deadly: true, make: func(f *fleet, cluster string) {
		app := f.application(cluster)
		f.Remove(valuesFile(cluster))
		f.push()
		f.awaitDeleted(app)
	}},
	{name: "cluster file renamed", make: func(f *fleet, cluster string) {
		app := f.application(cluster)
		f.Rename(clusterFile(cluster), clusterFile(cluster+"x"))
		f.edit(cluster+"x", "{network: {vlanId: 300}, ingress: {addresses: [192.168.1.10-192.168.1.12]}}")
		f.publish()
		f.awaitDeleted(app)
		f.awaitSynced(cluster + "x")
	}},
	{name: "values file renamed", deadly: true, make: func(f *fleet, cluster string) {
		app := f.application(cluster)
		f.Rename(valuesFile(cluster), valuesFile(cluster)+".bak")
		f.push()
		f.awaitDeleted(app)
	}},
	{name: "values file broken", make: func(f *fleet, cluster string) { breakValues(f, cluster, "clusterName: [\n") }},
	{name: "values file emptied", make: func(f *fleet, cluster string) { breakValues(f, cluster, "") }},
	{name: "generated folder moved", deadly: true, make: func(f *fleet, cluster string) {
		app := f.application(cluster)
		f.Rename("generated", "elsewhere")
		f.push()
		f.awaitDeleted(app)
	}},
	{name: "ApplicationSet deleted", deadly: true, make: func(f *fleet, cluster string) {
		app := f.application(cluster)
		set, err := f.hub.ApplicationSet(f.t, f.name+"-manager")
		must(f.t, err)
		// In the foreground, or the root could put the ApplicationSet back before its Applications are collected.
		must(f.t, f.hub.Delete(f.t.Context(), set, client.PropagationPolicy(metav1.DeletePropagationForeground)))
		f.awaitDeleted(app)
	}},
	{name: "Application deleted with cascade", deadly: true, make: func(f *fleet, cluster string) { f.deleteWithCascade(cluster) }},
	{name: "hub Application deleted with cascade", deadly: true, make: func(f *fleet, _ string) { f.deleteWithCascade(f.name + "-hub") }},
	{name: "root deleted with cascade", deadly: true, make: func(f *fleet, cluster string) {
		app := f.application(cluster)
		f.deleteWithCascade(f.name + "-root")
		// The ApplicationSet has a guard of its own. If it went all the same, its Applications follow.
		if _, err := f.hub.ApplicationSet(f.t, f.name+"-manager"); err != nil {
			f.awaitDeleted(app)
		}
	}},
}

func breakValues(f *fleet, cluster, content string) {
	f.Write(valuesFile(cluster), content)
	f.push()
	f.awaitApp(cluster, "to report the broken file", comparisonFailed)
	f.awaitSet("to report the broken file", inError)
}

func comparisonFailed(app *argo.Application) bool {
	return idle(app) && slices.ContainsFunc(app.Status.Conditions, func(condition argo.ApplicationCondition) bool {
		return condition.Type == argo.ApplicationConditionComparisonError
	})
}

func inError(set *argo.ApplicationSet) bool {
	return slices.ContainsFunc(set.Status.Conditions, func(condition argo.ApplicationSetCondition) bool {
		return condition.Type == argo.ApplicationSetConditionErrorOccurred && condition.Status == argo.ApplicationSetConditionStatusTrue
	})
}

func TestSlipLeavesTheCluster(t *testing.T) {
	t.Parallel()
	for _, slip := range slips {
		t.Run(slip.name, func(t *testing.T) {
			t.Parallel()
			f := newFleet(t)
			// Pruning is the harder case, and changes nothing about the other guards.
			cluster := f.addCluster("a", "prune: true")
			f.launch(cluster)
			before := append(f.snapshot(cluster), f.hub.Snapshot(t, f.Tree().Hub...)...)
			sound := f.Head()

			slip.make(f, cluster)
			f.requireSameSpec(before)

			f.Git("restore", "--source", sound, "--staged", "--worktree", ".")
			f.push()
			f.applyBootstrap()
			f.awaitSynced(f.name+"-root", f.name+"-hub", cluster)
			f.requireSameSpec(before)
			f.scale(cluster, 4)
			f.requireAlive(before)
		})
	}
}

// TestSlipWithoutGuardsDeletesTheCluster is the control: it shows that the slips bite, and that the hub can delete.
func TestSlipWithoutGuardsDeletesTheCluster(t *testing.T) {
	t.Parallel()
	for _, slip := range slips {
		if !slip.deadly {
			continue
		}
		t.Run(slip.name, func(t *testing.T) {
			t.Parallel()
			f := newFleet(t)
			cluster := f.addCluster("a")
			f.Generate()
			f.replaceInGenerated("Delete=false", "Delete=true")
			f.replaceInGenerated("preserveResourcesOnDeletion: true", "preserveResourcesOnDeletion: false")
			f.push()
			f.applyBootstrap()
			f.awaitSynced(f.name+"-root", f.name+"-hub", cluster)
			before := manifest.OfKind(f.snapshot(cluster), "HostedCluster", "NodePool")

			slip.make(f, cluster)
			f.awaitLost(before)
		})
	}
}

func (f *fleet) replaceInGenerated(old, replacement string) {
	f.t.Helper()
	found := false
	must(f.t, fs.WalkDir(os.DirFS(f.Dir), "generated", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.Contains(f.Read(name), old) {
			found = true
			f.Write(name, strings.ReplaceAll(f.Read(name), old, replacement))
		}
		return err
	}))
	if !found {
		f.t.Fatalf("nothing in generated/ holds %q", old)
	}
}
