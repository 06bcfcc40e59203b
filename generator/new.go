package generator

import (
	"io/fs"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/allocate"
	"github.com/hcpfleet/hcpfleet/generator/internal/describe"
	"github.com/hcpfleet/hcpfleet/generator/internal/overlay"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret"
)

// Added is a new cluster file that has not been written.
type Added struct {
	// Obstacles are the errors that keep it from being written, such as a range that is used up. With any, nothing else is set.
	Obstacles diag.Findings
	// File is relative to the fleet folder.
	File    string
	Content []byte
	// Values are those that the file takes from the ranges. Notes name the ranges that do not apply to it.
	Values []Allocated
	Notes  []string
	// Findings are those about the new cluster. An error says what its file still lacks.
	Findings diag.Findings
	// Checklist has the titles of what Describe lists outside Git. It is empty if the file lacks too much to tell.
	Checklist []string
}

// Allocated is a value from a range, with the key that holds it, such as network.vlanId.
type Allocated struct {
	Key, Value string
}

// NewCluster makes the file of a cluster that the fleet folder fsys does not have yet, and writes nothing.
// An error means that the name or a profile is wrong, or that the tool could not run.
func NewCluster(fsys fs.FS, name string, profiles []string, options Options) (*Added, error) {
	added, err := newCluster(fsys, name, profiles, options)
	if err != nil {
		return nil, secret.RedactError(err)
	}
	added.Obstacles, added.Notes = secret.RedactAll(added.Obstacles), secret.RedactAll(added.Notes)
	added.Checklist = secret.RedactAll(added.Checklist)
	return added, nil
}

func newCluster(fsys fs.FS, name string, profiles []string, options Options) (*Added, error) {
	if err := allocate.CheckName(fsys, name); err != nil {
		return nil, err
	}
	before, err := Build(fsys, options)
	if err != nil {
		return nil, err
	}
	// A file that was not understood may hold any value.
	if before.files == nil {
		return &Added{Obstacles: errorsIn(before.Findings)}, nil
	}
	draft, err := allocate.Make(fsys, before.fleet, before.files, name, profiles)
	if err != nil {
		return nil, err
	}
	if draft.Findings != nil {
		return &Added{Obstacles: draft.Findings.Sorted()}, nil
	}
	after, err := Build(overlay.New(fsys, overlay.Files(map[string][]byte{draft.File: draft.Content})), options)
	if err != nil {
		return nil, err
	}
	added := &Added{File: draft.File, Content: draft.Content, Notes: draft.Notes, Findings: after.about(name, before)}
	if err := allocate.CheckNameFits(name, added.Findings); err != nil {
		return nil, err
	}
	for _, value := range draft.Values {
		added.Values = append(added.Values, Allocated(value))
	}
	if cluster := after.fleet.Cluster(name); cluster != nil && !cluster.Flawed {
		description, err := describe.Cluster(after.fleet, cluster)
		if err != nil {
			return nil, err
		}
		for _, item := range description.Checklist {
			added.Checklist = append(added.Checklist, item.Title)
		}
	}
	return added, nil
}

// about returns the findings that a new cluster has, and those that it brings to the fleet as it was before.
func (r *Result) about(name string, before *Result) diag.Findings {
	type cause struct {
		at   diag.Position
		rule string
	}
	known := map[cause]bool{}
	for _, finding := range before.Findings {
		known[cause{finding.Position, finding.Rule}] = true
	}
	return slices.DeleteFunc(slices.Clone(r.Findings), func(finding diag.Finding) bool {
		return known[cause{finding.Position, finding.Rule}] && finding.Cluster != name && finding.OtherCluster != name
	})
}
