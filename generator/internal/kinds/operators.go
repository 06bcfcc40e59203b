package kinds

import "github.com/hcpfleet/hcpfleet/generator/internal/object"

// The kinds with which OLM installs an operator.
const (
	OLMGroup      = "operators.coreos.com"
	OperatorGroup = "OperatorGroup"
	Subscription  = "Subscription"
	CatalogSource = "CatalogSource"
)

// GlobalOperators is the namespace for operators that need none of their own.
const GlobalOperators = "openshift-operators"

// The install modes that an OperatorGroup can give.
const (
	AllNamespaces = "AllNamespaces"
	OwnNamespace  = "OwnNamespace"
)

// StockOperatorGroups holds the OperatorGroups that every OpenShift has, by namespace.
var StockOperatorGroups = map[string]string{
	GlobalOperators:                        "global-operators",
	"openshift-operator-lifecycle-manager": "olm-operators",
	"openshift-monitoring":                 "openshift-cluster-monitoring",
}

// OnlyInstallMode holds some operators whose ClusterServiceVersion supports just one of the two modes.
var OnlyInstallMode = map[string]string{
	"redhat-oadp-operator": OwnNamespace, "loki-operator": AllNamespaces, "metallb-operator": AllNamespaces,
	"openshift-gitops-operator": AllNamespaces, "openshift-pipelines-operator-rh": AllNamespaces,
}

// IsOLM reports whether an object is of one of OLM's kinds.
func IsOLM(ref object.Ref, kind string) bool {
	return ref.Group == OLMGroup && ref.Kind == kind
}
