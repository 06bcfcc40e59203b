package kinds

import (
	"fmt"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// Recreation is an annotation with which Argo CD deletes or overwrites an object, whatever its guards say.
type Recreation struct {
	Annotation string
	// How completes "the object ...".
	How string
	// Always is set when every sync deletes the object, and IfRefused when only an update that the hub refuses does.
	// With neither, the object is overwritten whole.
	Always, IfRefused bool
}

// HookAnnotation makes an object one of Argo CD's hooks.
const HookAnnotation = "argocd.argoproj.io/hook"

const helmHookAnnotation = "helm.sh/hook"

// IsSkipped reports whether Argo CD leaves an object out of every sync.
func IsSkipped(given object.Object) bool {
	return given.Annotation(HookAnnotation) == "Skip"
}

// RecreationOf returns the gravest such annotation of an object.
func RecreationOf(given object.Object) (recreation Recreation, found bool) {
	hook, helmHook := given.Annotation(HookAnnotation), given.Annotation(helmHookAnnotation)
	replace, force := given.HasSyncOption("Replace=true"), given.HasSyncOption("Force=true")
	recreation.Annotation = object.SyncOptionsAnnotation
	switch {
	case hook != "" && !IsSkipped(given):
		recreation = Recreation{Annotation: HookAnnotation, Always: true}
		recreation.How = fmt.Sprintf("is a %q hook, which Argo CD deletes and recreates at each sync", hook)
	case helmHook != "":
		recreation = Recreation{Annotation: helmHookAnnotation, Always: true}
		recreation.How = fmt.Sprintf("is a Helm hook of the type %q, which Argo CD either ignores, or deletes and recreates at each sync",
			helmHook)
	case replace && force:
		recreation.Always = true
		recreation.How = `has the sync options "Replace=true" and "Force=true", with which Argo CD deletes and recreates it at each sync`
	case force:
		recreation.IfRefused = true
		recreation.How = `has the sync option "Force=true", with which Argo CD deletes and recreates it whenever the hub rejects an update`
	case replace:
		recreation.How = "has the sync option \"Replace=true\", with which Argo CD overwrites the whole object and wipes what controllers wrote"
	}
	return recreation, recreation.How != ""
}

// disposable are the kinds that hooks are made of: a task, and what it needs while it runs.
var disposable = []string{
	"Job", "CronJob", "Pod", "Workflow", "PipelineRun", "TaskRun", "AnsibleJob",
	object.ConfigMap, "ServiceAccount", "Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding",
}

// IsDisposable reports whether nothing is lost when an object is deleted and made anew.
func IsDisposable(ref object.Ref) bool {
	return slices.Contains(disposable, ref.Kind)
}
