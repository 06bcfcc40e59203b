package render

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/api/provider"

	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/parallel"
)

// Kustomize compares each object with every other, so it takes minutes for a few thousand. A folder with more than fewObjects is
// therefore built in batches. That gives the same objects, since one object affects another only when a patch renames it.
const (
	fewObjects = 100
	batchSize  = 20
)

// unrelatedKinds can be built apart even then: Kustomize follows no reference from or to them.
var unrelatedKinds = []string{baremetal.HostKind, baremetal.ConfigKind, "ExternalSecret", "Namespace"}

// buildInBatches is build in linear time. The order of the objects may differ.
func buildInBatches(folder kustomization, resources map[string][]byte) ([]object.Object, error) {
	var all []object.Object
	for _, name := range folder.Resources {
		objects, err := object.ParseManifests(resources[name])
		if err != nil {
			return build(folder, resources) // Kustomize says what is wrong.
		}
		all = append(all, objects...)
	}
	if len(all) <= fewObjects {
		return build(folder, resources)
	}
	return patchInBatches(all, folder.Patches...)
}

// patchInBatches returns what Kustomize builds from objects and patches.
func patchInBatches(objects []object.Object, patches ...inlinePatch) ([]object.Object, error) {
	if len(objects) <= fewObjects {
		return build(asOneFile(objects, patches...))
	}
	built, err := buildApart(objects, patches, func(object.Ref) bool { return true })
	places := make(map[object.Ref]int, len(objects))
	for i, given := range objects {
		places[given.Ref()] = i + 1
	}
	if len(patches) > 0 && slices.ContainsFunc(built, func(given object.Object) bool { return places[given.Ref()] == 0 }) {
		built, err = buildApart(objects, patches, func(ref object.Ref) bool { return slices.Contains(unrelatedKinds, ref.Kind) })
	}
	slices.SortStableFunc(built, func(a, b object.Object) int { return places[a.Ref()] - places[b.Ref()] })
	identities := make(map[object.Ref]bool, len(built))
	for _, given := range built {
		identities[identityOf(given.Ref())] = true
	}
	if err == nil && len(identities) < len(built) {
		err = errors.New("the folder has one object twice")
	}
	return built, err
}

// identityOf tells objects apart as Kustomize does, to which no namespace is the same as default.
func identityOf(ref object.Ref) object.Ref {
	ref.Namespace = cmp.Or(ref.Namespace, "default")
	return ref
}

// buildApart returns what it could build, even with an error.
func buildApart(objects []object.Object, patches []inlinePatch, mayBeApart func(object.Ref) bool) (built []object.Object, err error) {
	named, targeted := namedBy(patches), slices.DeleteFunc(slices.Clone(patches), func(patch inlinePatch) bool { return patch.Target == nil })
	isTargeted := targetsOf(targeted)
	var together, apart []object.Object
	for _, given := range objects {
		switch ref := given.Ref(); {
		case !isPlain(given) || named[object.Ref{Kind: ref.Kind, Name: ref.Name}] || !mayBeApart(ref):
			together = append(together, given)
		case isTargeted(ref):
			apart = append(apart, given)
		default:
			built = append(built, given)
		}
	}
	type batch struct {
		objects []object.Object
		patches []inlinePatch
		err     error
	}
	batches := []batch{{objects: together, patches: patches}}
	for chunk := range slices.Chunk(apart, batchSize) {
		batches = append(batches, batch{objects: chunk, patches: targeted})
	}
	for _, done := range parallel.Map(batches, func(each batch) batch {
		each.objects, each.err = build(asOneFile(each.objects, each.patches...))
		return each
	}) {
		built, err = append(built, done.objects...), cmp.Or(err, done.err)
	}
	return built, err
}

func asOneFile(objects []object.Object, patches ...inlinePatch) (kustomization, map[string][]byte) {
	return kustomization{Resources: []string{"objects.yaml"}, Patches: patches}, map[string][]byte{"objects.yaml": stream(objects)}
}

// isPlain reports whether Kustomize passes an object on as it is, unless a patch reaches it.
// It unpacks lists, rewrites annotations as text, and acts on those of config.kubernetes.io.
func isPlain(given object.Object) bool {
	ref := given.Ref()
	annotations, isMap := given.Map("metadata")["annotations"].(map[string]any)
	if _, isSet := given.Map("metadata")["annotations"]; isSet && (!isMap || len(annotations) == 0) {
		return false
	}
	for name, value := range annotations {
		if _, isText := value.(string); !isText || strings.Contains(name, "config.k") {
			return false
		}
	}
	return ref.Name != "" && ref.Kind != "" && !strings.HasSuffix(ref.Kind, "List")
}

// namedBy returns the kind and name of each object that a patch without a target is for.
func namedBy(patches []inlinePatch) map[object.Ref]bool {
	named := map[object.Ref]bool{}
	for _, patch := range patches {
		if patch.Target == nil {
			// This is Kustomize's own reader, and the build says what is wrong.
			documents, _ := provider.NewDefaultDepProvider().GetResourceFactory().SliceFromBytes([]byte(patch.Patch))
			for _, document := range documents {
				named[object.Ref{Kind: document.GetKind(), Name: document.GetName()}] = true
			}
		}
	}
	return named
}

// targetsOf tells the objects whose kind and name a target matches. Like Kustomize, it reads both as regular expressions.
// A patch that renames an object is among those that match it, so later patches need no look at the new name.
func targetsOf(patches []inlinePatch) func(object.Ref) bool {
	var targets [][2]*regexp.Regexp
	for _, patch := range patches {
		kind, kindErr := regexp.Compile("^(?:" + cmp.Or(patch.Target.Kind, ".*") + ")$")
		name, nameErr := regexp.Compile("^(?:" + cmp.Or(patch.Target.Name, ".*") + ")$")
		if kindErr != nil || nameErr != nil {
			return func(object.Ref) bool { return true }
		}
		targets = append(targets, [2]*regexp.Regexp{kind, name})
	}
	return func(ref object.Ref) bool {
		return slices.ContainsFunc(targets, func(target [2]*regexp.Regexp) bool {
			return target[0].MatchString(ref.Kind) && target[1].MatchString(ref.Name)
		})
	}
}
