package importer

import (
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/dns"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifestwork"
	"github.com/hcpfleet/hcpfleet/generator/internal/metallb"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// relatedObjects is what the input says of the objects that a key creates beside the cluster.
type relatedObjects struct {
	// vlanIDs is by namespace/name of the attachment.
	vlanIDs          map[string]int64
	udnSubnets       []any
	ingressAddresses []any
	// works holds the objects of each ManifestWork of the key guest.
	works      map[string][]manifestwork.Item
	hasRecords bool
}

var relatedKinds = []string{kinds.AttachmentKind, "UserDefinedNetwork", manifestwork.Kind, "Service"}

// relatedObjects looks under the names that the chart gives. It skips those that the chart was seen to write differently.
func (o *original) relatedObjects(hasBridge bool, differing map[object.Ref]bool) relatedObjects {
	find := func(group, kind, namespace, name string) object.Object {
		if differing[object.Ref{Group: group, Kind: kind, Namespace: namespace, Name: name}] {
			return nil
		}
		return o.find(group, kind, namespace, name)
	}
	controlPlane := hypershift.ControlPlaneNamespace(o.namespace, o.name)
	related := relatedObjects{
		vlanIDs: map[string]int64{}, works: map[string][]manifestwork.Item{},
		udnSubnets: find("k8s.ovn.org", "UserDefinedNetwork", controlPlane, "hcp-worker-udn").List("spec.layer2.subnets"),
	}
	for _, pool := range o.pools {
		network := firstAttachment(hypershift.ReadPool(pool.Object))
		number, isOwn := strings.CutPrefix(network, controlPlane+"/vlan-")
		if id, err := strconv.ParseInt(number, 10, 64); err == nil && isOwn && hasBridge &&
			find(kinds.AttachmentGroup, kinds.AttachmentKind, controlPlane, "vlan-"+number) != nil {
			related.vlanIDs[network] = id
		}
	}
	for _, name := range []string{fleet.IngressWork, fleet.AdminsWork, fleet.CatalogWork, fleet.OperatorsWork, fleet.ManifestsWork} {
		related.works[name] = manifestwork.Items(find(manifestwork.Group, manifestwork.Kind, o.name, name).Root(nil))
	}
	for _, item := range related.works[fleet.IngressWork] {
		if metallb.IsPool(item.Ref()) {
			related.ingressAddresses = item.List(metallb.Addresses)
		}
	}
	for _, name := range dns.ServiceNames(o.name) {
		if differing[object.Ref{Kind: "Service", Namespace: o.namespace, Name: name}] {
			related.hasRecords = false
			break
		}
		related.hasRecords = related.hasRecords || find("", "Service", o.namespace, name) != nil
	}
	return related
}

// differingRelated returns the rendered relatedObjects that would change the input's.
func (o *original) differingRelated(rendered []object.Object) (differing []object.Ref) {
	for _, made := range rendered {
		ref := made.Ref()
		if given := o.input.byRef[ref]; given != nil && slices.Contains(relatedKinds, ref.Kind) && len(changedFields(given.Object, made)) > 0 {
			differing = append(differing, ref)
		}
	}
	return differing
}

// changedFields names the content that applying made would change.
func changedFields(given, made object.Object) (fields []string) {
	for _, found := range object.Diff(object.Object{"spec": comparableSpec(given)}, object.Object{"spec": comparableSpec(made)},
		object.Exact{}) {
		// An empty block says no more than none.
		if found.To != nil && (found.From != nil || !object.IsEmpty(found.To)) {
			fields = append(fields, found.Field)
		}
	}
	if !reflect.DeepEqual(dns.PublishedBy(given), dns.PublishedBy(made)) {
		fields = append(fields, "the DNS record")
	}
	if made.Ref().Kind == object.ConfigMap && !reflect.DeepEqual(given["data"], made["data"]) {
		fields = append(fields, "data")
	}
	return fields
}

// comparableSpec evens out the layout of an attachment's JSON.
func comparableSpec(of object.Object) map[string]any {
	spec := object.WithoutNulls(of.Map("spec")).(map[string]any)
	var config any
	if json.Unmarshal([]byte(of.Text("spec.config")), &config) == nil {
		// What was just read as JSON can be written as JSON.
		text, _ := json.Marshal(config)
		spec["config"] = string(text)
	}
	return spec
}
