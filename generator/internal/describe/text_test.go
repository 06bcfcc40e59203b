package describe

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"
)

func TestShortForm(t *testing.T) {
	type patterns = []string
	for name, test := range map[string]struct {
		fleet, cluster string
		want, unwanted patterns
	}{
		"only what a file sets, and once": {
			cluster:  "nodePools: {b: {replicas: 1, ocpVersion: 4.19.1}}",
			want:     patterns{`Values of the pool b\n  ocpVersion +4.19.1\n`, `a-b: 1 worker \(amd64\) at 4.19.1`},
			unwanted: patterns{"built-in", "releaseImage", "Values of the pool worker-pool", "a.yaml:", "To check"},
		},
		"a key that is set to an empty map": {
			cluster: "guest: {operators: {cert-manager: {}}}",
			want:    patterns{`guest.operators.cert-manager +\{\}`, `Operators +cert-manager, from`},
		},
		"an empty map inside an entry is no key": {
			cluster: "extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, data: {}}]", unwanted: patterns{`\]\.data`},
		},
		"a service that follows the API server, and one that is set": {
			cluster:  onAgent + "api: {type: NodePort, address: 192.0.2.1}\nservices: {oauth: {type: NodePort}}",
			want:     patterns{`services.oauth.type +NodePort`, `API +192.0.2.1, on a node port that the hub chooses`},
			unwanted: patterns{"services.ignition"},
		},
		"a fixed node port on IPv6": {
			cluster: onAgent + "api: {type: NodePort, address: 'fd00::5', port: 30001}", want: patterns{`API +https://\[fd00::5\]:30001`},
		},
		"the API on a Route": {
			cluster: "api: {type: Route, hostname: api.example.com}", want: patterns{`API +https://api.example.com:443\n`},
		},
		"a public name": {
			cluster: "api: {loadBalancerIP: 192.0.2.9, hostname: int.example.com, publicName: api.example.com}",
			want:    patterns{`API +https://api.example.com:6443, .* at 192.0.2.9; workers use int.example.com`},
		},
		"no console": {cluster: "capabilities: {disabled: [Console]}", unwanted: patterns{"https://console"}},
		"the console stays in the ingress domain": {
			cluster: "overrides: {hostedCluster: {spec: {configuration: {ingress: {domain: a.example.org, appsDomain: b.example.org}}}}}",
			want:    patterns{`https://console-openshift-console.a.example.org\n`, `Apps +\*.b.example.org`},
		},
		"a console with a name of its own": {
			cluster: "overrides: {hostedCluster: {spec: {configuration: {ingress: {componentRoutes: " +
				"[{name: console, namespace: openshift-console, hostname: ui.example.org}]}}}}}",
			want: patterns{`Console +https://ui.example.org\n`},
		},
		"an action on the hub keeps its command": {
			want: patterns{"oc patch ingresscontroller default"}, unwanted: patterns{"oc get storageclass"},
		},
		"a long OpenStack command takes a variable": {
			cluster: onOpenStack + "openstack: {flavor: m1, image: rhcos-4.20.22-x86_64-openstack}",
			want:    patterns{` image=rhcos-4.20.22-x86_64-openstack\n +openstack .* image create .* "\$image"\n`},
		},
	} {
		t.Run(name, func(t *testing.T) {
			got := text(t, described(t, test.fleet, test.cluster))
			for _, want := range test.want {
				if !regexp.MustCompile(want).MatchString(got) {
					t.Errorf("missing %q", want)
				}
			}
			for _, unwanted := range test.unwanted {
				if regexp.MustCompile(unwanted).MatchString(got) {
					t.Errorf("found %q", unwanted)
				}
			}
			if t.Failed() {
				t.Log(got)
			}
		})
	}
}

func TestAddressesInJSON(t *testing.T) {
	description := described(t, "hub: {vlanBridge: br1}\n", `dns: {baseDomain: example.com, externalDns: true}
api: {loadBalancerIP: 192.0.2.9}
services: {oauth: {hostname: oauth.example.com}}
network: {vlanId: 12}
ingress: {addresses: 198.51.100.4-198.51.100.6}`)
	got, err := json.Marshal(description.Addresses)
	if err != nil {
		t.Fatal(err)
	}
	want := strings.ReplaceAll(`{"api":{"type":"LoadBalancer","addresses":["192.0.2.9"]},"apiURL":"https://192.0.2.9:6443",
"consoleURL":"https://console-openshift-console.apps.a.example.com",
"ingress":{"domain":"apps.a.example.com","address":"198.51.100.4","passthrough":false},"ingressRanges":["198.51.100.4-198.51.100.6"],
"podNetworks":["10.132.0.0/14"],"serviceNetworks":["172.31.0.0/16"],"machineNetworks":[],"attachments":["clusters-a/vlan-12"],"vlans":[12],
"records":[{"name":"*.apps.a.example.com","target":"198.51.100.4","externalDns":true},
{"name":"oauth.example.com","target":"the hub's router","externalDns":false}]}`, "\n", "")
	if string(got) != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
