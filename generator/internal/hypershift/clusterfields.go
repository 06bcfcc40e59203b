package hypershift

import "slices"

var clusterRows = slices.Concat(
	clusterIdentityRows, clusterSecretRows, controlPlaneRows, networkRows, configurationRows,
	kubeVirtClusterRows, agentClusterRows, openStackClusterRows,
)

var clusterIdentityRows = []*Row{
	{Path: PlatformType, Effect: Immutable, Source: inCRD, From: []string{"platform"}, Derived: true, Limits: Limits{Required: true}},
	{
		Path: ReleaseImage, Effect: ByValue, Source: inClusterControl, From: []string{"ocpVersion", "releaseImage"},
		Placeholder: true, Limits: Limits{Max: 253, Required: true},
	},
	{Path: ControlPlaneImage, Effect: ByValue, Source: inClusterControl},
	{Path: Channel, Effect: NoRollout, Source: inClusterControl, Key: "channel", Placeholder: true, Limits: atMost(100)},
	{Path: UpdateService, Effect: NoRollout, Source: inClusterControl},
	{Path: InfraID, Effect: Immutable, Source: inCRD, From: []string{"infraID", "leaveToHub"}, FilledIn: true, Placeholder: true},
	{Path: ClusterID, Effect: Immutable, Source: inCRD, Key: "clusterID", FilledIn: true, Placeholder: true},
	{Path: IssuerURL, Effect: Immutable, Source: inCRD, Key: "issuerURL", Default: "https://kubernetes.default.svc"},
	{Path: "spec.fips", Effect: Immutable, Source: inCRD, Key: "fips", Default: false, Assumed: true},
	{Path: "spec.capabilities", Effect: Immutable, Source: inCRD, Placeholder: true},
	{Path: EnabledCapabilities, Key: "capabilities.enabled", Since: 20},
	{Path: DisabledCapabilities, Key: "capabilities.disabled"},
	{Path: CatalogPlacement, Effect: Immutable, Source: inCRD, Key: "olmCatalogPlacement", Default: "management"},
	{Path: PausedUntil, Effect: NoRollout, Source: inClusterControl, Key: "paused"},
}

// The order of the rows with a Key and Names is that of a cluster's ExternalSecrets.
var clusterSecretRows = []*Row{
	{Path: "spec.pullSecret", Effect: NodeConfiguration, Source: inConfigHash, What: "the pull secret's name"},
	{Path: "spec.pullSecret.name", Key: "secrets.pullSecret", Names: aSecret("pull secret", PullSecretKey), Limits: Limits{Required: true}},
	{Path: SSHKey, Effect: NodeConfiguration, Source: inControlPlane + "/ignition", What: "the SSH key", Placeholder: true},
	{Path: "spec.sshKey.name", Key: "secrets.sshKey", Names: aSecret("public SSH key", SSHKeyKey), Default: "", Placeholder: true},
	{Path: Encryption, Effect: ByValue, Source: inControlPlane + "/v2/kas"},
	{Path: ActiveEtcdKey, Key: "secrets.etcdKey", Names: aSecret("etcd encryption key", EtcdKeyKey)},
	{Path: BackupEtcdKey, Key: "secrets.etcdBackupKey", Names: aSecret("previous etcd encryption key", EtcdKeyKey)},
	{Path: EncryptionType, From: []string{"secrets.etcdKey"}, Derived: true},
	{
		Path: CloudCredentials, Effect: NoRollout, Source: inPlatform + "/openstack", TechPreview: true,
		Key: "secrets.cloudCredentials", Names: aSecret("OpenStack credentials", CloudsKey),
	},
	{Path: "spec.additionalTrustBundle", Effect: NodeConfiguration, Source: inConfigHash, What: "the trust bundle's name"},
	{Path: "spec.additionalTrustBundle.name", Key: "trustBundle", Names: aConfigMap("trust bundle", CABundleKey)},
	{Path: ProxyCA, Key: "proxy.trustedCA", Placeholder: true, Names: aConfigMap("proxy's certificate authority", CABundleKey)},
	{
		Path: "spec.serviceAccountSigningKey.name", Effect: NoRollout, UnsafeUpTo: 21, Source: inClusterControl,
		Names: aSecret("service account signing key", "key"),
	},
	{Path: "spec.auditWebhook.name", Effect: NoRollout, Source: inClusterControl, Names: aSecret("audit webhook", "webhook-kubeconfig")},
}

