package kinds

import "github.com/hcpfleet/hcpfleet/generator/internal/object"

// Takeover is what a new ExternalSecret or Certificate does to a Secret that exists.
type Takeover struct {
	Kind string
	// Verb has the Secrets as its object, and Reason says the same of one object of the kind.
	Verb, Reason string
	// Advice is what to do before the first sync.
	Advice string
}

// Takeovers are all that there are. The second follows mutationFunc in externalsecret_controller.go,
// and the third cert-manager's internal/controller/certificates/policies.
var Takeovers = []Takeover{
	{
		"ExternalSecret", "overwrite", "overwrites a Secret that is in use",
		"copy each live Secret's content into the store; a different etcd key makes a cluster's data unreadable",
	},
	{
		"ExternalSecret", "lock", "makes a Secret that is in use immutable; External Secrets 0.19.1 and later keeps its content",
		"copy each live Secret's content into the store anyway: External Secrets keeps the content only from 0.19.1 " +
			"(Red Hat's operator 1.1), and restores a lost Secret from the store",
	},
	{
		"Certificate", "overwrite", "replaces a certificate that is in use with one from its issuer",
		"make sure that the cluster's users trust the issuer, and keep a copy of the present certificate",
	},
}

// TakeoverBy returns what an ExternalSecret or a Certificate does to the Secret that it finds.
func TakeoverBy(source object.Object) Takeover {
	switch {
	case source.Ref().Kind == "Certificate":
		return Takeovers[2]
	case source.Get("spec.target.immutable") == true:
		return Takeovers[1]
	}
	return Takeovers[0]
}
