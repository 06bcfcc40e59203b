package importer

import (
	"cmp"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifestwork"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// guessGuest switches off what the cluster would inherit and does not have, so that an import puts nothing new inside it.
func guessGuest(guessed object.Object, inherited *fleet.Cluster, related relatedObjects) {
	guest := keys{"admins": false, "catalog": false, "operators": guessOperators(inherited, related)}
	for _, item := range related.works[fleet.CatalogWork] {
		if kinds.IsOLM(item.Ref(), kinds.CatalogSource) {
			guest["catalog"] = keys{"name": item.Ref().Name, "image": item.Text("spec.image")}
		}
	}
	for _, item := range related.works[fleet.AdminsWork] {
		names := map[string][]any{"Group": {}, "User": {}}
		for _, subject := range manifestwork.SubjectsOf(item.Object) {
			names[subject.Kind] = append(names[subject.Kind], subject.Name)
		}
		guest["admins"] = keys{"groups": oneOrList(names["Group"]), "users": oneOrList(names["User"])}
	}
	manifests := slices.DeleteFunc(slices.Clone(related.works[fleet.ManifestsWork]), func(item manifestwork.Item) bool {
		return item.Ref().Name == fleet.RightsPrefix+fleet.ManifestsWork
	})
	guest["manifests"] = convertAll(manifests, func(item manifestwork.Item) any { return keys(item.Object) })
	guessed["guest"] = guest
}

func guessOperators(inherited *fleet.Cluster, related relatedObjects) keys {
	operators, modes := keys{}, map[string]string{}
	for name := range inherited.Guest.Operators {
		operators[name] = false
	}
	for _, item := range slices.Concat(related.works[fleet.OperatorsWork], related.works[fleet.ManifestsWork]) {
		if kinds.IsOLM(item.Ref(), kinds.OperatorGroup) && len(item.List("spec.targetNamespaces")) > 0 {
			modes[item.Ref().Namespace] = kinds.OwnNamespace
		}
	}
	for _, item := range related.works[fleet.OperatorsWork] {
		if ref := item.Ref(); kinds.IsOLM(ref, kinds.Subscription) {
			spec := item.Root(nil).Get("spec")
			operators[ref.Name] = keys{
				"namespace": ref.Namespace, "channel": spec.Get("channel").Text(), "source": spec.Get("source").Text(),
				"approval": spec.Get("installPlanApproval").Value, "installMode": cmp.Or(modes[ref.Namespace], kinds.AllNamespaces),
			}
		}
	}
	return operators
}
