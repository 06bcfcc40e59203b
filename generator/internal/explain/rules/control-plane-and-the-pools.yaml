required-field:
  why: >-
    HyperShift cannot build a cluster without certain fields of the HostedCluster and the NodePool. hcpfleet has no default for some of
    them, such as the inventory of an Agent cluster and the flavor of an OpenStack pool. The others, such as the pull secret or a pool's
    upgrade type, go missing only when an override removes or empties them.
  consequence: >-
    If the CRD requires the field, the hub rejects the object and Argo CD's sync fails. Otherwise the hub admits the object, and HyperShift
    stops with an error before it creates the control plane or the nodes. For example, a KubeVirt pool without the settings of its root
    volume has the condition `ValidMachineConfig` set to False.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go, at: validateAgentConfig}
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/kubevirt/kubevirt.go, at: PlatformValidation}
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/internal/platform/openstack/openstack.go
      at: reconcileOpenStackClusterSpec
  example:
    fails:
      files:
        clusters/shop.yaml: |
          platform: openstack
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          secrets: {etcdKey: shop-etcd-key}
    fixed:
      files:
        clusters/shop.yaml: |
          platform: openstack
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          secrets: {etcdKey: shop-etcd-key}
          openstack: {flavor: m1.xlarge}

field-limit:
  why: >-
    HyperShift's API limits the length of many lists and texts, and the range of some numbers. For example, a pool takes at most 10 entries
    in `config` and 50 taints, and the MTU of OVN-Kubernetes lies between 576 and 9216. A few lists, such as OpenStack's tags, must not have
    an entry twice. The rule checks these limits even if you have not pinned the hub's CRDs.
  consequence: >-
    The CRDs hold nearly all of these limits, so the hub rejects the HostedCluster or the NodePool and Argo CD's sync fails. The hub rejects
    the whole object, so other changes to it in the same commit are not applied either.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/nodepool_types.go, at: NodePoolSpec}
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: HostedClusterSpec}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          nodePools:
            workers:
              replicas: 2
              config: [chrony, sysctl, kdump, audit, multipath, iscsi, nvme, motd, sshd, journald, udev]
    fixed:
      note: One ConfigMap can hold several MachineConfigs, so join some of them.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          nodePools:
            workers:
              replicas: 2
              config: [chrony, sysctl, kdump, audit, storage, motd, sshd, journald, udev]

field-too-new:
  why: >-
    The hub's HyperShift operator installs the CRDs, so its version decides which fields and values exist. The version of the hosted cluster
    does not matter for this. The rule finds a field of the HostedCluster, or a disabled capability, that came with a later operator than
    `hub.hypershift` in fleet.yaml.
  consequence: >-
    The hub either rejects the HostedCluster, or drops the field that it does not know and creates the cluster without that setting. Several
    of these fields, such as the MTU and the capabilities, cannot be changed once the cluster exists.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/operator.go, at: OVNKubernetesConfig}
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: OptionalCapability}
  example:
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        network: {ovnKubernetesMTU: 1300}
    fails:
      files:
        fleet.yaml: |
          hub: {hypershift: "4.21"}
    fixed:
      note: Upgrade the hub's multicluster engine before you create the cluster, and then record the operator's version.
      files:
        fleet.yaml: |
          hub: {hypershift: "4.22"}

storage-class:
  why: >-
    etcd, the root volumes of KubeVirt workers and the assisted installer all take their volumes from the hub's storage classes, and so do
    the classes in `kubevirt.storageClassMapping`. If `hub.storageClasses` in fleet.yaml lists the hub's classes, the rule finds a class
    that is not in that list. It also finds a volume that names no class while the hub has no default one.
  consequence: >-
    The hub admits every object, but the PersistentVolumeClaim stays Pending, so the etcd member, the virtual machine or the installer that
    needs it never starts. The class of etcd cannot be changed afterwards: you must create a class of that name on the hub, or delete the
    cluster and create it again.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: PersistentVolumeEtcdStorageSpec}
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/kubevirt/kubevirt.go, at: virtualMachineTemplateBase}
  example:
    given:
      fleet.yaml: |
        hub:
          storageClasses:
            ceph-rbd: {default: true, rwx: true}
            local-nvme: {}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          etcd: {storageClass: local-nmve}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          etcd: {storageClass: local-nvme}

