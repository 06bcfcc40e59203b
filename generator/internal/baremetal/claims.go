package baremetal

import (
	"slices"
	"strings"

	"github.com/hcpfleet/hcpfleet/generator/internal/object"
)

// Claim is something that only one server can have.
type Claim struct {
	// What is one of the constants below.
	What, Value string
}

// The kinds of claim, as a sentence names them.
const (
	OfMAC     = "MAC address"
	OfAddress = "address"
	OfBMC     = "BMC"
	OfName    = "name"
	// ofSystem marks a controller of which some system is taken.
	ofSystem = "system"
)

func (c Claim) String() string {
	return "the " + c.What + " " + c.Value
}

// Claim returns what the server holds of its controller.
func (b BMC) Claim() Claim {
	return Claim{OfBMC, strings.TrimSuffix(b.Host+"/"+b.System, "/")}
}

// Covers returns the keys to file a claim under, so that a later one finds it by its Rivals.
func (c Claim) Covers() []Claim {
	if controller, _, namesSystem := strings.Cut(c.Value, "/"); c.What == OfBMC && namesSystem {
		return []Claim{c, {ofSystem, controller}}
	}
	return []Claim{c}
}

// Rivals returns the keys of the claims that exclude this one. A BMC's address that names no system takes the whole controller.
func (c Claim) Rivals() []Claim {
	switch controller, _, _ := strings.Cut(c.Value, "/"); {
	case c.What == OfAddress || (c.What == OfBMC && controller == c.Value):
		return []Claim{{OfAddress, controller}, {OfBMC, controller}, {ofSystem, controller}}
	case c.What == OfBMC:
		return []Claim{c, {OfAddress, controller}, {OfBMC, controller}}
	}
	return []Claim{c}
}

// ClaimsOf returns those of a BareMetalHost or an NMStateConfig. Any other kind has none.
func ClaimsOf(given object.Object) (claims []Claim) {
	root := given.Root(nil)
	switch {
	case IsHost(root.Ref()):
		claims = append(claims, Claim{OfMAC, MAC(given.Text(BootMAC))})
		if bmc, err := ParseBMC(given.Text(BMCAddress)); err == nil {
			claims = append(claims, bmc.Claim())
		}
	case IsConfig(root.Ref()):
		for _, mac := range root.Each(MACs + "[].macAddress") {
			claims = append(claims, Claim{OfMAC, MAC(mac.Text())})
		}
		for _, address := range AddressesIn(given.Map(Document)) {
			claims = append(claims, Claim{OfAddress, address.Addr().String()})
		}
	}
	return slices.DeleteFunc(claims, func(claim Claim) bool { return claim.Value == "" })
}
