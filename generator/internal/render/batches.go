package render

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"regexp"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/parallel"
)

// Kustomize compares each object with every other, so it takes minutes for a few thousand. The kinds that grow with the number of hosts
// are therefore built apart, in small batches. That gives the same objects, since Kustomize follows no reference from or to these kinds.
var numerousKinds = []string{baremetal.HostKind, baremetal.ConfigKind, "ExternalSecret"}

const batchSize = 50

// buildInBatches is build in linear time. The order of the objects may differ.
func buildInBatches(folder kustomization, resources map[string][]byte) ([]object.Object, error) {
	rest, apart := setApart(folder, resources)
	if len(apart) <= batchSize {
		return build(folder, resources)
	}
	objects, err := build(folder, rest)
	if err != nil {
		return nil, err
	}
	targeted := slices.DeleteFunc(slices.Clone(folder.Patches), func(patch inlinePatch) bool { return !mayReachNumerous(patch) })
	type result struct {
		objects []object.Object
		err     error
	}
	for _, built := range parallel.Map(slices.Collect(slices.Chunk(apart, batchSize)), func(batch []object.Object) (built result) {
		if built.objects = batch; len(targeted) > 0 {
			built.objects, built.err = build(asOneFile(batch, targeted...))
		}
		return built
	}) {
		objects, err = append(objects, built.objects...), cmp.Or(err, built.err)
	}
	if err == nil && len(object.ByRef(objects)) < len(objects) {
		err = errors.New("the folder has one object twice")
	}
	return objects, err
}

func asOneFile(objects []object.Object, patches ...inlinePatch) (kustomization, map[string][]byte) {
	return kustomization{Resources: []string{"objects.yaml"}, Patches: patches}, map[string][]byte{"objects.yaml": stream(objects)}
}

// setApart leaves in the files what Kustomize must see together: all other kinds, and each object that a patch without a target names.
func setApart(folder kustomization, resources map[string][]byte) (rest map[string][]byte, apart []object.Object) {
	named := map[object.Ref]bool{}
	for _, patch := range folder.Patches {
		documents, _ := object.ParseManifests([]byte(patch.Patch)) // A JSON patch is a list, and has a target.
		for _, document := range documents {
			if patch.Target == nil {
				named[object.Ref{Kind: document.Ref().Kind, Name: document.Ref().Name}] = true
			}
		}
	}
	rest = maps.Clone(resources)
	for _, name := range folder.Resources {
		if !slices.ContainsFunc(numerousKinds, func(kind string) bool { return bytes.Contains(resources[name], []byte(kind)) }) {
			continue
		}
		objects, err := object.ParseManifests(resources[name])
		if err != nil {
			continue // Kustomize says what is wrong.
		}
		var staying []object.Object
		for _, given := range objects {
			ref := given.Ref()
			if slices.Contains(numerousKinds, ref.Kind) && ref.Name != "" && !named[object.Ref{Kind: ref.Kind, Name: ref.Name}] &&
				given.Annotation("config.kubernetes.io/local-config") == "" {
				apart = append(apart, given)
			} else {
				staying = append(staying, given)
			}
		}
		if len(staying) < len(objects) {
			rest[name] = stream(staying)
		}
	}
	return rest, apart
}

// mayReachNumerous reads a target's kind as Kustomize does, as a regular expression.
func mayReachNumerous(patch inlinePatch) bool {
	return patch.Target != nil && slices.ContainsFunc(numerousKinds, func(kind string) bool {
		matches, err := regexp.MatchString("^(?:"+cmp.Or(patch.Target.Kind, kind)+")$", kind)
		return matches || err != nil
	})
}
