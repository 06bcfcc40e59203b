package rules

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifestwork"
	"github.com/hcpfleet/hcpfleet/generator/internal/mirror"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	tooLarge      = rule.Error("too-large", "A ManifestWork, or one of `setup.extraManifests`, is too large for the hub or for Argo CD.")
	guestManifest = rule.Error("guest-manifest", "An object inside a ManifestWork is one that the work agent cannot apply.")
	guestConflict = rule.Error("guest-conflict",
		"An object in a hosted cluster is defined twice, a namespace there gets a second OperatorGroup, or an operator is subscribed to twice.")
	guestOverwrite = rule.Warning("guest-overwrite",
		"A manifest replaces an object that the hosted cluster has already, or one that HyperShift manages.")
	everyoneAdmin = rule.Warning("everyone-admin", "Everybody who can reach the cluster, or log in to it, becomes `cluster-admin`.")
)

// everyone are the names that Kubernetes gives to all who log in, or who do not.
var everyone = []string{
	"system:authenticated", "system:authenticated:oauth", "system:unauthenticated", "system:anonymous", "system:serviceaccounts",
}

// guestCheck judges the ManifestWorks of one Application.
type guestCheck struct {
	*reporter
	scopes kinds.Scopes
}

func (c *clusterCheck) checkGuest() {
	guestCheck{&c.reporter, c.fleet.Scopes}.checkWorks(c.works)
}

func (c guestCheck) checkWorks(works []object.Field) {
	var items []manifestwork.Item
	for _, work := range works {
		inside := manifestwork.Items(work)
		c.checkWork(work, inside)
		items = append(items, inside...)
	}
	guests := manifestwork.ByGuest(items)
	for _, guest := range slices.Sorted(maps.Keys(guests)) {
		c.checkGuestConflicts(guests[guest])
		for _, binding := range manifestwork.AdminBindings(guests[guest]) {
			for _, name := range binding.Field.Each("subjects[].name") {
				if slices.Contains(everyone, name.Text()) {
					c.report(everyoneAdmin, name.At(), "use a group from your identity provider",
						"binding %q to cluster-admin makes everybody an administrator", name.Text())
				}
			}
		}
	}
}

func (c guestCheck) checkWork(work object.Field, items []manifestwork.Item) {
	const hint = "keep large content in an image or a volume, or deploy it with a GitOps tool inside the hosted cluster"
	// Measuring is slow. The manifests are part of the work, so they can pass the hub's limit only in a work that comes near it.
	size, manifests := object.Object(work.Map()).Size(), 0
	if size+manifestwork.LengthBytes*len(items) > manifestwork.MaxSize {
		manifests = manifestwork.Size(items)
	}
	if manifests > manifestwork.MaxSize {
		c.report(tooLarge, work.At(), hint, "the ManifestWork %q has %d KiB of manifests, and the hub allows at most %d KiB",
			work.Ref().Name, manifests>>10, manifestwork.MaxSize>>10)
	} else {
		c.checkAppliedSize(work, size, hint)
	}
	for _, item := range items {
		c.checkGuestObject(item)
	}
}

// checkAppliedSize takes the size of an object as JSON. Without server-side apply, Argo CD keeps a copy of it in an annotation.
func (r *reporter) checkAppliedSize(given object.Field, size int, hint string) {
	if ref := given.Ref(); size > object.MaxAppliedSize && !object.Object(given.Map()).IsAppliedByServer() {
		r.report(tooLarge, given.At(), hint, "the %s %q has %d KiB, and Argo CD can apply at most %d KiB",
			ref.Kind, ref.Name, (size+1023)>>10, object.MaxAppliedSize>>10)
	}
}

const applyByServer = "add the annotation `" + object.SyncOptionsAnnotation + ": ServerSideApply=true`"

func (c guestCheck) checkGuestObject(item manifestwork.Item) {
	ref := item.Ref()
	c.checkLabelSet(item.Field.Get("metadata.labels"))
	annotations := item.Field.Get("metadata.annotations")
	for _, key := range annotations.Keys() {
		annotations.Entry(key).Text() // This reports what is not text.
	}
	switch problem, field, hint := nameProblem(ref); {
	case item.List("items") != nil && strings.HasSuffix(ref.Kind, "List"):
		c.report(guestManifest, item.Field.Get("kind").At(), "make each item a manifest of its own",
			"the work agent does not apply the items of a %s", ref.Kind)
	case len(validation.IsDNS1035Label(strings.ToLower(ref.Kind))) > 0:
		c.report(guestManifest, item.Field.Get("kind").At(), "write a kind, such as ConfigMap", "%q is not a valid kind", ref.Kind)
	case ref.Name == "":
		c.report(guestManifest, item.Field.At(), "add metadata.name", "the hub rejects a ManifestWork whose %s has no name", ref.Kind)
	case problem != "":
		c.report(guestManifest, item.Field.Get(field).At(), hint, "%s", problem)
	case ref.Namespace == "" && c.scopes.Of(item.Object) == kinds.Namespaced:
		c.report(guestManifest, item.Field.Get("metadata").At(), "add metadata.namespace",
			"the %s %q has no namespace, and there is no default one in the hosted cluster", ref.Kind, ref.Name)
	case ref.Kind == "CustomResourceDefinition" && item.Strategy() == manifestwork.ServerSideApply:
		c.report(guestManifest, item.Field.Get("metadata.annotations").At(), "remove the sync option ServerSideApply=true",
			"the work agent may not patch a CustomResourceDefinition")
	case item.Work.Ref().Name == fleet.ManifestsWork:
		c.checkOverwrite(item)
	}
}

