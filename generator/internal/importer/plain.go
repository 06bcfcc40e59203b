package importer

import (
	"reflect"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// guessPlainKeys returns each key whose value is that of a field, as HyperShift's table ties them.
func guessPlainKeys(root object.Field, platform string, known input.Keys) object.Object {
	guessed := object.Object{}
	for _, row := range hypershift.TableOf(root.Ref()).Rows {
		if row.Key != "" && row.AppliesTo(platform) {
			guessed.Set(row.Key, plainValue(root, row, known[row.Key]))
		}
	}
	return guessed
}

func plainValue(root object.Field, row *hypershift.Row, key input.Key) any {
	if row.Field() != row.Path {
		items := convertAll(root.Each(row.Path), func(item object.Field) any { return item.Value })
		if row.Compare == hypershift.CIDR {
			return oneOrList(items)
		}
		return items
	}
	field := root.Get(row.Path)
	switch key.Kind {
	case reflect.Slice:
		return convertAll(field.Items(), func(item object.Field) any { return item.Value })
	case reflect.String:
		if number, isNumber := field.Value.(int64); isNumber {
			return number
		}
		return textValue(field.Text(), row, key)
	case reflect.Int:
		if !field.IsSet() && key.CanBeOff {
			return false
		}
	}
	return field.Value
}

func textValue(text string, row *hypershift.Row, key input.Key) any {
	switch {
	// The key would respell any other text, so that is left to overrides.
	case text != "" && row.Compare.Canonical(text) == text:
		return text
	case key.CanBeOff:
		return false
	// Such a key always renders its field, so there is nothing to clear.
	case key.IsChoice || (row.Default != nil && row.Default != ""):
		return nil
	}
	return ""
}

// convertAll never returns nil, so that its result can clear an inherited list.
func convertAll[T any](items []T, convert func(T) any) []any {
	converted := make([]any, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func oneOrList(items []any) any {
	if len(items) == 1 {
		return items[0]
	}
	return items
}
