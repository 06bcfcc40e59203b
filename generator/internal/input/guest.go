package input

// Guest is what the fleet puts inside a cluster.
type Guest struct {
	// The groups and users that get the role `cluster-admin`. To take the role from all of them, write `{}`. Removing this key takes it from
	// nobody.
	Admins *Admins `json:"admins,omitempty" jsonschema_extras:"x-off=true"`
	// A mirrored operator catalog to add to the hosted cluster. It becomes the default source for `guest.operators`, and for the MetalLB that
	// `ingress.addresses` installs.
	Catalog *Catalog `json:"catalog,omitempty" jsonschema_extras:"x-off=true"`
	// Whether the hosted cluster has Red Hat's default operator catalogs. Default `true`.
	DefaultCatalogs *bool `json:"defaultCatalogs,omitempty"`
	// Operators to install in the hosted cluster, by package name. Write `{}` to install one with the default settings.
	Operators map[string]GuestOperator `json:"operators,omitempty" jsonschema_extras:"x-off-each=true" validate:"dive,keys,dns-name,endkeys"`
	// Any other objects to create in the hosted cluster. An object replaces an existing one of the same name. With the annotation
	// `argocd.argoproj.io/sync-options: ServerSideApply=true`, it sets only the fields that you write.
	Manifests Entries `json:"manifests,omitempty"`
}

// Catalog is a CatalogSource inside a cluster.
type Catalog struct {
	// The catalog's index image in your mirror, such as `registry.example.com/redhat/redhat-operator-index:v4.20`.
	Image string `json:"image,omitempty" validate:"omitempty,image"`
	// The name of the CatalogSource. Default `mirrored-operators`. It cannot be the name of one of Red Hat's catalogs, which HyperShift
	// manages.
	Name string `json:"name,omitempty" validate:"omitempty,dns-label"`
}

// Admins are the subjects of the one binding to cluster-admin.
type Admins struct {
	// The names of groups, as the identity provider reports them.
	Groups TextList `json:"groups,omitempty" validate:"unique,dive,omitempty,subject"`
	// The names of users, as `oc whoami` prints them.
	Users TextList `json:"users,omitempty" validate:"unique,dive,omitempty,subject"`
}

// GuestOperator is a subscription inside a cluster.
type GuestOperator struct {
	// The channel to subscribe to. Default: the package's default channel.
	Channel string `json:"channel,omitempty"`
	// The CatalogSource in `openshift-marketplace` to install from. Default: `guest.catalog` if you set it, or else `redhat-operators`.
	Source string `json:"source,omitempty" validate:"omitempty,dns-name"`
	// The namespace to install the operator in. Default `openshift-operators`. hcpfleet creates any other namespace, with one OperatorGroup.
	Namespace string `json:"namespace,omitempty" validate:"omitempty,dns-label"`
	// With `Manual`, the install and each upgrade wait for somebody to approve them. Default `Automatic`.
	Approval string `json:"approval,omitempty" jsonschema:"enum=Automatic,enum=Manual"`
	// Whether the operator watches all namespaces or only its own. Default `AllNamespaces`. Operators in the same namespace must have the same
	// mode.
	InstallMode string `json:"installMode,omitempty" jsonschema:"enum=AllNamespaces,enum=OwnNamespace"`
}
