package main

import (
	"fmt"
	"regexp"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
)

// release is the version that this source is, or leads up to. scripts/dist refuses a tag that says otherwise.
const release = "0.1.0"

// pseudoVersion matches the versions that Go makes up for a commit without a tag.
var pseudoVersion = regexp.MustCompile(`\d{14}-([0-9a-f]{12})(\+dirty)?$`)

type buildVersion struct {
	// version is valid semver. Unless a tagged commit was built as it is, it ends in +dev, which ranges ignore.
	version string
	// source names the commit, if Go recorded it.
	source string
}

func thisBuild() buildVersion {
	info, _ := debug.ReadBuildInfo()
	if info == nil {
		return versionOf("")
	}
	return versionOf(info.Main.Version)
}

// versionOf reads the version that Go stamped on the main module.
func versionOf(stamp string) buildVersion {
	tag, modified := strings.CutSuffix(stamp, "+dirty")
	build := buildVersion{version: release + "+dev"}
	switch commit := pseudoVersion.FindStringSubmatch(stamp); {
	case commit != nil:
		build.source = "commit " + commit[1]
	case !strings.HasPrefix(stamp, "v"):
		build.source = "commit not recorded"
	case modified:
		build.source = "tag " + tag
	default:
		return buildVersion{version: tag[1:], source: "tag " + tag}
	}
	if modified {
		build.source += " with changes"
	}
	return build
}

func (b buildVersion) String() string {
	return fmt.Sprintf("hcpfleet %s (%s, %s, %s/%s)", b.version, b.source, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print hcpfleet's version, which the key requires in fleet.yaml is checked against",
		Args:  cobra.NoArgs,
		Run:   func(*cobra.Command, []string) { fmt.Fprintln(a.stdout, thisBuild()) },
	}
}
