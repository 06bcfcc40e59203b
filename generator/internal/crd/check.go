package crd

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifestwork"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// Violation is one reason for which the API server refuses an object.
type Violation struct {
	// Field is empty for the object as a whole.
	Field string
	// Message names the field and its value, and Detail is the server's own account of what is wrong.
	Message, Detail string
	Hint            string
}

// Check judges the creation of every object whose CRD is pinned. Trace tells where a field was written.
func (s *Set) Check(objects []object.Object, trace func(object.Ref, string) diag.Position) diag.Findings {
	var findings diag.Findings
	for _, given := range objects {
		ref := given.Ref()
		findings = append(findings, s.checkInside(given, trace)...)
		crd := s.definitionOf(ref)
		if crd == nil {
			continue
		}
		if _, err := crd.versions(); err != nil {
			findings = append(findings, unreadable(crd.file, err))
		}
		violations := s.Validate(given)
		// Whatever else is wrong with the cluster and its pools follows from this.
		if platform := given.Text(hypershift.PlatformType); hypershift.IsCluster(ref) && platform == hypershift.OpenStack &&
			slices.ContainsFunc(violations, isOfPlatformType) {
			return append(findings, RuleViolation.At(trace(ref, hypershift.PlatformType),
				"install the HyperShift operator with the feature set TechPreviewNoUpgrade, and pin its CRDs again",
				"the pinned CRDs have no platform %q", platform))
		}
		for _, violation := range violations {
			// Without the object's name, a value that many clusters inherit gives one finding.
			findings = append(findings, RuleViolation.At(trace(ref, violation.Field), violation.Hint,
				"the hub rejects the %s: %s", ref.Kind, violation.Message))
		}
	}
	return findings
}

// checkInside judges the objects of a ManifestWork by the hub's CRDs, which stand in for the guest's.
func (s *Set) checkInside(work object.Object, trace func(object.Ref, string) diag.Position) (findings diag.Findings) {
	for _, item := range manifestwork.Items(work.Root(nil)) {
		given := item.Object
		if strategy := item.Strategy(); strategy != manifestwork.Update && strategy != manifestwork.CreateOnly {
			given = given.AsPatch()
		}
		for _, violation := range s.Validate(given) {
			findings = append(findings, RuleViolation.At(trace(work.Ref(), keypath.Join(item.Field.Path, violation.Field)), violation.Hint,
				"according to the pinned CRD, the hosted cluster rejects the %s: %s", item.Ref().Kind, violation.Message))
		}
	}
	return findings
}

func isOfPlatformType(violation Violation) bool {
	return violation.Field == hypershift.PlatformType
}

// Validate judges the creation of an object. It has nothing to say of a kind whose CRD is not pinned or not readable.
func (s *Set) Validate(given object.Object) []Violation {
	return s.ValidateUpdate(nil, given)
}

// ValidateUpdate judges the change from old to given, with the CRD's transition rules and with ratcheting.
func (s *Set) ValidateUpdate(old, given object.Object) []Violation {
	version, unserved := s.versionOf(given)
	if version == nil {
		return unserved
	}
	if old.Text("apiVersion") != given.Text("apiVersion") {
		// Only the hub can convert between versions.
		old = nil
	}
	return version.explain(version.admit(old, given), given)
}

// WithDefaults returns a copy of the object with its CRD's defaults filled in, or else the object itself.
func (s *Set) WithDefaults(given object.Object) object.Object {
	version, _ := s.versionOf(given)
	if version == nil {
		return given
	}
	stored, _ := version.decode(given, version.shapeFor(given))
	return stored
}

func (s *Set) versionOf(given object.Object) (*version, []Violation) {
	crd := s.definitionOf(given.Ref())
	if crd == nil {
		return nil, nil
	}
	versions, _ := crd.versions() // Check reports the error.
	if len(versions) == 0 {
		return nil, nil
	}
	apiVersion := given.Text("apiVersion")
	var served []string
	for _, version := range versions {
		served = append(served, crd.Spec.Group+"/"+version.Name)
		if served[len(served)-1] == apiVersion {
			return version, nil
		}
	}
	return nil, []Violation{{
		Field:   "apiVersion",
		Message: fmt.Sprintf("it does not serve %s, only %s", apiVersion, strings.Join(served, " and ")),
		Hint:    "use a version that the hub serves, or upgrade its operator" + pinAgain,
	}}
}
