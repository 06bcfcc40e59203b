package importer

import (
	"cmp"
	"fmt"
	"io/fs"
	"testing/fstest"

	"go.yaml.in/yaml/v3"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/render"
)

// HostFile is a new file of hosts.
type HostFile struct {
	Inventory, Path string
	Content         []byte
	Hosts           []string
	// Settings is the YAML that fleet.yaml needs for the file to count. Import does not edit that.
	Settings string
}

// server is a BareMetalHost of the input, with the NMStateConfig that has its MAC, or nil.
type server struct {
	host, config *manifest
	keys         keys
}

// hostImport is the hosts of one namespace on their way into a file.
type hostImport struct {
	*Result
	fleet     *fleet.Fleet
	inventory string
	servers   []*server
	// infraEnv is empty if the input lacks it.
	infraEnv *manifest
	// settings are the keys that the inventory lacks in fleet.yaml.
	settings keys
	// leftOut has the hosts that stay outside the fleet, by the reason.
	leftOut map[string][]*manifest
}

// importHosts reports whether the input has any, and marks the objects that the fleet will have as managed.
func (r *Result) importHosts(fsys fs.FS, f *fleet.Fleet, given *manifestIndex, managed map[object.Ref]bool) (found bool, err error) {
	configs, byNamespace := map[string][]*manifest{}, map[string][]*manifest{}
	for _, item := range given.all {
		ref := item.Ref()
		managed[ref] = managed[ref] || f.Host(ref) != nil
		if found = found || baremetal.IsHost(ref); baremetal.IsHost(ref) && !managed[ref] {
			byNamespace[ref.Namespace] = append(byNamespace[ref.Namespace], item)
		} else if baremetal.IsConfig(ref) {
			for mac := range portsOf(item) {
				configs[mac] = append(configs[mac], item)
			}
		}
	}
	for _, namespace := range sortedKeys(byNamespace) {
		h := &hostImport{Result: r, fleet: f, inventory: namespace, leftOut: map[string][]*manifest{}}
		h.infraEnv = cmp.Or(given.byRef[baremetal.InventoryRef(namespace)], &manifest{})
		for _, host := range byNamespace[namespace] {
			h.add(host, configs[baremetal.MAC(host.Text(baremetal.BootMAC))])
		}
		h.guess()
		if err := h.verify(); err != nil {
			return found, err
		}
		h.finish(fsys, managed)
	}
	return found, nil
}

// portsOf returns the ports of an NMStateConfig, by their MAC.
func portsOf(config *manifest) map[string]string {
	ports := map[string]string{}
	for _, port := range config.Root(nil).Get(baremetal.MACs).Items() {
		ports[baremetal.MAC(port.Get("macAddress").Text())] = port.Get("name").Text()
	}
	return ports
}

func (h *hostImport) add(host *manifest, configs []*manifest) {
	reason := ""
	switch label, _ := host.Map("metadata.labels")[baremetal.InventoryLabel].(string); {
	case label == "":
		reason = "no label ties it to an InfraEnv, so it may be one of the hub's own servers"
	case label != h.inventory:
		reason = fmt.Sprintf("its InfraEnv is named %q, but the fleet needs an InfraEnv to have the name of its namespace", label)
	case host.deleting:
		reason = "it is being deleted"
	case host.duplicate != nil || len(configs) > 1 || (len(configs) == 1 && configs[0].duplicate != nil):
		reason = "the input has two versions of it, or of its NMStateConfig"
	case host.Get(baremetal.Online) != true:
		reason = "it is not online, and the fleet would power it on"
	}
	if reason != "" {
		h.leftOut[reason] = append(h.leftOut[reason], host)
		return
	}
	added := &server{host: host}
	if len(configs) == 1 {
		added.config = configs[0]
	}
	h.servers = append(h.servers, added)
}

func (h *hostImport) path() string {
	return "hosts/" + h.inventory + ".yaml"
}

// content has one line for each host, in the order of the servers.
func (h *hostImport) content() (text []byte) {
	for _, each := range h.servers {
		line := nodeOf("", keys{each.host.Ref().Name: each.keys})
		line.Content[1].Style = yaml.FlowStyle
		text = append(text, marshal(line)...)
	}
	return text
}

