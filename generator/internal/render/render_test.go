package render_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleettest"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/render"
)

type rendered struct {
	model    *fleet.Fleet
	hub      *render.Hub
	cluster  []object.Object
	findings diag.Findings
}

// renderFleet takes the rest of fleet.yaml, which then starts at line 3, and the file of cluster a.
func renderFleet(t *testing.T, fleetFile, clusterFile string) rendered {
	t.Helper()
	fsys := fleettest.FromText(map[string]string{
		"fleet.yaml": fleettest.Minimal + fleetFile, "clusters/a.yaml": "ocpVersion: 4.20.22\n" + clusterFile,
		"patches/pool.yaml": "- {op: add, path: /spec/avoidBuggyIPs, value: true}\r\n",
	})
	source, findings, err := load.Folder(fsys)
	if err != nil {
		t.Fatal(err)
	}
	model, more := fleet.Resolve(source, kinds.Scopes{})
	if findings = append(findings, more...); len(findings) > 0 {
		t.Fatalf("%#v", findings)
	}
	hub, findings, err := render.ForHub(model, fsys)
	if err != nil {
		t.Fatal(err)
	}
	chart, err := render.LoadChart()
	if err != nil {
		t.Fatal(err)
	}
	clusters, err := chart.Render(model, model.Clusters)
	if err != nil {
		t.Fatal(err)
	}
	return rendered{model, hub, clusters[0].Objects, findings}
}

func find(t *testing.T, objects []object.Object, name string) object.Object {
	t.Helper()
	index := slices.IndexFunc(objects, func(o object.Object) bool { return o.Ref().String() == name })
	if index < 0 {
		t.Fatalf("there is no %s", name)
	}
	return objects[index]
}

const everyPart = `
hub: {managerVersion: "2.16"}
secretStore: {name: vault}
setup:
  mce: {}
  hypershiftAddon: true
  acmComponents: [search]
  virtualization: {liveMigration: {port: ens3, subnet: 10.250.0.0/24}}
  wildcardRoutes: true
  metallb: {addresses: 192.168.0.8/29}
  nmstate: {bridge: br, port: bond1}
  agentService: {}
  inventories: {rack: {network: {interface: eno1}, hosts: {a: {mac: b4-96-91-00-00-01, bmc: 10.9.0.1, address: 10.8.0.1/24}}}}
  lvm: {devices: /dev/vdb}
  healthChecks: true
`

const everyObject = `
network: {udn: {subnet: 10.200.0.0/16}}
ingress: {addresses: 10.0.0.1}
api: {loadBalancerIP: 10.0.0.2, publicName: api.example.com}
certificates: {issuer: acme}
dns: {externalDns: true}
guest: {admins: {}}
nodePools: {x: {vlanId: 7}, kept: {deletionPolicy: Protect}}
extraManifests:
  - {apiVersion: v1, kind: ServiceAccount, metadata: {name: s}}
  - {apiVersion: example.com/v1, kind: Note, metadata: {name: n, annotations: {argocd.argoproj.io/sync-options: ServerSideApply=true}}}
`

func TestEveryObjectIsGuardedAndOfAKnownKind(t *testing.T) {
	output := renderFleet(t, everyPart, everyObject)
	emitted := map[string]bool{}
	for _, each := range slices.Concat(output.hub.Objects, output.cluster) {
		ref := each.Ref()
		if strings.HasSuffix(ref.Name, "-root") || strings.HasSuffix(ref.Name, "-argocd") {
			continue // the bootstrap, which no Application tracks
		}
		emitted[ref.Group+"/"+ref.Kind] = true
		if !each.Guarded() {
			t.Errorf("%s is not guarded", ref)
		}
	}
	known := map[string]bool{}
	for _, kind := range render.Kinds(output.model) {
		known[kind.Group+"/"+kind.Name] = true
	}
	if diff := cmp.Diff(known, emitted); diff != "" {
		t.Errorf("the table of kinds (-) and the templates (+) differ: %s", diff)
	}
}

func TestDeleteLeavesGuardsOnlyOnNamespacesAndProtectedPools(t *testing.T) {
	var guarded []string
	for _, each := range renderFleet(t, everyPart, everyObject+"deletionPolicy: Delete").cluster {
		if each.Guarded() {
			guarded = append(guarded, each.Ref().String())
		}
	}
	if diff := cmp.Diff([]string{"Namespace/a", "Namespace/clusters-a", "NodePool/a-kept"}, guarded); diff != "" {
		t.Error(diff)
	}
}

