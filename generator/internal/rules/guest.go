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
	tooLarge      = rule.Error("too-large", "A ManifestWork, or one of `setup.extraManifests`, is larger than the hub or Argo CD takes.")
	guestManifest = rule.Error("guest-manifest", "An object inside a ManifestWork is one that the work agent cannot apply.")
	guestConflict = rule.Error("guest-conflict",
		"An object of the guest is given twice, or one of its namespaces gets a second OperatorGroup or two subscriptions to one operator.")
	guestOverwrite = rule.Warning("guest-overwrite",
		"A manifest replaces an object that the guest has already, or one that HyperShift manages.")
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
					c.report(everyoneAdmin, name.At(), "name a group of your identity provider", "%q makes everybody an administrator", name.Text())
				}
			}
		}
	}
}

func (c guestCheck) checkWork(work object.Field, items []manifestwork.Item) {
	const hint = "keep large content in an image or a volume, or deploy it with a GitOps of the guest's own"
	whole := object.Object(work.Map())
	if size := manifestwork.Size(items); size > manifestwork.MaxSize {
		c.report(tooLarge, work.At(), hint, "the ManifestWork %q has %d KiB of manifests, and the hub takes at most %d",
			work.Ref().Name, size>>10, manifestwork.MaxSize>>10)
	} else if size := whole.Size(); size > object.MaxAppliedSize && !whole.IsAppliedByServer() {
		c.report(tooLarge, work.At(), hint, "the ManifestWork %q has %d KiB, and Argo CD can apply at most %d",
			work.Ref().Name, (size+1023)>>10, object.MaxAppliedSize>>10)
	}
	for _, item := range items {
		c.checkGuestObject(item)
	}
}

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
			"the work agent does not open a %s", ref.Kind)
	case len(validation.IsDNS1035Label(strings.ToLower(ref.Kind))) > 0:
		c.report(guestManifest, item.Field.Get("kind").At(), "write a kind, such as ConfigMap", "%q is not a valid kind", ref.Kind)
	case ref.Name == "":
		c.report(guestManifest, item.Field.At(), "add metadata.name", "the hub refuses a ManifestWork whose %s has no name", ref.Kind)
	case problem != "":
		c.report(guestManifest, item.Field.Get(field).At(), hint, "%s", problem)
	case ref.Namespace == "" && c.scopes.Of(item.Object) == kinds.Namespaced:
		c.report(guestManifest, item.Field.Get("metadata").At(), "add metadata.namespace",
			"the %s %q names no namespace, and inside the guest there is no default", ref.Kind, ref.Name)
	case ref.Kind == "CustomResourceDefinition" && item.Strategy() == manifestwork.ServerSideApply:
		c.report(guestManifest, item.Field.Get("metadata.annotations").At(), "remove ServerSideApply=true",
			"the work agent may not patch a CustomResourceDefinition")
	case item.Work.Ref().Name == fleet.ManifestsWork:
		c.checkOverwrite(item)
	}
}

func (c guestCheck) checkOverwrite(item manifestwork.Item) {
	const patchIt = "to set only these fields, add the annotation " + object.SyncOptionsAnnotation + ": ServerSideApply=true"
	switch ref, kind := item.Ref(), item.Field.Get("kind"); {
	case ref.Group == "config.openshift.io" && ref.Name == "cluster" && hypershift.Configures(ref.Kind):
		c.report(guestOverwrite, kind.At(), "set it with a key of the cluster, or in overrides.hostedCluster",
			"HyperShift writes the guest's %s from the HostedCluster, and undoes or refuses any other change", ref.Kind)
	case kinds.IsOLM(ref, kinds.CatalogSource) && ref.Namespace == mirror.CatalogNamespace && mirror.DefaultCatalogs[ref.Name] != "":
		c.report(guestOverwrite, kind.At(), "give it another name", "HyperShift deletes or rewrites a catalog that is named %q", ref.Name)
	case item.Strategy() != manifestwork.Update:
	case manifestwork.IsStock(ref):
		c.report(guestOverwrite, kind.At(), "give yours another name; or, "+patchIt,
			"the guest has the %s %q already, and this replaces it whole", ref.Kind, ref.Name)
	case ref.Kind == object.Secret && item.Text("type") != "kubernetes.io/service-account-token":
		c.report(guestOverwrite, kind.At(), patchIt, "the Secret %q has no data here, so the agent keeps emptying the guest's", ref.Name)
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
				c.reportTwice(item, first, "the guest's %s %q is also given at %s", ref.Kind, ref.Name)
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
			c.report(guestConflict, item.Field.At(), "remove it",
				"the guest's namespace %q has the OperatorGroup %q already, and a second one stops every operator there", ref.Namespace, stock)
		case kinds.IsOLM(ref, kinds.OperatorGroup) && taken:
			c.reportTwice(item, first, "a second OperatorGroup stops every operator in the guest's namespace %q; the first is at %s", ref.Namespace)
		case kinds.IsOLM(ref, kinds.Subscription) && taken:
			c.reportTwice(item, first, "the guest subscribes to %s twice; the other is at %s", role.Name)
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
		return "for the guest's administrators, use guest.admins"
	case kinds.IsOLM(ref, kinds.Subscription), kinds.IsOLM(ref, kinds.OperatorGroup):
		return "for an operator in the guest, use guest.operators"
	}
	return "for the guest, move it to guest.manifests"
}
