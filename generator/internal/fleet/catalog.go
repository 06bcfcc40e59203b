package fleet

import (
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/mirror"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

var catalogOrigins = []origin{from("metadata.name", "name"), from("spec", "image")}

// CatalogName returns the source of the cluster's subscriptions that name none.
func (c *Cluster) CatalogName() string {
	if c.Guest.Catalog == nil {
		return mirror.RedHatCatalog
	}
	return c.Guest.Catalog.Name
}

func (c *Cluster) catalogSource() []GuestObject {
	catalog := c.Guest.Catalog
	if catalog == nil {
		return nil
	}
	fill(&catalog.Name, "mirrored-operators")
	spec := map[string]any{"sourceType": "grpc", "image": catalog.Image}
	// Otherwise OLM would not see what is mirrored later under the same tag.
	if !mirror.HasDigest(catalog.Image) {
		spec["updateStrategy"] = map[string]any{"registryPoll": map[string]any{"interval": "30m0s"}}
	}
	made := object.New(kinds.OLMGroup+"/v1alpha1", kinds.CatalogSource, mirror.CatalogNamespace, catalog.Name)
	made["spec"] = spec
	return []GuestObject{{made, c.Source.At("guest.catalog"), catalogOrigins}}
}
