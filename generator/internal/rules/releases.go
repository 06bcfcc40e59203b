package rules

import (
	"fmt"
	"regexp"
	"slices"

	"al.essio.dev/pkg/shellescape"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/mirror"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	releaseOutOfRange  = rule.Error("release-out-of-range", "The release is older than 4.14, or newer than the hub's HyperShift operator.")
	releaseUnsupported = rule.Warning("release-unsupported",
		"The release is outside the three minor versions that the hub's multicluster engine supports.")
	releaseTag      = rule.Error("release-tag", "The release image has no tag, or is one of Red Hat's and its tag lacks the architecture.")
	versionSkew     = rule.Error("version-skew", "A pool is newer than its control plane, or more than three minor versions behind.")
	channelMismatch = rule.Warning("channel-mismatch", "The update channel offers no updates for the cluster's release.")
	payloadArch     = rule.Error("payload-arch", "A single-architecture release does not match the pool's or the hub's architecture.")
	mirrorByTag     = rule.Warning("mirror-by-tag", "The release is named by tag, and nodes use mirrors only for digests.")
)

func (c *clusterCheck) checkReleases() {
	controlPlane := c.fleet.Identify(c.hosted.Release())
	c.checkImage(controlPlane)
	c.checkControlPlaneImage()
	inRange := c.checkReleaseRange(controlPlane)
	if inRange {
		c.checkSupport(controlPlane)
		c.checkChannel(controlPlane)
	}
	suitsHub := c.checkHubArch(controlPlane)
	for _, pool := range c.pools {
		nodes := controlPlane
		if pool.Get(hypershift.ReleaseImage).Text() != controlPlane.Image.Text() {
			nodes = c.fleet.Identify(pool.Release())
			c.checkImage(nodes)
			if inRange && c.checkSkew(nodes, controlPlane) {
				c.checkReleaseRange(nodes)
			}
		}
		if suitsHub {
			c.checkPoolPayload(pool, controlPlane, nodes)
		}
	}
}

// checkControlPlaneImage judges the release that replaces the cluster's own on the hub. No node pulls it, so mirrors do not matter.
func (c *clusterCheck) checkControlPlaneImage() {
	image := c.hosted.Get(hypershift.ControlPlaneImage)
	if !image.IsSet() {
		return
	}
	release := c.fleet.Identify(hypershift.ParseRelease(image.Text()))
	release.Image = image
	c.checkTag(release)
	c.checkHubArch(release)
}

func (c *clusterCheck) checkHubArch(r hypershift.Release) (suits bool) {
	hub := c.fleet.Hub.Arch
	if hub == "" || r.Arch == "" || r.Arch == hub {
		return true
	}
	c.report(payloadArch, r.Image.At(), "use the multi-architecture release, whose tag ends in -multi",
		"the release %q cannot run on the hub, which is %s (%s)", r.Tag, hub, c.fleet.At("hub.arch"))
	return false
}

func (c *clusterCheck) checkTag(r hypershift.Release) (byTag bool) {
	switch {
	case r.Digest != "" || r.Image.Text() == "":
		return false
	case r.Repository == "":
		c.report(releaseTag, r.Image.At(), "write it like registry.example.com/ocp/release:4.20.22-multi, or use ocpVersion",
			"the release image %q is not an image reference", r.Image.Text())
		return false
	case r.Tag == "":
		c.report(releaseTag, r.Image.At(), "add a tag or a digest, or use ocpVersion", "the release image %q has no tag", r.Repository)
	case r.Repository == hypershift.RedHatReleases && (!r.NamesArch || r.Version == nil):
		c.report(releaseTag, r.Image.At(), "write it like 4.20.22-multi, or use ocpVersion",
			"Red Hat's release tags have a full version and an architecture, and the tag %q does not", r.Tag)
	}
	return true
}

func (c *clusterCheck) checkImage(r hypershift.Release) {
	if listed := c.fleet.Identify(hypershift.Release{Digest: r.Digest}); listed.HasOtherVersion(r) {
		c.report(fleet.RuleConflictingKeys, r.Image.At(), "use ocpVersion, or correct the tag or the digest",
			"the tag says %s, but the digest is that of %s (%s), and only the digest counts", r, listed, c.fleet.ReleaseAt(r.Digest))
	}
	// On a disconnected hub, that is an error.
	if !c.checkTag(r) || (c.fleet.Hub.Disconnected && mirror.IsPublic(r.Repository)) {
		return
	}
	for _, given := range c.hosted.Mirrors() {
		if source := given.Source; mirror.Covers(source.Text(), r.Repository) {
			c.report(mirrorByTag, source.At(), "add the release's digest under releases in fleet.yaml, or set releaseRepository to the mirror",
				"nodes use the mirror of %q only for digests, and the release is named by tag", source.Text())
		}
	}
}

