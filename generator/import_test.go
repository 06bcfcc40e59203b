package generator

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/dns"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleettest"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifestwork"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/internal/goldentest"
	"github.com/hcpfleet/hcpfleet/internal/upstreamtest"
)

func importText(t failer, fsys fstest.MapFS, manifests string) *Imported {
	t.Helper()
	imported, err := Import(fsys, []string{"-"}, strings.NewReader(manifests), Options{})
	if err != nil {
		t.Fatalf("%v", err)
	}
	return imported
}

// mustImport imports without an error, and builds the fleet with the new files.
func mustImport(t failer, fsys fstest.MapFS, manifests string) (*Imported, *Result) {
	t.Helper()
	imported := importText(t, fsys, manifests)
	if imported.Findings.HasErrors() || len(imported.Clusters) == 0 {
		t.Fatalf("not imported: %#v", imported.Findings)
	}
	fsys = maps.Clone(fsys)
	for _, cluster := range imported.Clusters {
		fsys[cluster.File] = &fstest.MapFile{Data: cluster.Content}
	}
	return imported, mustBuild(t, fsys)
}

// specsOf returns the HostedCluster's and the NodePools' specs.
func specsOf(objects map[string]object.Object) map[string]any {
	specs := map[string]any{}
	for name, each := range objects {
		if hypershift.IsCluster(each.Ref()) || hypershift.IsPool(each.Ref()) || manifestwork.Is(each.Ref()) ||
			slices.ContainsFunc(kinds.OnRequest, func(kind kinds.Kind) bool { return kind.Is(each.Ref()) }) {
			specs[name] = hypershift.Normalized(each)["spec"]
		}
		if records := dns.PublishedBy(each); records != nil {
			specs[name] = records
		}
	}
	return specs
}

// pruned drops the fields that drop is true of, innermost first.
func pruned(value any, drop func(any) bool) any {
	fields, isMap := value.(map[string]any)
	if !isMap {
		return value
	}
	kept := map[string]any{}
	for key, field := range fields {
		if field = pruned(field, drop); !drop(field) {
			kept[key] = field
		}
	}
	return kept
}

func keysOf(t failer, text []byte) map[string]any {
	t.Helper()
	keys := map[string]any{}
	if err := yaml.Unmarshal(text, &keys); err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return keys
}

const importRelease = "ocpVersion: 4.20.22\n"

// manifestsFor renders a cluster file as the cluster "shop", and applies YAML merge patches to its objects, by kind.
// The patch "null" takes the objects out.
func manifestsFor(t failer, clusterFile string, patches map[string]string) string {
	t.Helper()
	fsys := fleettest.FromText(map[string]string{
		"fleet.yaml": fleettest.Minimal + "hub: {vlanBridge: br0}\n", "clusters/shop.yaml": importRelease + clusterFile,
	})
	result, err := Build(fsys, Options{})
	if err != nil || result.files == nil {
		t.Fatalf("%v %v", err, result)
	}
	objects := objectsOf(t, result, "shop")
	var documents []string
	for _, name := range slices.Sorted(maps.Keys(objects)) {
		text, _ := json.Marshal(objects[name])
		if patch, found := patches[objects[name].Ref().Kind]; patch == "null" {
			continue
		} else if found {
			patchJSON, _ := json.Marshal(keysOf(t, []byte(patch)))
			if text, err = jsonpatch.MergePatch(text, patchJSON); err != nil {
				t.Fatalf("%v", err)
			}
		}
		documents = append(documents, string(text)+"\n")
	}
	return "---\n" + strings.Join(documents, "---\n")
}

