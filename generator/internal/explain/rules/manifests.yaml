import-unreadable:
  why: >-
    `hcpfleet import` reads what `oc apply -f` takes: Kubernetes objects in YAML or JSON. The rule finds input that is not such text or is
    too large, a document without `apiVersion` or `kind`, and two objects without a `---` line between them. It is only a warning for a
    document that shows no sign of a cluster, and that document is left out.
  consequence: >-
    A HostedCluster or a NodePool in the broken document would be missed without a word. The import would look complete, while that cluster
    or pool kept running outside the fleet.
  example:
    fails:
      note: No `---` line separates the two objects.
      files:
        shop.yaml: |
          apiVersion: hypershift.openshift.io/v1beta1
          kind: HostedCluster
          metadata: {name: shop, namespace: clusters}
          spec:
            release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
            pullSecret: {name: pull-secret}
            platform: {type: KubeVirt}
            services:
              - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
              - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
              - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
              - {service: Ignition, servicePublishingStrategy: {type: Route}}
          apiVersion: hypershift.openshift.io/v1beta1
          kind: NodePool
          metadata: {name: shop, namespace: clusters}
          spec:
            clusterName: shop
            release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
            management: {upgradeType: Replace}
            platform: {type: KubeVirt, kubevirt: {}}
            replicas: 2
      run: hcpfleet import shop.yaml
    fixed:
      files:
        shop.yaml: |
          apiVersion: hypershift.openshift.io/v1beta1
          kind: HostedCluster
          metadata: {name: shop, namespace: clusters}
          spec:
            release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
            pullSecret: {name: pull-secret}
            platform: {type: KubeVirt}
            services:
              - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
              - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
              - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
              - {service: Ignition, servicePublishingStrategy: {type: Route}}
          ---
          apiVersion: hypershift.openshift.io/v1beta1
          kind: NodePool
          metadata: {name: shop, namespace: clusters}
          spec:
            clusterName: shop
            release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
            management: {upgradeType: Replace}
            platform: {type: KubeVirt, kubevirt: {}}
            replicas: 2
import-template:
  why: >-
    `hcpfleet import` needs the values that the hub really has, and a template holds only placeholders for them. The rule finds a Helm
    chart, an OpenShift Template, a file with template syntax, and a value with a placeholder such as `${NAME}`. Render the template first,
    or import the running cluster from the output of `oc get`.
  consequence: >-
    The placeholders would be copied into the cluster's file as if they were values. The generated objects would then differ from the ones
    that run, or would name things that do not exist.
  example:
    given:
      shop.yaml: |
        apiVersion: hypershift.openshift.io/v1beta1
        kind: HostedCluster
        metadata: {name: shop, namespace: clusters}
        spec:
          release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
          pullSecret: {name: pull-secret}
          platform: {type: KubeVirt}
          services:
            - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
            - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
            - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
            - {service: Ignition, servicePublishingStrategy: {type: Route}}
        ---
        apiVersion: hypershift.openshift.io/v1beta1
        kind: NodePool
        metadata: {name: shop, namespace: clusters}
        spec:
          clusterName: shop
          release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
          management: {upgradeType: Replace}
          platform: {type: KubeVirt, kubevirt: {}}
          replicas: ${WORKERS}
    fails:
      run: hcpfleet import shop.yaml
    fixed:
      run: sed 's/${WORKERS}/2/' shop.yaml | hcpfleet import -
