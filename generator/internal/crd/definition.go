package crd

import (
	"encoding/json"
	"fmt"
	"sync"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
)

const (
	crdAPIVersion = "apiextensions.k8s.io/v1"
	crdKind       = "CustomResourceDefinition"
)

// header is the part of a CRD that says what it defines.
type header struct {
	APIVersion string
	Metadata   struct{ Name string }
	Spec       struct {
		Group string
		Names struct{ Kind string }
		Scope apiextensionsv1.ResourceScope
	}
}

func (h header) groupKind() schema.GroupKind {
	return schema.GroupKind{Group: h.Spec.Group, Kind: h.Spec.Names.Kind}
}

func (h header) check() error {
	switch {
	case len(validation.IsDNS1123Subdomain(h.Metadata.Name)) > 0:
		return fmt.Errorf("%q is not a valid name for a CRD", h.Metadata.Name)
	case h.APIVersion != crdAPIVersion:
		return fmt.Errorf("%s has the apiVersion %q, and hubs serve only %s", h.Metadata.Name, h.APIVersion, crdAPIVersion)
	case h.Spec.Group == "" || h.Spec.Names.Kind == "" || h.Spec.Scope == "":
		return fmt.Errorf("%s lacks spec.group, spec.names.kind or spec.scope", h.Metadata.Name)
	}
	return nil
}

// definition is one CRD.
type definition struct {
	header
	file     string
	stored   []byte
	versions func() ([]*version, error)
}

// version is one version of a CRD.
type version struct {
	Name         string
	Served       bool
	Schema       struct{ OpenAPIV3Schema *node }
	Subresources apiextensionsv1.CustomResourceSubresources

	namespaced bool
	// growing guards what objects have reached of the schema.
	growing sync.RWMutex
	// passed has, by the hash of each object that could be created, the cost of its rules.
	passed sync.Map
}

func newDefinition(head header, file string, stored []byte) *definition {
	crd := &definition{header: head, file: file, stored: stored}
	crd.versions = sync.OnceValues(crd.parseVersions)
	return crd
}

// parseVersions returns the versions that are served.
func (d *definition) parseVersions() ([]*version, error) {
	var document struct {
		Spec struct{ Versions []*version }
	}
	if err := json.Unmarshal(d.stored, &document); err != nil {
		return nil, fmt.Errorf("%s is not a valid CRD (%w)", d.Metadata.Name, err)
	}
	var served []*version
	for _, version := range document.Spec.Versions {
		if version == nil || !version.Served {
			continue
		}
		root := version.Schema.OpenAPIV3Schema
		if err := root.prepare(); err != nil {
			return nil, fmt.Errorf("the schema of %s %s is not valid (%w)", d.Metadata.Name, version.Name, err)
		}
		root.isRoot = true
		version.namespaced = d.Spec.Scope == apiextensionsv1.NamespaceScoped
		served = append(served, version)
	}
	if len(served) == 0 {
		return nil, fmt.Errorf("%s serves no version", d.Metadata.Name)
	}
	return served, nil
}
