package hub

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hcpfleet/hcpfleet/golden/conformance/internal/manifest"
)

const (
	auditPolicy = "audit-policy.yaml"
	auditLog    = "audit.log"
)

func (h *Hub) writeAuditPolicy() error {
	policy, err := manifests.ReadFile("manifests/" + auditPolicy)
	if err != nil {
		return err
	}
	return os.WriteFile(h.path(auditPolicy), policy, 0o600)
}

// Write is one request of the application controller to change something, as the audit log has it.
type Write struct {
	Verb           string
	RequestURI     string
	ObjectRef      struct{ APIGroup, Resource, Namespace, Name string }
	ResponseStatus struct{ Code int }
	Received       time.Time `json:"requestReceivedTimestamp"`
}

// Writes returns the application controller's writes so far, oldest first, without dry runs.
func (h *Hub) Writes(t *testing.T) []Write {
	t.Helper()
	log, err := os.ReadFile(h.path(auditLog))
	if err != nil {
		t.Fatal(err)
	}
	var writes []Write
	// The server may be halfway through the last line.
	for line := range bytes.Lines(log[:bytes.LastIndexByte(log, '\n')+1]) {
		var write Write
		if err := json.Unmarshal(line, &write); err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(write.RequestURI, "dryRun=") {
			writes = append(writes, write)
		}
	}
	slices.SortStableFunc(writes, func(a, b Write) int { return a.Received.Compare(b.Received) })
	return writes
}

// Concerns returns a function that tells whether a write is aimed at the object.
func (h *Hub) Concerns(t *testing.T, object *manifest.Object) func(Write) bool {
	t.Helper()
	mapping, err := h.RESTMapper().RESTMapping(object.GroupVersionKind().GroupKind(), object.GroupVersionKind().Version)
	if err != nil {
		t.Fatal(err)
	}
	return func(write Write) bool {
		ref := write.ObjectRef
		return ref.APIGroup == mapping.Resource.Group && ref.Resource == mapping.Resource.Resource && ref.Name == object.GetName() &&
			(object.GetNamespace() == "" || ref.Namespace == object.GetNamespace())
	}
}