etcd-unencrypted:
  why: >-
    A hosted cluster keeps its Secrets in etcd, whose volumes are on the hub. On KubeVirt, HyperShift generates an encryption key if you set
    none. On the Agent and OpenStack platforms it does not, so encryption is off unless `secrets.etcdKey` names a Secret with a key.
  consequence: >-
    The cluster works, but anybody who can read etcd's volumes or a backup of etcd can read all of the cluster's Secrets. You can add a key
    later, which does not protect the backups that were taken before.
  sources:
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: reconcileKubevirtPlatformDefaultSettings
    - repo: openshift/hypershift
      path: control-plane-operator/controllers/hostedcontrolplane/v2/kas/secretencryption.go
      at: secretEncryptionConfigPredicate
  example:
    fails:
      files:
        clusters/shop.yaml: |
          platform: openstack
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          openstack: {flavor: m1.xlarge}
    fixed:
      files:
        clusters/shop.yaml: |
          platform: openstack
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          openstack: {flavor: m1.xlarge}
          secrets: {etcdKey: shop-etcd-key}

etcd-too-small:
  why: >-
    etcd holds every object of the hosted cluster, and HyperShift's default size for its volume is 8Gi. A size below 1Gi leaves little or no
    room beyond etcd's own log. Such a size is nearly always a wrong unit, such as `Mi` for `Gi`.
  consequence: >-
    The hub admits any size. When the volume is full, etcd cannot write, and the cluster's API stops working. The size in the HostedCluster
    cannot be changed once the cluster exists.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: PersistentVolumeEtcdStorageSpec}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          etcd: {size: 8Mi}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          etcd: {size: 8Gi}

capabilities:
  why: >-
    Capabilities are the optional parts of OpenShift, such as the console and the image registry. A capability cannot be both enabled and
    disabled. `Ingress` can be disabled only together with `Console`, because the console is served through the router.
  consequence: >-
    The hub rejects the HostedCluster, so Argo CD's sync fails and the cluster is not created. Choose the capabilities with care, since they
    cannot be changed once the cluster exists.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: type Capabilities struct}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          capabilities: {disabled: [Ingress]}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          capabilities: {disabled: [Ingress, Console]}

pool-arch:
  why: >-
    Each platform supports only some CPU architectures for its workers. KubeVirt has `amd64`, and `s390x` from HyperShift 4.21. The Agent
    platform has `amd64`, `arm64` and `ppc64le`, and OpenStack has only `amd64`.
  consequence: >-
    The hub rejects the NodePool for most of these combinations, such as `arm64` on KubeVirt. For the others, HyperShift sets the NodePool's
    condition `ValidArchPlatform` to False. A pool's architecture cannot be changed, so such a pool has to be replaced by a new one.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/nodepool_controller.go, at: isArchAndPlatformSupported}
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/nodepool_types.go, at: NodePoolSpec}
  example:
    fails:
      note: The platform is KubeVirt, which is the default.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          arch: arm64
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          arch: amd64

pool-size:
  why: >-
    A pool has either a fixed number of nodes or autoscaling, and never both. With autoscaling, the maximum must not be below the minimum.
    The minimum must be at least 1, because HyperShift cannot scale a pool up from zero on KubeVirt, Agent or OpenStack.
  consequence: >-
    The hub rejects the NodePool, and Argo CD's sync fails. A new pool is not created, and a running pool keeps its previous settings.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/nodepool_types.go, at: NodePoolSpec}
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/nodepool_types.go, at: NodePoolAutoScaling}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          autoscaling: {min: 0, max: 5}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          autoscaling: {min: 1, max: 5}

