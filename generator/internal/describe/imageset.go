package describe

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	"sigs.k8s.io/yaml"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/mirror"
	"github.com/hcpfleet/hcpfleet/generator/internal/render"
)

// ImageSet is a configuration for oc-mirror 2, as its internal/pkg/api/v2alpha1 reads it.
type ImageSet struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	Mirror     struct {
		Platform         platformSet  `json:"platform,omitzero"`
		Operators        []catalogSet `json:"operators,omitempty"`
		AdditionalImages []named      `json:"additionalImages,omitempty"`
	} `json:"mirror"`
	// Notes are comments in YAML. oc-mirror refuses a field that it does not know.
	Notes []string `json:"-"`
}

type platformSet struct {
	Architectures     []string         `json:"architectures,omitempty"`
	Channels          []releaseChannel `json:"channels,omitempty"`
	KubeVirtContainer bool             `json:"kubeVirtContainer,omitempty"`
}

type releaseChannel struct {
	Name         string `json:"name"`
	MinVersion   string `json:"minVersion"`
	MaxVersion   string `json:"maxVersion"`
	ShortestPath bool   `json:"shortestPath,omitempty"`
}

type catalogSet struct {
	Catalog  string       `json:"catalog"`
	Packages []packageSet `json:"packages"`
}

type packageSet struct {
	Name string `json:"name"`
	// oc-mirror fails on a package whose default channel is left out.
	DefaultChannel string  `json:"defaultChannel,omitempty"`
	Channels       []named `json:"channels,omitempty"`
}

type named struct {
	Name string `json:"name"`
}

// Images returns what must be mirrored for a fleet whose output is files.
func Images(f *fleet.Fleet, files layout.Files) (*ImageSet, error) {
	all, err := eachCluster(f, files, (*subject).mirrorNeeds)
	if err != nil {
		return nil, err
	}
	hub, err := render.Kustomize(files.In(layout.HubDir), layout.HubDir)
	if err != nil {
		return nil, err
	}
	// A release that is pinned and not yet in use is the next upgrade.
	own := mirrorNeeds{operators: operatorsIn(hub, hypershift.ParseMinor(f.Hub.OCPVersion)), images: publicImagesIn(hub)}
	for version := range f.Releases {
		own.releases = append(own.releases, hypershift.ParseRelease(hypershift.RedHatReleases+":"+hypershift.ReleaseTag(version)))
	}
	all = append(all, own)
	set := &ImageSet{APIVersion: "mirror.openshift.io/v2alpha1", Kind: "ImageSetConfiguration"}
	set.addReleases(all)
	set.addOperators(all)
	images := map[string]bool{}
	for _, needs := range all {
		for _, image := range needs.images {
			images[image] = true
		}
	}
	set.Mirror.AdditionalImages = namesIn(images)
	slices.Sort(set.Notes)
	set.Notes = slices.Compact(set.Notes)
	return set, nil
}

func namesIn(names map[string]bool) (list []named) {
	for _, name := range slices.Sorted(maps.Keys(names)) {
		list = append(list, named{name})
	}
	return list
}

// channelKinds has each one after those whose releases it also lists.
var channelKinds = []string{"stable", "fast", "candidate"}

