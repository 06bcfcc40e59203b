package importer

import (
	"fmt"
	"io/fs"
	"reflect"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/layout"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/oc"
	"github.com/hcpfleet/hcpfleet/generator/internal/parallel"
	"github.com/hcpfleet/hcpfleet/generator/internal/render"
	"github.com/hcpfleet/hcpfleet/generator/internal/rules"
)

// verifyAll renders the files exactly as they will be written, compares them with the originals, and fills in the result.
func (r *Result) verifyAll(fsys fs.FS, into *target, drafts []*draft, input *manifestIndex, managed map[object.Ref]bool) error {
	if candidates := remaining(drafts); len(candidates) > 0 {
		folder := withDrafts(fsys, candidates)
		source, _, err := load.Folder(folder)
		if err != nil {
			return err
		}
		after, _ := fleet.Resolve(source, kinds.Scopes{})
		rendered, err := renderAll(into.chart, after, candidates)
		if err != nil {
			return err
		}
		for i, d := range candidates {
			if d.verify(rendered[i]); !d.failed() {
				r.Clusters = append(r.Clusters, d.describe(rendered[i], folder.added[d.path()].Data, managed))
				d.warnOfMarks(after, rendered[i])
			}
		}
		if err := r.describeHub(fsys, into.before, after, input, managed); err != nil {
			return err
		}
	}
	for _, d := range drafts {
		r.Findings = append(r.Findings, d.findings...)
	}
	for _, item := range input.all {
		if !managed[item.Ref()] {
			r.LeftOut = append(r.LeftOut, item.Ref())
		}
	}
	return nil
}

func renderAll(chart *render.Chart, model *fleet.Fleet, drafts []*draft) ([][]object.Object, error) {
	type output struct {
		clusters []render.Cluster
		err      error
	}
	var objects [][]object.Object
	for _, batch := range parallel.Map(render.Batches(drafts), func(batch []*draft) (out output) {
		clusters := make([]*fleet.Cluster, len(batch))
		for i, d := range batch {
			clusters[i] = model.Cluster(d.name)
		}
		out.clusters, out.err = chart.Render(model, clusters)
		return out
	}) {
		if batch.err != nil {
			return nil, batch.err
		}
		for _, cluster := range batch.clusters {
			objects = append(objects, cluster.Objects)
		}
	}
	return objects, nil
}

// verify refuses the cluster unless the fleet renders its objects, and no other pool.
func (d *draft) verify(rendered []object.Object) {
	const hint = "check that the hub accepts the manifest as it is, and that no overrides in fleet.yaml rename the object"
	for _, given := range d.objects() {
		made := counterpart(given.Ref(), rendered)
		if made == nil {
			d.refuse(RuleDifference, given.Position, hint, "its file would not generate %s", qualified(given.Ref()))
			continue
		}
		if fields := object.Fields(object.Diff(hypershift.Normalized(made), wantedObject(given.Object, made), object.Exact{})); len(fields) > 0 {
			d.refuse(RuleDifference, given.Position, hint, "its file would change %s of %s", strings.Join(fields, ", "), given.Ref())
		}
	}
	for _, made := range rendered {
		if ref := made.Ref(); hypershift.IsPool(ref) && d.input.byRef[ref] == nil {
			d.refuse(RuleDifference, d.hostedCluster.Position, "remove that pool from defaults in fleet.yaml, or move it into a profile",
				"its file would add %s", ref)
		}
	}
}

// describe says what the first sync will do besides adopting the cluster, and marks the rendered objects as managed.
func (d *draft) describe(rendered []object.Object, content []byte, managed map[object.Ref]bool) Cluster {
	cluster := Cluster{Name: d.name, Path: d.path(), Content: content, Accepted: sortedKeys(d.accept)}
	d.warnOfGaps()
	// This one is broken by the fleet's Applications and not by the running clusters, so accepting it is not enough.
	if finding, accepted := d.accept[rules.RuleTwoOwners.Name]; accepted {
		d.warn(RuleTakeover, finding.Hint+"; then remove "+finding.Rule+" from accept", "cluster %q: %s", d.name, finding.Message)
	}
	var added []object.Object
	for _, made := range rendered {
		ref := made.Ref()
		managed[ref] = true
		given := d.input.byRef[ref]
		if given == nil {
			cluster.Adds, added = append(cluster.Adds, ref), append(added, made)
			continue
		}
		cluster.Adopts = append(cluster.Adopts, ref)
		if fields := changedFields(given.Object, made); len(fields) > 0 {
			d.warn(RuleTakeover, changeHint(given.Object, made, layout.ManifestsFile(d.name)),
				"the fleet will change %s of %s", strings.Join(fields, ", "), qualified(ref))
		}
	}
	d.findings = append(d.findings, secretTakeovers(added, d.hostedCluster.Position, fmt.Sprintf("Secrets of cluster %q", d.name))...)
	return cluster
}

