package diag

import "slices"

// Effect is what a change does on the hub.
type Effect string

// The effects, mildest first.
const (
	InPlace      Effect = "in-place"
	Creates      Effect = "creates"
	NewNodesOnly Effect = "new-nodes-only"
	RollsNodes   Effect = "rolls-nodes"
	Orphans      Effect = "orphans"
	Destroys     Effect = "destroys"
	Refused      Effect = "refused"
)

// Change is the effect of an edit on one object.
type Change struct {
	// Fleet is the fleet's folder, in a report on a whole repository.
	Fleet string `json:"fleet,omitempty"`
	// Cluster is empty for the hub's objects.
	Cluster string `json:"cluster"`
	// Object reads Kind/name.
	Object string `json:"object"`
	// Work is set for an object inside the guest, and names the ManifestWork that holds it.
	Work   string   `json:"work,omitempty"`
	Effect Effect   `json:"effect"`
	Fields []string `json:"fields"`
	Reason string   `json:"reason"`
	// Certain is false when the effect may be graver than Effect says. Nil counts as true.
	Certain *bool `json:"certain,omitempty"`
	// Edits has the old and the new values. It lacks those Fields that are another object's, such as the proxy that rolls a pool.
	Edits []Edit `json:"edits,omitempty"`
	// Nodes is set on a NodePool alone, so that the changes of a plan can be added up.
	Nodes Nodes `json:"nodes,omitzero"`
	// Cleanup is the shell command that deletes what the change leaves behind.
	Cleanup string `json:"cleanup,omitempty"`
}

func (c Change) isUnknown() bool {
	return c.Certain != nil && !*c.Certain
}

// label is the effect as people read it. An effect that is not known is in-place only for programs.
func (c Change) label() string {
	if c.isUnknown() && c.Effect == InPlace {
		return unknownLabel
	}
	return string(c.Effect)
}

const unknownLabel = "effect unknown"

// Edit is the change of one field. Lists and maps are written as JSON, and a field that is not set is empty.
type Edit struct {
	Field string `json:"field"`
	From  string `json:"from"`
	To    string `json:"to"`
}

// Nodes counts the running nodes that a change disturbs.
type Nodes struct {
	Replaced int `json:"replaced,omitempty"`
	// Restarted nodes are drained and updated in place.
	Restarted int `json:"restarted,omitempty"`
	Deleted   int `json:"deleted,omitempty"`
	// AtMost is set when an autoscaled pool was counted at its largest.
	AtMost bool `json:"atMost,omitempty"`
}

// Compare returns a negative number if e is milder than other, and a positive one if it is graver.
func (e Effect) Compare(other Effect) int {
	return slices.Index(effects, e) - slices.Index(effects, other)
}

var effects = []Effect{InPlace, Creates, NewNodesOnly, RollsNodes, Orphans, Destroys, Refused}
