package schemagen_test

import (
	"testing"

	"github.com/invopop/jsonschema"

	"github.com/hcpfleet/hcpfleet/generator/internal/render"
	"github.com/hcpfleet/hcpfleet/generator/internal/schemagen"
	"github.com/hcpfleet/hcpfleet/internal/goldentest"
)

func newGenerator(t *testing.T) *schemagen.Generator {
	t.Helper()
	generator, err := schemagen.New()
	if err != nil {
		t.Fatal(err)
	}
	return generator
}

func TestCommittedFilesFollowTheTypes(t *testing.T) {
	const root = "../../../"
	generator := newGenerator(t)
	for path, schema := range map[string]*jsonschema.Schema{
		"schemas/fleet.schema.json":          generator.Fleet(),
		"schemas/cluster.schema.json":        generator.Cluster(),
		"templates/chart/values.schema.json": generator.Values(render.Values{}),
	} {
		text, err := schemagen.JSON(schema)
		if err != nil {
			t.Fatal(err)
		}
		goldentest.File(t, root+path, text)
	}
	goldentest.File(t, root+"docs/keys.md", schemagen.Reference(generator.Fleet(), generator.Cluster()))
}

func TestEveryKeyHasADescription(t *testing.T) {
	generator := newGenerator(t)
	keys := 0
	var check func(path string, schema *jsonschema.Schema)
	check = func(path string, schema *jsonschema.Schema) {
		if schema == nil {
			return
		}
		for pair := schema.Properties.Oldest(); pair != nil; pair = pair.Next() {
			keys++
			if pair.Value.Description == "" {
				t.Errorf("%s.%s has no description", path, pair.Key)
			}
			check(path+"."+pair.Key, pair.Value)
		}
		check(path+"[]", schema.Items)
		check(path+".*", schema.AdditionalProperties)
	}
	check("fleet", generator.Fleet())
	check("cluster", generator.Cluster())
	if keys < 200 {
		t.Errorf("saw only %d keys", keys)
	}
}
