package fleet

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/keypath"
	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifestwork"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// The names of the ManifestWorks. Each key has its own, so that one that fails or is too large holds up no other.
const (
	IngressWork   = "metallb-ingress"
	AdminsWork    = "guest-admins"
	CatalogWork   = "guest-catalog"
	OperatorsWork = "guest-operators"
	ManifestsWork = "guest-manifests"
)

// The names of objects inside those.
const (
	AdminsBinding = "hcpfleet-cluster-admins"
	// RightsPrefix and the name of a work give that of the ClusterRole which lets the agent apply it.
	RightsPrefix = "hcpfleet-"
)

// Work is a ManifestWork that the key guest gives.
type Work struct {
	Name    string
	Objects []GuestObject
	// key is where the work as a whole was written.
	key string
}

// GuestObject is an object inside a cluster.
type GuestObject struct {
	object.Object
	// source is what was written for it, and origins tie its fields to that. Without origins, it was written as it is.
	source  *load.Value
	origins []origin
}

// completeGuest builds the works. An object comes after those that it needs, since older agents apply them in order.
func (c *Cluster) completeGuest(check *checker) {
	// What only restates a default is dropped, so that import takes both spellings for one.
	if len(c.Guest.Manifests) == 0 {
		c.Guest.Manifests = nil
	}
	if len(c.Guest.Operators) == 0 {
		c.Guest.Operators = nil
	}
	if stated := c.Guest.DefaultCatalogs; stated != nil && *stated {
		c.Guest.DefaultCatalogs = nil
	}
	manifests := c.guestManifests(check)
	for _, work := range []Work{
		{AdminsWork, c.adminsBinding(), "guest.admins"},
		{CatalogWork, c.catalogSource(), "guest.catalog"},
		{OperatorsWork, c.operatorObjects(check, manifests), "guest.operators"},
		{ManifestsWork, manifests, "guest.manifests"},
	} {
		if len(work.Objects) > 0 {
			work.Objects = append(c.agentRights(work), work.Objects...)
			c.Works = append(c.Works, work)
		}
	}
}

func (c *Cluster) guestManifests(check *checker) (objects []GuestObject) {
	entries := present(c.Entries["guest.manifests"])
	for i, manifest := range c.Guest.Manifests {
		if check.isObject(manifest, entries[i]) {
			if kinds.BuiltInScope(manifest) == kinds.ClusterWide {
				object.Object(manifest).Unset("metadata", "namespace")
			}
			objects = append(objects, GuestObject{Object: manifest, source: entries[i].Value})
		}
	}
	return objects
}

// adminsBinding has a fixed name, and is there without subjects too: only an update of it can take the role away.
func (c *Cluster) adminsBinding() []GuestObject {
	admins := c.Guest.Admins
	if admins == nil {
		return nil
	}
	binding := object.New(kinds.RBACGroup+"/v1", "ClusterRoleBinding", "", AdminsBinding)
	binding["roleRef"] = map[string]any{"apiGroup": kinds.RBACGroup, "kind": "ClusterRole", "name": manifestwork.AdminRole}
	var origins []origin
	add := func(kind, key string, names input.TextList) {
		for i, name := range names {
			if subjects := binding.List("subjects"); name != "" {
				origins = append(origins, from(keypath.Index("subjects", len(subjects)), keypath.Index(key, i)))
				binding["subjects"] = append(subjects, map[string]any{"apiGroup": kinds.RBACGroup, "kind": kind, "name": name})
			}
		}
	}
	add("Group", "groups", admins.Groups)
	add("User", "users", admins.Users)
	// Of the two lists, a change of the whole most likely comes from the higher layer's.
	whole, source := from("subjects", "groups", "users"), c.Source.At("guest.admins")
	if users := source.Child("users"); users != nil && (source.Child("groups") == nil || users.Layer > source.Child("groups").Layer) {
		slices.Reverse(whole.keys)
	}
	return []GuestObject{{binding, source, append(origins, whole)}}
}

// withoutInheritedAdmins makes admins: {} mean nobody. Merged as other maps are, it would keep all who are inherited.
func withoutInheritedAdmins(merged, layer *load.Value) *load.Value {
	if admins := layer.At("guest.admins"); admins.IsSet() && len(admins.Fields) == 0 {
		return merged.With([]string{"guest", "admins"}, admins)
	}
	return merged
}

// checkAdminNames finds a list that was written as text. A name from LDAP has commas too, but also an equals sign.
func (c *Cluster) checkAdminNames(check *checker) {
	for _, name := range slices.Concat(c.Source.At("guest.admins.groups").List(), c.Source.At("guest.admins.users").List()) {
		if text := name.Text(); strings.Contains(text, ",") && !strings.Contains(text, "=") {
			check.report(RuleNoEffect, name.Position, asList(text), "%q is read as one name, commas included, so it probably matches nobody", text)
		}
	}
}

// asList is the hint for names that were written as one text, with commas between them.
func asList(text string) string {
	names := splitOnCommas([]string{text})
	for i, name := range names {
		names[i] = strconv.Quote(name)
	}
	return "write several names as a list, like `[" + strings.Join(names, ", ") + "]`"
}

// agentRights returns the ClusterRole that a work needs, if any. A custom kind's plural is not known, so its whole group is granted.
func (c *Cluster) agentRights(work Work) []GuestObject {
	resources := map[string][]string{}
	for _, given := range work.Objects {
		kind := kinds.Of(given.Object)
		if work.Name != ManifestsWork {
			kind.Resource = kinds.Plural(kind.Name)
		}
		if !manifestwork.AgentWrites(kind) {
			resources[kind.Group] = append(resources[kind.Group], kind.Resource)
		}
	}
	if len(resources) == 0 {
		return nil
	}
	role := object.New(kinds.RBACGroup+"/v1", "ClusterRole", "", RightsPrefix+work.Name)
	role.Map("metadata")["labels"] = map[string]any{manifestwork.RightsLabel: "true"}
	for _, group := range slices.Sorted(maps.Keys(resources)) {
		role["rules"] = append(role.List("rules"), map[string]any{
			"apiGroups": listOf(group), "resources": listOf(slices.Compact(slices.Sorted(slices.Values(resources[group])))...),
			"verbs": listOf("get", "list", "watch", "create", "update", "patch", "delete"),
		})
	}
	return []GuestObject{{role, c.Source.At(work.key), []origin{}}}
}

func listOf(texts ...string) (list []any) {
	for _, text := range texts {
		list = append(list, text)
	}
	return list
}

func (c *Cluster) traceWork(name, field string) diag.Position {
	found := slices.IndexFunc(c.Works, func(work Work) bool { return work.Name == name })
	if found < 0 {
		return c.At("ingress.addresses")
	}
	work := c.Works[found]
	index, rest, isInside := manifestwork.IndexOf(field)
	if !isInside || index >= len(work.Objects) {
		return c.At(work.key)
	}
	inside := work.Objects[index]
	if inside.origins == nil {
		return deepest(inside.source, rest)
	}
	if at, found := follow(inside.source, c.File, rest, inside.origins); found && !at.Implied {
		return at
	}
	return inside.source.Position
}
