package conformance

import (
	"encoding/json"
	"fmt"
	"testing"

	argo "github.com/argoproj/argo-cd/v2/pkg/apis/application/v1alpha1"
	"github.com/argoproj/gitops-engine/pkg/health"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/hcpfleet/hcpfleet/golden/conformance/internal/hub"
	"github.com/hcpfleet/hcpfleet/golden/conformance/internal/manifest"
)

const storedValue = `{"auths":{}}`

// secretStore stands in for the External Secrets Operator and its store, for one cluster.
type secretStore struct {
	*fleet
	cluster string
	down    bool
}

func newSecretStore(t *testing.T) *secretStore {
	t.Helper()
	s := &secretStore{fleet: newFleet(t)}
	s.cluster, s.standIn = s.addCluster("a"), s.reconcile
	s.Merge("fleet.yaml", "secretStore: {name: vault}")
	s.Generate()
	return s
}

func (s *secretStore) reconcile() {
	for _, wanted := range manifest.OfKind(s.Cluster(s.cluster), "ExternalSecret") {
		if live := s.hub.Live(s.t, wanted); live != nil {
			ready := metav1.Condition{Type: "Ready", Status: metav1.ConditionTrue}
			if err := s.write(live); err != nil {
				ready.Status, ready.Message = metav1.ConditionFalse, err.Error()
			}
			message, _ := json.Marshal(ready.Message)
			s.hub.SetStatus(s.t, live, fmt.Sprintf(`{"conditions":[{"type":"Ready","status":%q,"message":%s}]}`, ready.Status, message))
		}
	}
}

// write follows ApplyTemplate in the operator's pkg/controllers/externalsecret.
func (s *secretStore) write(source *manifest.Object) error {
	if s.down {
		return fmt.Errorf("the store does not answer for %s", source.GetName())
	}
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: source.GetNamespace(), Name: source.GetName()}}
	_, err := controllerutil.CreateOrUpdate(s.t.Context(), s.hub, secret, func() error {
		if manifest.Field(source, "spec", "target", "template") == nil {
			secret.Labels, secret.Annotations = source.GetLabels(), source.GetAnnotations()
		}
		if given := manifest.Text(source, "spec", "target", "template", "type"); given != "" {
			secret.Type = corev1.SecretType(given)
		}
		secret.Data = map[string][]byte{}
		for _, entry := range manifest.Field(source, "spec", "data").([]any) {
			secret.Data[entry.(map[string]any)["secretKey"].(string)] = []byte(storedValue)
		}
		return nil
	})
	return err
}

func (f *fleet) awaitHealth(name string, want health.HealthStatusCode) {
	f.t.Helper()
	f.awaitApp(name, "to be "+string(want), func(app *argo.Application) bool { return app.Status.Health.Status == want })
}

func TestStoreTakesOverAPullSecretOfEitherType(t *testing.T) {
	t.Parallel()
	// `hcp create cluster` makes the first, and `oc create secret docker-registry` the second.
	for name, secretType := range map[string]corev1.SecretType{"Opaque": corev1.SecretTypeOpaque, "typed": corev1.SecretTypeDockerConfigJson} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSecretStore(t)
			s.hub.EnsureNamespace(t, s.name)
			secret := &corev1.Secret{
				ObjectMeta: metav1.ObjectMeta{Namespace: s.name, Name: manifest.Text(s.hostedCluster(s.cluster), "spec", "pullSecret", "name")},
				Type:       secretType, StringData: map[string]string{corev1.DockerConfigJsonKey: "{}"},
			}
			must(t, s.hub.Create(t.Context(), secret))

			s.launch(s.cluster)
			s.awaitHealth(s.cluster, health.HealthStatusHealthy)
			must(t, s.hub.Get(t.Context(), client.ObjectKeyFromObject(secret), secret))
			if got := string(secret.Data[corev1.DockerConfigJsonKey]); got != storedValue || hub.TrackedBy(secret) != "" {
				t.Errorf("the Secret holds %s, and Argo CD takes it for part of %q", got, hub.TrackedBy(secret))
			}
		})
	}
}

func TestStoreOutageBlocksNoChange(t *testing.T) {
	t.Parallel()
	s := newSecretStore(t)
	s.launch(s.cluster)
	s.down = true
	s.awaitHealth(s.cluster, health.HealthStatusDegraded)

	s.scale(s.cluster, 5)

	t.Log("a new ExternalSecret fails only the first attempt, so the rest reaches the hub")
	s.edit(s.cluster, "{secrets: {sshKey: another}, workerReplicas: 6}")
	s.publish()
	s.awaitField(s.workerPool(s.cluster), int64(6), "spec", "replicas")
	s.awaitApp(s.cluster, "to end its sync", idle)

	t.Log("if the operator itself is down, the sync waits for a new ExternalSecret until it is ended")
	s.standIn = nil
	s.edit(s.cluster, "{secrets: {sshKey: a-third}, workerReplicas: 7}")
	s.publish()
	s.awaitSyncMessage(s.cluster, "waiting for healthy state of external-secrets.io/ExternalSecret/a-third")
	s.hub.Shell(t, s.Dir, documented(t, "stuck-cluster.md", "Terminating", "shop", s.cluster))
	s.push()
	s.awaitField(s.workerPool(s.cluster), int64(7), "spec", "replicas")
}