// addReleases gives each minor version one range, since oc-mirror takes a channel only once.
func (s *ImageSet) addReleases(all []mirrorNeeds) {
	versions, widest := map[hypershift.Minor][]*semver.Version{}, map[hypershift.Minor]int{}
	platform := &s.Mirror.Platform
	for _, needs := range all {
		kind, _, _ := strings.Cut(needs.channel, "-")
		for _, release := range needs.releases {
			if release.Version == nil || !mirror.IsRedHats(release) {
				s.Notes = append(s.Notes, "Not listed: the release "+release.Image.Text()+", whose version is not known as one of Red Hat's.")
				continue
			}
			minor := release.Minor()
			if widest[minor] = max(widest[minor], slices.Index(channelKinds, kind)); release.Version.Prerelease() != "" {
				widest[minor] = len(channelKinds) - 1
			}
			if !slices.ContainsFunc(versions[minor], release.Version.Equal) {
				versions[minor] = append(versions[minor], release.Version)
			}
			platform.Architectures = appendNew(platform.Architectures, cmp.Or(release.Arch, "multi"))
			platform.KubeVirtContainer = platform.KubeVirtContainer || needs.kubeVirt
		}
	}
	if slices.Sort(platform.Architectures); len(versions) > 1 {
		s.Notes = append(s.Notes, "oc-mirror also copies the releases on the upgrade path from one channel to the next.")
	}
	for _, minor := range slices.Sorted(maps.Keys(versions)) {
		used := slices.SortedFunc(slices.Values(versions[minor]), (*semver.Version).Compare)
		channel := releaseChannel{
			channelKinds[widest[minor]] + "-" + minor.String(), used[0].String(), used[len(used)-1].String(), len(used) == 2,
		}
		if platform.Channels = append(platform.Channels, channel); len(used) > 2 {
			s.Notes = append(s.Notes, fmt.Sprintf("Every release from %s to %s is copied. The fleet needs %v.", used[0], used[len(used)-1], used))
		}
	}
}

func (s *ImageSet) addOperators(all []mirrorNeeds) {
	catalogs := map[string]map[string]map[string]bool{}
	for _, needs := range all {
		for _, operator := range needs.operators {
			if operator.index == "" {
				s.Notes = append(s.Notes, operator.whyUnlisted())
				continue
			}
			if catalogs[operator.index] == nil {
				catalogs[operator.index] = map[string]map[string]bool{}
			}
			packages := catalogs[operator.index]
			if packages[operator.name] == nil {
				packages[operator.name] = map[string]bool{}
			}
			packages[operator.name][operator.channel] = true
		}
	}
	for _, index := range slices.Sorted(maps.Keys(catalogs)) {
		catalog := catalogSet{Catalog: index}
		for _, name := range slices.Sorted(maps.Keys(catalogs[index])) {
			catalog.Packages = append(catalog.Packages, s.packageWith(name, catalogs[index][name]))
		}
		s.Mirror.Operators = append(s.Mirror.Operators, catalog)
	}
}

// packageWith takes the channels that subscriptions name, with "" for one that follows the default.
func (s *ImageSet) packageWith(name string, channels map[string]bool) packageSet {
	followsDefault := channels[""]
	delete(channels, "")
	added := packageSet{Name: name, Channels: namesIn(channels)}
	if len(channels) == 0 {
		return added
	}
	// Of two names that end in a version, the longer is the later.
	added.DefaultChannel = slices.MaxFunc(added.Channels, func(a, b named) int {
		return cmp.Or(cmp.Compare(len(a.Name), len(b.Name)), cmp.Compare(a.Name, b.Name))
	}).Name
	if followsDefault {
		s.Notes = append(s.Notes, fmt.Sprintf("A subscription to %s names no channel, and will get %s. Name the one that it needs.", name,
			added.DefaultChannel))
	}
	return added
}

func (o neededOperator) whyUnlisted() string {
	if mirror.IndexIn(o.origin) == "" {
		return fmt.Sprintf("Not listed: the operator %s, since the name of its catalog, %s, names none of Red Hat's indexes.", o.name, o.origin)
	}
	return fmt.Sprintf("Not listed: the operator %s, since the version of its catalog is not known. For the hub's, set hub.ocpVersion.",
		o.name)
}

// WriteJSON writes the configuration without its notes.
func (s *ImageSet) WriteJSON(w io.Writer) error {
	return writeJSON(w, s)
}

// WriteText writes the file that oc-mirror takes.
func (s *ImageSet) WriteText(w io.Writer) error {
	text, err := yaml.Marshal(s)
	if err != nil {
		return err
	}
	var out page
	out.line("# For oc-mirror --v2. Add the hub's own release, and the operators that the fleet does not install on it.")
	for _, note := range s.Notes {
		out.line("# " + note)
	}
	out.text.Write(text)
	return out.writeTo(w)
}