func (c *clusterCheck) checkReleaseRange(r hypershift.Release) (sound bool) {
	switch operator := hypershift.ParseMinor(c.fleet.Hub.HyperShift); {
	case r.Version == nil:
		return true
	case r.Minor() < hypershift.OldestRelease:
		c.report(releaseOutOfRange, r.Image.At(), fmt.Sprintf("use %s or later", hypershift.OldestRelease),
			"HyperShift rejects the release %q as too old", r.Version)
	case operator != hypershift.NoMinor && r.Minor() > operator:
		c.report(releaseOutOfRange, r.Image.At(), upgradeHub,
			"the release %q is newer than the hub's HyperShift operator, %s (%s)", r.Version, c.fleet.Hub.HyperShift, c.fleet.At("hub.hypershift"))
	default:
		return true
	}
	return false
}

func (c *clusterCheck) checkSupport(r hypershift.Release) {
	newest, key := operatorOf(c.fleet.Hub)
	oldest := hypershift.OldestSupported(newest)
	if r.Version != nil && newest != hypershift.NoMinor && (r.Minor() < oldest || r.Minor() > newest) {
		hint := upgradeHub
		if r.Minor() < oldest {
			hint = "upgrade the cluster one minor version at a time, starting with " + c.upgradeCommand((r.Minor()+1).String()+".PATCH")
		}
		c.report(releaseUnsupported, r.Image.At(), hint,
			"the release %q is outside the versions %s to %s that this hub supports (%s)", r.Version, oldest, newest, c.fleet.At(key))
	}
}

const upgradeHub = "upgrade the hub's multicluster engine first, and then update hub.hypershift"

// upgradeCommand returns the command that takes the cluster to a version.
func (c *clusterCheck) upgradeCommand(version string, flags ...string) string {
	return "`" + shellescape.QuoteCommand(append([]string{"hcpfleet", "upgrade", c.cluster.Name, "--to", version}, flags...)) + "`"
}

var channelName = regexp.MustCompile(`^(?:stable|fast|candidate|eus)-(\d+\.\d+)$`)

func (c *clusterCheck) checkChannel(r hypershift.Release) {
	channel := c.hosted.Get(hypershift.Channel)
	if channel.Text() == "" || r.Version == nil || c.hosted.Get(hypershift.UpdateService).IsSet() {
		return
	}
	hint := fmt.Sprintf("use stable-%d.%d, or the next version's channel before an upgrade", r.Version.Major(), r.Version.Minor())
	switch parts := channelName.FindStringSubmatch(channel.Text()); {
	case parts == nil && r.Repository == hypershift.RedHatReleases:
		c.report(channelMismatch, channel.At(), hint, "%q is not one of Red Hat's update channels", channel.Text())
	// A channel also lists the two versions before its own, for upgrades.
	case parts != nil && (hypershift.ParseMinor(parts[1]) < r.Minor() || hypershift.ParseMinor(parts[1]) > r.Minor()+2):
		c.report(channelMismatch, channel.At(), hint,
			"the channel %q offers no updates for the release %s (%s)", channel.Text(), r.Version, origin(r.Image.At()))
	}
}

func (c *clusterCheck) checkSkew(nodes, controlPlane hypershift.Release) (sound bool) {
	switch {
	case nodes.Version == nil || controlPlane.Version == nil:
		return true
	case nodes.Minor() > controlPlane.Minor() ||
		(nodes.Version.Major() == controlPlane.Version.Major() && nodes.Version.GreaterThan(controlPlane.Version)):
		how := "one minor version at a time"
		if nodes.Minor() <= controlPlane.Minor()+1 {
			how = "with " + c.upgradeCommand(nodes.Version.String(), "--only", "control-plane")
		}
		c.report(versionSkew, nodes.Image.At(), "lower the pool's version, or upgrade the control plane first, "+how,
			"the pool's release %q is newer than its control plane's, %s (%s)", nodes.Version, controlPlane.Version, origin(controlPlane.Image.At()))
	case nodes.Minor() < controlPlane.Minor()-hypershift.MaxSkew:
		c.report(versionSkew, nodes.Image.At(),
			fmt.Sprintf("upgrade the pool before the control plane, by raising this version to %s or later",
				controlPlane.Minor()-hypershift.MaxSkew),
			"the pool's release %q is more than %d minor versions behind its control plane's, %s (%s)", nodes.Version, hypershift.MaxSkew,
			controlPlane.Version, origin(controlPlane.Image.At()))
	default:
		return true
	}
	return false
}

// checkPoolPayload looks at both releases, since HyperShift holds a pool's architecture against the control plane's.
func (c *clusterCheck) checkPoolPayload(p pool, releases ...hypershift.Release) {
	for _, r := range releases {
		if arch := p.Get(hypershift.Arch); r.Arch != "" && r.Arch != p.Arch() && slices.Contains(hypershift.Arches[c.platform], p.Arch()) {
			c.report(payloadArch, c.placeToFix(r.Image.At(), arch.At()),
				"use the multi-architecture release, whose tag ends in -multi, or change the pool's arch to match",
				"the release %q (%s) has no images for a pool with the arch %s (%s)", r.Tag, origin(r.Image.At()), p.Arch(), origin(arch.At()))
			return
		}
	}
}
