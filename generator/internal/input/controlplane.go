package input

// ControlPlane places the control plane's pods.
type ControlPlane struct {
	// Labels that a hub node must carry to run them.
	NodeSelector Labels `json:"nodeSelector,omitempty"`
	// Taints of hub nodes that they tolerate, besides HyperShift's own.
	Tolerations []Toleration `json:"tolerations,omitempty"`
	// Labels of the pods.
	Labels Labels `json:"labels,omitempty"`
}

// Toleration lets a pod onto a node with a taint.
type Toleration struct {
	// The taint's key. With `Exists`, leaving it out tolerates every taint.
	Key string `json:"key,omitempty"`
	// Whether the taint must have `value`, or only the key. Default `Equal`.
	Operator string `json:"operator,omitempty" jsonschema:"enum=Equal,enum=Exists"`
	// The taint's value.
	Value string `json:"value,omitempty"`
	// The taint's effect. Default: any.
	Effect string `json:"effect,omitempty" jsonschema:"enum=NoSchedule,enum=PreferNoSchedule,enum=NoExecute"`
	// With `NoExecute`, how long a pod stays after the taint has come. Default: for ever.
	TolerationSeconds *int `json:"tolerationSeconds,omitempty" jsonschema:"minimum=0,maximum=2147483647"`
}

// Capabilities are the optional parts of OpenShift.
type Capabilities struct {
	// Parts to add to the default ones, such as `baremetal`.
	Enabled TextList `json:"enabled,omitempty" validate:"unique,dive,capability"`
	// Parts to leave out: `ImageRegistry`, `openshift-samples`, `Insights`, `baremetal`, `Console`, `NodeTuning` or `Ingress`.
	Disabled TextList `json:"disabled,omitempty" validate:"unique,dive,capability"`
}
