// Package mirror knows what OpenShift fetches from the internet, and how a mirror takes its place.
package mirror

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// OperatorRegistry holds Red Hat's operators and catalogs, and the agents that the hub puts into each cluster.
const OperatorRegistry = "registry.redhat.io"

// publicDomains are known to be on the internet. Any other host may be the user's own.
var publicDomains = []string{
	"quay.io", "redhat.io", "redhat.com", "openshift.com", "openshift.org", "docker.io", "ghcr.io", "gcr.io", "k8s.io", "public.ecr.aws",
	"github.com", "gitlab.com", "bitbucket.org", "dev.azure.com",
}

var hostInAddress = regexp.MustCompile(`^(?:[\w+]+://)?(?:[^/@]*@)?([^/:]*)`)

// IsPublic reports whether an image, a repository or a URL is known to be on the internet.
func IsPublic(address string) bool {
	host := "." + strings.ToLower(hostInAddress.FindStringSubmatch(address)[1])
	return slices.ContainsFunc(publicDomains, func(domain string) bool { return strings.HasSuffix(host, "."+domain) })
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

// Touch reports whether anything in a registry has a mirror.
func (s Sources) Touch(registry string) bool {
	return s.Cover(registry) || slices.ContainsFunc(s, func(source string) bool { return Covers(registry, source) })
}

// Serve reports whether an image can be pulled without the internet, as far as its name tells.
func (s Sources) Serve(image string) bool {
	parsed := hypershift.ParseRelease(image)
	return !IsPublic(parsed.Repository) || (parsed.Digest != "" && s.Cover(parsed.Repository))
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

// ImagesIn returns the fields of an object's spec that are called image, and hold text.
func ImagesIn(given object.Field) (images []object.Field) {
	object.Leaves("spec", given.Map()["spec"], func(path string, value any) {
		if _, isText := value.(string); isText && strings.HasSuffix(path, ".image") {
			images = append(images, given.Get(path))
		}
	})
	return images
}

// RedHatCatalog is the catalog that a subscription has unless it names another.
const RedHatCatalog = "redhat-operators"

// CatalogNamespace holds the catalogs that every namespace can use.
const CatalogNamespace = "openshift-marketplace"

// DefaultCatalogs gives the index of each catalog that a cluster comes with. HyperShift deletes or rewrites any of these names.
var DefaultCatalogs = map[string]string{
	RedHatCatalog: "redhat-operator-index", "certified-operators": "certified-operator-index",
	"community-operators": "community-operator-index", "redhat-marketplace": "redhat-marketplace-index",
}

// IndexIn returns which of Red Hat's indexes a catalog's name or image stands for, or "". oc-mirror keeps the index in both.
func IndexIn(text string) string {
	for _, name := range slices.Sorted(maps.Keys(DefaultCatalogs)) {
		if index := DefaultCatalogs[name]; text == name || strings.Contains(text, index) {
			return index
		}
	}
	return ""
}

var minorInCatalog = regexp.MustCompile(`[:-]v(\d+)[.-](\d+)\b`)

// IndexImage returns where Red Hat publishes the index that a catalog's name or image stands for, or "" if that is not known.
// It is the index for the given version, unless the catalog names another.
func IndexImage(catalog string, minor hypershift.Minor) string {
	if found := minorInCatalog.FindStringSubmatch(catalog); found != nil {
		minor = hypershift.ParseMinor(found[1] + "." + found[2])
	}
	if IndexIn(catalog) == "" || minor == hypershift.NoMinor {
		return ""
	}
	return fmt.Sprintf("%s/redhat/%s:v%s", OperatorRegistry, IndexIn(catalog), minor)
}
