package generator

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/describe"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/secret"
	"github.com/hcpfleet/hcpfleet/generator/internal/suggest"
)

// ErrMendFirst is the error of List and Describe for input that they cannot show truthfully. The result's findings say why.
var ErrMendFirst = errors.New("the fleet has errors that must be fixed first")

// View is a listing or a description, for people or for programs.
type View interface {
	WriteText(io.Writer) error
	WriteJSON(io.Writer) error
}

// List returns every cluster as a line of a table, with the fleet's demand on the hub.
func (r *Result) List() (View, error) {
	return r.ListWith(ListOptions{})
}

// Hosts returns each host that an inventory lists, with its labels and the pools that can take it.
func (r *Result) Hosts() (View, error) {
	return r.ListWith(ListOptions{Hosts: true})
}

// Images returns an ImageSetConfiguration for oc-mirror, with the fleet's releases and operators.
func (r *Result) Images() (View, error) {
	return viewOf(r, describe.Images)
}

func viewOf[V View](r *Result, of func(*fleet.Fleet, layout.Files) (V, error)) (View, error) {
	if r.files == nil {
		return nil, ErrMendFirst
	}
	view, err := of(r.fleet, r.files)
	if err != nil {
		return nil, secret.RedactError(err)
	}
	return secret.RedactAll(view), nil
}

// DescribeOptions says how a description's text looks. Its JSON is always the same.
type DescribeOptions struct {
	// Verbose adds built-in values, origins, the objects by sync wave, and the reasons and checks for each thing to do.
	Verbose bool
	// Width is how many columns the text may take, or 0 for diag.PipeWidth. Commands are never wrapped.
	Width int
}

// Describe returns one cluster's effective values with their origins, its objects, and what must exist outside Git.
// A mistake in another cluster's file does not stand in its way.
func (r *Result) Describe(name string) (View, error) {
	return r.DescribeWith(name, DescribeOptions{Verbose: true})
}

// DescribeWith is Describe in a chosen form. Without options, it says what the cluster is, its addresses, and what is to do by hand.
func (r *Result) DescribeWith(name string, options DescribeOptions) (View, error) {
	if r.fleet == nil {
		return nil, ErrMendFirst
	}
	cluster := r.fleet.Cluster(name)
	if cluster == nil && r.files != nil {
		return nil, secret.RedactError(r.noSuchCluster(name))
	}
	// A secret that layers or patches put together is not to be copied to a log as well.
	if cluster == nil || cluster.Flawed || slices.ContainsFunc(r.Findings, secret.Rule.Matches) {
		return nil, ErrMendFirst
	}
	description, err := describe.Cluster(r.fleet, cluster)
	if err != nil {
		return nil, err
	}
	return describe.Form{Description: secret.RedactAll(description), Verbose: options.Verbose, Width: options.Width}, nil
}

func (r *Result) noSuchCluster(name string) error {
	var names []string
	for _, cluster := range r.fleet.Clusters {
		if cluster.File == name {
			return fmt.Errorf("%q is a file; did you mean %s?", name, cluster.Name)
		}
		names = append(names, cluster.Name)
	}
	if nearest, found := suggest.Nearest(name, names); found {
		return fmt.Errorf("the fleet has no cluster %q; did you mean %s?", name, nearest)
	}
	if len(names) == 0 {
		return fmt.Errorf("the fleet has no cluster %q, nor any other", name)
	}
	return fmt.Errorf("the fleet has no cluster %q; it has %s", name, diag.Enumerate(names, 5))
}

// ClusterNames returns the names of the clusters in the fleet folder at the root of fsys, without rendering or checking any.
func ClusterNames(fsys fs.FS) ([]string, error) {
	source, _, err := load.Folder(fsys)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, file := range source.Clusters {
		names = append(names, file.Name)
	}
	slices.Sort(names)
	return names, nil
}
