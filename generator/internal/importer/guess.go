package importer

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// guess returns every key that the objects suggest. For an absent field it gives the false, "" or [] that would clear an
// inherited value. A guess need not be valid or right: the steps after it see to that.
func (o *original) guess(inherited *fleet.Cluster, related relatedObjects) keys {
	hosted := hypershift.ReadCluster(o.hostedCluster.Object)
	repository := o.releaseRepository()
	guessed := guessPlainKeys(hosted.Field, hosted.Platform(), input.ClusterKeys)
	guessed["platform"], guessed["namespace"], guessed["releaseRepository"] = strings.ToLower(hosted.Platform()), o.namespace, repository
	guessed["mirrors"] = convertAll(hosted.Mirrors(), func(mirror hypershift.Mirror) any {
		return keys{"source": mirror.Source.Value, "mirrors": mirror.Mirrors.Value}
	})
	guessLeftToHub(guessed, hosted)
	guessed["keepEmpty"] = convertAll(o.hostedCluster.emptyFields(), func(name string) any { return name })
	guessMetadata(guessed, hosted.Field)
	guessDomainPrefix(guessed, hosted)
	guessHostPrefixes(guessed, hosted)
	o.guessRelease(guessed, hosted.Release(), repository)
	guessServices(guessed, hosted)
	o.guessAddress(guessed, hosted)
	o.guessPublicName(guessed, hosted)
	guessed.Set("dns.externalDns", related.hasRecords)
	guessGuest(guessed, inherited, related)
	guessed.Set("guest.defaultCatalogs", hosted.HasDefaultCatalogs())
	guessProxy(guessed, hosted)
	guessed["autoSync"] = !o.input.syncedByHand[o.name]
	o.guessLabels(guessed)
	o.guessPlatform(guessed, hosted, related)
	o.guessPools(guessed, inherited, related)
	return object.WithoutNulls(map[string]any(guessed)).(keys)
}

// keptEmpty has the field for each value of keepEmpty.
var keptEmpty = map[string]string{input.EmptyConfiguration: hypershift.Configuration, input.EmptySSHKey: hypershift.SSHKey}

// emptyFields are those that hcp writes empty. Unless the fleet writes them too, its first sync removes them from an applied cluster.
func (m *manifest) emptyFields() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(keptEmpty)), func(name string) bool {
		return m.uncleaned.Get(keptEmpty[name]) == nil || m.Get(keptEmpty[name]) != nil
	})
}

// guessLeftToHub covers the fields that the chart would write, and that the original leaves to the hub.
func guessLeftToHub(guessed object.Object, hosted hypershift.Cluster) {
	left := []any{}
	for _, field := range [][2]string{
		{input.HubsInfraID, hypershift.InfraID}, {input.HubsAutoscaling, hypershift.ClusterAutoscaling},
		{input.HubsPassthrough, hypershift.Passthrough},
	} {
		if !hosted.Get(field[1]).IsSet() && hypershift.ClusterFields.Row(field[1]).AppliesTo(hosted.Platform()) {
			left = append(left, field[0])
		}
	}
	guessed["leaveToHub"], guessed["infraID"] = left, hosted.Get(hypershift.InfraID).Text()
}

// guessMetadata covers what a cluster and a pool both have, and neither passes on as it is.
func guessMetadata(guessed object.Object, root object.Field) {
	guessed["annotations"] = root.Get("metadata.annotations").Value
	if until := root.Get(hypershift.PausedUntil).Text(); until == "" || until == hypershift.PausedForever {
		guessed["paused"] = until != ""
	}
}

func guessDomainPrefix(guessed object.Object, hosted hypershift.Cluster) {
	guessed.Set("dns.externalDnsDomain", false)
	if guessed.Set("dns.baseDomainPrefix", false); hosted.Get(hypershift.BaseDomainPrefix).IsSet() {
		guessed.Set("dns.baseDomainPrefix", cmp.Or(hosted.Get(hypershift.BaseDomainPrefix).Text(), input.NoPrefix))
	}
}

func guessHostPrefixes(guessed object.Object, hosted hypershift.Cluster) {
	prefixes := []any{}
	for _, network := range hosted.Networks(hypershift.PodNetworks) {
		if !network.HostPrefix.IsSet() {
			break
		}
		prefixes = append(prefixes, network.HostPrefix.Value)
	}
	guessed.Set("network.hostPrefix", oneOrList(prefixes))
}

