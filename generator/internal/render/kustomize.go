package render

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"
	"sigs.k8s.io/yaml"

	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/limit"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

const (
	kustomizationFile = "kustomization.yaml"
	kustomizeVersion  = "kustomize.config.k8s.io/v1beta1"
	kustomizeKind     = "Kustomization"
)

// kustomization has only the fields that the tool writes. None of them can make Kustomize reach for the network.
type kustomization struct {
	APIVersion string        `json:"apiVersion"`
	Kind       string        `json:"kind"`
	Resources  []string      `json:"resources"`
	Patches    []inlinePatch `json:"patches,omitempty"`
}

type inlinePatch struct {
	Patch   string              `json:"patch"`
	Target  *input.PatchTarget  `json:"target,omitempty"`
	Options *input.PatchOptions `json:"options,omitempty"`
}

func (k kustomization) file() []byte {
	k.APIVersion, k.Kind = kustomizeVersion, kustomizeKind
	// Kustomize takes an empty list, and refuses a missing one.
	k.Resources = append([]string{}, k.Resources...)
	// Structs of strings cannot fail to marshal.
	text, _ := yaml.Marshal(k)
	return text
}

// Kustomize builds one folder of a generated tree as Argo CD will. A folder that is absent has no objects.
func Kustomize(files layout.Files, dir string) ([]object.Object, error) {
	text, found := files[path.Join(dir, kustomizationFile)]
	if !found {
		if len(files.In(dir)) > 0 {
			return nil, fmt.Errorf("%s is missing", kustomizationFile)
		}
		return nil, nil
	}
	for _, name := range slices.Sorted(maps.Keys(files.In(dir))) {
		if name = strings.TrimPrefix(name, dir+"/"); name == "kustomization.yml" || name == kustomizeKind || isArgoCDSource(name) {
			return nil, fmt.Errorf("%s changes how Argo CD builds the folder", name)
		}
	}
	folder, err := readKustomization(text)
	if err != nil {
		return nil, err
	}
	resources := map[string][]byte{}
	for _, name := range folder.Resources {
		if resources[name], found = files[dir+"/"+strings.TrimPrefix(name, "./")]; !found || strings.Contains(name, ":") {
			return nil, fmt.Errorf("%s lists %q, which is not a file beside it", kustomizationFile, name)
		}
		if err := limit.CheckYAML(resources[name]); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return buildInBatches(folder, resources)
}

func readKustomization(text []byte) (folder kustomization, err error) {
	if err := limit.CheckYAML(text); err != nil {
		return folder, fmt.Errorf("%s: %w", kustomizationFile, err)
	}
	if err := yaml.UnmarshalStrict(text, &folder); err != nil {
		return folder, fmt.Errorf("%s is not as hcpfleet writes it: %w", kustomizationFile, err)
	}
	if cmp.Or(folder.APIVersion, kustomizeVersion) != kustomizeVersion || cmp.Or(folder.Kind, kustomizeKind) != kustomizeKind {
		return folder, fmt.Errorf("%s is not a %s of %s", kustomizationFile, kustomizeKind, kustomizeVersion)
	}
	if folder.Resources == nil {
		return folder, fmt.Errorf("%s has no list of resources", kustomizationFile)
	}
	return folder, nil
}

func build(folder kustomization, resources map[string][]byte) (objects []object.Object, err error) {
	// Kustomize panics on some malformed patches.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	memory := filesys.MakeFsInMemory()
	for name, content := range resources {
		if err := memory.WriteFile("/"+name, content); err != nil {
			return nil, err
		}
	}
	// Kustomize tries to clone a resource that it cannot parse, if its name can be a repository's. One that starts with ./ cannot.
	folder.Resources = slices.Clone(folder.Resources)
	for i, name := range folder.Resources {
		folder.Resources[i] = "./" + name
	}
	// It is written last, so that no resource takes its place.
	if err := memory.WriteFile("/"+kustomizationFile, folder.file()); err != nil {
		return nil, err
	}
	built, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(memory, "/")
	if err != nil {
		return nil, err
	}
	for _, resource := range built.Resources() {
		text, err := resource.MarshalJSON()
		if err != nil {
			return nil, err
		}
		parsed, err := object.Parse(text)
		if err != nil {
			return nil, err
		}
		objects = append(objects, parsed...)
	}
	return objects, nil
}
