//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	apiextensions "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"
)

// kubeconform reads its schemas from disk, and has none for the one built-in kind.
const kubeconform = `kubeconform -skip Namespace -schema-location '../schemas/{{.ResourceKind}}_{{.ResourceAPIVersion}}.json' ../rendered`

// preparePeers writes what the peers need beside the fleet in dir/fleet, and returns their commands.
func preparePeers(dir string, size int, crds string) ([]contender, error) {
	files, err := kubeconformSchemas(crdFolders(crds))
	if err != nil {
		return nil, err
	}
	files["rendered/.keep"] = ""
	files["helmfile.yaml"] = "releases:\n" +
		repeat(size, "  - {name: "+clusterName+", chart: ./fleet/generated/chart, values: [fleet/generated/values/"+clusterName+".yaml]}\n")
	loop := fmt.Sprintf("ls generated/values | xargs -P %d -I FILE ", runtime.NumCPU())
	const template = "helm template generated/chart -f generated/values/FILE"
	return []contender{
		{"`helm template` loop", "", loop + template},
		{"the loop, then kubeconform", "", loop + "sh -c '" + template + " >../rendered/FILE' && " + kubeconform},
		{"`helmfile template`", "", fmt.Sprintf("helmfile --file ../helmfile.yaml template --skip-deps --concurrency %d", runtime.NumCPU())},
	}, writeFiles(dir, files)
}

func kubeconformSchemas(folders []string) (map[string]string, error) {
	schemas := map[string]string{}
	for _, folder := range folders {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
			if err != nil {
				return nil, err
			}
			var crd apiextensions.CustomResourceDefinition
			if err := yaml.Unmarshal(text, &crd); err != nil {
				return nil, fmt.Errorf("%s: %w", entry.Name(), err)
			}
			for _, version := range crd.Spec.Versions {
				schema, err := json.Marshal(version.Schema.OpenAPIV3Schema)
				if err != nil {
					return nil, err
				}
				schemas["schemas/"+strings.ToLower(crd.Spec.Names.Kind)+"_"+version.Name+".json"] = string(schema)
			}
		}
	}
	return schemas, nil
}
