# `make golden` writes this file.
acm-components: |
  fleet.yaml:4:3: error: acmComponents needs hub.managerVersion: before ACM 2.16, its patch wipes the MultiClusterHub's list of components [acm-components]
    hint: if the hub runs ACM 2.16 or later, set hub.managerVersion; otherwise remove acmComponents
address-in-two-fleets: |
  west/clusters/shop.yaml:2:23: warning: the public address "192.88.99.9" of the cluster shop is also used in another fleet, by the cluster shop (east/clusters/shop.yaml:2:23) [address-in-two-fleets]
    hint: change one of the two; if the address is anycast or never routed, accept this rule
address-overlap: |
  clusters/shop.yaml:2:23: error: the API server's address "192.168.0.175" overlaps the pool "192.168.0.170-192.168.0.179" of the hub (fleet.yaml:4:24) [address-overlap]
    hint: choose an address outside the hub's shared pool; the address of a running cluster cannot change
address-pairs: |
  clusters/shop.yaml:8:7: warning: of this port's 2 address pairs, HyperShift keeps only the last, "192.0.2.9" [address-pairs]
    hint: replace the address pairs with one CIDR that covers them all
address-shortage: |
  fleet.yaml:3:30: error: the clusters need 2 load balancer addresses, and the hub has 1 [address-shortage]
    hint: add addresses to the hub's pool, or publish some API servers as NodePort
agent-label: |
  hosts/rack-a.yaml:4:38: error: the label "hardware-generation-name" is too long for the annotation that passes it to the Agent, so the hub rejects the BareMetalHost [agent-label]
    hint: use at most 19 characters, or a short prefix such as example.com/
agent-volume-too-small: |
  fleet.yaml:4:29: error: imageSize is "10G", which is so small that the assisted installer's operator installs nothing [agent-volume-too-small]
    hint: use 10Gi or more, or leave it out
bare-attachment: |
  clusters/shop.yaml:8:50: warning: the attachment "storage" has no namespace, so it must exist in clusters-shop [bare-attachment]
    hint: if the attachment exists in that namespace, accept this rule with `accept: [bare-attachment]` in this file; adding the namespace to the name replaces the nodes
base-moved: |
  fleet.yaml:1:1: warning: the fleet has changed on main since this branch began, so this plan compares against an older state than the hub has [base-moved]
    hint: run `git merge main` or rebase onto that branch, then run `hcpfleet generate`, and plan again
baseline-unreadable: |
  clusters/shop.yaml:1:1: warning: shop: generated/ in the base commit cannot be rendered, so plan assumes that the hub runs what generated/manifests has (generated/values/shop.yaml: yaml: line 1: did not find expected ',' or ']') [baseline-unreadable]
    hint: review this part of the change by hand; the warning ends once a freshly generated tree is merged
bootstrap-changed: |
  fleet.yaml:1:1: warning: generated/bootstrap changes, and Argo CD does not apply that folder [bootstrap-changed]
    hint: after the merge, run in the fleet folder: oc apply -k generated/bootstrap
capabilities: |
  clusters/shop.yaml:2:27: error: the capability "Ingress" is disabled, and the console needs it [capabilities]
    hint: disable Console too
capacity-shortage: |
  fleet.yaml:4:33: warning: the control planes and virtual machines need about 147Gi of memory, and the hub has 128Gi [capacity-shortage]
    hint: add hub nodes, or shrink the pools; autoscaling pools count at their maximum
cascading-finalizer: |
  clusters/shop.yaml:1:1: error: shop: the Application "old-clusters" has Argo CD's cascading finalizer, so deleting it deletes the cluster [cascading-finalizer]
    hint: remove the finalizer:
             oc patch application.argoproj.io/old-clusters -n openshift-gitops --type merge -p '{"metadata":{"finalizers":null}}'
catalog-version: |
  clusters/shop.yaml:3:20: warning: the cluster runs 4.21 (clusters/shop.yaml:1:13), but its catalog is for 4.20 (this line) [catalog-version]
    hint: mirror the index for 4.21, and set guest.catalog.image to it
certificate-clash: |
  clusters/shop.yaml:4:15: error: the certificate covers "api.shop.example.com", the name that nodes use to reach the API server (clusters/shop.yaml:3:13), and nodes do not trust this certificate [certificate-clash]
    hint: remove this name from the certificate, and give users a different one with api.publicName
change-ignored: |
  fleet.yaml:5:5: warning: InfraEnv/rack-a loses spec.additionalNTPSources, but the assisted installer keeps the old value in the discovery image [change-ignored]
    hint: set another value instead of removing the setting, or create a new inventory
channel-mismatch: |
  clusters/shop.yaml:2:10: warning: the channel "stable-4.19" offers no updates for the release 4.20.22 (clusters/shop.yaml:1:13) [channel-mismatch]
    hint: use stable-4.20, or the next version's channel before an upgrade
clash-on-hub: |
  west/clusters/lab.yaml:2:23: error: the API address "192.168.10.21" of the cluster lab is also used in another fleet of the hub hub.example.com, by the cluster shop (east/clusters/shop.yaml:2:23) [clash-on-hub]
    hint: change one of the two
cluster-degraded: |
  clusters/shop.yaml:1:1: error: shop: the hub lacks the Secret clusters/pullsecret-cluster-shop (pull secret) [cluster-degraded]
    hint: `hcpfleet describe shop` prints the command that creates it
cluster-drifted: |
  clusters/shop.yaml:2:17: error: shop: NodePool/shop-worker-pool differs from Git: spec.replicas (6 on the hub, 3 in Git) [cluster-drifted]
    hint: the next sync gives the hub Git's value, and `hcpfleet plan --live FILE` shows the effect; to keep the hub's value, set it in Git
cluster-missing: |
  clusters/shop.yaml:1:1: error: shop: the hub has no HostedCluster shop in clusters [cluster-missing]
    hint: if its file has been generated and merged, see what Argo CD says:
             oc describe application.argoproj.io/shop -n openshift-gitops
cluster-name: |
  clusters/Shop_EU.yaml:1:1: error: the cluster is named "Shop_EU" after its file, and that is not a valid DNS label [cluster-name]
    hint: rename the file: use lowercase letters, digits and inner hyphens, and no dot
cluster-unmanaged: |
  fleet.yaml:1:1: warning: the cluster shop in clusters still runs, but was removed from Git or belongs to another fleet [cluster-unmanaged]
    hint: put the cluster's file back, or delete the cluster by hand if you meant to remove it
cluster-waiting: |
  clusters/shop.yaml:1:1: warning: shop: it is paused, so HyperShift applies no change to it [cluster-waiting]
    hint: to end the pause, remove the key paused from the cluster's settings; if the pause is not in Git, run:
             oc patch hostedcluster.hypershift.openshift.io/shop -n clusters --type merge -p '{"spec":{"pausedUntil":null}}'
clusters-folder: |
  fleet.yaml:1:1: error: the folder clusters/ beside this file cannot be read: no such file or directory [clusters-folder]
    hint: restore the folder; a fleet without clusters keeps it in Git with an empty clusters/.gitkeep
conflicting-keys: |
  clusters/shop.yaml:3:1: error: autoscaling cannot be used together with workerReplicas (clusters/shop.yaml:2:17) [conflicting-keys]
    hint: keep one of the two
crd-unreadable: |
  crds/backups.yaml:1:1: error: cannot use this file: backups.example.com lacks spec.group, spec.names.kind or spec.scope [crd-unreadable]
    hint: remove the file, and pin the CRD again: oc get crd -o yaml | hcpfleet crds add -
crd-violation: |
  clusters/shop.yaml:3:88: error: the hub rejects the Backup: spec.shedule is not a field of its CRD [crd-violation]
    hint: did you mean "schedule"?
default-catalogs: |
  fleet.yaml:3:21: error: the hub is disconnected, but the cluster runs Red Hat's own operator catalogs, which come from registry.redhat.io (affects the cluster shop) [default-catalogs]
    hint: under defaults or in the cluster's file, set guest.defaultCatalogs to `false`, and guest.catalog.image to the index in your mirror
defaulted-service: |
  clusters/shop.yaml:5:7: warning: the list of services lacks APIServer, which HyperShift adds only on hubs that run its defaulting webhook [defaulted-service]
    hint: list APIServer, OAuthServer, Konnectivity and Ignition; for a running cluster, copy the list from the hub
degrading-proxy: |
  clusters/shop.yaml:4:13: warning: "registry.example.com:5000" in noProxy has a port, so the hosted cluster's network operator rejects the proxy settings and becomes Degraded [degrading-proxy]
    hint: remove the port, which exempts every port of that host; on a running cluster, that replaces or restarts every node
deletion-hangs: |
  clusters/shop.yaml:8:51: warning: in sync wave 4, the ManagedClusterAddOn "managed-serviceaccount" is deleted before the ManagedCluster, so its deletion hangs if the hosted cluster is down [deletion-hangs]
    hint: use the ManagedCluster's wave, with `argocd.argoproj.io/sync-wave: "3"`
disk-too-small: |
  clusters/shop.yaml:2:21: error: a root volume of "10Gi" cannot hold the node's image [disk-too-small]
    hint: use 16Gi or more
drift: |
  generated/manifests/shop.yaml:80:1: error: this file differs from what the fleet's files generate [drift]
    hint: run `hcpfleet generate`, and commit what it writes
