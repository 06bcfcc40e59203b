fixed-address:
  why: >-
    `api.loadBalancerIP` reserves an address in MetalLB on the hub for the API server's Service, so the API server must be published as a
    LoadBalancer. The address must be one that a host can have, which excludes loopback, multicast, and the first and last address of the
    hub's machine network. It must be outside the hub's pod and service networks, and of an IP family that the hub has. A Service takes at
    most one address of each family.
  consequence: >-
    If the Service cannot use the reserved address, MetalLB silently gives it one from a shared pool, or none, and your DNS records point at
    the wrong place. If the Service does get an address that nobody can reach, the nodes cannot join.
  sources:
    - {repo: metallb/metallb, path: internal/allocator/allocator.go, at: pinnedPoolsForService}
  example:
    given:
      fleet.yaml: |
        hub:
          network: {machineCidr: 192.168.0.0/24}
    fails:
      note: This is the broadcast address of the hub's machine network.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api: {loadBalancerIP: 192.168.0.255}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api: {loadBalancerIP: 192.168.0.190}

public-name:
  why: >-
    `api.publicName` is a second name for the API server, which people use with a certificate that they trust. HyperShift creates no Route
    for that name, so it cannot work if the API server is published as a Route. The rule also finds a `secrets.apiCertificate` that names a
    Secret with another purpose, such as the pull secret or etcd's encryption key.
  consequence: >-
    With a Route, HyperShift puts the public name into a kubeconfig and the login settings, but no router serves it. With a shared Secret,
    cert-manager or the secret store would write the certificate into a Secret that the cluster needs for something else. If neither manages
    it, the API server would get a Secret that holds no certificate.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: kubeAPIServerDNSName}
    - repo: openshift/hypershift
      path: control-plane-operator/controllers/hostedcontrolplane/infra/infra.go
      at: reconcileAPIServerService
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api:
            type: Route
            hostname: api-int.shop.example.com
            publicName: api.shop.example.com
    fixed:
      note: The type is immutable, so on a running cluster remove `publicName` instead.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api:
            type: LoadBalancer
            hostname: api-int.shop.example.com
            publicName: api.shop.example.com

ignored-public-name:
  why: >-
    `api.publicName` sets the HostedCluster's field `kubeAPIServerDNSName`, which was added in 4.19. Both the hosted cluster and the hub's
    HyperShift operator must have that version or a later one.
  consequence: >-
    The field has no effect. HyperShift does not create the kubeconfig with the public name, in the Secret
    `<cluster>-custom-admin-kubeconfig`, and logins keep using the internal name.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: "only works in OCP version 4.19 or later"}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.18.9
          api: {publicName: api.shop.example.com}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.19.9
          api: {publicName: api.shop.example.com}

record-clash:
  why: >-
    With `dns.externalDns: true`, hcpfleet has external-dns on the hub publish the cluster's DNS records. This rule finds an entry of
    `extraManifests` that publishes one of the same names. It also finds a record that would be an alias (CNAME) at the top of the base
    domain or of the hub's domain. DNS allows no other record beside an alias, and the top of a zone always has others.
  consequence: >-
    Of two sources for one name, external-dns follows only one, so an edit to the other has no effect and the name may keep an old address.
    An alias at the top of a zone cannot be published, so that name would not lead to the cluster.
  sources:
    - {repo: kubernetes-sigs/external-dns, path: plan/conflict.go, at: PerResource}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          dns: {externalDns: true}
          api: {publicName: api.shop.example.com, loadBalancerIP: 192.168.0.190}
          extraManifests:
            - apiVersion: externaldns.k8s.io/v1alpha1
              kind: DNSEndpoint
              metadata: {name: shop-api}
              spec:
                endpoints: [{dnsName: api.shop.example.com, recordType: A, targets: [192.168.0.190]}]
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          dns: {externalDns: true}
          api: {publicName: api.shop.example.com, loadBalancerIP: 192.168.0.190}

no-record-target:
  why: >-
    To publish `api.publicName` through external-dns, hcpfleet must write the record's target into Git. It uses `api.loadBalancerIP` or
    `api.hostname` for that. With neither, the hub picks the load balancer's address only after the merge, so the target is not known. For a
    running cluster, create the record by hand and accept this rule.
  consequence: >-
    No record is generated for the public name, and HyperShift creates none either. The cluster runs, but the name and the kubeconfig that
    uses it do not work.
  sources:
    - repo: openshift/hypershift
      path: api/hypershift/v1beta1/hostedcluster_types.go
      at: should be manually configured in the DNS provider
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          dns: {externalDns: true}
          api: {publicName: api.shop.example.com}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          dns: {externalDns: true}
          api: {publicName: api.shop.example.com, loadBalancerIP: 192.168.0.190}
