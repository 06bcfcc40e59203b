package fleet

import (
	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
)

// indexReleases refuses entries that contradict each other, since every rule on versions goes by them.
func (f *Fleet) indexReleases(c *checker) {
	f.digests, f.versions = map[string]string{}, map[string]string{}
	for _, version := range f.Source.Child("releases").KeysAsWritten() {
		digest, tag := f.Releases[version], hypershift.ReleaseTag(version)
		at := f.At(keypath.Key("releases", version))
		switch other, known := f.versions[digest], f.digests[tag]; {
		case digest == "" || known == digest:
		case known != "":
			c.report(RuleConflictingKeys, at, "keep one of the two", "%s is the same release as %s (%s), but has a different digest", version,
				f.versions[known], f.ReleaseAt(known))
		case other != "":
			c.report(RuleConflictingKeys, at, "correct one of the two digests; `oc adm release info` prints the digest of a release",
				"%s has the same digest as %s (%s)", version, other,
				f.ReleaseAt(digest))
		default:
			f.digests[tag], f.versions[digest] = digest, version
		}
	}
}

// releaseImage keeps the tag beside a digest. Whatever pulls the image ignores it, and it tells rules, plan and people the version.
func (f *Fleet) releaseImage(release input.Release, repository string) string {
	if release.OCPVersion == "" {
		return release.ReleaseImage
	}
	tag := hypershift.ReleaseTag(release.OCPVersion)
	if digest := f.digests[tag]; digest != "" {
		return repository + ":" + tag + "@" + digest
	}
	return repository + ":" + tag
}

// DigestOf returns what releases gives for a tag, or "".
func (f *Fleet) DigestOf(tag string) string {
	return f.digests[tag]
}

// ReleaseAt returns the entry of releases that has a digest. Without one, the position is implied.
func (f *Fleet) ReleaseAt(digest string) diag.Position {
	return f.At(keypath.Key("releases", f.versions[digest]))
}

// Identify adds the version to a release that is named by its digest alone, if releases lists that.
func (f *Fleet) Identify(release hypershift.Release) hypershift.Release {
	if version := f.versions[release.Digest]; version != "" && release.Tag == "" {
		return release.WithTag(hypershift.ReleaseTag(version))
	}
	return release
}
