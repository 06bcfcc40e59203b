package rules

import (
	"cmp"
	"fmt"
	"slices"

	"al.essio.dev/pkg/shellescape"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/mirror"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	unpinnedRelease = rule.Error("unpinned-release",
		"On a disconnected hub, a release from a public registry is named by tag, and mirrors serve only digests.").OnAbsence()
	missingMirror = rule.Error("missing-mirror",
		"On a disconnected hub, nodes or hosts have no mirror of images that they need.").OnAbsence()
	missingOSImage = rule.Error("missing-os-image", "The assisted installer has no OS image that it can fetch for an inventory.").OnAbsence()
	needsInternet  = rule.Warning("needs-internet",
		"On a disconnected hub, an image, a catalog or a server seems to be on the internet.").OnAbsence()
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
		for _, copied := range given.Mirrors.Items() {
			sources = append(sources, given.Source.Text())
			c.checkOwnHost("mirror", copied.Text(), copied.At)
		}
	}
	c.checkHubImages(c.hosted.Field)
	c.checkHubImages(c.extras...)
	for _, provider := range c.hosted.Get(hypershift.IdentityProviders).Items() {
		if kind := provider.Get("type"); kind.Text() == "Google" || (kind.Text() == "GitHub" && provider.Get("github.hostname").Text() == "") {
			c.report(needsInternet, kind.At(), "use an identity provider that the hub can reach",
				"the hub is disconnected, but users log in through %s, which is on the internet",
				kind.Text())
		}
	}
	c.checkMirroredReleases(sources)
	c.checkMirroredGuest(sources)
	if channel := c.hosted.Get(hypershift.Channel); channel.Text() != "" && !c.hosted.Get(hypershift.UpdateService).IsSet() {
		c.report(needsInternet, channel.At(), "remove channel, or set spec.updateService to your own update service in overrides.hostedCluster",
			"the hub is disconnected, but with the channel %q the cluster asks Red Hat's update service for releases", channel.Text())
	}
	for _, pool := range c.pools {
		c.checkHubImages(pool.Field)
		if image := pool.Get(hypershift.ServerImage); c.platform == hypershift.OpenStack && image.Text() == "" {
			c.report(needsInternet, c.orDisconnected(image), "upload the RHCOS image to the cloud, and name it in openstack.image",
				"the hub is disconnected, but an OpenStack pool without an image makes the cloud download RHCOS from the internet")
			break
		}
	}
}

func (r *reporter) checkOwnHost(what, address string, at func() diag.Position) {
	if mirror.IsPublic(address) {
		r.report(needsInternet, at(), "use one in your own network", "the hub is disconnected, but the %s %q is on the internet", what, address)
	}
}

const nameItsCopy = "use a copy of the image in your own registry; mirrors serve only images that are named by digest"

// checkHubImages is for what the hub's own nodes pull. Their mirrors are not known, so any digest passes.
func (r *reporter) checkHubImages(objects ...object.Field) {
	for _, given := range objects {
		for _, image := range mirror.ImagesIn(given) {
			if mirror.IsPublic(mirror.FullName(image.Text())) && !mirror.HasDigest(image.Text()) {
				r.report(needsInternet, image.At(), nameItsCopy, "the hub is disconnected, but would pull %q from the internet", image.Text())
			}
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
			hint := fmt.Sprintf("add `releases: {%s: DIGEST}` to fleet.yaml, with the Digest that `oc adm release info %s` prints", version,
				shellescape.Quote(release.Image.Text()))
			if !c.namesVersion(release) {
				hint = "name the release by digest; or use ocpVersion, and add its digest under releases in fleet.yaml"
			}
			c.report(unpinnedRelease, release.Image.At(), hint, "the release %q is named by tag, and mirrors serve only digests",
				release.Image.Text())
		}
		// Only the hub pulls a control plane's own release.
		if release.Image.Path != hypershift.ControlPlaneImage {
			missing = append(missing, slices.DeleteFunc(mirror.RepositoriesOf(c.fleet.Identify(release)), sources.Cover)...)
		}
	}
	if missing = slices.Compact(slices.Sorted(slices.Values(missing))); len(missing) > 0 {
		c.report(missingMirror, c.orDisconnected(c.hosted.Get(hypershift.Mirrors)),
			"copy the entry for each from oc-mirror's ImageDigestMirrorSet into the cluster's mirrors; on a running cluster, "+
				"that replaces or restarts every node",
			"the hub is disconnected, and the nodes have no mirror of %s", diag.Enumerate(missing, len(missing)))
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
	hasRedHatIndex, home := c.hosted.HasDefaultCatalogs(), ""
	for _, item := range c.guestItems() {
		isCatalog := kinds.IsOLM(item.Ref(), kinds.CatalogSource)
		if kinds.IsOLM(item.Ref(), kinds.Subscription) {
			home = max(home, mirror.HomeOf(item.Text("spec.name")))
		}
		for _, image := range mirror.ImagesIn(item.Field) {
			hasRedHatIndex = hasRedHatIndex || (isCatalog && mirror.IndexIn(image.Text()) == mirror.DefaultCatalogs[mirror.RedHatCatalog])
			broken := needsInternet
			if isCatalog {
				broken = missingMirror
			}
			if !sources.Serve(image.Text()) {
				c.report(broken, image.At(), nameItsCopy,
					"the nodes would pull %q from the internet", image.Text())
			}
		}
	}
	// With no mirror at all, the release's finding comes first.
	if home != "" && hasRedHatIndex && len(sources) > 0 && !sources.Touch(home) {
		c.report(needsInternet, c.hosted.Get(hypershift.Mirrors).At(), addOperatorMirrors,
			"the images of the cluster's operators are in %s, and the nodes have no mirror of it", home)
	}
}

const addOperatorMirrors = "copy the missing entries from oc-mirror's ImageDigestMirrorSet into mirrors"