const (
	podsRestart = "the control plane's pods restart"
	podsMove    = podsRestart + " and may move to other hub nodes, where an etcd volume on a local disk cannot follow"
)

var controlPlaneRows = []*Row{
	{
		Path: "spec.controllerAvailabilityPolicy", Effect: Immutable, Source: inCRD,
		Key: "availability.controlPlane", Default: HighlyAvailable,
	},
	{
		Path: InfrastructureAvailability, Effect: WrittenOnce, Source: inGuestResources + "/ingress",
		Key: "availability.infrastructure", Default: "SingleReplica",
	},
	{
		Path: PodLabels, Effect: NoRollout, Source: inControlPlane, Key: "controlPlane.labels", Placeholder: true, Limits: atMost(20),
		Caution: podsRestart,
	},
	{
		Path: PodNodeSelector, Effect: NoRollout, Source: inControlPlane, Key: "controlPlane.nodeSelector", Placeholder: true, Limits: atMost(20),
		Caution: podsMove,
	},
	{
		Path: PodTolerations, Effect: NoRollout, Source: inControlPlane, Key: "controlPlane.tolerations", Placeholder: true, Limits: atMost(25),
		Caution: podsMove,
	},
	{Path: PodTolerations + "[].value", Placeholder: true},
	{Path: PodTolerations + "[].tolerationSeconds", KeepsZero: true},
	{
		Path: ClusterAutoscaling, Effect: NoRollout, Source: inControlPlane + "/v2/autoscaler", Placeholder: true,
		From: []string{"leaveToHub"}, Derived: true, KeepsZero: true,
	},
	{Path: ClusterAutoscaling + ".scaling", Default: "ScaleUpAndScaleDown"},
	{Path: "spec.monitoring", Effect: NoRollout, Source: inControlPlane, Since: 22},

	{Path: "spec.etcd.managementType", Effect: Immutable, Source: inCRD, Default: "Managed", Assumed: true},
	{Path: "spec.etcd.managed.storage.type", Effect: Unsafe, Source: inControlPlane + "/v2/etcd", Default: "PersistentVolume", Assumed: true},
	{Path: EtcdSize, Effect: Immutable, Source: inCRD, Key: "etcd.size", Compare: Quantity, Default: "8Gi"},
	{Path: EtcdStorageClass, Effect: Immutable, Source: inCRD, Key: "etcd.storageClass"},
	{Path: "spec.etcd.managed.storage.restoreSnapshotURL", Effect: Immutable, Source: inCRD},
	{Path: "spec.etcd.managed.backup", Effect: NoRollout, Source: inCRD, Since: 22, TechPreview: true},
	{Path: "spec.etcd.unmanaged", Effect: NoRollout, Source: inClusterControl},
	{
		Path:  "spec.etcd.unmanaged.tls.clientSecret.name",
		Names: aSecret("etcd client certificate", "etcd-client-ca.crt", "etcd-client.crt", "etcd-client.key"),
	},

	{Path: "spec.operatorConfiguration", Placeholder: true},
	{Path: "spec.operatorConfiguration.clusterVersionOperator", Effect: NoRollout, Source: inControlPlane + "/v2/cvo", TechPreview: true},
	{Path: "spec.operatorConfiguration.clusterVersionOperator.operatorLogLevel", Default: "Normal", TechPreview: true},
}

