package plan

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/giturl"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// sourceChange is a difference in what one of Argo CD's objects reads, or in where it applies that.
type sourceChange struct {
	// key is the key of fleet.yaml behind it, or "" for a hand edit of the baseline.
	key string
	object.Difference
}

func isArgoCD(ref object.Ref) bool {
	return ref.Group == "argoproj.io" && slices.Contains([]string{"Application", "ApplicationSet", "AppProject"}, ref.Kind)
}

func lastKey(field string) string {
	steps := slices.DeleteFunc(keypath.Split(keypath.WithoutIndexes(field)), func(step string) bool { return step == "" })
	return steps[len(steps)-1]
}

// isRespeltSource reports whether Argo CD takes the two values for the same.
func isRespeltSource(found object.Difference) bool {
	from, to := object.Show(found.From), object.Show(found.To)
	switch lastKey(found.Field) {
	case "repoURL", "sourceRepos":
		return giturl.SameAddress(from, to)
	case "revision", "targetRevision":
		return strings.TrimPrefix(from, "refs/heads/") == strings.TrimPrefix(to, "refs/heads/")
	case "server":
		return strings.TrimSuffix(from, "/") == strings.TrimSuffix(to, "/")
	}
	return false
}

// noteSource keeps what an Application or the ApplicationSet would newly read, for judgeSource.
func (o *outcome) noteSource(u *update) {
	if !isArgoCD(u.ref) || u.ref.Kind == "AppProject" || o.cluster != "" {
		return
	}
	for _, found := range u.differences {
		steps := keypath.Split(found.Field)
		if !slices.ContainsFunc(steps, func(step string) bool {
			return slices.Contains([]string{"source", "sources", "generators", "server"}, step)
		}) {
			continue
		}
		key := map[string]string{
			"repoURL": "repo.url", "revision": "repo.revision", "targetRevision": "repo.revision", "server": "argocd.server", "path": "repo.path",
		}[lastKey(found.Field)]
		switch {
		case key == "repo.url" && giturl.SameRepository(object.Show(found.From), object.Show(found.To)):
		// Argo CD then reads the very folder that is being planned.
		case key == "repo.path" && o.fleet.Repo.Path == o.in.Folder && !o.readsAnotherFleet(found):
		default:
			o.sourceChanges = append(o.sourceChanges, sourceChange{key, found})
			u.addUnknown("Argo CD will read from a source, or apply to a server, that plan has not compared")
		}
	}
}

// readsAnotherFleet reports whether the baseline's Argo CD read another folder than the baseline's own.
func (o *outcome) readsAnotherFleet(found object.Difference) bool {
	return !strings.HasPrefix(object.Show(found.From), path.Join(o.in.BaseFolder, layout.GeneratedDir)+"/")
}

// noteRenamedSource covers Argo CD's objects when they get other names, and so are not compared as updates.
func (o *outcome) noteRenamedSource(old, fresh []object.Object) {
	isSet := func(given object.Object) bool { return isArgoCD(given.Ref()) && given.Ref().Kind == "ApplicationSet" }
	if before, after := slices.IndexFunc(old, isSet), slices.IndexFunc(fresh, isSet); before >= 0 && after >= 0 {
		o.noteSource(o.newUpdate(old[before], fresh[after]))
	}
}

// judgeSource gives one error, however many keys and objects change.
func (p *planner) judgeSource(outcomes []*outcome) diag.Findings {
	var parts []string
	var places []diag.Position
	seen := map[string]bool{}
	for _, o := range outcomes {
		for _, change := range o.sourceChanges {
			if seen[change.key] {
				continue
			}
			seen[change.key] = true
			if change.Field = cmp.Or(change.key, change.Field); change.key == "repo.path" {
				change.From, _, _ = strings.Cut("./"+object.Show(change.From), "/"+layout.GeneratedDir+"/")
				change.From, change.To = path.Clean(object.Show(change.From)), p.fleet.Repo.Path
			}
			parts, places = append(parts, change.String()), append(places, p.fleet.At(cmp.Or(change.key, "repo")))
		}
	}
	if len(parts) == 0 {
		return nil
	}
	return diag.Findings{RuleSourceChanged.At(diag.FirstWritten(places[0], places[1:]...),
		"put the old value back; if you have reviewed what the hub will get, as when you promote by tag, "+
			"add accept: [source-changed] at the top level of fleet.yaml",
		"%s, so Argo CD would apply something that plan has not compared", diag.Enumerate(parts, len(parts)))}
}
