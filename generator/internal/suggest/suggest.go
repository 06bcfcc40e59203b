// Package suggest finds the word that a user probably meant.
package suggest

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the choice that is a slip of the hand away from written, if there is one.
func Nearest(written string, choices []string) (nearest string, found bool) {
	const longestWord = 100
	if len(written) > longestWord {
		return "", false
	}
	written = strings.ToLower(written)
	best := max(2, len(written)/3) + 1
	for _, choice := range choices {
		lower := strings.ToLower(choice)
		distance := levenshtein.ComputeDistance(written, lower)
		// A dropped word, as in replicas for workerReplicas, is a slip too.
		if len(written) > 3 && strings.Contains(lower, written) {
			distance = min(distance, 2)
		}
		if distance < best && distance < len(lower) {
			nearest, best, found = choice, distance, true
		}
	}
	return nearest, found
}

// synonyms maps the words that other tools use, in lower case, to the keys that mean the same here.
var synonyms = map[string][]string{
	"cpu": {"cores"}, "cpus": {"cores"}, "vcpu": {"cores"}, "vcpus": {"cores"},
	"ram": {"memory"}, "mem": {"memory"},
	"nodes": {"workerReplicas", "replicas"}, "workers": {"workerReplicas", "replicas"}, "count": {"workerReplicas", "replicas"},
}

// Key is Nearest for the keys of an input file, which also knows other words for them.
func Key(written string, keys []string) (key string, found bool) {
	for _, meant := range synonyms[strings.ToLower(written)] {
		if slices.Contains(keys, meant) {
			return meant, true
		}
	}
	return Nearest(written, keys)
}
