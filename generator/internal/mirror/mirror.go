// Package mirror knows what OpenShift fetches from the internet, and how a mirror takes its place.
package mirror

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/distribution/reference"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// OperatorRegistry holds Red Hat's operators and catalogs, and the agents that the hub puts into each cluster.
const OperatorRegistry = "registry.redhat.io"

// EngineImages has the agent that discovers a host.
const EngineImages = OperatorRegistry + "/multicluster-engine"

// HomeOf returns where the images of one of Red Hat's operators are, as exactly as that is known.
func HomeOf(operator string) string {
	if operator == "metallb-operator" {
		return OperatorRegistry + "/openshift4"
	}
	return OperatorRegistry
}

// publicDomains are known to be on the internet. Any other host may be the user's own.
var publicDomains = []string{
	"quay.io", "redhat.io", "redhat.com", "openshift.com", "openshift.org", "docker.io", "ghcr.io", "gcr.io", "k8s.io", "public.ecr.aws",
	"nvcr.io", "mcr.microsoft.com", "pkg.dev", "docker.elastic.co", "ntp.org", "nist.gov", "time.google.com", "time.cloudflare.com",
	"8.8.8.8", "8.8.4.4", "1.1.1.1", "9.9.9.9",
	"github.com", "gitlab.com", "bitbucket.org", "dev.azure.com",
}

var hostInAddress = regexp.MustCompile(`^(?:[\w+]+://)?(?:[^/@]*@)?([^/:]*)`)

// IsPublic reports whether an image, a repository or a URL is known to be on the internet.
func IsPublic(address string) bool {
	host := "." + strings.ToLower(hostInAddress.FindStringSubmatch(address)[1])
	return slices.ContainsFunc(publicDomains, func(domain string) bool { return strings.HasSuffix(host, "."+domain) })
}

// FullName returns an image with its registry, which is Docker Hub if it names none, and its tag. It is "" for text that is no image.
func FullName(image string) string {
	named, err := reference.ParseNormalizedNamed(image)
	if err != nil {
		return ""
	}
	return reference.TagNameOnly(named).String()
}

// Covers reports whether the source of a mirror takes in a repository.
func Covers(source, repository string) bool {
	if domain, isWildcard := strings.CutPrefix(source, "*"); isWildcard {
		host, _, _ := strings.Cut(repository, "/")
		return strings.HasSuffix(host, domain)
	}
	return strings.HasPrefix(repository+"/", source+"/")
}

// Sources are those of a list of mirrors.
type Sources []string

// Cover reports whether a repository has a mirror.
func (s Sources) Cover(repository string) bool {
	return slices.ContainsFunc(s, func(source string) bool { return Covers(source, repository) })
}

// Touch reports whether anything in a registry, or in one of its namespaces, has a mirror.
func (s Sources) Touch(registry string) bool {
	return s.Cover(registry) || slices.ContainsFunc(s, func(source string) bool { return Covers(registry, source) })
}

// Serve reports whether an image can be pulled without the internet, as far as its name tells.
func (s Sources) Serve(image string) bool {
	full := FullName(image)
	return !IsPublic(full) || (HasDigest(full) && s.Cover(hypershift.ParseRelease(full).Repository))
}

// HasDigest reports whether a mirror can serve an image.
func HasDigest(image string) bool {
	return hypershift.ParseRelease(image).Digest != ""
}

// IsRedHats reports whether a release seems to be one of Red Hat's, or a copy of one.
func IsRedHats(release hypershift.Release) bool {
	return release.Repository == hypershift.RedHatReleases || (release.Version != nil && !strings.Contains(release.Tag, "okd"))
}

// RepositoriesOf returns those on the internet that a release is pulled from. A copy of a release still names Red Hat's images.
func RepositoriesOf(release hypershift.Release) (repositories []string) {
	if IsPublic(release.Repository) {
		repositories = append(repositories, release.Repository)
	}
	major := uint64(4)
	if release.Version != nil {
		major = release.Version.Major()
	}
	if IsRedHats(release) {
		repositories = append(repositories, fmt.Sprintf("quay.io/openshift-release-dev/ocp-v%d.0-art-dev", major))
	}
	return repositories
}

// ImagesIn returns the fields of an object's spec that name an image, other than a release.
func ImagesIn(given object.Field) (images []object.Field) {
	// A work's images are pulled by its guest.
	if given.Ref().Kind == "ManifestWork" && given.Path == "" {
		return nil
	}
	object.Leaves("spec", given.Map()["spec"], func(path string, value any) {
		text, _ := value.(string)
		if strings.HasSuffix(strings.ToLower(path), "image") && path != hypershift.ReleaseImage && path != hypershift.ControlPlaneImage &&
			// Only in a list of containers is a bare word known to be an image.
			(strings.ContainsAny(text, "/:") || strings.Contains(path, "ontainers[")) {
			images = append(images, given.Get(path))
		}
	})
	return images
}