duplicate-across-inventories: |
  hosts/rack-b.yaml:3:8: error: node-2 has the BMC 10.9.0.1/redfish/v1/Systems/1, which is also the BMC of the host node-1 in rack-a (hosts/rack-a.yaml:3:8) [duplicate-across-inventories]
    hint: correct one of the two; if the two inventories are on unrelated networks, accept this rule with `accept: [duplicate-across-inventories]` in fleet.yaml, at the top level
duplicate-endpoint: |
  fleet.yaml:4:19: error: the host name "api.example.com" is already used by the cluster blog, which inherits this same line (affects 2 clusters: blog and shop) [duplicate-endpoint]
    hint: put ${cluster} in the value, which is replaced with each cluster's name; or move this key from fleet.yaml to the clusters' own files, with a different value in each
duplicate-host: |
  hosts/rack-a.yaml:5:8: error: node-2 has the MAC address b4:96:91:00:00:01, which is also the MAC address of the host node-1 (hosts/rack-a.yaml:2:8) [duplicate-host]
    hint: correct one of the two
duplicate-id: |
  clusters/shop.yaml:2:10: error: the infraID "blog-x7k2p" is already used by the cluster blog (clusters/blog.yaml:2:10) [duplicate-id]
    hint: change one of the two, or remove infraID to use the cluster's name
early-sync: |
  clusters/shop.yaml:2:11: warning: shop: Argo CD may sync this merge's other changes before it sees that autoSync is off [early-sync]
    hint: merge autoSync: false by itself first, and wait until the Application shows it
effect-unknown: |
  fleet.yaml:4:12: warning: shop: the digest of 4.20.22 changes, so either the old or the new digest is not that release, and the effect is unknown [effect-unknown]
    hint: check the version of each digest with `oc adm release info`; to upgrade, change ocpVersion, and add the new version under releases
empty-file: |
  clusters/shop.yaml:1:1: warning: the file is empty, perhaps after a failed save, so the cluster has only its inherited and built-in values [empty-file]
    hint: restore the file's content; if it is meant to set nothing, write `{}` in it
empty-proxy: |
  clusters/shop.yaml:5:23: warning: the proxy block has no proxy URL, but HyperShift still overwrites the hosted cluster's Proxy object with it [empty-proxy]
    hint: remove the proxy block
empty-reference: |
  clusters/shop.yaml:5:37: error: spec.additionalTrustBundle has no name, so HyperShift looks for an object called "" [empty-reference]
    hint: give it a name, or remove it
etcd-backup-key-dropped: |
  clusters/shop.yaml:2:1: warning: shop: the backup key "shop-etcd-key" is removed, so any data that is still encrypted with it may become unreadable [etcd-backup-key-dropped]
    hint: merge only after every encrypted object in the hosted cluster has been written again with the newer key
etcd-key-replaced: |
  clusters/shop.yaml:2:20: error: shop: the HostedCluster's spec.secretEncryption.aescbc.activeKey.name goes from "shop-etcd-key" to "shop-etcd-key-2", but data that is encrypted with the old etcd key can become unreadable [etcd-key-replaced]
    hint: to rotate the key, keep the old one as the backup: set secrets.etcdBackupKey: shop-etcd-key
          if the old value never synced to the hub, or you have dealt with this by hand, add this to the cluster's file, with your reason as WHY:
            waive: [{field: "spec.secretEncryption.aescbc.activeKey.name", from: "shop-etcd-key", reason: WHY}]
etcd-too-small: |
  clusters/shop.yaml:2:14: warning: an etcd volume of "8Mi" has little or no room for data beside etcd's write-ahead log [etcd-too-small]
    hint: use 8Gi or more; the size cannot change once the cluster exists
etcd-unencrypted: |
  clusters/shop.yaml:1:1: warning: on the OpenStack platform, a cluster without an etcd key stores its Secrets unencrypted [etcd-unencrypted]
    hint: set secrets.etcdKey to the name of a Secret that holds an encryption key
everyone-admin: |
  clusters/shop.yaml:3:21: warning: binding "system:authenticated" to cluster-admin makes everybody an administrator [everyone-admin]
    hint: use a group from your identity provider
existing-nodes: |
  clusters/shop.yaml:2:20: warning: shop: the change to nodeLabels does not reach existing nodes [existing-nodes]
    hint: after the merge, make the same change in the hosted cluster with `oc label nodes` or `oc adm taint nodes`
external-infra-secret: |
  clusters/shop.yaml:9:13: error: the credentials for external infrastructure name the key "config" of the Secret "shop-infra", but HyperShift always reads the key "kubeconfig" [external-infra-secret]
    hint: set name to the Secret's name, and keep the kubeconfig under `key: kubeconfig`
extra-manifest: |
  clusters/shop.yaml:8:5: error: the ConfigMap "shop-kubelet" lacks the key config, which HyperShift reads for the node configuration (clusters/shop.yaml:3:26) [extra-manifest]
    hint: put the content under the key config
feature-set: |
  clusters/shop.yaml:1:11: error: the hub rejects the platform OpenStack with the feature set "Default" (fleet.yaml:3:19) [feature-set]
    hint: install the HyperShift operator with --tech-preview-no-upgrade, then set hub.featureSet to `TechPreviewNoUpgrade` in fleet.yaml
field-limit: |
  clusters/shop.yaml:5:5: error: the NodePool's spec.config has 11 entries, and the limit is 10 [field-limit]
    hint: use at most 10 entries
field-too-new: |
  clusters/shop.yaml:2:29: error: spec.operatorConfiguration.clusterNetworkOperator.ovnKubernetesConfig.mtu needs HyperShift 4.22, and the hub has 4.21 (fleet.yaml:3:19) [field-too-new]
    hint: remove it; or upgrade the hub's multicluster engine first, and then update hub.hypershift
field-type: |
  clusters/shop.yaml:5:7: error: the HostedCluster's spec.tolerations must be a list [field-type]
    hint: `oc explain hostedcluster` shows the type of each field
final-feature-set: |
  clusters/shop.yaml:2:13: warning: shop: the cluster can never leave the feature set TechPreviewNoUpgrade, and OpenShift then supports no upgrade to a later minor version [final-feature-set]
    hint: do this only to a cluster that you can throw away; then add accept: [final-feature-set] to the cluster's file
fixed-address: |
  clusters/shop.yaml:2:23: error: the API server's address "192.168.0.255" is the first or the last address of the hub's machine network, which no host can use [fixed-address]
    hint: choose a free address in the subnet of the hub's nodes
fleet-moved: |
  fleet.yaml:2:54: warning: the fleet moves from "." to "east", and its clusters have no Application until Argo CD reads the new folder [fleet-moved]
    hint: right after the merge, run in the new folder: oc apply -k generated/bootstrap
fleet-not-checked: |
  west/fleet.yaml:1:1: error: there is generated/ but no fleet.yaml; restore fleet.yaml, or remove generated/ too if you meant to remove the fleet [fleet-not-checked]
    hint: fix that and run the command again; until then, the report for this fleet is incomplete
fleet-renamed: |
  fleet.yaml:3:7: warning: the old ApplicationSet/east-manager and the hub's old Application stay on the hub, and the new ones cannot take over the objects that they own [fleet-renamed]
    hint: keep the old name and namespace if you can; otherwise delete what is left behind with the commands that plan prints, and remove Argo CD's tracking label or annotation from the hub's objects
forbidden-namespace: |
  clusters/shop.yaml:3:73: error: the clusters' Argo CD project does not allow the namespace "openshift-config" [forbidden-namespace]
    hint: extraManifests are applied to the hub; to apply it in the hosted cluster, move it to guest.manifests; if it is meant for the hub, move it to setup.extraManifests in fleet.yaml
foreign-namespace: |
  clusters/shop.yaml:5:39: error: the ResourceQuota "pods" is in the namespace "clusters-lab", which holds the control plane of the cluster lab [foreign-namespace]
    hint: move it to the extraManifests of lab, or to another namespace
foreign-output: |
  generated/costs.csv:1:1: error: generated/ holds files, and none of them was written by hcpfleet [foreign-output]
    hint: move it elsewhere: generated/ must hold only what hcpfleet writes
guards-removed: |
  clusters/shop.yaml:5:54: error: the HostedCluster has lost the sync options "Prune=false,Delete=false" that protect it from deletion, so a mistake in Git can destroy it [guards-removed]
    hint: remove this annotation from the override; to let Argo CD delete the object, use deletionPolicy
guest-conflict: |
  clusters/shop.yaml:6:7: error: the hosted cluster's namespace "openshift-operators" already has the OperatorGroup "global-operators", and a second one stops every operator there [guest-conflict]
    hint: remove this OperatorGroup
guest-manifest: |
  clusters/shop.yaml:4:41: error: the ConfigMap "motd" has no namespace, and there is no default one in the hosted cluster [guest-manifest]
    hint: add metadata.namespace
guest-overwrite: |
  clusters/shop.yaml:5:13: warning: the hosted cluster already has the IngressController "default", and this manifest replaces all of it [guest-overwrite]
    hint: give the manifest another name; or, to set only these fields, add the annotation `argocd.argoproj.io/sync-options: ServerSideApply=true`
host-address: |
  hosts/rack-a.yaml:4:12: error: the address 192.168.21.101/24 is outside the subnet of the gateway 192.168.20.1 (fleet.yaml:7:55) [host-address]
    hint: correct the address or network.prefix; for a host on another subnet, use nmstate
