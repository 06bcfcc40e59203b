package argocd

import (
	"regexp"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/oc"
)

// ApplicationRef identifies an Application.
func ApplicationRef(namespace, name string) object.Ref {
	return object.Ref{Group: Group, Kind: "Application", Namespace: namespace, Name: name}
}

// Application reads one from a hub. It may be nil.
type Application struct {
	object.Object
}

// Project returns the name of its AppProject.
func (a Application) Project() string {
	return a.Text("spec.project")
}

// Source returns the repository and the folder that it syncs.
func (a Application) Source() (url, folder string) {
	return a.Text("spec.source.repoURL"), a.Text("spec.source.path")
}

// Cascades reports whether deleting it deletes its objects.
func (a Application) Cascades() bool {
	return slices.ContainsFunc(a.Root(nil).Get("metadata.finalizers").Texts(), func(finalizer string) bool {
		return strings.HasPrefix(finalizer, "resources-finalizer.argocd.argoproj.io")
	})
}

// SyncsByHand reports whether it exists, and waits for somebody to sync it.
func (a Application) SyncsByHand() bool {
	return a.Object != nil && (a.Get("spec.syncPolicy.automated") == nil || a.Get("spec.syncPolicy.automated.enabled") == false)
}

// SyncStatus returns Synced, OutOfSync or Unknown, or "" before the first comparison.
func (a Application) SyncStatus() string {
	return a.Text("status.sync.status")
}

// patchBody matches the JSON that kubectl quotes in an error, which can hold a Secret's data.
var patchBody = regexp.MustCompile(`(?s)(\{\\?"|map\[).*[}\]]`)

// Failure returns why the Application cannot compare or sync, and whether a sync is still running or waiting for its retry.
func (a Application) Failure() (message string, failed, running bool) {
	phase := a.Text("status.operationState.phase")
	retries := a.Root(nil).Get("status.operationState.retryCount").Number()
	message, running = a.Text("status.operationState.message"), phase == "Running"
	// The last sync may have failed for a reason that has since gone.
	failed = (running && retries > 0) || ((phase == "Failed" || phase == "Error") && a.SyncStatus() != "Synced")
	for _, condition := range a.Root(nil).Get("status.conditions").Items() {
		if !failed && strings.HasSuffix(condition.Get("type").Text(), "Error") {
			message, failed = condition.Get("message").Text(), true
		}
	}
	return strings.Join(strings.Fields(patchBody.ReplaceAllString(message, "{...}")), " "), failed, running
}

// Resource is an object that an Application lists as out of sync.
type Resource struct {
	object.Ref
	// Dropped is set when Git no longer has it.
	Dropped bool
}

// OutOfSync returns the objects that Argo CD itself finds to differ.
func (a Application) OutOfSync() (resources []Resource) {
	for _, entry := range a.Root(nil).Get("status.resources").Items() {
		text := func(key string) string { return entry.Get(key).Text() }
		if dropped := entry.Get("requiresPruning").Flag(); dropped || text("status") == "OutOfSync" {
			ref := object.Ref{Group: text("group"), Kind: text("kind"), Namespace: text("namespace"), Name: text("name")}
			resources = append(resources, Resource{ref, dropped})
		}
	}
	return resources
}

// DropFinalizer returns the command after which deleting an Application leaves its objects.
func DropFinalizer(application object.Ref) string {
	return oc.Named(application).Command("patch", "--type", "merge", "-p", `{"metadata":{"finalizers":null}}`)
}

// Sync returns the command that syncs an Application once. Without the null, Argo CD would apply only what its last sync did.
func Sync(application object.Ref) string {
	return oc.Named(application).Command("patch", "--type", "merge", "-p",
		`{"operation":{"sync":{"syncOptions":["FailOnSharedResource=true"]}},"status":{"operationState":null}}`)
}

// Terminate returns the command that ends an Application's running sync.
func Terminate(application object.Ref) string {
	return oc.Named(application).Command("patch", "--type", "merge", "-p", `{"status":{"operationState":{"phase":"Terminating"}}}`)
}