func TestImportChoosesKeys(t *testing.T) {
	const agent = "platform: agent\nagent: {inventory: rack}\ndns: {baseDomain: example.com}\n"
	const vlan = "network: {vlanId: 210}\ndns: {baseDomain: example.com}\ningress: {addresses: [192.0.2.10-192.0.2.12]}\n"
	for name, test := range map[string]struct {
		// original is rendered and patched to give the input. It is also what is wanted, unless want is given.
		original string
		patches  map[string]string
		settings string
		want     string
	}{
		"nothing that is built in": {original: "workerReplicas: 3\nnamespace: clusters\nautoRepair: true", want: importRelease},
		"nothing that defaults give": {
			original: "infraID: shop-1\ncompute: {cores: 4, memory: 16Gi}",
			settings: "defaults: {ocpVersion: 4.20.22, infraID: '${cluster}-1', compute: {cores: 4}}", want: "compute: {memory: 16Gi}",
		},
		"nothing that a profile gives": {
			original: "workerReplicas: 5", settings: "defaults: {profile: big}\nprofiles: {big: {workerReplicas: 5}, small: {}}",
			want: importRelease,
		},
		"inherited values are switched off": {
			settings: `defaults: {proxy: {https: "http://proxy.example.com"}, trustBundle: ca, channel: stable-4.20,
  secrets: {etcdKey: key}, autoscaling: {min: 1, max: 2},
  network: {vlan: lab}, compute: {storageClass: fast}, taints: [{key: a, effect: NoSchedule}], nodePools: {infra: {}}}`,
			want: importRelease + `{proxy: false, trustBundle: false, channel: "", secrets: {etcdKey: false}, workerReplicas: 3,
  network: {vlan: false}, compute: {storageClass: ""}, taints: [], nodePools: {infra: false}}`,
		},
		"inherited entries of maps are removed": {
			settings: "defaults: {nodeLabels: {a: b}}", want: importRelease + "nodePools: {worker-pool: {overrides: {spec: {nodeLabels: null}}}}",
		},
		"inherited overrides are undone": {
			patches:  map[string]string{"HostedCluster": "spec: {autoscaling: {scaling: null, maxNodesTotal: 9}}"},
			settings: "defaults: {overrides: {hostedCluster: {spec: {autoscaling: null, olmCatalogPlacement: guest}}}}",
			want: importRelease +
				"overrides: {hostedCluster: {spec: {autoscaling: {scaling: ScaleUpAndScaleDown, maxNodesTotal: 9}, " +
				"olmCatalogPlacement: management}}}",
		},
		"a mirror's release": {original: "releaseRepository: mirror.example.com:5000/ocp\nnodePools: {old: {ocpVersion: 4.20.1-x86_64}}"},
		"an empty label":     {original: "nodeLabels: {node-role.kubernetes.io/infra: ''}"},
		"a klusterlet in the guest": {
			patches: map[string]string{
				"ManagedCluster": "metadata: {annotations: {import.open-cluster-management.io/klusterlet-deploy-mode: null}}",
			},
			want: importRelease +
				"overrides: {managedCluster: {metadata: {annotations: {import.open-cluster-management.io/klusterlet-deploy-mode: null}}}}",
		},
		"no pool": {original: "nodePools: {worker-pool: false}"},
		"no default pool": {
			original: "compute: {cores: 4}\nnodePools: {worker-pool: false, a: {}, b: {replicas: 0}, odd: {name: odd}}",
		},
		"a lone pool is the default": {original: "workerReplicas: 2\nnodePools: {worker-pool: {name: shop}}"},
		"an inherited pool": {
			original: "nodePools: {i: {name: infra-shop, replicas: 2}}", settings: "defaults: {nodePools: {infra: {name: 'infra-${cluster}'}}}",
			want: importRelease + "nodePools: {infra: {replicas: 2}}",
		},
		"an arm64 pool's {}": {original: agent + "arch: arm64"},
		"an absent {}": {
			original: agent, patches: map[string]string{"NodePool": "spec: {platform: {agent: null}}"},
			want: importRelease + agent,
		},
		"generated companions": {original: vlan, settings: "hub: {vlanBridge: br0}"},
		"a UDN":                {original: "network: {udn: {subnet: 10.200.0.0/16}}"},
		"companions that differ": {
			original: vlan, settings: "hub: {vlanBridge: br1}",
			patches: map[string]string{"ManifestWork": "spec: {deleteOption: {propagationPolicy: Foreground}}"},
			want:    importRelease + "network: {vlan: clusters-shop/vlan-210}\ndns: {baseDomain: example.com}\ningress: {type: None}",
		},
		"absent fields stay absent": {
			patches: map[string]string{
				"HostedCluster": "spec: {etcd: null, infraID: null, configuration: {}, dns: {baseDomain: ''}}", "NodePool": "spec: {replicas: null}",
			},
			want: importRelease +
				"leaveToHub: [infraID]\nkeepEmpty: [configuration]\nnodePools: {worker-pool: {overrides: {spec: {replicas: null}}}}",
		},
		"the empty fields that hcp writes": {
			original: "secrets: {sshKey: false}",
			patches:  map[string]string{"HostedCluster": "spec: {configuration: {}, sshKey: {}}"},
			want:     importRelease + "keepEmpty: [configuration, sshKey]\nsecrets: {sshKey: false}",
		},
		"an empty field that an inherited override would fill": {
			patches:  map[string]string{"HostedCluster": "spec: {configuration: {}}"},
			settings: "defaults: {overrides: {hostedCluster: {spec: {configuration: {scheduler: {profile: LowNodeUtilization}}}}}}",
			want:     importRelease + "keepEmpty: [configuration]\noverrides: {hostedCluster: {spec: {configuration: {scheduler: null}}}}",
		},
		"a list with a field that its key does not have": {
			patches: map[string]string{"HostedCluster": "spec: {tolerations: [{key: a, operator: Exists}, {added: 1, key: b, operator: Exists}]}"},
			want: importRelease +
				"overrides: {hostedCluster: {spec: {tolerations: [{key: a, operator: Exists}, {added: 1, key: b, operator: Exists}]}}}",
		},
		"what the API server fills in": {
			patches: map[string]string{
				"HostedCluster": "spec: {networking: null, controllerAvailabilityPolicy: null, infrastructureAvailabilityPolicy: null, " +
					"autoscaling: {}, issuerURL: 'https://kubernetes.default.svc', olmCatalogPlacement: management}",
				"NodePool": "spec: {arch: null, management: {replace: {strategy: RollingUpdate, rollingUpdate: {maxSurge: 1, maxUnavailable: 0}}}}",
			},
			want: importRelease + "availability: {infrastructure: SingleReplica}",
		},
		"what the operator writes back": {
			original: "ingress: {appsDomain: apps.example.com}",
			patches: map[string]string{
				"HostedCluster": "spec: {capabilities: {}, configuration: {ingress: {domain: '', loadBalancer: {platform: {type: ''}}}, " +
					"oauth: {tokenConfig: {}, templates: {login: {name: ''}}}, apiServer: {clientCA: {name: ''}, encryption: {}}}}",
			},
		},
		"the console's empty selector": {
			original: agent, patches: map[string]string{"NodePool": "spec: {platform: {agent: {agentLabelSelector: {matchLabels: {}}}}}"},
			want: importRelease + "platform: agent\nagent: {inventory: rack, emptySelector: true}\ndns: {baseDomain: example.com}",
		},
		"entries that nothing reads": {
			original: "services: {order: [APIServer, OAuthServer, OIDC, Konnectivity, Ignition, OVNSbDb], " +
				"oidc: {type: None, address: a.example.com}}",
		},
		"modes for one pool alone": {original: "nodePools: {raw: {compute: {accessModes: false}}}"},
		"workers that wait":        {original: "workerVersion: 4.20.1\nnodePools: {batch: {}}"},
		"an empty prefix":          {original: "dns: {baseDomain: example.com, baseDomainPrefix: none}\ningress: {type: None}"},
		"a pause":                  {original: "paused: true\nnodePools: {batch: {paused: false}}"},
		"what a key would rewrite": {
			patches: map[string]string{"NodePool": "spec: {nodeDrainTimeout: 10m, platform: {kubevirt: {compute: {memory: 8192Mi}}}}"},
			want: importRelease +
				"nodePools: {worker-pool: {overrides: {spec: {nodeDrainTimeout: 10m, platform: {kubevirt: {compute: {memory: 8192Mi}}}}}}}",
		},
		"what a key cannot take": {
			patches: map[string]string{
				"HostedCluster": "spec: {imageContentSources: [{source: a.example.com/b}], etcd: {managed: {storage: {persistentVolume: {size: " +
					"'9'}}}}}",
			},
			want: importRelease +
				"overrides: {hostedCluster: {spec: {imageContentSources: [{source: a.example.com/b}], etcd: {managed: {storage: {persistentVolume: " +
				"{size: '9'}}}}}}}",
		},
		"noProxy is not completed": {original: "proxy: {https: 'http://proxy.example.com:3128', noProxy: .example.com, completeNoProxy: false}"},
		"noProxy is not trimmed": {
			patches: map[string]string{"HostedCluster": "spec: {configuration: {proxy: {httpsProxy: 'http://proxy.example.com', noProxy: 'a, b'}}}"},
			want: importRelease +
				"proxy: {https: 'http://proxy.example.com', completeNoProxy: false}\noverrides: {hostedCluster: {spec: {configuration: {proxy: " +
				"{noProxy: 'a, b'}}}}}",
		},
		"a login URL is no template": {
			original: "identityProviders: [{name: sso, type: RequestHeader, requestHeader: {loginURL: 'https://sso.example.com?then=${url}'}}]",
		},
	} {
		t.Run(name, func(t *testing.T) {
			manifests := manifestsFor(t, test.original, test.patches)
			imported, _ := mustImport(t, fleettest.FromText(map[string]string{"fleet.yaml": fleettest.Minimal + test.settings}), manifests)
			want := test.want
			if want == "" {
				want = importRelease + test.original
			} else if rest, isFlow := strings.CutPrefix(want, importRelease+"{"); isFlow {
				want = "{ocpVersion: 4.20.22, " + rest
			}
			got := keysOf(t, imported.Clusters[0].Content)
			delete(got, "accept")
			if diff := cmp.Diff(keysOf(t, []byte(want)), got); diff != "" {
				t.Errorf("-want +got:\n%s", diff)
			}
		})
	}
}