func TestExtraKindsGetTheirRightsThroughGit(t *testing.T) {
	plain, extra := renderFleet(t, everyPart, ""), renderFleet(t, everyPart, everyObject)
	if diff := cmp.Diff(plain.hub.Files["bootstrap/rbac.yaml"], extra.hub.Files["bootstrap/rbac.yaml"]); diff != "" {
		t.Errorf("the bootstrap changed: %s", diff)
	}
	role := find(t, extra.hub.Objects, "ClusterRole/hcp-fleet-extra-manifests")
	got := []string{
		role.Text("rules[0].resources[1]"), role.Text("rules[3].apiGroups[0]"), find(t, extra.cluster, "ServiceAccount/s").Ref().Namespace,
	}
	if diff := cmp.Diff([]string{"serviceaccounts", "example.com", "clusters"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestOverridesAreAMergePatch(t *testing.T) {
	output := renderFleet(t, "", `
fips: true
overrides:
  hostedCluster:
    spec: {fips: false, autoscaling: null, absent: null, services: [{service: APIServer}], added: {gone: null, big: 20260000417}}
nodePools:
  worker-pool: {overrides: {spec: {replicas: 0}}}
`)
	cluster := find(t, output.cluster, "HostedCluster/a")
	got := []any{cluster.Get("spec.fips"), cluster.Get("spec.autoscaling"), cluster.Get("spec.services"), cluster.Get("spec.added"),
		cluster.Get("spec.infraID"),
		find(t, output.cluster, "NodePool/a-worker-pool").Get("spec.replicas")}
	want := []any{false, nil, []any{map[string]any{"service": "APIServer"}}, map[string]any{"big": int64(20260000417)}, "a", int64(0)}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

const withPool = "setup:\n  metallb: {addresses: 192.168.0.8/29}\n  patches:\n"

func TestPatchesReachWhatArgoCDBuilds(t *testing.T) {
	output := renderFleet(t, withPool+`
    - {path: patches/pool.yaml, target: {kind: IPAddressPool}}
    - {patch: "[{op: add, path: /spec/interfaces, value: [bond0]}]", target: {kind: L2Advertisement}}
    - patch: {apiVersion: metallb.io/v1beta1, kind: MetalLB, metadata: {name: metallb, namespace: metallb-system}, spec: {logLevel: debug}}
`, "")
	built, err := render.Kustomize(output.hub.Files, layout.HubDir)
	if err != nil || len(output.findings) > 0 {
		t.Fatal(err, output.findings)
	}
	if diff := cmp.Diff(built, output.hub.Objects[:len(built)]); diff != "" {
		t.Errorf("the objects that are judged are not those that are built: %s", diff)
	}
	got := []any{find(t, built, "IPAddressPool/hcp-fleet").Get("spec.avoidBuggyIPs"), find(t, built, "MetalLB/metallb").Get("spec.logLevel")}
	if diff := cmp.Diff([]any{true, "debug"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAPatchThatFailsIsReportedAtItsLine(t *testing.T) {
	for patch, rule := range map[string]string{
		"{path: patches/absent.yaml}": render.RulePatchFailed.Name,
		"{path: ../outside.yaml}":     render.RulePatchFailed.Name,
		"{patch: 'not: [yaml'}":       render.RulePatchFailed.Name,
		"{patch: ' '}":                render.RulePatchFailed.Name,
		"{patch: {apiVersion: v1, kind: Namespace, metadata: {name: absent}}}":          render.RulePatchFailed.Name,
		"{patch: [{op: replace, path: /absent/a, value: 1}], target: {kind: MetalLB}}":  render.RulePatchFailed.Name,
		"{patch: [{op: add, path: /metadata/name, value: 1}], target: {name: '('}}":     render.RulePatchFailed.Name,
		"{patch: [{op: add, path: /spec/a, value: 1}], target: {kind: HyperConverged}}": render.RulePatchUnused.Name,
		"{patch: a, path: b}": fleet.RuleConflictingKeys.Name,
	} {
		findings := renderFleet(t, withPool+"    - "+patch, "").findings
		if len(findings) != 1 || findings[0].Rule != rule || findings[0].Line != 6 {
			t.Errorf("%s: want %s at line 6, got %#v", patch, rule, findings)
		}
	}
}

func TestKustomizeReadsNothingOutsideTheTree(t *testing.T) {
	for _, text := range []string{"resources: [../chart]", "resources: ['file:///absent']", "components: [a]", "patches: [{path: a}]"} {
		if _, err := render.Kustomize(layout.Files{"hub/kustomization.yaml": []byte(text)}, layout.HubDir); err == nil {
			t.Errorf("%s was built", text)
		}
	}
}
