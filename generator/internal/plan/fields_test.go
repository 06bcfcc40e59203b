package plan

import (
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// walkUpstream visits every field of the HostedCluster and NodePool specs that the three platforms can use, in 4.19 to 4.22.
func walkUpstream(t *testing.T, visit func(source, kind, field string, schema map[string]any)) {
	t.Helper()
	root := os.Getenv("HCPFLEET_UPSTREAM")
	if root == "" {
		t.Skip("HCPFLEET_UPSTREAM does not name the folder of upstream's CRDs")
	}
	paths, err := filepath.Glob(filepath.Join(root, "crds/hypershift-*/*.yaml"))
	if err != nil || len(paths) < 16 {
		t.Fatalf("found %d CRDs: %v", len(paths), err)
	}
	otherPlatforms := []string{"aws", "azure", "gcp", "ibmcloud", "powervs", "kms", "autoNode"}
	var walk func(source, kind, field string, schema map[string]any)
	walk = func(source, kind, field string, schema map[string]any) {
		visit(source, kind, field, schema)
		properties, _ := schema["properties"].(map[string]any)
		for _, name := range slices.Sorted(maps.Keys(properties)) {
			if !slices.Contains(otherPlatforms, name) {
				walk(source, kind, field+"."+name, properties[name].(map[string]any))
			}
		}
		if items, found := schema["items"].(map[string]any); found {
			walk(source, kind, field+"[]", items)
		}
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		crds, err := object.Parse(data)
		if err != nil {
			t.Fatal(err)
		}
		walk(path, crds[0].Text("spec.names.kind"), "spec", crds[0].Get("spec.versions[0].schema.openAPIV3Schema.properties.spec").(map[string]any))
	}
}

// This covers more than the keys can set, since overrides can set any field.
func TestEveryImmutableFieldOfUpstreamIsKnown(t *testing.T) {
	judgedElsewhere := []string{"spec.secretEncryption", "spec.configuration.featureGate.featureSet"}
	seen := 0
	walkUpstream(t, func(source, kind, field string, schema map[string]any) {
		rules, _ := schema["x-kubernetes-validations"].([]any)
		for _, rule := range rules {
			_, rest, isTransition := strings.Cut(text(rule.(map[string]any)["rule"]), "oldSelf")
			if !isTransition {
				continue
			}
			seen++
			// A rule such as self.services == oldSelf.services is about the field that it names.
			subject := field + rest[:strings.IndexAny(rest+" ", " )")]
			known := slices.ContainsFunc(fixedFields[kind+".hypershift.openshift.io"], func(fixed fixedField) bool {
				return !fixed.unenforced && keypath.Within(subject, fixed.path)
			})
			if !known && !slices.Contains(judgedElsewhere, subject) {
				t.Errorf("%s: %s has the rule %v", source, subject, rule)
			}
		}
	})
	if seen < 200 {
		t.Errorf("saw only %d transition rules", seen)
	}
}

func TestBuiltInFieldsAndDefaultsAreUpstreams(t *testing.T) {
	defaults := map[string]map[string]any{"HostedCluster": hostedClusterDefaults, "NodePool": nodePoolDefaults}
	exists := map[string]bool{}
	walkUpstream(t, func(source, kind, field string, schema map[string]any) {
		exists[kind+" "+field] = true
		if ours, theirs := defaults[kind][field], schema["default"]; ours != nil && theirs != nil && !reflect.DeepEqual(ours, theirs) {
			t.Errorf("%s: the default of %s is %v, not %v", source, field, theirs, ours)
		}
	})
	for kind, fields := range defaults {
		paths := slices.Collect(maps.Keys(fields))
		for _, fixed := range fixedFields[kind+".hypershift.openshift.io"] {
			paths = append(paths, fixed.path)
		}
		for _, path := range paths {
			if !exists[kind+" "+path] {
				t.Errorf("no %s has the field %s", kind, path)
			}
		}
	}
}
