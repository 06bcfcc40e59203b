// Package manifests gathers the objects that import and status are given: from files, folders, standard input and Kustomize overlays.
// Any of these may hold Secrets, so it keeps none of their content and no message quotes the input.
package manifests

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/limit"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
)

// StdinName stands for standard input in a position.
const StdinName = "<stdin>"

const chartFile = "Chart.yaml"

// MaxSize is several times what `oc get -o yaml` prints for a thousand clusters.
const MaxSize = 128 << 20

// Document is one object, and where the document that holds it starts.
type Document struct {
	object.Object
	Position diag.Position
}

// Elsewhere says where the other object of a conflict is. The objects of one List, or of one Kustomize folder, may share a position.
func Elsewhere(other, own diag.Position) string {
	if other == own {
		return "in the same List or Kustomize folder"
	}
	return "at " + other.String()
}

// IsPartial reports whether the script of status printed only a part of the object, such as its name.
func IsPartial(given object.Object) bool {
	return given[partialKey] == true
}

const partialKey = "partial"

// Input is all that was read.
type Input struct {
	Documents []Document
	Findings  diag.Findings
	// Start is the beginning of the first path, for a finding about the input as a whole.
	Start diag.Position
	// nonObjects are warnings of documents that are no objects. In a folder those are common, and go unmentioned.
	nonObjects diag.Findings
}

// Read reads each path, where "-" is stdin. An error means that a path cannot be opened.
func Read(paths []string, stdin io.Reader) (*Input, error) {
	in := &Input{}
	for _, path := range paths {
		name := filepath.ToSlash(path)
		var err error
		if path == "-" {
			name = StdinName
			err = in.readStream(name, stdin)
		} else {
			err = in.readPath(path)
		}
		if err != nil {
			return nil, err
		}
		in.Findings, in.nonObjects = append(in.Findings, in.nonObjects...), nil
		if in.Start.File == "" {
			in.Start = diag.StartOf(name)
		}
	}
	return in, nil
}

// Parse reads the content of one file.
func Parse(name string, data []byte) *Input {
	in := &Input{Start: diag.StartOf(name)}
	in.parse(name, data)
	in.Findings, in.nonObjects = append(in.Findings, in.nonObjects...), nil
	return in
}

func (in *Input) errorf(broken rule.Rule, at diag.Position, hint, format string, args ...any) {
	in.Findings = append(in.Findings, broken.At(at, hint, format, args...))
}

func (in *Input) readPath(path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return fmt.Errorf("reading the manifests: %w", err)
	case info.IsDir() && kustomizationIn(path) != "":
		in.readOverlays([]string{path})
	case info.IsDir():
		return in.readFolder(path)
	case isKustomization(path):
		in.readOverlays([]string{filepath.Dir(path)})
	default:
		return in.readFile(path)
	}
	return nil
}

func (in *Input) readFile(path string) error {
	data, err := limit.ReadPath(path, MaxSize)
	return in.take(filepath.ToSlash(path), data, err)
}

func (in *Input) readStream(name string, stream io.Reader) error {
	data, err := limit.Read(stream, MaxSize)
	return in.take(name, data, err)
}

// take parses what was read, or reports why nothing was.
func (in *Input) take(name string, data []byte, err error) error {
	switch {
	case errors.Is(err, limit.SizeError(MaxSize)):
		in.errorf(RuleUnreadable, diag.StartOf(name), "import one namespace at a time",
			"the input is larger than the limit of %d MiB", MaxSize>>20)
	case errors.Is(err, limit.ErrIrregular):
		in.errorf(RuleUnreadable, diag.StartOf(name), "to read from a pipe, pass - as the path and send the manifests to standard input",
			"this is not a regular file")
	case err != nil:
		return fmt.Errorf("reading the manifests in %s: %w", name, err)
	default:
		in.parse(name, data)
	}
	return nil
}

// readFolder reads the manifests below root. Those in a Kustomize folder are patches or unpatched, so only its build counts.
func (in *Input) readFolder(root string) error {
	var overlays []string
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(root, name)
		hidden := name != "." && strings.HasPrefix(entry.Name(), ".")
		switch {
		case err != nil:
			return fmt.Errorf("reading the manifests in %s: %w", root, err)
		case entry.IsDir() && hidden:
			return fs.SkipDir
		case entry.IsDir() && isRegular(filepath.Join(path, chartFile)):
			in.errorf(RuleTemplate, diag.StartOf(filepath.ToSlash(filepath.Join(path, chartFile))), RenderHint,
				"this is a Helm chart, whose templates have not been rendered")
			return fs.SkipDir
		case entry.IsDir() && kustomizationIn(path) != "":
			overlays = append(overlays, path)
		case hidden || !isManifest(path):
		case !slices.ContainsFunc(overlays, func(overlay string) bool { return strings.HasPrefix(path, overlay+string(filepath.Separator)) }):
			return in.readFile(path)
		}
		return nil
	})
	if err == nil {
		in.readOverlays(overlays)
	}
	in.nonObjects = nil
	return err
}

func isManifest(path string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(path))) && isRegular(path)
}

func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