func (r *Result) describeHub(fsys fs.FS, before, after *fleet.Fleet, input *manifestIndex, managed map[object.Ref]bool) error {
	if len(r.Clusters) == 0 {
		return nil
	}
	old, _, err := render.ForHub(before, fsys)
	if err != nil {
		return err
	}
	hub, _, err := render.ForHub(after, fsys)
	if err != nil {
		return err
	}
	for _, made := range old.Objects {
		managed[made.Ref()] = true
	}
	var added []object.Object
	for _, made := range hub.Objects {
		if ref := made.Ref(); !managed[ref] && input.byRef[ref] == nil {
			r.HubAdds, added = append(r.HubAdds, ref), append(added, made)
		} else if given := input.byRef[ref]; !managed[ref] {
			if fields := changedFields(given.Object, made); len(fields) > 0 {
				r.Findings = append(r.Findings, RuleTakeover.At(given.Position, changeHint(given.Object, made, layout.HubDir),
					"the fleet will change %s of %s", strings.Join(fields, ", "), qualified(ref)))
			}
		}
		managed[made.Ref()] = true
	}
	r.Findings = slices.Concat(r.Findings,
		hubMarkFindings(after, hub.Objects, input), secretTakeovers(added, after.At("secretStore"), "shared Secrets"))
	return nil
}

// changeHint gives the entry of fleet.yaml with which an ExternalSecret keeps its source, since import writes only cluster files.
func changeHint(given, made object.Object, generated string) string {
	sources := func(of object.Object) (remoteKeys []string, properties keys) {
		properties = keys{}
		for _, entry := range of.Root(nil).Get("spec.data").Items() {
			remoteKeys = append(remoteKeys, entry.Get("remoteRef.key").Text())
			if key, property := entry.Get("secretKey").Text(), entry.Get("remoteRef.property").Text(); key != property {
				properties[key] = property
			}
		}
		return slices.Compact(remoteKeys), properties
	}
	remoteKeys, properties := sources(given)
	madeKeys, madeProperties := sources(made)
	if len(remoteKeys) != 1 || (slices.Equal(remoteKeys, madeKeys) && reflect.DeepEqual(properties, madeProperties)) {
		return "compare the object with " + layout.GeneratedDir + "/" + generated + " before the first sync"
	}
	var entry any = remoteKeys[0]
	if len(properties) > 0 {
		entry = keys{"key": remoteKeys[0], "properties": properties}
	}
	// In JSON, a property's name under a key such as .dockerconfigjson would look like a secret, and be redacted.
	return "to keep reading the Secret from the same place in the store, add this under secretStore.keys in fleet.yaml:" +
		yamlLines(encode(keys{given.Ref().Name: entry}))
}

// yamlLines indents YAML, to follow the sentence of a hint.
func yamlLines(text []byte) string {
	return oc.Lines(strings.Split(strings.TrimSpace(string(text)), "\n")...)
}

// secretTakeovers warns of what the ExternalSecrets that the fleet adds do to the Secrets which the hub has.
func secretTakeovers(added []object.Object, at diag.Position, whose string) (findings diag.Findings) {
	for _, takeover := range kinds.Takeovers {
		var names []string
		for _, made := range added {
			if ref := made.Ref(); ref.Kind == "ExternalSecret" && kinds.TakeoverBy(made) == takeover {
				names = append(names, ref.Namespace+"/"+ref.Name)
			}
		}
		if len(names) > 0 {
			findings = append(findings, RuleTakeover.At(at, "before the first sync, "+takeover.Advice,
				"the fleet's secretStore will %s %s: %s", takeover.Verb, whose, strings.Join(names, ", ")))
		}
	}
	return findings
}

func qualified(ref object.Ref) string {
	if ref.Namespace == "" {
		return ref.String()
	}
	return ref.String() + " in " + ref.Namespace
}
