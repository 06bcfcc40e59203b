package input

// ControlPlane places the control plane's pods.
type ControlPlane struct {
	// Labels that a node of the hub must have to run the control plane's pods.
	NodeSelector Labels `json:"nodeSelector,omitempty"`
	// Taints of the hub's nodes that the control plane's pods tolerate, in addition to HyperShift's own taints.
	Tolerations []Toleration `json:"tolerations,omitempty"`
	// Labels for the control plane's pods.
	Labels Labels `json:"labels,omitempty"`
}

// Toleration lets a pod onto a node with a taint.
type Toleration struct {
	// The taint's key. If you leave it out and set `operator: Exists`, every taint is tolerated.
	Key string `json:"key,omitempty"`
	// With `Equal`, the taint's key and value must match. With `Exists`, only its key must match. Default `Equal`.
	Operator string `json:"operator,omitempty" jsonschema:"enum=Equal,enum=Exists"`
	// The taint's value.
	Value string `json:"value,omitempty"`
	// The taint's effect. Default: any effect.
	Effect string `json:"effect,omitempty" jsonschema:"enum=NoSchedule,enum=PreferNoSchedule,enum=NoExecute"`
	// For the effect `NoExecute`, how many seconds a pod may stay on a node after the taint is added. Default: no limit.
	TolerationSeconds *int `json:"tolerationSeconds,omitempty" jsonschema:"minimum=0,maximum=2147483647"`
}

// Capabilities are the optional parts of OpenShift.
type Capabilities struct {
	// Components to install in addition to the default ones, such as `baremetal`.
	Enabled TextList `json:"enabled,omitempty" validate:"unique,dive,capability"`
	// Components to leave out: `ImageRegistry`, `openshift-samples`, `Insights`, `baremetal`, `Console`, `NodeTuning` or `Ingress`.
	Disabled TextList `json:"disabled,omitempty" validate:"unique,dive,capability"`
}
