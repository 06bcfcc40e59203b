package fleet

import (
	"fmt"
	"slices"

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
