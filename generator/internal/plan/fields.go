package plan

// What is known here without pinned CRDs was read in HyperShift's CRDs and controllers, 4.19 to 4.22.

// fixedField cannot change once its object exists.
type fixedField struct {
	path string
	// unenforced is set when the hub admits the change all the same.
	unenforced bool
	// filledIn is set when the hub chooses the value if Git gives none.
	filledIn bool
}

const (
	platformType = "spec.platform.type"
	releaseImage = "spec.release.image"
	baseDomain   = "spec.dns.baseDomain"
)

// fixedFields is by group and kind. Each difference counts towards the first entry that holds it.
var fixedFields = map[string][]fixedField{
	"HostedCluster.hypershift.openshift.io": {
		{path: platformType},
		{path: "spec.services"},
		{path: "spec.infraID", filledIn: true},
		{path: "spec.clusterID", filledIn: true},
		{path: "spec.issuerURL"},
		{path: "spec.fips"},
		{path: "spec.capabilities"},
		{path: "spec.olmCatalogPlacement"},
		{path: "spec.controllerAvailabilityPolicy"},
		{path: baseDomain},
		{path: "spec.dns"},
		{path: "spec.networking.clusterNetwork"},
		{path: "spec.networking.serviceNetwork"},
		{path: "spec.networking.machineNetwork"},
		{path: "spec.networking.apiServer.advertiseAddress"},
		{path: "spec.networking.apiServer.port"},
		{path: "spec.networking.allocateNodeCIDRs"},
		{path: "spec.networking.networkType", unenforced: true},
		{path: "spec.etcd.managementType"},
		{path: "spec.etcd.managed.storage.persistentVolume.size"},
		{path: "spec.etcd.managed.storage.persistentVolume.storageClassName"},
		{path: "spec.etcd.managed.storage.restoreSnapshotURL"},
		{path: "spec.operatorConfiguration.clusterNetworkOperator.disableMultiNetwork"},
		{path: "spec.operatorConfiguration.clusterNetworkOperator.ovnKubernetesConfig.mtu"},
		{path: "spec.platform.kubevirt.baseDomainPassthrough"},
		{path: "spec.platform.kubevirt.generateID", filledIn: true},
		{path: "spec.platform.kubevirt.storageDriver"},
		{path: "spec.platform.kubevirt.credentials"},
		{path: "spec.platform.agent.agentNamespace", unenforced: true},
		{path: "spec.platform.openstack.managedSubnets", unenforced: true},
		{path: "spec.platform.openstack.router", unenforced: true},
		{path: "spec.platform.openstack.network", unenforced: true},
		{path: "spec.platform.openstack.subnets", unenforced: true},
		{path: "spec.platform.openstack.networkMTU", unenforced: true},
		{path: "spec.platform.openstack.externalNetwork", unenforced: true},
		{path: "spec.platform.openstack.disableExternalNetwork", unenforced: true},
	},
	"NodePool.hypershift.openshift.io": {
		{path: platformType},
		{path: "spec.clusterName"},
		{path: "spec.arch"},
		{path: "spec.management.upgradeType"},
	},
	// LVM Storage's webhook refuses these.
	"LVMCluster.lvm.topolvm.io": {
		{path: "spec.storage.deviceClasses[0].name"},
		{path: "spec.storage.deviceClasses[0].nodeSelector"},
		{path: "spec.storage.deviceClasses[0].deviceSelector.forceWipeDevicesAndDestroyAllData"},
	},
	"UserDefinedNetwork.k8s.ovn.org":               {{path: "spec"}},
	"Namespace.":                                   {{path: "metadata.labels[k8s.ovn.org/primary-user-defined-network]"}},
	"RoleBinding.rbac.authorization.k8s.io":        {{path: "roleRef"}},
	"ClusterRoleBinding.rbac.authorization.k8s.io": {{path: "roleRef"}},
}

