package fleettest

import (
	"strings"

	"pgregory.net/rapid"
)

// fleet draws fleet.yaml.
func (d drawer) fleet() Document {
	// acmComponents needs a recent ACM.
	manager := d.either(
		Document{"manager": maybe("mce"), "managerVersion": maybe("2.17")},
		Document{"managerVersion": "2.17", "manager": "acm"},
	)
	bundles := maybe(Document{"user-ca": oneOf{"certs/a.pem", "certs/b.pem"}, "proxy-ca": maybe("certs/a.pem")})
	service := agentServiceKeys
	if rapid.Bool().Draw(d.t, "trusts a mirror") {
		bundles, service = bundles[1:], join(service, Document{"trustBundle": "user-ca"})
	}
	setup := join(setupKeys, Document{"agentService": maybe(service)})
	if manager["manager"] == "acm" {
		setup = join(setup, Document{"acmComponents": maybe([]any{"siteconfig"})})
	}
	return d.document(Document{
		"apiVersion": "hcpfleet/v1", "requires": maybe(">=0.1.0"), "name": maybe("east"), "accept": maybe([]any{"unchecked"}),
		"repo": Document{
			"url":  oneOf{"https://git.example.com/fleet.git", "git@git.example.com:team/fleet.git"},
			"path": maybe("hubs/east"), "revision": maybe("main"),
		},
		"argocd": maybe(Document{
			"namespace": maybe("argocd"), "instance": maybe("platform"), "serviceAccount": maybe("controller"),
			"server": maybe("https://api.hub.example.com:6443"),
			"retry":  maybe(Document{"limit": maybe(5), "duration": maybe("10s"), "maxDuration": maybe("2m"), "refresh": maybe(true)}),
		}),
		"hub":   join(hubKeys, manager),
		"setup": setup,
		"secretStore": maybe(Document{
			"name": oneOf{"vault", "store"}, "kind": maybe("SecretStore"), "prefix": maybe("hcp/"),
			"keys": maybe(Document{
				"sshkey-cluster-alpha": maybe(false, "shared/ssh"),
				"pullsecret-rack":      Document{"key": maybe("shared/pull"), "properties": maybe(Document{".dockerconfigjson": oneOf{"json", ""}})},
			}),
		}),
		"trustBundles": bundles,
		"releases":     maybe(Document{"4.20.22": "sha256:" + strings.Repeat("2", 64), "4.21.5": maybe("sha256:" + strings.Repeat("3", 64))}),
		"defaults": Document{
			"ocpVersion": oneOf{"4.20.22", "4.21.3-multi"},
			"secrets":    maybe(Document{"pullSecret": oneOf{"pull-secret", "${cluster}-pull"}}),
			"compute":    maybe(Document{"cores": 4}),
		},
		"profiles": Document{
			"large": Document{"compute": Document{"diskSize": "200Gi"}, "etcd": Document{"size": "12Gi"}},
			"lean":  Document{"compute": Document{"diskSize": "100Gi"}},
		},
	})
}

var hubKeys = Document{
	"featureSet": "TechPreviewNoUpgrade", "vlanBridge": oneOf{"br-vlans", "br-tenants"}, "domain": maybe("hub.example.com"),
	"hypershift": maybe("4.22"), "arch": maybe("amd64"), "localClusterName": maybe("hub"), "wildcardRoutes": maybe(true),
	"network":               maybe(Document{"machineCidr": "192.168.0.0/24", "clusterCidr": "10.128.0.0/14", "serviceCidr": "172.30.0.0/16"}),
	"ocpVersion":            maybe("4.21"),
	"disconnected":          maybe(false),
	"loadBalancerAddresses": maybe([]any{"192.168.0.200-192.168.0.250"}),
	"capacity":              maybe(Document{"cores": 2000, "memory": "8Ti"}),
	"storageClasses": maybe(
		Document{"fast": Document{"default": true, "rwx": true}, "local": Document{}},
		Document{"fast": Document{"rwx": true}, "local": Document{"default": true}},
	),
}

func operator(keys Document) oneOf {
	return maybe(join(keys, Document{"install": maybe(false), "channel": maybe("candidate"), "source": maybe("mirrored")}))
}

var setupKeys = Document{
	"inventories": Document{"rack": inventoryKeys},
	"mce":         operator(Document{"availability": maybe("Basic")}),
	"virtualization": operator(Document{
		"liveMigration": maybe(Document{"port": oneOf{"ens3", "ens4"}, "subnet": oneOf{"10.250.0.0/24", "10.251.0.0/24"}}),
	}),
	"metallb": operator(Document{"addresses": []any{"192.168.0.100-192.168.0.150"}}),
	"nmstate": operator(Document{
		"bridge": oneOf{"br-vlans", "br-other"}, "port": oneOf{"bond1", "bond2"}, "nodeSelector": maybe(Document{"vlans": "yes"}),
	}),
	"lvm": operator(Document{
		"devices": oneOf{"/dev/vdb", "/dev/vdc"}, "nodeSelector": maybe(Document{"etcd": true}), "wipeDevices": maybe(true),
		"namespace": maybe("openshift-lvm-storage"), "deviceClass": maybe("nvme"),
	}),
	"wildcardRoutes": maybe(true), "hypershiftAddon": maybe(true), "healthChecks": maybe(true),
	"extraManifests": entries(Document{
		"apiVersion": "v1", "kind": "ConfigMap", "metadata": Document{"name": "shared", "namespace": "rack"}, "data": Document{"a": labelValues},
	}),
	"managedElsewhere": maybe([]any{"Role"}, []any{"Namespace/rack"}),
	"patches": maybe(
		[]any{Document{"path": oneOf{"patches/a.yaml", "patches/b.yaml"}, "target": patchTarget}},
		[]any{Document{
			"patch":  []any{Document{"op": "add", "path": "/metadata/labels", "value": Document{"patched": oneOf{"inline", "twice"}}}},
			"target": patchTarget, "options": maybe(Document{"allowNameChange": true}),
		}},
	),
}

var patchTarget = Document{
	"kind": "InfraEnv", "group": maybe("agent-install.openshift.io"), "version": maybe("v1beta1"), "name": maybe("rack"),
	"namespace": maybe("rack"), "labelSelector": maybe("!absent"), "annotationSelector": maybe("!absent"),
}
