tool-version:
  why: >-
    `requires` in fleet.yaml states which versions of hcpfleet may work on the fleet. It keeps everybody's workstation and CI on versions
    that have the keys and the checks that the fleet relies on. Install a version in the range, or widen the range if it is out of date.
  consequence: >-
    An older hcpfleet could pass a change that a later version's rules would stop. Two versions could also write different files to
    `generated/`, so that each reports the other's output as drift.
  example:
    fails:
      note: The installed version is older than the range allows.
      files:
        fleet.yaml: |
          requires: ">=9.0.0"
    fixed:
      note: The range was too strict, and is widened.
      files:
        fleet.yaml: |
          requires: ">=0.1.0"

repo-path:
  why: >-
    `repo.path` tells Argo CD where the fleet folder is in the Git repository, and the default is the repository's root. Every generated
    Application reads from below that path. hcpfleet compares it with the folder's real place whenever one of the checkout's remotes is
    `repo.url`.
  consequence: >-
    Argo CD would look in the wrong folder. If nothing is there, the Applications fail with `app path does not exist`. If another fleet is
    there, as after copying a fleet's folder, Argo CD applies that fleet's objects to this hub.
  sources:
    - {repo: argoproj/argo-cd, path: util/app/path/path.go, at: ErrMessageAppPathDoesNotExist}
  example:
    given:
      east/clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      files:
        east/fleet.yaml: |
          apiVersion: hcpfleet/v1
          repo: {url: https://git.example.com/fleet.git}
      run: |
        git remote add origin https://git.example.com/fleet.git
        hcpfleet validate -C east
    fixed:
      files:
        east/fleet.yaml: |
          apiVersion: hcpfleet/v1
          repo: {url: https://git.example.com/fleet.git, path: east}

hub-domain-prefix:
  why: >-
    `hub.domain` is the hub's own domain: the part after `api.` in the address of its API server, and after `apps.` in the address of its
    console. hcpfleet adds those prefixes itself. `oc get dns.config.openshift.io cluster -o jsonpath='{.spec.baseDomain}'` prints the
    value. The domain is part of `noProxy`, so correcting it can replace the nodes of clusters that have a proxy.
  consequence: >-
    `describe` would show addresses and DNS records that do not exist, such as `*.apps.shop.apps.apps.hub.example.com`. The checks that
    compare a name with the hub's domain would use the wrong domain, and so would `noProxy`.
  example:
    fails:
      files:
        fleet.yaml: |
          hub: {domain: apps.hub.example.com}
    fixed:
      files:
        fleet.yaml: |
          hub: {domain: hub.example.com}

second-operator-group:
  why: >-
    `setup.lvm` installs LVM Storage with an OperatorGroup, by default in the namespace `openshift-storage`. OpenShift Data Foundation uses
    the same namespace, and a namespace may have only one OperatorGroup. A storage class in `hub.storageClasses` whose name starts with
    `ocs-` suggests that the hub runs Data Foundation.
  consequence: >-
    The Operator Lifecycle Manager marks the operators in that namespace as Failed, with the reason `TooManyOperatorGroups`. That includes
    Data Foundation's, which worked before. They stay so until somebody deletes one of the two OperatorGroups.
  sources:
    - {repo: operator-framework/operator-lifecycle-manager, path: pkg/controller/operators/olm/operator.go, at: operatorGroupForCSV}
  example:
    fails:
      files:
        fleet.yaml: |
          hub:
            storageClasses:
              ocs-storagecluster-ceph-rbd: {default: true, rwx: true}
          setup:
            lvm: {devices: [/dev/vdb]}
    fixed:
      files:
        fleet.yaml: |
          hub:
            storageClasses:
              ocs-storagecluster-ceph-rbd: {default: true, rwx: true}
          setup:
            lvm: {devices: [/dev/vdb], namespace: openshift-lvm-storage}

invalid-accept:
  why: >-
    An `accept` list silences rules that you have considered and decided to live with. This rule finds an entry that is not the name of a
    rule. It also finds the name of a rule that can never be accepted, such as `unknown-key`, whose findings must be fixed.
  consequence: >-
    The entry would silence nothing, and a reviewer would believe that it did.
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          accept: [low-memroy]
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          accept: [low-memory]

marked-for-deletion:
  why: >-
    hcpfleet normally gives every object the sync options `Prune=false,Delete=false`, so that Argo CD never deletes it. `deletionPolicy:
    Delete` removes those options from a cluster or a pool, as the first of the two steps that delete it. This warning is a reminder that
    lasts until you take the second step and remove the file or the pool, or else remove the policy.
  consequence: >-
    A forgotten `Delete` would leave the cluster unprotected. Whoever later removes or renames its file would destroy the cluster and its
    data. A pool would likewise lose its nodes, if the cluster has `prune: true`.
  sources:
    - {repo: argoproj/argo-cd, path: docs/user-guide/sync-options.md, at: No Resource Deletion}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          deletionPolicy: Delete
    fixed:
      note: The cluster is to stay, so the line is removed.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22

paused-deletion:
  why: >-
    Pausing a cluster or a pool also pauses its objects in Cluster API, the component that creates and removes machines. A deletion needs
    Cluster API to remove those machines. End the pause first, let that change sync, and delete afterwards.
  consequence: >-
    The deletion starts, and then waits for machines that the paused Cluster API does not remove. HyperShift 4.22 lifts a HostedCluster's
    pause when it deletes the cluster, but earlier versions do not, and deleting a NodePool does not lift that pool's own pause.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go, at: pauseCAPICluster}
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/capi.go, at: pauseMachineDeployment}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          paused: true
          deletionPolicy: Delete
      also: [marked-for-deletion]
    fixed:
      note: >-
        Merge this first, and add `deletionPolicy: Delete` once it has synced.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          paused: false

secret-content:
  why: >-
    A fleet refers to Secrets by name, and never holds their content. This rule finds a Secret manifest with data, a private key, a pull
    secret, an access token, a password, and a URL with credentials. It also finds a secret written in a field that takes the name of a
    Secret. Create the Secret on the hub by hand, or have it delivered through `secretStore`.
  consequence: >-
    The secret would be committed and copied into `generated/`, where everybody who can read the repository can see it. It stays in Git's
    history after you remove it, so replace any secret that was ever committed.
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          identityProviders:
            - name: github
              type: GitHub
              github:
                clientID: shop
                clientSecret: example-value
                organizations: [example]
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          identityProviders:
            - name: github
              type: GitHub
              github:
                clientID: shop
                clientSecret: {name: shop-github-client}
                organizations: [example]
