package hypershift

import "slices"

var poolRows = slices.Concat(commonPoolRows, kubeVirtPoolRows, agentPoolRows, openStackPoolRows)

var commonPoolRows = []*Row{
	{Path: PlatformType, Effect: Immutable, Source: inCRD},
	{Path: ClusterName, Effect: Immutable, Source: inCRD},
	{Path: Arch, Effect: Immutable, Source: inCRD, Key: "arch", Default: "amd64"},
	{
		Path: ReleaseImage, Effect: ByValue, Source: inConfigHash, From: []string{"ocpVersion", "releaseImage"},
		Placeholder: true, Limits: Limits{Max: 253, Required: true},
	},
	{Path: Replicas, Effect: ByValue, Source: inMachines, Key: "replicas", Limits: atMost(unbounded), KeepsZero: true},
	{Path: Autoscaling, Effect: ByValue, Source: inMachines, From: []string{"autoscaling"}, KeepsZero: true},
	{Path: PausedUntil, Effect: NoRollout, Source: inPoolControl, Key: "paused"},

	{Path: UpgradeType, Effect: Immutable, Source: inCRD, Key: "upgradeType", Limits: Limits{Required: true}},
	{Path: "spec.management.autoRepair", Effect: NoRollout, Source: inMachines, Key: "autoRepair", Default: false},
	{Path: InPlaceSettings, Effect: NoRollout, Source: inMachines},
	{Path: ReplaceSettings, Effect: NoRollout, Source: inMachines},
	{Path: InPlaceUnavailable, Key: "inPlace.maxUnavailable", KeepsZero: true},
	{Path: ReplaceStrategy, Key: "replace.strategy", Default: RollingUpdate, Assumed: true},
	{Path: MaxSurge, Key: "replace.maxSurge", Default: int64(1), Assumed: true},
	{Path: MaxUnavailable, Key: "replace.maxUnavailable", Default: int64(0), Assumed: true},
	{Path: "spec.nodeDrainTimeout", Effect: NoRollout, Source: inMachines, Key: "nodeDrainTimeout", Compare: Duration},
	{Path: "spec.nodeVolumeDetachTimeout", Effect: NoRollout, Source: inMachines, Key: "nodeVolumeDetachTimeout", Compare: Duration},

	{Path: NodeLabels, Effect: NewNodes, Source: inGuestNodes, Key: "nodeLabels", Placeholder: true},
	{Path: Taints, Effect: NewNodes, Source: inGuestNodes, From: []string{"taints"}, Placeholder: true, Limits: atMost(50)},
	{Path: Taints + "[].value", Default: "", Assumed: true, Placeholder: true},

	{
		Path: NodeConfig, Effect: NodeConfiguration, Source: inConfigHash, What: "the node configuration",
		Compare: Set, Placeholder: true, Limits: atMost(10),
	},
	{Path: NodeConfig + "[].name", Key: "config", Names: aConfigMap("node configuration", NodeConfigKey)},
	{
		Path: TuningConfig, Effect: NodeConfiguration, Source: inPoolControl + "/nto.go", What: "the tuning configuration",
		Placeholder: true, Limits: atMost(10),
	},
	{Path: TuningConfig + "[].name", Key: "tuningConfig", Names: aConfigMap("node configuration", TuningKey)},
	{Path: "spec.osImageStream", Effect: NodeConfiguration, Source: inConfigHash, What: "the operating system", Since: 23},
}

var kubeVirtPoolRows = []*Row{
	{Path: Machine, Effect: MachineTemplate, Source: inKubeVirtMachine},
	{Path: Cores, Key: "compute.cores", Default: int64(2), Assumed: true, Limits: Limits{Min: 1, Max: unbounded}},
	{Path: Memory, Key: "compute.memory", Compare: Quantity, Default: "8Gi"},
	{Path: Machine + ".compute.qosClass", Key: "compute.qosClass", Default: "Burstable"},
	{Path: RootVolume + ".type", Default: "Persistent"},
	{Path: RootVolume + ".cacheStrategy.type", Key: "compute.cacheStrategy", Default: "None"},
	{Path: RootVolume + ".diskImage.containerDiskImage", Key: "compute.diskImage"},
	{Path: RootSize, Key: "compute.diskSize", Compare: Quantity, Default: "32Gi"},
	{Path: RootStorageClass, Key: "compute.storageClass"},
	{Path: RootAccessModes, From: []string{"compute.accessModes", "compute.storageClass"}, Derived: true},
	{Path: RootVolumeMode, From: []string{"compute.volumeMode", "compute.accessModes", "compute.storageClass"}, Derived: true},
	{Path: hostDevices, From: []string{"compute.hostDevices"}, Limits: atMost(10)},
	{Path: hostDevices + "[].deviceName", Limits: atMost(255)},
	{Path: hostDevices + "[].count", Default: int64(1)},
	{Path: Attachments, From: []string{"vlan", "vlanId", "additionalNetworks"}, Limits: atMost(20)},
	{Path: AttachDefaultNetwork, From: []string{"attachDefaultNetwork", "vlan", "vlanId"}, Derived: true, Default: true},
	{Path: Machine + ".networkInterfaceMultiqueue", Key: "compute.networkInterfaceMultiqueue", Default: "Enable"},
	{Path: MachineNodeSelector, Key: "compute.nodeSelector", Placeholder: true},
}

var agentPoolRows = []*Row{
	{Path: AgentSettings, Effect: MachineTemplate, Source: inPoolControl + "/agent.go", Placeholder: true},
	{Path: HostLabels, Key: "agent.selector", Placeholder: true},
	{Path: HostExpressions, Key: "agent.matchExpressions", Placeholder: true},
	{Path: HostSelector, Compare: Selector, From: []string{"agent.emptySelector"}, Derived: true},
}

var openStackPoolRows = techPreview([]*Row{
	{Path: "spec.platform.openstack", Effect: MachineTemplate, Source: inPoolControl + "/openstack"},
	{Path: Flavor, Key: "openstack.flavor", Limits: atMost(255)},
	{Path: ServerImage, Key: "openstack.image", Limits: atMost(255)},
	{Path: AvailabilityZone, Key: "openstack.availabilityZone"},
	{Path: Ports, From: []string{"openstack.additionalPorts"}, Derived: true, Limits: atMost(10)},
	{Path: Ports + "[].vnicType", Limits: atMost(255)},
	{Path: Ports + "[].allowedAddressPairs", Limits: atMost(10)},
})