// verify renders the file as it will be written, and drops each host that does not come out as it was given.
func (h *hostImport) verify() error {
	for known := -1; known != len(h.servers) && len(h.servers) > 0; {
		known = len(h.servers)
		written, _ := cmp.Or(h.fleet.Source.At("setup.inventories").Child(h.inventory), &load.Value{}).Plain().(keys)
		settings := object.Object{"apiVersion": input.APIVersion, "repo": keys{"url": h.fleet.Repo.URL}}
		settings.Set(keypath.Key("setup.inventories", h.inventory), object.JoinPatches(written, h.settings))
		folder := fstest.MapFS{layout.FleetFile: {Data: encode(settings)}, h.path(): {Data: h.content()}, layout.ClustersDir: {Mode: fs.ModeDir}}
		source, findings, err := load.Folder(folder)
		if err != nil {
			return err
		}
		model, modelFindings := fleet.Resolve(source, kinds.Scopes{})
		if findings = append(findings, modelFindings...); findings.HasErrors() {
			h.dropInvalid(findings)
			continue
		}
		hub, _, err := render.ForHub(model, folder)
		if err != nil {
			return err
		}
		made := object.ByRef(hub.Objects)
		h.drop(func(_ int, each *server) string { return each.loss(made[each.host.Ref()]) })
	}
	return nil
}

// dropInvalid goes by the line of each error. One that is not in the file is the inventory's, and so every host's.
func (h *hostImport) dropInvalid(findings diag.Findings) {
	byLine := map[int]string{}
	for _, finding := range findings {
		if finding.File != h.path() {
			finding.Line, finding.Message = 0, "its InfraEnv has a setting that fleet.yaml does not accept: "+finding.Message
		}
		if finding.Severity == diag.Error {
			byLine[finding.Line] = finding.Message
		}
	}
	h.drop(func(i int, _ *server) string {
		if len(byLine) > 1 {
			return byLine[i+1]
		}
		return cmp.Or(byLine[i+1], byLine[0])
	})
}

func (h *hostImport) drop(reasonFor func(index int, each *server) string) {
	var kept []*server
	for i, each := range h.servers {
		if reason := reasonFor(i, each); reason != "" {
			h.leftOut[reason] = append(h.leftOut[reason], each.host)
		} else {
			kept = append(kept, each)
		}
	}
	h.servers = kept
}

// loss says what a host has that the one made from its line lacks, or returns "".
func (s *server) loss(made object.Object) string {
	if lost := baremetal.SettingsLost(s.host.Object, made); len(lost) > 0 {
		return "hcpfleet has no key for its " + diag.Enumerate(lost, len(lost))
	}
	return ""
}

const mostHostNames = 5

func (h *hostImport) finish(fsys fs.FS, managed map[object.Ref]bool) {
	for _, reason := range sortedKeys(h.leftOut) {
		hosts := h.leftOut[reason]
		h.Findings = append(h.Findings, RuleHostLeftOut.At(hosts[0].Position,
			"to manage the host in the fleet, add it to the inventory's hosts by hand, and set the fields that have no key with setup.patches",
			"in the inventory %q, import leaves out %s: %s", h.inventory, namesOf(hosts), reason))
	}
	if len(h.servers) == 0 {
		return
	}
	if _, err := fs.Stat(fsys, h.path()); err == nil || h.fleet.Source.At("setup.inventories").Child(h.inventory).Child("hosts") != nil {
		h.Findings = append(h.Findings, RuleHostLeftOut.At(h.servers[0].host.Position,
			"add these to the inventory's hosts:"+yamlLines(h.content()),
			"the hosts are not imported: the inventory %q lists hosts already, or %s exists, and import overwrites nothing", h.inventory, h.path()))
		return
	}
	settings := keys{"setup": keys{"inventories": keys{h.inventory: h.settings}}}
	file := HostFile{Inventory: h.inventory, Path: h.path(), Content: h.content(), Settings: string(encode(settings))}
	for _, each := range h.servers {
		file.Hosts, managed[each.host.Ref()] = append(file.Hosts, each.host.Ref().Name), true
		if each.config != nil && !each.hasRenamedConfig() {
			managed[each.config.Ref()] = true
		}
	}
	h.HostFiles, managed[baremetal.InventoryRef(h.inventory)] = append(h.HostFiles, file), true
	h.warnOfFirstSync()
	h.warnOfInfraEnv()
}

func namesOf(items []*manifest) string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = item.Ref().Name
	}
	return diag.Enumerate(names, mostHostNames)
}
