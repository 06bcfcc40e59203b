package fleet_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleettest"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// resolve takes the rest of fleet.yaml, which then starts at line 3, and the files of clusters a, b and so on.
func resolve(t *testing.T, fleetFile string, clusters ...string) (*fleet.Fleet, diag.Findings) {
	t.Helper()
	texts := map[string]string{"fleet.yaml": fleettest.Minimal + fleetFile}
	for i, text := range clusters {
		texts["clusters/"+string(rune('a'+i))+".yaml"] = text
	}
	source, findings, err := load.Folder(fleettest.FromText(texts))
	if err != nil {
		t.Fatal(err)
	}
	model, more := fleet.Resolve(source, kinds.Scopes{})
	return model, append(findings, more...).Sorted()
}

const version = "\nocpVersion: 4.20.22\n"

func TestLayers(t *testing.T) {
	pool := func(c *fleet.Cluster) *fleet.Pool { return c.Pools[len(c.Pools)-1] }
	noProxy := func(c *fleet.Cluster) any { return strings.Join(c.Proxy.NoProxy, ",") }
	for _, c := range []struct {
		name, fleet, cluster string
		get                  func(*fleet.Cluster) any
		want                 any
	}{
		{"maps merge through all four", "defaults: {compute: {cores: 2, memory: 9Gi}}\nprofiles: {p: {compute: {cores: 3, storageClass: s}}}",
			"profile: p\ncompute: {cores: 4}",
			func(c *fleet.Cluster) any {
				m := pool(c).Compute
				return []any{*m.Cores, m.Memory, m.StorageClass, m.DiskSize}
			}, []any{4, "9Gi", "s", "120Gi"}},
		{
			"lists replace", "defaults: {taints: [{key: a, effect: NoSchedule}]}",
			"taints: []", func(c *fleet.Cluster) any { return len(pool(c).Taints) }, 0,
		},
		{"zero and false are values", "defaults: {workerReplicas: 4, autoRepair: true}", "workerReplicas: 0\nautoRepair: false",
			func(c *fleet.Cluster) any { return []any{*pool(c).Replicas, *pool(c).AutoRepair} }, []any{0, false}},
		{"empty text is a value", "defaults: {channel: fast-4.20}", "channel: ''", func(c *fleet.Cluster) any { return c.Channel }, ""},
		{"an empty key is not", "defaults: {channel: fast-4.20}", "channel:", func(c *fleet.Cluster) any { return c.Channel }, "fast-4.20"},
		{"false switches off", "defaults: {proxy: {http: 'http://p'}, trustBundle: t, network: {vlan: v}}",
			"proxy: false\ntrustBundle: false\nnetwork: {vlan: false}\nsecrets: {sshKey: false}",
			func(c *fleet.Cluster) any {
				return []any{c.HasProxy(), c.TrustBundle, pool(c).Network, c.Secrets.SSHKey}
			}, []any{false, "", "", ""}},
		{"false removes a pool", "defaults: {nodePools: {x: {replicas: 1}, y: {replicas: 1}}}", "nodePools: {y: false, worker-pool: false}",
			func(c *fleet.Cluster) any { return []any{len(c.Pools), pool(c).Name} }, []any{1, "a-x"}},
		{"the higher excluded wins", "defaults: {autoscaling: {min: 1, max: 2}, releaseImage: example.com/r:1}", "workerReplicas: 5",
			func(c *fleet.Cluster) any {
				return []any{*pool(c).Replicas, pool(c).Autoscaling == nil, c.ReleaseImage}
			}, []any{5, true, hypershift.RedHatReleases + ":4.20.22-multi"}},
		{"a pool's own key beats its cluster's", "hub: {vlanBridge: br}\ndefaults: {nodePools: {x: {vlanId: 7, releaseImage: example.com/r:1}}}",
			"network: {vlan: v}",
			func(c *fleet.Cluster) any { return []any{c.Pools[0].Network, pool(c).Network, pool(c).ReleaseImage} },
			[]any{"openshift-cnv/v", "clusters-a/vlan-7", "example.com/r:1"}},
		{"the default pool's size follows the layers", "defaults: {nodePools: {worker-pool: {autoscaling: {min: 1, max: 2}}}}",
			"workerReplicas: 5",
			func(c *fleet.Cluster) any { return []any{*pool(c).Replicas, pool(c).Autoscaling == nil} }, []any{5, true}},
		{
			"other pools take no labels from the default one", "",
			"nodeLabels: {a: b}\nnodePools: {x: {}}", func(c *fleet.Cluster) any { return len(pool(c).NodeLabels) }, 0,
		},
		{"inherited keys of another platform are ignored", "defaults: {compute: {cores: 2}, network: {vlanId: 7}, ingress: {type: Passthrough}}",
			"platform: agent",
			func(c *fleet.Cluster) any { return []any{pool(c).VLANID, c.Ingress.Type, pool(c).UpgradeType} }, []any{0, "None", "InPlace"}},
		{"a new type drops the old one's keys", "defaults: {api: {hostname: h}, ingress: {type: None}}",
			"api: {type: NodePort, address: n}\ningress: {addresses: 10.0.0.0/28}",
			func(c *fleet.Cluster) any { return []any{c.API.Hostname, c.Ingress.Type, c.IngressAddress()} }, []any{"", "LoadBalancer", "10.0.0.1"}},
		{"only fleet.yaml expands the name", "defaults: {labels: {x: '${cluster}-${other}'}}", "labels: {y: '${cluster}'}",
			func(c *fleet.Cluster) any { return []any{c.Labels["x"], c.Labels["y"]} }, []any{"a-${other}", "${cluster}"}},
		{"accept adds up", "defaults: {accept: [x]}", "accept: [y]", func(c *fleet.Cluster) any { return c.Accept }, []string{"x", "y"}},
		{"quantities and durations are canonical", "", "compute: {memory: 8192Mi, diskSize: 0.5Ti}\nnodeDrainTimeout: 90s",
			func(c *fleet.Cluster) any {
				return []any{pool(c).Compute.Memory, pool(c).Compute.DiskSize, pool(c).NodeDrainTimeout}
			}, []any{"8Gi", "512Gi", "1m30s"}},
		{"noProxy is trimmed and completed", "hub: {domain: hub.test, network: {machineCidr: 192.168.0.0/24}}",
			"proxy: {http: 'http://p', noProxy: ' .a, 172.31.0.0/16,'}",
			noProxy, ".a,172.31.0.0/16,192.168.0.0/24,.hub.test,10.132.0.0/14"},
		{"unless it is a lone asterisk", "", "proxy: {http: 'http://p', noProxy: '*'}", noProxy, "*"},
		{"or completion is off", "", "proxy: {http: 'http://p', noProxy: [.a, .b], completeNoProxy: false}", noProxy, ".a,.b"},
		{"noProxy alone is no proxy", "", "proxy: {noProxy: .a}", noProxy, ""},
		{"a class without rwx cannot migrate", "setup: {lvm: {devices: /dev/vdb}}", "nodePools: {x: {compute: {storageClass: lvms-etcd-class}}}",
			func(c *fleet.Cluster) any {
				return []any{c.Pools[0].Compute.AccessModes[0], pool(c).Compute.AccessModes[0]}
			},
			[]any{"ReadWriteMany", "ReadWriteOnce"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			model, findings := resolve(t, c.fleet, c.cluster+version)
			if len(slices.DeleteFunc(findings, fleet.RuleUnexpanded.Matches)) > 0 {
				t.Fatalf("%#v", findings)
			}
			if diff := cmp.Diff(c.want, c.get(model.Clusters[0])); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestEachMistakeGetsOneFindingWhereItWasTyped(t *testing.T) {
	for _, c := range []struct{ fleet, cluster, rule, at, says string }{
		{"", "clusterName: b" + version, fleet.RuleNameMismatch.Name, "clusters/a.yaml:1:14", `"b"`},
		{"profiles: {large: {}}", "profile: larg", fleet.RuleUnknownProfile.Name, "clusters/a.yaml:1:10", "did you mean large?"},
		{
			"", "workerReplicas: 2\nautoscaling: {min: 1, max: 2}" + version, fleet.RuleConflictingKeys.Name, "clusters/a.yaml:2:1",
			"clusters/a.yaml:1:17",
		},
		{"", "ingress: {type: None, addresses: 10.0.0.1}" + version, fleet.RuleConflictingKeys.Name, "clusters/a.yaml:1:34", "ingress.type"},
		{"", "nodePools: {x: {openstack: {flavor: f}}}" + version, fleet.RuleInapplicableKey.Name, "clusters/a.yaml:1:17", `"kubevirt"`},
		{"", "api: {address: a}" + version, fleet.RuleInapplicableKey.Name, "clusters/a.yaml:1:16", "NodePort"},
		{"profiles: {p: {nodePools: {x: {deletionPolicy: delete}}}}", version, fleet.RuleInheritedDelete.Name, "fleet.yaml:3:48", "Delete"},
		{"setup: {acmComponents: [x]}", version, fleet.RuleACMComponents.Name, "fleet.yaml:3:9", "managerVersion"},
		{"hub: {managerVersion: 2.9}\nsetup: {acmComponents: [x]}", version, fleet.RuleACMComponents.Name, "fleet.yaml:4:9", `"2.9"`},
		{"setup: {acmComponents: [x, x]}", version, load.RuleInvalidValue.Name, "fleet.yaml:3:9", "repeats"},
		{"secretStore: {name: ''}", version, load.RuleInvalidValue.Name, "fleet.yaml:3:21", "empty"},
		{"secretStore: {name: v, prefix: '${cluster}/'}", version, load.RuleInvalidValue.Name, "fleet.yaml:3:32", "not expanded"},
		{
			"", "clusterSet: a\nlabels: {" + fleet.ClusterSetLabel + ": b}" + version, fleet.RuleConflictingKeys.Name, "clusters/a.yaml:2:57",
			"clusterSet",
		},
		{"", "secrets: {pullSecret: false}" + version, load.RuleInvalidValue.Name, "clusters/a.yaml:1:23", "needs this Secret"},
		{"", "fips: true", load.RuleMissingKey.Name, "clusters/a.yaml:1:1", "no version"},
		{"", "ocpVersion: 4.20", load.RuleInvalidValue.Name, "clusters/a.yaml:1:13", `"4.20" is not a full version`},
		{"", "ocpVersoin: 4.20.22", load.RuleUnknownKey.Name, "clusters/a.yaml:1:1", "ocpVersion"},
		{"defaults: {nodePools: {x: {compute: {memory: 64}}}}", version, load.RuleInvalidValue.Name, "fleet.yaml:3:46", "unit"},
		{"profiles: {unused: {etcd: {size: big}}}", version, load.RuleInvalidValue.Name, "fleet.yaml:3:34", "unit"},
		{"", "autoscaling: {min: 2}" + version, load.RuleMissingKey.Name, "clusters/a.yaml:1:1", "autoscaling.max"},
		{"", "autoscaling: {min: 2, max: lots}" + version, load.RuleInvalidValue.Name, "clusters/a.yaml:1:28", "lots"},
		{"", "network: {vlanId: 7}" + version, load.RuleMissingKey.Name, "clusters/a.yaml:1:19", "hub.vlanBridge"},
		{"", "ingress: {type: LoadBalancer}" + version, load.RuleMissingKey.Name, "clusters/a.yaml:1:17", "addresses"},
		{"", "extraManifests: [{apiVersion: v1, kind: ConfigMap}]" + version, load.RuleMissingKey.Name, "clusters/a.yaml:1:18", "metadata.name"},
		{"", "platform: agnet\nagent: {inventory: i}", load.RuleInvalidValue.Name, "clusters/a.yaml:1:11", "did you mean agent?"},
	} {
		_, findings := resolve(t, c.fleet, c.cluster)
		if len(findings) != 1 {
			t.Errorf("%q %q: want one finding, got %#v", c.fleet, c.cluster, findings)
		} else if got := findings[0]; got.Rule != c.rule || got.Position.String() != c.at || !strings.Contains(got.Message+got.Hint, c.says) {
			t.Errorf("want %s at %s saying %q, got %#v", c.rule, c.at, c.says, got)
		}
	}
}

func TestEveryNamespaceAndSecretHasOneOwner(t *testing.T) {
	model, findings := resolve(t, "setup: {inventories: {b: {}}}\nprofiles: {p: {secrets: {pullSecret: shared, sshKey: '${cluster}-ssh'}}}",
		"profile: p"+version, "namespace: b"+version, "namespace: a"+version,
		"secrets: {pullSecret: shared, sshKey: false}\nnetwork: {udn: {subnet: 10.200.0.0/16}}"+version)
	if len(findings) > 0 {
		t.Fatalf("%#v", findings)
	}
	owned := map[string][]string{"hub": model.Shared.Namespaces}
	for _, secret := range model.Shared.Secrets {
		owned["hub"] = append(owned["hub"], secret.Namespace+"/"+secret.Name)
	}
	for _, cluster := range model.Clusters {
		owned[cluster.Name] = cluster.Namespaces
		for _, secret := range cluster.References {
			if !secret.Shared {
				owned[cluster.Name] = append(owned[cluster.Name], secret.Namespace+"/"+secret.Name)
			}
		}
	}
	if diff := cmp.Diff(map[string][]string{
		"hub": {"b", "clusters", "b/pullsecret-b", "clusters/shared"},
		"a":   {"a", "clusters/a-ssh"},
		"b":   {"b/pullsecret-cluster-b", "b/sshkey-cluster-b"},
		"c":   {"c", "a/pullsecret-cluster-c", "a/sshkey-cluster-c"},
		"d":   {"d", "clusters-d"},
	}, owned); diff != "" {
		t.Error(diff)
	}
}

func TestTraceFindsTheLineInAnyLayer(t *testing.T) {
	model, _ := resolve(t, "defaults:\n  ocpVersion: 4.20.22\n  compute: {memory: 8Gi}\n", `network:
  clusterCidr: [10.132.0.0/14, "fd01::/48"]
nodePools:
  x:
    compute: {cores: 2}
overrides:
  hostedCluster:
    spec: {channel: fast}
`)
	cluster, pool := object.Ref{Kind: "HostedCluster", Name: "a"}, object.Ref{Kind: "NodePool", Name: "a-x"}
	for _, c := range []struct {
		ref       object.Ref
		field, at string
		implied   bool
	}{
		{cluster, "spec.release.image", "fleet.yaml:4:15", false},
		{cluster, "spec.networking.clusterNetwork[1].cidr", "clusters/a.yaml:2:32", false},
		{cluster, "spec.networking.serviceNetwork[0].cidr", "clusters/a.yaml:1:1", true},
		{cluster, "spec.channel", "clusters/a.yaml:8:21", false},
		{pool, "metadata.name", "clusters/a.yaml:4:3", false},
		{pool, "spec.platform.kubevirt.compute.cores", "clusters/a.yaml:5:22", false},
		{pool, "spec.platform.kubevirt.compute.memory", "fleet.yaml:5:21", false},
	} {
		if got := model.Clusters[0].Trace(c.ref, c.field); got.String() != c.at || got.Implied != c.implied {
			t.Errorf("%s %s: got %#v, want %s", c.ref, c.field, got, c.at)
		}
	}
}
