// Package allocate makes the file of a new cluster, with the first free value of each range that it inherits.
package allocate

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/overlay"
)

// Draft is a cluster file that has not been judged yet.
type Draft struct {
	File    string
	Content []byte
	Values  []Value
	Notes   []string
	// Findings are errors. With any, the rest is incomplete.
	Findings diag.Findings

	// cluster is what the file inherits.
	cluster *fleet.Cluster
}

// Value is what a key of the file got from a range.
type Value struct {
	Key, Value string
}

// Make drafts a file for the fleet folder fsys, which holds the fleet f and renders to the files.
func Make(fsys fs.FS, f *fleet.Fleet, files layout.Files, name string, profiles []string) (*Draft, error) {
	if err := checkProfiles(f, profiles); err != nil {
		return nil, err
	}
	d, keys := &Draft{File: fileOf(name)}, clusterFile{Profiles: profiles}
	if d.cluster, d.Findings = inheritedBy(fsys, f, name, keys); d.Findings != nil {
		return d, nil
	}
	used, err := usedIn(fsys, f, files)
	if err != nil {
		return nil, err
	}
	used.addKeysOf(d.cluster)

	c := d.cluster
	if d.applies(vlanRange, platformOtherThan(c, input.KubeVirt)) {
		keys.Network.VLANID = take(d, vlanRange, c.Ranges.VLANID, used.vlans.takeFirst)
	}
	if d.applies(loadBalancerRange, apiOtherThan(c, input.LoadBalancer)) {
		keys.API.LoadBalancerIP = take(d, loadBalancerRange, c.Ranges.LoadBalancerIP, used.takeFirstAddress)
	}
	if d.applies(portRange, apiOtherThan(c, input.NodePort)) {
		keys.API.Port = take(d, portRange, c.Ranges.APIPort, used.ports.takeFirst)
	}
	if d.applies(ingressRange, whyNoIngressAddress(c, keys.Network.VLANID != 0)) {
		keys.Ingress.Addresses = []string{take(d, ingressRange, c.Ranges.IngressAddress, used.takeFirstAddress)}
	}
	if d.Values == nil && d.Notes == nil {
		d.Notes = append(d.Notes, "neither defaults nor the cluster's profiles set ranges, so no VLAN, address or port was assigned")
	}
	if c.WorkerVersion != "" && c.WorkerVersion != c.OCPVersion {
		d.Notes = append(d.Notes, fmt.Sprintf("the workers start on %s (%s); to start them on the cluster's version, add workerVersion: false",
			c.WorkerVersion, c.At("workerVersion")))
	}
	d.Content = keys.content(fsys)
	return d, nil
}

// inheritedBy resolves a cluster that has only its profiles. That it lacks keys is no obstacle, but a value that is wrong is one.
func inheritedBy(fsys fs.FS, f *fleet.Fleet, name string, keys clusterFile) (*fleet.Cluster, diag.Findings) {
	folder := overlay.New(fsys, overlay.Files(map[string][]byte{fileOf(name): keys.content(fsys)}))
	file := load.Again(folder, load.File{Name: name, Path: fileOf(name)})
	alone, findings := fleet.Resolve(&load.Source{Fleet: f.Files[0], HostFiles: f.HostFiles, Clusters: []load.File{file}}, f.Scopes)
	var obstacles diag.Findings
	for _, finding := range findings {
		if finding.Severity == diag.Error && !load.RuleMissingKey.Matches(finding) {
			obstacles = append(obstacles, finding)
		}
	}
	if alone.Cluster(name) == nil && obstacles == nil {
		obstacles = diag.Findings{load.RuleInvalidValue.At(f.At("profiles"), "use fewer profiles", "the profiles of %s cannot be read", name)}
	}
	return alone.Cluster(name), obstacles
}

// target ties a range to the key that it fills, and to the others that would make the same choice.
type target struct {
	rangeKey, key string
	rivals        []string
}

var (
	vlanRange         = target{"ranges.vlanId", "network.vlanId", []string{"network.vlan", "network.udn"}}
	loadBalancerRange = target{"ranges.loadBalancerIP", "api.loadBalancerIP", nil}
	portRange         = target{"ranges.apiPort", "api.port", nil}
	ingressRange      = target{"ranges.ingressAddress", "ingress.addresses", nil}
)

// applies reports whether the cluster takes a value from a range. If it inherits the range and does not, a note says why.
func (d *Draft) applies(t target, whyNot string) bool {
	written := d.cluster.Source.At(t.rangeKey)
	if len(written.List()) == 0 {
		return false
	}
	for _, key := range append([]string{t.key}, t.rivals...) {
		if fixed := d.cluster.Source.At(key); fixed.IsSet() && fixed.Layer > written.Layer {
			whyNot = fmt.Sprintf("%s is already set (%s)", key, fixed.Position)
		}
	}
	if whyNot != "" {
		d.Notes = append(d.Notes, t.rangeKey+" is not used, since "+whyNot)
	}
	return whyNot == ""
}

func take[T any](d *Draft, t target, ranges []string, takeFirst func([]string) (T, bool)) T {
	value, found := takeFirst(ranges)
	if found {
		d.Values = append(d.Values, Value{t.key, fmt.Sprint(value)})
	} else {
		d.Findings = append(d.Findings, RuleUsedUp.At(d.cluster.At(t.rangeKey), "widen the range, or turn it into a list and add a second range",
			"%s has no free value for %s: every value in %s is in use or reserved", t.rangeKey, t.key, strings.Join(ranges, ", ")))
	}
	return value
}

func platformOtherThan(c *fleet.Cluster, platforms ...string) (whyNot string) {
	if slices.Contains(platforms, c.Platform) {
		return ""
	}
	return "the platform is " + c.Platform
}

func apiOtherThan(c *fleet.Cluster, serviceType string) (whyNot string) {
	if c.API.Type == serviceType {
		return ""
	}
	return "api.type is " + c.API.Type
}

func whyNoIngressAddress(c *fleet.Cluster, getsVLAN bool) string {
	hasNetwork := getsVLAN || slices.ContainsFunc(c.Pools, func(pool *fleet.Pool) bool { return len(pool.Attachments()) > 0 })
	switch written := c.Source.At("ingress.type").Text(); {
	case written != "" && written != input.LoadBalancer:
		return "ingress.type is " + written
	case written == "" && c.Platform == input.KubeVirt && !hasNetwork:
		return "the workers are on the hub's pod network, from which MetalLB cannot announce an address"
	}
	return platformOtherThan(c, input.KubeVirt, input.Agent)
}
