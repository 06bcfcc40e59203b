package fleet

import "strconv"

// origin ties a field of a rendered object to the keys that can set it. A table lists a field before those that enclose it.
type origin struct {
	field string
	keys  []string
}

func from(field string, keys ...string) origin {
	return origin{field, keys}
}

var labelOrigins = []origin{
	from("metadata.labels[cluster.open-cluster-management.io/clusterset]", "clusterSet", "labels[cluster.open-cluster-management.io/clusterset]"),
	from("metadata.labels", "labels"),
	from("metadata.annotations[argocd.argoproj.io/sync-options]", "deletionPolicy"),
	from("metadata.annotations[argocd.argoproj.io/compare-options]", "prune"),
}

var hostedClusterOrigins = append(append([]origin{
	from("metadata.namespace", "namespace"),
	from("spec.release.image", "ocpVersion", "releaseImage"),
	from("spec.channel", "channel"),
	from("spec.infraID", "infraID"),
	from("spec.controllerAvailabilityPolicy", "availability.controlPlane"),
	from("spec.infrastructureAvailabilityPolicy", "availability.infrastructure"),
	from("spec.dns.baseDomain", "dns.baseDomain"),
	from("spec.etcd.managed.storage.persistentVolume.size", "etcd.size"),
	from("spec.etcd.managed.storage.persistentVolume.storageClassName", "etcd.storageClass"),
	from("spec.fips", "fips"),
	from("spec.networking.clusterNetwork", "network.clusterCidr"),
	from("spec.networking.serviceNetwork", "network.serviceCidr"),
	from("spec.networking.machineNetwork", "network.machineCidr"),
	from("spec.platform.type", "platform"),
	from("spec.platform.kubevirt.baseDomainPassthrough", "ingress.type", "ingress.addresses"),
	from("spec.platform.agent.agentNamespace", "agent.inventory"),
	from("spec.platform.openstack.identityRef.name", "secrets.cloudCredentials"),
	from("spec.platform.openstack.identityRef.cloudName", "openstack.cloud"),
	from("spec.platform.openstack.externalNetwork", "openstack.externalNetworkId"),
	from("spec.platform.openstack.ingressFloatingIP", "openstack.ingressFloatingIp"),
	from("spec.platform.openstack.managedSubnets[0].dnsNameservers", "openstack.dnsNameservers"),
	from("spec.platform.openstack.tags", "openstack.tags"),
	from("spec.pullSecret", "secrets.pullSecret"),
	from("spec.sshKey", "secrets.sshKey"),
	from("spec.secretEncryption.aescbc.activeKey", "secrets.etcdKey"),
	from("spec.secretEncryption.aescbc.backupKey", "secrets.etcdBackupKey"),
	from("spec.secretEncryption.type", "secrets.etcdKey"),
	from("spec.additionalTrustBundle", "trustBundle"),
	from("spec.imageContentSources", "mirrors"),
	from("spec.configuration.proxy.httpProxy", "proxy.http"),
	from("spec.configuration.proxy.httpsProxy", "proxy.https"),
	from("spec.configuration.proxy.noProxy", "proxy.noProxy", "proxy.completeNoProxy", "proxy"),
	from("spec.configuration.proxy.trustedCA", "proxy.trustedCA"),
	from("spec.configuration.oauth.identityProviders", "identityProviders"),
}, labelOrigins...), serviceOrigins()...)

// serviceOrigins follows the fixed order of spec.services, in which OIDC, at index 1, has no key.
func serviceOrigins() (origins []origin) {
	for index, key := range []string{"services.oauth", "", "services.konnectivity", "services.ignition", "api"} {
		if key == "" {
			continue
		}
		strategy := "spec.services[" + strconv.Itoa(index) + "].servicePublishingStrategy"
		origins = append(origins,
			from(strategy+".type", key+".type"),
			from(strategy+".loadBalancer.hostname", key+".hostname", key+".type"),
			from(strategy+".route.hostname", key+".hostname", key+".type"),
			from(strategy+".nodePort.address", key+".address", key+".type"),
			from(strategy+".nodePort.port", key+".port"),
		)
	}
	return origins
}

