package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"al.essio.dev/pkg/shellescape"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/mirror"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	unpinnedRelease = rule.Error("unpinned-release", "On a disconnected hub, a release is named by a tag on the internet.").OnAbsence()
	missingMirror   = rule.Error("missing-mirror",
		"On a disconnected hub, nodes or hosts have no mirror of images that they need.").OnAbsence()
	missingOSImage = rule.Error("missing-os-image", "The assisted installer has no OS image that it can fetch for an inventory.").OnAbsence()
	needsInternet  = rule.Warning("needs-internet",
		"On a disconnected hub, something else seems to be fetched from the internet.").OnAbsence()
)

// orDisconnected places a finding about a key that nobody wrote, so that it is one finding for all clusters.
func (c *clusterCheck) orDisconnected(missing object.Field) diag.Position {
	return diag.FirstWritten(missing.At(), c.fleet.At("hub.disconnected"))
}

func (c *clusterCheck) checkDisconnected() {
	if !c.fleet.Hub.Disconnected {
		return
	}
	var sources mirror.Sources
	for _, given := range c.hosted.Mirrors() {
		if len(given.Mirrors.Items()) > 0 {
			sources = append(sources, given.Source.Text())
		}
	}
	c.checkMirroredReleases(sources)
	c.checkMirroredGuest(sources)
	if channel := c.hosted.Get(hypershift.Channel); channel.Text() != "" && !c.hosted.Get(hypershift.UpdateService).IsSet() {
		c.report(needsInternet, channel.At(), "remove it, or name your own update service in overrides.hostedCluster",
			"with the channel %q, the cluster asks Red Hat's update service for releases", channel.Text())
	}
	for _, pool := range c.pools {
		if image := pool.Get(hypershift.ServerImage); c.platform == hypershift.OpenStack && image.Text() == "" {
			c.report(needsInternet, c.orDisconnected(image), "upload the RHCOS image to the cloud, and name it in openstack.image",
				"without an image of its own, an OpenStack pool has the cloud download RHCOS from the internet")
			break
		}
	}
}

func (c *clusterCheck) checkMirroredReleases(sources mirror.Sources) {
	var missing []string
	seen := map[string]bool{"": true}
	for _, release := range hypershift.Releases(c.hosted, c.renderedPools()) {
		if seen[release.Image.Text()] {
			continue
		}
		seen[release.Image.Text()] = true
		if release.Digest == "" && mirror.IsPublic(release.Repository) {
			version := cmp.Or(release.TagVersion(), release.Tag)
			hint := fmt.Sprintf("add its digest in fleet.yaml, as releases: {%s: sha256:...}; `oc adm release info %s` prints it", version,
				shellescape.Quote(release.Image.Text()))
			if !c.namesVersion(release) {
				hint = "name it by digest; or use ocpVersion, and add its digest under releases in fleet.yaml"
			}
			c.report(unpinnedRelease, release.Image.At(), hint, "the release %q is named by tag, and mirrors serve only digests",
				release.Image.Text())
		}
		// Only the hub pulls a control plane's own release.
		if release.Image.Path != hypershift.ControlPlaneImage {
			missing = append(missing, slices.DeleteFunc(mirror.RepositoriesOf(release), sources.Cover)...)
		}
	}
	if missing = slices.Compact(slices.Sorted(slices.Values(missing))); len(missing) > 0 {
		c.report(missingMirror, c.orDisconnected(c.hosted.Get(hypershift.Mirrors)),
			"add each to mirrors, as the ImageDigestMirrorSet that oc-mirror wrote has it; on a running cluster, that rolls the nodes",
			"the nodes have no mirror of %s", diag.Enumerate(missing, len(missing)))
	}
}

// namesVersion reports whether an ocpVersion gives a release, so that releases can pin it.
func (c *clusterCheck) namesVersion(release hypershift.Release) bool {
	gives := func(version string) bool { return version != "" && hypershift.ReleaseTag(version) == release.Tag }
	return gives(c.cluster.OCPVersion) || slices.ContainsFunc(c.pools, func(p pool) bool { return gives(p.model.OCPVersion) })
}

func (c *clusterCheck) renderedPools() []hypershift.Pool {
	pools := make([]hypershift.Pool, len(c.pools))
	for i, given := range c.pools {
		pools[i] = given.Pool
	}
	return pools
}

