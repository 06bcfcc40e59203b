package manifestwork

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/kinds"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// AdminRole is the ClusterRole that may do anything.
const AdminRole = "cluster-admin"

// RightsLabel adds a ClusterRole to the rights of the work agent.
const RightsLabel = "open-cluster-management.io/aggregate-to-work"

// AgentWrites reports whether the agent may write a kind without further rights. It holds those of the role admin too,
// but which kinds that covers depends on the guest.
func AgentWrites(kind kinds.Kind) bool {
	return kind.Group == kinds.RBACGroup || kind.Group == "apiextensions.k8s.io" || (kind.Group == "" && kind.Name == "Namespace")
}

// Subject is somebody whom a binding names.
type Subject struct {
	Kind, Name string
	// Through is the Group among the guest's objects that a user is a member of, or "".
	Through string
}

func (s Subject) String() string {
	text := fmt.Sprintf("the %s %q", strings.ToLower(s.Kind), s.Name)
	if s.Through != "" {
		text += fmt.Sprintf(" (in the group %q)", s.Through)
	}
	return text
}

// SubjectsOf returns those whom a RoleBinding or a ClusterRoleBinding names. Any other kind names nobody.
func SubjectsOf(binding object.Object) (subjects []Subject) {
	if ref := binding.Ref(); !kinds.IsRBAC(ref) || !strings.HasSuffix(ref.Kind, "RoleBinding") {
		return nil
	}
	root := binding.Root(nil)
	for _, given := range root.Get("subjects").Items() {
		name := strings.TrimPrefix(given.Get("namespace").Text()+"/"+given.Get("name").Text(), "/")
		subjects = append(subjects, Subject{Kind: given.Get("kind").Text(), Name: name})
	}
	for _, kind := range []string{"Group", "User"} {
		for _, name := range root.Get(strings.ToLower(kind) + "Names").Texts() {
			subjects = append(subjects, Subject{Kind: kind, Name: name})
		}
	}
	return subjects
}

// MembersOf returns the users of a Group. Any other kind has none.
func MembersOf(group object.Object) (members []Subject) {
	if ref := group.Ref(); ref.Group == "user.openshift.io" && ref.Kind == "Group" {
		for _, user := range group.Root(nil).Get("users").Texts() {
			members = append(members, Subject{"User", user, ref.Name})
		}
	}
	return members
}

// AdminBindings returns those of a guest's objects that make their subjects administrators: by AdminRole, or by a role like it.
func AdminBindings(items []Item) []Item {
	roles := map[string]bool{AdminRole: true}
	for _, item := range items {
		if ref := item.Ref(); kinds.IsRBAC(ref) && ref.Kind == "ClusterRole" &&
			slices.ContainsFunc(item.Root(nil).Get("rules").Items(), allowsAll) {
			roles[ref.Name] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(items), func(item Item) bool {
		return item.Ref().Kind != "ClusterRoleBinding" || !roles[item.Text("roleRef.name")]
	})
}

func allowsAll(rule object.Field) bool {
	return !slices.ContainsFunc([]string{"apiGroups", "resources", "verbs"}, func(list string) bool {
		return !slices.Contains(rule.Get(list).Texts(), "*")
	})
}

// Admins returns those whom a guest's objects make administrators. One who is named twice is there twice.
func Admins(items []Item) (admins []Subject) {
	members := map[Subject][]Subject{}
	for _, item := range items {
		if users := MembersOf(item.Object); users != nil {
			members[Subject{Kind: "Group", Name: item.Ref().Name}] = users
		}
	}
	for _, binding := range AdminBindings(items) {
		for _, subject := range SubjectsOf(binding.Object) {
			admins = append(append(admins, subject), members[subject]...)
		}
	}
	return admins
}
