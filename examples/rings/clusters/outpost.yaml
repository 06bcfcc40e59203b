# Its control plane runs on the hub, and its virtual machines on another cluster.
labels: {ring: "2"}
secrets: {infraKubeconfig: outpost-infra}
kubevirt: {infraNamespace: guests}
dns: {baseDomain: apps.virt.example.com, externalDnsDomain: hcp.example.com}
network: {additionalNetworks: [guests/storage]}
compute: {accessModes: ReadWriteMany, volumeMode: Filesystem}
annotations: {hypershift.openshift.io/cleanup-cloud-resources: "true"}
keepEmpty: [configuration]