func (c *clusterCheck) checkMirroredGuest(sources mirror.Sources) {
	hasRedHatIndex, subscribes := c.hosted.HasDefaultCatalogs(), false
	for _, item := range c.guestItems() {
		isCatalog := kinds.IsOLM(item.Ref(), kinds.CatalogSource)
		subscribes = subscribes || kinds.IsOLM(item.Ref(), kinds.Subscription)
		for _, image := range mirror.ImagesIn(item.Field) {
			hasRedHatIndex = hasRedHatIndex || (isCatalog && mirror.IndexIn(image.Text()) == mirror.DefaultCatalogs[mirror.RedHatCatalog])
			broken := needsInternet
			if isCatalog {
				broken = missingMirror
			}
			if !sources.Serve(image.Text()) {
				c.report(broken, image.At(), "name its copy in your registry; mirrors serve only an image that is named by digest",
					"the nodes would pull %q from the internet", image.Text())
			}
		}
	}
	// With no mirror at all, the release's finding comes first.
	if subscribes && hasRedHatIndex && len(sources) > 0 && !sources.Touch(mirror.OperatorRegistry) {
		c.report(needsInternet, c.hosted.Get(hypershift.Mirrors).At(), addOperatorMirrors,
			"the images of the cluster's operators are in %s, and the nodes have no mirror of it", mirror.OperatorRegistry)
	}
}

const addOperatorMirrors = "add the entries for it from the ImageDigestMirrorSet that oc-mirror wrote"

// checkHubSources judges where the hub's own set-up comes from. It takes the hub's objects as the patches left them.
func (c *fleetCheck) checkHubSources(hub []object.Object) {
	if service := c.fleet.Setup.AgentService; service != nil {
		c.checkOSImages(service)
		c.checkAgentMirrors(service)
	}
	if !c.fleet.Hub.Disconnected {
		return
	}
	if mirror.IsPublic(c.fleet.Repo.URL) {
		c.report(needsInternet, c.fleet.At("repo.url"), "name a Git server that the hub reaches", "Argo CD reads the fleet from the internet")
	}
	for _, given := range hub {
		// A source that is written out may be a mirrored catalog under Red Hat's name, which a hub allows.
		key := c.fleet.OperatorKey(given.Ref().Namespace)
		if kinds.IsOLM(given.Ref(), kinds.Subscription) && given.Text("spec.source") == mirror.RedHatCatalog &&
			c.fleet.Source.At(key) != nil && key != "" && c.fleet.Source.At(key+".source") == nil {
			c.report(missingCatalog, c.fleet.At(key), "set "+key+".source to the hub's mirrored catalog, which `oc get catalogsource -A` shows",
				"the operator %s comes from the catalog %q, which is on the internet", given.Text("spec.name"), mirror.RedHatCatalog)
		}
	}
}

func (c *fleetCheck) checkOSImages(service *input.AgentService) {
	const key, hint = "setup.agentService.osImages", "serve the RHCOS live ISO from a web server of your own, and list it in "
	if len(service.OSImages) == 0 {
		if c.fleet.Hub.Disconnected {
			c.report(missingOSImage, c.fleet.At("setup.agentService"), hint+key, "the assisted installer downloads its OS images from the internet")
		}
		return
	}
	arches := map[string]bool{}
	for i, image := range service.OSImages {
		if arches[baremetal.PoolArch(image.Arch)] = true; c.fleet.Hub.Disconnected && mirror.IsPublic(image.URL) {
			c.report(missingOSImage, c.fleet.At(keypath.Index(key, i)+".url"), hint+key, "the OS image %q is on the internet", image.URL)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(c.fleet.Setup.Inventories)) {
		if arch := c.fleet.Setup.Inventories[name].Arch; !arches[arch] {
			c.report(missingOSImage, c.fleet.At(key), "add one with cpuArchitecture: "+baremetal.ImageArch(arch),
				"no OS image is for %s, so the inventory %s (%s) gets no discovery image", arch, name, c.fleet.InventoryAt(name, "arch"))
		}
	}
}

func (c *fleetCheck) checkAgentMirrors(service *input.AgentService) {
	var sources mirror.Sources
	for _, given := range service.Mirrors {
		sources = append(sources, given.Source)
	}
	switch {
	case !c.fleet.Hub.Disconnected:
	case len(sources) == 0:
		c.report(missingMirror, c.fleet.At("setup.agentService"),
			"add setup.agentService.mirrors, with the entries that the clusters' mirrors have",
			"hosts have no mirror to pull from during discovery")
	case !sources.Touch(mirror.OperatorRegistry):
		c.report(needsInternet, c.fleet.At("setup.agentService.mirrors"), addOperatorMirrors,
			"the image of the discovery agent is in %s, and hosts have no mirror of it", mirror.OperatorRegistry)
	}
}
