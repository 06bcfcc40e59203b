package describe

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// WriteJSON writes the listing as one object.
func (l *Listing) WriteJSON(w io.Writer) error {
	return writeJSON(w, l)
}

// WriteJSON writes the description as one object.
func (d *Description) WriteJSON(w io.Writer) error {
	return writeJSON(w, d)
}

func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// share reads like "43.5 of 96 vCPU (45%)", or "43.5 vCPU" where the capacity is not known.
func share(demand, capacity float64, unit string) string {
	if capacity <= 0 {
		return amount(demand) + " " + unit
	}
	return fmt.Sprintf("%s of %s %s (%.0f%%)", amount(demand), amount(capacity), unit, 100*demand/capacity)
}

func amount(number float64) string {
	return strconv.FormatFloat(math.Round(number*10)/10, 'f', -1, 64)
}

// show writes a value on one line, in YAML's flow style but for the quotes.
func show(value any) string {
	var parts []string
	switch value := value.(type) {
	case nil:
		return "null"
	case string:
		return cmp.Or(value, `""`)
	case []any:
		for _, item := range value {
			parts = append(parts, show(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			parts = append(parts, key+": "+show(value[key]))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return fmt.Sprint(value)
}