pool-rollout:
  why: >-
    A pool's rollout settings say how many nodes HyperShift may add (`maxSurge`) or take away (`maxUnavailable`) while it updates the pool.
    Each must be a number of nodes or a percentage, and they must not both be 0. The rule also finds an override whose parts do not agree,
    such as `inPlace` settings in a pool that replaces its nodes, or a `replace` block without a strategy.
  consequence: >-
    The hub rejects a NodePool with settings of the other upgrade type or strategy. If the strategy is incomplete, HyperShift sets the
    NodePool's condition `UpdateManagementEnabled` to False and stops working on the pool. With a step that cannot be read, or with both
    steps 0, HyperShift cannot update the nodes until you correct the settings.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/nodepool_controller.go, at: validateManagement}
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/nodepool_types.go, at: type RollingUpdate struct}
  example:
    fails:
      note: The default of `maxUnavailable` is 0 too, so no node could ever be replaced.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          replace: {maxSurge: 0}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          replace: {maxSurge: 0, maxUnavailable: 1}

pool-mismatch:
  why: >-
    A NodePool names its cluster in `spec.clusterName`, and its platform in `spec.platform.type`. hcpfleet sets both from the cluster's
    file, so they differ from the cluster's only through an override, often one that was copied from another cluster. All pools of a hosted
    cluster must be on the cluster's own platform.
  consequence: >-
    HyperShift looks for the HostedCluster that the pool names. If there is none, the pool gets no nodes, and if it is another cluster of
    the namespace, the nodes join that one. A pool of another platform gets no working nodes. Neither field can be changed, so the NodePool
    has to be deleted and created again.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/nodepool_controller.go, at: GetHostedClusterByName}
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/nodepool_types.go, at: ClusterName is immutable}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          nodePools:
            workers:
              replicas: 2
              overrides:
                spec: {clusterName: blog}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          nodePools:
            workers:
              replicas: 2

no-workers:
  why: >-
    The control plane runs on the hub, but the router and the console run on the cluster's own workers. They need a worker without a
    `NoSchedule` or `NoExecute` taint. The rule finds a cluster that has no workers, or whose workers all have such a taint. Accept the rule
    for a cluster that you have scaled to zero on purpose.
  consequence: >-
    The cluster's API works, but the pods of the router and the console stay Pending, so no Route answers. A new cluster does not finish its
    installation, and its version stays `Partial`. Adding an untainted worker fixes that.
  sources:
    - repo: openshift/hypershift
      path: control-plane-operator/hostedclusterconfigoperator/controllers/resources/ingress/reconcile.go
      at: ReconcileDefaultIngressController
  example:
    fails:
      note: The taint is on the default pool, which is the only one.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          taints: [{key: dedicated, value: batch, effect: NoSchedule}]
    fixed:
      note: Put the taint on a second pool.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          nodePools:
            batch:
              replicas: 2
              taints: [{key: dedicated, value: batch, effect: NoSchedule}]

too-few-workers:
  why: >-
    With `availability.infrastructure: HighlyAvailable`, which is hcpfleet's default, HyperShift runs two replicas of the cluster's router.
    Each replica needs a worker of its own. The rule finds a cluster that can have only one worker without a `NoSchedule` or `NoExecute`
    taint.
  consequence: >-
    The second router pod stays Pending until you add a worker. Routes work through the first pod, and stop whenever the one worker is down.
    HyperShift sets the number of routers only when it creates the cluster, so choose `SingleReplica` before the first sync.
  sources:
    - repo: openshift/hypershift
      path: control-plane-operator/hostedclusterconfigoperator/controllers/resources/ingress/params.go
      at: NewIngressParams
    - repo: openshift/hypershift
      path: control-plane-operator/hostedclusterconfigoperator/controllers/resources/ingress/reconcile.go
      at: ReconcileDefaultIngressController
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          workerReplicas: 1
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          workerReplicas: 2

