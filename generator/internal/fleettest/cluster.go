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
		}),
		"proxy": maybe(Document{
			"https": "http://proxy.example.com:3128", "http": maybe("http://proxy.example.com:3128"),
			"noProxy": maybe("*", ".example.com, 10.0.0.0/8"), "completeNoProxy": maybe(false), "trustedCA": maybe("proxy-ca"),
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
		d.either(Document{}, Document{"ocpVersion": "4.21.5"}, Document{"releaseImage": releaseByDigest}),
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
	add := func(path string, template oneOf) {
		if value := d.value(path, template); value != nil {
			drawn.Set(path, value)
		}
	}
	published := cmp.Or(drawn.Text("api.type"), "LoadBalancer")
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
	add("dns.externalDns", maybe(true))
	if drawn.Get("guest.catalog") != nil {
		add("guest.defaultCatalogs", maybe(false))
	}
	return cluster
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
	autoscaling     = Document{"min": oneOf{1, 2}, "max": oneOf{3, 6}}

	// nodeKeys are those that a cluster and a pool both have.
	nodeKeys = Document{
		"nodeLabels": maybe(Document{"tier": labelValues}), "upgradeType": maybe("InPlace", "Replace"), "autoRepair": maybe(true, false),
		"taints": maybe([]any{Document{
			"key": oneOf{"infra", "example.com/gpu"}, "value": maybe("reserved", "007"), "effect": oneOf{"NoSchedule", "PreferNoSchedule"},
		}}),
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
		"name": maybe(cluster + "-special"), "config": maybe([]any{"kubelet"}), "tuningConfig": maybe([]any{"tuned"}),
		"deletionPolicy": maybe("Orphan", "Delete"), "overrides": maybe(Document{"spec": Document{"pausedUntil": "false"}}),
	},
		d.either(Document{"replicas": maybe(0, 2)}, Document{"autoscaling": autoscaling}),
		d.either(Document{"ocpVersion": maybe("4.20.1")}, Document{"releaseImage": releaseByDigest}),
	)
}

// platform returns a cluster's keys for one platform, and a pool's.
func (d drawer) platform(number int) (cluster, pool Document) {
	domain := Document{"baseDomain": oneOf{"example.com", "example.org"}}
	ingress := Document{"addresses": []any{fmt.Sprintf("192.168.%d.10-192.168.%[1]d.12", 20+number)}}
	switch rapid.SampledFrom([]string{"kubevirt", "agent", "openstack"}).Draw(d.t, "platform") {
	case "agent":
		return Document{
			"platform": "agent", "dns": domain, "ingress": maybe(ingress), "arch": maybe("arm64"),
			"agent": Document{"inventory": "rack", "selector": maybe(Document{"tenant": fmt.Sprint(number)})},
			"network": maybe(
				Document{"clusterCidr": []any{"10.132.0.0/14", "fd01::/48"}, "serviceCidr": []any{"172.31.0.0/16", "fd02::/112"}},
				Document{"machineCidr": fmt.Sprintf("192.168.%d.0/24", 20+number)},
			),
		}, Document{"agent": maybe(Document{"selector": Document{"size": "large"}}), "arch": maybe("arm64", "amd64")}
	case "openstack":
		return Document{"platform": "openstack", "dns": domain, "openstack": join(serverKeys, Document{
			"cloud": maybe("lab"), "caCert": maybe(true), "externalNetworkId": maybe(networkID),
			"ingressFloatingIp": maybe(fmt.Sprintf("203.0.113.%d", number)), "dnsNameservers": maybe([]any{"192.0.2.53"}),
			"tags": maybe([]any{"team=a"}),
		})}, Document{"openstack": maybe(serverKeys)}
	}
	return join(Document{"platform": maybe("kubevirt"), "compute": compute}, d.either(
		Document{"network": maybe(
			Document{"clusterCidr": "10.136.0.0/14"}, Document{"udn": Document{"subnet": oneOf{"10.200.0.0/16", "10.201.0.0/16"}}},
		)},
		Document{"network": Document{"vlan": oneOf{"vlan-12", "default/lab"}}, "dns": maybe(domain)},
		Document{"network": Document{"vlanId": 100 + number}, "dns": domain, "ingress": maybe(ingress, Document{"type": "None"})},
	)), join(Document{"compute": compute}, d.either(Document{}, Document{"vlan": "default/storage"}, Document{"vlanId": 200 + number}))
}

const networkID = "3d6f1f0e-5b0a-4c43-9d5e-7a1c2b8e4f10"

var (
	serverKeys = Document{
		"flavor": oneOf{"m1.xlarge", "m1.large"}, "image": maybe("rhcos", "rhcos-10"), "availabilityZone": maybe("az1", "az2"),
		"additionalPorts": maybe([]any{Document{
			"networkId": oneOf{networkID, "8a0c5d52-91e7-4f0b-b3c6-2e4d7f9a1b35"}, "vnicType": maybe("direct"),
			"disablePortSecurity": maybe(true, false), "addressPairs": maybe([]any{"192.0.2.0/28"}),
		}}),
	}
	compute = maybe(Document{
		"cores": maybe(12, 16), "memory": maybe("16Gi", "65536Mi"), "diskSize": maybe("250Gi", "300Gi"), "storageClass": maybe("fast", "local"),
		"hostDevices": maybe([]any{Document{"name": oneOf{"nvidia.com/A10", "nvidia.com/L4"}, "count": maybe(2)}}),
	})
)
