package allocate

import (
	"bytes"
	"io/fs"
	"path"

	"go.yaml.in/yaml/v3"

	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
)

// clusterFile has the keys that new writes, in the order of the file.
type clusterFile struct {
	Profiles profileNames `yaml:"profile,omitempty,flow"`
	API      struct {
		LoadBalancerIP string `yaml:"loadBalancerIP,omitempty"`
		Port           int    `yaml:"port,omitempty"`
	} `yaml:"api,omitempty"`
	Ingress struct {
		Addresses []string `yaml:"addresses,omitempty,flow"`
	} `yaml:"ingress,omitempty"`
	Network struct {
		VLANID int `yaml:"vlanId,omitempty"`
	} `yaml:"network,omitempty"`
}

type profileNames []string

// MarshalYAML writes a single name without brackets.
func (p profileNames) MarshalYAML() (any, error) {
	if len(p) == 1 {
		return p[0], nil
	}
	return []string(p), nil
}

// content points editors at the schema, if the fleet folder has it.
func (c clusterFile) content(fsys fs.FS) []byte {
	var out bytes.Buffer
	schema := path.Join(layout.SchemasDir, "cluster.schema.json")
	if _, err := fs.Stat(fsys, schema); err == nil {
		out.WriteString("# yaml-language-server: $schema=../" + schema + "\n")
	}
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	// A buffer takes every write, and the struct holds only text and numbers.
	_ = encoder.Encode(c)
	_ = encoder.Close()
	return out.Bytes()
}
