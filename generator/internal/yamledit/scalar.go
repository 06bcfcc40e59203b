package yamledit

import (
	"strconv"

	"sigs.k8s.io/yaml"
)

// Scalar writes a text as the value of a key, in quotes only if YAML would otherwise read something else.
func Scalar(value string) string {
	if written, err := yaml.Marshal(value); err == nil && string(written) == value+"\n" {
		return value
	}
	return strconv.Quote(value)
}
