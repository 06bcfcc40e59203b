package hypershift

import (
	"strconv"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// The values of UpgradeType, and of ReplaceStrategy.
const (
	Replace       = "Replace"
	InPlace       = "InPlace"
	RollingUpdate = "RollingUpdate"
	OnDelete      = "OnDelete"
)

// Arches holds the architectures that each platform has pools of.
var Arches = map[string][]string{KubeVirt: {"amd64", "s390x"}, Agent: {"amd64", "arm64", "ppc64le"}, OpenStack: {"amd64"}}

// AccessModes are those that a root volume can have.
var AccessModes = []string{"ReadWriteOnce", "ReadWriteMany", "ReadOnly", "ReadWriteOncePod"}

const (
	// FirstWithS390x is the first operator that has such pools.
	FirstWithS390x Minor = 21
	// MachineLabelPrefix stands before each node label on the Machine that HyperShift copies it to.
	MachineLabelPrefix = "managed." + Group + "."
)

// Pool reads a NodePool.
type Pool struct {
	object.Field
}

// ReadPool reads an object that needs no positions.
func ReadPool(given object.Object) Pool {
	return Pool{given.Root(nil)}
}

// OrDefault returns a field, with its default if it is not set.
func (p Pool) OrDefault(path string) object.Field {
	return PoolFields.orDefault(p.Field, path)
}

// Platform returns what runs the nodes.
func (p Pool) Platform() string {
	return p.Get(PlatformType).Text()
}

// Release returns the nodes' release.
func (p Pool) Release() Release {
	return ReleaseOf(p.Field)
}

// Arch returns the nodes' architecture.
func (p Pool) Arch() string {
	return p.OrDefault(Arch).Text()
}

// Size bounds the number of a pool's nodes. Without autoscaling, the bounds are equal.
type Size struct {
	Min, Max   int
	Autoscaled bool
}

// Size returns how many nodes the pool has.
func (p Pool) Size() Size {
	if most := p.Get(MaxReplicas); most.IsSet() {
		return Size{Min: max(0, p.Get(MinReplicas).Number()), Max: max(0, most.Number()), Autoscaled: true}
	}
	replicas := max(0, p.Get(Replicas).Number())
	return Size{Min: replicas, Max: replicas}
}

// HasTwoSizes reports whether the pool has both replicas and autoscaling, which the CRD refuses.
func (p Pool) HasTwoSizes() bool {
	return p.Get(Replicas).IsSet() && p.Get(Autoscaling).IsSet()
}

// Rollout returns how a change reaches the nodes: InPlace, RollingUpdate or OnDelete.
func (p Pool) Rollout() string {
	if p.Get(UpgradeType).Text() == InPlace {
		return InPlace
	}
	return p.OrDefault(ReplaceStrategy).Text()
}

// Peak is the most machines that the pool has at one time, since a rolling update starts new ones before it removes old ones.
func (p Pool) Peak() int {
	nodes := p.Size().Max
	if nodes == 0 || p.Rollout() != RollingUpdate {
		return nodes
	}
	return nodes + p.Step(MaxSurge, nodes)
}

// Step returns MaxSurge or MaxUnavailable for so many nodes. Each is a number, or a percentage that is rounded up.
func (p Pool) Step(path string, nodes int) int {
	given := p.OrDefault(path)
	text, isText := given.Value.(string)
	if !isText {
		return given.Number()
	}
	percent, err := strconv.ParseInt(strings.TrimSuffix(text, "%"), 10, 32)
	if err != nil {
		given.Reject("a whole number or a percentage")
		return int(PoolFields.Default(path).(int64))
	}
	return (int(percent)*nodes + 99) / 100
}

// Taint is an entry of Taints.
type Taint struct {
	Key, Value, Effect object.Field
}

// Taints returns the taints of the nodes.
func (p Pool) Taints() (taints []Taint) {
	for _, item := range p.Get(Taints).Items() {
		taints = append(taints, Taint{item.Get("key"), item.Get("value"), item.Get("effect")})
	}
	return taints
}

// OnPodNetwork reports whether the pool has virtual machines on the network of the hub's pods.
func (p Pool) OnPodNetwork() bool {
	return p.Platform() == KubeVirt && p.OrDefault(AttachDefaultNetwork).Flag()
}

// Attachments returns the name of each further network of the virtual machines, as namespace/name.
func (p Pool) Attachments() (names []object.Field) {
	for _, item := range p.Get(Attachments).Items() {
		names = append(names, item.Get("name"))
	}
	return names
}

// HostDevice is passed through to each virtual machine.
type HostDevice struct {
	Entry, Name, Count object.Field
}

// HostDevices returns the devices of each virtual machine.
func (p Pool) HostDevices() (devices []HostDevice) {
	for _, item := range p.Get(hostDevices).Items() {
		devices = append(devices, HostDevice{item, item.Get("deviceName"), item.Get("count")})
	}
	return devices
}

// Port is an entry of Ports.
type Port struct {
	Entry              object.Field
	Network            Resource
	VNICType, Security object.Field
	AddressPairs       []object.Field
}

// Ports returns the further ports of each OpenStack server.
func (p Pool) Ports() (ports []Port) {
	for _, item := range p.Get(Ports).Items() {
		ports = append(ports, Port{
			Entry: item, Network: resourceOf(item.Get("network")), VNICType: item.Get("vnicType"), Security: item.Get("portSecurityPolicy"),
			AddressPairs: item.Each("allowedAddressPairs[].ipAddress"),
		})
	}
	return ports
}
