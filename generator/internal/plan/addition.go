package plan

import (
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/baremetal"
	"github.com/hcpfleet/hcpfleet/generator/internal/dns"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

func (o *outcome) judgeAdditions() {
	records := map[object.Ref][]dns.Record{}
	for _, published := range o.newRecords {
		records[published.source] = append(records[published.source], published.Record)
	}
	for _, added := range o.added {
		if added.takesOver != "" {
			o.changes = append(o.changes, o.change(added.ref, diag.Creates, added.takeover.Reason))
			continue
		}
		isLateNetwork := added.ref.Kind == "UserDefinedNetwork" && added.joinsRunningCluster &&
			added.ref.Namespace == o.model.ControlPlaneNamespace()
		if !isLateNetwork && !o.isOwnPool(added.ref) {
			o.changes = append(o.changes, o.change(added.ref, diag.Creates, added.reason(records[added.ref])))
			continue
		}
		u := &update{ref: added.ref, differences: []object.Difference{{Field: "metadata.name", To: added.ref.Name}}}
		u.addEffect(diag.Creates, "new in Git")
		if isLateNetwork {
			o.refuse(u, refusal{
				RuleUnsafeChange, u.differences[0], o.trace(u.ref, ""),
				"a primary network cannot be added to a namespace that already runs pods", insteadOfChanging(u.ref),
			})
		} else {
			o.refuseLatePool(u)
		}
		o.changes = append(o.changes, o.changeOf(u))
	}
}

func (a addition) reason(records []dns.Record) string {
	switch {
	case a.isPatch:
		return "new in Git, as a patch of an object that the fleet does not own; the sync fails if another Application manages that object"
	case a.ref.Kind == "ExternalSecret" && a.joinsRunningCluster:
		return "new in Git; put its value in the secret store first, since HyperShift stops reconciling a cluster that lacks a Secret"
	case a.ref.Kind == "Certificate":
		return "new in Git; the later sync waves wait until cert-manager has issued the certificate"
	case baremetal.IsHost(a.ref):
		return "new in Git; the server reboots into the discovery image, whatever it runs now, and a pool that takes it overwrites its disk"
	case baremetal.IsConfig(a.ref):
		return "new in Git; " + rebuildsImage
	case len(records) > 0:
		return "new in Git; external-dns publishes " + listed(records)
	}
	return "new in Git"
}

// takeovers returns one warning for each line that brings in ExternalSecrets for live Secrets. A secret store brings in many.
func (p *planner) takeovers(outcomes []*outcome) (findings diag.Findings) {
	type cause struct {
		at diag.Position
		kinds.Takeover
	}
	secrets := map[cause][]string{}
	for _, o := range outcomes {
		for _, added := range o.added {
			if added.takesOver == "" || p.fleet.Accepts(RuleSecretTakeover, o.cluster) {
				continue
			}
			by := cause{p.fleet.At("secretStore"), added.takeover}
			if o.isExtra(added.ref) || added.ref.Kind != "ExternalSecret" {
				by.at = o.trace(added.ref, "")
			}
			secrets[by] = append(secrets[by], added.ref.Namespace+"/"+added.takesOver)
		}
	}
	const mostNames = 10
	for by, names := range secrets {
		findings = append(findings, RuleSecretTakeover.At(by.at, "before the merge, "+by.Advice,
			"new %ss will %s %s in use: %s", by.Kind, by.Verb, diag.Count(len(names), "Secret"), diag.Enumerate(names, mostNames)))
	}
	return findings
}

// secretTakenOver returns the Secret that a new ExternalSecret or Certificate writes, if the baseline already relies on it.
func (o *outcome) secretTakenOver(added object.Object, old []object.Object) string {
	if kind := added.Ref().Kind; kind != "ExternalSecret" && kind != "Certificate" {
		return ""
	}
	secret := kinds.Provides(added)
	if o.usedSecrets == nil {
		o.usedSecrets = secretsUsedBy(old)
	}
	if o.usedSecrets[secret] {
		return secret.Name
	}
	// A first plan has no user to look for.
	if (o.cluster != "" && !o.isExtra(added.Ref())) || len(o.baseline.clusters) == 0 {
		return ""
	}
	for _, cluster := range o.readers()[secret] {
		// The cluster's own comparison reports a baseline that cannot be read.
		if objects, _, _ := o.oldObjects(application{cluster: cluster.Name}); secretsUsedBy(objects)[secret] {
			return secret.Name
		}
	}
	return ""
}

func (o *outcome) isExtra(ref object.Ref) bool {
	if o.model != nil {
		return o.model.ExtrasOf(ref) != nil
	}
	return o.fleet.ExtrasOf(ref) != nil
}

// judgeSecretSource covers an ExternalSecret that stays, and turns to a live Secret or gives an etcd key new content.
func (o *outcome) judgeSecretSource(u *update, old []object.Object) {
	if u.ref.Kind != "ExternalSecret" || !u.changes("spec") {
		return
	}
	const hint = "make sure that the store holds the live Secret's content; another etcd key makes a cluster's data unreadable"
	secret := kinds.Provides(u.fresh)
	if secret != kinds.Provides(u.old) {
		if o.secretTakenOver(u.fresh, old) != "" {
			takeover := kinds.TakeoverBy(u.fresh)
			o.warnf(RuleSecretTakeover, o.traceAll(u.ref, u.differences), "before the merge, "+takeover.Advice,
				"%s will %s %s, which is in use", u.ref, takeover.Verb, secret)
		}
		return
	}
	readsAnew := slices.ContainsFunc([]string{"spec.data", "spec.dataFrom", "spec.secretStoreRef", "spec.target.template"}, u.changes)
	if !readsAnew || u.fresh.Text("spec.refreshPolicy") == "CreatedOnce" || !o.isExtra(u.ref) {
		return
	}
	for _, reader := range o.readers()[secret] {
		objects, _, _ := o.oldObjects(application{cluster: reader.Name})
		if running := hypershift.FindCluster(objects); running != nil && hypershift.ReadCluster(running).EtcdKeyInUse() == secret.Name {
			o.warnf(RuleSecretTakeover, o.traceAll(u.ref, u.differences), hint,
				"%s will read the etcd key of the cluster %s from a different source", u.ref, reader.Name)
		}
	}
}

func (o *outcome) noteSecretSources(fresh []object.Object) {
	for _, given := range fresh {
		if secret := kinds.Provides(given); secret != given.Ref() && !o.isNew {
			if o.secretSources == nil {
				o.secretSources = map[object.Ref]object.Ref{}
			}
			o.secretSources[secret] = given.Ref()
		}
	}
}

// secretsUsedBy returns the Secrets that some objects name.
func secretsUsedBy(objects []object.Object) map[object.Ref]bool {
	used := map[object.Ref]bool{}
	for _, given := range objects {
		ref := given.Ref()
		use := func(name any) {
			used[object.Ref{Kind: object.Secret, Namespace: ref.Namespace, Name: object.Show(name)}] = true
		}
		switch {
		case ref.Kind == "ExternalSecret" || baremetal.IsConfig(ref):
		case baremetal.IsHost(ref):
			use(given.Get(baremetal.BMCSecret))
		case hypershift.TableOf(ref) != nil:
			for _, named := range hypershift.References(given.Root(nil)) {
				used[named.Ref()] = true
			}
			if hypershift.IsCluster(ref) {
				use(hypershift.ReadCluster(given).EtcdKeyInUse())
			}
		default:
			// In any other kind, whatever looks like {name: x} counts.
			object.Leaves("", given["spec"], func(path string, value any) {
				if strings.HasSuffix("."+path, ".name") {
					use(value)
				}
			})
		}
	}
	return used
}