func TestImportRefusesOneClusterAndGoesOn(t *testing.T) {
	shop := func(kind, patch string) string { return manifestsFor(t, "", map[string]string{kind: patch}) }
	other := strings.ReplaceAll(shop("", ""), "shop", "other")
	for name, test := range map[string]struct {
		manifests, rule, says string
		files                 map[string]string
	}{
		"another platform": {
			manifests: shop("HostedCluster", "spec: {platform: {type: AWS}}"), rule: "import-unsupported", says: "its platform is AWS",
		},
		"an old version": {
			manifests: shop("NodePool", "apiVersion: hypershift.openshift.io/v1alpha1"), rule: "import-unsupported", says: "v1alpha1",
		},
		"being deleted": {
			manifests: shop("HostedCluster", "metadata: {deletionTimestamp: '2026-01-01T00:00:00Z'}"), rule: "import-unsupported",
			says: "being deleted",
		},
		"a path for a name": {
			manifests: shop("HostedCluster", "metadata: {name: ../fleet}"), rule: "import-unsupported", says: "not a DNS label",
		},
		"a placeholder": {
			manifests: shop("NodePool", "spec: {release: {image: '${IMAGE}'}}"), rule: "import-template", says: "spec.release.image",
		},
		"a password": {
			manifests: shop("HostedCluster", "spec: {configuration: {proxy: {httpProxy: 'http://me:hunter2@proxy'}}}"), rule: "import-password",
			says: "proxy.httpProxy",
		},
		"a bare password": {
			manifests: shop("HostedCluster", "spec: {configuration: {proxy: {httpsProxy: 'me:hunter2/x@proxy'}}}"), rule: "import-password",
			says: "proxy.httpsProxy",
		},
		"a private key": {
			manifests: shop("HostedCluster", "metadata: {annotations: {note: '-----BEGIN PRIVATE KEY----- hunter2'}}"), rule: "secret-content",
			says: "private key",
		},
		"two versions": {
			manifests: shop("", "") + shop("NodePool", "spec: {replicas: 9}"), rule: "import-conflict",
			says: "a different NodePool/shop-worker-pool",
		},
		"a namesake": {
			manifests: strings.ReplaceAll(other, `"clusters"`, `"tenants"`), rule: "import-conflict", says: `namespace "tenants"`,
		},
		"a file": {
			manifests: shop("", ""), files: map[string]string{"clusters/shop.yml": "not: [yaml"}, rule: "import-exists",
			says: "clusters/shop.yml exists",
		},
		"a difference": {
			manifests: shop("NodePool", "spec: {nodeLabels: {gpu: true}}"), rule: "import-difference",
			says: "spec.nodeLabels.gpu of NodePool/shop-worker-pool",
		},
	} {
		t.Run(name, func(t *testing.T) {
			imported := importText(t, fleettest.FromText(test.files), other+test.manifests)
			if len(imported.Clusters) != 1 || imported.Clusters[0].Name != "other" {
				t.Errorf("imported %v", imported.Clusters)
			}
			if !hasFinding(imported.Findings, diag.Error, test.rule, test.says) || imported.Findings.Count(diag.Error) != 1 {
				t.Errorf("want one %s that says %q, got %#v", test.rule, test.says, imported.Findings)
			}
			if strings.Contains(fmt.Sprintf("%#v", imported), "hunter2") {
				t.Error("the password is shown")
			}
		})
	}
}

