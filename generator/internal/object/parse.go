package object

import (
	"bytes"
	"errors"
	"io"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/yaml"
)

// Parse reads a stream of YAML or JSON documents as kubectl does, and skips the empty ones.
func Parse(data []byte) ([]Object, error) {
	decoder := yaml.NewYAMLOrJSONDecoder(bytes.NewReader(data), sniffLength)
	var objects []Object
	for {
		var document runtime.RawExtension
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return objects, nil
		} else if err != nil {
			return nil, err
		}
		if len(document.Raw) == 0 {
			continue
		}
		var fields map[string]any
		if err := json.Unmarshal(document.Raw, &fields); err != nil {
			return nil, err
		}
		if len(fields) > 0 {
			objects = append(objects, fields)
		}
	}
}

// sniffLength is how far the decoder looks to tell JSON from YAML.
const sniffLength = 512