// hostedClusterDefaults come from the CRD, the webhook and the controllers.
var hostedClusterDefaults = map[string]any{
	"spec.autoscaling.scaling":                        "ScaleUpAndScaleDown",
	"spec.controllerAvailabilityPolicy":               "HighlyAvailable",
	"spec.infrastructureAvailabilityPolicy":           "SingleReplica",
	"spec.issuerURL":                                  "https://kubernetes.default.svc",
	"spec.fips":                                       false,
	"spec.olmCatalogPlacement":                        "management",
	"spec.sshKey.name":                                "",
	"spec.etcd.managementType":                        "Managed",
	"spec.etcd.managed.storage.type":                  "PersistentVolume",
	"spec.etcd.managed.storage.persistentVolume.size": "8Gi",
	"spec.networking.networkType":                     "OVNKubernetes",
	"spec.networking.clusterNetwork":                  []any{map[string]any{"cidr": "10.132.0.0/14"}},
	"spec.networking.serviceNetwork":                  []any{map[string]any{"cidr": "172.31.0.0/16"}},
	"spec.networking.apiServer.port":                  int64(6443),
	"spec.networking.allocateNodeCIDRs":               "Disabled",
	"spec.platform.kubevirt.storageDriver.type":       "Default",

	"spec.operatorConfiguration.clusterNetworkOperator.disableMultiNetwork": false,
	"spec.operatorConfiguration.clusterVersionOperator.operatorLogLevel":    "Normal",
}

var nodePoolDefaults = map[string]any{
	"spec.arch":                        "amd64",
	"spec.taints[].value":              "",
	"spec.management.autoRepair":       false,
	"spec.management.replace.strategy": "RollingUpdate",

	"spec.management.replace.rollingUpdate.maxSurge":       int64(1),
	"spec.management.replace.rollingUpdate.maxUnavailable": int64(0),
	"spec.platform.kubevirt.attachDefaultNetwork":          true,
	"spec.platform.kubevirt.networkInterfaceMultiqueue":    "Enable",
	"spec.platform.kubevirt.compute.cores":                 int64(2),
	"spec.platform.kubevirt.compute.memory":                "8Gi",
	"spec.platform.kubevirt.compute.qosClass":              "Burstable",
	"spec.platform.kubevirt.hostDevices[].count":           int64(1),
	"spec.platform.kubevirt.rootVolume.type":               "Persistent",
	"spec.platform.kubevirt.rootVolume.persistent.size":    "32Gi",
	"spec.platform.kubevirt.rootVolume.cacheStrategy.type": "None",
}

// trigger is a field whose change reaches the nodes, and the words for it.
type trigger struct {
	path, what string
}

// clusterTriggers are the fields of a HostedCluster that are part of every pool's node configuration.
var clusterTriggers = []trigger{
	{"spec.pullSecret", "the pull secret's name"},
	{"spec.additionalTrustBundle", "the trust bundle's name"},
	{"spec.configuration.proxy", "the proxy"},
	{"spec.configuration.image", "the image policy"},
	{"spec.imageContentSources", "the list of mirrors"},
	{"spec.sshKey", "the SSH key"},
}

// tlsTrigger is one of clusterTriggers for the pools from tlsTriggerMinor on.
var tlsTrigger = trigger{"spec.configuration.apiServer.tlsSecurityProfile", "the TLS profile"}

const tlsTriggerMinor = 23

// poolTriggers are the fields of a NodePool that are part of its node configuration.
var poolTriggers = []trigger{
	{"spec.config", "the node configuration"},
	{"spec.tuningConfig", "the tuning configuration"},
	{"spec.osImageStream", "the operating system"},
}

// vmPatch changes KubeVirt's machine template, on a HostedCluster or on a NodePool.
const vmPatch = "metadata.annotations[hypershift.openshift.io/kubevirt-vm-jsonpatch]"

// writtenOnce are the fields from which HyperShift makes the guest's default IngressController, which it never updates.
var writtenOnce = []string{
	"spec.infrastructureAvailabilityPolicy",
	"spec.platform.openstack.ingressFloatingIP",
	"spec.operatorConfiguration.ingressOperator.endpointPublishingStrategy",
}