import-kustomize:
  why: >-
    `hcpfleet import` builds a folder that has a kustomization, because the files in it may be patches or may lack their patches. It never
    uses the network and runs no other program. The rule finds a kustomization that needs a remote base, a Helm chart or a plugin, and one
    that Kustomize cannot build at all. If it needs one of those three, pipe the output of `kustomize build` into `hcpfleet import -`.
  consequence: >-
    The clusters of that folder would be missed, or would be read without their patches. A file made from unpatched manifests would change
    the running cluster at its first sync.
  example:
    given:
      overlay/shop.yaml: |
        apiVersion: hypershift.openshift.io/v1beta1
        kind: HostedCluster
        metadata: {name: shop, namespace: clusters}
        spec:
          release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
          pullSecret: {name: pull-secret}
          platform: {type: KubeVirt}
          services:
            - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
            - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
            - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
            - {service: Ignition, servicePublishingStrategy: {type: Route}}
        ---
        apiVersion: hypershift.openshift.io/v1beta1
        kind: NodePool
        metadata: {name: shop, namespace: clusters}
        spec:
          clusterName: shop
          release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
          management: {upgradeType: Replace}
          platform: {type: KubeVirt, kubevirt: {}}
          replicas: 2
    fails:
      note: The kustomization lists a file that does not exist.
      files:
        overlay/kustomization.yaml: |
          resources: [cluster.yaml]
      run: hcpfleet import overlay
    fixed:
      files:
        overlay/kustomization.yaml: |
          resources: [shop.yaml]
import-nothing:
  why: >-
    `hcpfleet import` writes a cluster file for each HostedCluster, and a line in a file of hosts for each BareMetalHost. Other objects,
    such as NodePools, are read only as parts of those. Input with neither kind usually comes from the wrong path, or from an `oc get` in
    the wrong namespace.
  consequence: >-
    The command would write nothing and still succeed. A script would go on as if the clusters were in the fleet.
  example:
    given:
      old/cluster.yaml: |
        apiVersion: hypershift.openshift.io/v1beta1
        kind: HostedCluster
        metadata: {name: shop, namespace: clusters}
        spec:
          release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
          pullSecret: {name: pull-secret}
          platform: {type: KubeVirt}
          services:
            - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
            - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
            - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
            - {service: Ignition, servicePublishingStrategy: {type: Route}}
      old/pool.yaml: |
        apiVersion: hypershift.openshift.io/v1beta1
        kind: NodePool
        metadata: {name: shop, namespace: clusters}
        spec:
          clusterName: shop
          release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
          management: {upgradeType: Replace}
          platform: {type: KubeVirt, kubevirt: {}}
          replicas: 2
    fails:
      run: hcpfleet import old/pool.yaml
    fixed:
      run: hcpfleet import old
import-unsupported:
  why: >-
    A fleet holds clusters on KubeVirt, Agent and OpenStack, in version `v1beta1` of HyperShift's API. The rule finds a cluster on another
    platform or with none, an object in another API version, a cluster whose name is not a DNS label, and a pool without a name. It also
    finds a cluster that is being deleted. That cluster gets no file, and the others are still imported.
  consequence: >-
    hcpfleet would write a file that cannot generate the objects that the cluster has. For a cluster that is being deleted, Argo CD would
    create a new, empty cluster of that name once the deletion had finished.
  example:
    given:
      old/cluster.yaml: |
        apiVersion: hypershift.openshift.io/v1beta1
        kind: HostedCluster
        metadata: {name: shop, namespace: clusters}
        spec:
          release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
          pullSecret: {name: pull-secret}
          platform: {type: KubeVirt}
          services:
            - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
            - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
            - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
            - {service: Ignition, servicePublishingStrategy: {type: Route}}
    fails:
      note: The pool's manifest was written for an earlier version of the API.
      files:
        old/pool.yaml: |
          apiVersion: hypershift.openshift.io/v1alpha1
          kind: NodePool
          metadata: {name: shop, namespace: clusters}
          spec:
            clusterName: shop
            release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
            management: {upgradeType: Replace}
            platform: {type: KubeVirt, kubevirt: {}}
            nodeCount: 2
      run: hcpfleet import old
    fixed:
      note: Read the pool with `oc get`, which prints it in the version that the hub serves.
      files:
        old/pool.yaml: |
          apiVersion: hypershift.openshift.io/v1beta1
          kind: NodePool
          metadata: {name: shop, namespace: clusters}
          spec:
            clusterName: shop
            release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
            management: {upgradeType: Replace}
            platform: {type: KubeVirt, kubevirt: {}}
            replicas: 2
