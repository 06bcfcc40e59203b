package hub

import (
	"errors"
	"fmt"
	"testing"

	argo "github.com/argoproj/argo-cd/v2/pkg/apis/application/v1alpha1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// StartArgoCD adds the garbage collector, Redis and Argo CD, with the rights that OpenShift GitOps grants.
func (h *Hub) StartArgoCD() error {
	if err := h.createEmbedded("gitops.yaml"); err != nil {
		return err
	}
	redisPort, repoPort := newPort(), newPort()
	redis, repoServer := address(redisPort), address(repoPort)
	env := []string{
		"ARGOCD_FAKE_IN_CLUSTER=true", "ARGOCD_GPG_ENABLED=false", "ARGOCD_SYNC_WAVE_DELAY=0", "ARGOCD_EXEC_TIMEOUT=5m",
		"ARGOCD_ASK_PASS_SOCK=ask-pass.sock", "ARGOCD_PLUGINSOCKFILEPATH=" + h.dir,
	}
	as := func(user string) []string { return append([]string{"KUBECONFIG=" + h.kubeconfig(user)}, env...) }
	if err := errors.Join(
		// Without the garbage collector an object marked for deletion lingers, and seems to have survived.
		h.spawn("kube-controller-manager", nil, "kube-controller-manager", "--kubeconfig="+h.kubeconfig(admin),
			"--controllers=garbage-collector-controller,namespace-controller", "--leader-elect=false", "--secure-port=0",
			"--kube-api-qps=200", "--kube-api-burst=200"),
		h.spawn("redis", nil, "redis-server", "--bind", loopback, "--port", redisPort, "--save", ""),
		h.spawn("repo-server", env, "argocd", "argocd-repo-server", "--redis="+redis, "--disable-tls",
			"--address="+loopback, "--port="+repoPort, "--metrics-address="+loopback, "--metrics-port="+newPort()),
	); err != nil {
		return err
	}
	if err := errors.Join(h.awaitPort("Redis", redisPort), h.awaitPort("the repo server", repoPort)); err != nil {
		return err
	}
	return errors.Join(
		h.spawn("application-controller", as(Controller), "argocd", "argocd-application-controller", "--redis="+redis,
			"--repo-server="+repoServer, "--repo-server-plaintext", "--repo-server-timeout-seconds=300",
			"--commit-server="+address(newPort()), "--metrics-port="+newPort(), "--self-heal-backoff-cap-seconds=5"),
		h.spawn("applicationset-controller", as(setController), "argocd", "controller",
			"--argocd-repo-server="+repoServer, "--repo-server-plaintext", "--repo-server-timeout-seconds=300",
			"--metrics-addr="+address(newPort()), "--probe-addr="+address(newPort()), "--webhook-addr="+address(newPort())),
	)
}

// Application returns a live Application.
func (h *Hub) Application(t *testing.T, name string) (*argo.Application, error) {
	t.Helper()
	app := &argo.Application{}
	return app, h.Get(t.Context(), client.ObjectKey{Namespace: ArgoNamespace, Name: name}, app)
}

// ApplicationSet returns a live ApplicationSet.
func (h *Hub) ApplicationSet(t *testing.T, name string) (*argo.ApplicationSet, error) {
	t.Helper()
	set := &argo.ApplicationSet{}
	return set, h.Get(t.Context(), client.ObjectKey{Namespace: ArgoNamespace, Name: name}, set)
}

// Refresh does what a Git webhook does: it has everything that follows a repository look at it now,
// and not at the next three-minute poll.
func (h *Hub) Refresh(t *testing.T, repoURL string) {
	t.Helper()
	var sets argo.ApplicationSetList
	var apps argo.ApplicationList
	if err := errors.Join(h.List(t.Context(), &sets), h.List(t.Context(), &apps)); err != nil {
		t.Fatal(err)
	}
	for _, set := range sets.Items {
		if set.Spec.Template.Spec.GetSource().RepoURL == repoURL {
			h.annotate(t, &set, "argocd.argoproj.io/application-set-refresh", "true")
		}
	}
	for _, app := range apps.Items {
		if app.Spec.GetSource().RepoURL == repoURL {
			h.annotate(t, &app, argo.AnnotationKeyRefresh, string(argo.RefreshTypeNormal))
		}
	}
}

func (h *Hub) annotate(t *testing.T, object client.Object, key, value string) {
	t.Helper()
	patch := fmt.Appendf(nil, `{"metadata":{"annotations":{%q:%q}}}`, key, value)
	if err := client.IgnoreNotFound(h.Patch(t.Context(), object, client.RawPatch(types.MergePatchType, patch))); err != nil {
		t.Fatal(err)
	}
}
