package render

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/hcpfleet/hcpfleet/generator/internal/argocd"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/mirror"
)

// hubData is what the templates of hub/, argocd/ and bootstrap/ see.
type hubData struct {
	*fleet.Fleet
}

type subscription struct {
	Package, Namespace, Channel, Source string
	// AllNamespaces is set for an operator that supports no other install mode.
	AllNamespaces bool
}

// Operators returns those that the hub Application subscribes to.
func (d hubData) Operators() (operators []subscription) {
	add := func(given input.Operator, operator subscription) {
		operator.Channel, operator.Source = cmp.Or(given.Channel, operator.Channel), cmp.Or(given.Source, mirror.RedHatCatalog)
		if given.Installs() {
			operators = append(operators, operator)
		}
	}
	// The engine's and LVM Storage's channels have a version in their names, so the package's own default serves.
	if part := d.Setup.MCE; part != nil {
		add(part.Operator, subscription{Package: "multicluster-engine", Namespace: fleet.MCENamespace})
	}
	if part := d.Setup.Virtualization; part != nil {
		add(part.Operator, subscription{Package: "kubevirt-hyperconverged", Namespace: fleet.VirtualizationNamespace, Channel: "stable"})
	}
	if part := d.Setup.MetalLB; part != nil {
		add(part.Operator, subscription{Package: "metallb-operator", Namespace: fleet.MetalLBNamespace, Channel: "stable", AllNamespaces: true})
	}
	if part := d.Setup.NMState; part != nil {
		add(part.Operator, subscription{Package: "kubernetes-nmstate-operator", Namespace: fleet.NMStateNamespace, Channel: "stable"})
	}
	if part := d.Setup.LVM; part != nil {
		add(part.Operator, subscription{Package: "lvms-operator", Namespace: part.Namespace})
	}
	return operators
}

// Namespaces returns the shared namespaces that no operator brings along.
func (d hubData) Namespaces() []string {
	operators := d.Operators()
	return slices.DeleteFunc(slices.Clone(d.Shared.Namespaces), func(name string) bool {
		return slices.ContainsFunc(operators, func(operator subscription) bool { return operator.Namespace == name })
	})
}

// AgentVolumes returns the size of each of AgentServiceConfig's volumes.
func (d hubData) AgentVolumes() map[string]string {
	service := d.Setup.AgentService
	return map[string]string{
		"databaseStorage": service.DatabaseSize, "filesystemStorage": service.FilesystemSize, "imageStorage": service.ImageSize,
	}
}

// AgentMirrors returns the name of the ConfigMap with the assisted installer's mirrors.
func (hubData) AgentMirrors() string {
	return fleet.AgentMirrors.Name
}

// ExternalSecrets returns, for each shared Secret, what Helm would give to the chart's template.
func (d hubData) ExternalSecrets() (contexts []map[string]any, err error) {
	for _, secret := range externalSecrets(d.Fleet, d.Shared.Secrets) {
		values, err := runtime.DefaultUnstructuredConverter.ToUnstructured(
			&Values{Namespace: secret.Namespace, ExternalSecrets: []externalSecretValues{secret}})
		if err != nil {
			return nil, err
		}
		contexts = append(contexts, map[string]any{"Values": values})
	}
	return contexts, nil
}

// TenantDestinations lists no cluster's namespace, so that a new cluster leaves the project unchanged.
func (d hubData) TenantDestinations() []string {
	destinations := []string{"*", "!openshift-*", "!kube-*"}
	if !strings.HasPrefix(d.ArgoCD.Namespace, "openshift-") {
		destinations = append(destinations, "!"+d.ArgoCD.Namespace)
	}
	return destinations
}

// TenantKinds returns what a cluster's Application may hold.
func (d hubData) TenantKinds() []kinds.Kind {
	return TenantKinds(d.Fleet)
}

// HubKinds returns what the hub Application may hold.
func (d hubData) HubKinds() []kinds.Kind {
	return slices.Concat(kinds.Hub, extraHubKinds(d.Fleet))
}

// Rights returns what the bootstrap lets Argo CD write anywhere. Its own kinds it writes in its own namespace, through a Role.
func (hubData) Rights() map[string][]string {
	rights := rightsFor(kinds.Standard)
	delete(rights, argocd.Group)
	return rights
}

// ExtraRights returns what Argo CD must write besides, for this fleet's keys and extra manifests.
func (d hubData) ExtraRights() map[string][]string {
	return rightsFor(slices.Concat(extraKinds(d.Fleet), extraHubKinds(d.Fleet)))
}
