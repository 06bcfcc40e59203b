package hypershift

// The fields that other packages ask for by name. Each has a row, or lies within one.

// Fields of both kinds.
const (
	Spec         = "spec"
	PausedUntil  = "spec.pausedUntil"
	ReleaseImage = "spec.release.image"
	Platform     = "spec.platform"
	PlatformType = "spec.platform.type"
)

// Fields of a HostedCluster.
const (
	ControlPlaneImage          = "spec.controlPlaneRelease.image"
	Channel                    = "spec.channel"
	UpdateService              = "spec.updateService"
	InfraID                    = "spec.infraID"
	ClusterID                  = "spec.clusterID"
	InfrastructureAvailability = "spec.infrastructureAvailabilityPolicy"
	PodLabels                  = "spec.labels"
	PodNodeSelector            = "spec.nodeSelector"
	PodTolerations             = "spec.tolerations"
	Configuration              = "spec.configuration"
	SSHKey                     = "spec.sshKey"
	ClusterAutoscaling         = "spec.autoscaling"
	EnabledCapabilities        = "spec.capabilities.enabled"
	DisabledCapabilities       = "spec.capabilities.disabled"
	Services                   = "spec.services"
	PublicAPIName              = "spec.kubeAPIServerDNSName"
	Mirrors                    = "spec.imageContentSources"
	CatalogPlacement           = "spec.olmCatalogPlacement"
	DisableDefaultCatalogs     = "spec.configuration.operatorhub.disableAllDefaultSources"

	DNS              = "spec.dns"
	BaseDomain       = "spec.dns.baseDomain"
	BaseDomainPrefix = "spec.dns.baseDomainPrefix"

	EtcdVolume       = "spec.etcd.managed.storage.persistentVolume"
	EtcdSize         = EtcdVolume + ".size"
	EtcdStorageClass = EtcdVolume + ".storageClassName"
	Encryption       = "spec.secretEncryption"
	EncryptionType   = "spec.secretEncryption.type"
	ActiveEtcdKey    = "spec.secretEncryption.aescbc.activeKey.name"
	BackupEtcdKey    = "spec.secretEncryption.aescbc.backupKey.name"

	PodNetworks         = "spec.networking.clusterNetwork"
	ServiceNetworks     = "spec.networking.serviceNetwork"
	MachineNetworks     = "spec.networking.machineNetwork"
	NetworkType         = "spec.networking.networkType"
	AdvertiseAddress    = "spec.networking.apiServer.advertiseAddress"
	AllowedBlocks       = "spec.networking.apiServer.allowedCIDRBlocks"
	AllocateNodeCIDRs   = "spec.networking.allocateNodeCIDRs"
	DisableMultiNetwork = "spec.operatorConfiguration.clusterNetworkOperator.disableMultiNetwork"
	OVNConfig           = "spec.operatorConfiguration.clusterNetworkOperator.ovnKubernetesConfig"
	OVNJoinSubnet       = OVNConfig + ".ipv4.internalJoinSubnet"
	OVNTransitSubnet    = OVNConfig + ".ipv4.internalTransitSwitchSubnet"
	IngressPublishing   = "spec.operatorConfiguration.ingressOperator.endpointPublishingStrategy"

	Proxy             = "spec.configuration.proxy"
	HTTPProxy         = Proxy + ".httpProxy"
	HTTPSProxy        = Proxy + ".httpsProxy"
	NoProxy           = Proxy + ".noProxy"
	ProxyCA           = Proxy + ".trustedCA.name"
	OAuth             = "spec.configuration.oauth"
	IdentityProviders = OAuth + ".identityProviders"
	FeatureSet        = "spec.configuration.featureGate.featureSet"
	IngressDomain     = ingressConfig + ".domain"

	NamedCertificates  = "spec.configuration.apiServer.servingCerts.namedCertificates"
	CertificateNames   = NamedCertificates + "[].names[]"
	CertificateSecrets = NamedCertificates + "[].servingCertificate.name"

	Passthrough         = "spec.platform.kubevirt.baseDomainPassthrough"
	GenerateID          = "spec.platform.kubevirt.generateID"
	InfraNamespace      = externalInfra + ".infraNamespace"
	InfraKubeconfig     = externalInfra + ".infraKubeConfigSecret"
	InfraKubeconfigName = InfraKubeconfig + ".name"
	InfraKubeconfigKey  = InfraKubeconfig + ".key"
	StorageDriver       = "spec.platform.kubevirt.storageDriver"
	StorageMappings     = StorageDriver + ".manual.storageClassMapping"
	SnapshotMappings    = StorageDriver + ".manual.volumeSnapshotClassMapping"
	AgentNamespace      = "spec.platform.agent.agentNamespace"

	CloudCredentials       = "spec.platform.openstack.identityRef.name"
	CloudName              = "spec.platform.openstack.identityRef.cloudName"
	ExternalNetworkID      = externalNetwork + ".id"
	DisableExternalNetwork = "spec.platform.openstack.disableExternalNetwork"
	IngressFloatingIP      = "spec.platform.openstack.ingressFloatingIP"
	ExistingSubnets        = "spec.platform.openstack.subnets"
	ManagedSubnets         = "spec.platform.openstack.managedSubnets"
	NameServers            = ManagedSubnets + "[].dnsNameservers[]"
)

