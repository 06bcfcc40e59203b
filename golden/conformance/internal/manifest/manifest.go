// Package manifest reads Kubernetes objects with none of the product's code.
package manifest

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"
)

// Object is an untyped Kubernetes object.
type Object = unstructured.Unstructured

// SyncOptions is the annotation that holds an object's deletion guards.
const SyncOptions = "argocd.argoproj.io/sync-options"

// Decode returns the objects of a YAML stream, with Lists unpacked and empty documents left out.
func Decode(stream []byte) ([]*Object, error) {
	var objects []*Object
	documents := yaml.NewYAMLReader(bufio.NewReader(bytes.NewReader(stream)))
	for {
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			return objects, nil
		}
		if err != nil {
			return nil, err
		}
		var content map[string]any
		if err := yaml.UnmarshalStrict(document, &content); err != nil {
			return nil, fmt.Errorf("%w in:\n%s", err, document)
		}
		if items, ok := content["items"].([]any); ok && content["kind"] == "List" {
			for _, item := range items {
				objects = append(objects, &Object{Object: item.(map[string]any)})
			}
		} else if len(content) > 0 {
			objects = append(objects, &Object{Object: content})
		}
	}
}

// Parse is Decode for a test.
func Parse(t *testing.T, stream string) []*Object {
	t.Helper()
	objects, err := Decode([]byte(stream))
	if err != nil {
		t.Fatal(err)
	}
	return objects
}

// Read returns the objects of a file.
func Read(t *testing.T, path string) []*Object {
	t.Helper()
	stream, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return Parse(t, string(stream))
}

// Kustomize builds a folder.
func Kustomize(t *testing.T, dir string) []*Object {
	t.Helper()
	built, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(filesys.MakeFsOnDisk(), dir)
	if err != nil {
		t.Fatalf("build %s: %v", dir, err)
	}
	stream, err := built.AsYaml()
	if err != nil {
		t.Fatal(err)
	}
	return Parse(t, string(stream))
}

// Tree holds the objects of a generated folder.
type Tree struct {
	Bootstrap, ArgoCD, Hub []*Object
	Clusters               map[string][]*Object
}

// ReadTree reads a generated folder.
func ReadTree(t *testing.T, dir string) Tree {
	t.Helper()
	tree := Tree{
		Bootstrap: Kustomize(t, filepath.Join(dir, "bootstrap")),
		ArgoCD:    Kustomize(t, filepath.Join(dir, "argocd")),
		Hub:       Kustomize(t, filepath.Join(dir, "hub")),
		Clusters:  map[string][]*Object{},
	}
	files, err := filepath.Glob(filepath.Join(dir, "manifests", "*.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		tree.Clusters[strings.TrimSuffix(filepath.Base(file), ".yaml")] = Read(t, file)
	}
	return tree
}

// All returns every object of the tree.
func (tree Tree) All() []*Object {
	all := slices.Concat(tree.Bootstrap, tree.ArgoCD, tree.Hub)
	for _, objects := range tree.Clusters {
		all = append(all, objects...)
	}
	return all
}

// ID names an object as Kind/namespace/name.
func ID(object *Object) string {
	return object.GetKind() + "/" + object.GetNamespace() + "/" + object.GetName()
}

// OfKind returns the objects of the given kinds.
func OfKind(objects []*Object, kinds ...string) []*Object {
	return slices.DeleteFunc(slices.Clone(objects), func(o *Object) bool { return !slices.Contains(kinds, o.GetKind()) })
}

// Without returns the objects of all other kinds.
func Without(objects []*Object, kinds ...string) []*Object {
	return slices.DeleteFunc(slices.Clone(objects), func(o *Object) bool { return slices.Contains(kinds, o.GetKind()) })
}

// One returns the only object of a kind.
func One(t *testing.T, objects []*Object, kind string) *Object {
	t.Helper()
	found := OfKind(objects, kind)
	if len(found) != 1 {
		t.Fatalf("found %d objects of kind %s, want 1", len(found), kind)
	}
	return found[0]
}

// Field returns the value at a path, or nil.
func Field(object *Object, path ...string) any {
	value, _, _ := unstructured.NestedFieldNoCopy(object.Object, path...)
	return value
}

// Text returns the string at a path, or "".
func Text(object *Object, path ...string) string {
	text, _ := Field(object, path...).(string)
	return text
}

// Wave returns an object's sync wave. Like Argo CD, it reads anything but a number as 0.
func Wave(object *Object) int {
	wave, _ := strconv.Atoi(object.GetAnnotations()["argocd.argoproj.io/sync-wave"])
	return wave
}

// HasSyncOption reports whether an object carries an option such as "Delete=false".
func HasSyncOption(object *Object, option string) bool {
	return slices.ContainsFunc(strings.Split(object.GetAnnotations()[SyncOptions], ","), func(have string) bool {
		return strings.TrimSpace(have) == option
	})
}
