// Package demand estimates what clusters take from their hub.
package demand

import (
	"fmt"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// Demand is virtual CPUs and memory.
type Demand struct {
	Cores     float64 `json:"cores"`
	MemoryGiB float64 `json:"memoryGiB"`
}

var (
	// controlPlane is the published estimate for a highly available one without load.
	controlPlane = Demand{Cores: 5.5, MemoryGiB: 19}
	// defaultMachine is what the NodePool's CRD fills in where an override has removed the size.
	defaultMachine = Demand{Cores: 2, MemoryGiB: 8}
)

// Of returns the demand of rendered objects: each control plane, and each KubeVirt pool at its largest.
func Of(objects []object.Object) (total Demand) {
	onOtherInfrastructure := false
	for _, given := range objects {
		if given.Ref().IsHostedCluster() {
			total.Add(controlPlane)
			onOtherInfrastructure = given.Get("spec.platform.kubevirt.credentials") != nil
		}
	}
	for _, given := range objects {
		if !given.Ref().IsNodePool() || given.Text("spec.platform.type") != "KubeVirt" || onOtherInfrastructure {
			continue
		}
		machine := defaultMachine
		if cores, found := given.Get("spec.platform.kubevirt.compute.cores").(int64); found {
			machine.Cores = float64(cores)
		}
		if memory, valid := GiB(fmt.Sprint(given.Get("spec.platform.kubevirt.compute.memory"))); valid {
			machine.MemoryGiB = memory
		}
		_, most := Nodes(given)
		total.Add(Demand{machine.Cores * float64(most), machine.MemoryGiB * float64(most)})
	}
	return total
}

// Add adds another cluster's demand.
func (d *Demand) Add(other Demand) {
	d.Cores += other.Cores
	d.MemoryGiB += other.MemoryGiB
}

// Nodes returns the fewest and the most nodes that a NodePool can have.
func Nodes(pool object.Object) (fewest, most int64) {
	if most, scales := pool.Get("spec.autoScaling.max").(int64); scales {
		fewest, _ = pool.Get("spec.autoScaling.min").(int64)
		return fewest, most
	}
	replicas, _ := pool.Get("spec.replicas").(int64)
	return replicas, replicas
}

// GiB reads a quantity such as 384Gi.
func GiB(quantity string) (size float64, valid bool) {
	parsed, err := resource.ParseQuantity(quantity)
	return parsed.AsApproximateFloat64() / (1 << 30), err == nil
}
