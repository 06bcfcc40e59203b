package manifests

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/filesys"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/limit"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret/scan"
)

const buildHint = "pipe the output of `kustomize build` to `hcpfleet import -`, or import the running cluster from the output of `oc get`"

func isKustomization(path string) bool {
	return slices.Contains(konfig.RecognizedKustomizationFileNames(), filepath.Base(path))
}

// kustomizationIn returns the path of a folder's kustomization, or "".
func kustomizationIn(dir string) string {
	for _, name := range konfig.RecognizedKustomizationFileNames() {
		if path := filepath.Join(dir, name); isRegular(path) {
			return path
		}
	}
	return ""
}

// readOverlays builds each folder that is not the base or component of another.
func (in *Input) readOverlays(dirs []string) {
	built := make([]Input, len(dirs))
	roots := make([]string, len(dirs))
	isBase := map[string]bool{}
	for i, dir := range dirs {
		disk := &localDisk{FileSystem: filesys.MakeFsOnDisk()}
		built[i] = disk.build(dir)
		for j, folder := range disk.folders {
			if j == 0 {
				roots[i] = folder
			} else if folder != roots[i] {
				isBase[folder] = true
			}
		}
	}
	for i, part := range built {
		if !isBase[roots[i]] {
			in.Documents = append(in.Documents, part.Documents...)
			in.Findings = append(in.Findings, part.Findings...)
		}
	}
}

// localDisk withholds each kustomization that would make Kustomize use the network or run a program.
// Kustomize has no setting for that, but it reads every kustomization through its file system before it acts on it.
type localDisk struct {
	filesys.FileSystem
	// folders are those whose kustomizations were read, the root first.
	folders []string
	// refusal is kept because Kustomize reports a kustomization that it cannot read as absent.
	refusal error
	// unreadable tells of a file that is beyond the limits.
	unreadable error
	// sawSecret silences Kustomize's errors, which quote objects and generators' literals.
	sawSecret bool
}

func (d *localDisk) build(dir string) (part Input) {
	at := diag.StartOf(filepath.ToSlash(kustomizationIn(dir)))
	text, err := d.run(dir)
	switch {
	case d.unreadable != nil:
		part.errorf(RuleKustomize, at, "fix it, or import the running cluster from the output of `oc get`", "%v", d.unreadable)
	case d.refusal != nil:
		part.errorf(RuleKustomize, at, buildHint, "%v", d.refusal)
	case err != nil && !d.sawSecret:
		part.errorf(RuleKustomize, at, "fix it, or import the running cluster from the output of `oc get`",
			"Kustomize cannot build this folder: %v", err)
	case err != nil:
		part.errorf(RuleKustomize, at, "run `kustomize build` to see why; its message may quote a Secret, so it is not shown here",
			"Kustomize cannot build this folder")
	default:
		part.parse(at.File, text)
		for i := range part.Documents {
			part.Documents[i].Position = at
		}
	}
	return part
}

func (d *localDisk) run(dir string) (text []byte, err error) {
	// Kustomize panics on some malformed patches.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	// A relative path that starts with github.com/ would be cloned.
	if dir, err = filepath.Abs(dir); err != nil {
		return nil, err
	}
	resources, err := krusty.MakeKustomizer(krusty.MakeDefaultOptions()).Run(d, dir)
	if err != nil {
		return nil, err
	}
	return resources.AsYaml()
}

// secretMark errs on the safe side: a Secret, a generator of one, a password in a URL, or text that it cannot read.
var secretMark = regexp.MustCompile(`(?i)\bsecret(generator)?\b|stringData|:\S*@|\x00`)

// ReadFile serves Kustomize's reads.
func (d *localDisk) ReadFile(path string) ([]byte, error) {
	content, err := d.readWithinLimits(path)
	d.sawSecret = d.sawSecret || secretMark.Match(content) || scan.Redact(string(content)) != string(content)
	if err != nil || !isKustomization(path) {
		return content, err
	}
	d.folders = append(d.folders, filepath.Dir(path))
	if err := checkLocal(filepath.Dir(path), content); err != nil {
		d.refusal = fmt.Errorf("the kustomization in %q %w", filepath.Base(filepath.Dir(path)), err)
		return nil, err
	}
	return content, nil
}

