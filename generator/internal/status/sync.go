package status

import (
	"cmp"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/argocd"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/oc"
)

// isBootstrapped holds unless the hub is known to lack the fleet's Applications.
func (c *comparison) isBootstrapped() bool {
	return !c.hub.Lacks(argocd.ApplicationRef(c.fleet.ArgoCD.Namespace, c.fleet.RootApplication())) ||
		c.hub.Application(c.fleet, c.fleet.HubApplication()).Object != nil
}

func (c *comparison) askArgoCD(application string) string {
	ref := argocd.ApplicationRef(c.fleet.ArgoCD.Namespace, application)
	if c.hub.Application(c.fleet, application).SyncsByHand() {
		return "its Application does not sync by itself; to sync it, run:" + oc.Lines(argocd.Sync(ref))
	}
	return "see what Argo CD says:" + oc.Lines(oc.Named(ref).Command("describe"))
}

// checkSync returns the word for the table.
func (c *check) checkSync(name string) string {
	ref := argocd.ApplicationRef(c.fleet.ArgoCD.Namespace, name)
	application := c.hub.Application(c.fleet, name)
	message, failed, running := application.Failure()
	switch {
	case name == c.fleet.RootApplication() && !c.isBootstrapped():
		c.report(RuleSyncFailed, c.start(),
			"once the fleet is merged, run in the fleet folder:"+oc.Lines("oc apply -k "+layout.GeneratedDir+"/"+layout.BootstrapDir),
			"the hub has no Application %s in %s, so nothing syncs the fleet", name, ref.Namespace)
	case c.hub.Lacks(ref) && c.isBootstrapped():
		c.report(RuleSyncFailed, c.start(), "if the fleet has been generated and merged, "+c.askArgoCD(c.fleet.RootApplication()),
			"the hub has no Application %s in %s", name, ref.Namespace)
	case failed:
		cause, step := explainFailure(message)
		if running {
			step += "\nArgo CD keeps retrying the old commit; after you fix it in Git, end the retries with:" + oc.Lines(argocd.Terminate(ref))
		}
		c.report(RuleSyncFailed, c.start(), step, "the Application %s fails: %s (%s)", name, cause, cmp.Or(message, "no message"))
		return "Failed"
	}
	return application.SyncStatus()
}

// explainFailure goes by Argo CD's message, since it gives no reason as a field.
func explainFailure(message string) (cause, step string) {
	for _, known := range []struct{ words, cause, step string }{
		{"shared resource", "another Application tracks one of its objects",
			"`hcpfleet plan --live FILE` prints the commands that hand the object over"},
		{"denied the request", "a webhook rejects an object", "fix the value that the message names, in Git"},
		{"is invalid", "the hub rejects an object",
			"revert the edit, or fix the value that the message names; `hcpfleet plan --live FILE` checks the fix"},
		{"is forbidden", "Argo CD lacks a permission",
			"run `oc apply -k generated/bootstrap` in the fleet folder again, and check that the hub Application has synced"},
		{"could not find", "the hub has no CRD for one of its objects",
			"install the operator that provides the CRD, or add that operator under setup in fleet.yaml"},
		{"failed to load target state", "Argo CD cannot read or render the repository", "check repo in fleet.yaml, and Argo CD's credentials"},
	} {
		if strings.Contains(strings.ToLower(message), known.words) {
			return known.cause, known.step
		}
	}
	return "the sync did not succeed", "fix what the message names; Argo CD tries again with the next commit"
}
