package fleettest

import (
	"cmp"
	"fmt"
	"strings"

	"pgregory.net/rapid"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// cluster draws a cluster's file. Its number keeps apart what two clusters may not share.
func (d drawer) cluster(name string, number int) Document {
	availability := maybe("SingleReplica", "HighlyAvailable")
	platform, platformPool := d.platform(number)
	cluster := join(nodeKeys, Document{
		"clusterName": maybe(name), "profile": maybe("large", []any{"large", "lean"}), "channel": maybe("stable-4.21"),
		"namespace": maybe("tenants"), "infraID": maybe(name + "-x7k2p"), "clusterSet": maybe("production"), "fips": maybe(true, false),
		"labels":       maybe(Document{"team": labelValues, "example.com/tier": labelValues}),
		"availability": maybe(Document{"controlPlane": availability, "infrastructure": availability}),
		"etcd":         maybe(Document{"size": maybe("16Gi", "8192Mi"), "storageClass": maybe("fast", "local")}),
		"api":          service("api", name, 30000+number, "Route", "LoadBalancer"),
		"services": maybe(Document{
			"oauth": service("oauth", name, 30100+number, "Route"), "ignition": service("ignition", name, 30200+number, "Route"),
			"konnectivity": service("konnectivity", name, 30300+number, "Route", "LoadBalancer"),
			"oidc":         service("oidc", name, 30400+number, "Route", "LoadBalancer"), "ovnSbDb": service("ovn", name, 30500+number, "Route"),
			"order": maybe([]any{"APIServer", "Ignition", "Konnectivity", "OAuthServer", "OIDC", "OVNSbDb"}),
		}),
		"proxy": maybe(Document{
			"https": "http://proxy.example.com:3128", "http": maybe("http://proxy.example.com:3128"),
			"noProxy": maybe("*", ".example.com, 10.0.0.0/8"), "completeNoProxy": maybe(false), "trustedCA": maybe("proxy-ca"),
		}),
		"annotations": annotations, "clusterID": maybe(fmt.Sprintf("5b1c7e0a-3f52-4d6b-8a91-00000000000%d", number)),
		"issuerURL":    maybe("https://issuer.example.com"),
		"featureSet":   maybe("TechPreviewNoUpgrade"),
		"capabilities": maybe(Document{"enabled": maybe("baremetal"), "disabled": maybe([]any{"Insights", "ImageRegistry"})}),
		"leaveToHub":   maybe([]any{"autoscaling"}, []any{"infraID", "autoscaling", "passthrough"}),
		"keepEmpty":    maybe([]any{"configuration"}, []any{"configuration", "sshKey"}),
		"controlPlane": maybe(Document{
			"nodeSelector": maybe(Document{"role": labelValues}), "labels": maybe(Document{"tenant": labelValues}),
			"tolerations": maybe([]any{Document{
				"key": oneOf{"infra", "example.com/zone"}, "operator": maybe("Equal"), "value": maybe("reserved"), "effect": "NoExecute",
				"tolerationSeconds": maybe(0, 60),
			}}, []any{Document{"operator": "Exists", "effect": maybe("NoSchedule")}}),
		}),
		"autoSync": maybe(false), "ranges": maybe(Document{
			"vlanId": "3000-3009", "loadBalancerIP": "192.168.250.0/28", "ingressAddress": "192.168.251.0/28",
			"apiPort": []any{32000, "32010-32019"},
		}),
		"trustBundle": maybe("user-ca"), "olmCatalogPlacement": maybe("guest"),
		"mirrors": maybe([]any{Document{
			"source":  oneOf{"registry.example.com/a", "registry.example.com/b"},
			"mirrors": []any{oneOf{"mirror.example.com:5000/a", "mirror.example.com/b"}},
		}}),
		"secrets": maybe(d.secrets(name, platform["platform"])),
		"guest":   maybe(guestKeys),
		"identityProviders": entries(Document{
			"name": "local", "type": "HTPasswd", "mappingMethod": "claim", "htpasswd": Document{"fileData": Document{"name": name + "-users"}},
		}),
		"overrides": maybe(Document{
			"hostedCluster":  maybe(Document{"spec": Document{"pausedUntil": "false"}}),
			"managedCluster": maybe(Document{"spec": Document{"leaseDurationSeconds": 120}}),
		}),
		"extraManifests": entries(Document{"apiVersion": "v1", "kind": "ConfigMap", "metadata": Document{"name": name + "-notes"}}),
		"deletionPolicy": maybe("Orphan", "Delete"), "prune": maybe(true), "accept": maybe([]any{"low-memory"}),
		"waive": maybe([]any{Document{"field": "spec.fips", "from": "true", "reason": "it never synced"}}),
	},
		d.either(Document{"workerVersion": maybe("4.20.1")}, Document{"ocpVersion": "4.21.5"}, Document{"releaseImage": releaseByDigest}),
		d.either(Document{}, Document{"releaseRepository": "mirror.example.com/ocp/release"}),
		d.either(Document{"workerReplicas": maybe(2, 5)}, Document{"autoscaling": autoscaling}),
		platform,
	)
	if rapid.Bool().Draw(d.t, "second pool") {
		cluster["nodePools"] = Document{"extra": d.pool(name, platformPool)}
	}
	return d.withDependentKeys(d.document(cluster), name, number)
}

// withDependentKeys adds the keys that only go with some values of others.
func (d drawer) withDependentKeys(cluster Document, name string, number int) Document {
	drawn := object.Object(cluster)
	add := func(path string, template oneOf) { d.add(drawn, path, template) }
	d.addNetworkKeys(drawn, name)
	if drawn.Text("deletionPolicy") != "Delete" && drawn.Text("nodePools.extra.deletionPolicy") != "Delete" {
		if add("paused", maybe(true, "2027-01-09T06:00:00Z")); drawn.Get("nodePools.extra") != nil {
			add("nodePools.extra.paused", maybe(true))
		}
	}
	if drawn.Get("api") == nil && drawn.Text("platform") != "openstack" {
		add("dns.externalDnsDomain", oneOf{nil, nil, "services.example.com"})
	}
	published := cmp.Or(drawn.Text("api.type"), "LoadBalancer")
	if drawn.Get("dns.externalDnsDomain") != nil {
		published = "Route"
	}
	if published == "LoadBalancer" {
		if add("api.loadBalancerIP", maybe(fmt.Sprintf("192.168.0.%d", 10+number))); drawn.Get("api.loadBalancerIP") != nil {
			add("api.addressPool", maybe(name+"-vip"))
		}
	}
	if published != "Route" {
		add("api.publicName", maybe("public."+name+".example.com"))
	}
	if drawn.Get("api.publicName") != nil {
		add("secrets.apiCertificate", maybe(name+"-tls"))
		add("certificates", maybe(Document{"issuer": oneOf{"acme", "corporate"}, "issuerKind": maybe("Issuer")}))
		if drawn.Get("services.oauth.hostname") != nil {
			add("certificates.oauth", maybe(true, false))
		}
	}
	var names any = "old.example.com"
	if drawn.Get("api.hostname") == nil {
		names = maybe(names)
	}
	add("api.namedCertificates", maybe([]any{Document{"names": names, "secret": oneOf{name + "-old", name + "-login"}}}))
	if drawn.Get("api.namedCertificates") != nil || drawn.Get("api.hostname") == nil {
		add("auditProfile", maybe("WriteRequestBodies"))
	}
	add("dns.externalDns", maybe(true))
	if drawn.Get("guest.catalog") != nil {
		add("guest.defaultCatalogs", maybe(false))
	}
	return cluster
}

func (d drawer) add(drawn object.Object, path string, template oneOf) {
	if value := d.value(path, template); value != nil {
		drawn.Set(path, value)
	}
}

func (d drawer) addNetworkKeys(drawn object.Object, name string) {
	d.add(drawn, "network.hostPrefix", maybe(24))
	d.add(drawn, "network.apiServer", maybe(Document{
		"advertiseAddress": maybe("172.21.0.1"), "port": maybe(443), "allowedCIDRBlocks": maybe([]any{"192.168.0.0/16"}),
	}))
	if d.add(drawn, "network.networkType", maybe("Other")); drawn.Get("network.networkType") != nil {
		d.add(drawn, "network.disableMultiNetwork", maybe(true))
		d.add(drawn, "network.allocateNodeCIDRs", maybe("Enabled"))
	} else {
		d.add(drawn, "network.ovnKubernetesMTU", maybe(1400))
	}
	if drawn.Get("network.vlan") != nil && drawn.Get("nodePools.extra.vlanId") == nil {
		if d.add(drawn, "secrets.infraKubeconfig", maybe(name+"-infra", name+"-other")); drawn.Get("secrets.infraKubeconfig") != nil {
			d.add(drawn, "kubevirt.infraNamespace", oneOf{"guests", "machines"})
		}
	}
	// Passthrough ingress forwards only the usual domain.
	if platform := drawn.Text("platform"); platform == "agent" || platform == "openstack" {
		d.add(drawn, "dns.baseDomainPrefix", maybe(name+"-east"))
		d.add(drawn, "ingress.domain", maybe("apps."+name+".example.net"))
		d.add(drawn, "ingress.appsDomain", maybe("shop."+name+".example.net"))
	}
}

// entries is a choice of a list, a map and nothing.
func entries(entry Document) oneOf {
	return maybe([]any{entry}, Document{"mine": entry})
}

var guestKeys = Document{
	"admins": maybe(
		Document{"groups": maybe("admins", []any{"007", "cn=ops,dc=example"})}, Document{"users": []any{"auditor"}},
	),
	"catalog": maybe(Document{
		"image": oneOf{"mirror.example.com/index:v4.20", "mirror.example.com/index:v4.21"}, "name": maybe("ours"),
	}),
	"defaultCatalogs": maybe(true),
	"operators": maybe(Document{
		"web-terminal":        Document{"channel": maybe("fast", "4.20"), "source": maybe("mirrored"), "approval": maybe("Manual")},
		"compliance-operator": maybe(Document{"namespace": oneOf{"compliance", "audit"}, "installMode": maybe("OwnNamespace")}),
	}),
	"manifests": entries(Document{
		"apiVersion": "v1", "kind": "ConfigMap", "data": Document{"a": labelValues},
		"metadata": Document{
			"name": "motd", "namespace": "default", "annotations": maybe(Document{object.SyncOptionsAnnotation: "ServerSideApply=true"}),
		},
	}),
}

var (
	releaseByDigest = "mirror.example.com/ocp/release@sha256:" + strings.Repeat("5", 64)
	annotations     = maybe(Document{"example.com/owner": labelValues})
	autoscaling     = Document{"min": oneOf{1, 2}, "max": oneOf{3, 6}}

	// nodeKeys are those that a cluster and a pool both have.
	nodeKeys = Document{
		"nodeLabels": maybe(Document{"tier": labelValues}), "upgradeType": maybe("InPlace", "Replace"), "autoRepair": maybe(true, false),
		"taints": maybe([]any{Document{
			"key": oneOf{"infra", "example.com/gpu"}, "value": maybe("reserved", "007"), "effect": oneOf{"NoSchedule", "PreferNoSchedule"},
		}}),
		"replace": maybe(Document{"strategy": maybe("RollingUpdate", "OnDelete"), "maxSurge": maybe(2, "20%"),
			"maxUnavailable": maybe(1)}),
		"inPlace":          maybe(Document{"maxUnavailable": oneOf{2, "50%"}}),
		"nodeDrainTimeout": maybe("10m", "0s"), "nodeVolumeDetachTimeout": maybe("5m", "90s"),
	}
)

func service(key, cluster string, port int, namedTypes ...any) oneOf {
	return maybe(
		Document{"hostname": key + "." + cluster + ".example.com", "type": maybe(namedTypes...)},
		Document{"type": "NodePort", "address": oneOf{"nodes.example.com", "hub.example.com"}, "port": maybe(port)},
	)
}

func (d drawer) secrets(name string, platform any) Document {
	secrets := join(
		Document{"pullSecret": maybe(name + "-pull-secret"), "sshKey": maybe(false, name+"-ssh")},
		d.either(Document{}, Document{"etcdKey": name + "-etcd", "etcdBackupKey": maybe(name + "-old-etcd")}),
	)
	if platform == "openstack" {
		secrets["cloudCredentials"] = maybe(name + "-clouds")
	}
	return secrets
}

func (d drawer) pool(cluster string, platformKeys Document) Document {
	return join(nodeKeys, platformKeys, Document{
		"labels": maybe(Document{"role": labelValues}), "annotations": annotations,
		"name": maybe(cluster + "-special"), "config": maybe([]any{"kubelet"}), "tuningConfig": maybe([]any{"tuned"}),
		"deletionPolicy": maybe("Orphan", "Delete"), "overrides": maybe(Document{"spec": Document{"pausedUntil": "false"}}),
	},
		d.either(Document{"replicas": maybe(0, 2)}, Document{"autoscaling": autoscaling}),
		d.either(Document{"ocpVersion": maybe("4.20.1")}, Document{"releaseImage": releaseByDigest}),
	)
}