func (c guestCheck) checkOverwrite(item manifestwork.Item) {
	const patchIt = "to set only these fields, " + applyByServer
	switch ref, kind := item.Ref(), item.Field.Get("kind"); {
	case ref.Group == "config.openshift.io" && ref.Name == "cluster" && hypershift.Configures(ref.Kind):
		c.report(guestOverwrite, kind.At(), "remove the manifest, and make the setting with a cluster key or in overrides.hostedCluster",
			"HyperShift writes the hosted cluster's %s from the HostedCluster, and undoes or rejects any other change", ref.Kind)
	case kinds.IsOLM(ref, kinds.CatalogSource) && ref.Namespace == mirror.CatalogNamespace && mirror.DefaultCatalogs[ref.Name] != "":
		c.report(guestOverwrite, kind.At(), "give it another name", "HyperShift deletes or rewrites a catalog that is named %q", ref.Name)
	case item.Strategy() != manifestwork.Update:
	case manifestwork.IsStock(ref):
		c.report(guestOverwrite, kind.At(), "give the manifest another name; or, "+patchIt,
			"the hosted cluster already has the %s %q, and this manifest replaces all of it", ref.Kind, ref.Name)
	case ref.Kind == object.Secret && item.Text("type") != "kubernetes.io/service-account-token":
		c.report(guestOverwrite, kind.At(), patchIt,
			"the Secret %q has no data here, so the work agent keeps emptying it in the hosted cluster", ref.Name)
	}
}

// checkGuestConflicts looks across works, which the hub does not: two agents' versions of an object take turns for ever.
func (c guestCheck) checkGuestConflicts(items []manifestwork.Item) {
	objects, exclusive := map[object.Ref]manifestwork.Item{}, map[object.Ref]manifestwork.Item{}
	for _, item := range items {
		ref := item.Ref()
		if first, taken := objects[ref]; taken {
			// Works may share an object that they agree on, and fields of one that neither owns.
			if first.Work.Ref() == item.Work.Ref() ||
				(first.Strategy() == manifestwork.Update && item.Strategy() == manifestwork.Update && ref.Kind != "Namespace" &&
					!reflect.DeepEqual(first.Object, item.Object)) {
				c.reportTwice(item, first, "the hosted cluster's %s %q is also defined at %s", ref.Kind, ref.Name)
			}
			continue
		}
		objects[ref] = item
		// One object may stand for each of these in a namespace.
		role := object.Ref{Kind: ref.Kind, Namespace: ref.Namespace, Name: item.Text("spec.name")}
		if kinds.OnlyInstallMode[role.Name] == kinds.AllNamespaces {
			role.Namespace = ""
		}
		first, taken := exclusive[role]
		switch stock := kinds.StockOperatorGroups[ref.Namespace]; {
		case kinds.IsOLM(ref, kinds.OperatorGroup) && stock != "" && stock != ref.Name:
			c.report(guestConflict, item.Field.At(), "remove this OperatorGroup",
				"the hosted cluster's namespace %q already has the OperatorGroup %q, and a second one stops every operator there", ref.Namespace, stock)
		case kinds.IsOLM(ref, kinds.OperatorGroup) && taken:
			c.reportTwice(item, first,
				"a second OperatorGroup stops every operator in the hosted cluster's namespace %q; the first comes from %s", ref.Namespace)
		case kinds.IsOLM(ref, kinds.Subscription) && taken:
			c.reportTwice(item, first, "the hosted cluster subscribes to the operator %s twice; the other subscription comes from %s", role.Name)
		case ref.Group == kinds.OLMGroup:
			exclusive[role] = item
		}
	}
}

// reportTwice takes a format whose last verb is for the other place. The ingress work is never the one to mend.
func (c guestCheck) reportTwice(item, other manifestwork.Item, format string, args ...any) {
	if item.Work.Ref().Name == fleet.IngressWork {
		item, other = other, item
	}
	c.report(guestConflict, item.Field.At(), "keep one of the two", format, append(args, other.Field.At())...)
}

// guestHint names the key for an object that stands among the hub's, and looks meant for the guest.
func guestHint(manifest object.Object) string {
	switch ref := manifest.Ref(); {
	case ref.Kind == "ClusterRoleBinding" && manifest.Text("roleRef.name") == manifestwork.AdminRole:
		return "to make administrators of the hosted cluster, use guest.admins"
	case kinds.IsOLM(ref, kinds.Subscription), kinds.IsOLM(ref, kinds.OperatorGroup):
		return "to install an operator in the hosted cluster, use guest.operators"
	}
	return "to apply it in the hosted cluster, move it to guest.manifests"
}
