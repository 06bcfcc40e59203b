package render

import (
	"io/fs"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// addShared adds the ConfigMaps and setup.extraManifests to the files of generated/hub, whose objects so far are generated.
func addShared(f *fleet.Fleet, fsys fs.FS, files map[string][]byte, generated []object.Object) (diag.Findings, error) {
	texts, findings := readBundles(f, fsys)
	bundles := bundleConfigMaps(f, texts)
	mirrors, err := mirrorConfigMap(f, texts)
	if err != nil {
		return nil, err
	}
	taken := map[object.Ref]bool{}
	for _, given := range slices.Concat(generated, bundles, mirrors) {
		taken[identityOf(given.Ref())] = true
	}
	var extras []object.Object
	for i, manifest := range f.Setup.ExtraManifests {
		ref := identityOf(f.Extras[i].Ref)
		switch {
		case taken[ref]:
			findings = append(findings, RuleHubManifest.At(f.ExtraAt(i), "remove this entry; to change a generated object, use setup.patches",
				"the hub Application already has the %s %q", ref.Kind, ref.Name))
		case !isOneObject(manifest):
			findings = append(findings, RuleHubManifest.At(f.ExtraAt(i),
				"write one object, without the annotation config.kubernetes.io/local-config",
				"Kustomize would drop the %s %q, or cannot read it as one object", ref.Kind, ref.Name))
		default:
			taken[ref], extras = true, append(extras, manifest)
		}
	}
	for name, objects := range map[string][]object.Object{
		"trust-bundles.yaml": bundles, "agent-mirrors.yaml": mirrors, "extra-manifests.yaml": extras,
	} {
		if len(objects) > 0 {
			files[name] = documents(objects...)
		}
	}
	return findings, nil
}

// isOneObject is false where Kustomize would fail on the whole folder, or drop the object without a word.
func isOneObject(manifest object.Object) bool {
	if isPlain(manifest) {
		return true
	}
	built, err := build(kustomization{Resources: []string{"one.yaml"}}, map[string][]byte{"one.yaml": documents(manifest)})
	return err == nil && len(built) == 1
}

// configMap takes the wave from the namespace: the assisted installer's operator needs its ConfigMaps before its own object.
func configMap(ref object.Ref, data map[string]any) object.Object {
	wave := "0"
	if ref.Namespace == fleet.MCENamespace {
		wave = "-2"
	}
	made := object.New("v1", object.ConfigMap, ref.Namespace, ref.Name)
	made.Map("metadata")["annotations"] = map[string]any{object.SyncWaveAnnotation: wave, object.SyncOptionsAnnotation: object.Guards}
	made["data"] = data
	return made
}

func bundleConfigMaps(f *fleet.Fleet, texts map[string]string) (objects []object.Object) {
	for _, ref := range f.Shared.Bundles {
		objects = append(objects, configMap(ref, map[string]any{hypershift.CABundleKey: texts[ref.Name]}))
	}
	return objects
}

func agentMirrors(f *fleet.Fleet) []input.Mirror {
	if f.Setup.AgentService == nil {
		return nil
	}
	return f.Setup.AgentService.Mirrors
}

// mirrorConfigMap returns the one for setup.agentService.mirrors, if there are any.
func mirrorConfigMap(f *fleet.Fleet, bundles map[string]string) ([]object.Object, error) {
	if len(agentMirrors(f)) == 0 {
		return nil, nil
	}
	registries, err := execute("registries.conf.tmpl", agentMirrors(f))
	data := map[string]any{"registries.conf": strings.TrimSpace(string(registries)) + "\n"}
	if bundle := bundles[f.Setup.AgentService.TrustBundle]; bundle != "" {
		data[hypershift.CABundleKey] = bundle
	}
	return []object.Object{configMap(fleet.AgentMirrors, data)}, err
}

// documents writes YAML for people to review, or JSON for an object with text that would not come back from that as it is.
func documents(objects ...object.Object) (text []byte) {
	for _, given := range objects {
		written, _ := yaml.Marshal(given) // Loaded values cannot fail to marshal.
		if again, err := object.Parse(written); err != nil || len(again) != 1 || toJSON(again[0]) != toJSON(given) {
			written = []byte(toJSON(given) + "\n")
		}
		text = append(append(text, "---\n"...), written...)
	}
	return text
}
