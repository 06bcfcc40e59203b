package hypershift

import (
	"fmt"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// Refusal is a value that the CRD admits, and on which HyperShift refuses or stops the object that holds it.
type Refusal struct {
	// Field holds the value. It is not set where the fault is that it is missing.
	Field         object.Field
	Reason        Reason
	Message, Hint string
}

// Reason is the kind of a refusal.
type Reason uint8

// The reasons.
const (
	// Rewritten is a value that the operator writes back in another form, which the CRD then refuses.
	Rewritten Reason = iota + 1
	// Unreadable is text that the operator cannot parse.
	Unreadable
	EmptyReference
	BadAuthentication
	BadEncryption
	BadToleration
	BadMachinePatch
	BadRolloutStep
	BadCIDR
	ReservedCertificateName
	ReservedSubnet
	PortOutOfRange
	ReleaseOutOfRange
)

// Refusals returns what HyperShift refuses in a HostedCluster or a NodePool although the CRD admits it. Without the operator's version,
// what any version refuses counts. An object of another kind has none.
func Refusals(root object.Field, operator Minor) []Refusal {
	r := &refuser{root: root, operator: operator}
	var checks []func()
	switch {
	case IsCluster(root.Ref()):
		checks = []func(){
			r.checkSpellings, r.checkDroppedValues, r.checkAddedValues, r.checkControlPlaneRelease, r.checkEncryption, r.checkTolerations,
			r.checkCertificateNames, r.checkAuthentication, r.checkNodePortRange, r.checkAllowedBlocks, r.checkOVNSubnets,
			r.checkAPIServerBlock,
		}
	case IsPool(root.Ref()):
		checks = []func(){r.checkRolloutSteps}
	default:
		return nil
	}
	for _, check := range append(checks, r.checkDurations, r.checkReferences, r.checkMachinePatch) {
		check()
	}
	return r.found
}

// refuser is the state of judging one object.
type refuser struct {
	root     object.Field
	operator Minor
	found    []Refusal
}

func (r *refuser) refuse(reason Reason, field object.Field, hint, format string, args ...any) {
	r.found = append(r.found, Refusal{Field: field, Reason: reason, Message: fmt.Sprintf(format, args...), Hint: hint})
}

// each returns the fields that are set, for several patterns.
func (r *refuser) each(patterns ...string) (fields []object.Field) {
	for _, pattern := range patterns {
		fields = append(fields, r.root.Each(pattern)...)
	}
	return fields
}

func (r *refuser) annotation(name string) object.Field {
	return annotationOf(r.root, name)
}

func annotationOf(root object.Field, name string) object.Field {
	return root.Get("metadata.annotations").Entry(annotationPrefix + name)
}

// mayBeAtLeast reports whether an operator is of that version or later, or is not known.
func mayBeAtLeast(operator, first Minor) bool {
	return operator == NoMinor || operator >= first
}
