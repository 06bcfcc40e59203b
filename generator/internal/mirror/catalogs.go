package mirror

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
)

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

// MinorOf returns the version of OpenShift that one of Red Hat's indexes is for, if its name or image tells.
func MinorOf(catalog string) hypershift.Minor {
	if found := minorInCatalog.FindStringSubmatch(catalog); found != nil && IndexIn(catalog) != "" {
		return hypershift.ParseMinor(found[1] + "." + found[2])
	}
	return hypershift.NoMinor
}

// IndexImage returns where Red Hat publishes the index that a catalog's name or image stands for, or "" if that is not known.
// It is the index for the given version, unless the catalog names another.
func IndexImage(catalog string, minor hypershift.Minor) string {
	if named := MinorOf(catalog); named != hypershift.NoMinor {
		minor = named
	}
	if IndexIn(catalog) == "" || minor == hypershift.NoMinor {
		return ""
	}
	return fmt.Sprintf("%s/redhat/%s:v%s", OperatorRegistry, IndexIn(catalog), minor)
}
