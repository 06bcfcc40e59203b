package fleet

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// The built-in values reach running clusters, many in immutable fields, so none of them may ever change.
func (c *Cluster) applyDefaults(f *Fleet) {
	fill(&c.Platform, input.KubeVirt)
	fill(&c.ReleaseRepository, hypershift.RedHatReleases)
	c.ReleaseImage = f.releaseImage(c.Release, c.ReleaseRepository)
	fill(&c.Namespace, "clusters")
	if !c.LeavesToHub(input.HubsInfraID) {
		fill(&c.InfraID, c.Name)
	}
	fill(&c.ClusterSet, "default")
	fill(&c.Availability.ControlPlane, hypershift.HighlyAvailable)
	fill(&c.Availability.Infrastructure, hypershift.HighlyAvailable)
	c.completeServices()
	c.completeAPI()
	fill(&c.Etcd.Size, "8Gi")
	fill(&c.Network.NetworkType, hypershift.OVNKubernetes)
	fillList(&c.Network.ClusterCIDR, "10.132.0.0/14")
	fillList(&c.Network.ServiceCIDR, "172.31.0.0/16")
	fill(&c.Secrets.PullSecret, "pullsecret-cluster-"+c.Name)
	if c.Source.At("secrets.sshKey") == nil {
		c.Secrets.SSHKey = "sshkey-cluster-" + c.Name
	}
	fill(&c.DeletionPolicy, input.Protect)
	fill(&c.AutoSync, new(true))
	c.Paused = pausedUntil(c.Paused)
	if len(c.Ingress.Addresses) > 0 {
		c.Ingress.Type = input.LoadBalancer
	}

	switch c.Platform {
	case input.KubeVirt:
		fill(&c.Ingress.Type, input.Passthrough)
		c.completeStorage()
	case input.Agent:
		fill(&c.Ingress.Type, input.None)
	case input.OpenStack:
		fill(&c.Ingress.Type, input.LoadBalancer)
		fillList(&c.Network.MachineCIDR, "10.0.0.0/16")
		fill(&c.Secrets.CloudCredentials, c.Name+"-cloud-credentials")
		fill(&c.OpenStack.Cloud, "openstack")
	}
	// noProxy is hashed as text, so it takes the networks before they are respelt.
	c.completeProxy(f.Hub)
	respell(&c.Cluster, input.ClusterKeys, respeltInCluster)
}

func (p *Pool) applyDefaults(f *Fleet, c *Cluster) {
	fill(&p.Name, c.Name+"-"+p.Key)
	if p.Autoscaling == nil {
		fill(&p.Replicas, new(3))
	}
	p.ReleaseImage = f.releaseImage(p.Release, c.ReleaseRepository)
	fill(&p.Arch, "amd64")
	fill(&p.DeletionPolicy, c.DeletionPolicy)
	p.Paused = pausedUntil(p.Paused)
	if c.Platform == input.Agent {
		fill(&p.UpgradeType, hypershift.InPlace)
	}
	fill(&p.UpgradeType, hypershift.Replace)
	p.completeRollout()
	fill(&p.AutoRepair, new(c.Platform != input.Agent))
	if c.Platform == input.KubeVirt {
		fill(&p.Compute.Cores, new(8))
		fill(&p.Compute.Memory, "32Gi")
		fill(&p.Compute.DiskSize, "120Gi")
		for i := range p.Compute.HostDevices {
			fill(&p.Compute.HostDevices[i].Count, 1)
		}
	}
	respell(&p.Pool, input.PoolKeys, respeltInPool)
}

// LeavesToHub reports whether leaveToHub names a field.
func (c *Cluster) LeavesToHub(field string) bool {
	return slices.Contains(c.LeaveToHub, field)
}

// completeRollout writes all of replace or nothing, since the hub's default applies only where the whole block is left out.
func (p *Pool) completeRollout() {
	if p.UpgradeType != hypershift.InPlace {
		p.InPlace = input.InPlace{}
	}
	switch {
	case p.Replace.Strategy == hypershift.OnDelete:
		p.Replace = input.Replace{Strategy: hypershift.OnDelete}
	case p.Replace != input.Replace{}:
		fill(&p.Replace.Strategy, hypershift.RollingUpdate)
		fill(&p.Replace.MaxSurge, object.Show(hypershift.PoolFields.Default(hypershift.MaxSurge)))
		fill(&p.Replace.MaxUnavailable, object.Show(hypershift.PoolFields.Default(hypershift.MaxUnavailable)))
	}
}

// pausedUntil returns the value of HyperShift's field, which is left out where there is no pause.
func pausedUntil(written string) string {
	switch truth, isBoolean := input.Boolean(written); {
	case !isBoolean:
		return written
	case truth:
		return hypershift.PausedForever
	}
	return ""
}

// completeProxy leaves one entry in each item of NoProxy. HyperShift splits the text on commas and trims nothing.
func (c *Cluster) completeProxy(hub input.Hub) {
	if !c.HasProxy() {
		c.Proxy = input.Proxy{}
		return
	}
	entries := splitOnCommas(c.Proxy.NoProxy)
	fill(&c.Proxy.CompleteNoProxy, new(true))
	if *c.Proxy.CompleteNoProxy && !slices.Equal(entries, []string{"*"}) {
		for _, entry := range c.destinationsOffProxy(hub) {
			if !slices.Contains(entries, entry) {
				entries = append(entries, entry)
			}
		}
	}
	c.Proxy.NoProxy = entries
}

func splitOnCommas(texts []string) (entries []string) {
	for entry := range strings.SplitSeq(strings.Join(texts, ","), ",") {
		if entry = strings.TrimSpace(entry); entry != "" {
			entries = append(entries, entry)
		}
	}
	return entries
}

// destinationsOffProxy has a fixed order, because any change to the text of noProxy rolls every node.
func (c *Cluster) destinationsOffProxy(hub input.Hub) []string {
	entries := slices.Concat(hub.Network.MachineCIDR, hub.Network.ClusterCIDR, hub.Network.ServiceCIDR)
	if hub.Domain != "" {
		entries = append(entries, "."+hub.Domain)
	}
	entries = slices.Concat(entries, c.Network.MachineCIDR, c.Network.ClusterCIDR, c.Network.ServiceCIDR)
	if c.Network.UDN != nil {
		entries = append(entries, c.Network.UDN.Subnet...)
	}
	return entries
}

var (
	respeltInCluster = hypershift.ClusterFields.Where(isRespelt)
	respeltInPool    = hypershift.PoolFields.Where(isRespelt)
)

func isRespelt(row *hypershift.Row) bool {
	return row.Key != "" && row.Compare.HasSpellings()
}

// respell writes sizes, durations and networks as the operator does, or Argo CD would see drift once it saves the object.
func respell(decoded any, keys input.Keys, rows []*hypershift.Row) {
	for _, row := range rows {
		for _, text := range keys[row.Key].Texts(decoded) {
			*text = row.Compare.Canonical(*text)
		}
	}
}

// fill gives a field its built-in value, unless it has one.
func fill[T comparable](field *T, builtIn T) {
	*field = cmp.Or(*field, builtIn)
}

func fillList(field *input.TextList, builtIn string) {
	if len(*field) == 0 {
		*field = input.TextList{builtIn}
	}
}
