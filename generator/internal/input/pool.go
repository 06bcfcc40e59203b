package input

// DefaultPool is the key of the pool that every cluster has unless it is switched off.
const DefaultPool = "worker-pool"

// Pool is an entry of nodePools.
type Pool struct {
	// The NodePool's name. Default `<cluster>-<key>`.
	Name string `json:"name,omitempty" validate:"omitempty,dns-name"`
	// How many nodes. Default 3.
	Replicas *int `json:"replicas,omitempty" jsonschema:"minimum=0,maximum=100000"`
	// Lets the pool grow and shrink, instead of `replicas`.
	Autoscaling *Autoscaling `json:"autoscaling,omitempty" jsonschema_extras:"x-off=true"`
	// Labels of the nodes. A change reaches new nodes only.
	NodeLabels Labels `json:"nodeLabels,omitempty"`
	// Taints of the nodes. A change reaches new nodes only.
	Taints []Taint `json:"taints,omitempty"`
	// Labels of the NodePool itself.
	Labels Labels `json:"labels,omitempty"`
	// Annotations of the NodePool, such as those that HyperShift reads.
	Annotations Labels `json:"annotations,omitempty" validate:"dive,keys,annotation-key,endkeys"`
	// ConfigMaps that hold a MachineConfig, KubeletConfig or the like under the key `config`.
	Config TextList `json:"config,omitempty" validate:"dive,dns-name"`
	// ConfigMaps that hold a Tuned or PerformanceProfile under the key `tuning`.
	TuningConfig TextList `json:"tuningConfig,omitempty" validate:"dive,dns-name"`
	Release      `json:",inline"`
	Nodes        `json:",inline"`
	Attachment   `json:",inline"`
	// Which hosts the pool takes, on the Agent platform.
	Agent AgentNodes `json:"agent,omitzero"`
	// The pool's servers, on OpenStack.
	OpenStack OpenStackNodes `json:"openstack,omitzero"`
	// Stops HyperShift from working on this pool: `true`, or a time at which it goes on. Default: as the cluster.
	Paused string `json:"paused,omitempty" jsonschema_extras:"x-bare=true" validate:"omitempty,pause"`
	// A JSON merge patch of the NodePool, for any field that has no key here. `null` removes a field.
	Overrides Foreign `json:"overrides,omitempty"`
	// What removing the pool does. Default: the cluster's policy. `Delete` needs `prune: true` to take effect.
	DeletionPolicy string `json:"deletionPolicy,omitempty" jsonschema:"enum=Protect,enum=Orphan,enum=Delete"`
}

// Nodes holds the keys that a cluster gives to all of its pools, and that a pool may set for itself.
type Nodes struct {
	// The nodes' architecture. Default `amd64`. Immutable.
	Arch string `json:"arch,omitempty" jsonschema:"enum=amd64,enum=arm64,enum=ppc64le,enum=s390x"`
	// Whether an upgrade replaces nodes or reboots them. Default `Replace`, or `InPlace` on Agent. Immutable.
	UpgradeType string `json:"upgradeType,omitempty" jsonschema:"enum=Replace,enum=InPlace"`
	// Replaces unhealthy nodes. Default `true`, or `false` on Agent.
	AutoRepair *bool `json:"autoRepair,omitempty"`
	// How nodes are replaced, with the upgrade type `Replace`.
	Replace Replace `json:"replace,omitzero"`
	// How nodes are updated, with the upgrade type `InPlace`.
	InPlace       InPlace `json:"inPlace,omitzero"`
	PlainNodeKeys `json:",inline"`
	// The virtual machines, on KubeVirt.
	Compute Compute `json:"compute,omitzero"`
}

// PlainNodeKeys are those of Nodes that reach the chart as they are, in each entry of nodePools in its values.
type PlainNodeKeys struct {
	// How long a node may take to drain, such as `10m`. Default: no limit.
	NodeDrainTimeout string `json:"nodeDrainTimeout,omitempty" validate:"omitempty,duration"`
	// How long a node that is removed may wait for its volumes to detach, such as `5m`. Default: no limit.
	NodeVolumeDetachTimeout string `json:"nodeVolumeDetachTimeout,omitempty" validate:"omitempty,duration"`
}

// Replace paces the replacement of nodes.
type Replace struct {
	// `OnDelete` replaces a node only when somebody deletes its Machine. Default `RollingUpdate`.
	Strategy string `json:"strategy,omitempty" jsonschema:"enum=RollingUpdate,enum=OnDelete"`
	// How many nodes a rolling update may add, as a number or a percentage. Default 1.
	MaxSurge string `json:"maxSurge,omitempty" validate:"omitempty,nodes"`
	// How many nodes it may take away before their successors are ready. Default 0.
	MaxUnavailable string `json:"maxUnavailable,omitempty" validate:"omitempty,nodes"`
}

// InPlace paces the update of nodes.
type InPlace struct {
	// How many nodes may be drained at one time, as a number or a percentage. Default 1.
	MaxUnavailable string `json:"maxUnavailable,omitempty" validate:"omitempty,nodes"`
}

// Autoscaling bounds a pool.
type Autoscaling struct {
	// The fewest nodes.
	Min *int `json:"min,omitempty" jsonschema:"minimum=0,maximum=100000"`
	// The most nodes.
	Max *int `json:"max,omitempty" jsonschema:"minimum=0,maximum=100000"`
}

// Taint keeps pods off a node.
type Taint struct {
	// The taint's key.
	Key string `json:"key" jsonschema:"required"`
	// Its value.
	Value string `json:"value,omitempty"`
	// What it does to pods that do not tolerate it.
	Effect string `json:"effect" jsonschema:"required,enum=NoSchedule,enum=PreferNoSchedule,enum=NoExecute"`
}
