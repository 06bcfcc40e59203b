package crd

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/hcpfleet/hcpfleet/generator/internal/parallel"
)

// Source is a file or stream that may hold CRDs.
type Source struct {
	Name string
	Data []byte
}

// Pinned is a CRD as it is to be stored.
type Pinned struct {
	Name string
	// Path is relative to the fleet folder.
	Path string
	Data []byte
	// Existing is the file that holds the kind's CRD now, if any.
	Existing string
	// Unchanged is set when Path holds Data already.
	Unchanged bool
}

// Pin picks the wanted kinds from the sources, and names the CRDs that it skipped. Both lists are sorted. It writes nothing.
func Pin(fsys fs.FS, sources []Source, wanted func(schema.GroupKind) bool) (pinned []Pinned, skipped []string, err error) {
	chosen := map[string]*definition{}
	for _, file := range parallel.Map(sources, func(source Source) pinnedFile {
		definitions, err := definitionsIn(source.Name, source.Data)
		return pinnedFile{path: source.Name, definitions: definitions, err: err}
	}) {
		if file.err != nil {
			return nil, nil, fmt.Errorf("%s: %w", file.path, file.err)
		}
		for _, crd := range file.definitions {
			name := crd.Metadata.Name
			if !wanted(crd.groupKind()) {
				skipped = append(skipped, name)
				continue
			}
			if other := chosen[name]; other != nil && !bytes.Equal(other.stored, crd.stored) {
				return nil, nil, fmt.Errorf("%s and %s hold different CRDs named %s; give only the one that the hub has", other.file, crd.file, name)
			}
			if _, err := crd.versions(); err != nil {
				return nil, nil, fmt.Errorf("%s: %w", file.path, err)
			}
			chosen[name] = crd
		}
	}
	existing := readFolder(fsys)
	for _, name := range slices.Sorted(maps.Keys(chosen)) {
		pin, err := place(chosen, name, existing)
		if err != nil {
			return nil, nil, err
		}
		pinned = append(pinned, pin)
	}
	slices.Sort(skipped)
	return pinned, slices.Compact(skipped), nil
}

// place finds the file that a CRD replaces. One that was put there by hand may hold others, which must not be lost.
func place(chosen map[string]*definition, name string, existing []pinnedFile) (Pinned, error) {
	pin := Pinned{Name: name, Path: storedPath(name), Data: chosen[name].stored}
	for _, file := range existing {
		index := slices.IndexFunc(file.definitions, func(crd *definition) bool { return crd.Metadata.Name == name })
		if index < 0 && file.path != pin.Path {
			continue
		}
		for _, other := range file.definitions {
			if chosen[other.Metadata.Name] == nil {
				return Pinned{}, fmt.Errorf("%s would replace %s, which also holds %s; move that file out of the folder and add it too",
					name, file.path, other.Metadata.Name)
			}
		}
		if file.path != pin.Path || pin.Existing == "" {
			pin.Existing = file.path
			pin.Unchanged = file.path == pin.Path && index >= 0 && bytes.Equal(file.definitions[index].stored, pin.Data)
		}
	}
	return pin, nil
}

// MayHoldOne reports whether a file mentions a CRD at all.
func MayHoldOne(data []byte) bool {
	text, err := toUTF8(data)
	return err == nil && bytes.Contains(text, []byte(crdKind))
}
