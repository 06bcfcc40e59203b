package describe

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const (
	onAgent     = "platform: agent\ndns: {baseDomain: example.com}\nagent: {inventory: racks}\n"
	onOpenStack = "platform: openstack\ndns: {baseDomain: example.com}\n"
	withStore   = "secretStore: {name: vault, prefix: hcp/}\n"
	withOpenID  = "identityProviders: [{name: sso, type: OpenID, openID: {issuer: 'https://sso.example.com', clientID: a, " +
		"clientSecret: {name: sso}}}]\n"
)

func checklistText(description *Description) string {
	var parts []string
	for _, item := range description.Checklist {
		parts = append(parts, item.Title, item.Detail, strings.Join(item.Commands, "\n"))
	}
	return strings.Join(append(parts, description.Install...), "\n") + "\n"
}

func TestChecklist(t *testing.T) {
	type texts = []string
	for name, test := range map[string]struct {
		fleet, cluster string
		want, unwanted texts
	}{
		"nothing is known of the hub": {
			want: texts{
				"A load balancer for the control plane", "Wildcard routes", "OpenShift Virtualization", "A default storage class",
				"*.apps.a.apps.<hub domain> -> the hub's router", "Route 53", "nested virtualization", "a-kubeadmin-password",
			},
			unwanted: texts{"DHCP", "multi-architecture", "External Secrets", "ManagedClusterSet"},
		},
		"setup and facts take items off": {
			fleet: "hub: {domain: hub.example.com, storageClasses: {fast: {default: true}}}\nsetup: {mce: {}, virtualization: {}, " +
				"wildcardRoutes: true, metallb: {addresses: 192.0.2.0/28}}\n",
			want:     texts{"*.apps.a.apps.hub.example.com ->", "covers this"},
			unwanted: texts{"A load balancer", "Wildcard routes", "OpenShift Virtualization", "storage class", "HyperShift operator"},
		},
		"passthrough below another domain": {
			fleet: "hub: {domain: hub.example.com}\n", cluster: "dns: {baseDomain: example.org}",
			want: texts{"*.apps.a.example.org -> the hub's router"}, unwanted: texts{"covers this"},
		},
		"an ingress domain by override": {
			cluster: "overrides: {hostedCluster: {spec: {configuration: {ingress: {domain: web.example.org}}}}}",
			want:    texts{"*.web.example.org ->"},
		},
		"an attachment that exists": {
			cluster: "network: {vlan: blue}\nnodePools: {b: {autoscaling: {min: 1, max: 10}, overrides: {spec: {management: {replace: " +
				"{rollingUpdate: {maxSurge: 25%}}}}}}}",
			want: texts{
				"oc get network-attachment-definitions blue -n openshift-cnv", "Allow for 17 leases",
				"Routes from the hub's routers to the network of openshift-cnv/blue",
			},
		},
		"an attachment that is generated": {
			fleet:    "setup: {nmstate: {bridge: br1, port: bond1}}\n",
			cluster:  "network: {vlanId: 12}\ningress: {addresses: 192.0.2.0/29}\ndns: {baseDomain: example.com}",
			want:     texts{"tagged, to bond1", "DHCP on VLAN 12", "*.apps.a.example.com -> 192.0.2.1\n"},
			unwanted: texts{"NetworkAttachmentDefinition", "Routes from the hub's routers", "Wildcard routes"},
		},
		"host devices": {
			cluster: "compute: {hostDevices: [{name: nvidia.com/A10}]}", want: texts{"Host device nvidia.com/A10", `allocatable.nvidia\.com/A10`},
		},
		"the API on a Route": {
			cluster: "api: {type: Route, hostname: api.example.com}\nservices: {oauth: {hostname: oauth.example.com}}",
			want: texts{
				"A load balancer for the control plane", "oauth.example.com -> the control plane's own router", "oc get service router -n clusters-a",
			},
		},
		"only OAuth has a name": {
			cluster: "services: {oauth: {hostname: oauth.example.com}}", want: texts{"oauth.example.com -> the hub's router"},
		},
		"node ports": {
			cluster: onAgent + "api: {type: NodePort, address: api.example.com}\nservices: {oauth: {type: NodePort, address: 192.0.2.1}}",
			want:    texts{"api.example.com -> the hub's nodes"}, unwanted: texts{"192.0.2.1 ->", "A load balancer for the control plane"},
		},
		"an inventory of the user's own": {
			cluster: onAgent + "arch: arm64\nupgradeType: Replace",
			want: texts{
				"oc create role capi-provider-role -n racks", "A multi-architecture release", "4 arm64 hosts for a-worker-pool",
				"A load balancer for ingress",
			},
			unwanted: texts{"host discovery)", "Virtualization"},
		},
		"an inventory that setup makes": {
			fleet: "setup: {agentService: {}, inventories: {racks: {}}}\n", cluster: onAgent,
			want:     texts{"oc create secret generic pullsecret-racks -n racks", "3 amd64 hosts"},
			unwanted: texts{"capi-provider-role", "agentserviceconfig"},
		},
		"OpenStack with little given": {
			cluster: onOpenStack + "openstack: {flavor: m1, caCert: true}",
			want: texts{
				"installFlagsToAdd=--tech-preview-no-upgrade", "Exactly one external network", "--from-file=cacert=",
				"service router-default -n openshift-ingress",
			},
			unwanted: texts{"image create", "floating ip create"},
		},
		"a key rotation": {
			cluster: "secrets: {etcdKey: new, etcdBackupKey: old}",
			want:    texts{"openssl rand 32 | oc create secret generic new ", "oc get secret old "}, unwanted: texts{"generic old"},
		},
		"a store provides Secrets, and no ConfigMap": {
			fleet: withStore, cluster: "trustBundle: ca",
			want: texts{
				"as hcp/pullsecret-cluster-a, with the property .dockerconfigjson", "oc create configmap ca ", "External Secrets Operator",
			},
			unwanted: texts{"oc create secret"},
		},
		"a store knows nothing of an override's Secret": {
			fleet: withStore, cluster: "overrides: {hostedCluster: {spec: {pullSecret: {name: other}}}}",
			want: texts{"oc create secret generic other "}, unwanted: texts{"pullsecret-cluster-a"},
		},
		"extraManifests provide objects": {
			cluster: `trustBundle: ca
extraManifests:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: ca}}
  - {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: x}, spec: {target: {name: pullsecret-cluster-a}}}
  - {apiVersion: bitnami.com/v1alpha1, kind: SealedSecret, metadata: {name: sshkey-cluster-a, namespace: elsewhere}}`,
			want: texts{"generic sshkey-cluster-a"}, unwanted: texts{"clusters/ca", "pullsecret-cluster-a"},
		},
		"an identity provider": {
			cluster:  "identityProviders: [{name: people, type: HTPasswd, htpasswd: {fileData: {name: users}}}]",
			want:     texts{"generic users -n clusters --from-file=htpasswd=users.htpasswd", "An administrator"},
			unwanted: texts{"kubeadmin-password", "OAuth client"},
		},
		"administrators who cannot log in": {
			cluster: "guest: {admins: {groups: [ops]}}", want: texts{"nobody in guest.admins can log in"},
		},
		"an OAuth client on a known host": {
			fleet: "hub: {domain: hub.example.com}\n", cluster: withOpenID + "guest: {admins: {groups: [ops]}}",
			want:     texts{"redirect URI https://oauth-clusters-a.apps.hub.example.com:443/oauth2callback/sso\n"},
			unwanted: texts{"can log in"},
		},
		"an OAuth client on a node port": {
			cluster: withOpenID + "services: {oauth: {type: NodePort, address: 192.0.2.1, port: 30443}}",
			want:    texts{"https://192.0.2.1:30443/oauth2callback/sso\n"},
		},
		"an OAuth client on an unknown host": {
			cluster: withOpenID, want: texts{"identity provider sso", "{.status.oauthCallbackURLTemplate}"}, unwanted: texts{"oauth2callback"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			got := checklistText(described(t, test.fleet, test.cluster))
			for _, want := range test.want {
				if !strings.Contains(got, want) {
					t.Errorf("missing %q", want)
				}
			}
			for _, unwanted := range test.unwanted {
				if strings.Contains(got, unwanted) {
					t.Errorf("found %q", unwanted)
				}
			}
			if t.Failed() {
				t.Log(got)
			}
		})
	}
}

