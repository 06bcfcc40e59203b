package describe

import (
	"maps"
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/manifestwork"
)

// GuestObject is an object inside the cluster.
type GuestObject struct {
	// Work is the ManifestWork that holds it.
	Work      string `json:"work"`
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

func (s *subject) guestObjects() (objects []GuestObject) {
	for _, inside := range manifestwork.ItemsIn(s.objects) {
		ref := inside.Ref()
		objects = append(objects, GuestObject{inside.Work.Ref().Name, ref.Kind, ref.Namespace, ref.Name})
	}
	return objects
}

// operatorsFact names the operators that are installed in the cluster, if there are any.
func (s *subject) operatorsFact() []Fact {
	byCatalog := map[string][]string{}
	for _, operator := range s.mirrorNeeds().operators {
		byCatalog[operator.origin] = appendNew(byCatalog[operator.origin], operator.name)
	}
	var groups []string
	for _, catalog := range slices.Sorted(maps.Keys(byCatalog)) {
		groups = append(groups, allOf(byCatalog[catalog])+", from the catalog "+catalog)
	}
	if len(groups) == 0 {
		return nil
	}
	return []Fact{{"Operators", strings.Join(groups, "; ")}}
}

func (s *subject) guestItems() (list []Item) {
	c := s.cluster
	if s.hosted.Get(hypershift.OAuth).IsSet() && len(manifestwork.Admins(manifestwork.ItemsIn(s.objects))) == 0 {
		list = append(list, item(topicGuest, "An administrator", "Set guest.admins, unless another tool makes somebody cluster-admin.").
			explained("A cluster with identity providers has no kubeadmin user, and the fleet makes nobody cluster-admin. "+
				"Until somebody is, only the admin kubeconfig has that role."))
	}
	for _, name := range slices.Sorted(maps.Keys(c.Guest.Operators)) {
		if operator := c.Guest.Operators[name]; operator.Approval == "Manual" {
			list = append(list, item(topicGuest, "Approval of the operator "+name,
				"Approve its InstallPlan, for the first install too.", s.inGuest(shell("get installplans -n %s", operator.Namespace))).
				explained("Every other operator in its namespace also waits for approval."))
		}
	}
	return list
}
