package hypershift

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

func (r *refuser) checkDurations() {
	for _, given := range r.each("spec.nodeDrainTimeout", "spec.nodeVolumeDetachTimeout", OAuth+".tokenConfig.accessTokenInactivityTimeout") {
		if _, err := time.ParseDuration(given.Text()); err != nil {
			r.refuse(Unreadable, given, "write it with the units h, m and s, like 24h or 1h30m",
				"HyperShift cannot read the duration %q, and then fails to list any %s", object.Show(given.Value), given.Ref().Kind)
		}
	}
}

// checkReferences leaves out those that HyperShift passes over when they are empty, such as the SSH key and the audit webhook.
func (r *refuser) checkReferences() {
	references := r.each("spec.additionalTrustBundle", NodeConfig+"[]", TuningConfig+"[]")
	for _, certificate := range r.each(NamedCertificates + "[]") {
		references = append(references, certificate.Get("servingCertificate"))
	}
	for _, etcd := range r.each("spec.etcd.unmanaged") {
		references = append(references, etcd.Get("tls.clientSecret"))
	}
	for _, reference := range references {
		if name := reference.Get("name"); name.Text() == "" {
			r.refuse(EmptyReference, name, "give it a name, or remove it", `%s has no name, so HyperShift looks for an object called ""`,
				reference.Path)
		}
	}
}

func (r *refuser) checkControlPlaneRelease() {
	image := r.root.Get(ControlPlaneImage)
	switch release := ParseRelease(image.Text()); {
	case release.Version == nil || r.annotation("skip-release-image-validation").IsSet():
	case release.Minor() < OldestRelease:
		r.refuse(ReleaseOutOfRange, image, "use "+OldestRelease.String()+" or later",
			"HyperShift rejects the control plane's release %q as too old", release.Version)
	case !mayBeAtLeast(r.operator, release.Minor()):
		r.refuse(ReleaseOutOfRange, image, "upgrade the hub's multicluster engine first, then update hub.hypershift in fleet.yaml",
			"the control plane's release %q is newer than the hub's HyperShift operator, %s", release.Version, r.operator)
	}
}

func (r *refuser) checkEncryption() {
	const hint = "remove the override, and name a Secret in secrets.etcdKey"
	switch kind, platform := r.root.Get(EncryptionType), r.root.Get(PlatformType).Text(); {
	case !r.root.Get(Encryption).IsSet() || !slices.Contains(Platforms, platform):
	// Only the cloud platforms hand a key service's credentials to the control plane.
	case kind.Text() == "kms":
		r.refuse(BadEncryption, kind, hint, "HyperShift does not support the encryption type %q on the %s platform", kind.Text(), platform)
	// On KubeVirt, HyperShift makes a key itself.
	case platform != KubeVirt && r.root.Get(ActiveEtcdKey).Text() == "":
		r.refuse(BadEncryption, r.root.Get(ActiveEtcdKey), hint,
			"the encryption type %q has no active key, so HyperShift stops reconciling the cluster", kind.Text())
	}
}

// checkTolerations applies a pod's rules, since the list is copied to every pod of the control plane.
func (r *refuser) checkTolerations() {
	for _, toleration := range r.each(PodTolerations + "[]") {
		key, operator, value, effect := toleration.Get("key"), toleration.Get("operator"), toleration.Get("value"), toleration.Get("effect")
		refuse := func(given object.Field, hint, fault string) {
			r.refuse(BadToleration, given, hint, "the control plane's pods cannot have a toleration "+fault, given.Text())
		}
		switch exists := operator.Text() == "Exists"; {
		case !slices.Contains([]string{"", "Equal", "Exists"}, operator.Text()):
			refuse(operator, "use Equal or Exists", "with the operator %q")
		case !slices.Contains([]string{"", "NoSchedule", "PreferNoSchedule", "NoExecute"}, effect.Text()):
			refuse(effect, "use NoSchedule, PreferNoSchedule or NoExecute", "with the effect %q")
		case key.Text() == "" && value.Text() != "":
			refuse(value, "add a key; to tolerate every taint instead, remove the value and use operator: Exists", "with no key and the value %q")
		case key.Text() == "" && !exists:
			refuse(operator, "add a key, or use operator: Exists to tolerate every taint", "with no key and the operator %q")
		case key.Text() != "" && len(validation.IsQualifiedName(key.Text())) > 0:
			refuse(key, "use a valid label key, such as example.com/dedicated", "with the key %q")
		case exists && value.Text() != "":
			refuse(value, "remove the value, or use operator: Equal", "with both Exists and the value %q")
		case len(validation.IsValidLabelValue(value.Text())) > 0:
			refuse(value, "use a valid label value: at most 63 letters, digits, hyphens, underscores and dots", "with the value %q")
		case toleration.Get("tolerationSeconds").IsSet() && effect.Text() != "NoExecute":
			refuse(effect, "use effect: NoExecute, or remove tolerationSeconds", "with tolerationSeconds and the effect %q")
		}
	}
}

func (r *refuser) checkRolloutSteps() {
	steps := r.each(MaxSurge, MaxUnavailable)
	if r.root.Get(UpgradeType).Text() == InPlace {
		steps = r.each(InPlaceUnavailable)
	}
	for _, given := range steps {
		step := intstr.FromString(object.Show(given.Value))
		if _, isText := given.Value.(string); !isText {
			step = intstr.Parse(step.StrVal)
		}
		if nodes, err := intstr.GetScaledValueFromIntOrPercent(&step, 100, true); err != nil || nodes < 0 {
			r.refuse(BadRolloutStep, given, `write a number without quotes, or a percentage like "20%"`,
				"%s is %s, which is neither a number of nodes nor a percentage", given.Path, object.JSON(given.Value))
		}
	}
}