invalid-node-config:
  why: >-
    A pool's `config` and `tuningConfig` name ConfigMaps that hold manifests as text, which the hub does not check. `tuningConfig` takes a
    Tuned or a PerformanceProfile, and `config` takes a MachineConfig, a KubeletConfig and a few other kinds. If the fleet declares the
    ConfigMap, the rule reads the text as HyperShift does, and finds broken YAML, a wrong kind and invalid settings. It also finds a pool
    with two PerformanceProfiles, or with both a PerformanceProfile and a KubeletConfig.
  consequence: >-
    The hub admits the ConfigMap and the NodePool. HyperShift then sets the NodePool's condition `ValidMachineConfig` or `ValidTuningConfig`
    to False. A new pool gets no nodes, and a running pool is not updated, until you correct the ConfigMap.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/config.go, at: defaultAndValidateConfigManifest}
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/nto.go, at: validateTuningConfigManifest}
  example:
    fails:
      note: A Tuned belongs in `tuningConfig`, and under the key `tuning` of its ConfigMap.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          nodePools:
            search: {replicas: 2, config: [sysctl]}
          extraManifests:
            - apiVersion: v1
              kind: ConfigMap
              metadata: {name: sysctl, namespace: clusters}
              data:
                config: |
                  apiVersion: tuned.openshift.io/v1
                  kind: Tuned
                  metadata: {name: sysctl}
                  spec:
                    profile: [{name: sysctl, data: "[sysctl]\nvm.max_map_count=262144"}]
                    recommend: [{priority: 20, profile: sysctl}]
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          nodePools:
            search: {replicas: 2, tuningConfig: [sysctl]}
          extraManifests:
            - apiVersion: v1
              kind: ConfigMap
              metadata: {name: sysctl, namespace: clusters}
              data:
                tuning: |
                  apiVersion: tuned.openshift.io/v1
                  kind: Tuned
                  metadata: {name: sysctl}
                  spec:
                    profile: [{name: sysctl, data: "[sysctl]\nvm.max_map_count=262144"}]
                    recommend: [{priority: 20, profile: sysctl}]

invalid-authentication:
  why: >-
    An override of `spec.configuration.authentication` must set `type` to `IntegratedOAuth`, `OIDC` or `None`, because HyperShift has no
    default for it. With `OIDC`, HyperShift turns the providers into the configuration of the cluster's API server, and checks that with
    Kubernetes' own code. The rule runs the same check. It finds, for example, an issuer that does not use https, a missing claim for the
    user name, and an expression that does not compile.
  consequence: >-
    HyperShift sets the HostedCluster's condition `ValidConfiguration` to False and stops working on the cluster, if the hub has not
    rejected the object already. A new cluster is not installed, and a running one takes no further changes, until you correct the settings.
  sources:
    - {repo: openshift/hypershift, path: support/validations/authentication.go, at: ValidateAuthenticationSpec}
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: validateOCPConfigurations
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          overrides:
            hostedCluster:
              spec:
                configuration:
                  authentication:
                    type: OIDC
                    oidcProviders:
                      - name: sso
                        issuer: {issuerURL: "http://sso.example.com", audiences: [shop]}
                        claimMappings: {username: {claim: email}}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          overrides:
            hostedCluster:
              spec:
                configuration:
                  authentication:
                    type: OIDC
                    oidcProviders:
                      - name: sso
                        issuer: {issuerURL: "https://sso.example.com", audiences: [shop]}
                        claimMappings: {username: {claim: email}}

overwritten-issuer:
  why: >-
    On a standalone OpenShift cluster, `serviceAccountIssuer` in the authentication settings sets the issuer of service account tokens. On a
    hosted cluster, HyperShift always replaces that value with the HostedCluster's `spec.issuerURL`. The rule finds an override that sets
    `serviceAccountIssuer` to anything else.
  consequence: >-
    The cluster starts and reports no error, but its tokens do not have the issuer that you set. An outside service that trusts your issuer
    rejects them. `spec.issuerURL` cannot be changed once the cluster exists.
  sources:
    - {repo: openshift/hypershift, path: support/globalconfig/authentication.go, at: ReconcileAuthenticationConfiguration}
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: issuerURL is immutable}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          overrides:
            hostedCluster:
              spec:
                configuration:
                  authentication: {type: IntegratedOAuth, serviceAccountIssuer: "https://oidc.example.com/shop"}
    fixed:
      note: Set `issuerURL` instead, before the cluster is created.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          overrides:
            hostedCluster:
              spec:
                issuerURL: https://oidc.example.com/shop

