package rules

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

var (
	invalidLabel = rule.Error("invalid-label",
		"A label's key or value is not valid, on the object or on the Machine that HyperShift copies it to.")
	rewrittenLabel = rule.Warning("rewritten-label", "The hub rewrites a label, so the cluster's Application keeps going out of sync.")
	invalidTaint   = rule.Error("invalid-taint", "A taint's key, value or effect is not valid, or the taint is repeated.")
)

const (
	labelKeyHint   = "use at most 63 letters, digits and inner '-', '_' and '.', after an optional prefix such as example.com/"
	labelValueHint = "use at most 63 letters, digits and inner '-', '_' and '.'"
)

func (c *clusterCheck) checkLabels() {
	for _, labels := range []object.Field{
		c.hosted.Get("metadata.labels"), c.managed.Get("metadata.labels"), c.hosted.Get(hypershift.PodLabels),
		c.hosted.Get(hypershift.PodNodeSelector),
	} {
		c.checkLabelSet(labels)
	}
	for _, key := range []string{"cloud", "vendor"} {
		if label := c.managed.Get("metadata.labels").Entry(key); label.Text() == "auto-detect" {
			c.report(rewrittenLabel, label.At(), "remove the label, or set it to the real value",
				"the hub replaces the value \"auto-detect\" of the label %s, so the hub and Argo CD keep undoing each other's change", key)
		}
	}
	if label := c.managed.Get("metadata.labels").Entry("name"); label.IsSet() && label.Text() != c.cluster.Name {
		c.report(rewrittenLabel, label.At(), "use another key for this label",
			"the hub replaces the value %q of the label \"name\" with the cluster's name, so the hub and Argo CD keep undoing each other's change",
			label.Text())
	}
	for _, pool := range c.pools {
		c.checkLabelSet(pool.Get("metadata.labels"))
		c.checkLabelSet(pool.Get(hypershift.MachineNodeSelector))
		c.checkNodeLabels(pool.Get(hypershift.NodeLabels))
		c.checkTaints(pool.Taints())
	}
}

func (r *reporter) checkLabelSet(labels object.Field) {
	for _, key := range labels.Keys() {
		label := labels.Entry(key)
		if len(validation.IsQualifiedName(key)) > 0 {
			r.report(invalidLabel, label.At(), labelKeyHint, "%q is not a valid label key", key)
		} else if len(validation.IsValidLabelValue(label.Text())) > 0 {
			r.report(invalidLabel, label.At(), labelValueHint, "%q is not a valid value for the label %s", label.Text(), key)
		}
	}
}

func (c *clusterCheck) checkNodeLabels(labels object.Field) {
	c.checkLabelSet(labels)
	for _, key := range labels.Keys() {
		if len(validation.IsQualifiedName(key)) == 0 && len(validation.IsQualifiedName(hypershift.MachineLabelPrefix+key)) > 0 {
			c.report(invalidLabel, labels.Entry(key).At(),
				fmt.Sprintf("use at most %d characters, or a short prefix such as example.com/", maxLabel-len(hypershift.MachineLabelPrefix)),
				"the node label %q is too long: HyperShift copies it to the Machine with a prefix of %d characters", key,
				len(hypershift.MachineLabelPrefix))
		}
	}
}

func (c *clusterCheck) checkTaints(taints []hypershift.Taint) {
	seen := map[[2]string]object.Field{}
	for _, taint := range taints {
		key, value, effect := taint.Key, taint.Value, taint.Effect
		identity := [2]string{key.Text(), effect.Text()}
		switch first, repeated := seen[identity]; {
		case len(validation.IsQualifiedName(key.Text())) > 0 || len(key.Text()) > maxHostname:
			c.report(invalidTaint, key.At(), labelKeyHint, "%q is not a valid key for a taint", key.Text())
		case len(validation.IsValidLabelValue(value.Text())) > 0:
			c.report(invalidTaint, value.At(), labelValueHint, "%q is not a valid value for a taint", value.Text())
		case !slices.Contains([]string{"NoSchedule", "PreferNoSchedule", "NoExecute"}, effect.Text()):
			c.report(invalidTaint, effect.At(), "use NoSchedule, PreferNoSchedule or NoExecute", "%q is not an effect of a taint", effect.Text())
		case repeated:
			c.report(invalidTaint, key.At(), "keep one of the two",
				"a node takes only one %s taint with the key %q, and there is another (%s)", effect.Text(), key.Text(), origin(first.At()))
		}
		seen[identity] = key
	}
}
