package main

import (
	"testing"

	"github.com/Masterminds/semver/v3"
)

func TestVersionTellsWhatWasBuilt(t *testing.T) {
	const dev = release + "+dev"
	for stamp, want := range map[string]buildVersion{
		"":                                   {dev, "commit not recorded"},
		"(devel)":                            {dev, "commit not recorded"},
		"v0.0.0-20260102030405-0123456789ab": {dev, "commit 0123456789ab"},
		"v1.2.4-0.20260102030405-0123456789ab+dirty": {dev, "commit 0123456789ab with changes"},
		"v1.2.3+dirty": {dev, "tag v1.2.3 with changes"},
		"v1.2.3":       {"1.2.3", "tag v1.2.3"},
		"v1.2.3-rc.1":  {"1.2.3-rc.1", "tag v1.2.3-rc.1"},
	} {
		got := versionOf(stamp)
		if got != want {
			t.Errorf("%q gave %q, want %q", stamp, [2]string{got.version, got.source}, [2]string{want.version, want.source})
		}
		if _, err := semver.StrictNewVersion(got.version); err != nil {
			t.Errorf("%q: %v", got.version, err)
		}
	}
}
