package describe

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifestwork"
	"github.com/hcpfleet/hcpfleet/generator/internal/mirror"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// mirrorItems say what a cluster of a disconnected hub would otherwise fetch from the internet.
func (s *subject) mirrorItems() (list []Item) {
	if !s.fleet.Hub.Disconnected {
		return nil
	}
	needs := s.mirrorNeeds()
	for _, release := range needs.releases {
		list = append(list, releaseItem(release))
	}
	if needs.kubeVirt {
		list = append(list, item(topicMirror, "The boot image of the virtual machines",
			"oc-mirror copies it only with kubeVirtContainer: true.").explained("The hub's nodes pull this image."))
	}
	for _, operator := range needs.operators {
		list = append(list, item(topicMirror, "The operator "+operator.name, "It comes from the catalog "+operator.origin+"."))
	}
	for _, image := range needs.images {
		list = append(list, item(topicMirror, "The image "+image, ""))
	}
	if s.cluster.Platform == input.Agent {
		list = append(list, item(topicMirror, "The RHCOS live ISO, on a web server", "Put its URL in setup.agentService.osImages."))
	}
	return append(list,
		item(topicMirror, "The multicluster engine's images",
			"This command prints what oc-mirror needs for the whole fleet.", "hcpfleet list --images").
			explained("The engine's agents run on the hub and in the hosted cluster."),
		item(topicHub, "ImageDigestMirrorSets for the release and its images",
			"Also put the mirror's certificate authority in the hub's additionalTrustedCA.").
			explained("Control planes use the hub's ImageDigestMirrorSets, and ignore ImageTagMirrorSets.").
			checkedBy("oc get imagedigestmirrorsets -o yaml", "oc get image.config.openshift.io cluster -o jsonpath='{.spec.additionalTrustedCA}'"),
		item(topicHub, "HyperShift installed without telemetry", reinstalls,
			s.installFlags("installFlagsToRemove=--enable-uwm-telemetry-remote-write")))
}

func releaseItem(release hypershift.Release) Item {
	const credentials = "The cluster's pull secret must hold the mirror's credentials."
	image := release.Image.Text()
	repository, digest, isPinned := strings.Cut(image, "@")
	if !isPinned {
		return item(topicMirror, "The release "+image, "Copy it with all of its images. "+credentials)
	}
	// A repository and a digest together are too wide for one line.
	entry := item(topicMirror, "The release "+image, "Copy it from "+repository+", with all of its images. "+credentials)
	entry.Text.Title = "The release " + release.Short() + " @" + digest
	return entry
}

// mirrorNeeds is what a cluster, or the hub, pulls.
type mirrorNeeds struct {
	releases []hypershift.Release
	// channel is the cluster's update channel, or "".
	channel   string
	kubeVirt  bool
	operators []neededOperator
	// images are those on the internet that manifests and overrides name.
	images []string
}

type neededOperator struct {
	name, channel string
	// origin is the catalog as the fleet names it, and index is where Red Hat publishes that, or "" if this is not known.
	origin, index string
}

func (s *subject) mirrorNeeds() mirrorNeeds {
	needs := mirrorNeeds{channel: s.hosted.Get(hypershift.Channel).Text(), kubeVirt: s.cluster.Platform == input.KubeVirt}
	for _, release := range hypershift.Releases(s.hosted, s.pools) {
		if !slices.ContainsFunc(needs.releases, func(known hypershift.Release) bool { return known.Image.Text() == release.Image.Text() }) {
			needs.releases = append(needs.releases, s.fleet.Identify(release))
		}
	}
	var objects []object.Object
	for _, inside := range manifestwork.ItemsIn(s.objects) {
		objects = append(objects, inside.Object)
	}
	needs.images = publicImagesIn(slices.Concat(s.objects, objects))
	needs.operators = operatorsIn(objects, needs.releases[0].Minor())
	return needs
}

// publicImagesIn leaves out catalogs, which oc-mirror copies with their operators.
func publicImagesIn(objects []object.Object) (images []string) {
	for _, given := range objects {
		for _, image := range object.Texts(mirror.ImagesIn(given.Root(nil))) {
			if full := mirror.FullName(image); mirror.IsPublic(full) && !kinds.IsOLM(given.Ref(), kinds.CatalogSource) {
				images = appendNew(images, full)
			}
		}
	}
	return images
}

// operatorsIn takes the objects of one cluster, and that cluster's version.
func operatorsIn(objects []object.Object, minor hypershift.Minor) (operators []neededOperator) {
	images := map[string]string{}
	for _, given := range objects {
		if kinds.IsOLM(given.Ref(), kinds.CatalogSource) {
			images[given.Ref().Name] = given.Text("spec.image")
		}
	}
	for _, given := range objects {
		if spec := given.Root(nil).Get("spec"); kinds.IsOLM(given.Ref(), kinds.Subscription) {
			origin := cmp.Or(images[spec.Get("source").Text()], spec.Get("source").Text())
			operators = append(operators,
				neededOperator{spec.Get("name").Text(), spec.Get("channel").Text(), origin, mirror.IndexImage(origin, minor)})
		}
	}
	return operators
}