func hasFinding(findings diag.Findings, severity diag.Severity, rule, says string) bool {
	return slices.ContainsFunc(findings, func(f diag.Finding) bool {
		return f.Severity == severity && f.Rule == rule && strings.Contains(f.Message, says)
	})
}

func TestImportWarns(t *testing.T) {
	const store = "secretStore: {name: vault}\n"
	for name, test := range map[string]struct {
		patches              map[string]string
		settings, rule, says string
	}{
		"no pool": {patches: map[string]string{"NodePool": "null"}, rule: "import-incomplete", says: "no NodePool"},
		"no namespace": {
			patches:  map[string]string{"HostedCluster": "metadata: {namespace: null}", "NodePool": "metadata: {namespace: null}"},
			settings: "defaults: {namespace: tenants}", rule: "import-incomplete", says: `the fleet's default, "tenants"`,
		},
		"no ManagedCluster": {
			patches: map[string]string{"HostedCluster": "metadata: {uid: a}", "ManagedCluster": "null"}, rule: "import-incomplete",
			says: "no ManagedCluster",
		},
		"a missing service": {
			patches: map[string]string{"HostedCluster": "spec: {services: [{service: Ignition, servicePublishingStrategy: {type: Route}}]}"},
			rule:    "import-incomplete", says: "lacks the service APIServer",
		},
		"no release": {
			patches: map[string]string{"HostedCluster": "spec: {release: {image: ''}}"}, rule: "import-incomplete", says: "no release image",
		},
		"own Secrets": {settings: store, rule: "import-takeover", says: "clusters/pullsecret-cluster-shop, clusters/sshkey-cluster-shop"},
		"a shared Secret": {
			settings: store + "defaults: {secrets: {sshKey: sshkey-cluster-shop}}", rule: "import-takeover",
			says: "shared Secrets: clusters/sshkey-cluster-shop",
		},
		"an add-on turned": {
			patches: map[string]string{"KlusterletAddonConfig": "spec: {searchCollector: {enabled: false}}"}, rule: "import-takeover",
			says: "spec.searchCollector.enabled",
		},
		"another ACM entry": {
			patches: map[string]string{"HostedCluster": "metadata: {annotations: {cluster.open-cluster-management.io/managedcluster-name: old}}"},
			rule:    "import-takeover", says: `"old"`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			imported, _ := mustImport(t, fleettest.FromText(map[string]string{"fleet.yaml": fleettest.Minimal + test.settings}),
				manifestsFor(t, "", test.patches))
			if !hasFinding(imported.Findings, diag.Warning, test.rule, test.says) {
				t.Errorf("want a %s that says %q, got %#v", test.rule, test.says, imported.Findings)
			}
		})
	}
}

