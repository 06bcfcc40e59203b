package fleettest

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"pgregory.net/rapid"
)

// Text draws what people put in free text, with a liking for what YAML or a template would misread.
func Text() *rapid.Generator[string] {
	awkward := rapid.SampledFrom([]string{
		"0", "007", "0x1F", "1e3", "1_000", "12:30", "4.20", "20260000417", ".inf", "2026-01-31", "true", "no", "y", "off", "null", "~", "=", "<<",
		"{{ .Values }}", "{{", "}}", "<no value>", "$HOME", "%s", "a: b", "- a", "# a", "a #b", "*a", "&a", "!a", "@a", "`a`", "[a]", "{a}", "|", ">", "?",
		"'", `"`, `\`, `\n`, " ", "\t", "\n", "\n\n", "\r\n", "---", "\n---\n", "\n...\n", "é", "日本", "🙂", "\u00a0", "\u2028", "word",
	})
	return rapid.Map(rapid.SliceOfN(awkward, 1, 4), func(parts []string) string { return strings.Join(parts, "") })
}

// Fleet draws a fleet of up to three clusters that has no error, though it may earn warnings.
func Fleet() *rapid.Generator[Files] {
	return rapid.Custom(func(t *rapid.T) Files {
		d := drawer{t}
		files := Files{"fleet.yaml": d.fleet()}
		for i, name := range []string{"alpha", "007", "no"}[:rapid.IntRange(1, 3).Draw(t, "clusters")] {
			files["clusters/"+name+".yaml"] = d.cluster(name, i+1)
		}
		return files
	})
}

type drawer struct{ t *rapid.T }

// oneOf is a choice of values for a key. A nil leaves the key out.
type oneOf []any

// maybe is a choice of the values, or of leaving the key out.
func maybe(values ...any) oneOf {
	return append(oneOf{nil}, values...)
}

// document makes every choice in a template.
func (d drawer) document(template Document) Document {
	document := Document{}
	for _, key := range slices.Sorted(maps.Keys(template)) {
		value := template[key]
		if choices, isChoice := value.(oneOf); isChoice {
			value = choices[rapid.IntRange(0, len(choices)-1).Draw(d.t, key)]
		}
		if nested, isDocument := value.(Document); isDocument {
			value = d.document(nested)
		}
		if value != nil {
			document[key] = value
		}
	}
	return document
}

// either adds one of several sets of keys that exclude each other.
func (d drawer) either(document Document, templates ...Document) Document {
	maps.Copy(document, d.document(templates[rapid.IntRange(0, len(templates)-1).Draw(d.t, "either")]))
	return document
}

func (d drawer) fleet() Document {
	return d.document(Document{
		"apiVersion": "hcpfleet/v1",
		"name":       maybe("east"),
		"repo":       Document{"url": "https://git.example.com/fleet.git", "path": maybe("hubs/east")},
		"hub": Document{
			"manager": maybe("mce"), "featureSet": "TechPreviewNoUpgrade", "vlanBridge": "br-vlans", "domain": maybe("hub.example.com"),
			"network":        maybe(Document{"machineCidr": "192.168.0.0/24", "clusterCidr": "10.128.0.0/14", "serviceCidr": "172.30.0.0/16"}),
			"storageClasses": maybe(Document{"fast": Document{"default": true, "rwx": true}, "local": Document{}}),
		},
		"setup": Document{
			"inventories":    Document{"rack": Document{"location": maybe("007")}},
			"virtualization": maybe(Document{"install": maybe(false), "liveMigration": maybe(Document{"port": "ens3", "subnet": "10.250.0.0/24"})}),
			"metallb":        maybe(Document{"install": maybe(false), "addresses": []any{"192.168.0.100-192.168.0.150"}}),
			"nmstate":        maybe(Document{"bridge": "br-vlans", "port": "bond1"}),
			"lvm":            maybe(Document{"devices": "/dev/vdb", "nodeSelector": maybe(Document{"etcd": true})}),
			"agentService":   maybe(Document{}), "wildcardRoutes": maybe(true), "hypershiftAddon": maybe(true),
		},
		"secretStore": maybe(Document{"name": "vault", "prefix": maybe("hcp/")}),
		"defaults": Document{
			"ocpVersion": oneOf{"4.20.22", "4.21.3-multi"},
			"secrets":    maybe(Document{"pullSecret": oneOf{"pull-secret", "${cluster}-pull"}}),
			"compute":    maybe(Document{"cores": 4}),
		},
	})
}

// cluster draws a cluster's file. Its number keeps apart what two clusters may not share.
func (d drawer) cluster(name string, number int) Document {
	availability := maybe("SingleReplica", "HighlyAvailable")
	cluster := d.document(Document{
		"namespace": maybe("tenants"), "infraID": maybe(name + "-x7k2p"), "clusterSet": maybe("production"), "fips": maybe(true, false),
		"labels":       maybe(Document{"team": labelValues, "example.com/tier": labelValues}),
		"availability": maybe(Document{"controlPlane": availability, "infrastructure": availability}),
		"etcd":         maybe(Document{"size": maybe("16Gi", "8192Mi"), "storageClass": maybe("fast", "local")}),
		"api": maybe(
			Document{"hostname": "api." + name + ".example.com", "type": maybe("Route")},
			Document{"type": "NodePort", "address": "nodes.example.com", "port": maybe(30000 + number)},
		),
		"services":    maybe(Document{"oauth": Document{"hostname": "oauth." + name + ".example.com"}, "ignition": maybe(Document{"type": "NodePort", "address": "nodes.example.com"})}),
		"proxy":       maybe(Document{"https": "http://proxy.example.com:3128", "http": maybe("http://proxy.example.com:3128"), "noProxy": maybe("*", ".example.com, 10.0.0.0/8"), "completeNoProxy": maybe(false), "trustedCA": maybe("proxy-ca")}),
		"trustBundle": maybe("user-ca"),
		"mirrors":     maybe([]any{Document{"source": "registry.example.com/a", "mirrors": []any{"mirror.example.com:5000/a"}}}),
		"secrets":     maybe(Document{"sshKey": maybe(false, name+"-ssh"), "etcdKey": maybe(name + "-etcd")}),
		"identityProviders": maybe([]any{Document{
			"name": "local", "type": "HTPasswd", "mappingMethod": "claim", "htpasswd": Document{"fileData": Document{"name": name + "-users"}},
		}}),
		"overrides":      maybe(Document{"hostedCluster": Document{"spec": Document{"olmCatalogPlacement": "guest"}}}),
		"deletionPolicy": maybe("Orphan", "Delete"), "prune": maybe(true),
		"nodeLabels": maybe(Document{"tier": labelValues}), "upgradeType": maybe("InPlace", "Replace"), "autoRepair": maybe(true, false),
		"nodeDrainTimeout": maybe("10m", "0s"),
	})
	d.either(cluster, Document{"workerReplicas": maybe(2, 5)}, Document{"autoscaling": Document{"min": 2, "max": 6}})
	platform, poolKeys := d.platform(number)
	maps.Copy(cluster, platform)
	if rapid.Bool().Draw(d.t, "second pool") {
		pool := d.either(d.document(poolKeys), Document{"replicas": maybe(0, 2)}, Document{"autoscaling": Document{"min": 1, "max": 3}})
		cluster["nodePools"] = Document{"extra": d.either(pool, Document{
			"name": maybe(name + "-special"), "ocpVersion": maybe("4.20.1"), "config": maybe([]any{"kubelet"}), "tuningConfig": maybe([]any{"tuned"}),
			"taints": maybe([]any{d.document(Document{"key": "infra", "value": maybe("reserved", "007"), "effect": "NoSchedule"})}),
		})}
	}
	return cluster
}

var labelValues = maybe("gold", "", "007", "true", "1e3", "20260000417")

// platform returns a cluster's keys for one platform, and a template of a pool's.
func (d drawer) platform(number int) (cluster, pool Document) {
	domain := Document{"baseDomain": "example.com"}
	ingress := Document{"addresses": []any{fmt.Sprintf("192.168.%d.10-192.168.%[1]d.12", 20+number)}}
	switch rapid.SampledFrom([]string{"kubevirt", "agent", "openstack"}).Draw(d.t, "platform") {
	case "agent":
		return d.document(Document{
			"platform": "agent", "dns": domain, "ingress": maybe(ingress), "arch": maybe("arm64"),
			"agent":   Document{"inventory": "rack", "selector": maybe(Document{"tenant": fmt.Sprint(number)})},
			"network": maybe(Document{"clusterCidr": []any{"10.132.0.0/14", "fd01::/48"}, "serviceCidr": []any{"172.31.0.0/16", "fd02::/112"}}),
		}), Document{"agent": maybe(Document{"selector": Document{"size": "large"}})}
	case "openstack":
		const id = "3d6f1f0e-5b0a-4c43-9d5e-7a1c2b8e4f10"
		port := d.document(Document{"networkId": id, "vnicType": maybe("direct"), "disablePortSecurity": maybe(true, false)})
		return d.document(Document{"platform": "openstack", "dns": domain, "openstack": Document{
			"flavor": "m1.xlarge", "image": maybe("rhcos"), "availabilityZone": maybe("az1"), "cloud": maybe("lab"), "externalNetworkId": maybe(id),
			"ingressFloatingIp": maybe(fmt.Sprintf("203.0.113.%d", number)), "dnsNameservers": maybe([]any{"192.0.2.53"}), "tags": maybe([]any{"team=a"}),
			"additionalPorts": maybe([]any{port}),
		}}), Document{"openstack": maybe(Document{"flavor": "m1.large"})}
	}
	compute := maybe(Document{"cores": maybe(12), "memory": maybe("16Gi", "65536Mi"), "diskSize": maybe("250Gi"), "storageClass": maybe("fast", "local")})
	return d.either(d.document(Document{"compute": compute}),
		Document{"network": maybe(Document{"clusterCidr": "10.136.0.0/14"}, Document{"udn": Document{"subnet": "10.200.0.0/16"}})},
		Document{"network": Document{"vlan": oneOf{"vlan-12", "default/lab"}}, "dns": maybe(domain)},
		Document{"network": Document{"vlanId": 100 + number}, "dns": domain, "ingress": maybe(ingress, Document{"type": "None"})},
	), Document{"compute": maybe(Document{"memory": "64Gi", "hostDevices": maybe([]any{Document{"name": "nvidia.com/A10"}})})}
}
