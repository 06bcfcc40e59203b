// Package schemas holds the JSON Schemas of the input. `make golden` writes them from the types in generator/internal/input.
package schemas

import _ "embed" // for the files below

// Fleet is the schema of fleet.yaml.
//
//go:embed fleet.schema.json
var Fleet []byte

// Cluster is the schema of a cluster file.
//
//go:embed cluster.schema.json
var Cluster []byte