// poolOriginsInCluster are a NodePool's fields whose keys a pool cannot have.
var poolOriginsInCluster = []origin{
	from("metadata.namespace", "namespace"),
	from("spec.platform.type", "platform"),
}

var poolOrigins = []origin{
	from("metadata.annotations[argocd.argoproj.io/sync-options]", "deletionPolicy"),
	from("spec.release.image", "ocpVersion", "releaseImage"),
	from("spec.arch", "arch"),
	from("spec.replicas", "replicas"),
	from("spec.autoScaling", "autoscaling"),
	from("spec.management.upgradeType", "upgradeType"),
	from("spec.management.autoRepair", "autoRepair"),
	from("spec.nodeDrainTimeout", "nodeDrainTimeout"),
	from("spec.nodeLabels", "nodeLabels"),
	from("spec.taints", "taints"),
	from("spec.config", "config"),
	from("spec.tuningConfig", "tuningConfig"),
	from("spec.platform.kubevirt.compute.cores", "compute.cores"),
	from("spec.platform.kubevirt.compute.memory", "compute.memory"),
	from("spec.platform.kubevirt.rootVolume.persistent.size", "compute.diskSize"),
	from("spec.platform.kubevirt.rootVolume.persistent.storageClass", "compute.storageClass"),
	from("spec.platform.kubevirt.rootVolume.persistent.accessModes", "compute.storageClass"),
	from("spec.platform.kubevirt.rootVolume.persistent.volumeMode", "compute.storageClass"),
	from("spec.platform.kubevirt.hostDevices", "compute.hostDevices"),
	from("spec.platform.kubevirt.additionalNetworks", "vlan", "vlanId"),
	from("spec.platform.kubevirt.attachDefaultNetwork", "vlan", "vlanId"),
	from("spec.platform.agent.agentLabelSelector.matchLabels", "agent.selector"),
	from("spec.platform.openstack.flavor", "openstack.flavor"),
	from("spec.platform.openstack.imageName", "openstack.image"),
	from("spec.platform.openstack.availabilityZone", "openstack.availabilityZone"),
	from("spec.platform.openstack.additionalPorts", "openstack.additionalPorts"),
}

// hubOrigins gives the key behind each kind that only one part of fleet.yaml emits.
var hubOrigins = map[string]string{
	"MultiClusterEngine":             "setup.mce",
	"MultiClusterHub":                "setup.acmComponents",
	"ManagedClusterAddOn":            "setup.hypershiftAddon",
	"NetworkAttachmentDefinition":    "setup.virtualization.liveMigration",
	"IngressController":              "setup.wildcardRoutes",
	"IPAddressPool":                  "setup.metallb.addresses",
	"NMState":                        "setup.nmstate",
	"NodeNetworkConfigurationPolicy": "setup.nmstate.bridge",
	"Provisioning":                   "setup.agentService",
	"AgentServiceConfig":             "setup.agentService",
	"ArgoCD":                         "setup.healthChecks",
	"Application":                    "repo",
	"ApplicationSet":                 "repo",
	"AppProject":                     "repo",
}

// The namespaces that the hub's operators are installed in.
const (
	MCENamespace            = "multicluster-engine"
	VirtualizationNamespace = "openshift-cnv"
	MetalLBNamespace        = "metallb-system"
	NMStateNamespace        = "openshift-nmstate"
	LVMNamespace            = "openshift-storage"
)

var operatorOrigins = map[string]string{
	MCENamespace:            "setup.mce",
	VirtualizationNamespace: "setup.virtualization",
	MetalLBNamespace:        "setup.metallb",
	NMStateNamespace:        "setup.nmstate",
	LVMNamespace:            "setup.lvm",
}