import-exists:
  why: >-
    `hcpfleet import` never overwrites a cluster's file, because the file may hold edits and comments that the manifests lack. To import a
    cluster again, move its file away first, and then compare the two. The other clusters in the input are still imported.
  consequence: >-
    The file's comments, profiles and accepted rules would be lost, and so would any edit that has not reached the hub yet.
  example:
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
      shop.yaml: |
        apiVersion: hypershift.openshift.io/v1beta1
        kind: HostedCluster
        metadata: {name: shop, namespace: clusters}
        spec:
          release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
          pullSecret: {name: pull-secret}
          platform: {type: KubeVirt}
          services:
            - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
            - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
            - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
            - {service: Ignition, servicePublishingStrategy: {type: Route}}
        ---
        apiVersion: hypershift.openshift.io/v1beta1
        kind: NodePool
        metadata: {name: shop, namespace: clusters}
        spec:
          clusterName: shop
          release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
          management: {upgradeType: Replace}
          platform: {type: KubeVirt, kubevirt: {}}
          replicas: 2
    fails:
      run: hcpfleet import shop.yaml
    fixed:
      run: |
        mv clusters/shop.yaml shop-before.yaml
        hcpfleet import shop.yaml
import-conflict:
  why: >-
    The input can hold two different versions of one object, for example when a folder also has an old copy. hcpfleet cannot tell which of
    them the hub runs. The rule also finds two clusters with the same name in different namespaces, since a fleet's files and a hub's
    ManagedClusters go by name alone.
  consequence: >-
    The file would be made from one of the two by chance. If that is not the one that runs, the first sync changes the cluster, which can
    resize a pool or replace its nodes.
  example:
    given:
      old/shop.yaml: |
        apiVersion: hypershift.openshift.io/v1beta1
        kind: HostedCluster
        metadata: {name: shop, namespace: clusters}
        spec:
          release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
          pullSecret: {name: pull-secret}
          platform: {type: KubeVirt}
          services:
            - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
            - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
            - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
            - {service: Ignition, servicePublishingStrategy: {type: Route}}
        ---
        apiVersion: hypershift.openshift.io/v1beta1
        kind: NodePool
        metadata: {name: shop, namespace: clusters}
        spec:
          clusterName: shop
          release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
          management: {upgradeType: Replace}
          platform: {type: KubeVirt, kubevirt: {}}
          replicas: 2
      old/pool-draft.yaml: |
        apiVersion: hypershift.openshift.io/v1beta1
        kind: NodePool
        metadata: {name: shop, namespace: clusters}
        spec:
          clusterName: shop
          release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
          management: {upgradeType: Replace}
          platform: {type: KubeVirt, kubevirt: {}}
          replicas: 5
    fails:
      run: hcpfleet import old
    fixed:
      note: Give only the version that the hub has.
      run: hcpfleet import old/shop.yaml
import-password:
  why: >-
    A cluster's file is committed to Git, so it must not hold a secret. The rule finds a password inside a URL in the cluster's objects,
    most often in the address of a proxy. That cluster gets no file. Let the hub and the nodes use the proxy without a password, change the
    running cluster, and import it again.
  consequence: >-
    The password would be written to the cluster's file, and from there to generated/. Everybody who can read the repository could read it,
    and it would stay in Git's history after it was removed.
  example:
    given:
      old/pool.yaml: |
        apiVersion: hypershift.openshift.io/v1beta1
        kind: NodePool
        metadata: {name: shop, namespace: clusters}
        spec:
          clusterName: shop
          release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
          management: {upgradeType: Replace}
          platform: {type: KubeVirt, kubevirt: {}}
          replicas: 2
    fails:
      files:
        old/cluster.yaml: |
          apiVersion: hypershift.openshift.io/v1beta1
          kind: HostedCluster
          metadata: {name: shop, namespace: clusters}
          spec:
            release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
            pullSecret: {name: pull-secret}
            platform: {type: KubeVirt}
            services:
              - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
              - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
              - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
              - {service: Ignition, servicePublishingStrategy: {type: Route}}
            configuration:
              proxy: {httpsProxy: "http://shop:example@proxy.example.com:3128"}
      run: hcpfleet import old
    fixed:
      files:
        old/cluster.yaml: |
          apiVersion: hypershift.openshift.io/v1beta1
          kind: HostedCluster
          metadata: {name: shop, namespace: clusters}
          spec:
            release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
            pullSecret: {name: pull-secret}
            platform: {type: KubeVirt}
            services:
              - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
              - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
              - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
              - {service: Ignition, servicePublishingStrategy: {type: Route}}
            configuration:
              proxy: {httpsProxy: "http://proxy.example.com:3128"}
