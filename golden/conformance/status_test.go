package conformance

import (
	"encoding/base64"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/hcpfleet/hcpfleet/golden/conformance/internal/hub"
	"github.com/hcpfleet/hcpfleet/golden/conformance/internal/manifest"
	"github.com/hcpfleet/hcpfleet/golden/conformance/internal/repo"
)

// letRead gives the reader the right to get and list some resources, and no other.
func (f *fleet) letRead(resources string) {
	f.t.Helper()
	f.hub.Kubectl(f.t, `---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: reader},
  rules: [{apiGroups: ["*"], resources: [`+resources+`], verbs: [get, list]}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: reader},
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: reader}, subjects: [{kind: User, name: reader}]}`,
		"apply", "-f", "-")
}

// readHub runs the printed script with kubectl, as the reader, and returns the file that it made.
func (f *fleet) readHub() string {
	f.t.Helper()
	file := filepath.Join(f.t.TempDir(), "hub.yaml")
	f.hub.ShellAs(f.t, hub.Reader, f.Dir, "hcpfleet status --script | CLI=kubectl sh >'"+file+"'")
	return file
}

// requireDrift runs the script and status on a hub that has synced, and takes the fields that may differ, by cluster.
func (f *fleet) requireDrift(want map[string][]string) {
	f.t.Helper()
	status := f.Report("status", f.readHub())
	got := map[string][]string{}
	for _, row := range status.Clusters {
		if len(row.Drift) > 0 || row.Sync != "Synced" {
			got[row.Name] = row.Drift
		}
	}
	if diff := cmp.Diff(want, got); diff != "" || len(status.Clusters) != len(f.Tree().Clusters) || len(status.NotRead) > 0 {
		f.t.Errorf("status gives %+v (-wanted +found drift):\n%s", status, diff)
	}
	paused := map[string]int{}
	for _, finding := range status.Findings {
		switch {
		case strings.Contains(finding.Message, "it is paused"):
			paused[finding.File]++
		// No Secret was made, and no operator reports.
		case finding.Rule != "cluster-drifted" && !strings.Contains(finding.Message, "the hub lacks the "):
			f.t.Errorf("status finds %+v", finding)
		}
	}
	if diff := cmp.Diff(f.pausedInGit(), paused); diff != "" {
		f.t.Errorf("status reports other paused objects than Git has (-Git +status):\n%s", diff)
	}
}

// pausedInGit counts the paused objects of each cluster's file.
func (f *fleet) pausedInGit() map[string]int {
	paused := map[string]int{}
	for cluster, objects := range f.Tree().Clusters {
		for _, object := range objects {
			if manifest.Text(object, "spec", "pausedUntil") != "" {
				paused["clusters/"+cluster+".yaml"]++
			}
		}
	}
	return paused
}

func (f *fleet) requireStatusSeesAHandEdit() {
	f.t.Helper()
	cluster := slices.Sorted(maps.Keys(f.Tree().Clusters))[0]
	f.hub.StopSyncing()
	f.hub.MergePatch(f.t, manifest.OfKind(f.Cluster(cluster), "NodePool")[0], `{"spec":{"nodeDrainTimeout":"7m7s"}}`)
	f.requireDrift(map[string][]string{cluster: {"spec.nodeDrainTimeout"}})
}

const secretValue = "opensesame-42"

