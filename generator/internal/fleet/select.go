package fleet

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
)

// Select returns the clusters whose labels match a Kubernetes label selector. An empty selector matches all.
func (f *Fleet) Select(selector string) ([]*Cluster, error) {
	parsed, err := labels.Parse(selector)
	if err != nil {
		return nil, fmt.Errorf("%q is not a label selector such as ring=1 or 'ring in (1,2)': %w", selector, err)
	}
	return slices.DeleteFunc(slices.Clone(f.Clusters), func(c *Cluster) bool { return !parsed.Matches(labels.Set(c.Labels)) }), nil
}

// LabelValues returns the values that the clusters have for each label that a selector names. It returns none for an invalid selector.
func (f *Fleet) LabelValues(selector string) LabelValues {
	requirements, _ := labels.ParseToRequirements(selector)
	values := LabelValues{}
	for _, requirement := range requirements {
		key := requirement.Key()
		values[key] = nil
		for _, cluster := range f.Clusters {
			if value, has := cluster.Labels[key]; has {
				values[key] = append(values[key], value)
			}
		}
	}
	return values
}

// LabelValues holds the values that clusters have for some labels, by label.
type LabelValues map[string][]string

// String returns a sentence for each label, for somebody whose selector matched nothing.
func (v LabelValues) String() string {
	const maxShown = 10
	var sentences []string
	for _, key := range slices.Sorted(maps.Keys(v)) {
		values := slices.Compact(slices.Sorted(slices.Values(v[key])))
		if len(values) == 0 {
			sentences = append(sentences, fmt.Sprintf("No cluster has the label %s.", key))
			continue
		}
		var shown []string
		for _, value := range values[:min(len(values), maxShown)] {
			shown = append(shown, strconv.Quote(value))
		}
		if len(values) > maxShown {
			shown = append(shown, fmt.Sprintf("and %d more", len(values)-maxShown))
		}
		sentences = append(sentences, fmt.Sprintf("Values of the label %s: %s.", key, strings.Join(shown, ", ")))
	}
	return strings.Join(sentences, " ")
}
