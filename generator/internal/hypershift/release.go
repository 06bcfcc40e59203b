package hypershift

import (
	"cmp"
	_ "crypto/sha256" // The parser of references refuses a digest whose hash is not linked in.
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/Masterminds/semver/v3"
	"github.com/distribution/reference"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// RedHatReleases is the repository of OpenShift's releases.
const RedHatReleases = "quay.io/openshift-release-dev/ocp-release"

// Release is what the name of a release image tells. A digest alone tells nothing.
type Release struct {
	// Image holds the name, if it was read from an object.
	Image object.Field
	// Repository is empty if the name is not an image reference.
	Repository, Tag, Digest string
	// Version is nil unless the tag gives it.
	Version *semver.Version
	// Arch is a pool's name for the only architecture of the release, or empty.
	Arch string
	// NamesArch is set when the tag ends in an architecture or in multi.
	NamesArch bool
}

const multiArch = "multi"

// payloadArches maps the ending of a tag to a pool's name for the architecture.
var payloadArches = map[string]string{multiArch: "", "x86_64": "amd64", "aarch64": "arm64", "ppc64le": "ppc64le", "s390x": "s390x"}

// PoolArch returns a pool's name for an architecture that is named as in a release's tag, such as x86_64. Any other name stays as it is.
func PoolArch(arch string) string {
	return cmp.Or(payloadArches[arch], arch)
}

// PayloadSuffixes returns the endings that a tag can have, sorted.
func PayloadSuffixes() []string {
	return slices.Sorted(maps.Keys(payloadArches))
}

var versionInTag = regexp.MustCompile(`^v?(\d{1,3}\.\d{1,3}\.\d{1,4}(-(ec|fc|rc|okd-scos)(\.ec)?\.\d{1,3})?)`)

// ParseRelease reads the name of a release image.
func ParseRelease(image string) Release {
	known, found := parsedReleases.Load(image)
	if !found {
		known = parseRelease(image)
		parsedReleases.Store(image, known)
	}
	return known.(Release)
}

// parsedReleases has the few images that all of a fleet's clusters and pools share.
var parsedReleases sync.Map

func parseRelease(image string) Release {
	parsed, _ := reference.Parse(image) // What does not parse has none of the parts.
	var release Release
	if named, isNamed := parsed.(reference.Named); isNamed {
		release.Repository = named.Name()
	}
	if digested, hasDigest := parsed.(reference.Digested); hasDigest {
		release.Digest = digested.Digest().String()
	}
	if tagged, isTagged := parsed.(reference.Tagged); isTagged {
		return release.WithTag(tagged.Tag())
	}
	return release
}

// WithTag returns the release with all that a tag tells of it.
func (r Release) WithTag(tag string) Release {
	_, suffix := splitTag(tag)
	r.Tag, r.Arch, r.NamesArch = tag, payloadArches[suffix], suffix != ""
	if found := versionInTag.FindStringSubmatch(tag); found != nil {
		// A mirror's own tags, such as 1.2.0 or 26.1.0, are not OpenShift's versions. What ocpVersion gives ends in an architecture.
		version, err := semver.StrictNewVersion(found[1])
		if err == nil && (version.Major() == 4 || version.Major() == 5 || r.Repository == RedHatReleases || r.NamesArch) {
			r.Version = version
		}
	}
	return r
}

// ReleaseOf returns the release of a HostedCluster or a NodePool.
func ReleaseOf(root object.Field) Release {
	image := root.Get(ReleaseImage)
	release := ParseRelease(image.Text())
	release.Image = image
	return release
}

// splitTag parts a tag from its architecture, which is empty if it names none.
func splitTag(tag string) (version, suffix string) {
	if hyphen := strings.LastIndexByte(tag, '-'); hyphen > 0 {
		if _, known := payloadArches[tag[hyphen+1:]]; known {
			return tag[:hyphen], tag[hyphen+1:]
		}
	}
	return tag, ""
}

// ReleaseTag returns the tag that a version stands for: the multi-architecture one, unless it names another.
func ReleaseTag(version string) string {
	if _, suffix := splitTag(version); suffix != "" {
		return version
	}
	return version + "-" + multiArch
}

// TagVersion is the reverse of ReleaseTag. It is empty if no version stands for the release's tag.
func (r Release) TagVersion() string {
	if !r.NamesArch {
		return ""
	}
	return strings.TrimSuffix(r.Tag, "-"+multiArch)
}

// Minor returns the release's minor version, or NoMinor.
func (r Release) Minor() Minor {
	if r.Version == nil {
		return NoMinor
	}
	return newMinor(int(r.Version.Major()), int(r.Version.Minor()))
}

// SameContent reports whether two releases are the same one, from whichever mirror. HyperShift looks only at what is in it.
func (r Release) SameContent(other Release) bool {
	switch {
	case r.Digest != "" && other.Digest != "":
		return r.Digest == other.Digest
	// A tag such as latest means something else in each repository.
	case r.Version == nil || other.Version == nil:
		return r.Image.Text() == other.Image.Text()
	}
	return r.Tag == other.Tag
}

// HasOtherDigest reports whether two releases claim one version, and are different images.
func (r Release) HasOtherDigest(other Release) bool {
	return r.Version != nil && r.Tag != "" && r.Tag == other.Tag && !r.SameContent(other)
}

// HasOtherVersion reports whether two releases are one image, and claim different versions.
func (r Release) HasOtherVersion(other Release) bool {
	return r.Digest != "" && r.Digest == other.Digest && r.Version != nil && other.Version != nil && !r.Version.Equal(other.Version)
}

// Short is the tag without its architecture, or else the start of the digest, or else the whole name.
func (r Release) Short() string {
	const digestDigits = 12
	if version, _ := splitTag(r.Tag); version != "" {
		return version
	}
	if algorithm, digits, found := strings.Cut(r.Digest, ":"); found {
		return algorithm + ":" + digits[:digestDigits]
	}
	return r.Image.Text()
}

// String names the release in a sentence.
func (r Release) String() string {
	if r.Version == nil {
		return "a release whose image name has no version"
	}
	return r.Version.String()
}

// Releases returns those of a cluster and of its pools, in that order. One may be there several times.
func Releases(cluster Cluster, pools []Pool) []Release {
	releases := []Release{cluster.Release()}
	for _, pool := range pools {
		releases = append(releases, pool.Release())
	}
	return append(releases, cluster.ControlPlaneRelease())
}