var networkRows = []*Row{
	// The order of the list is immutable too. Which key gives which entry is the chart's choice, so no row has one.
	{Path: Services, Effect: Immutable, Source: inCRD, Limits: atMost(6)},
	{
		Path: PublicAPIName, Effect: NoRollout, Source: inControlPlane + "/v2/kas", From: []string{"api.publicName"},
		Caution: "the API server restarts, and a kubeconfig with an earlier public name stops working",
	},
	{Path: BaseDomain, Effect: Immutable, Source: inCRD, Key: "dns.baseDomain"},
	{Path: BaseDomainPrefix, From: []string{"dns.baseDomainPrefix"}, Derived: true, KeepsZero: true},
	{Path: DNS, Effect: Immutable, Source: inCRD},

	{Path: PodNetworks, Effect: Immutable, Source: inCRD, Default: networks("10.132.0.0/14"), Limits: atMost(2)},
	{Path: PodNetworks + "[0].hostPrefix", From: []string{"network.hostPrefix"}},
	{Path: PodNetworks + "[].cidr", Key: "network.clusterCidr", Compare: CIDR},
	{Path: ServiceNetworks, Effect: Immutable, Source: inCRD, Default: networks("172.31.0.0/16"), Limits: atMost(2)},
	{Path: ServiceNetworks + "[].cidr", Key: "network.serviceCidr", Compare: CIDR},
	{Path: MachineNetworks, Effect: Immutable, Source: inCRD, Placeholder: true, Limits: Limits{Min: 1, Max: 2}},
	{Path: MachineNetworks + "[].cidr", Key: "network.machineCidr", Compare: CIDR},
	{Path: "spec.networking.apiServer", Placeholder: true},
	{Path: AdvertiseAddress, Effect: Immutable, Source: inCRD, Key: "network.apiServer.advertiseAddress"},
	{Path: "spec.networking.apiServer.port", Effect: Immutable, Source: inCRD, Key: "network.apiServer.port", Default: int64(6443),
		Assumed: true},
	{
		Path: AllowedBlocks, Effect: NoRollout, Source: inControlPlane + "/kas", Compare: Set, Key: "network.apiServer.allowedCIDRBlocks",
		Caution: "every client outside the allowed CIDR blocks loses access to the API server, including nodes",
	},
	{Path: AllocateNodeCIDRs, Effect: Immutable, Source: inCRD, Key: "network.allocateNodeCIDRs", Default: "Disabled", Assumed: true,
		Since: 22},
	// Its description calls it immutable, but the rule is missing from the CRD.
	{Path: NetworkType, Effect: Unsafe, Source: inCRD, Key: "network.networkType", Default: OVNKubernetes},

	{Path: DisableMultiNetwork, Effect: Immutable, Source: inCRD, Key: "network.disableMultiNetwork", Default: false, Since: 20},
	{Path: OVNConfig + ".mtu", Effect: Immutable, Source: inCRD, Key: "network.ovnKubernetesMTU", Since: 22,
		Limits: Limits{Min: 576, Max: 9216}},
	{Path: OVNConfig + ".ipv4", Effect: NoRollout, Source: inGuestResources + "/network", Since: 20},
	{Path: IngressPublishing, Effect: WrittenOnce, Source: inGuestResources + "/ingress", Since: 21},
	{Path: IngressPublishing + ".hostNetwork.httpPort", Default: int64(80), Since: 21},
	{Path: IngressPublishing + ".hostNetwork.httpsPort", Default: int64(443), Since: 21},
	{Path: IngressPublishing + ".hostNetwork.statsPort", Default: int64(1936), Since: 21},
	{Path: IngressPublishing + ".loadBalancer.dnsManagementPolicy", Default: "Managed", Since: 21},
}

func networks(cidr string) []any {
	return []any{map[string]any{"cidr": cidr}}
}

