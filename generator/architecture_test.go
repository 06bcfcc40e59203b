package generator

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
)

// sourceFiles parses the product's code, by path from this folder. Tests and their helpers are left out.
func sourceFiles(t *testing.T) map[string]*ast.File {
	t.Helper()
	files := map[string]*ast.File{}
	for _, root := range []string{".", "../cmd", "../internal/fleets", "../internal/git", "../internal/hook"} {
		err := filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
			case entry.Name() == "testdata" || entry.Name() == "fleettest":
				return fs.SkipDir
			case filepath.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go"):
				files[filepath.ToSlash(name)], err = parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if len(files) < 100 {
		t.Fatalf("found only %d source files", len(files))
	}
	return files
}

// stages is the order of the pipeline. A package may import those of an earlier line, and no other.
var stages = [][]string{
	{"explain", "giturl", "keypath", "layout", "limit", "overlay", "parallel", "suggest", "yamledit"}, {"object", "rule"},
	{"hypershift", "oc", "secret"}, {"baremetal"},
	{"argocd", "input", "kinds", "manifests", "mirror", "usage"},
	{"dns", "manifestwork", "metallb"}, {"load"}, {"fleet"}, {"render"}, {"crd"}, {"live", "rules"},
	{"plan"}, {"tree"}, {"describe", "schemagen", "status"}, {"allocate", "importer", "upgrade"},
}

func TestNoStageImportsALaterOne(t *testing.T) {
	stageOf := func(path string) int {
		name, _, _ := strings.Cut(path, "/")
		return slices.IndexFunc(stages, func(stage []string) bool { return slices.Contains(stage, name) })
	}
	for name, file := range sourceFiles(t) {
		own, isInternal := strings.CutPrefix(name, "internal/")
		if isInternal && stageOf(own) < 0 {
			t.Errorf("%s is in no stage", name)
		}
		for _, imported := range file.Imports {
			_, other, found := strings.Cut(strings.Trim(imported.Path.Value, `"`), "/generator/internal/")
			if isInternal && found && stageOf(other) >= stageOf(own) && !strings.HasPrefix(other, path.Dir(own)+"/") {
				t.Errorf("%s imports %s", name, other)
			}
		}
	}
}

// namesakes are spelt like a field of HyperShift's, and are something else.
var namesakes = []string{
	// The fields of a NetworkAttachmentDefinition, of a Subscription, of an LVMCluster, and of any kind.
	"internal/kinds/attachment.go spec.config", "internal/importer/related.go spec.config",
	"internal/plan/update.go spec.channel", "internal/fleet/huborigins.go .nodeSelector",
	// A selector in MetalLB's pools, and a Subscription's channel.
	"internal/metallb/metallb.go matchLabels", "internal/metallb/metallb.go matchExpressions", "internal/fleet/operators.go spec.channel",
	// The fields of an NMStateConfig, of a BareMetalHost and of an InfraEnv.
	"internal/baremetal/baremetal.go spec.config", "internal/baremetal/baremetal.go .deviceName",
	"internal/importer/hostkeys.go httpProxy", "internal/importer/hostkeys.go httpsProxy",
	// An inventory's key, a ManagedCluster's label, and a word in a message.
	"internal/fleet/owners.go .pullSecret", "internal/importer/clean.go clusterID", "internal/rules/claims.go clusterID",
	// The fields of the hub's own Network, install configuration, StorageProfiles, attachments and nodes, and a key under hub.
	"internal/live/facts.go clusterNetwork[].cidr", "internal/live/facts.go serviceNetwork",
	"internal/live/facts.go networking.machineNetwork[].cidr", "internal/live/facts.go volumeMode", "internal/live/facts.go accessModes",
	"internal/live/facts.go spec.taints[].key", "internal/status/facts.go featureSet",
}

func TestOnlyOnePackageSpellsHyperShiftsFields(t *testing.T) {
	fields := newFieldNames()
	for name, file := range sourceFiles(t) {
		if strings.HasPrefix(name, "internal/hypershift/") {
			continue
		}
		for _, text := range fields.speltIn(file) {
			if !slices.Contains(namesakes, name+" "+text) {
				t.Errorf("%s spells the field %s; ask the package hypershift", name, text)
			}
		}
	}
}

// fieldNames knows every run of steps in the paths of the table, such as dns.baseDomain or taints[].effect.
type fieldNames map[string]bool

func newFieldNames() fieldNames {
	paths := []string{hypershift.Services + "[]." + hypershift.ServiceAddress, hypershift.Services + "[]." + hypershift.ServiceType}
	for _, row := range slices.Concat(hypershift.ClusterFields.Rows, hypershift.PoolFields.Rows) {
		paths = append(paths, row.Path)
	}
	names := fieldNames{}
	for _, path := range paths {
		for steps := stepsOf(path); len(steps) > 0 && keypath.Within(path, hypershift.Spec); steps = steps[1:] {
			for end := range steps {
				names[strings.Join(steps[:end+1], ".")] = true
			}
		}
	}
	return names
}

func stepsOf(path string) []string {
	return slices.DeleteFunc(keypath.Split(keypath.WithoutIndexes(path)), func(step string) bool { return step == "" })
}

// speltIn returns the texts that name a field: those that start as one does, and those in camel case or with dots that are none of our
// keys.
func (n fieldNames) speltIn(file *ast.File) (texts []string) {
	for node := range ast.Preorder(file) {
		literal, isLiteral := node.(*ast.BasicLit)
		if !isLiteral || literal.Kind != token.STRING {
			continue
		}
		text, _ := strconv.Unquote(literal.Value)
		steps := stepsOf(text)
		isDistinct := (len(steps) > 1 || text != strings.ToLower(text)) && !isOurKey(text)
		if strings.Contains(text, " ") || len(steps) == 0 {
			continue
		} else if (isDistinct && n[strings.Join(steps, ".")]) ||
			(len(steps) > 2 && n[strings.Join(steps[:2], ".")] && steps[0] == hypershift.Spec) {
			texts = append(texts, text)
		}
	}
	return texts
}

func isOurKey(text string) bool {
	for _, known := range []input.Keys{input.ClusterKeys, input.PoolKeys} {
		for key := range known {
			if strings.Contains("."+key+".", "."+text+".") {
				return true
			}
		}
	}
	// These are keys of a list's items.
	return text == "vnicType"
}