import-difference:
  why: >-
    Importing a cluster must not change it. `hcpfleet import` therefore generates the objects from each file before it writes the file, and
    compares them with the objects that you gave. The rule finds a field that would differ, an object that would be missing, and a pool that
    would be added. The cause is usually a value that the hub would not take as it is written, or something that the cluster would inherit
    from fleet.yaml.
  consequence: >-
    The first sync would change the running cluster. Depending on the field, HyperShift would replace its nodes, or the hub would reject the
    update.
  example:
    given:
      old/cluster.yaml: |
        apiVersion: hypershift.openshift.io/v1beta1
        kind: HostedCluster
        metadata: {name: shop, namespace: clusters}
        spec:
          release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
          pullSecret: {name: pull-secret}
          platform: {type: KubeVirt}
          services:
            - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
            - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
            - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
            - {service: Ignition, servicePublishingStrategy: {type: Route}}
    fails:
      note: A label's value must be text, and YAML reads this one as a boolean.
      files:
        old/pool.yaml: |
          apiVersion: hypershift.openshift.io/v1beta1
          kind: NodePool
          metadata: {name: shop, namespace: clusters}
          spec:
            clusterName: shop
            release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
            management: {upgradeType: Replace}
            platform: {type: KubeVirt, kubevirt: {}}
            replicas: 2
            nodeLabels: {gpu: true}
      run: hcpfleet import old
    fixed:
      files:
        old/pool.yaml: |
          apiVersion: hypershift.openshift.io/v1beta1
          kind: NodePool
          metadata: {name: shop, namespace: clusters}
          spec:
            clusterName: shop
            release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
            management: {upgradeType: Replace}
            platform: {type: KubeVirt, kubevirt: {}}
            replicas: 2
            nodeLabels: {gpu: "true"}
import-incomplete:
  why: >-
    `hcpfleet import` knows only the objects that you give it, and has to assume the rest. It warns if the input lacks a cluster's pools,
    its namespace or its release, the ManagedCluster of a running cluster, or a service that the hub adds at creation. The file is written
    all the same. If the cluster runs, delete the file and import the output of `oc get hostedcluster,nodepool,managedcluster -A -o yaml`.
  consequence: >-
    The file may not describe the cluster that runs. Pools that it lacks keep running outside Git, and a wrong namespace makes Argo CD
    create a second cluster. The hub rejects a shorter list of services, since that list is immutable. A ManagedCluster that was not in the
    input gets the fleet's cluster set and labels at the first sync.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: Services is immutable}
  example:
    given:
      old/cluster.yaml: |
        apiVersion: hypershift.openshift.io/v1beta1
        kind: HostedCluster
        metadata: {name: shop, namespace: clusters}
        spec:
          release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
          pullSecret: {name: pull-secret}
          platform: {type: KubeVirt}
          services:
            - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
            - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
            - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
            - {service: Ignition, servicePublishingStrategy: {type: Route}}
      old/pool.yaml: |
        apiVersion: hypershift.openshift.io/v1beta1
        kind: NodePool
        metadata: {name: shop, namespace: clusters}
        spec:
          clusterName: shop
          release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
          management: {upgradeType: Replace}
          platform: {type: KubeVirt, kubevirt: {}}
          replicas: 2
    fails:
      run: hcpfleet import old/cluster.yaml
    fixed:
      run: hcpfleet import old
