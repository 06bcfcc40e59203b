package live

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/hcpfleet/hcpfleet/generator/internal/argocd"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/limit"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifests"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// MakeFile is the command that makes the file.
const MakeFile = "hcpfleet status --script | sh >hub.yaml"

// The script begins and ends its output with a document of these kinds. The last says what was read.
const (
	startKind = "ReadingStarted"
	endKind   = "ReadingEnded"
)

// Read reads a file, or for "-" stdin. Nothing is concluded from a file that is not whole, so every flaw is an error.
// No error quotes the file.
func Read(path string, stdin io.Reader) (*State, error) {
	name := filepath.ToSlash(path)
	var data []byte
	var err error
	if path == "-" {
		name = manifests.StdinName
		data, err = limit.Read(stdin, manifests.MaxSize)
	} else {
		data, err = limit.ReadPath(path, manifests.MaxSize)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the hub's state from %s: %w", name, err)
	}
	state, err := index(manifests.Parse(name, data))
	if err != nil {
		return nil, fmt.Errorf("%s %w. To make the file again, run:\n  %s", name, err, MakeFile)
	}
	return state, nil
}

func index(in *manifests.Input) (*State, error) {
	if len(in.Findings) > 0 {
		return nil, fmt.Errorf("is cut short, or is not the output of `oc get -o yaml`: no complete object can be read at line %d",
			in.Findings.Sorted()[0].Line)
	}
	s := &State{
		Input: in, byRef: map[object.Ref]object.Object{}, byKind: map[schema.GroupKind][]object.Object{}, whole: map[schema.GroupKind]bool{},
	}
	var records []object.Object
	unended := 0
	for i, document := range in.Documents {
		isLast := i == len(in.Documents)-1
		switch ref := document.Ref(); {
		case document.Text("apiVersion") == input.APIVersion && ref.Kind == startKind:
			unended++
		case document.Text("apiVersion") == input.APIVersion && ref.Kind == endKind && document.Get("complete") == true:
			records, unended = append(records, document.Object), unended-1
		case ref.Name == "" || (isLast && hypershift.TableOf(ref) != nil && document.Get(hypershift.ReleaseImage) == nil):
			return nil, fmt.Errorf("is cut short: the object at line %d is incomplete", document.Position.Line)
		default:
			if err := s.add(document); err != nil {
				return nil, err
			}
		}
	}
	switch {
	case unended != 0:
		return nil, errors.New("is cut short: the script that made it did not reach its end")
	case len(s.byRef)+len(records) == 0:
		return nil, errors.New("is empty")
	}
	s.indexKinds(records)
	// While the API server cannot list a group's kinds, oc takes them for absent.
	if s.byRef[clusterCRD] != nil && slices.ContainsFunc(records, func(record object.Object) bool {
		return slices.Contains(record.Root(nil).Get("absent").Texts(), hypershift.ClusterKind+"."+hypershift.Group)
	}) {
		return nil, errors.New("has the HostedCluster CRD, but was made while the hub's API server could not list HostedClusters")
	}
	return s, nil
}

// add lets a later version of an object replace an earlier one, unless it is partial.
func (s *State) add(document manifests.Document) error {
	ref := document.Ref()
	if earlier := s.byRef[ref]; earlier != nil {
		if a, b := earlier.Text("metadata.uid"), document.Text("metadata.uid"); a != b && a != "" && b != "" {
			first := slices.IndexFunc(s.Input.Documents, func(other manifests.Document) bool { return other.Ref() == ref })
			return fmt.Errorf("mixes two hubs, or two readings of one hub: the object at line %d has the same name as another %s, but another uid",
				document.Position.Line, manifests.Elsewhere(s.Input.Documents[first].Position, document.Position))
		}
		if manifests.IsPartial(document.Object) && ref != installConfig {
			return nil
		}
	}
	if hypershift.TableOf(ref) == nil && ref.Kind != object.Secret && ref.Kind != crdKind {
		dropSecrets(map[string]any(document.Object))
	}
	s.byRef[ref] = document.Object
	return nil
}

// dropSecrets empties the Secrets within an object, such as a ManifestWork, and drops the annotation that repeats them.
func dropSecrets(value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			dropSecrets(item)
		}
	case map[string]any:
		delete(value, lastAppliedAnnotation)
		if value["kind"] == object.Secret {
			delete(value, "data")
			delete(value, "stringData")
			object.Object(value).Unset("metadata", "annotations")
		}
		for _, field := range value {
			dropSecrets(field)
		}
	}
}

func (s *State) indexKinds(records []object.Object) {
	listed := map[object.Ref]bool{}
	for _, document := range s.Input.Documents {
		ref := document.Ref()
		found := s.byRef[ref]
		if found == nil || listed[ref] {
			continue
		}
		listed[ref] = true
		s.byKind[kindOf(ref)] = append(s.byKind[kindOf(ref)], found)
		// These two are fetched by name, and so tell nothing of other ConfigMaps.
		if ref != installConfig && ref != supportedVersions {
			s.whole[kindOf(ref)] = true
		}
	}
	for _, record := range records {
		for key, isWhole := range map[string]bool{"read": true, "absent": true, "forbidden": false} {
			for _, kind := range record.Root(nil).Get(key).Texts() {
				if s.whole[schema.ParseGroupKind(kind)] = isWhole; !isWhole {
					s.Forbidden = append(s.Forbidden, schema.ParseGroupKind(kind))
				}
			}
		}
	}
	s.tracksByAnnotation = slices.ContainsFunc(s.Clusters(), func(found object.Object) bool {
		marks := argocd.MarksOf(found)
		return len(marks) > 0 && !marks[0].MayBeHelms
	})
}
