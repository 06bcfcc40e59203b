package fleettest

import "fmt"

var agentServiceKeys = Document{
	"databaseSize": maybe("20Gi"), "filesystemSize": maybe("200Gi"), "imageSize": maybe("80Gi"), "storageClass": maybe("fast"),
	"provisioningNetwork": maybe("Managed"),
	"osImages":            maybe([]any{osImage(maybe("amd64")), osImage(oneOf{"arm64", "aarch64"})}),
	"mirrors": maybe([]any{Document{
		"source": oneOf{"quay.io/a", "quay.io/b"}, "mirrors": []any{oneOf{"mirror.example.com:5000/a", "mirror.example.com/b"}},
	}}),
}

func osImage(arch oneOf) Document {
	return Document{
		"openshiftVersion": oneOf{"4.20", "4.21"}, "version": oneOf{"9.6.1", "9.6.2"}, "cpuArchitecture": arch,
		"url": oneOf{"https://files.example.com/a.iso", "http://files.example.com/b.iso"},
	}
}

var inventoryKeys = Document{
	"location": maybe("007"), "arch": maybe("arm64"), "pullSecret": maybe("discovery"), "sshPublicKey": maybe("ssh-ed25519 AAAA"),
	"ntp": maybe("ntp.example.com", []any{"192.0.2.1", "192.0.2.2"}), "disableCertificateVerification": maybe(true),
	"proxy": maybe(Document{
		"https": oneOf{"http://proxy.example.com:3128", "http://proxy.example.com:8080"}, "http": maybe("http://proxy.example.com:3128"),
		"noProxy": maybe(".example.com, 10.0.0.0/8"),
	}),
	"network": Document{
		"interface": oneOf{"eno1", "enp175s0f1np1"}, "vlanId": maybe(20, 4094), "prefix": oneOf{[]any{24, 64}, []any{23, 64}},
		"gateway": maybe("192.168.50.1", []any{"fd50::1", "192.168.50.1"}), "dns": maybe([]any{"192.0.2.53", "fd53::1", "192.0.2.54"}),
	},
	"hosts": maybe(Document{
		"node-1": join(host(1), Document{"address": maybe("192.168.50.11", []any{"192.168.50.11/25", "fd50::11"})}),
		"007":    maybe(join(host(2), Document{"address": "192.168.50.12"})),
		"bonded": maybe(join(host(3), Document{"nmstate": bond, "interfaces": maybe(Document{"eno2": "B4-96-91-00-01-03"})})),
	}),
}

func host(number int) Document {
	text := func(format string) string { return fmt.Sprintf(format, number) }
	return Document{
		"mac": oneOf{text("B4-96-91-00-00-%02d"), text("52:54:00:10:10:%02d")}, "bmcSecret": maybe("bmc"), "hostname": maybe(text("worker-%d")),
		"bmc":    oneOf{text("redfish-virtualmedia://10.9.0.%d/redfish/v1/Systems/1"), text("idrac-virtualmedia+https://[fd09::%d]:8443/s")},
		"labels": maybe(Document{"tenant": oneOf{"1", 2}, "example.com/size": labelValues}), "rootDevice": maybe("/dev/sda"),
		"disableCertificateVerification": maybe(true, false),
	}
}

var bond = Document{"interfaces": []any{Document{
	"name": "bond0", "type": "bond", "state": "up", "link-aggregation": Document{"mode": "802.3ad", "port": []any{"eno1", "eno2"}},
	"ipv4": Document{"enabled": true, "address": []any{Document{"ip": oneOf{"192.168.50.13", "192.168.50.14"}, "prefix-length": 24}}},
}}}
