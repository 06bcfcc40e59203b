package rules

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var extraManifest = rule.Error("extra-manifest",
	"An extra manifest has an invalid name, lacks a key that the cluster reads from it, or gives a pool a second KubeletConfig.")

func (c *clusterCheck) checkExtras() {
	for _, manifest := range c.extras {
		ref := manifest.Ref()
		c.checkLabelSet(manifest.Get("metadata.labels"))
		if c.forbidden(ref.Namespace) {
			c.report(forbiddenNamespace, manifest.Get("metadata.namespace").At(),
				"extraManifests are applied to the hub; "+guestHint(manifest.Map())+"; if it is meant for the hub, move it to setup.extraManifests "+
					"in fleet.yaml",
				"the clusters' Argo CD project does not allow the namespace %q", ref.Namespace)
		} else if problem, field, hint := nameProblem(ref); problem != "" {
			c.report(extraManifest, manifest.Get(field).At(), hint, "%s", problem)
		}
	}
	if len(c.extras)+len(c.fleet.Extras)+len(c.fleet.TrustBundles) > 0 {
		c.checkDeclared()
		c.checkReach()
	}
}

// nameProblem says what is wrong with an object's namespace or name, in which field, and how to mend it.
func nameProblem(ref object.Ref) (problem, field, hint string) {
	// The names of roles, users, groups and their bindings are free.
	isFree := strings.Contains(ref.Group, "authorization.") || ref.Group == "user.openshift.io"
	switch {
	case ref.Namespace != "" && len(validation.IsDNS1123Label(ref.Namespace)) > 0:
		return fmt.Sprintf("%q is not a valid namespace", ref.Namespace), "metadata.namespace",
			"use at most 63 lowercase letters, digits and inner hyphens"
	case !isFree && len(validation.IsDNS1123Subdomain(ref.Name)) > 0:
		return fmt.Sprintf("%q is not a valid name for a %s", ref.Name, ref.Kind), "metadata.name",
			"use lowercase letters, digits, inner hyphens and dots"
	}
	return "", "", ""
}