func (o *original) guessPlatform(guessed object.Object, hosted hypershift.Cluster, related relatedObjects) {
	ingress := keys{"type": input.None}
	if hosted.HasPassthrough() {
		ingress = keys{"type": input.Passthrough}
	} else if related.ingressAddresses != nil {
		ingress = keys{"type": input.LoadBalancer, "addresses": related.ingressAddresses}
	}
	switch hosted.Platform() {
	case hypershift.KubeVirt:
		maps.Copy(guessed.Map("ingress"), ingress)
		guessed.Set("network.udn", false)
		if related.udnSubnets != nil {
			guessed.Set("network.udn", keys{"subnet": oneOrList(related.udnSubnets)})
		}
	case hypershift.Agent:
		maps.Copy(guessed.Map("ingress"), ingress)
	case hypershift.OpenStack:
		credentials := object.Ref{Kind: object.Secret, Namespace: o.namespace, Name: hosted.Get(hypershift.CloudCredentials).Text()}
		if secret := o.input.byRef[credentials]; secret != nil {
			guessed.Set("openstack.caCert", secret.Map("data")[hypershift.CloudCAKey] != nil)
		}
	}
}

// guessLabels takes the labels that both objects have. Those of only one are left to its overrides.
func (o *original) guessLabels(guessed keys) {
	own := o.hostedCluster.Map("metadata.labels")
	other := own
	if o.managedCluster != nil {
		other = o.managedCluster.Map("metadata.labels")
	}
	labels := keys{}
	for key, value := range own {
		if other[key] == value && key != fleet.ClusterSetLabel {
			labels[key] = value
		}
	}
	guessed["labels"] = labels
	guessed["clusterSet"] = cmp.Or(other[fleet.ClusterSetLabel], own[fleet.ClusterSetLabel])
	if guessed["clusterSet"] == nil && o.managedCluster != nil {
		guessed["clusterSet"] = "default"
	}
}

func guessServices(guessed object.Object, hosted hypershift.Cluster) {
	entries := hosted.ServiceEntries()
	guessed.Set("services.order", convertAll(entries, func(service hypershift.Service) any { return service.Name }))
	for _, service := range entries {
		index := slices.IndexFunc(fleet.Services, func(known fleet.Service) bool { return known.Name == service.Name })
		if index < 0 {
			continue
		}
		published := keys{"type": service.Type}
		if service.Type == hypershift.LoadBalancer || service.Type == hypershift.Route {
			published["hostname"] = service.Hostname.Text()
		}
		if service.Type == hypershift.NodePort || fleet.Services[index].IsUnused() {
			published["address"], published["port"] = service.Address.Text(), service.Port.Number()
		}
		guessed.Set(fleet.Services[index].Key, published)
	}
}

// untidyList matches a noProxy that the key would trim. Any change to its text rolls every node.
var untidyList = regexp.MustCompile(`(^|,)[\s,]|[\s,](,|$)`)

func guessProxy(guessed object.Object, hosted hypershift.Cluster) {
	if hosted.Get(hypershift.HTTPProxy).Text() == "" && hosted.Get(hypershift.HTTPSProxy).Text() == "" {
		guessed["proxy"] = false
		return
	}
	noProxy := hosted.Get(hypershift.NoProxy).Text()
	if untidyList.MatchString(noProxy) {
		noProxy = ""
	}
	guessed.Set("proxy.noProxy", noProxy)
	guessed.Set("proxy.completeNoProxy", false)
}

// ocpVersion returns the value of that key which gives a release from its own repository, or "".
func (o *original) ocpVersion(release hypershift.Release) string {
	version := release.TagVersion()
	if release.Digest != o.input.digestOf(release.Tag) ||
		input.Check(&input.Cluster{Release: input.Release{OCPVersion: version}, ReleaseRepository: release.Repository}) != nil {
		return ""
	}
	return version
}

func (o *original) releaseRepository() string {
	for _, item := range o.objects() {
		if release := hypershift.ReleaseOf(item.Root(nil)); o.ocpVersion(release) != "" {
			return release.Repository
		}
	}
	return ""
}

// placeholderImage fills the key that every cluster needs, where the real image is absent or has to go into overrides.
const placeholderImage = "see-overrides"

func (o *original) guessRelease(guessed keys, release hypershift.Release, repository string) {
	switch version := o.ocpVersion(release); {
	case version != "" && release.Repository == repository:
		guessed["ocpVersion"] = version
	case release.Repository != "":
		guessed["releaseImage"] = release.Image.Text()
	default:
		guessed["releaseImage"] = placeholderImage
	}
}
