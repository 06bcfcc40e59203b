package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/hcpfleet/hcpfleet/generator/diag"
	"github.com/hcpfleet/hcpfleet/generator/internal/fleet"
	"github.com/hcpfleet/hcpfleet/generator/internal/hypershift"
	"github.com/hcpfleet/hcpfleet/generator/internal/input"
	"github.com/hcpfleet/hcpfleet/generator/internal/load"
	"github.com/hcpfleet/hcpfleet/generator/internal/object"
	"github.com/hcpfleet/hcpfleet/generator/internal/rule"
	"github.com/hcpfleet/hcpfleet/generator/internal/usage"
)

var (
	duplicateID       = rule.Error("duplicate-id", "Two clusters have the same infraID or clusterID.")
	duplicateEndpoint = rule.Error("duplicate-endpoint", "A host name, an apps domain, a fixed node port or a floating IP is used twice.")
	sharedEndpoint    = rule.Warning("shared-endpoint",
		"Two clusters have the same apps domain or floating IP, which works only behind your own load balancer or on separate clouds.")
	sharedVLAN = rule.Warning("shared-vlan",
		"Two clusters are on the same VLAN or network attachment, so their nodes are not isolated from each other.")
)

// Claims is what one cluster takes of all that the fleet shares. It is small, since every cluster's is kept.
type Claims struct {
	cluster *fleet.Cluster
	values  []claim
	// otherNames are the host names that only another fleet can clash with.
	otherNames []otherName
	// objects are the generated ones, and extras those of the extra manifests.
	objects []object.Ref
	extras  []extraClaim
	// unplaced are those of the objects whose namespace is a guess.
	unplaced []object.Ref
	hosts    []hostClaim
	demands  []hostDemand
	ingress  []ipRange
	// hubPools are the addresses that extra manifests give to the hub's MetalLB.
	hubPools []heldRange
	// fixedAddresses are those of api.loadBalancerIP.
	fixedAddresses []heldRange
	// loadBalancers counts addresses of the hub's pool.
	loadBalancers int
	usage         usage.Resources
}

// claimKind is a kind of value that only one may have.
type claimKind struct {
	rule *rule.Rule
	what string
	hint advice
	// reusable is set where one cluster may use the value several times.
	reusable bool
	// doubt replaces the rule, unless the two claims have a scope in common.
	doubt *rule.Rule
}

// advice is the hint of a conflict.
type advice struct {
	// own is for two values that were written in two places.
	own string
	// inherited is for two clusters that take the value from one line of fleet.yaml. If it is empty, moveToClusters is the hint.
	inherited string
}

const (
	changeOne      = "change one of the two"
	moveToClusters = "move this key from fleet.yaml to the clusters' own files, with a different value in each"
	useClusterName = "put " + input.ClusterPlaceholder + " in the value, which is replaced with each cluster's name; or " + moveToClusters
	ifShared       = "; if they are meant to share it, " + acceptThisRule
)

var (
	separateTenants = advice{"put each cluster on a VLAN of its own" + ifShared, moveToClusters + ifShared}

	claimInfraID = &claimKind{
		rule: &duplicateID, what: "infraID", hint: advice{changeOne + ", or remove infraID to use the cluster's name", useClusterName},
	}
	claimClusterID = &claimKind{rule: &duplicateID, what: "clusterID",
		hint: advice{own: "remove clusterID from one of the two, so that HyperShift generates one"}}
	claimHostname   = &claimKind{rule: &duplicateEndpoint, what: "host name", hint: advice{"choose another host name", useClusterName}}
	claimAppsDomain = &claimKind{
		rule: &duplicateEndpoint, what: "apps domain", doubt: &sharedEndpoint,
		hint: advice{"change the base domain, the apps domain or the name of one cluster", useClusterName},
	}
	claimNodePort = &claimKind{rule: &duplicateEndpoint, what: "node port",
		hint: advice{own: changeOne + ", or remove the port so that the hub picks one"}}
	claimFloatingIP = &claimKind{rule: &duplicateEndpoint, what: "floating IP", hint: advice{own: changeOne}, doubt: &sharedEndpoint}
	claimVLAN       = &claimKind{rule: &sharedVLAN, what: "VLAN", hint: separateTenants, reusable: true}
	claimAttachment = &claimKind{rule: &sharedVLAN, what: "attachment", hint: separateTenants, reusable: true}
)

// claim is a value with the field that holds it, which is traced only if there is a conflict.
type claim struct {
	kind  *claimKind
	value string
	ref   object.Ref
	field string
	// scopes name the places within which the value is certain to clash.
	scopes []string
}

type otherName struct {
	kind  *sharedKind
	value string
	ref   object.Ref
	field string
}