// secretsEverywhere has one value in each place where a hub keeps Secrets. `apply` repeats it in an annotation.
const secretsEverywhere = `---
{apiVersion: v1, kind: Secret, metadata: {name: CLUSTER-pull-secret, namespace: NAMESPACE, annotations: {token: VALUE}},
  stringData: {.dockerconfigjson: VALUE}}
---
{apiVersion: v1, kind: Secret, metadata: {name: CLUSTER-etcd-encryption-key, namespace: NAMESPACE}, stringData: {key: VALUE}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: NAMESPACE,
  annotations: {argocd.argoproj.io/sync-options: "Prune=false,Delete=false"}}, data: {key: VALUE}}
---
{apiVersion: v1, kind: Secret, metadata: {name: of-a-control-plane-VALUE, namespace: NAMESPACE,
  ownerReferences: [{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedControlPlane, name: a, uid: a}]}}
---
{apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {name: klusterlet, namespace: NAMESPACE},
  spec: {workload: {manifests: [{apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: {a: VALUE}}]}}}
---
{apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork,
  metadata: {name: guarded, namespace: NAMESPACE,
    annotations: {argocd.argoproj.io/sync-wave: "3", argocd.argoproj.io/sync-options: "Prune=false,Delete=false"}},
  spec: {workload: {manifests: [{apiVersion: v1, kind: Secret, metadata: {name: a, annotations: {a: VALUE}}, stringData: {a: VALUE}}]}}}
---
{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: another-team, namespace: openshift-gitops},
  spec: {project: other, destination: {}, source: {repoURL: "file:///absent", path: a, helm: {values: "password: VALUE"}}}}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: cluster-config-v1, namespace: kube-system}
data:
  install-config: |
    networking:
      clusterNetwork:
      - cidr: 10.128.0.0/14
      machineNetwork:
      - cidr: 192.168.7.0/24
      networkType: OVNKubernetes
    platform:
      baremetal: {hosts: [{bmc: {password: VALUE}}]}
---
{apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: example.com/disks,
  metadata: {name: disks, annotations: {storageclass.kubernetes.io/is-default-class: "true"}}}
---
{apiVersion: v1, kind: Node, metadata: {name: worker},
  status: {nodeInfo: {architecture: amd64}, allocatable: {cpu: 63500m, memory: 256Gi}}}
`

func TestRunningHubMovesIn(t *testing.T) {
	t.Parallel()
	f := &fleet{Repo: repo.New(t), t: t, hub: ownHub(t), name: "clusters"}
	f.hub.EnsureNamespace(t, f.name)
	var before []*manifest.Object
	for cluster, verb := range map[string]string{"shop": "create", "lab": "apply"} {
		// Each needs an ID of its own.
		byHand := strings.Replace(f.byHand(cluster), "f3a901", "f3a90"+strconv.Itoa(len(before)), 1)
		f.hub.Kubectl(t, byHand, verb, "-f", "-")
		before = append(before, f.hub.Snapshot(t, manifest.Parse(t, byHand)...)...)
		secrets := strings.NewReplacer("CLUSTER", cluster, "NAMESPACE", f.name, "VALUE", secretValue).Replace(secretsEverywhere)
		f.hub.Kubectl(t, secrets, "apply", "-f", "-")
	}

	t.Log("what the user may not read is passed over, and nothing is concluded from it")
	f.letRead("hostedclusters, nodepools")
	partial := f.readHub()
	f.letRead(`"*"`)
	file := f.readHub()
	text, err := os.ReadFile(file)
	must(t, err)
	for _, spelling := range []string{secretValue, base64.StdEncoding.EncodeToString([]byte(secretValue))} {
		if strings.Contains(string(text), spelling) {
			t.Errorf("the file holds a secret, as %s", spelling)
		}
	}

	f.Run("", "init", "--from", file)
	for _, fact := range []string{"192.168.7.0/24", "cores: 63", "arch: amd64", "disks:\n      default: true"} {
		if !strings.Contains(f.Read("fleet.yaml"), fact) {
			t.Errorf("fleet.yaml lacks %q:\n%s", fact, f.Read("fleet.yaml"))
		}
	}
	f.Read("crds/hostedclusters.hypershift.openshift.io.json")
	f.Merge("fleet.yaml", "{repo: {url: '"+f.URL+"'}, argocd: {retry: "+patientRetry+"}}")
	f.Generate()
	if status := f.Report("status", partial); !slices.Contains(status.NotRead, "Secret") || status.Clusters[0].State != "installing" {
		t.Errorf("without the right to read Secrets, status gives %+v", status)
	}
	plan := f.Report("plan", "--live", file)
	for _, finding := range plan.Findings {
		if finding.Severity == "error" {
			t.Errorf("plan finds %+v", finding)
		}
	}
	for _, change := range plan.Changes {
		if change.Effect != "in-place" && (change.Effect != "creates" || strings.HasPrefix(change.Object, "HostedCluster")) {
			t.Errorf("plan has %+v", change)
		}
	}

	f.name = "hcp-fleet"
	f.launch("shop", "lab")
	f.requireSameSpec(before)
	f.letRead(`"*"`)
	f.requireDrift(map[string][]string{})
	f.requireStatusSeesAHandEdit()
}