import-takeover:
  why: >-
    The import keeps the specs of a HostedCluster and its pools, but the first sync also applies the objects around them. The rule warns of
    an object that another Argo CD Application has marked as its own, and of an object that the fleet would write differently or a second
    time. It also warns when the fleet's `secretStore` would take over Secrets that exist. The files are written all the same, and each hint
    gives the steps to take for the first sync.
  consequence: >-
    If another Application has marked an object, the fleet's sync fails with `Shared resource found` until the mark is removed. In the other
    cases the first sync succeeds, and changes something that is in use, such as a network attachment, an inventory or the content of a
    Secret.
  sources:
    - {repo: argoproj/argo-cd, path: docs/user-guide/sync-options.md, at: Fail the sync if a shared resource is found}
    - {repo: external-secrets/external-secrets, path: pkg/controllers/externalsecret/externalsecret_controller.go, at: mutationFunc}
  example:
    given:
      old/pool.yaml: |
        apiVersion: hypershift.openshift.io/v1beta1
        kind: NodePool
        metadata: {name: shop, namespace: clusters}
        spec:
          clusterName: shop
          release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
          management: {upgradeType: Replace}
          platform: {type: KubeVirt, kubevirt: {}}
          replicas: 2
    fails:
      note: The Application old-clusters has marked the HostedCluster.
      files:
        old/cluster.yaml: |
          apiVersion: hypershift.openshift.io/v1beta1
          kind: HostedCluster
          metadata:
            name: shop
            namespace: clusters
            annotations:
              argocd.argoproj.io/tracking-id: old-clusters:hypershift.openshift.io/HostedCluster:clusters/shop
          spec:
            release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
            pullSecret: {name: pull-secret}
            platform: {type: KubeVirt}
            services:
              - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
              - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
              - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
              - {service: Ignition, servicePublishingStrategy: {type: Route}}
      run: hcpfleet import old
    fixed:
      note: After the three steps in the hint, the cluster has left the old Application and has no mark.
      files:
        old/cluster.yaml: |
          apiVersion: hypershift.openshift.io/v1beta1
          kind: HostedCluster
          metadata: {name: shop, namespace: clusters}
          spec:
            release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.22-multi"}
            pullSecret: {name: pull-secret}
            platform: {type: KubeVirt}
            services:
              - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
              - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
              - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
              - {service: Ignition, servicePublishingStrategy: {type: Route}}
import-host-left-out:
  why: >-
    A fleet describes each bare-metal server in one line, and those lines cannot express every BareMetalHost. `hcpfleet import` leaves a
    host out rather than change it, for example if it is powered off, is being deleted, or has a setting for which there is no key. It also
    leaves hosts out if their inventory lists hosts already, since it overwrites nothing. You can write such a host's line by hand, and add
    a missing setting with `setup.patches`.
  consequence: >-
    The first sync would change the host. It would power on a server that somebody had switched off, or could drop a setting such as the
    choice of the disk to install on. A host that is left out stays on the hub as it is, outside Git.
  sources:
    - {repo: metal3-io/baremetal-operator, path: apis/metal3.io/v1alpha1/baremetalhost_types.go, at: "Should the host be powered on?"}
  example:
    fails:
      files:
        node-1.yaml: |
          apiVersion: metal3.io/v1alpha1
          kind: BareMetalHost
          metadata:
            name: node-1
            namespace: rack-a
            labels: {infraenvs.agent-install.openshift.io: rack-a}
          spec:
            bootMACAddress: b4:96:91:00:00:01
            bmc: {address: "redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1", credentialsName: node-1-bmc}
            online: false
      run: hcpfleet import node-1.yaml
    fixed:
      note: If the server is meant to be in service, power it on at the hub and import it again.
      files:
        node-1.yaml: |
          apiVersion: metal3.io/v1alpha1
          kind: BareMetalHost
          metadata:
            name: node-1
            namespace: rack-a
            labels: {infraenvs.agent-install.openshift.io: rack-a}
          spec:
            bootMACAddress: b4:96:91:00:00:01
            bmc: {address: "redfish-virtualmedia://10.9.0.1/redfish/v1/Systems/1", credentialsName: node-1-bmc}
            online: true