var configurationRows = []*Row{
	{Path: Configuration, Placeholder: true},

	{Path: Proxy, Effect: NodeConfiguration, Source: inConfigHash, What: "the proxy"},
	{Path: HTTPProxy, Key: "proxy.http", Placeholder: true},
	{Path: HTTPSProxy, Key: "proxy.https", Placeholder: true},
	{Path: NoProxy, From: []string{"proxy.noProxy", "proxy.completeNoProxy", "proxy"}, Derived: true, Placeholder: true},

	{Path: "spec.configuration.image", Effect: NodeConfiguration, Source: inConfigHash, What: "the image policy"},
	// Its keys are the names of registries.
	{Path: "spec.configuration.image.additionalTrustedCA.name", Names: aConfigMap("registries' certificate authorities")},
	{
		Path: Mirrors, Effect: NodeConfiguration, Source: inControlPlane + "/ignition", What: "the list of mirrors",
		From: []string{"mirrors"}, Placeholder: true, Limits: atMost(255),
	},
	{Path: Mirrors + "[].source", Limits: atMost(255)},
	{Path: Mirrors + "[].mirrors", Limits: Limits{Unique: true}},
	{Path: Mirrors + "[].mirrors[]", Limits: atMost(255)},

	{Path: "spec.configuration.apiServer", Effect: NoRollout, Source: inControlPlane + "/v2/kas"},
	{Path: "spec.configuration.apiServer.audit.profile", Key: "auditProfile", Default: "Default", Caution: "the API servers restart"},
	{Path: "spec.configuration.apiServer.encryption", Placeholder: true},
	{Path: "spec.configuration.apiServer.servingCerts", Placeholder: true},
	{
		Path: "spec.configuration.apiServer.tlsSecurityProfile", Effect: NodeConfiguration, Source: inConfigHash,
		What: "the TLS profile", FromRelease: 23,
	},
	{Path: CertificateSecrets, Names: APICertificate},
	{Path: NamedCertificates + "[0].servingCertificate", From: []string{"secrets.apiCertificate", "api.publicName"}},
	{Path: NamedCertificates + "[0].names[1]", From: []string{"certificates.oauth", "services.oauth.hostname"}, Derived: true},
	{Path: NamedCertificates, From: []string{"api.publicName", "api.namedCertificates"}},
	{
		Path: "spec.configuration.apiServer.clientCA.name", Names: aConfigMap("certificate authority of API clients", CABundleKey),
		Placeholder: true,
	},

	{Path: authentication, Effect: NoRollout, Source: inControlPlane + "/v2/kas"},
	{Path: authentication + ".oauthMetadata.name", Names: aConfigMap("OAuth metadata", "oauthMetadata")},
	{Path: authentication + ".webhookTokenAuthenticator.kubeConfig.name", Names: aSecret("token webhook", "kubeConfig")},
	{Path: authentication + ".webhookTokenAuthenticators[].kubeConfig.name", Names: aSecret("token webhook", "kubeConfig")},
	{
		Path:  authentication + ".oidcProviders[].issuer.issuerCertificateAuthority.name",
		Names: aConfigMap("OIDC issuer's certificate authority", CABundleKey),
	},
	{Path: authentication + ".oidcProviders[].claimValidationRules[].type", Default: "RequiredClaim", Assumed: true},
	{Path: authentication + ".oidcProviders[].oidcClients[].clientSecret.name", Names: aSecret("OIDC client", ClientSecretKey)},

	{Path: OAuth, Effect: NoRollout, Source: inControlPlane + "/v2/oauth"},
	{Path: IdentityProviders, Key: "identityProviders", Placeholder: true},
	{Path: OAuth + ".tokenConfig", Placeholder: true},
	{Path: anyProvider + ".bindPassword.name", Names: aSecret(identityProvider, BindPasswordKey)},
	{Path: anyProvider + ".ca.name", Names: aConfigMap(identityProvider, "ca.crt")},
	{Path: anyProvider + ".clientSecret.name", Names: aSecret(identityProvider, ClientSecretKey)},
	{Path: anyProvider + ".fileData.name", Names: aSecret(identityProvider, "htpasswd")},
	{Path: anyProvider + ".tlsClientCert.name", Names: aSecret(identityProvider, "tls.crt")},
	{Path: anyProvider + ".tlsClientKey.name", Names: aSecret(identityProvider, "tls.key")},
	{Path: OAuth + ".templates.error.name", Names: aSecret("OAuth error page", "errors.html"), Placeholder: true},
	{Path: OAuth + ".templates.login.name", Names: aSecret("OAuth login page", "login.html"), Placeholder: true},
	{Path: OAuth + ".templates.providerSelection.name", Names: aSecret("OAuth provider page", "providers.html"), Placeholder: true},

	{Path: FeatureSet, Effect: ByValue, Source: inCRD, Key: "featureSet", Placeholder: true},
	{Path: "spec.configuration.featureGate.customNoUpgrade", Effect: NoRollout, Source: inControlPlane + "/v2/fg"},
	{Path: ingressConfig, Effect: NoRollout, Source: inGuestResources},
	{Path: IngressDomain, Effect: NoRollout, Source: inGuestResources, Caution: routerKeepsDomain, Key: "ingress.domain", Placeholder: true},
	{Path: appsDomain, Effect: NoRollout, Source: inGuestResources, Caution: routerKeepsDomain, Key: "ingress.appsDomain", Placeholder: true},
	{Path: ingressConfig + ".loadBalancer.platform.type", Placeholder: true},
	{Path: ingressConfig + ".componentRoutes[].servingCertKeyPairSecret.name", Names: aSecret("route's certificate", "tls.crt", "tls.key")},
	{Path: "spec.configuration.network", Effect: NoRollout, Source: inGuestResources},
	{Path: "spec.configuration.operatorhub", Effect: NoRollout, Source: inGuestResources, Placeholder: true},
	{Path: DisableDefaultCatalogs, From: []string{"guest.defaultCatalogs"}, Derived: true},
	{Path: "spec.configuration.scheduler", Effect: NoRollout, Source: inControlPlane + "/v2/kube_scheduler"},
	{Path: "spec.configuration.scheduler.policy.name", Names: aConfigMap("scheduler policy", "policy.cfg")},
}

