package conformance

import (
	"fmt"
	"strings"
	"testing"
	"time"

	argo "github.com/argoproj/argo-cd/v2/pkg/apis/application/v1alpha1"
	"github.com/argoproj/argo-cd/v2/util/lua"
	"github.com/argoproj/gitops-engine/pkg/health"

	"github.com/hcpfleet/hcpfleet/golden/conformance/internal/manifest"
	"github.com/hcpfleet/hcpfleet/golden/conformance/internal/repo"
)

const healthKey = "resource.customizations.health.hypershift.openshift.io_HostedCluster"

// healthScript returns what setup.healthChecks has the GitOps operator hand to Argo CD.
func healthScript(t *testing.T) string {
	t.Helper()
	r := repo.New(t)
	r.Write("fleet.yaml", "{apiVersion: hcpfleet/v1, repo: {url: 'https://git.example.com/fleet.git'}, setup: {healthChecks: true}}")
	r.Write(clusterFile("a"), "ocpVersion: 4.20.22")
	r.Generate()
	return manifest.Text(manifest.One(t, r.Tree().Hub, "ArgoCD"), "spec", "extraConfig", healthKey)
}

func TestHealthCheck(t *testing.T) {
	t.Parallel()
	const (
		available   = `{type: Available, status: "True", message: ready}`
		unavailable = `{type: Available, status: "False", message: waiting}`
		invalid     = `{type: ValidConfiguration, status: "False", message: wrong, observedGeneration: 2}`
	)
	script := healthScript(t)
	for _, test := range []struct {
		age        time.Duration
		conditions string
		want       health.HealthStatusCode
		message    string
	}{
		{0, "", health.HealthStatusProgressing, "Waiting"},
		{10 * time.Minute, unavailable, health.HealthStatusProgressing, "waiting"},
		{20 * time.Minute, unavailable, health.HealthStatusDegraded, "waiting"},
		{20 * time.Minute, "", health.HealthStatusDegraded, "Waiting"},
		{0, invalid + "," + unavailable, health.HealthStatusDegraded, "wrong"},
		{0, unavailable + `,{type: ValidReleaseImage, status: "False"}`, health.HealthStatusDegraded, "ValidReleaseImage"},
		{0, strings.Replace(invalid, "2", "1", 1), health.HealthStatusProgressing, "Waiting"},
		{0, strings.Replace(invalid, "False", "Unknown", 1), health.HealthStatusProgressing, "Waiting"},
		{time.Hour, `{type: Degraded, status: "True", message: a},` + available + "," + invalid, health.HealthStatusHealthy, "ready"},
	} {
		status := "null"
		if test.conditions != "" {
			status = "{conditions: [" + test.conditions + "]}"
		}
		cluster := fmt.Sprintf("{kind: HostedCluster, metadata: {generation: 2, creationTimestamp: %q}, status: %s}",
			time.Now().Add(-test.age).UTC().Format(time.RFC3339), status)
		got, err := lua.VM{}.ExecuteHealthLua(manifest.Parse(t, cluster)[0], script)
		must(t, err)
		if got.Status != test.want || !strings.Contains(got.Message, test.message) {
			t.Errorf("a cluster of age %s with the status %s is %+v, want %s with %q", test.age, status, got, test.want, test.message)
		}
	}
}

func (f *fleet) hostedCluster(cluster string) *manifest.Object {
	f.t.Helper()
	return manifest.One(f.t, f.Cluster(cluster), "HostedCluster")
}

func condition(name, status string) string {
	return fmt.Sprintf(`{"conditions":[{"type":%q,"status":%q,"reason":"Test","message":"","lastTransitionTime":"2026-01-01T00:00:00Z"}]}`,
		name, status)
}

func TestFixIsNotStuckBehindAnUnavailableCluster(t *testing.T) {
	t.Parallel()
	f, script := newFleetOn(t, ownHub(t)), healthScript(t)
	must(t, f.hub.Configure("argocd-cm", map[string]string{healthKey: script}))
	sound, invalid, urgent, silent := f.addCluster("a"), f.addCluster("b"), f.addCluster("c"), f.addCluster("d")
	f.launch()
	for _, cluster := range []string{sound, invalid, urgent, silent} {
		f.awaitSyncMessage(cluster, "waiting for healthy state of hypershift.openshift.io/HostedCluster")
		f.edit(cluster, "secrets: {pullSecret: "+cluster+"-mended}")
	}
	f.publish()
	awaitFix := func(cluster string) {
		f.awaitField(f.hostedCluster(cluster), cluster+"-mended", "spec", "pullSecret", "name")
	}

	t.Log("a cluster that becomes available gets its pools")
	f.hub.SetStatus(t, f.hostedCluster(sound), condition("Available", "True"))
	awaitFix(sound)
	f.awaitSynced(sound)

	t.Log("a cluster that HyperShift calls invalid gets its fix at once")
	f.hub.SetStatus(t, f.hostedCluster(invalid), condition("ValidConfiguration", "False"))
	awaitFix(invalid)
	f.awaitSynced(invalid)

	t.Log("so does one whose sync is ended by hand")
	f.hub.Shell(t, f.Dir, documented(t, "stuck-cluster.md", "Terminating", "shop", urgent))
	awaitFix(urgent)

	t.Log("a cluster that says nothing gets it once its time is up, which the test brings forward")
	if pool := manifest.One(t, f.Cluster(silent), "NodePool"); f.hub.Live(t, pool) != nil {
		t.Error("the sync did not wait for the control plane")
	}
	must(t, f.hub.Configure("argocd-cm", map[string]string{healthKey: strings.Replace(script, "15 * 60", "0", 1)}))
	awaitFix(silent)
	f.awaitSynced(silent, urgent)
	f.awaitApp(silent, "to stay Degraded", func(app *argo.Application) bool { return app.Status.Health.Status == health.HealthStatusDegraded })
}