host-at-risk: |
  fleet.yaml:7:7: error: after a patch, the host node-1 has automated cleaning, which wipes the partition tables of its disks [host-at-risk]
    hint: remove that setting from the patch
host-failed: |
  fleet.yaml:7:9: warning: the host node-1 has a registration error (the BMC rejects the credentials) [host-failed]
    hint: check the host's bmc address and the Secret node-1-bmc; to see the host's events, run:
             oc describe baremetalhost.metal3.io/node-1 -n rack-a
host-in-pool: |
  hosts/rack-a.yaml:4:12: error: the address 192.168.20.101 of node-1 lies in the hub's load balancer pool "192.168.20.100-192.168.20.119" (fleet.yaml:3:30), so a Service may get it too [host-in-pool]
    hint: choose an address outside that range; if the two are on separate networks, accept this rule with `accept: [host-in-pool]` in fleet.yaml, at the top level
host-in-two-fleets: |
  west/fleet.yaml:7:23: error: the MAC address "b4:96:91:00:00:01" of the host node-1 in rack-b is also used in another fleet, by the host node-1 in rack-a (east/fleet.yaml:7:23) [host-in-two-fleets]
    hint: both hubs would power and boot the same server; remove it from one fleet, or accept this rule in fleet.yaml while it moves
host-network: |
  clusters/shop.yaml:7:24: warning: the machine network "192.168.30.0/24" contains none of the hosts that the cluster can select, such as 192.168.20.101 (hosts/rack-a.yaml:4:12) [host-network]
    hint: correct the hosts' addresses; for a new cluster, you can change network.machineCidr instead
host-shortage: |
  clusters/shop.yaml:6:17: warning: the pool shop-worker-pool asks for 2 hosts, and the inventory rack-a lists 1 for the selector "tenant=shop" [host-shortage]
    hint: add or label hosts, or shrink a pool (`hcpfleet list --hosts` shows the hosts); if you boot some hosts by hand, accept this rule with `accept: [host-shortage]` in this file
hosted-import: |
  clusters/shop.yaml:7:67: error: with the klusterlet deploy mode "Default" and the hosting cluster "local-cluster", the hub never finishes importing the cluster [hosted-import]
    hint: remove this annotation from the override
hub-domain-prefix: |
  fleet.yaml:3:15: warning: hub.domain starts with "apps.", so the hub's routes would be in apps.apps.hub.example.com [hub-domain-prefix]
    hint: set hub.domain to `hub.example.com`; if the hub itself is named apps, accept this rule with `accept: [hub-domain-prefix]` in fleet.yaml, at the top level
hub-drifted: |
  fleet.yaml:4:25: warning: IPAddressPool/hcp-fleet differs from Git: spec.addresses[0] [hub-drifted]
    hint: the next sync gives the hub Git's value, and `hcpfleet plan --live FILE` shows the effect; to keep the hub's value, set it in Git
hub-fact: |
  fleet.yaml:3:19: warning: hub.ocpVersion is 4.20 in fleet.yaml, but the hub reports 4.21 [hub-fact]
    hint: check that the hub state file is from this fleet's hub; if it is, correct fleet.yaml and run `hcpfleet plan`, since some keys under hub affect running clusters
hub-manifest: |
  fleet.yaml:5:7: error: the hub Application already has the Namespace "clusters" [hub-manifest]
    hint: remove this entry; to change a generated object, use setup.patches
hub-network-clash: |
  clusters/shop.yaml:2:24: error: the pod network "10.128.0.0/14" overlaps the hub's pod network "10.128.0.0/14" (fleet.yaml:4:26), and the workers run on the hub's pod network [hub-network-clash]
    hint: set the cluster's network.clusterCidr and network.serviceCidr to ranges that the hub does not use, or put its workers on a VLAN
hub-network-reused: |
  clusters/shop.yaml:2:36: warning: the service network "172.30.0.0/16" overlaps the hub's service network "172.30.0.0/16" (fleet.yaml:4:54), which Red Hat asks you to avoid [hub-network-reused]
    hint: for a new cluster, choose a free range
hub-refuses: |
  clusters/shop.yaml:2:17: error: shop: NodePool/shop-worker-pool was changed on the hub, and the sync would leave the pool with both replicas and autoscaling, which the hub rejects [hub-refuses]
    hint: in Git, use whichever of replicas and autoscaling the pool has on the hub, or remove that field from the pool on the hub
hub-rights: |
  clusters/shop.yaml:4:11: warning: the ClusterRoleBinding "shop-admins" grants rights across the hub [hub-rights]
    hint: extraManifests are applied to the hub; to make administrators of the hosted cluster, use guest.admins; if it is meant for the hub, accept this rule with `accept: [hub-rights]` in this file
hub-router-hostname: |
  clusters/shop.yaml:2:30: warning: "api-shop.apps.hub.example.com" is served by the control plane's own router, but the DNS record *.apps.hub.example.com points to the hub's router [hub-router-hostname]
    hint: for a new cluster, use another domain; or create a DNS record for this name, and accept this rule with `accept: [hub-router-hostname]` in this file
hub-unsupported: |
  fleet.yaml:3:39: warning: the hub runs OpenShift "4.17", but multicluster engine 2.10 (column 19 of this line) needs 4.18 or later [hub-unsupported]
    hint: upgrade whichever is behind, the hub's OpenShift or its multicluster engine, one minor version at a time
hub-versions: |
  fleet.yaml:3:57: warning: hub.hypershift is "4.21", but MCE 2.10 (column 37 of this line) comes with the operator 4.20 [hub-versions]
    hint: correct hub.hypershift, hub.managerVersion or hub.manager; if you installed another operator version yourself, accept this rule with `accept: [hub-versions]` in fleet.yaml, at the top level
ignored-public-name: |
  clusters/shop.yaml:2:19: warning: OpenShift 4.18 ignores api.publicName, which needs 4.19 or later [ignored-public-name]
    hint: upgrade the cluster first
