package allocate

import (
	"cmp"
	"encoding/json"
	"io/fs"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go4.org/netipx"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/metallb"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/parallel"
	"github.com/hcpfleet/hcpfleet/generator/internal/render"
)

// used is all that a new cluster cannot have. It errs toward too much: a value that is passed over costs little,
// and one that is given twice cannot be changed later.
type used struct {
	vlans, ports numbers
	addresses    netipx.IPSetBuilder
}

// usedIn reads the rendered objects as well as the keys, so that overrides, patches and extra manifests count.
func usedIn(fsys fs.FS, f *fleet.Fleet, files layout.Files) (*used, error) {
	u := &used{vlans: numbers{}, ports: numbers{}}
	hub, _, err := render.ForHub(f, fsys)
	if err != nil {
		return nil, err
	}
	u.addHub(f)
	u.addObjects(hub.Objects)
	type parsed struct {
		objects []object.Object
		err     error
	}
	for _, batch := range render.Batches(f.Clusters) {
		for i, cluster := range parallel.Map(batch, func(c *fleet.Cluster) (p parsed) {
			p.objects, p.err = object.ParseManifests(files[layout.ManifestsFile(c.Name)])
			return p
		}) {
			if cluster.err != nil {
				return nil, cluster.err
			}
			u.addKeysOf(batch[i])
			u.addObjects(cluster.objects)
		}
	}
	return u, nil
}

func (u *used) addHub(f *fleet.Fleet) {
	u.addPools(f.Hub.LoadBalancerAddresses)
	for _, network := range f.Hub.Network.MachineCIDR {
		u.addEdges(network)
	}
	for _, inventory := range f.Setup.Inventories {
		u.vlans[inventory.Network.VLANID] = true
		u.addPools(slices.Concat(inventory.Network.Gateway, inventory.Network.DNS))
	}
	for _, host := range f.Hosts {
		for _, address := range host.Addresses() {
			u.addresses.Add(address.Addr())
			u.addEdges(address.String())
		}
	}
}

// addKeysOf covers what a cluster's objects may lack, such as the VLAN of one that has no pool.
func (u *used) addKeysOf(c *fleet.Cluster) {
	u.addPools(slices.Concat(c.API.LoadBalancerIP, c.Ingress.Addresses))
	for _, network := range c.Network.MachineCIDR {
		u.addEdges(network)
	}
	c.Source.Walk("", func(path string, value *load.Value) {
		switch number, _ := value.Scalar.(int64); {
		case strings.HasSuffix(path, ".vlanId"):
			u.vlans[int(number)] = true
		case keypath.Within(path, "api") || keypath.Within(path, "services"):
			u.ports[int(number)] = true
			u.addText(value.Text())
		}
	})
}

func (u *used) addPools(ranges []string) {
	for _, text := range ranges {
		if span, err := input.ParseAddressRange(text); err == nil {
			u.addresses.AddRange(span)
		}
	}
}

// numberedAttachment matches a name such as vlan-210, which is all that tells the VLAN of an attachment outside Git.
var numberedAttachment = regexp.MustCompile(`vlan[-.]?(\d{1,4})\b`)

func (u *used) addObjects(objects []object.Object) {
	for _, given := range objects {
		u.addValue("", map[string]any(given))
	}
	for _, service := range hypershift.ReadCluster(hypershift.FindCluster(objects)).Services() {
		u.ports[service.Port.Number()] = true
	}
	for _, pool := range hypershift.FindPools(objects) {
		for _, name := range pool.Attachments() {
			_, own, _ := strings.Cut(name.Text(), "/")
			if found := numberedAttachment.FindStringSubmatch(cmp.Or(own, name.Text())); found != nil {
				id, _ := strconv.Atoi(found[1]) // The pattern has vouched for it.
				u.vlans[id] = true
			}
		}
	}
}

// addValue looks at every depth, since a ManifestWork holds other objects, and an attachment holds its settings as JSON.
func (u *used) addValue(key string, value any) {
	switch value := value.(type) {
	case map[string]any:
		if pool := object.Object(value); value["kind"] == metallb.PoolKind {
			for _, span := range metallb.Ranges(pool) {
				u.addresses.AddRange(span)
			}
		}
		for name, field := range value {
			// NMState writes a VLAN as vlan: {id: 210}.
			if key == "vlan" && name == "id" {
				name = key
			}
			u.addValue(name, field)
		}
	case []any:
		for _, item := range value {
			u.addValue(key, item)
		}
	case int64:
		u.addNumber(key, int(value))
	case float64:
		u.addNumber(key, int(value))
	case string:
		var settings map[string]any
		if strings.HasPrefix(strings.TrimSpace(value), "{") && json.Unmarshal([]byte(value), &settings) == nil {
			u.addValue(key, settings)
		}
		u.addText(value)
	}
}

func (u *used) addNumber(key string, number int) {
	switch strings.ToLower(key) {
	case "vlan", "vlanid":
		u.vlans[number] = true
	case "nodeport":
		u.ports[number] = true
	}
}

// addText takes addresses, alone or between commas, and the host of a URL. A CIDR is a network here, whose addresses may be free.
func (u *used) addText(text string) {
	for word := range strings.SplitSeq(text, ",") {
		if word = strings.TrimSpace(word); strings.Contains(word, "://") {
			if parsed, err := url.Parse(word); err == nil {
				word = parsed.Hostname()
			}
		}
		if address, err := netip.ParseAddr(word); err == nil {
			u.addresses.Add(address.Unmap())
		}
	}
}
