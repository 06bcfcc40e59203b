package conformance

import (
	"fmt"
	"strings"

	"github.com/hcpfleet/hcpfleet/golden/conformance/internal/manifest"
)

// writtenBack is what the bare metal operator and the assisted installer have added to their objects once a host is installed.
var writtenBack = map[string]string{
	"BareMetalHost": `{"metadata": {"finalizers": ["baremetalhost.metal3.io"],
		"labels": {"cluster.open-cluster-management.io/backup": "true"},
		"annotations": {"baremetalhost.metal3.io/detached": "assisted-service-controller",
			"baremetalhost.metal3.io/paused": "assisted-service-controller",
			"baremetalhost.metal3.io/status": "{}", "reboot.metal3.io": "{\"force\": true}"}},
		"spec": {"customDeploy": {"method": "start_assisted_install"},
			"image": {"url": "https://images.example.com/a.iso", "format": "live-iso"}}}`,
	"InfraEnv": `{"metadata": {"finalizers": ["infraenv.agent-install.openshift.io/ai-deprovision"]}}`,
}

// installHosts writes those fields in the operators' place, so that the check for drift which follows meets them.
func (f *fleet) installHosts(hub []*manifest.Object) {
	f.t.Helper()
	for _, object := range hub {
		if patch := writtenBack[object.GetKind()]; patch != "" {
			f.t.Logf("in place of its operators, the test writes their fields into %s", manifest.ID(object))
			f.hub.MergePatch(f.t, object, patch)
		}
	}
}

func (f *fleet) requireStatusSeesAFailedHost(hub []*manifest.Object) {
	f.t.Helper()
	hosts := manifest.OfKind(hub, "BareMetalHost")
	if len(hosts) == 0 {
		return
	}
	f.hub.SetStatus(f.t, hosts[0], `{"operationalStatus": "error", "errorType": "registration error", "errorMessage": "no route",
		"errorCount": 1, "poweredOn": false, "provisioning": {"ID": "", "state": "registering"}}`)
	findings := fmt.Sprint(f.Report("status", f.readHub()).Findings)
	if !strings.Contains(findings, hosts[0].GetName()+" has a registration error (no route)") {
		f.t.Errorf("status finds %s", findings)
	}
}
