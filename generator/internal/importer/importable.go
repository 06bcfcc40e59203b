package importer

import (
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifests"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret"
)

var (
	word = regexp.MustCompile(`^\w+$`)
	// The marks of Go, Jinja and shell templates, and of examples that say <your value>.
	templateMark = regexp.MustCompile(`\{\{|\{%|\$[{(]\w|\$[A-Za-z_]\w|<[\w -]+>`)
	// OpenShift itself expands these in an identity provider's URLs.
	loginVariables = strings.NewReplacer("${url}", "", "${query}", "")
)

// checkImportable refuses a cluster that no file can or may stand for. namesake is an earlier cluster of the same name, or nil.
func (d *draft) checkImportable(into *target, namesake *original) {
	at := d.hostedCluster.Position
	platform := d.hostedCluster.Text(hypershift.PlatformType)
	if !slices.Contains(hypershift.Platforms, platform) && word.MatchString(platform) {
		d.refuse(RuleUnsupported, at, "hcpfleet runs clusters on KubeVirt, Agent and OpenStack", "its platform is %s", platform)
	}
	for _, item := range d.objects() {
		d.checkTexts(item)
	}
	switch {
	case d.failed():
	case len(validation.IsDNS1123Label(d.name)) > 0:
		d.refuse(RuleUnsupported, at, "a cluster's name has at most 63 lowercase letters, digits and inner hyphens",
			"its name is not a DNS label")
	case !slices.Contains(hypershift.Platforms, platform):
		d.refuse(RuleUnsupported, at, "give the whole HostedCluster; for a Kustomize patch, give the overlay's folder",
			"%s names no platform", hypershift.PlatformType)
	case d.hostedCluster.deleting:
		d.refuse(RuleUnsupported, at, "leave it out; Argo CD would create it anew", "it is being deleted")
	case into.existing[d.name] != "":
		d.refuse(RuleExists, at, "import overwrites nothing; to import the cluster again, move that file away first",
			"%s exists", into.existing[d.name])
	case namesake != nil:
		d.refuse(RuleConflict, at, "a hub's ManagedClusters, and so a fleet's files, go by name alone; import it into another fleet folder",
			"it is in the namespace %q, and the one in %q, at %s, has the same name", d.namespace, namesake.namespace,
			namesake.hostedCluster.Position)
	default:
		d.checkVersions()
	}
}

func (d *draft) checkVersions() {
	for _, item := range d.objects() {
		switch version := item.Text("apiVersion"); {
		case item.duplicate != nil:
			d.refuse(RuleConflict, item.Position, "give only the one that the hub has",
				"the input holds a different %s at %s", item.Ref(), item.duplicate)
		case item.Ref().Name == "":
			d.refuse(RuleUnsupported, item.Position, "read the running cluster with `oc get`", "one of its NodePools has no name")
		case item != d.managedCluster && version != hypershift.APIVersion:
			d.refuse(RuleUnsupported, item.Position, "read the running cluster with `oc get`, which converts it",
				"%s is %s, not %s", item.Ref(), version, hypershift.APIVersion)
		}
	}
}

// checkTexts looks for placeholders, and for passwords before any rule can quote one.
func (d *draft) checkTexts(item *manifest) {
	kind := item.Ref().Kind
	object.Leaves("", map[string]any(item.Object), func(path string, value any) {
		text, _ := value.(string)
		isProxy := path == hypershift.HTTPProxy || path == hypershift.HTTPSProxy
		switch {
		case d.failed():
		case !item.live && !keypath.Within(path, "metadata.annotations") && templateMark.MatchString(loginVariables.Replace(text)):
			d.refuse(manifests.RuleTemplate, item.Position, manifests.RenderHint,
				"the %s is a template that has not been rendered: %s holds a placeholder", kind, path)
		case secret.InText(text) == secret.PasswordInURL || (isProxy && secret.InProxyURL(text)):
			d.refuse(RulePassword, item.Position, "the file would put it in Git; let the hub and the nodes through without one, then import again",
				"%s of the %s holds a password", path, kind)
		}
	})
}

// warnOfGaps names what the input left open, and the file therefore had to assume.
func (d *draft) warnOfGaps() {
	const again = "; if the cluster runs, delete the file and import `oc get hostedcluster,nodepool,managedcluster -A -o yaml`"
	if d.hostedCluster.placed {
		d.warn(RuleIncomplete, "another namespace would make it another cluster"+again,
			"cluster %q names no namespace, so it gets the fleet's, %q", d.name, d.namespace)
	}
	if len(d.pools) == 0 {
		d.warn(RuleIncomplete, "pools that are not in the file keep running, unmanaged"+again,
			"the input holds no NodePool of cluster %q", d.name)
	}
	if d.hostedCluster.live && d.managedCluster == nil {
		d.warn(RuleIncomplete, "if the hub has one, the first sync sets its cluster set and its cloud label"+again,
			"the input holds no ManagedCluster of cluster %q", d.name)
	}
	if hosted := hypershift.ReadCluster(d.hostedCluster.Object); hosted.Platform() == hypershift.KubeVirt && !d.hostedCluster.live {
		for _, service := range hypershift.MissingServices(hosted.Services()) {
			d.warn(RuleIncomplete, "the hub refuses a sync of the shorter list"+again,
				"cluster %q lacks the service %s, which the hub adds at creation", d.name, service)
		}
	}
	if d.hostedCluster.Text(hypershift.ReleaseImage) == "" {
		d.warn(RuleIncomplete, "the hub picks one"+again, "cluster %q names no release image, so its file removes the field", d.name)
	}
	if other := d.hostedCluster.Annotation(hypershift.ManagedNameAnnotation); other != "" {
		d.warn(RuleTakeover, "detach the old one before the first sync, and remove that annotation from the file's overrides",
			"cluster %q is managed under the name %q, and the fleet will add a second ManagedCluster", d.name, other)
	}
}
