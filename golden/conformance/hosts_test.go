package conformance

import "github.com/hcpfleet/hcpfleet/golden/conformance/internal/manifest"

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
