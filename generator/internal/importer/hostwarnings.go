package importer

import (
	"fmt"
	"path"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/argocd"
	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/oc"
)

// hasRenamedConfig reports whether the fleet makes a second NMStateConfig, since its own has the host's name.
func (s *server) hasRenamedConfig() bool {
	return s.config != nil && (s.config.Ref().Name != s.host.Ref().Name || s.config.Ref().Namespace != s.host.Ref().Namespace)
}

func (h *hostImport) warnOfFirstSync() {
	var renamed, respelt []*manifest
	var deletions []string
	handOver := &argocd.HandOver{
		To: h.fleet.HubApplication(), Namespace: h.fleet.ArgoCD.Namespace,
		Objects: []oc.Objects{oc.InFile(path.Join(layout.GeneratedDir, layout.HubDir, layout.HostsFile(h.inventory)))},
	}
	for _, each := range h.servers {
		if each.hasRenamedConfig() {
			renamed, deletions = append(renamed, each.config), append(deletions, oc.Named(each.config.Ref()).Command("delete"))
		}
		if mac := each.host.Text(baremetal.BootMAC); mac != baremetal.MAC(mac) {
			respelt = append(respelt, each.host)
		}
		for _, mark := range argocd.MarksOf(each.host.Object) {
			if mark.Application != h.fleet.HubApplication() {
				handOver.Add(mark.Application, each.host.Object)
			}
		}
	}
	if len(renamed) > 0 {
		h.warnOfTakeover(renamed[0], "right after the first sync, run:"+oc.Lines(deletions...),
			"the fleet names each NMStateConfig after its host, so the hub would have a second copy of %s, and could not build the discovery image",
			namesOf(renamed))
	}
	if len(respelt) > 0 {
		h.warnOfTakeover(respelt[0], "if the sync fails, keep the old spelling with setup.patches",
			"the fleet writes the MAC address of %s in lowercase, and older bare metal operators reject that as a change", namesOf(respelt))
	}
	if len(handOver.From) > 0 {
		h.warnOfTakeover(h.servers[0].host, "after `hcpfleet generate` and before the merge, do this in the fleet folder:\n"+handOver.Steps(),
			"the hosts of %q are tracked as part of %s, so the whole hub Application cannot sync until they are handed over",
			h.inventory, handOver.Owners())
	}
}

// warnOfInfraEnv says what the fleet's version of the InfraEnv lacks.
func (h *hostImport) warnOfInfraEnv() {
	given := h.infraEnv
	if selector := given.Map(baremetal.ConfigSelector); len(selector) > 0 &&
		fmt.Sprint(baremetal.Selector(selector)) != baremetal.InventoryLabel+"="+h.inventory {
		h.warnOfTakeover(given,
			fmt.Sprintf("before the merge, add the label %s=%s to the NMStateConfigs of hosts outside the fleet; "+
				"`hcpfleet plan --live FILE` shows the new selector",
				baremetal.InventoryLabel, h.inventory),
			"the fleet's InfraEnv selects NMStateConfigs by another label, "+
				"so those that only the old selector matches are dropped from the discovery image")
	}
	if lost := baremetal.InventorySettingsLost(given.Object); len(lost) > 0 {
		h.warnOfTakeover(given, "set those fields with setup.patches, or the first sync may remove them",
			"hcpfleet has no key for %s of the InfraEnv %q", diag.Enumerate(lost, len(lost)), h.inventory)
	}
}

func (h *hostImport) warnOfTakeover(at *manifest, hint, format string, args ...any) {
	h.Findings = append(h.Findings, RuleTakeover.At(at.Position, hint, format, args...))
}