func TestImportAcceptsBrokenRules(t *testing.T) {
	named := func(name, clusterFile string) string {
		return strings.ReplaceAll(manifestsFor(t, clusterFile, nil), "shop", name)
	}
	const overlap, pull = "network: {serviceCidr: 10.132.0.0/16}", "secrets: {pullSecret: pull}"
	for name, test := range map[string]struct {
		manifests, settings, neighbour string
		// want is each imported cluster's accept list.
		want [][]string
	}{
		"nothing is broken":     {manifests: named("a", "overrides: {hostedCluster: {spec: {pausedUntil: 'true'}}}"), want: [][]string{{}}},
		"its own fault":         {manifests: named("a", overlap), want: [][]string{{"network-overlap"}}},
		"accepted by the fleet": {manifests: named("a", overlap), settings: "accept: [network-overlap]", want: [][]string{{}}},
		"an inherited fault": {
			manifests: named("a", overlap) + named("b", overlap), settings: "defaults: {" + overlap + "}",
			want: [][]string{{"network-overlap"}, {"network-overlap"}},
		},
		"a clash with a file": {manifests: named("a", "infraID: same"), neighbour: "infraID: same", want: [][]string{{"duplicate-id"}}},
		"a sum over the fleet": {
			manifests: named("a", ""), neighbour: "fips: false", settings: "hub: {loadBalancerAddresses: 192.0.2.1}",
			want: [][]string{{"address-shortage"}},
		},
		"one Secret for two": {
			manifests: named("a", pull), neighbour: pull, settings: "secretStore: {name: vault}", want: [][]string{{"two-owners"}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			files := map[string]string{"fleet.yaml": fleettest.Minimal + test.settings}
			if test.neighbour != "" {
				files["clusters/z.yaml"] = importRelease + test.neighbour
			}
			imported, _ := mustImport(t, fleettest.FromText(files), test.manifests)
			var got [][]string
			for _, cluster := range imported.Clusters {
				got = append(got, cluster.Accepted)
				for _, rule := range cluster.Accepted {
					if !regexp.MustCompile(`\n  # .+\n  - ` + rule + `\n`).Match(cluster.Content) {
						t.Errorf("%s has no comment:\n%s", rule, cluster.Content)
					}
					if rule == "two-owners" && !hasFinding(imported.Findings, diag.Warning, "import-takeover", "the cluster a") {
						t.Errorf("no warning in %#v", imported.Findings)
					}
				}
			}
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("-want +got:\n%s", diff)
			}
		})
	}
}

