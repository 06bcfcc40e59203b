package load

import (
	"io/fs"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret"
)

// hostsKey is the key of an inventory that may name a file.
const hostsKey = "hosts"

// readHostFiles puts the content of each file of hosts in the place of its path, so that later stages know only one form.
func (s *Source) readHostFiles(fsys fs.FS, schema *jsonschema.Schema) (findings diag.Findings) {
	inventories := s.Fleet.Root.At("setup.inventories")
	for _, inventory := range inventories.KeysAsWritten() {
		written := inventories.Child(inventory).Child(hostsKey)
		if written == nil || written.Kind != Scalar {
			continue
		}
		hosts, problems := s.readHostFile(fsys, written, schema)
		if hosts == nil {
			hosts = &Value{Kind: Invalid, Position: written.Position}
		}
		findings = append(findings, problems...)
		s.Fleet.Root = s.Fleet.Root.With([]string{"setup", "inventories", inventory, hostsKey}, hosts)
	}
	s.Fleet.Flawed = s.Fleet.Flawed || findings.HasErrors()
	return findings
}

func (s *Source) readHostFile(fsys fs.FS, written *Value, schema *jsonschema.Schema) (*Value, diag.Findings) {
	name, isInput := layout.InputFile(written.Text())
	switch {
	case !isInput || name == layout.FleetFile || strings.HasPrefix(name, layout.ClustersDir+"/"):
		return nil, diag.Findings{RuleInvalidValue.At(written.Position, "use a path relative to the fleet folder, such as hosts/rack-a.yaml",
			"%q cannot be a file of hosts: it must be in the fleet folder, outside clusters/ and generated/", written.Text())}
	case slices.Contains(s.HostFiles, name):
		return nil, diag.Findings{RuleInvalidValue.At(written.Position, "give each inventory a file of its own",
			"%s is already the hosts file of another inventory", name)}
	}
	s.HostFiles = append(s.HostFiles, name)
	if _, err := fs.Stat(fsys, name); err != nil {
		return nil, diag.Findings{RuleUnreadable.At(written.Position,
			"write the path relative to the fleet folder, with / between folders, and make sure that the file is added to Git",
			"the file %s cannot be read: %s", name, cause(err))}
	}
	file, findings := readFile(fsys, File{Path: name, holdsHosts: true}, schema)
	if file.Root != nil && file.Root.Kind != Map {
		return nil, append(findings, RuleInvalidValue.At(file.Root.Position, "write one host on each line, like `node-1: {mac: MAC, bmc: URL}`",
			"the file is plain text, but must be a set of hosts"))
	}
	if keys := file.Root.Keys(); slices.Equal(keys, []string{hostsKey}) && findings.HasErrors() {
		return nil, append(slices.DeleteFunc(findings, func(found diag.Finding) bool { return !secret.Rule.Matches(found) }),
			RuleInvalidValue.At(diag.StartOf(name), "remove that line, so that each host's name starts a line",
				"the file starts with the key hosts, but must list the hosts directly"))
	}
	return file.Root, findings
}
