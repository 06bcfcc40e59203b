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
		d.refuse(RuleUnsupported, at, "leave the cluster out: hcpfleet supports only KubeVirt, Agent and OpenStack",
			"its platform is %s", platform)
	}
	for _, item := range d.objects() {
		d.checkTexts(item)
	}
	switch {
	case d.failed():
	case len(validation.IsDNS1123Label(d.name)) > 0:
		d.refuse(RuleUnsupported, at, "a cluster's name must have at most 63 lowercase letters, digits and hyphens, with no hyphen at either end",
			"its name is not a DNS label")
	case !slices.Contains(hypershift.Platforms, platform):
		d.refuse(RuleUnsupported, at, "pass the whole HostedCluster; for a Kustomize patch, pass the overlay's folder",
			"%s does not name a platform", hypershift.PlatformType)
	case d.hostedCluster.deleting:
		d.refuse(RuleUnsupported, at, "leave the cluster out, or Argo CD would create it again", "it is being deleted")
	case into.existing[d.name] != "":
		d.refuse(RuleExists, at, "import overwrites nothing; to import the cluster again, move that file away first",
			"%s exists", into.existing[d.name])
	case namesake != nil:
		d.refuse(RuleConflict, at,
			"ManagedClusters and cluster files have no namespace, so a name can be used only once; import this cluster into another fleet folder",
			"it is in the namespace %q, and a cluster in the namespace %q, %s, has the same name", d.namespace, namesake.namespace,
			manifests.Elsewhere(namesake.hostedCluster.Position, at))
	default:
		d.checkVersions()
	}
}

func (d *draft) checkVersions() {
	for _, item := range d.objects() {
		switch version := item.Text("apiVersion"); {
		case item.duplicate != nil:
			d.refuse(RuleConflict, item.Position, "pass only the version that the hub has",
				"the input holds a different %s %s", item.Ref(), manifests.Elsewhere(*item.duplicate, item.Position))
		case item.Ref().Name == "":
			d.refuse(RuleUnsupported, item.Position, "import the running cluster from the output of `oc get`", "one of its NodePools has no name")
		case item != d.managedCluster && version != hypershift.APIVersion:
			d.refuse(RuleUnsupported, item.Position, "import the running cluster from the output of `oc get`, which converts it to that version",
				"%s has the apiVersion %s, not %s", item.Ref(), version, hypershift.APIVersion)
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
			d.refuse(RulePassword, item.Position,
				"the cluster's file would put the password in Git; allow the hub and the nodes to connect without one, then import again",
				"%s of the %s holds a password", path, kind)
		}
	})
}

// warnOfGaps names what the input left open, and the file therefore had to assume.
func (d *draft) warnOfGaps() {
	const again = "\nif the cluster is running, delete its new file and run:\n   oc get hostedcluster,nodepool,managedcluster -A -o yaml " +
		"| hcpfleet import -"
	if d.hostedCluster.placed {
		d.warn(RuleIncomplete, "check the namespace: with a wrong one, the sync creates a second cluster"+again,
			"cluster %q has no namespace in the input, so it gets the fleet's default, %q", d.name, d.namespace)
	}
	if len(d.pools) == 0 {
		d.warn(RuleIncomplete, "pools that are not in the cluster's file keep running, unmanaged"+again,
			"the input holds no NodePool of cluster %q", d.name)
	}
	if d.hostedCluster.live && d.managedCluster == nil {
		d.warn(RuleIncomplete, "if the hub has a ManagedCluster for it, the first sync sets that object's cluster set and cloud label"+again,
			"the input holds no ManagedCluster of cluster %q", d.name)
	}
	if hosted := hypershift.ReadCluster(d.hostedCluster.Object); hosted.Platform() == hypershift.KubeVirt && !d.hostedCluster.live {
		for _, service := range hypershift.MissingServices(hosted.Services()) {
			d.warn(RuleIncomplete, "the hub rejects a sync whose list of services is shorter than the running cluster's"+again,
				"cluster %q lacks the service %s, which the hub adds at creation", d.name, service)
		}
	}
	if d.hostedCluster.Text(hypershift.ReleaseImage) == "" {
		d.warn(RuleIncomplete, "the hub picks a release image when it creates such a cluster"+again,
			"cluster %q has no release image in the input, so its file leaves the field unset", d.name)
	}
	if other := d.hostedCluster.Annotation(hypershift.ManagedNameAnnotation); other != "" {
		d.warn(RuleTakeover,
			"before the first sync, detach the old ManagedCluster, and remove the annotation that names it from overrides in the cluster's file",
			"cluster %q is managed under the name %q, and the fleet will add a second ManagedCluster", d.name, other)
	}
}