func TestImportBesideErrors(t *testing.T) {
	manifests := manifestsFor(t, "", nil)
	imported := importText(t, fleettest.FromText(map[string]string{"clusters/broken.yaml": "workerReplicas: many"}), manifests)
	if len(imported.Clusters) != 1 || len(imported.Findings) > 0 {
		t.Errorf("another cluster's error got in the way: %#v", imported)
	}
	for _, settings := range []string{"default: {}", "defaults: {profile: gone}", "defaults: {labels: [a]}"} {
		imported = importText(t, fleettest.FromText(map[string]string{"fleet.yaml": fleettest.Minimal + settings}), manifests)
		if len(imported.Clusters) > 0 || !imported.Findings.HasErrors() || imported.Findings[0].File != layout.FleetFile {
			t.Errorf("with %q, the defaults are unknown, yet got %#v", settings, imported)
		}
	}
}

func TestImportHeedsRequires(t *testing.T) {
	fsys := fleettest.FromText(map[string]string{"fleet.yaml": fleettest.Minimal + "requires: '>=2'"})
	imported, err := Import(fsys, []string{"-"}, strings.NewReader(manifestsFor(t, "", nil)), Options{Version: "1.0.0"})
	if err != nil || len(imported.Clusters) > 0 || !hasFinding(imported.Findings, diag.Error, "tool-version", "1.0.0") {
		t.Errorf("got %#v, %v", imported, err)
	}
}

