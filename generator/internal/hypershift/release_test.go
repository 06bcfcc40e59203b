package hypershift

import (
	"strings"
	"testing"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

func releaseNamed(image string) Release {
	given := object.Object{}
	given.Set(ReleaseImage, image)
	return ReleaseOf(given.Root(nil))
}

var digest = "sha256:" + strings.Repeat("0123456789abcdef", 4)

func TestReleases(t *testing.T) {
	type read struct {
		version, arch, short, tagVersion string
		minor                            Minor
	}
	for image, want := range map[string]read{
		"example.com/r:4.20.22-multi":              {"4.20.22", "", "4.20.22", "4.20.22", 20},
		"example.com:5000/r:4.22.0-rc.1-x86_64":    {"4.22.0-rc.1", "amd64", "4.22.0-rc.1", "4.22.0-rc.1-x86_64", 22},
		"example.com/r:4.21.0-fc.2-aarch64":        {"4.21.0-fc.2", "arm64", "4.21.0-fc.2", "4.21.0-fc.2-aarch64", 21},
		"example.com/r:5.0.1-multi":                {"5.0.1", "", "5.0.1", "5.0.1", 23},
		"example.com/okd:4.20.0-okd-scos.3":        {"4.20.0-okd-scos.3", "", "4.20.0-okd-scos.3", "", 20},
		"example.com/r:4.19.3-s390x@" + digest:     {"4.19.3", "s390x", "4.19.3", "4.19.3-s390x", 19},
		"[2001:db8::1]:5000/r:4.20.1":              {"4.20.1", "", "4.20.1", "", 20},
		RedHatReleases + ":3.11.0-x86_64":          {"3.11.0", "amd64", "3.11.0", "3.11.0-x86_64", -989},
		"example.com:5000/r@" + digest:             {short: "sha256:0123456789ab", minor: NoMinor},
		"example.com:5000/r":                       {short: "example.com:5000/r", minor: NoMinor},
		"example.com/r:1.2.0":                      {short: "1.2.0", minor: NoMinor},
		"example.com/r:26.1.0":                     {short: "26.1.0", minor: NoMinor},
		"example.com/r:44.20.1-x86_64":             {"44.20.1", "amd64", "44.20.1", "44.20.1-x86_64", newMinor(44, 20)},
		"example.com/r:multi":                      {short: "multi", minor: NoMinor},
		"https://example.com/r:4.20.22-multi":      {short: "https://example.com/r:4.20.22-multi", minor: NoMinor},
		"example.com/r:4.20.22-multi@sha256:short": {short: "example.com/r:4.20.22-multi@sha256:short", minor: NoMinor},
	} {
		release := releaseNamed(image)
		got := read{"", release.Arch, release.Short(), release.TagVersion(), release.Minor()}
		if release.Version != nil {
			got.version = release.Version.String()
		}
		if got != want {
			t.Errorf("%s: got %+v, want %+v", image, got, want)
		}
	}
}

func TestTheSameReleaseFromAnotherMirror(t *testing.T) {
	for other, want := range map[string]bool{
		"b.example.com/r:4.20.22-multi": true, "a.example.com/r:4.20.22-x86_64": false, "a.example.com/r:4.20.22-multi@" + digest: true,
		"a.example.com/r@" + digest: false,
	} {
		if got := releaseNamed("a.example.com/r:4.20.22-multi").SameContent(releaseNamed(other)); got != want {
			t.Errorf("%s: got %v", other, got)
		}
	}
}