const routerKeepsDomain = "new routes get the new domain, but the hosted cluster's router keeps the domain that it was created with"

const (
	authentication = "spec.configuration.authentication"
	// anyProvider is the block of an identity provider that is named for its type.
	anyProvider = IdentityProviders + "[].*"
)

var kubeVirtClusterRows = []*Row{
	{Path: Machine, Placeholder: true},
	{Path: Passthrough, Effect: Immutable, Source: inCRD, From: []string{"ingress.type", "ingress.addresses", "leaveToHub"}, Derived: true},
	{Path: GenerateID, Effect: Immutable, Source: inCRD, Key: "kubevirt.generateID", FilledIn: true},
	{Path: StorageDriver, Effect: Immutable, Source: inCRD},
	{Path: StorageDriver + ".type", Key: "kubevirt.storageDriver", Default: "Default"},
	{Path: StorageMappings, Key: "kubevirt.storageClassMapping", Limits: atMost(50)},
	{Path: SnapshotMappings, Key: "kubevirt.volumeSnapshotClassMapping", Limits: atMost(50)},
	{Path: externalInfra, Effect: Immutable, Source: inCRD},
	{Path: InfraNamespace, Key: "kubevirt.infraNamespace"},
	{Path: InfraKubeconfigName, Key: "secrets.infraKubeconfig",
		Names: aSecret("kubeconfig of the cluster that runs the workers", KubeconfigKey)},
}

var agentClusterRows = []*Row{
	{Path: AgentNamespace, Effect: Unsafe, Source: inPlatform + "/agent", Key: "agent.inventory"},
}

const inOpenStack = inPlatform + "/openstack"

var openStackClusterRows = techPreview([]*Row{
	{Path: CloudName, Effect: NoRollout, Source: inOpenStack, Key: "openstack.cloud", Limits: atMost(255)},
	{Path: ManagedSubnets, Effect: Unsafe, Source: inOpenStack, Limits: atMost(1)},
	{Path: ManagedSubnets + "[0].dnsNameservers", Key: "openstack.dnsNameservers", Limits: atMost(10)},
	{Path: existingRouter, Effect: Unsafe, Source: inOpenStack},
	{Path: existingNetwork, Effect: Unsafe, Source: inOpenStack},
	{Path: ExistingSubnets, Effect: Unsafe, Source: inOpenStack, Limits: atMost(2)},
	{Path: "spec.platform.openstack.networkMTU", Effect: Unsafe, Source: inOpenStack, Limits: Limits{Min: 1500, Max: 9000}},
	{Path: externalNetwork, Effect: Unsafe, Source: inOpenStack},
	{Path: ExternalNetworkID, Key: "openstack.externalNetworkId"},
	{Path: DisableExternalNetwork, Effect: Unsafe, Source: inOpenStack},
	{Path: IngressFloatingIP, Effect: WrittenOnce, Source: inGuestResources + "/ingress", Key: "openstack.ingressFloatingIp"},
	{
		Path: "spec.platform.openstack.tags", Effect: NoRollout, Source: inOpenStack, Key: "openstack.tags",
		Limits: Limits{Max: 50, Unique: true},
	},
	{Path: "spec.platform.openstack.tags[]", Limits: atMost(255)},
})

func techPreview(rows []*Row) []*Row {
	for _, row := range rows {
		row.TechPreview = true
	}
	return rows
}