// VLANs returns those that the cluster's virtual machines are on, as far as its manifests tell, in ascending order.
func (c *Claims) VLANs() (ids []int) {
	for _, claimed := range c.values {
		if id, err := strconv.Atoi(claimed.value); err == nil && claimed.kind == claimVLAN {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// hostClaim is a pool's selector, as sorted key=value pairs.
type hostClaim struct {
	inventory string
	labels    []string
	ref       object.Ref
	field     string
}

func (c *clusterCheck) claim(kind *claimKind, value string, from object.Field, scopes ...string) {
	if value != "" {
		c.claims.values = append(c.claims.values, claim{kind, value, from.Ref(), from.Path, scopes})
	}
}

func (c *clusterCheck) claimOtherNames() {
	add := func(kind *sharedKind, from object.Field) {
		name := asciiLower(from.Text())
		isNew := !slices.ContainsFunc(c.claims.otherNames, func(other otherName) bool { return other.value == name })
		if isNew && !isPlainAddress(name) && isOneEverywhere(name) {
			c.claims.otherNames = append(c.claims.otherNames, otherName{kind, name, from.Ref(), from.Path})
		}
	}
	// A public name that the key gives is among the values. One from an override is not.
	if c.cluster.API.PublicName == "" {
		add(sharedHostname, c.hosted.Get(hypershift.PublicAPIName))
	}
	for _, service := range c.services {
		add(sharedNodeName, service.Address)
	}
}

func (c *clusterCheck) claimObjects(objects []object.Object) {
	c.claimOtherNames()
	c.claims.usage = usage.Of(objects)
	for _, rendered := range objects[:len(objects)-len(c.extras)] {
		c.claims.objects = append(c.claims.objects, rendered.Ref())
	}
	// If such a kind has no namespaces, clusters in different namespaces would still emit one object.
	for _, extra := range c.cluster.Extras {
		if extra.MayBeClusterWide {
			c.claims.unplaced = append(c.claims.unplaced, extra.Ref)
		}
	}
}

// claimant is one side of a conflict. The hub has no cluster.
type claimant struct {
	cluster *fleet.Cluster
	at      diag.Position
}

// inheritsWith reports whether two clusters take their values from one place.
func (p claimant) inheritsWith(other claimant) bool {
	return p.cluster != nil && other.cluster != nil && p.cluster != other.cluster && placeOf(p.at) == placeOf(other.at)
}

// seenFrom names the claimant in a message that is shown at the other side.
func (p claimant) seenFrom(other claimant) string {
	where := []any{p.at}
	load.Cite(other.at, where)
	switch {
	case p.cluster == nil && p.at.Implied:
		return "the hub"
	case p.cluster == nil:
		return fmt.Sprintf("the hub (%s)", where...)
	case p.cluster == other.cluster:
		return fmt.Sprintf("another setting of the same cluster (%s)", where...)
	case p.inheritsWith(other):
		return "the cluster " + p.cluster.Name + ", which inherits this same line"
	}
	return fmt.Sprintf("the cluster %s (%s)", p.cluster.Name, where[0])
}

// conflict reports at the side that wrote the value, and names the other. Either side's accept list silences it.
// The format's last verb is for the other side.
func (c *fleetCheck) conflict(broken rule.Rule, later, earlier claimant, hint advice, format string, args ...any) {
	for _, side := range []claimant{later, earlier} {
		if side.cluster != nil && side.cluster.Flawed && (side.at.Implied || broken.RestsOnAbsence) {
			return
		}
	}
	if later.at.Implied && !earlier.at.Implied && earlier.cluster != nil {
		later, earlier = earlier, later
	}
	if later.inheritsWith(earlier) {
		hint.own = cmp.Or(hint.inherited, moveToClusters)
	}
	finding := newFinding(broken, later.at, hint.own, format, append(args, earlier.seenFrom(later))...)
	finding.Cluster = later.cluster.Name
	if earlier.cluster != nil {
		finding.OtherCluster = earlier.cluster.Name
	}
	c.findings = append(c.findings, finding)
}

func (c *fleetCheck) checkValues() {
	type key struct {
		kind         *claimKind
		value, scope string
	}
	type holder struct {
		cluster *fleet.Cluster
		claim   *claim
	}
	claimantOf := func(h holder) claimant {
		if h.cluster == nil {
			return claimant{at: c.fleet.At("hub.domain")}
		}
		return claimant{h.cluster, h.cluster.Trace(h.claim.ref, h.claim.field)}
	}
	holders := map[key]holder{}
	if domain := c.fleet.Hub.Domain; domain != "" {
		holders[key{claimHostname, asciiLower("api." + domain), ""}] = holder{}
		holders[key{claimAppsDomain, asciiLower(hypershift.HubAppsDomain(domain)), ""}] = holder{}
	}
	for _, claims := range c.claims {
		for i, claimed := range claims.values {
			this, reported := holder{claims.cluster, &claims.values[i]}, false
			// Every claim is also in the scope "", which comes last so that a certain clash is found first.
			for _, scope := range append(slices.Clone(claimed.scopes), "") {
				first, taken := holders[key{claimed.kind, claimed.value, scope}]
				if !taken {
					holders[key{claimed.kind, claimed.value, scope}] = this
				} else if !reported && (first.cluster != this.cluster || !claimed.kind.reusable) {
					broken, hint := *claimed.kind.rule, claimed.kind.hint
					if claimed.kind == claimVLAN {
						broken, hint = c.escalate(broken, hint, holdsVLAN(claimed.value), this.cluster, first.cluster)
					} else if scope == "" && first.cluster != nil {
						broken = *cmp.Or(claimed.kind.doubt, &broken)
					}
					c.conflict(broken, claimantOf(this), claimantOf(first), hint,
						"the %s %q is already used by %s", claimed.kind.what, claimed.value)
					reported = true
				}
			}
		}
	}
}
