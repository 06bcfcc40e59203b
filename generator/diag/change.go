package diag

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
	// Cluster is empty for the hub's objects.
	Cluster string `json:"cluster"`
	// Object reads Kind/name.
	Object string   `json:"object"`
	Effect Effect   `json:"effect"`
	Fields []string `json:"fields"`
	Reason string   `json:"reason"`
}
