package input

// DefaultPool is the key of the pool that every cluster has unless it is switched off.
const DefaultPool = "worker-pool"

// Pool is an entry of nodePools.
type Pool struct {
	// The name of the NodePool. Default `<cluster>-<key>`, where `<key>` is the pool's key under `nodePools`.
	Name string `json:"name,omitempty" validate:"omitempty,dns-name"`
	// The number of nodes. Default 3.
	Replicas *int `json:"replicas,omitempty" jsonschema:"minimum=0,maximum=100000"`
	// Lets the pool grow and shrink with demand. Set this or `replicas`.
	Autoscaling *Autoscaling `json:"autoscaling,omitempty" jsonschema_extras:"x-off=true"`
	// Labels for the pool's nodes. A change applies to new nodes only.
	NodeLabels Labels `json:"nodeLabels,omitempty"`
	// Taints for the pool's nodes. A change applies to new nodes only.
	Taints []Taint `json:"taints,omitempty"`
	// Labels for the NodePool object on the hub.
	Labels Labels `json:"labels,omitempty"`
	// Annotations for the NodePool, such as those that configure HyperShift.
	Annotations Labels `json:"annotations,omitempty" validate:"dive,keys,annotation-key,endkeys"`
	// The names of ConfigMaps that configure the nodes. Each has a MachineConfig, a KubeletConfig or a similar object under the key `config`.
	Config TextList `json:"config,omitempty" validate:"dive,dns-name"`
	// The names of ConfigMaps that tune the nodes. Each has a Tuned or a PerformanceProfile under the key `tuning`.
	TuningConfig TextList `json:"tuningConfig,omitempty" validate:"dive,dns-name"`
	Release      `json:",inline"`
	Nodes        `json:",inline"`
	Attachment   `json:",inline"`
	// Which bare-metal hosts the pool can take, on the Agent platform.
	Agent AgentNodes `json:"agent,omitzero"`
	// The settings of the pool's servers, on OpenStack.
	OpenStack OpenStackNodes `json:"openstack,omitzero"`
	// Stops HyperShift from reconciling this pool. Write `true`, or the time at which the pause ends. Default: the cluster's `paused`.
	Paused string `json:"paused,omitempty" jsonschema_extras:"x-bare=true" validate:"omitempty,pause"`
	// A JSON merge patch of the NodePool, for fields that have no key. `null` removes a field.
	Overrides Foreign `json:"overrides,omitempty"`
	// What happens when you remove the pool from Git. Default: the cluster's `deletionPolicy`. Argo CD deletes a pool with `Delete` only if
	// the cluster has `prune: true`.
	DeletionPolicy string `json:"deletionPolicy,omitempty" jsonschema:"enum=Protect,enum=Orphan,enum=Delete"`
}

// Nodes holds the keys that a cluster gives to all of its pools, and that a pool may set for itself.
type Nodes struct {
	// The CPU architecture of the nodes. Default `amd64`. Immutable.
	Arch string `json:"arch,omitempty" jsonschema:"enum=amd64,enum=arm64,enum=ppc64le,enum=s390x"`
	// Whether an upgrade replaces each node with a new one, or updates and reboots it. Default `Replace`, or `InPlace` on Agent. Immutable.
	UpgradeType string `json:"upgradeType,omitempty" jsonschema:"enum=Replace,enum=InPlace"`
	// Whether HyperShift replaces unhealthy nodes. Default `true`, or `false` on Agent.
	AutoRepair *bool `json:"autoRepair,omitempty"`
	// How nodes are replaced in a pool with `upgradeType: Replace`.
	Replace Replace `json:"replace,omitzero"`
	// How nodes are updated in a pool with `upgradeType: InPlace`.
	InPlace       InPlace `json:"inPlace,omitzero"`
	PlainNodeKeys `json:",inline"`
	// The size and other settings of the workers' virtual machines, on KubeVirt.
	Compute Compute `json:"compute,omitzero"`
}

// PlainNodeKeys are those of Nodes that reach the chart as they are, in each entry of nodePools in its values.
type PlainNodeKeys struct {
	// How long a node may take to drain, such as `10m`. Default: no limit.
	NodeDrainTimeout string `json:"nodeDrainTimeout,omitempty" validate:"omitempty,duration"`
	// How long the removal of a node waits for its volumes to detach, such as `5m`. Default: no limit.
	NodeVolumeDetachTimeout string `json:"nodeVolumeDetachTimeout,omitempty" validate:"omitempty,duration"`
}

// Replace paces the replacement of nodes.
type Replace struct {
	// With `OnDelete`, a node is replaced only when somebody deletes its Machine. Default `RollingUpdate`.
	Strategy string `json:"strategy,omitempty" jsonschema:"enum=RollingUpdate,enum=OnDelete"`
	// How many extra nodes a rolling update may create, as a number or a percentage. Default 1.
	MaxSurge string `json:"maxSurge,omitempty" validate:"omitempty,nodes"`
	// How many nodes a rolling update may remove before their replacements are ready, as a number or a percentage. Default 0.
	MaxUnavailable string `json:"maxUnavailable,omitempty" validate:"omitempty,nodes"`
}

// InPlace paces the update of nodes.
type InPlace struct {
	// How many nodes may be drained at one time, as a number or a percentage. Default 1.
	MaxUnavailable string `json:"maxUnavailable,omitempty" validate:"omitempty,nodes"`
}

// Autoscaling bounds a pool.
type Autoscaling struct {
	// The smallest number of nodes.
	Min *int `json:"min,omitempty" jsonschema:"minimum=0,maximum=100000"`
	// The largest number of nodes.
	Max *int `json:"max,omitempty" jsonschema:"minimum=0,maximum=100000"`
}

// Taint keeps pods off a node.
type Taint struct {
	// The taint's key.
	Key string `json:"key" jsonschema:"required"`
	// The taint's value.
	Value string `json:"value,omitempty"`
	// What the taint does to pods that do not tolerate it.
	Effect string `json:"effect" jsonschema:"required,enum=NoSchedule,enum=PreferNoSchedule,enum=NoExecute"`
}
