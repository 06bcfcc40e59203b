// Package importer turns the manifests of running clusters into cluster files that generate the same specs.
//
// It knows little of how keys become objects. It guesses keys generously, lets the real pipeline show which of them are
// invalid or redundant, and puts what still differs into overrides.
package importer

import (
	"cmp"
	"io/fs"
	"path"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifests"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/parallel"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
	"github.com/hcpfleet/hcpfleet/generator/internal/rules"
)

// Result is what an import would write, and what it has to say.
type Result struct {
	// Clusters is sorted by name.
	Clusters []Cluster
	// FleetFile is the new content of fleet.yaml, if the keys named in Defaults have moved there.
	FleetFile []byte
	Defaults  []string
	// HostFiles is sorted by inventory.
	HostFiles []HostFile
	// HubAdds are the objects that the hub Application gains, and that the input did not hold.
	HubAdds []object.Ref
	// LeftOut are the objects of the input that the fleet will not manage.
	LeftOut  []object.Ref
	Findings diag.Findings
}

// Cluster is a new cluster file.
type Cluster struct {
	Name, Path string
	Content    []byte
	// Accepted are the rules that it breaks.
	Accepted []string
	// Adopts are the objects of its Application that the input held, and Adds are the others.
	Adopts, Adds []object.Ref
}

// Run imports every cluster that it can into the fleet at the root of fsys, of which before is the verdict. It writes nothing.
// With mayShare, the files may rest on an edit of fleet.yaml.
func Run(fsys fs.FS, in *manifests.Input, before Verdict, judge Judge, catalog rule.Catalog, mayShare bool) (*Result, error) {
	if index := slices.IndexFunc(before.Shown, rules.RuleToolVersion.Matches); index >= 0 {
		return &Result{Findings: before.Shown[index : index+1]}, nil
	}
	target, findings, err := newTarget(fsys)
	if target == nil {
		return &Result{Findings: findings.Sorted()}, err
	}
	index := indexManifests(in.Documents, target)
	originals := index.originals()
	result := &Result{Findings: slices.Clone(in.Findings)}
	managed := map[object.Ref]bool{}
	hasHosts, err := result.importHosts(fsys, target.before, index, managed)
	if err != nil {
		return nil, err
	}
	if len(originals) == 0 && !hasHosts && !in.Findings.HasErrors() {
		result.Findings = append(result.Findings, RuleNothing.At(in.Start,
			"pass the output of `oc get hostedcluster,nodepool,managedcluster -A -o yaml`", "the input holds no HostedCluster"))
	}

	drafts := make([]*draft, len(originals))
	first := map[string]*original{}
	for i, original := range originals {
		drafts[i] = &draft{original: original}
		drafts[i].checkImportable(target, first[original.name])
		if !drafts[i].failed() {
			first[original.name] = original
		}
	}
	for _, err := range parallel.Map(remaining(drafts), func(d *draft) error { return d.convert(target) }) {
		if err != nil {
			return nil, err
		}
	}
	if mayShare {
		if fsys, err = result.shareDefaults(fsys, target, remaining(drafts)); err != nil {
			return nil, err
		}
	}
	// The edit moves the lines of the findings that the fleet had already.
	if result.FleetFile != nil {
		if before, err = judge(fsys); err != nil {
			return nil, err
		}
	}
	others, err := validateDrafts(fsys, drafts, before, judge, catalog)
	if err != nil {
		return nil, err
	}
	result.Findings = append(result.Findings, others...)
	if err := result.verifyAll(fsys, target, drafts, index, managed); err != nil {
		return nil, err
	}
	if result.Findings = result.Findings.Sorted(); len(result.Clusters) == 0 {
		result.FleetFile, result.Defaults = nil, nil
	}
	slices.SortFunc(result.Clusters, func(a, b Cluster) int { return cmp.Compare(a.Name, b.Name) })
	return result, nil
}

// draft is a cluster file in the making.
type draft struct {
	*original
	keys keys
	// inheritsNewKeys is set when some of its keys have moved to fleet.yaml.
	inheritsNewKeys bool
	// accept holds, by rule, the first thing that it said.
	accept   map[string]diag.Finding
	findings diag.Findings
}

func (d *draft) path() string {
	return path.Join(layout.ClustersDir, d.name+".yaml")
}

func (d *draft) failed() bool {
	return d.findings.HasErrors()
}

// refuse gives up on the cluster.
func (d *draft) refuse(broken rule.Rule, at diag.Position, hint, format string, args ...any) {
	d.refuseFor(broken.At(at, hint, format, args...))
}

// refuseFor gives up on the cluster for a finding of the pipeline's. One in the new file is moved, since that is not written.
func (d *draft) refuseFor(finding diag.Finding) {
	if finding.File == d.path() || (finding.File == layout.FleetFile && d.inheritsNewKeys) {
		finding.Position = d.hostedCluster.Position
	}
	d.findings = append(d.findings,
		diag.Errorf(finding.Rule, finding.Position, finding.Hint, "cluster %q is not imported: %s", d.name, finding.Message))
}

func (d *draft) warn(broken rule.Rule, hint, format string, args ...any) {
	d.findings = append(d.findings, broken.At(d.hostedCluster.Position, hint, format, args...))
}

func remaining(drafts []*draft) []*draft {
	return slices.DeleteFunc(slices.Clone(drafts), (*draft).failed)
}
