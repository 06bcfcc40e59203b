// Package keypath reads and writes paths such as spec.services[0].service and labels[example.com/team],
// the form in which Kubernetes names a field.
package keypath

import (
	"strconv"
	"strings"
)

// Split returns the keys and list indexes of a path.
func Split(path string) []string {
	var steps []string
	for path != "" {
		var step string
		if path[0] == '[' {
			step, path, _ = strings.Cut(path[1:], "]")
		} else if end := strings.IndexAny(path, ".["); end >= 0 {
			step, path = path[:end], path[end:]
		} else {
			step, path = path, ""
		}
		steps = append(steps, step)
		path = strings.TrimPrefix(path, ".")
	}
	return steps
}

// Key returns the path of a key below parent.
func Key(parent, key string) string {
	switch {
	case key == "" || strings.ContainsAny(key, ".["):
		return parent + "[" + key + "]"
	case parent == "":
		return key
	default:
		return parent + "." + key
	}
}

// Index returns the path of a list's item.
func Index(parent string, index int) string {
	return parent + "[" + strconv.Itoa(index) + "]"
}

// Within reports whether path is parent itself or lies below it.
func Within(path, parent string) bool {
	rest, found := strings.CutPrefix(path, parent)
	return found && (rest == "" || rest[0] == '.' || rest[0] == '[')
}