// Fields of a NodePool.
const (
	ClusterName  = "spec.clusterName"
	Arch         = "spec.arch"
	Replicas     = "spec.replicas"
	Autoscaling  = "spec.autoScaling"
	MinReplicas  = "spec.autoScaling.min"
	MaxReplicas  = "spec.autoScaling.max"
	NodeLabels   = "spec.nodeLabels"
	Taints       = "spec.taints"
	NodeConfig   = "spec.config"
	TuningConfig = "spec.tuningConfig"

	UpgradeType        = "spec.management.upgradeType"
	InPlaceSettings    = "spec.management.inPlace"
	ReplaceSettings    = "spec.management.replace"
	ReplaceStrategy    = ReplaceSettings + ".strategy"
	InPlaceUnavailable = InPlaceSettings + ".maxUnavailable"
	RollingSettings    = ReplaceSettings + ".rollingUpdate"
	MaxSurge           = RollingSettings + ".maxSurge"
	MaxUnavailable     = RollingSettings + ".maxUnavailable"

	Machine              = "spec.platform.kubevirt"
	Cores                = Machine + ".compute.cores"
	Memory               = Machine + ".compute.memory"
	RootVolume           = Machine + ".rootVolume"
	PersistentRoot       = RootVolume + ".persistent"
	RootSize             = PersistentRoot + ".size"
	RootStorageClass     = PersistentRoot + ".storageClass"
	RootAccessModes      = PersistentRoot + ".accessModes"
	RootVolumeMode       = PersistentRoot + ".volumeMode"
	MachineNodeSelector  = Machine + ".nodeSelector"
	Attachments          = Machine + ".additionalNetworks"
	AttachDefaultNetwork = Machine + ".attachDefaultNetwork"

	AgentSettings   = "spec.platform.agent"
	HostSelector    = AgentSettings + ".agentLabelSelector"
	HostLabels      = HostSelector + ".matchLabels"
	HostExpressions = HostSelector + ".matchExpressions"

	Flavor           = "spec.platform.openstack.flavor"
	ServerImage      = "spec.platform.openstack.imageName"
	AvailabilityZone = "spec.platform.openstack.availabilityZone"
	Ports            = "spec.platform.openstack.additionalPorts"
)

// Fields that both the table and a reader need.
const (
	ingressConfig   = "spec.configuration.ingress"
	appsDomain      = ingressConfig + ".appsDomain"
	externalInfra   = "spec.platform.kubevirt.credentials"
	externalNetwork = "spec.platform.openstack.externalNetwork"
	existingNetwork = "spec.platform.openstack.network"
	existingRouter  = "spec.platform.openstack.router"
	hostDevices     = Machine + ".hostDevices"
)
