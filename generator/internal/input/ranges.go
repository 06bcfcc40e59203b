package input

import (
	"errors"
	"strconv"
	"strings"
)

// Ranges hold the values that new clusters may take. Each key has one range or a list of them.
type Ranges struct {
	// The VLAN IDs to pick `network.vlanId` from, such as `210-219`.
	VLANID TextList `json:"vlanId,omitempty" jsonschema_extras:"x-off=true" validate:"dive,vlan-range"`
	// The addresses to pick `api.loadBalancerIP` from, as a CIDR or a `first-last` range.
	LoadBalancerIP TextList `json:"loadBalancerIP,omitempty" jsonschema_extras:"x-off=true" validate:"dive,address-range"`
	// The addresses to pick `ingress.addresses` from, as a CIDR or a `first-last` range.
	IngressAddress TextList `json:"ingressAddress,omitempty" jsonschema_extras:"x-off=true" validate:"dive,address-range"`
	// The node ports to pick `api.port` from, such as `31000-31099`.
	APIPort TextList `json:"apiPort,omitempty" jsonschema_extras:"x-off=true" validate:"dive,port-range"`
}

// NumberRange includes both of its ends.
type NumberRange struct {
	First, Last int
}

// Contains reports whether a number lies in the range.
func (r NumberRange) Contains(number int) bool {
	return r.First <= number && number <= r.Last
}

// ParseNumberRange reads a number or a first-last range.
func ParseNumberRange(text string) (NumberRange, error) {
	from, to, isRange := strings.Cut(text, "-")
	if !isRange {
		to = from
	}
	first, firstErr := strconv.ParseUint(strings.Trim(from, " "), 10, 31)
	last, lastErr := strconv.ParseUint(strings.Trim(to, " "), 10, 31)
	return NumberRange{int(first), int(last)}, errors.Join(firstErr, lastErr)
}

func numberRange(what, example string, highest int) Format {
	return Format{
		what, "write it like " + example + ", the lower number first, and none above " + strconv.Itoa(highest), `\s*\d+\s*(-\s*\d+\s*)?`,
		func(text string) bool {
			numbers, err := ParseNumberRange(text)
			return err == nil && 1 <= numbers.First && numbers.First <= numbers.Last && numbers.Last <= highest
		},
	}
}
