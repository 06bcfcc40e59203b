package fleet

import (
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// ManagedClusterWave is also the wave of what lives in the guest. A later wave is deleted first, and would wait for a dead guest.
const ManagedClusterWave = 3

// Extra is what is known of an entry of extraManifests besides its content.
type Extra struct {
	// Ref is the object that it becomes on the hub.
	Ref object.Ref
	// Provides is the Secret that an operator makes of it, or else Ref.
	Provides object.Ref
	// MayBeClusterWide is set when it names no namespace and its kind is not known, so that the namespace of Ref is a guess.
	MayBeClusterWide bool
	source           *load.Value
}

// completeManifests checks that each of the extraManifests is an object, and gives it a wave and the cluster's guards.
func (c *Cluster) completeManifests(check *checker, scopes kinds.Scopes) {
	var complete []input.Foreign
	entries := present(c.Entries["extraManifests"])
	for i, manifest := range c.ExtraManifests {
		if !check.isObject(manifest, entries[i]) {
			continue
		}
		c.completeManifest(manifest)
		complete, c.Extras = append(complete, manifest), append(c.Extras, newExtra(manifest, entries[i], scopes, c.Namespace))
	}
	c.ExtraManifests, c.ExtraIndex = complete, indexExtras(c.Extras)
}

func newExtra(manifest object.Object, entry Entry, scopes kinds.Scopes, namespace string) Extra {
	ref, provides := scopes.Identity(manifest, namespace), kinds.Provides(manifest)
	provides.Namespace = ref.Namespace
	return Extra{
		Ref: ref, Provides: provides, source: entry.Value,
		MayBeClusterWide: scopes.Of(manifest) == kinds.Unknown && manifest.Ref().Namespace == "",
	}
}

// completeManifests does the same for setup.extraManifests. The hub Application has no namespace to lend, and always has the guards.
func (f *Fleet) completeManifests(check *checker, entries []Entry) {
	var complete []input.Foreign
	for i, given := range f.Setup.ExtraManifests {
		manifest, entry := object.Object(given), entries[i]
		switch ref := manifest.Ref(); {
		case strings.HasSuffix(ref.Kind, "List") && manifest["items"] != nil:
			check.report(load.RuleInvalidValue, deepest(entry.Value, "kind"), "make each item an entry of its own",
				"%s is a %s, whose items would not be protected from deletion", entry.Path, ref.Kind)
		case !check.isObject(manifest, entry):
		case ref.Namespace == "" && f.Scopes.Of(manifest) == kinds.Namespaced:
			check.report(load.RuleMissingKey, deepest(entry.Value, "metadata"),
				"add metadata.namespace; HostedClusters are in the namespace clusters, unless a cluster sets another",
				"%s.metadata.namespace is missing, and a %s needs one", entry.Path, ref.Kind)
		default:
			options := object.Guards
			if kinds.BuiltInScope(manifest) == kinds.ClusterWide {
				manifest.Unset("metadata", "namespace")
			} else if kinds.BuiltInScope(manifest) == kinds.Unknown {
				// An earlier wave may install its operator.
				options += ",SkipDryRunOnMissingResource=true"
			}
			withWave(manifest)[object.SyncOptionsAnnotation] = withOptions(manifest.Annotation(object.SyncOptionsAnnotation), options)
			extra := newExtra(manifest, entry, f.Scopes, "")
			extra.Ref = manifest.Ref()
			complete, f.Extras = append(complete, manifest), append(f.Extras, extra)
		}
	}
	f.Setup.ExtraManifests, f.ExtraIndex = complete, indexExtras(f.Extras)
}

// isObject reports what keeps an entry from being a Kubernetes object.
func (c *checker) isObject(manifest object.Object, entry Entry) bool {
	before, path := len(c.findings), entry.Path
	for _, field := range []string{"apiVersion", "kind", "metadata.name"} {
		if manifest.Text(field) == "" {
			c.report(load.RuleMissingKey, entry.Value.Position, "give each object its apiVersion, kind and metadata.name",
				"%s.%s is missing, or is not text", path, field)
		}
	}
	if _, err := schema.ParseGroupVersion(manifest.Text("apiVersion")); err != nil {
		c.report(load.RuleInvalidValue, deepest(entry.Value, "apiVersion"), "write it like v1 or example.com/v1",
			"%s.apiVersion: %q is not a group and version", path, manifest.Text("apiVersion"))
	}
	if annotations := manifest.Get("metadata.annotations"); annotations != nil {
		if _, isMap := annotations.(map[string]any); !isMap {
			c.report(load.RuleInvalidValue, deepest(entry.Value, "metadata.annotations"),
				"write each annotation on a line of its own, with a colon between its name and its value",
				"%s.metadata.annotations must be a map", path)
		}
	}
	return len(c.findings) == before
}

func (c *Cluster) completeManifest(manifest object.Object) {
	metadata := manifest["metadata"].(map[string]any)
	// Argo CD would do the same. The output has it only for Kubernetes's own kinds, so that pinning a CRD changes no file.
	if kinds.BuiltInScope(manifest) == kinds.Namespaced && manifest.Ref().Namespace == "" {
		metadata["namespace"] = c.Namespace
	}
	annotations := withWave(manifest)
	if c.DeletionPolicy != input.Delete || manifest.Ref().Kind == "Namespace" {
		annotations[object.SyncOptionsAnnotation] = withOptions(manifest.Annotation(object.SyncOptionsAnnotation), object.Guards)
		if c.Prune {
			annotations[object.CompareOptionsAnnotation] = withOptions(manifest.Annotation(object.CompareOptionsAnnotation), "IgnoreExtraneous")
		}
	}
}

// withWave gives a manifest its wave, unless it has one, and returns its annotations.
func withWave(manifest object.Object) map[string]any {
	annotations := manifest.Map("metadata.annotations")
	if annotations == nil {
		annotations = map[string]any{}
		manifest.Map("metadata")["annotations"] = annotations
	}
	if annotations[object.SyncWaveAnnotation] == nil {
		annotations[object.SyncWaveAnnotation] = "0"
		if kinds.NeedsGuestToGo(manifest.Ref()) {
			annotations[object.SyncWaveAnnotation] = strconv.Itoa(ManagedClusterWave)
		}
	}
	return annotations
}

// withOptions adds to a comma-separated list of Argo CD's options those that it lacks.
func withOptions(given, wanted string) string {
	var options []string
	for option := range strings.SplitSeq(wanted+","+given, ",") {
		if option = strings.TrimSpace(option); option != "" && !slices.Contains(options, option) {
			options = append(options, option)
		}
	}
	return strings.Join(options, ",")
}