// readWithinLimits keeps from Kustomize the aliases that it would write out without end.
func (d *localDisk) readWithinLimits(path string) ([]byte, error) {
	content, err := limit.ReadPath(path, MaxSize)
	if err == nil {
		err = limit.CheckYAML(content)
	}
	if err != nil {
		// Kustomize tries each name of a kustomization, and each base as a file first.
		if d.Exists(path) && !d.IsDir(path) {
			d.unreadable = fmt.Errorf("%q cannot be read: %w", filepath.Base(path), err)
		}
		return nil, err
	}
	// Kustomize would read only the first document of a file with CR line ends.
	if isManifest(path) && !bytes.ContainsAny(content, "\n\x00") {
		content = []byte(object.WithLineFeeds(string(content)))
	}
	return content, nil
}

// CleanedAbs refuses a kustomization that is a link to a file of another name, which ReadFile would not know for one.
func (d *localDisk) CleanedAbs(path string) (filesys.ConfirmedDir, string, error) {
	dir, file, err := d.FileSystem.CleanedAbs(path)
	if err == nil && isKustomization(path) && file != "" && dir.Join(file) != path {
		d.refusal = fmt.Errorf("the kustomization in %q is a symbolic link", filepath.Base(filepath.Dir(path)))
		return "", "", d.refusal
	}
	return dir, file, err
}

// remote matches all that Kustomize takes for a URL or a Git repository.
var remote = regexp.MustCompile(`(?i)^(git::|[a-z]+:/|https?:|[a-z][a-z0-9-]*@|github\.com[/:])`)

func checkLocal(dir string, content []byte) error {
	var k types.Kustomization
	if err := k.Unmarshal(content); err != nil {
		return errors.New("is not valid")
	}
	if len(k.HelmCharts)+len(k.HelmChartInflationGenerator) > 0 {
		return errors.New("uses a Helm chart, and import does not run Helm")
	}
	if len(k.Generators)+len(k.Validators) > 0 ||
		slices.ContainsFunc(k.Transformers, func(entry string) bool { return !isLocalTransformer(dir, entry) }) {
		return errors.New("uses a plugin, and import does not run plugins")
	}
	// This folds the deprecated spellings into the present ones.
	k.FixKustomization()
	for _, path := range pathsOf(k) {
		if remote.MatchString(path) {
			// The URL is not shown: it may hold a token.
			return errors.New("refers to a remote base or file, and import reads local paths only")
		}
	}
	for _, path := range slices.Concat(k.Resources, k.Components) {
		if _, err := os.Stat(filepath.Join(dir, path)); err != nil && !filepath.IsAbs(path) {
			return fmt.Errorf("lists %q, which does not exist", path)
		}
	}
	return nil
}

// isLocalTransformer reports whether an entry, inline or a file, configures only Kustomize's own transformers and names no URL.
func isLocalTransformer(dir, entry string) bool {
	text := []byte(entry)
	if path := filepath.Join(dir, entry); isRegular(path) && !remote.MatchString(entry) && !filepath.IsAbs(entry) {
		text, _ = limit.ReadPath(path, MaxSize)
	}
	configs, err := object.Parse(text)
	return err == nil && len(configs) > 0 && !slices.ContainsFunc(configs, func(config object.Object) bool {
		return config.Text("apiVersion") != konfig.BuiltinPluginApiVersion || !strings.HasSuffix(config.Text("kind"), "Transformer") ||
			namesRemote(map[string]any(config))
	})
}

func namesRemote(value any) bool {
	switch value := value.(type) {
	case map[string]any:
		return slices.ContainsFunc(slices.Collect(maps.Values(value)), namesRemote)
	case []any:
		return slices.ContainsFunc(value, namesRemote)
	case string:
		return remote.MatchString(value)
	}
	return false
}

func pathsOf(k types.Kustomization) []string {
	paths := slices.Concat(k.Resources, k.Components, k.Crds, k.Configurations, []string{k.OpenAPI["path"]})
	for _, patch := range slices.Concat(k.Patches, k.PatchesJson6902) { //nolint:staticcheck // Kustomize still reads the deprecated field.
		paths = append(paths, patch.Path)
	}
	for _, patch := range k.PatchesStrategicMerge { //nolint:staticcheck // As above.
		paths = append(paths, string(patch))
	}
	for _, replacement := range k.Replacements {
		paths = append(paths, replacement.Path)
	}
	var generators []types.GeneratorArgs
	for _, generator := range k.ConfigMapGenerator {
		generators = append(generators, generator.GeneratorArgs)
	}
	for _, generator := range k.SecretGenerator {
		generators = append(generators, generator.GeneratorArgs)
	}
	for _, generator := range generators {
		paths = append(paths, generator.EnvSources...)
		for _, source := range generator.FileSources {
			_, path, _ := strings.Cut(source, "=")
			paths = append(paths, source, path)
		}
	}
	return paths
}
