package input

// Guest is what the fleet puts inside a cluster.
type Guest struct {
	// Who is `cluster-admin`. `{}` means nobody. Dropping the key revokes nothing.
	Admins *Admins `json:"admins,omitempty" jsonschema_extras:"x-off=true"`
	// A mirrored operator catalog. It becomes the default source of `operators`, and of the MetalLB for `ingress.addresses`.
	Catalog *Catalog `json:"catalog,omitempty" jsonschema_extras:"x-off=true"`
	// `false` switches Red Hat's own catalogs off. Default `true`.
	DefaultCatalogs *bool `json:"defaultCatalogs,omitempty"`
	// Operators, by the name of their package. Write `{}` for the defaults.
	Operators map[string]GuestOperator `json:"operators,omitempty" jsonschema_extras:"x-off-each=true" validate:"dive,keys,dns-name,endkeys"`
	// Any other objects. One with the annotation `argocd.argoproj.io/sync-options: ServerSideApply=true` sets only the fields that it has.
	Manifests Entries `json:"manifests,omitempty"`
}

// Catalog is a CatalogSource inside a cluster.
type Catalog struct {
	// The index in the mirror, such as `registry.example.com/redhat/redhat-operator-index:v4.20`.
	Image string `json:"image,omitempty" validate:"omitempty,image"`
	// The CatalogSource's name. Default `mirrored-operators`. HyperShift owns the names of Red Hat's own catalogs.
	Name string `json:"name,omitempty" validate:"omitempty,dns-label"`
}

// Admins are the subjects of the one binding to cluster-admin.
type Admins struct {
	// Groups, as the identity provider names them.
	Groups TextList `json:"groups,omitempty" validate:"unique,dive,omitempty,subject"`
	// Users, as `oc whoami` prints them.
	Users TextList `json:"users,omitempty" validate:"unique,dive,omitempty,subject"`
}

// GuestOperator is a subscription inside a cluster.
type GuestOperator struct {
	// The subscription's channel. Default: the package's own.
	Channel string `json:"channel,omitempty"`
	// The catalog source in `openshift-marketplace`. Default: `guest.catalog`, or else `redhat-operators`.
	Source string `json:"source,omitempty" validate:"omitempty,dns-name"`
	// The operator's namespace. Default `openshift-operators`. Any other is created, with one OperatorGroup.
	Namespace string `json:"namespace,omitempty" validate:"omitempty,dns-label"`
	// With `Manual`, the install and each upgrade wait for somebody to approve them. Default `Automatic`.
	Approval string `json:"approval,omitempty" jsonschema:"enum=Automatic,enum=Manual"`
	// What the operator watches. Default `AllNamespaces`. The operators of one namespace share it.
	InstallMode string `json:"installMode,omitempty" jsonschema:"enum=AllNamespaces,enum=OwnNamespace"`
}
