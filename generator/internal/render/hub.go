package render

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"text/template"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"sigs.k8s.io/yaml"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/templates"
)

// Hub is generated/bootstrap, generated/argocd and generated/hub.
type Hub struct {
	Files layout.Files
	// Objects is what Kustomize builds from the three folders.
	Objects []object.Object
	// Unpatched is the same without setup.patches and setup.managedElsewhere.
	Unpatched []object.Object
}

var hubTemplates = sync.OnceValues(func() (*template.Template, error) {
	externalSecret, err := fs.ReadFile(templates.FS, "chart/templates/0-secrets.yaml")
	if err != nil {
		return nil, err
	}
	// The chart's template needs toJson and list of Helm's functions.
	parsed, err := template.New("externalSecret").Funcs(template.FuncMap{
		"json": toJSON, "addressPool": fleet.AddressPool, "toJson": toJSON, "list": func(items ...any) []any { return items },
		"imageArch": baremetal.ImageArch, "join": strings.Join,
	}).Parse(strings.TrimSuffix(string(externalSecret), "\n"))
	if err != nil {
		return nil, err
	}
	return parsed.ParseFS(templates.FS, "*.tmpl", "*/*.tmpl")
})

// ForHub renders all that is not one cluster's. It reads the files of setup.patches and trustBundles from fsys.
func ForHub(f *fleet.Fleet, fsys fs.FS) (*Hub, diag.Findings, error) {
	hub := &Hub{Files: layout.Files{}}
	var findings diag.Findings
	data := hubData{f}
	for _, dir := range []string{layout.HubDir, layout.ArgoCDDir, layout.BootstrapDir} {
		resources, err := renderFolder(dir, data)
		if err != nil {
			return nil, nil, fmt.Errorf("rendering %s: %w", dir, err)
		}
		parsed := parsedFiles{}
		objects, err := parsed.inOrder(resources)
		if err == nil && dir == layout.HubDir {
			if findings, err = addShared(f, fsys, resources, objects); err == nil {
				objects, err = parsed.inOrder(resources)
			}
		}
		if err != nil {
			return nil, nil, fmt.Errorf("reading %s: %w", dir, err)
		}
		folder := kustomization{Resources: slices.Sorted(maps.Keys(resources))}
		hub.Unpatched = append(hub.Unpatched, objects...)
		if dir == layout.HubDir {
			var failures diag.Findings
			folder.Patches, objects, failures = applyPatches(f, fsys, objects)
			findings = slices.Concat(findings, failures, checkManagedElsewhere(f, objects))
			deletions, kept := leaveOut(f, objects)
			folder.Patches, objects = append(folder.Patches, deletions...), kept
		}
		resources[kustomizationFile] = folder.file()
		for name, content := range resources {
			hub.Files[path.Join(dir, name)] = slices.Concat([]byte(yamlHeader), content)
		}
		hub.Objects = append(hub.Objects, objects...)
	}
	return hub, findings, nil
}

// parsedFiles holds the objects of each file that was read.
type parsedFiles map[string][]object.Object

// inOrder gives what Kustomize builds from the tool's own files, in a fraction of its time. A test holds the two together.
func (p parsedFiles) inOrder(files map[string][]byte) (objects []object.Object, err error) {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if p[name] == nil {
			if p[name], err = object.ParseManifests(files[name]); err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
		}
		objects = append(objects, p[name]...)
	}
	return objects, nil
}

// renderFolder returns the files that a folder's templates give.
func renderFolder(dir string, data hubData) (map[string][]byte, error) {
	names, err := fs.Glob(templates.FS, dir+"/*.yaml.tmpl")
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	for _, name := range names {
		if err := addFile(files, strings.TrimSuffix(path.Base(name), ".tmpl"), path.Base(name), data); err != nil {
			return nil, err
		}
	}
	switch dir {
	case layout.ArgoCDDir:
		files["applicationset.yaml"], err = applicationSet(data)
	case layout.HubDir:
		err = addHosts(data.Fleet, files)
	}
	return files, err
}

// addHosts gives each inventory a file of its own, so that a change to one rack shows as that.
func addHosts(f *fleet.Fleet, files map[string][]byte) error {
	type inventoryData struct {
		Arch  string
		Hosts []*fleet.Host
	}
	for name, inventory := range f.Setup.Inventories {
		data := inventoryData{baremetal.HostArch(inventory.Arch), f.HostsOf(name)}
		if err := addFile(files, layout.HostsFile(name), "hosts.tmpl", data); err != nil {
			return err
		}
	}
	return nil
}

// addFile adds what a template renders, unless that is nothing.
func addFile(files map[string][]byte, name, templateName string, data any) error {
	content, err := execute(templateName, data)
	if content = bytes.TrimSpace(content); err == nil && len(content) > 0 {
		files[name] = append(content, '\n')
	}
	return err
}

func execute(name string, data any) ([]byte, error) {
	parsed, err := hubTemplates()
	if err != nil {
		return nil, err
	}
	var content bytes.Buffer
	err = parsed.ExecuteTemplate(&content, name, data)
	return content.Bytes(), err
}

// applicationSet joins several files, since the ApplicationSet's own {{ }} must reach Argo CD as they are.
func applicationSet(data hubData) ([]byte, error) {
	fixed, err := fs.ReadFile(templates.FS, "argocd/applicationset.yaml")
	if err != nil {
		return nil, err
	}
	settings, err := execute("applicationset.patch.tmpl", data)
	if err != nil {
		return nil, err
	}
	parts := [][]byte{fixed, settings}
	if data.HasManualSync() {
		manual, err := fs.ReadFile(templates.FS, "argocd/applicationset.manual.yaml")
		if err != nil {
			return nil, err
		}
		parts = append(parts, manual)
	}
	joined := []byte("{}")
	for _, part := range parts {
		if part, err = yaml.YAMLToJSON(part); err != nil {
			return nil, err
		}
		if joined, err = jsonpatch.MergePatch(joined, part); err != nil {
			return nil, err
		}
	}
	return yaml.JSONToYAML(joined)
}
