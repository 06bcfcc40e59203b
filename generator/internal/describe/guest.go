package describe

import (
	"maps"
	"slices"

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

func (s *subject) guestItems() (list []Item) {
	c := s.cluster
	if s.hosted.Get(hypershift.OAuth).IsSet() && len(manifestwork.Admins(manifestwork.ItemsIn(s.objects))) == 0 {
		list = append(list, item(topicGuest, "An administrator",
			"A cluster with identity providers has no kubeadmin, and the fleet makes nobody cluster-admin. "+
				"Unless another tool does, set guest.admins. Until then, only the admin kubeconfig has that role."))
	}
	for _, name := range slices.Sorted(maps.Keys(c.Guest.Operators)) {
		if operator := c.Guest.Operators[name]; operator.Approval == "Manual" {
			list = append(list, item(topicGuest, "Approval of the operator "+name,
				"Its first install waits for approval too, and so does every other operator in its namespace.",
				s.inGuest(shell("get installplans -n %s", operator.Namespace))))
		}
	}
	return list
}
