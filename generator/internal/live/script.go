package live

import (
	"bytes"
	"slices"
	"strings"
	"text/template"

	"github.com/hcpfleet/hcpfleet/generator/internal/argocd"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/templates"
)

// printedWhole are the kinds of the fleet's that import and the hub's facts need whoever made them. None of them can hold a Secret.
var printedWhole = []string{
	hypershift.ClusterKind, hypershift.PoolKind, "ManagedCluster", "KlusterletAddonConfig", "Namespace", kinds.AttachmentKind,
	"UserDefinedNetwork", "IngressController", "IPAddressPool", "MultiClusterHub", "MultiClusterEngine",
}

// reading is one call of the script.
type reading struct {
	// Kind and Resource end in their API group.
	Kind, Resource string
}

// Script returns the shell script that prints a hub's state.
func Script(f *fleet.Fleet) ([]byte, error) {
	data := struct {
		*fleet.Fleet
		APIVersion, StartKind, EndKind, Guards string
		Whole, Own                             []reading
		CRDs                                   []string
	}{Fleet: f, APIVersion: input.APIVersion, StartKind: startKind, EndKind: endKind, Guards: object.Guards}
	for _, kind := range kinds.Emitted {
		read := reading{strings.TrimSuffix(kind.Name+"."+kind.Group, "."), strings.TrimSuffix(kind.Resource+"."+kind.Group, ".")}
		if kind.Group != "" && kind.Group != kinds.RBACGroup {
			data.CRDs = append(data.CRDs, read.Resource)
		}
		switch {
		// Whoever runs the script needs the right to list these only where the fleet has them.
		case slices.Contains(kinds.Hosts, kind):
			if len(f.Hosts) > 0 {
				data.Own = append(data.Own, read)
			}
		case !slices.Contains(kinds.Standard, kind) && !f.AsksForAPIObjects():
		case slices.Contains(printedWhole, kind.Name):
			data.Whole = append(data.Whole, read)
		// An ArgoCD object can hold its single sign-on's secret, and Applications have a call of their own.
		case kind.Group != argocd.Group:
			data.Own = append(data.Own, read)
		}
	}
	// The script holds templates for oc, which keep the usual braces.
	parsed, err := template.New("read-hub.sh").Delims("<<", ">>").ParseFS(templates.FS, "status/read-hub.sh")
	if err != nil {
		return nil, err
	}
	var script bytes.Buffer
	err = parsed.Execute(&script, data)
	return script.Bytes(), err
}
