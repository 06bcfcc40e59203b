package hypershift

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

func parse(t *testing.T, kind, spec string) object.Object {
	t.Helper()
	objects, err := object.Parse(fmt.Appendf(nil, "---\n{apiVersion: %s, kind: %s, metadata: {name: a, namespace: ns}, spec: {%s}}",
		APIVersion, kind, spec))
	if err != nil {
		t.Fatal(err)
	}
	return objects[0]
}

func TestAppsDomain(t *testing.T) {
	const kubeVirt = "platform: {type: KubeVirt}, "
	for spec, want := range map[string]string{
		kubeVirt:                              "apps.a.apps.hub.org",
		kubeVirt + "dns: {baseDomain: b.org}": "apps.a.b.org",
		"platform: {type: KubeVirt, kubevirt: {baseDomainPassthrough: false}}": "",
		"platform: {type: Agent}":                                      "",
		"dns: {baseDomain: b.org, baseDomainPrefix: p}":                "apps.p.b.org",
		`dns: {baseDomain: b.org, baseDomainPrefix: ""}`:               "apps.b.org",
		"configuration: {ingress: {domain: d.org}}":                    "d.org",
		"configuration: {ingress: {domain: d.org, appsDomain: e.org}}": "e.org",
	} {
		cluster := ReadCluster(parse(t, ClusterKind, spec))
		if got := cluster.AppsDomain(cluster.BaseDomain("hub.org")); got != want {
			t.Errorf("%s: got %q, want %q", spec, got, want)
		}
	}
}

func TestSizeAndPeak(t *testing.T) {
	const surge = "replicas: 10, management: {upgradeType: Replace, replace: {strategy: RollingUpdate, rollingUpdate: {maxSurge: %s}}}"
	for spec, want := range map[string][3]int{
		"replicas: 0":                   {0, 0, 0},
		"replicas: 3":                   {3, 3, 4},
		"replicas: 3.0e+6":              {3e6, 3e6, 3e6 + 1},
		"autoScaling: {min: 2, max: 6}": {2, 6, 7},
		"replicas: 3, management: {upgradeType: InPlace}":                                {3, 3, 3},
		"replicas: 3, management: {upgradeType: Replace, replace: {strategy: OnDelete}}": {3, 3, 3},
		fmt.Sprintf(surge, "2"):   {10, 10, 12},
		fmt.Sprintf(surge, "25%"): {10, 10, 13},
	} {
		pool := ReadPool(parse(t, PoolKind, spec))
		if got := [3]int{pool.Size().Min, pool.Size().Max, pool.Peak()}; got != want {
			t.Errorf("%s: got %v, want %v", spec, got, want)
		}
	}
}

func TestReferences(t *testing.T) {
	cluster := parse(t, ClusterKind, `pullSecret: {name: pull}, sshKey: {name: ""}, configuration: {
		ingress: {componentRoutes: [{name: console, servingCertKeyPairSecret: {name: route}}]},
		oauth: {identityProviders: [
			{name: one, type: HTPasswd, htpasswd: {fileData: {name: users}}},
			{name: two, type: LDAP, ldap: {ca: {name: ldap-ca}, bindPassword: {name: bind}, attributes: {name: [cn]}}}]}}`)
	var got []string
	for _, given := range []object.Object{
		cluster, parse(t, PoolKind, "tuningConfig: [{name: tuned}]"), parse(t, "Other", "sshKey: {name: x}"),
	} {
		for _, reference := range References(given.Root(nil)) {
			got = append(got, fmt.Sprint(reference.Namespace, " ", reference.Ref(), reference.Keys, " ", reference.Purpose))
		}
	}
	want := []string{
		"ns Secret/pull [.dockerconfigjson] pull secret",
		"ns Secret/route [tls.crt tls.key] route's certificate",
		"ns Secret/users [htpasswd] identity provider one",
		"ns Secret/bind [bindPassword] identity provider two",
		"ns ConfigMap/ldap-ca [ca.crt] identity provider two",
		"ns ConfigMap/tuned [tuning] node configuration",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestDiffGoesByMeaning(t *testing.T) {
	const memory, passthrough = "platform: {kubevirt: {compute: {memory: %s}}}",
		"platform: {type: KubeVirt, kubevirt: {baseDomainPassthrough: %s}}"
	for _, test := range []struct {
		kind, from, to string
		want           []string
	}{
		{PoolKind, fmt.Sprintf(memory, "32Gi"), fmt.Sprintf(memory, "32768Mi"), nil},
		{PoolKind, fmt.Sprintf(memory, "32Gi"), fmt.Sprintf(memory, "34359738368"), []string{Memory}},
		{PoolKind, "", fmt.Sprintf(memory, "8192Mi"), nil},
		{PoolKind, "nodeDrainTimeout: 10m", "nodeDrainTimeout: 600s", nil},
		{PoolKind, "nodeLabels: {size: 1Gi}", "nodeLabels: {size: 1024Mi}", []string{NodeLabels + ".size"}},
		{PoolKind, "", "taints: [], nodeLabels: {}", nil},
		{PoolKind, "platform: {agent: {}}", "platform: {agent: {agentLabelSelector: {}}}", []string{HostSelector}},
		{ClusterKind, `networking: {serviceNetwork: [{cidr: "FD02:0::/112"}]}`, `networking: {serviceNetwork: [{cidr: "fd02::/112"}]}`, nil},
		{ClusterKind, fmt.Sprintf(passthrough, "null"), fmt.Sprintf(passthrough, "true") + ", dns: {baseDomain: apps.hub.org}", nil},
		{ClusterKind, fmt.Sprintf(passthrough, "true"), fmt.Sprintf(passthrough, "null"), []string{Passthrough}},
		{"Other", "", "selector: {}", []string{"spec.selector"}},
	} {
		if got := object.Fields(Diff(parse(t, test.kind, test.from), parse(t, test.kind, test.to), "hub.org")); !slices.Equal(got, test.want) {
			t.Errorf("from %s to %s: got %v, want %v", test.from, test.to, got, test.want)
		}
	}
}
