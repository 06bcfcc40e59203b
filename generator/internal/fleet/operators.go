package fleet

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifestwork"
	"github.com/hcpfleet/hcpfleet/generator/internal/mirror"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

var (
	subscriptionOrigins = []origin{
		namespaceOrigin, from("spec.channel", "channel"), from("spec.source", "source"), from("spec.installPlanApproval", "approval"),
	}
	operatorGroupOrigins = []origin{namespaceOrigin, from("metadata.name", "namespace"), from("spec", "installMode")}
)

// operatorObjects gives each namespace one OperatorGroup, unless something else brings it: a second one stops every operator there.
func (c *Cluster) operatorObjects(check *checker, manifests []GuestObject) (objects []GuestObject) {
	if len(c.Guest.Operators) == 0 {
		return nil
	}
	namespaces, groups := c.namespacesInGuest(manifests)
	first := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(c.Guest.Operators)) {
		operator, source := c.Guest.Operators[name], c.Source.At("guest.operators").Child(name)
		fill(&operator.Namespace, kinds.GlobalOperators)
		fill(&operator.Source, c.CatalogName())
		fill(&operator.Approval, "Automatic")
		fill(&operator.InstallMode, kinds.AllNamespaces)
		c.Guest.Operators[name] = operator

		namespace := operator.Namespace
		c.checkInstallMode(check, name, first[namespace])
		first[namespace] = cmp.Or(first[namespace], name)
		if !namespaces[namespace] {
			objects = append(objects, GuestObject{object.New("v1", "Namespace", "", namespace), source, []origin{from("metadata", "namespace")}})
		}
		if !groups[namespace] {
			objects = append(objects, GuestObject{operatorGroup(operator), source, operatorGroupOrigins})
		}
		namespaces[namespace], groups[namespace] = true, true
		objects = append(objects, GuestObject{subscription(name, operator), source, subscriptionOrigins})
	}
	return objects
}

// namespacesInGuest returns the namespaces that exist without guest.operators, and those that have an OperatorGroup.
func (c *Cluster) namespacesInGuest(manifests []GuestObject) (namespaces, groups map[string]bool) {
	namespaces, groups = map[string]bool{}, map[string]bool{}
	for namespace := range kinds.StockOperatorGroups {
		namespaces[namespace], groups[namespace] = true, true
	}
	if len(c.Ingress.Addresses) > 0 {
		namespaces[MetalLBNamespace], groups[MetalLBNamespace] = true, true
	}
	var refs []object.Ref
	for _, manifest := range manifests {
		refs = append(refs, manifest.Ref())
	}
	for _, extra := range c.ExtraManifests {
		for _, item := range manifestwork.Items(object.Object(extra).Root(nil)) {
			if item.Work.Ref().Namespace == c.Name {
				refs = append(refs, item.Ref())
			}
		}
	}
	for _, ref := range refs {
		if ref.Group == "" && ref.Kind == "Namespace" {
			namespaces[ref.Name] = true
		} else if kinds.IsOLM(ref, kinds.OperatorGroup) {
			groups[ref.Namespace] = true
		}
	}
	return namespaces, groups
}

// checkInstallMode takes an operator, and the first one in its namespace or "".
func (c *Cluster) checkInstallMode(check *checker, name, first string) {
	operator, key := c.Guest.Operators[name], keypath.Key("guest.operators", name)
	at := diag.FirstWritten(c.At(key+".installMode"), c.At(key))
	switch only := kinds.OnlyInstallMode[name]; {
	case operator.Namespace == kinds.GlobalOperators && operator.InstallMode == kinds.OwnNamespace:
		check.report(RuleConflictingKeys, at, "set the operator's namespace to one that no other operator uses",
			"%s has the installMode OwnNamespace, but the operators in %s watch all namespaces", name, kinds.GlobalOperators)
	case first != "" && c.Guest.Operators[first].InstallMode != operator.InstallMode:
		check.report(RuleConflictingKeys, at, "give both operators the same installMode, or different namespaces",
			"%s and %s (%s) share the OperatorGroup of %q, and differ in installMode", name, first,
			c.At(keypath.Key("guest.operators", first)), operator.Namespace)
	case only != "" && only != operator.InstallMode:
		check.report(RuleInstallMode, at, "set `installMode: "+only+"` on the operator, in a namespace that no other operator uses",
			"%s supports only the install mode %s, so it fails to install", name, only)
	}
}

func operatorGroup(operator input.GuestOperator) object.Object {
	name := operator.Namespace
	// ingress.addresses may come later, and must then find its own.
	if name == MetalLBNamespace {
		name = "metallb-operator"
	}
	group := object.New(kinds.OLMGroup+"/v1", kinds.OperatorGroup, operator.Namespace, name)
	if operator.InstallMode == kinds.OwnNamespace {
		group["spec"] = map[string]any{"targetNamespaces": listOf(operator.Namespace)}
	}
	return group
}

func subscription(name string, operator input.GuestOperator) object.Object {
	spec := map[string]any{
		"name": name, "source": operator.Source, "sourceNamespace": mirror.CatalogNamespace, "installPlanApproval": operator.Approval,
	}
	if operator.Channel != "" {
		spec["channel"] = operator.Channel
	}
	made := object.New(kinds.OLMGroup+"/v1alpha1", kinds.Subscription, operator.Namespace, name)
	made["spec"] = spec
	return made
}

// checkDroppedOperators warns of a false in the cluster's own file that no lower layer has an operator for.
func (c *checker) checkDroppedOperators(layers []*load.Value) {
	var inherited []string
	for _, layer := range layers[:len(layers)-1] {
		for _, name := range layer.At("guest.operators").Keys() {
			inherited = append(inherited, keypath.Key("guest.operators", name))
		}
	}
	own := layers[len(layers)-1].At("guest.operators")
	for _, name := range own.Keys() {
		if path := keypath.Key("guest.operators", name); own.Child(name).Kind == load.Off && !slices.Contains(inherited, path) {
			c.removesNothing(path, own.Child(name), inherited)
		}
	}
}