immutable-field: |
  fleet.yaml:4:16: error: shop: the HostedCluster's spec.etcd.managed.storage.persistentVolume.size goes from "8Gi" to "16Gi", but the field is immutable, so the hub rejects the change [immutable-field]
    hint: put the old value back (in the cluster's own file, if it comes from defaults or a profile); only a new cluster can have the new one
          if the old value never synced to the hub, or you have dealt with this by hand, add this to the cluster's file, with your reason as WHY:
            waive: [{field: "spec.etcd.managed.storage.persistentVolume.size", from: "8Gi", reason: WHY}]
import-conflict: |
  old/pool-draft.yaml:1:1: error: cluster "shop" is not imported: the input holds a different NodePool/shop at old/shop.yaml:14:1 [import-conflict]
    hint: pass only the version that the hub has
import-difference: |
  old/pool.yaml:1:1: error: cluster "shop" is not imported: its file would change spec.nodeLabels.gpu of NodePool/shop [import-difference]
    hint: check that the hub accepts the manifest as it is, and that no overrides in fleet.yaml rename the object
import-exists: |
  shop.yaml:1:1: error: cluster "shop" is not imported: clusters/shop.yaml exists [import-exists]
    hint: import overwrites nothing; to import the cluster again, move that file away first
import-host-left-out: |
  node-1.yaml:1:1: warning: in the inventory "rack-a", import leaves out node-1: it is not online, and the fleet would power it on [import-host-left-out]
    hint: to manage the host in the fleet, add it to the inventory's hosts by hand, and set the fields that have no key with setup.patches
import-incomplete: |
  old/cluster.yaml:1:1: warning: the input holds no NodePool of cluster "shop" [import-incomplete]
    hint: pools that are not in the cluster's file keep running, unmanaged
          if the cluster is running, delete its new file and run:
             oc get hostedcluster,nodepool,managedcluster -A -o yaml | hcpfleet import -
import-kustomize: |
  overlay/kustomization.yaml:1:1: error: the kustomization in "overlay" lists "cluster.yaml", which does not exist [import-kustomize]
    hint: pipe the output of `kustomize build` to `hcpfleet import -`, or import the running cluster from the output of `oc get`
import-nothing: |
  old/pool.yaml:1:1: error: the input holds no HostedCluster [import-nothing]
    hint: pass the output of `oc get hostedcluster,nodepool,managedcluster -A -o yaml`
import-password: |
  old/cluster.yaml:1:1: error: cluster "shop" is not imported: spec.configuration.proxy.httpsProxy of the HostedCluster holds a password [import-password]
    hint: the cluster's file would put the password in Git; allow the hub and the nodes to connect without one, then import again
import-takeover: |
  old/cluster.yaml:1:1: warning: cluster "shop" is tracked as part of the Application "old-clusters", and its own Application cannot sync until it is handed over [import-takeover]
    hint: after `hcpfleet generate` and before the merge, do this in the fleet folder:
          1. keep Argo CD from deleting the objects
             oc get -f generated/manifests/shop.yaml --ignore-not-found -o yaml | oc annotate -f - --overwrite argocd.argoproj.io/sync-options=Prune=false,Delete=false
             oc annotate namespace/clusters --overwrite argocd.argoproj.io/sync-options=Prune=false,Delete=false
          2. remove these objects from the old Application's source (keep the Secrets and ConfigMaps that they need) and wait for its sync, or else delete the old Application without its objects
             oc patch application.argoproj.io/old-clusters -n openshift-gitops --type merge -p '{"metadata":{"finalizers":null}}' && oc delete application.argoproj.io/old-clusters -n openshift-gitops
             (if an ApplicationSet creates it, first set preserveResourcesOnDeletion: true there; for a Helm release, skip step 2)
          3. remove Argo CD's tracking label and annotation
             oc get -f generated/manifests/shop.yaml --ignore-not-found -o yaml | oc label -f - app.kubernetes.io/instance-
             oc get -f generated/manifests/shop.yaml --ignore-not-found -o yaml | oc annotate -f - argocd.argoproj.io/tracking-id-
             oc label namespace/clusters app.kubernetes.io/instance-
             oc annotate namespace/clusters argocd.argoproj.io/tracking-id-
import-template: |
  shop.yaml:14:1: error: cluster "shop" is not imported: the NodePool is a template that has not been rendered: spec.replicas holds a placeholder [import-template]
    hint: render it first, as with `helm template ... | hcpfleet import -`, or import the running cluster from the output of `oc get`
import-unreadable: |
  shop.yaml:14:1: error: this document holds more than one object [import-unreadable]
    hint: put a line with --- between the objects
import-unsupported: |
  old/pool.yaml:1:1: error: cluster "shop" is not imported: NodePool/shop has the apiVersion hypershift.openshift.io/v1alpha1, not hypershift.openshift.io/v1beta1 [import-unsupported]
    hint: import the running cluster from the output of `oc get`, which converts it to that version
inapplicable-key: |
  clusters/shop.yaml:2:16: error: api.address does not apply to a service of the type "LoadBalancer" [inapplicable-key]
    hint: add `type: NodePort`, or use hostname instead
ingress-address: |
  clusters/shop.yaml:4:23: warning: the ingress pool "192.168.30.10" lies outside the machine network "192.168.20.0/24" (clusters/shop.yaml:3:24), which is the network where MetalLB announces it [ingress-address]
    hint: choose free addresses in the workers' subnet; if the workers have a second subnet, accept this rule with `accept: [ingress-address]` in this file
ingress-not-updated: |
  clusters/shop.yaml:2:32: warning: shop: spec.infrastructureAvailabilityPolicy goes from "SingleReplica" to "HighlyAvailable", but HyperShift writes the hosted cluster's IngressController only once, when it creates the cluster [ingress-not-updated]
    hint: after the merge, make the same change to the IngressController named default in the hosted cluster
ingress-on-pod-network: |
  clusters/shop.yaml:3:11: error: no worker can announce the ingress pool "192.168.30.10", since all workers are on the hub's pod network [ingress-on-pod-network]
    hint: put the workers on a VLAN with network.vlanId, or use passthrough ingress
inherited-delete: |
  fleet.yaml:3:28: error: deletionPolicy "Delete" in fleet.yaml would remove the deletion protection of every cluster that inherits it [inherited-delete]
    hint: remove it here, and set it in the file of the one cluster that you want to delete
input-limit: |
  clusters/shop.yaml:4:5: error: the file nests deeper than the limit of 64 levels [input-limit]
    hint: nest less deeply, and check that no anchor contains its own alias
install-mode: |
  clusters/shop.yaml:4:5: warning: redhat-oadp-operator supports only the install mode OwnNamespace, so it fails to install [install-mode]
    hint: set `installMode: OwnNamespace` on the operator, in a namespace that no other operator uses
invalid-accept: |
  clusters/shop.yaml:2:10: error: there is no rule "low-memroy" [invalid-accept]
    hint: did you mean low-memory?
invalid-attachment: |
  clusters/shop.yaml:2:17: error: the virtual machines cannot use the attachment "clusters/vlan-210", since it is in neither their own namespace nor a shared one [invalid-attachment]
    hint: use vlanId, or move the attachment to the control plane's namespace, to default or to openshift-cnv
invalid-authentication: |
  clusters/shop.yaml:10:35: error: Kubernetes rejects spec.configuration.authentication.oidcProviders[0].issuer.issuerURL, "http://sso.example.com": URL scheme must be https [invalid-authentication]
    hint: fix it as `oc explain hostedcluster.spec.configuration.authentication.oidcProviders` describes
invalid-bmc: |
  hosts/rack-a.yaml:3:8: error: the BMC's address "https://10.9.0.1/redfish/v1/Systems/1" has a scheme that the bare metal operator does not know [invalid-bmc]
    hint: write it like redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1
invalid-ca-bundle: |
  clusters/shop.yaml:8:22: error: the ConfigMap "proxy-ca" cannot be used as the proxy's certificate authority: it holds no certificate in PEM format [invalid-ca-bundle]
    hint: include each certificate in full, from its BEGIN line to its END line
invalid-cidr: |
  clusters/shop.yaml:2:24: error: the pod network "10.133.0.0/14" has host bits set [invalid-cidr]
    hint: did you mean 10.132.0.0/14?
invalid-domain: |
  clusters/shop.yaml:2:19: error: the base domain "apps.hub.example.com." is not valid [invalid-domain]
    hint: write it in lowercase like example.com, with only letters in the last part and no final dot
invalid-duration: |
  clusters/shop.yaml:6:32: error: HyperShift cannot read the duration "1d", and then fails to list any NodePool [invalid-duration]
    hint: write it with the units h, m and s, like 24h or 1h30m
invalid-encryption: |
  clusters/shop.yaml:5:32: error: HyperShift does not support the encryption type "kms" on the KubeVirt platform [invalid-encryption]
    hint: remove the override, and name a Secret in secrets.etcdKey
invalid-hostname: |
  clusters/shop.yaml:2:17: error: "api.shop.example.com:6443" is not a valid host name [invalid-hostname]
    hint: write a full DNS name in lowercase, like api.demo.example.com, with no scheme or port
invalid-infra-id: |
  clusters/shop.yaml:2:10: error: the infraID "Shop_01" is not a DNS label [invalid-infra-id]
    hint: use at most 63 lowercase letters, digits and inner hyphens
invalid-label: |
  clusters/shop.yaml:2:16: error: "Online Sales" is not a valid value for the label team [invalid-label]
    hint: use at most 63 letters, digits and inner '-', '_' and '.'
invalid-nmstate: |
  hosts/rack-a.yaml:9:34: error: in the NMState document of node-1, the bond has no valid link-aggregation.mode [invalid-nmstate]
    hint: use one of balance-rr, active-backup, balance-xor, broadcast, 802.3ad, balance-tlb, balance-alb
invalid-no-proxy: |
  clusters/shop.yaml:4:13: error: "*.example.com" in noProxy has an asterisk, which is valid only as the whole list [invalid-no-proxy]
    hint: to match a domain and its subdomains, write it like .example.com
invalid-node-config: |
  clusters/shop.yaml:9:15: error: HyperShift rejects the ConfigMap "sysctl": in document 1, the kind "Tuned" is not one of ClusterImagePolicy, ContainerRuntimeConfig, ImageContentSourcePolicy, ImageDigestMirrorSet, KubeletConfig, MachineConfig [invalid-node-config]
    hint: correct the ConfigMap's content; a Tuned or a PerformanceProfile belongs in tuningConfig, and the other kinds in config
invalid-proxy: |
  clusters/shop.yaml:2:16: error: the proxy "proxy.example.com:3128" is not an http or https URL [invalid-proxy]
    hint: write it like http://proxy.example.com:3128
invalid-selector: |
  clusters/shop.yaml:9:7: error: the expression on the label "zone" is not valid, so the pool would get no host [invalid-selector]
    hint: list values for the operators In and NotIn, and none for Exists and DoesNotExist
invalid-taint: |
  clusters/shop.yaml:5:33: error: "batch jobs" is not a valid value for a taint [invalid-taint]
    hint: use at most 63 letters, digits and inner '-', '_' and '.'
invalid-toleration: |
  clusters/shop.yaml:4:49: error: the control plane's pods cannot have a toleration with both Exists and the value "control-planes" [invalid-toleration]
    hint: remove the value, or use operator: Equal
invalid-trust-bundle: |
  fleet.yaml:3:27: error: corporate.pem:1: this certificate is cut short, or is not in PEM [invalid-trust-bundle]
    hint: keep only certificates, each whole from its BEGIN line to its END line
invalid-value: |
  clusters/shop.yaml:2:19: error: compute.memory: "32" is not a size with a unit [invalid-value]
    hint: write it like 32Gi; a bare number would be bytes
invalid-vm-patch: |
  clusters/shop.yaml:3:50: error: the JSON patch cannot replace "/spec/template/spec/domain/cpu/sockets", since the virtual machines have no such field [invalid-vm-patch]
    hint: check the path, or use "op": "add", which creates what is missing
inventory-arch: |
  fleet.yaml:5:20: warning: a pool with the arch "amd64" (built in) takes hosts from the inventory rack-a, whose arch is arm64 (this line) (affects the cluster shop) [inventory-arch]
    hint: set the same arch on the pool and on the inventory; the arch of an existing pool cannot change
ip-families: |
  clusters/shop.yaml:3:32: error: the pod network "fd01::/48" makes the cluster dual stack, but the service network "172.31.0.0/16" (built in) is the only service network [ip-families]
    hint: give network.clusterCidr and network.serviceCidr one CIDR of each IP family, in the same order
kubevirt-ipv6: |
  clusters/shop.yaml:4:32: warning: the pod network "fd01::/48" is IPv6, and nodes that are only on a VLAN get no address by SLAAC [kubevirt-ipv6]
    hint: run DHCPv6 on the VLAN, and accept this rule with `accept: [kubevirt-ipv6]` in this file
late-revert: |
  clusters/shop.yaml:1:13: warning: shop: the upgrade to 4.21.5 has begun, so HyperShift will reject 4.20.22, and will apply no other change until you put the version back [late-revert]
    hint: upgrade to a later patch of the new minor version instead, unless Red Hat's support has told you to go back
left-behind: |
  clusters/shop.yaml:1:1: warning: shop: the hub has NodePool/shop-batch, which Git does not have [left-behind]
    hint: add it to Git, or delete it by hand once nothing needs it; no sync removes it
left-in-guest: |
  clusters/shop.yaml:1:1: warning: shop: removing guest.admins revokes nothing: cluster-admin stays with the group "contractors" [left-in-guest]
    hint: to revoke the role, set guest: {admins: {}} in the cluster's file; you can remove the key once that has synced
leftover-clash: |
  fleet.yaml:7:9: error: BareMetalHost/node-1 in rack-a stays on the hub and still has the MAC address b4:96:91:00:00:01, which this change assigns to BareMetalHost/shop-1 in rack-a [leftover-clash]
    hint: a host cannot be renamed or moved in one step: put it back, or first merge only its removal and delete its objects on the hub, which powers off a server that is not installed
leftover-network: |
  clusters/shop.yaml:2:19: warning: shop: the cluster lab is removed from Git but keeps running, and still uses the VLAN 210 [leftover-network]
    hint: use another value, and keep this one out of the key ranges for as long as that cluster runs
live-value: |
  clusters/shop.yaml:2:12: warning: shop: the hub chose a value for spec.clusterID itself, and rejects every update of the object unless that value is "6c1f0c5e-8f43-4a6b-b1d2-3e9a7c5d2f80" [live-value]
    hint: run `hcpfleet plan --live FILE` to compare the value with the hub's, or leave the field out
low-memory: |
  clusters/shop.yaml:2:19: warning: "4Gi" of memory leaves little room on a node beside OpenShift's own pods [low-memory]
    hint: use 8Gi or more
managed-cluster-namespace: |
  clusters/shop.yaml:2:12: warning: the namespace "shop" belongs to the managed cluster of that name, and upstream does not support a HostedCluster in it [managed-cluster-namespace]
    hint: for a new cluster, use a namespace that is not named after any cluster, such as clusters
marked-for-deletion: |
  clusters/shop.yaml:2:17: warning: the cluster "shop" is not protected from deletion: removing or renaming its file destroys it [marked-for-deletion]
    hint: to delete the cluster, wait until its Application is Synced and then remove the file; to keep it, remove this line
masked-key: |
  clusters/shop.yaml:2:10: warning: channel has no effect, because an override (clusters/shop.yaml:5:21) replaces spec.channel [masked-key]
    hint: make the change in the override, or remove that part of the override
memory-too-small: |
  clusters/shop.yaml:2:19: error: a node cannot boot with "16Mi" of memory [memory-too-small]
    hint: use 8Gi or more
mirror-by-tag: |
  clusters/shop.yaml:3:14: warning: nodes use the mirror of "quay.io/openshift-release-dev" only for digests, and the release is named by tag [mirror-by-tag]
    hint: add the release's digest under releases in fleet.yaml, or set releaseRepository to the mirror
missing-catalog: |
  clusters/shop.yaml:4:15: error: the operator web-terminal comes from the catalog "redhat-operators", which is switched off (clusters/shop.yaml:3:20) [missing-catalog]
    hint: set guest.catalog.image to the index in your mirror
missing-domain: |
  clusters/shop.yaml:3:11: error: the cluster has no base domain, and needs one because it does not use passthrough ingress [missing-domain]
    hint: add dns.baseDomain, such as example.com
missing-key: |
  clusters/shop.yaml:1:1: error: the cluster "shop" has no version: neither ocpVersion nor releaseImage is set [missing-key]
    hint: add a version such as `ocpVersion: 4.20.22`, here or under defaults in fleet.yaml
missing-mirror: |
  clusters/shop.yaml:3:1: error: the hub is disconnected, and the nodes have no mirror of quay.io/openshift-release-dev/ocp-v4.0-art-dev [missing-mirror]
    hint: copy the entry for each from oc-mirror's ImageDigestMirrorSet into the cluster's mirrors; on a running cluster, that replaces or restarts every node
missing-os-image: |
  fleet.yaml:7:5: error: no OS image is for arm64, so the inventory rack-a (fleet.yaml:5:20) gets no discovery image [missing-os-image]
    hint: add an OS image that has `cpuArchitecture: arm64`
name-in-two-fleets: |
  west/clusters/shop.yaml:2:17: error: the host name "api.shop.example.com" of the cluster shop is also used in another fleet, by the cluster shop (east/clusters/shop.yaml:2:17) [name-in-two-fleets]
    hint: a DNS name can point to only one cluster, so change one of the two; while a cluster moves between hubs, accept this rule in one of its files
name-mismatch: |
  clusters/shop.yaml:2:14: error: clusterName is "payments", but a cluster is named after its file, which makes it "shop" [name-mismatch]
    hint: if the cluster is running, restore the file's old name, since another name creates another cluster; otherwise remove clusterName
name-too-long: |
  clusters/shop.yaml:3:3: error: the pool's name "shop-memory-optimized-workers-for-the-nightly-stock-price-reports" is longer than 63 characters [name-too-long]
    hint: give the pool a shorter key under nodePools, or set a shorter name with its key name
namespace-clash: |
  clusters/shop.yaml:2:12: error: the control plane's namespace "clusters-eu-shop" is also that of the cluster eu-shop (clusters/eu-shop.yaml:1:1) [namespace-clash]
    hint: change the name or the namespace of whichever cluster is not running yet
needs-internet: |
  clusters/shop.yaml:5:10: warning: the hub is disconnected, but with the channel "stable-4.20" the cluster asks Red Hat's update service for releases [needs-internet]
    hint: remove channel, or set spec.updateService to your own update service in overrides.hostedCluster
network-overlap: |
  clusters/shop.yaml:2:24: error: the service network "10.133.0.0/16" overlaps the pod network "10.132.0.0/14" (built in) [network-overlap]
    hint: choose a free range now: it cannot change once the cluster exists
network-tight: |
  clusters/shop.yaml:3:24: warning: the pod network "10.132.0.0/21" has subnets for 4 nodes, and the pools need 5 at their largest, counting the extra nodes of a rollout [network-tight]
    hint: use a larger network (a shorter prefix); by default, each node takes a /23, or a /64 with IPv6
network-too-small: |
  clusters/shop.yaml:3:24: error: the pod network "10.132.0.0/22" has subnets for 2 nodes, and the pools need 3 [network-too-small]
    hint: use a larger network (a shorter prefix); by default, each node takes a /23, or a /64 with IPv6
network-type: |
  clusters/shop.yaml:5:33: error: HyperShift does not support the network type "OpenShiftSDN" [network-type]
    hint: use OVNKubernetes
no-effect: |
  clusters/shop.yaml:2:27: warning: secrets.apiCertificate has no effect without api.publicName [no-effect]
    hint: add api.publicName, or remove this key
no-guest-storage: |
  clusters/shop.yaml:3:18: warning: the storage driver is Manual and maps no storage class, so the hosted cluster gets none [no-guest-storage]
    hint: add kubevirt.storageClassMapping; the mappings cannot change once the cluster exists
no-ingress: |
  clusters/shop.yaml:1:1: warning: no load balancer serves the cluster's *.apps domain, so its console cannot be reached and its installation never completes [no-ingress]
    hint: add ingress.addresses; if you bring your own load balancer, accept this rule with `accept: [no-ingress]` in this file
no-live-migration: |
  clusters/shop.yaml:2:25: warning: a root volume of the class "local-nvme" is not ReadWriteMany, so its virtual machine cannot migrate, and stops whenever its hub node is drained [no-live-migration]
    hint: set compute.storageClass to a class that supports ReadWriteMany (rwx), or accept this rule with `accept: [no-live-migration]` in this file
no-provisioning-network: |
  hosts/rack-a.yaml:3:8: error: with the scheme "redfish", node-1 boots by PXE, and the hub's provisioning network is disabled (fleet.yaml:6:3) [no-provisioning-network]
    hint: use the scheme redfish-virtualmedia; if the hub has a provisioning network, set its mode in setup.agentService.provisioningNetwork
no-proxy-typo: |
  clusters/shop.yaml:4:13: warning: "192.168.1.0/24" in noProxy matches no known network, and looks like a typo of the hub's machine network "192.168.10.0/24" [no-proxy-typo]
    hint: did you mean 192.168.10.0/24?
no-record-target: |
  clusters/shop.yaml:3:19: warning: "api.shop.example.com" gets no DNS record, since the API server's address is not known before the cluster runs [no-record-target]
    hint: for a new cluster, set api.loadBalancerIP or api.hostname; for a running one, create the DNS record by hand and accept this rule with `accept: [no-record-target]` in this file
no-workers: |
  clusters/shop.yaml:2:49: warning: every worker has a taint with an effect such as "NoSchedule", so the router and the console have nowhere to run [no-workers]
    hint: keep one pool without such a taint
node-port-range: |
  clusters/shop.yaml:2:57: error: the node port 6443 is outside the hub's range [node-port-range]
    hint: use a port from 30000 to 32767, or remove it so that the hub picks one
not-on-hub: |
  clusters/shop.yaml:2:14: error: shop: the ConfigMap clusters/corp-ca (trust bundle) lacks the key ca-bundle.crt [not-on-hub]
    hint: `hcpfleet describe shop` prints the command that creates it
not-upgradeable: |
  clusters/shop.yaml:1:13: error: shop: HyperShift blocks the upgrade to 4.21.5, since ClusterVersionUpgradeable is False: An administrator must acknowledge removed APIs [not-upgradeable]
    hint: fix the cause in the hosted cluster, then make the hub state file again
          to upgrade anyway, add this to the cluster's file, and remove it after the upgrade:
            annotations: {hypershift.openshift.io/force-upgrade-to: "quay.io/openshift-release-dev/ocp-release:4.21.5-multi"}
object-moved: |
  fleet.yaml:5:7: warning: ConfigMap/contacts moves from the Application shop to the hub's Application, which cannot sync while Argo CD tracks the object as part of the first [object-moved]
    hint: after the merge, remove the old Application's tracking label and annotation:
             oc label configmap/contacts -n clusters app.kubernetes.io/instance-
             oc annotate configmap/contacts -n clusters argocd.argoproj.io/tracking-id-
openstack-network: |
  clusters/shop.yaml:5:32: error: HyperShift ignores the managed subnet and its name servers, since subnets is set (clusters/shop.yaml:11:11) [openstack-network]
    hint: keep one of the two
openstack-value: |
  clusters/shop.yaml:5:50: error: "az1:compute-3" is not a valid availability zone [openstack-value]
    hint: use at most 63 characters, with no colon or space
orphaned: |
  clusters/shop.yaml:1:1: error: shop: HostedCluster/shop is removed from Git, but its deletionPolicy in the base commit is Protect, so it would keep running unmanaged [orphaned]
    hint: to delete the cluster, put its file back with deletionPolicy: Delete, merge, wait for Synced, and then remove the file
          to keep it running outside Git, do the same with deletionPolicy: Orphan; a cluster cannot be renamed
overlapping-selector: |
  clusters/shop.yaml:2:20: warning: in the inventory rack-a, a pool without a selector also matches the hosts meant for the cluster blog (clusters/blog.yaml:2:28) [overlapping-selector]
    hint: label each cluster's hosts, and set agent.selector in each cluster's own file; if any host will do, accept this rule with `accept: [overlapping-selector]` in this file
overwritten-issuer: |
  clusters/shop.yaml:6:71: warning: spec.configuration.authentication.serviceAccountIssuer has no effect, because HyperShift replaces it with spec.issuerURL [overwritten-issuer]
    hint: remove it; a new cluster takes its issuer from spec.issuerURL
own-cni: |
  clusters/shop.yaml:5:33: warning: with the network type "Other", nodes are not ready until you install a CNI [own-cni]
    hint: install the CNI once the API server is up, and accept this rule with `accept: [own-cni]` in this file
passthrough-domain: |
  clusters/shop.yaml:3:19: warning: the cluster's applications are reached through the hub's router (passthrough ingress), but the base domain "example.com" is outside that router's domain, apps.hub.example.com [passthrough-domain]
    hint: passthrough is the default for KubeVirt workers without a VLAN, so remove dns.baseDomain, or put the workers on a VLAN; if your DNS points the cluster's *.apps domain at the hub's router, accept this rule with `accept: [passthrough-domain]` in this file
passthrough-mismatch: |
  clusters/shop.yaml:2:59: error: the hosted cluster's routes get the prefix "store", but passthrough ingress forwards only routes whose prefix is the cluster's name [passthrough-mismatch]
    hint: remove this value, or choose another ingress.type
patch-downgrade: |
  clusters/shop.yaml:1:13: warning: shop: the release goes back from 4.20.22 to 4.20.21, which HyperShift accepts but OpenShift does not support [patch-downgrade]
    hint: upgrade to a later patch instead, unless Red Hat's support has told you to go back
patch-failed: |
  fleet.yaml:6:7: error: Kustomize cannot apply this patch: add operation does not apply: doc is missing path: "/spec/interfaces/-": missing value [patch-failed]
    hint: compare it with the objects in generated/hub; a patch can change only the objects in that folder
patch-unused: |
  fleet.yaml:6:7: warning: this patch changes nothing [patch-unused]
    hint: compare it with the objects in generated/hub; a patch can change only the objects in that folder
paused-deletion: |
  clusters/shop.yaml:2:9: error: the cluster is paused (this line) and has deletionPolicy: Delete (clusters/shop.yaml:3:17), so its deletion can hang until the pause ends [paused-deletion]
    hint: to end the pause, set paused to `false` in the cluster's own file; let that sync before you delete anything
payload-arch: |
  clusters/shop.yaml:1:13: error: the release "4.20.22-aarch64" cannot run on the hub, which is amd64 (fleet.yaml:3:13) [payload-arch]
    hint: use the multi-architecture release, whose tag ends in -multi
pending-changes: |
  clusters/shop.yaml:1:1: warning: shop: the pause of HostedCluster/shop ends, so the changes that were merged during it now take effect, and may roll nodes [pending-changes]
    hint: to see those changes, run `hcpfleet plan --base COMMIT` with the last commit before the pause; to silence this warning, add accept: [pending-changes] to the cluster's file for this merge only
pool-arch: |
  clusters/shop.yaml:2:7: error: the KubeVirt platform does not support pools with the arch "arm64" [pool-arch]
    hint: use amd64 or s390x
pool-mismatch: |
  clusters/shop.yaml:6:27: error: a pool's spec.clusterName is "blog", and its cluster's is "shop" [pool-mismatch]
    hint: remove the override
pool-not-in-git: |
  clusters/shop.yaml:1:1: warning: shop: the hub has the pool "shop-batch", which is not in the cluster's file, so the pool would keep running unmanaged [pool-not-in-git]
    hint: add the pool under nodePools with that name, or let `hcpfleet import` write the cluster's file
pool-rollout: |
  clusters/shop.yaml:2:21: error: with maxSurge and maxUnavailable both 0, no node can be replaced [pool-rollout]
    hint: raise maxSurge or maxUnavailable above 0
pool-size: |
  clusters/shop.yaml:2:20: error: a pool on this platform cannot autoscale down to 0 nodes [pool-size]
    hint: use a min of 1 or more; for a pool without nodes, use a fixed size of 0 instead of autoscaling
proxied-api: |
  clusters/shop.yaml:5:3: warning: with noProxy ".example.com", nodes reach the API server through the proxy: HyperShift does not recognize a domain suffix or a wider CIDR [proxied-api]
    hint: add 172.31.0.0/16 to proxy.noProxy exactly as written, since it is the cluster's service network; on a running cluster, that replaces or restarts every node
proxied-routes: |
  clusters/shop.yaml:5:3: warning: noProxy "172.31.0.0/16" does not exempt the hub's routes, so nodes can join only through the proxy [proxied-routes]
    hint: add .apps.hub.example.com to proxy.noProxy, which replaces or restarts every node; if the proxy can reach the hub, accept this rule with `accept: [proxied-routes]` in this file
public-name: |
  clusters/shop.yaml:5:15: error: the API server is published as a Route (clusters/shop.yaml:3:9), and HyperShift creates no Route for the public name "api.shop.example.com" [public-name]
    hint: remove api.publicName and use api.hostname alone; or, for a new cluster, publish the API server as LoadBalancer
range-used-up: |
  fleet.yaml:5:28: error: ranges.loadBalancerIP has no free value for api.loadBalancerIP: every value in 192.168.10.21-192.168.10.22 is in use or reserved [range-used-up]
    hint: widen the range, or turn it into a list and add a second range
range-value-taken: |
  clusters/shop.yaml:2:19: error: the VLAN "210" is already used by the cluster blog (clusters/blog.yaml:2:19) [range-value-taken]
    hint: remove the file of whichever cluster is not running yet, and create it again with `hcpfleet new NAME` and the same profile; if they are meant to share it, add `accept: [shared-vlan]` to this file
record-clash: |
  clusters/shop.yaml:5:5: error: the DNSEndpoint "shop-api" publishes "api.shop.example.com", and so does dns.externalDns (clusters/shop.yaml:2:20) [record-clash]
    hint: remove the extra manifest, and delete its object from the hub after the merge
recreated: |
  clusters/shop.yaml:8:54: error: shop: PersistentVolumeClaim/shop-backups has the sync options "Replace=true" and "Force=true", with which Argo CD deletes and recreates it at each sync [recreated]
    hint: remove the annotation; to delete something on purpose, use deletionPolicy
          if the old value never synced to the hub, or you have dealt with this by hand, add this to the cluster's file, with your reason as WHY:
            waive: [{field: "metadata.annotations[argocd.argoproj.io/sync-options]", from: "Prune=false,Delete=false", reason: WHY}]
release-out-of-range: |
  clusters/shop.yaml:1:13: error: the release "4.21.5" is newer than the hub's HyperShift operator, 4.20 (fleet.yaml:3:19) [release-out-of-range]
    hint: upgrade the hub's multicluster engine first, and then update hub.hypershift
release-tag: |
  clusters/shop.yaml:1:15: error: Red Hat's release tags have a full version and an architecture, and the tag "4.20.22" does not [release-tag]
    hint: write it like 4.20.22-multi, or use ocpVersion
release-unsupported: |
  clusters/shop.yaml:1:13: warning: the release "4.19.10" is outside the versions 4.20 to 4.22 that this hub supports (fleet.yaml:3:19) [release-unsupported]
    hint: upgrade the cluster one minor version at a time, starting with `hcpfleet upgrade shop --to 4.20.PATCH`
removes-nothing: |
  clusters/shop.yaml:2:24: warning: extraManifests.mtod is false, but this cluster inherits no such entry [removes-nothing]
    hint: did you mean extraManifests.motd?
renamed-object: |
  clusters/shop.yaml:4:27: error: the override sets the HostedCluster's metadata.namespace to "retail", so the cluster's other objects would not find it [renamed-object]
    hint: remove it from the override; objects get their names from the cluster file's name, the key namespace and each pool's name
repeated-key: |
  clusters/shop.yaml:4:1: error: compute is repeated; it is also at clusters/shop.yaml:2:1 [repeated-key]
    hint: keep one of the two, or merge their content
repo-path: |
  fleet.yaml:2:1: error: Argo CD would look for the fleet in ".", but it is in "east" [repo-path]
    hint: set repo.path to "east"
required-field: |
  clusters/shop.yaml:1:1: error: the NodePool needs spec.platform.openstack.flavor, which is missing or empty [required-field]
    hint: add openstack.flavor, such as m1.xlarge
reserved-catalog: |
  clusters/shop.yaml:5:11: error: HyperShift deletes or rewrites a catalog that is named "redhat-operators" [reserved-catalog]
    hint: choose another name, or leave it out
reserved-name: |
  clusters/default.yaml:1:1: error: "default" is already a namespace of the hub; a cluster takes over the namespace of its name, which the hub may delete after a detach [reserved-name]
    hint: rename the cluster's file
reserved-network: |
  clusters/shop.yaml:2:24: error: the service network "172.20.0.0/16" overlaps the API server's advertise address "172.20.0.1" (built in) [reserved-network]
    hint: choose a free range now: it cannot change once the cluster exists
rewritten-label: |
  clusters/shop.yaml:2:18: warning: the hub replaces the value "auto-detect" of the label vendor, so the hub and Argo CD keep undoing each other's change [rewritten-label]
    hint: remove the label, or set it to the real value
rewritten-value: |
  clusters/shop.yaml:8:38: error: HyperShift rewrites "16384Mi" as "16Gi" when it updates the object, and the hub rejects that update, since spec.etcd.managed.storage.persistentVolume.size is immutable [rewritten-value]
    hint: write "16Gi"
second-operator-group: |
  fleet.yaml:7:3: warning: the storage class "ocs-storagecluster-ceph-rbd" suggests that Data Foundation runs in openshift-storage, and a second OperatorGroup there stops both operators [second-operator-group]
    hint: set setup.lvm.namespace to `openshift-lvm-storage`; if the hub already has LVM Storage, set setup.lvm.install to `false`
secret-content: |
  clusters/shop.yaml:7:21: error: this field takes the name of a Secret, and seems to hold the secret itself [secret-content]
    hint: write `{name: SECRET}`, with the name of a Secret that holds the value; if the secret was ever committed, replace it with a new one
secret-takeover: |
  fleet.yaml:3:1: warning: new ExternalSecrets will overwrite 2 Secrets in use: clusters/pullsecret-cluster-shop and clusters/sshkey-cluster-shop [secret-takeover]
    hint: before the merge, copy each live Secret's content into the store; a different etcd key makes a cluster's data unreadable
service-incomplete: |
  clusters/shop.yaml:2:13: error: APIServer is published as "Route", and has no hostname [service-incomplete]
    hint: add api.hostname
service-list: |
  clusters/shop.yaml:5:7: error: the list of services lacks APIServer and Ignition and OAuthServer [service-list]
    hint: an override replaces the whole list; use the keys api and services instead
service-type: |
  clusters/shop.yaml:3:20: error: HyperShift cannot publish Ignition as "LoadBalancer" [service-type]
    hint: use Route or NodePort
shadowed-address: |
  clusters/shop.yaml:2:16: error: the proxy's address "10.132.0.5" overlaps the pod network "10.132.0.0/14" (built in), so the cluster's traffic for those addresses never leaves the cluster [shadowed-address]
    hint: correct the address, or choose a free range in network.clusterCidr or network.serviceCidr now: neither can change once the cluster exists
shared-addresses: |
  clusters/shop.yaml:1:22: warning: the ingress pool "192.168.20.19-192.168.20.29" overlaps the pool "192.168.20.10-192.168.20.19" of the cluster blog (clusters/blog.yaml:1:22) [shared-addresses]
    hint: change one of the two pools, so that they have no address in common; if the two clusters' workers are on separate networks, accept this rule with `accept: [shared-addresses]` in this file
shared-attachment: |
  clusters/shop.yaml:2:17: warning: any workload on the hub can join the attachment "openshift-cnv/vlan-210", since every namespace may use the attachments in its namespace [shared-attachment]
    hint: for a new cluster, use vlanId, which creates an attachment for that cluster alone; on a running cluster, the change replaces the nodes
shared-endpoint: |
  clusters/shop.yaml:1:51: warning: the floating IP "203.0.113.40" is already used by the cluster blog (clusters/blog.yaml:1:51) [shared-endpoint]
    hint: change one of the two
shared-hub: |
  west/fleet.yaml:4:15: warning: the hub "east.example.com" is also used in another fleet (east/fleet.yaml:4:15) [shared-hub]
    hint: correct hub.domain, or merge the fleets; to keep both, give each its own namespaces, VLANs and setup, and accept this rule
shared-vlan: |
  clusters/shop.yaml:2:19: warning: the VLAN "210" is already used by the cluster blog (clusters/blog.yaml:2:19) [shared-vlan]
    hint: put each cluster on a VLAN of its own; if they are meant to share it, accept this rule with `accept: [shared-vlan]` in this file
single-node-address: |
  clusters/shop.yaml:2:32: warning: the API server's address "192.168.0.11" is in the hub's machine network "192.168.0.0/24" (fleet.yaml:4:26); if it belongs to one hub node, the cluster fails when that node does, and the address cannot change later [single-node-address]
    hint: use a DNS name that points to several nodes; if the address is a virtual IP, accept this rule with `accept: [single-node-address]` in this file
source-changed: |
  fleet.yaml:2:58: error: repo.revision goes from "v1" to "v2", so Argo CD would apply something that plan has not compared [source-changed]
    hint: put the old value back; if you have reviewed what the hub will get, as when you promote by tag, add accept: [source-changed] at the top level of fleet.yaml
still-in-use: |
  fleet.yaml:4:25: warning: the IPAddressPool's spec.addresses[0] goes from "192.168.10.20-192.168.10.29" to "192.168.10.40-192.168.10.59"; an API server whose address is removed from the pool gets another, while its nodes and kubeconfigs still use the old one [still-in-use]
    hint: keep every address that a Service uses (see `oc get service -A`), and add the new addresses beside them
storage-class: |
  clusters/shop.yaml:2:22: error: the hub has no storage class "local-nmve" (fleet.yaml:4:3) [storage-class]
    hint: did you mean local-nvme?
storage-mapping: |
  clusters/shop.yaml:5:66: error: the hosted cluster's storage class "block" is mapped twice; the first mapping is at clusters/shop.yaml:4:64 [storage-mapping]
    hint: give each mapping a different name in the hosted cluster
stray-file: |
  clusters/production:1:1: error: "production" is a folder, and hcpfleet does not read folders inside clusters/ [stray-file]
    hint: move its files up into clusters/, or move the folder out
sync-failed: |
  fleet.yaml:1:1: warning: the hub has no Application hcp-fleet-root in openshift-gitops, so nothing syncs the fleet [sync-failed]
    hint: once the fleet is merged, run in the fleet folder:
             oc apply -k generated/bootstrap
too-few-workers: |
  clusters/shop.yaml:2:17: warning: availability.infrastructure is "HighlyAvailable", and with only 1 untainted worker the second router pod stays pending [too-few-workers]
    hint: add a worker, or set availability.infrastructure to `SingleReplica`
too-large: |
  fleet.yaml:5:7: error: the ConfigMap "price-list" has 294 KiB, and Argo CD can apply at most 255 KiB [too-large]
    hint: add the annotation `argocd.argoproj.io/sync-options: ServerSideApply=true`
tool-version: |
  fleet.yaml:3:11: error: the fleet requires hcpfleet ">=9.0.0", and this is 0.1.0+dev [tool-version]
    hint: install a version of hcpfleet in that range, or widen requires
tracked-elsewhere: |
  clusters/shop.yaml:1:1: error: shop: the cluster belongs to the Application "old-clusters" on the hub, and the fleet cannot sync it until it is handed over [tracked-elsewhere]
    hint: before the merge, do this in the fleet folder:
          1. keep Argo CD from deleting the objects
             oc get -f generated/manifests/shop.yaml --ignore-not-found -o yaml | oc annotate -f - --overwrite argocd.argoproj.io/sync-options=Prune=false,Delete=false
             oc annotate namespace/clusters --overwrite argocd.argoproj.io/sync-options=Prune=false,Delete=false
          2. remove these objects from the old Application's source (keep the Secrets and ConfigMaps that they need) and wait for its sync, or else delete the old Application without its objects
             oc patch application.argoproj.io/old-clusters -n openshift-gitops --type merge -p '{"metadata":{"finalizers":null}}' && oc delete application.argoproj.io/old-clusters -n openshift-gitops
             (if an ApplicationSet creates it, first set preserveResourcesOnDeletion: true there; for a Helm release, skip step 2)
          3. remove Argo CD's tracking label and annotation
             oc get -f generated/manifests/shop.yaml --ignore-not-found -o yaml | oc label -f - app.kubernetes.io/instance-
             oc get -f generated/manifests/shop.yaml --ignore-not-found -o yaml | oc annotate -f - argocd.argoproj.io/tracking-id-
             oc label namespace/clusters app.kubernetes.io/instance-
             oc annotate namespace/clusters argocd.argoproj.io/tracking-id-
two-owners: |
  fleet.yaml:5:7: error: the ConfigMap "support-contact" is also an extra manifest of the cluster blog, which inherits this same line (affects 2 clusters: blog and shop) [two-owners]
    hint: to share one object between the clusters, move it to setup.extraManifests in fleet.yaml; to give each cluster its own, put ${cluster} in its name
udn-subnet: |
  clusters/shop.yaml:2:25: error: the user-defined network "10.133.0.0/16" overlaps the pod network "10.132.0.0/14" (built in) [udn-subnet]
    hint: choose a free range now: it cannot change once the cluster exists
udn-unsupported: |
  clusters/shop.yaml:2:11: warning: HyperShift has no support for a primary user-defined network, and the control plane may not start on "10.200.0.0/16" [udn-unsupported]
    hint: use network.vlanId to isolate the workers; if you have tested this setup, accept this rule with `accept: [udn-unsupported]` in this file
unchecked: |
  clusters/shop.yaml:3:40: warning: this Backup is not checked against its CRD, which is not pinned [unchecked]
    hint: save (pin) the hub's CRDs in the fleet with `oc get crd -o yaml | hcpfleet crds add -`
unexpanded-placeholder: |
  clusters/shop.yaml:3:21: warning: ${cluster} stays as written in guest.admins.groups[0], since it is replaced only in fleet.yaml [unexpanded-placeholder]
    hint: write shop instead, or move the key to defaults or a profile
unknown-hub-object: |
  fleet.yaml:5:22: warning: the hub Application has no "IngressControler" to leave out [unknown-hub-object]
    hint: did you mean IngressController?
unknown-inventory: |
  clusters/shop.yaml:6:20: warning: the inventory "racka" is not in setup.inventories, so the fleet creates neither the inventory nor the Role capi-provider-role, which the cluster needs to claim hosts [unknown-inventory]
    hint: did you mean rack-a?
unknown-key: |
  clusters/shop.yaml:2:1: error: unknown key "workerReplica" [unknown-key]
    hint: did you mean workerReplicas?
unknown-nmstate-key: |
  hosts/rack-a.yaml:9:23: warning: in the NMState document of node-1, the key "jumbo-frames" is not one that NMState 2.2 is known to have [unknown-nmstate-key]
    hint: check the document with `nmstatectl gc`; if that reports no error, accept this rule with `accept: [unknown-nmstate-key]` in fleet.yaml, at the top level
unknown-profile: |
  clusters/shop.yaml:2:10: error: fleet.yaml has no profile "big" [unknown-profile]
    hint: the profiles are large
unpinned-release: |
  clusters/shop.yaml:1:13: error: the release "quay.io/openshift-release-dev/ocp-release:4.20.22-multi" is named by tag, and mirrors serve only digests [unpinned-release]
    hint: add `releases: {4.20.22: DIGEST}` to fleet.yaml, with the Digest that `oc adm release info quay.io/openshift-release-dev/ocp-release:4.20.22-multi` prints
unplanned-output: |
  generated/values/shop.yaml:1:1: warning: the merge would change generated/values/shop.yaml to content that the fleet's files do not generate, and Argo CD would apply that content [unplanned-output]
    hint: run `hcpfleet generate`; to keep an edit that was made in generated/ by hand, make it in fleet.yaml or clusters/ instead
unreadable-file: |
  clusters/shop.yaml:2:23: error: the file is not UTF-8 text, nor UTF-16 with a byte-order mark [unreadable-file]
    hint: save the file as UTF-8
unsafe-change: |
  clusters/shop.yaml:2:23: error: shop: the IPAddressPool's spec.addresses goes from ["192.168.10.21/32"] to ["192.168.10.22/32"], but MetalLB would give the running API server another address, while nodes and kubeconfigs still use the old one [unsafe-change]
    hint: put the old address back; only a new cluster can have the new one
          if the old value never synced to the hub, or you have dealt with this by hand, add this to the cluster's file, with your reason as WHY:
            waive: [{field: "spec.addresses", from: "[\"192.168.10.21/32\"]", reason: WHY}]
unseen-content: |
  clusters/shop.yaml:3:26: warning: shop: ConfigMap/shop-kubelet is already in use and is added to Git, so any difference from its content on the hub reaches the nodes [unseen-content]
    hint: compare it with the ConfigMap on the hub; then add accept: [unseen-content] to the cluster's file
untagged-vlan: |
  clusters/shop.yaml:2:19: warning: the trunk of the bridge "br-vlans" carries the VLANs 2 to 4094, so traffic on VLAN 1 leaves the hub untagged or not at all [untagged-vlan]
    hint: use a VLAN ID from 2 to 4094
unused-floating-ip: |
  clusters/shop.yaml:5:51: warning: the floating IP "203.0.113.40" comes from the external network, which is disabled (clusters/shop.yaml:10:45) [unused-floating-ip]
    hint: keep one of the two; if the router gets the address all the same, accept this rule with `accept: [unused-floating-ip]` in this file
upgrade-cannot-edit: |
  clusters/shop.yaml:1:13: error: shop: clusters/shop.yaml cannot be edited: nodePools.batch.ocpVersion would change as well, since an alias or a merge key ties it to the edited key [upgrade-cannot-edit]
    hint: replace the YAML alias or the symbolic link with its content, or make this edit by hand
upgrade-fixed-release: |
  clusters/shop.yaml:1:15: error: shop: the release is set with releaseImage, from which upgrade cannot derive the image of another version [upgrade-fixed-release]
    hint: change releaseImage by hand, or leave the cluster out of the upgrade
          to let upgrade handle it, use ocpVersion instead, with releaseRepository for a mirror and releases for a digest
upgrade-order: |
  clusters/shop.yaml:1:13: warning: shop: the pools upgrade to 4.21.5 as soon as the control plane has, which leaves you no time to check the control plane first [upgrade-order]
    hint: undo the edit and run `hcpfleet upgrade --to 4.21.5 shop`, which keeps the workers on 4.20.22
upgrade-running: |
  clusters/shop.yaml:1:13: error: shop: the upgrade from 4.20.22 to 4.21.5 has not finished, so the cluster cannot upgrade to 4.22.1 yet [upgrade-running]
    hint: wait until `hcpfleet status FILE` shows the cluster as ready, then upgrade again; until then, you can still change the patch version or go back
version-not-offered: |
  clusters/shop.yaml:1:13: warning: shop: the hub does not offer 4.20.24 as an update of this cluster [version-not-offered]
    hint: choose a version that the hub offers: 4.20.23
version-skew: |
  clusters/shop.yaml:3:38: error: the pool's release "4.21.5" is newer than its control plane's, 4.20.22 (clusters/shop.yaml:1:13) [version-skew]
    hint: lower the pool's version, or upgrade the control plane first, with `hcpfleet upgrade shop --to 4.21.5 --only control-plane`
version-step: |
  clusters/shop.yaml:1:13: error: shop: the HostedCluster's spec.release.image goes from "quay.io/openshift-release-dev/ocp-release:4.20.22-multi" to "quay.io/openshift-release-dev/ocp-release:4.22.1-multi", but a control plane cannot skip a minor version [version-step]
    hint: go to 4.21 first, and let that upgrade finish: undo the edit and run `hcpfleet upgrade --to 4.21.PATCH shop`
          if the old value never synced to the hub, or you have dealt with this by hand, add this to the cluster's file, with your reason as WHY:
            waive: [{field: "spec.release.image", from: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi", reason: WHY}]
vlan-number: |
  clusters/shop.yaml:2:17: warning: vlan takes the name of an existing attachment, not a VLAN ID, so this value means the attachment "openshift-cnv/210" [vlan-number]
    hint: to use that VLAN, replace this key with `vlanId: 210`
wildcard-routes: |
  fleet.yaml:3:23: error: passthrough ingress needs wildcard routes, and hub.wildcardRoutes is false (this line) (affects the cluster shop) [wildcard-routes]
    hint: set setup.wildcardRoutes to `true` in fleet.yaml, or choose another ingress.type
workers-ahead: |
  clusters/shop.yaml:1:13: error: shop: a pool goes to 4.21.5, but the control plane still runs 4.20.22 [workers-ahead]
    hint: keep workerVersion: 4.20.22 until `hcpfleet status FILE` shows the control plane at 4.21, then run `hcpfleet upgrade --to 4.21.5 --only workers shop`
yaml-syntax: |
  clusters/shop.yaml:4:1: error: this is not valid YAML: mapping values are not allowed in this context [yaml-syntax]
    hint: check the indentation and the space after each colon, and quote text that holds ': ' or starts with one of * & { [ @ %