// A real shell runs each command, with stand-ins for the programs that print their arguments.
func TestTheShellReadsTypedTextAsOneWord(t *testing.T) {
	sh, err := exec.LookPath("sh")
	if err != nil {
		t.Skip("needs sh; put a POSIX shell of that name on PATH to run this test")
	}
	const odd = `it's "$(echo x)" ; %s * y`
	const standIns = `say() { printf '%s\n' "$@" >&2; }; oc() { say "$@"; false; }
openstack() { say "$@"; }; curl() { say "$@"; }; xargs() { say "$@"; }; openssl() { :; }; base64() { :; }; `
	const anchored = "channel: &odd >-\n  " + odd + "\n"
	for _, cluster := range []string{
		onOpenStack + "openstack: {flavor: *odd, image: *odd, cloud: *odd, ingressFloatingIp: 192.0.2.1}",
		onAgent + "overrides: {hostedCluster: {spec: {platform: {agent: {agentNamespace: *odd}}}}}",
		"overrides: {hostedCluster: {metadata: {namespace: *odd}, spec: {pullSecret: {name: *odd}}}}\nnodePools: {b: {overrides: {metadata: " +
			"{name: *odd}}}}",
	} {
		description := described(t, "", anchored+cluster)
		commands := description.Install
		for _, item := range description.Checklist {
			commands = slices.Concat(commands, item.Commands, item.Text.Actions)
		}
		run := exec.Command(sh, "-c", standIns+strings.Join(commands, "\n")+"\ntrue")
		run.Env = []string{"HOME=" + t.TempDir()}
		output, err := run.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		words := slices.DeleteFunc(strings.Split(string(output), "\n"), func(word string) bool { return !strings.Contains(word, "it's") })
		if len(words) < 3 || len(words) != strings.Count(strings.Join(commands, "\n"), "$(echo x)") {
			t.Errorf("%s: the text reached these arguments: %q", cluster, words)
		}
		for _, word := range words {
			if !strings.Contains(word, odd) {
				t.Errorf("%s: the shell made %q of it", cluster, word)
			}
		}
	}
}
