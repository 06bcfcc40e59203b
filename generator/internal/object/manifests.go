package object

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"time"

	"go.yaml.in/yaml/v2"

	"github.com/hcpfleet/hcpfleet/generator/internal/limit"
)

// ParseManifests reads YAML that a program wrote, such as the chart. For that it gives Parse's result in a fraction of the
// time, by using the same YAML parser without the detour through JSON, and only once for documents with the same outline.
func ParseManifests(data []byte) ([]Object, error) {
	if err := limit.CheckYAML(data); err != nil {
		return nil, err
	}
	var objects []Object
	for rest := data; len(rest) > 0; {
		end := len(rest)
		if separator := bytes.Index(rest, []byte("\n---\n")); separator >= 0 {
			end = separator + 1
		}
		parsed, ok := parseByOutline(rest[:end])
		if !ok {
			var err error
			if parsed, err = parseStream(rest[:end]); err != nil {
				return parseStream(data) // Its error counts lines from the start.
			}
		}
		objects, rest = append(objects, parsed...), rest[end:]
	}
	return objects, nil
}

func parseStream(data []byte) ([]Object, error) {
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	var objects []Object
	for {
		var document map[any]any
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return objects, nil
		} else if err != nil {
			return nil, err
		}
		if len(document) > 0 {
			objects = append(objects, asJSON(document).(map[string]any))
		}
	}
}

func asJSON(value any) any {
	switch value := value.(type) {
	case map[any]any:
		fields := make(map[string]any, len(value))
		for key, field := range value {
			name, isText := key.(string)
			if !isText {
				name = fmt.Sprint(key)
			}
			fields[name] = asJSON(field)
		}
		return fields
	case []any:
		for i, item := range value {
			value[i] = asJSON(item)
		}
	case int:
		return int64(value)
	case uint64:
		return float64(value)
	case time.Time:
		return value.Format(time.RFC3339Nano)
	}
	return value
}
