package argocd

import (
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/oc"
)

// HandOver is the passing of objects from other Applications to one of the fleet's.
type HandOver struct {
	// From names those Applications as their marks do, and To the fleet's. Namespace is Argo CD's.
	From          []string
	To, Namespace string
	Objects       []oc.Objects
	// Kept stay where they are, but would take the objects with them if they were deleted.
	Kept []oc.Objects
	// setsOptions is set when the old source has sync options of its own, which self-heal would put back over the guards.
	setsOptions bool
}

// Add notes that an Application has one of the objects.
func (h *HandOver) Add(application string, marked object.Object) {
	if !slices.Contains(h.From, application) {
		h.From = append(h.From, application)
	}
	h.setsOptions = h.setsOptions || (marked.Annotation(object.SyncOptionsAnnotation) != "" && !marked.Guarded())
}

// Owners reads like `the Application "old"`.
func (h *HandOver) Owners() string {
	quoted := make([]string, len(h.From))
	for i, name := range h.From {
		quoted[i] = object.JSON(name)
	}
	if len(quoted) == 1 {
		return "the Application " + quoted[0]
	}
	return "the Applications " + diag.Enumerate(quoted, len(quoted))
}

// Steps lists what to do. No other order is safe: an Application that still wants an object takes it back, and drops its guards.
func (h *HandOver) Steps() string {
	var guard, retire, release []string
	for _, objects := range slices.Concat(h.Objects, h.Kept) {
		guard = append(guard, objects.Command("annotate", "--overwrite", object.SyncOptionsAnnotation+"="+object.Guards))
	}
	for _, objects := range h.Objects {
		release = append(release, Release(objects)...)
	}
	for _, name := range h.From {
		application := MarkedBy(h.Namespace, name)
		retire = append(retire, DropFinalizer(application)+" && "+oc.Named(application).Command("delete"))
	}
	first := "1. keep Argo CD from deleting the objects"
	if h.setsOptions {
		first += ": add " + object.Guards + " to their sync-options annotation in the old Application's source, wait for its sync, and then run"
	}
	second := "2. remove these objects from the old Application's source (keep the Secrets and ConfigMaps that they need) " +
		"and wait for its sync, or else delete"
	if slices.Contains(h.From, h.To) {
		second = "2. the fleet needs the name " + object.JSON(h.To) + ", so delete"
	}
	return first + oc.Lines(guard...) + "\n" + second + " the old Application without its objects" + oc.Lines(retire...) +
		"\n   (if an ApplicationSet creates it, first set preserveResourcesOnDeletion: true there; for a Helm release, skip step 2)" +
		"\n3. remove Argo CD's tracking label and annotation" + oc.Lines(release...)
}

// MarkedBy returns the Application that a mark names. One outside Argo CD's own namespace is written as namespace_name.
func MarkedBy(argoNamespace, mark string) object.Ref {
	if namespace, name, isElsewhere := strings.Cut(mark, "_"); isElsewhere {
		return ApplicationRef(namespace, name)
	}
	return ApplicationRef(argoNamespace, mark)
}
