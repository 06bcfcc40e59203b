package render

import (
	"encoding/json"
	"io/fs"
	"reflect"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/limit"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret"
)

// applyPatches applies setup.patches one at a time, so that a failure is reported at the patch that caused it.
func applyPatches(f *fleet.Fleet, fsys fs.FS, objects []object.Object) (patches []inlinePatch, patched []object.Object,
	findings diag.Findings) {
	const hint = "compare it with the objects in generated/hub; a patch can change only the objects in that folder"
	for i, written := range f.Setup.Patches {
		at := f.At(keypath.Index("setup.patches", i))
		text, problems := patchText(fsys, written, at)
		if findings = append(findings, problems...); text == "" {
			continue
		}
		patch := inlinePatch{Patch: text, Target: written.Target, Options: written.Options}
		result, err := patchInBatches(objects, patch)
		switch isUnchanged := reflect.DeepEqual(object.ByRef(result), object.ByRef(objects)); {
		case f.Flawed && (err != nil || isUnchanged):
			continue // its target may be what the other error left out
		case err != nil:
			findings = append(findings, RulePatchFailed.At(at, hint, "Kustomize cannot apply this patch: %s", withoutPatchText(err)))
			continue
		case isUnchanged:
			findings = append(findings, RulePatchUnused.At(at, hint, "this patch changes nothing"))
		}
		patches, objects = append(patches, patch), result
	}
	return patches, objects, findings
}

// patchText returns a patch as text. One from a file is copied in, since Argo CD builds generated/hub by itself.
func patchText(fsys fs.FS, patch input.Patch, at diag.Position) (string, diag.Findings) {
	name, isInput := layout.InputFile(patch.Path)
	text, isText := patch.Patch.(string)
	switch {
	case patch.Path != "" && patch.Patch != nil:
		return "", diag.Findings{
			fleet.RuleConflictingKeys.At(at, "remove one of the two", "an entry of setup.patches cannot have both patch and path"),
		}
	case patch.Path != "" && !isInput:
		return "", diag.Findings{
			RulePatchFailed.At(at, "keep the patch in the fleet folder, outside generated/",
				"the path %q is outside the fleet folder, or inside generated/", patch.Path),
		}
	case patch.Path != "":
		content, problems := load.Text(fsys, name)
		if problems != nil {
			return "", diag.Findings{RulePatchFailed.At(at, problems[0].Hint, "%s: %s", name, problems[0].Message)}
		}
		text = object.WithLineFeeds(content)
		if err := limit.CheckYAML([]byte(text)); err != nil {
			return "", diag.Findings{load.RuleLimit.At(at, "replace the YAML aliases with their values", "%s: %v", name, err)}
		}
		if found := secret.InText(text); found != nil {
			return "", diag.Findings{found.At(at)}
		}
	case patch.Patch == nil:
		return "", nil
	case !isText:
		// Loaded values cannot fail to marshal.
		content, _ := yaml.Marshal(patch.Patch)
		text = string(content)
	}
	// Kustomize would take a patch that starts with a bracket for strict JSON.
	if strings.HasPrefix(text, "[") && !json.Valid([]byte(text)) {
		text = "---\n" + text
	}
	if strings.TrimSpace(text) == "" {
		return "", diag.Findings{RulePatchFailed.At(at, "write the patch, or remove the entry", "this patch is empty")}
	}
	return text, nil
}

func stream(objects []object.Object) (text []byte) {
	for _, each := range objects {
		text = append(text, "---\n"+toJSON(each)+"\n"...)
	}
	return text
}

// withoutPatchText keeps Kustomize's reason, and drops the copy of the patch that it quotes.
func withoutPatchText(err error) string {
	reason := secret.Redact(err.Error())
	if strings.Contains(reason, "failed to find unique target") {
		return "no object has its apiVersion, kind, name and namespace"
	}
	if index := strings.LastIndex(reason, "`: "); index >= 0 {
		reason = reason[index+len("`: "):]
	}
	reason, _, _ = strings.Cut(reason, "[patch:")
	reason, _, _ = strings.Cut(reason, " in object {")
	return strings.TrimSuffix(strings.TrimSpace(strings.Join(strings.Fields(reason), " ")), " from")
}
