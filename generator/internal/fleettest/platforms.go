package fleettest

import (
	"fmt"

	"pgregory.net/rapid"
)

// platform returns a cluster's keys for one platform, and a pool's.
func (d drawer) platform(number int) (cluster, pool Document) {
	domain := Document{"baseDomain": oneOf{"example.com", "example.org"}}
	ingress := Document{"addresses": []any{fmt.Sprintf("192.168.%d.10-192.168.%[1]d.12", 20+number)}}
	switch rapid.SampledFrom([]string{"kubevirt", "agent", "openstack"}).Draw(d.t, "platform") {
	case "agent":
		return Document{
			"platform": "agent", "dns": domain, "ingress": maybe(ingress), "arch": maybe("arm64"),
			"agent": join(hostKeys, Document{"inventory": "rack", "selector": maybe(Document{"tenant": fmt.Sprint(number)})}),
			"network": maybe(
				Document{"clusterCidr": []any{"10.132.0.0/14", "fd01::/48"}, "serviceCidr": []any{"172.31.0.0/16", "fd02::/112"}},
				Document{"machineCidr": fmt.Sprintf("192.168.%d.0/24", 20+number)},
			),
		}, Document{"agent": maybe(join(hostKeys, Document{"selector": maybe(Document{"size": "large"})})), "arch": maybe("arm64", "amd64")}
	case "openstack":
		return Document{"platform": "openstack", "dns": domain, "openstack": join(serverKeys, Document{
			"cloud": maybe("lab"), "caCert": maybe(true), "externalNetworkId": maybe(networkID),
			"ingressFloatingIp": maybe(fmt.Sprintf("203.0.113.%d", number)), "dnsNameservers": maybe([]any{"192.0.2.53"}),
			"tags": maybe([]any{"team=a"}),
		})}, Document{"openstack": maybe(serverKeys)}
	}
	return join(Document{"platform": maybe("kubevirt"), "compute": compute, "kubevirt": maybe(kubeVirtKeys)}, d.either(
			Document{"network": maybe(
				Document{"clusterCidr": "10.136.0.0/14"}, Document{"udn": Document{"subnet": oneOf{"10.200.0.0/16", "10.201.0.0/16"}}},
			)},
			Document{"network": join(moreNetworks, Document{"vlan": oneOf{"vlan-12", "default/lab"}}), "dns": maybe(domain)},
			Document{"network": Document{"vlanId": 100 + number}, "dns": domain, "ingress": maybe(ingress, Document{"type": "None"})},
		)), join(Document{"compute": compute},
			d.either(Document{}, join(moreNetworks, Document{"vlan": "default/storage"}), Document{"vlanId": 200 + number}))
}

const networkID = "3d6f1f0e-5b0a-4c43-9d5e-7a1c2b8e4f10"

var (
	hostKeys = Document{"emptySelector": maybe(true), "matchExpressions": maybe(
		[]any{Document{"key": oneOf{"zone", "rack"}, "operator": oneOf{"In", "NotIn"}, "values": oneOf{"a", []any{"a", "007"}}}},
	)}
	moreNetworks = Document{"additionalNetworks": maybe([]any{"default/backup", "default/voice"}), "attachDefaultNetwork": maybe(true)}
	kubeVirtKeys = Document{
		"generateID": maybe("x7k2p9q4rt"), "storageDriver": maybe("Manual"),
		"storageClassMapping": []any{Document{
			"infraStorageClassName": oneOf{"fast", "local"}, "guestStorageClassName": oneOf{"gold", "standard"}, "group": maybe("a"),
		}},
		"volumeSnapshotClassMapping": maybe([]any{Document{
			"infraVolumeSnapshotClassName": oneOf{"rbd", "lvm"}, "guestVolumeSnapshotClassName": oneOf{"snap", "copy"}, "group": maybe("a"),
		}}),
	}
	serverKeys = Document{
		"flavor": oneOf{"m1.xlarge", "m1.large"}, "image": maybe("rhcos", "rhcos-10"), "availabilityZone": maybe("az1", "az2"),
		"additionalPorts": maybe([]any{Document{
			"networkId": oneOf{networkID, "8a0c5d52-91e7-4f0b-b3c6-2e4d7f9a1b35"}, "vnicType": maybe("direct"),
			"disablePortSecurity": maybe(true, false), "addressPairs": maybe([]any{"192.0.2.0/28"}),
		}}),
	}
	compute = maybe(Document{
		"cores": maybe(12, 16), "memory": maybe("16Gi", "65536Mi"), "diskSize": maybe("250Gi", "300Gi"), "storageClass": maybe("fast", "local"),
		"accessModes": maybe(false, "ReadWriteOnce"), "volumeMode": maybe("Filesystem"), "cacheStrategy": maybe("PVC"),
		"diskImage": maybe("registry.example.com/rhcos:9"), "qosClass": maybe("Guaranteed"), "networkInterfaceMultiqueue": maybe("Disable"),
		"nodeSelector": maybe(Document{"role": labelValues}),
		"hostDevices":  maybe([]any{Document{"name": oneOf{"nvidia.com/A10", "nvidia.com/L4"}, "count": maybe(2)}}),
	})
)