func TestImportLiveCluster(t *testing.T) {
	manifests, err := os.ReadFile("testdata/import/live.yaml")
	if err != nil {
		t.Fatal(err)
	}
	imported, result := mustImport(t, fleettest.FromText(map[string]string{"schemas/cluster.schema.json": "{}"}), string(manifests))
	goldentest.File(t, "testdata/import/shop.yaml", imported.Clusters[0].Content)
	live := map[string]object.Object{}
	for _, item := range parseByName(t, manifests)["List/"]["items"].([]any) {
		live[object.Object(item.(map[string]any)).Ref().String()] = item.(map[string]any)
	}
	if diff := cmp.Diff(pruned(specsOf(live), func(field any) bool { return field == nil }),
		any(specsOf(objectsOf(t, result, "shop")))); diff != "" {
		t.Errorf("-live +generated:\n%s", diff)
	}
	if diff := cmp.Diff([]ObjectName{{"ManagedCluster", "", "local-cluster"}, {"Secret", "clusters", "shop-pull-secret"}},
		imported.LeftOut); diff != "" {
		t.Errorf("left out:\n%s", diff)
	}
}

// The real CRDs fill in both sides here, so that the test does not rest on the table that import itself goes by.
func TestImportRealManifests(t *testing.T) {
	paths, crds := upstreamtest.Glob(t, "manifests/*.yaml"), realCRDs(t)
	isEmpty := func(field any) bool { return field == nil || field == "" || cmp.Equal(field, map[string]any{}) }
	asStored := func(objects map[string]object.Object) any {
		specs := map[string]any{}
		for name, each := range objects {
			if hypershift.TableOf(each.Ref()) != nil {
				specs[name] = crds.WithDefaults(each)["spec"]
			}
		}
		return pruned(specs, isEmpty)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			manifests, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			imported, result := mustImport(t, fleettest.FromText(nil), string(manifests))
			cluster := imported.Clusters[0]
			original := asStored(parseByName(t, manifests))
			if isEmpty(original) {
				t.Fatal("found no spec to compare")
			}
			if diff := cmp.Diff(original, asStored(objectsOf(t, result, cluster.Name))); diff != "" {
				t.Errorf("-original +generated:\n%s", diff)
			}
			if fields := overriddenIn(keysOf(t, cluster.Content)); strings.Contains(fmt.Sprint(fields), "spec.") {
				t.Errorf("overrides %q", fields)
			}
		})
	}
}

func BenchmarkImport(b *testing.B) {
	live, err := os.ReadFile("testdata/import/live.yaml")
	if err != nil {
		b.Fatal(err)
	}
	for _, count := range []int{50, 500} {
		var manifests strings.Builder
		for i := range count {
			manifests.WriteString("---\n" + strings.NewReplacer("shop", fmt.Sprint("shop-", i),
				"3e9a7c5d2f80", fmt.Sprintf("%012d", i)).Replace(string(live)))
		}
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				if imported := importText(b, fleettest.FromText(nil), manifests.String()); len(imported.Clusters) != count {
					b.Fatal(imported.Findings)
				}
			}
		})
	}
}
