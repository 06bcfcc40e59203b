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

// loginItems lists what people need before they can log in and administer the cluster.
func (s *subject) loginItems() (list []Item) {
	hasAdmins := len(manifestwork.Admins(manifestwork.ItemsIn(s.objects))) > 0
	if s.hosted.Get(hypershift.OAuth).IsSet() && !hasAdmins {
		list = append(list, item(topicGuest, "An administrator", "Set guest.admins, unless another tool makes somebody cluster-admin.").
			explained("A cluster with identity providers has no kubeadmin user, and the fleet makes nobody cluster-admin. "+
				"Until somebody is, only the admin kubeconfig has that role."))
	}
	if hasAdmins && s.cluster.Source.Child("guest").Child("admins").IsSet() && !s.hosted.HasLogin() {
		list = append(list, item(topicLogin, "An identity provider", "Set identityProviders, or nobody in guest.admins can log in.").
			explained("guest.admins only grants a role. It creates no user and no group."))
	}
	for _, provider := range s.hosted.RedirectingProviders() {
		name := provider.Get("name").Text()
		title := "An OAuth client at the identity provider " + name
		template := shell("oc get hostedcluster %s -n %s -o jsonpath='{."+hypershift.CallbackTemplate+"}'", s.name(), s.namespace())
		if uri := s.hosted.RedirectURI(name, s.controlPlaneNamespace(), s.fleet.Hub.Domain); uri != "" {
			list = append(list, item(topicLogin, title, "Register it with the redirect URI "+uri).checkedBy(template))
		} else {
			list = append(list, item(topicLogin, title,
				"Register it. Once the control plane runs, the command prints its redirect URI; fill in the provider's name.", template))
		}
	}
	return list
}

func (s *subject) guestItems() []Item {
	c, list := s.cluster, s.loginItems()
	for _, name := range slices.Sorted(maps.Keys(c.Guest.Operators)) {
		if operator := c.Guest.Operators[name]; operator.Approval == "Manual" {
			list = append(list, item(topicGuest, "Approval of the operator "+name,
				"Approve its InstallPlan, for the first install too.", s.inGuest(shell("get installplans -n %s", operator.Namespace))).
				explained("Every other operator in its namespace also waits for approval."))
		}
	}
	return list
}
