package manifest

import (
	"maps"
	"slices"
)

// Merge returns a document with a JSON merge patch applied. It changes neither of them.
func Merge(document, patch map[string]any) map[string]any {
	merged := map[string]any{}
	maps.Copy(merged, document)
	for key, value := range patch {
		switch value := value.(type) {
		case nil:
			delete(merged, key)
		case map[string]any:
			inner, _ := merged[key].(map[string]any)
			merged[key] = Merge(inner, value)
		default:
			merged[key] = value
		}
	}
	return merged
}

// Project returns a value without the keys that shape lacks, such as those that the API server added.
func Project(value, shape any) any {
	switch shape := shape.(type) {
	case map[string]any:
		if fields, ok := value.(map[string]any); ok {
			projected := map[string]any{}
			for key := range shape {
				if field, ok := fields[key]; ok {
					projected[key] = Project(field, shape[key])
				}
			}
			return projected
		}
	case []any:
		if items, ok := value.([]any); ok && len(items) == len(shape) {
			projected := make([]any, len(items))
			for i := range items {
				projected[i] = Project(items[i], shape[i])
			}
			return projected
		}
	}
	return value
}

// Contains reports whether a value has all of part: its keys, and its list items in any order.
func Contains(value, part any) bool {
	switch part := part.(type) {
	case map[string]any:
		fields, _ := value.(map[string]any)
		for key := range part {
			if !Contains(fields[key], part[key]) {
				return false
			}
		}
		return true
	case []any:
		items, _ := value.([]any)
		for _, wanted := range part {
			if !slices.ContainsFunc(items, func(item any) bool { return Contains(item, wanted) }) {
				return false
			}
		}
		return true
	}
	return value == part
}
