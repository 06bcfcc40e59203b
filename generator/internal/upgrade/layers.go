package upgrade

import (
	"cmp"
	"slices"

	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/yamledit"
)

const (
	controlPlaneKey = "ocpVersion"
	workersKey      = "workerVersion"
	imageKey        = "releaseImage"
)

// layer is the defaults, a profile or a cluster's file. Its versions are as yamledit takes them.
type layer struct {
	// path leads to it within its file.
	path []string
	// written is what the file has, and Versions what it shall have.
	written Versions
	Versions
	hasImage bool
	heirs    []*stack
}

func layerOf(source *load.Value, path ...string) *layer {
	written := Versions{source.Child(controlPlaneKey).Text(), source.Child(workersKey).Text()}
	if workers := source.Child(workersKey); workers != nil && workers.Kind == load.Off {
		written.Workers = yamledit.Off
	}
	return &layer{path: path, written: written, Versions: written, hasImage: source.Child(imageKey).IsSet()}
}

// edits names a key that stays as well, since it may be an alias of the one that changes.
func (l *layer) edits() []yamledit.Edit {
	if l.Versions == l.written {
		return nil
	}
	return []yamledit.Edit{
		{Parent: l.path, Key: controlPlaneKey, Value: l.ControlPlane},
		{Parent: l.path, Key: workersKey, Value: l.Workers, Beside: controlPlaneKey},
	}
}

func setsControlPlane(l *layer) bool { return l.ControlPlane != yamledit.Absent || l.hasImage }
func setsWorkers(l *layer) bool      { return l.Workers != yamledit.Absent }

// stack is one cluster's layers. Only a chosen cluster has a step.
type stack struct {
	cluster *fleet.Cluster
	step    *Step
	own     *layer
	// inherited has the layer that wins first.
	inherited []*layer
}

// first returns the inherited layer that wins among those that pass a test, or an empty one.
func (s *stack) first(test func(*layer) bool) *layer {
	if index := slices.IndexFunc(s.inherited, test); index >= 0 {
		return s.inherited[index]
	}
	return &layer{}
}

// inheritedWorkers returns the version that the workers get beside a control plane's, if the cluster's file has none for them.
func (s *stack) inheritedWorkers(controlPlane string) string {
	return workersBy(s.first(setsWorkers).Workers, controlPlane)
}

func workersBy(setting, controlPlane string) string {
	if setting == yamledit.Absent || setting == yamledit.Off {
		return controlPlane
	}
	return setting
}

func (s *stack) needsWorkersPin() bool {
	return s.step.hasWorkers && !same(s.inheritedWorkers(s.step.To.ControlPlane), s.step.To.Workers)
}

// workersPin returns the setting that gives the workers their version. Off lets them follow a later edit of ocpVersion too.
func (s *stack) workersPin() string {
	if same(s.step.To.Workers, s.step.To.ControlPlane) {
		return yamledit.Off
	}
	return s.step.To.Workers
}

// ownEdits returns what a chosen cluster's file needs on top of what it inherits.
func (s *stack) ownEdits(mayRemove bool) []yamledit.Edit {
	own, to := *s.own, s.step.To
	switch isInherited := same(s.first(setsControlPlane).ControlPlane, to.ControlPlane); {
	case s.step.only == Workers:
	case isInherited && (mayRemove || own.ControlPlane == yamledit.Absent):
		own.ControlPlane = yamledit.Absent
	case !same(own.ControlPlane, to.ControlPlane):
		own.ControlPlane = to.ControlPlane
	}
	switch {
	case !s.needsWorkersPin() && (mayRemove || !setsWorkers(&own)):
		own.Workers = yamledit.Absent
	case !setsWorkers(&own) || !same(workersBy(own.Workers, to.ControlPlane), to.Workers):
		own.Workers = s.workersPin()
	}
	return own.edits()
}

// gainsNeedlessPin reports whether the edit of fleet.yaml makes a line of the cluster's own file say nothing new.
func (s *stack) gainsNeedlessPin() bool {
	controlPlane := s.first(setsControlPlane)
	if controlPlane.ControlPlane != controlPlane.written.ControlPlane && same(controlPlane.ControlPlane, s.own.ControlPlane) {
		return true
	}
	version := s.cluster.OCPVersion
	return setsWorkers(s.own) && same(workersBy(s.own.Workers, version), s.inheritedWorkers(version)) &&
		slices.ContainsFunc(s.inherited, func(l *layer) bool { return l.Workers != l.written.Workers })
}

// stacks has the layers of a whole fleet.
type stacks struct {
	clusters []*stack
	// shared has the defaults, and then the profiles.
	shared []*layer
}

func stacksOf(f *fleet.Fleet, steps map[string]*Step) stacks {
	defaults, profiles := layerOf(f.Source.Child("defaults"), "defaults"), map[string]*layer{}
	all := stacks{shared: []*layer{defaults}}
	for _, name := range f.Source.Child("profiles").Keys() {
		profiles[name] = layerOf(f.Profile(name), "profiles", name)
		all.shared = append(all.shared, profiles[name])
	}
	for _, file := range f.Files[1:] {
		s := &stack{cluster: f.Cluster(file.Name), step: steps[file.Name], own: layerOf(file.Root)}
		for _, name := range slices.Backward(s.cluster.Profiles) {
			s.inherited = append(s.inherited, cmp.Or(profiles[name], &layer{}))
		}
		s.inherited = append(s.inherited, defaults)
		for _, l := range s.inherited {
			l.heirs = append(l.heirs, s)
		}
		all.clusters = append(all.clusters, s)
	}
	return all
}