invalid-encryption:
  why: >-
    HyperShift encrypts a cluster's Secrets in etcd either with a key from a Secret on the hub (`aescbc`), or through a cloud's key
    management service (`kms`). It has no such service for KubeVirt, Agent or OpenStack. The rule finds an override of
    `spec.secretEncryption` that asks for `kms`. Outside KubeVirt, where HyperShift generates no key, it also finds `aescbc` without an
    active key.
  consequence: >-
    The hub admits the HostedCluster. HyperShift cannot write the encryption settings of the cluster's API server, so a new control plane
    does not start. The HyperShift operator reports the cause in its log, with words such as `kms metadata nil`.
  sources:
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: reconcileSecretEncryptionSync
    - repo: openshift/hypershift
      path: control-plane-operator/controllers/hostedcontrolplane/v2/kas/secretencryption.go
      at: adaptSecretEncryptionConfig
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          overrides:
            hostedCluster:
              spec:
                secretEncryption: {type: kms}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          secrets: {etcdKey: shop-etcd-key}

invalid-toleration:
  why: >-
    HyperShift copies a cluster's tolerations to every pod of its control plane. The HostedCluster's CRD does not check them, but Kubernetes
    checks those of a pod. The rule applies the same checks. For example, the operator `Exists` takes no value, a toleration without a key
    needs `Exists`, and `tolerationSeconds` needs the effect `NoExecute`.
  consequence: >-
    The hub admits the HostedCluster, and then rejects the Deployments that HyperShift makes from it, starting with
    `control-plane-operator`. A new control plane does not start, and a running one is not updated, until you correct the toleration.
  sources:
    - {repo: openshift/hypershift, path: support/controlplane-component/defaults.go, at: hcp.Spec.Tolerations}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          controlPlane:
            tolerations:
              - {key: dedicated, operator: Exists, value: control-planes}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          controlPlane:
            tolerations:
              - {key: dedicated, operator: Equal, value: control-planes}

invalid-ca-bundle:
  why: >-
    The certificate authorities of a proxy, and of an OIDC issuer, come from the key `ca-bundle.crt` of a ConfigMap. HyperShift parses that
    text, which for the proxy it does from 4.22. If the fleet declares the ConfigMap, the rule finds text that holds no certificate in PEM,
    or a certificate that cannot be read. It does not check whether a certificate has expired.
  consequence: >-
    For the proxy's bundle, HyperShift sets the HostedCluster's condition `ValidProxyConfiguration` to False, and the cluster does not trust
    the proxy's certificates. For an issuer's bundle, it sets `ValidConfiguration` to False and stops working on the cluster. Correcting the
    ConfigMap fixes both.
  sources:
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/internal/proxy/validation.go
      at: ValidateProxyCAValidity
    - {repo: openshift/hypershift, path: support/validations/authentication.go, at: ValidateAuthenticationSpec}
  example:
    fails:
      note: The ConfigMap holds the path of the certificate, and not its text.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          proxy: {https: "http://proxy.example.com:3128", trustedCA: proxy-ca}
          extraManifests:
            - apiVersion: v1
              kind: ConfigMap
              metadata: {name: proxy-ca, namespace: clusters}
              data:
                ca-bundle.crt: /etc/pki/proxy-ca.pem
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          proxy: {https: "http://proxy.example.com:3128", trustedCA: proxy-ca}
          extraManifests:
            - apiVersion: v1
              kind: ConfigMap
              metadata: {name: proxy-ca, namespace: clusters}
              data:
                ca-bundle.crt: |
                  -----BEGIN CERTIFICATE-----
                  MIIBODCB66ADAgECAhRoxTQTLsa/LE7I+dtEszQq3au4TjAFBgMrZXAwEjEQMA4G
                  A1UEAwwHZXhhbXBsZTAeFw0yNjEyMjYxMDI3MzNaFw0zNjEyMjMxMDI3MzNaMBIx
                  EDAOBgNVBAMMB2V4YW1wbGUwKjAFBgMrZXADIQDs/1G/UuQGq5uhIZfQ92WdKO+K
                  FIGYEG0V3u4j1g8VFaNTMFEwHQYDVR0OBBYEFGZHjiUiYRB8kID8cgU5bpClBNKM
                  MB8GA1UdIwQYMBaAFGZHjiUiYRB8kID8cgU5bpClBNKMMA8GA1UdEwEB/wQFMAMB
                  Af8wBQYDK2VwA0EAXcnvhpjRM729FIi8fSqo4EhtmD4Z+XTgQDhUb3i5bmefP/TP
                  7mv1eosFgNfR2yxEh1AddatPbcqp4hTcT5wJCA==
                  -----END CERTIFICATE-----
