service-list:
  why: >-
    A hosted control plane publishes four services: APIServer, OAuthServer for logins, Konnectivity for the tunnel to the nodes, and
    Ignition for the nodes' configuration. The HostedCluster must list each exactly once. An override of `spec.services` replaces the whole
    list, so prefer the keys `api` and `services`, which change one entry.
  consequence: >-
    The hub rejects a list of fewer than four entries. It admits a longer list that lacks a service, and HyperShift then fails with `service
    strategy not specified` and never finishes the control plane. Of two entries for one service, HyperShift uses only the first. The list
    is immutable.
  sources:
    - repo: openshift/hypershift
      path: control-plane-operator/controllers/hostedcontrolplane/infra/infra.go
      at: service strategy not specified
    - {repo: openshift/hypershift, path: support/netutil/expose.go, at: ServicePublishingStrategyByTypeByHC}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          overrides:
            hostedCluster:
              spec:
                services:
                  - {service: Konnectivity, servicePublishingStrategy: {type: LoadBalancer}}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          services:
            konnectivity: {type: LoadBalancer}

service-type:
  why: >-
    HyperShift can publish the API server and Konnectivity as a LoadBalancer, a NodePort or a Route. On the platforms that hcpfleet
    supports, it can publish OAuth and Ignition only as a Route or a NodePort. The rule also finds an override whose settings belong to
    another type, such as a `nodePort` block under the type Route.
  consequence: >-
    The hub admits a type that HyperShift does not implement. The control plane's operator then fails with an error about the publishing
    strategy, and the cluster never comes up. The services are immutable, so the cluster has to be created again. Settings of another type
    make the hub reject the HostedCluster.
  sources:
    - {repo: openshift/hypershift, path: control-plane-operator/controllers/hostedcontrolplane/oauth/service.go, at: ReconcileService}
    - repo: openshift/hypershift
      path: control-plane-operator/controllers/hostedcontrolplane/v2/ignitionserver/service.go
      at: invalid publishing strategy
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: type ServicePublishingStrategy struct}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          services:
            ignition: {type: LoadBalancer}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          services:
            ignition: {type: Route}

service-incomplete:
  why: >-
    Nodes and users need to know where to find each service of the control plane. HyperShift learns a load balancer's address by itself. For
    a NodePort you must set an `address` that leads to the hub's nodes, and for an API server that is published as a Route you must set a
    `hostname`.
  consequence: >-
    The hub rejects a NodePort without an address. It admits an API Route without a host name, and the control plane's operator then fails
    with `route hostname is required for service APIServer`. The services are immutable, so that cluster has to be created again.
  sources:
    - {repo: openshift/hypershift, path: control-plane-operator/controllers/hostedcontrolplane/kas/service.go, at: reconcileExternalRoute}
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: type NodePortPublishingStrategy struct}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api: {type: Route}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api: {type: Route, hostname: api.shop.example.com}

invalid-hostname:
  why: >-
    A service's `hostname` must be a full DNS name with at least one dot, and for a Route it must be in lowercase. A NodePort's `address`
    may be such a name or an IP address. Neither takes a scheme such as `https://`, or a port.
  consequence: >-
    The hub rejects the HostedCluster for most of these faults. It admits a few, such as capital letters in a Route's name, and the Route
    then cannot be created. The services are immutable, so that cluster has to be created again.
  sources:
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: hostname must be a valid domain name}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api: {hostname: "api.shop.example.com:6443"}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api: {hostname: api.shop.example.com}

node-port-range:
  why: >-
    A service that is published as a NodePort is a Service on the hub, so a fixed port must be in the hub's range, which is normally 30000
    to 32767. From 4.21, HyperShift also compares the API server's port with the hosted cluster's own `serviceNodePortRange`. The rule finds
    a malformed value of that field too. If you set no port, the hub picks a free one.
  consequence: >-
    The hub admits the HostedCluster. HyperShift then sets its condition `ValidConfiguration` to False, or fails to create the Service, and
    the cluster never comes up. The port is immutable, so a cluster with a wrong one has to be created again.
  sources:
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: validateNodePortPortRange
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api: {type: NodePort, address: nodes.example.com, port: 6443}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api: {type: NodePort, address: nodes.example.com, port: 30443}

single-node-address:
  why: >-
    When the API server is published as a NodePort, nodes and users reach it at the one `address` that you set. An IP address inside the
    hub's machine network is probably that of a single hub node. Use a DNS name that leads to several nodes. If the address is a virtual IP
    that moves between nodes, accept this rule.
  consequence: >-
    The cluster works until that hub node is rebooted or replaced. Workers and users then lose the API server, although the control plane
    still runs on other nodes. The address is immutable, so it cannot be pointed at another node.
  sources:
    - {repo: openshift/hypershift, path: control-plane-operator/controllers/hostedcontrolplane/kas/service.go, at: ReconcileServiceStatus}
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: Services is immutable}
  example:
    given:
      fleet.yaml: |
        hub:
          network: {machineCidr: 192.168.0.0/24}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api: {type: NodePort, address: 192.168.0.11}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api: {type: NodePort, address: nodes.hub.example.com}

certificate-clash:
  why: >-
    The API server presents your own certificate to every client that asks for one of its names. Nodes and pods trust only the cluster's
    internal certificate authority, so your certificate must not cover a name that they use, not even with a wildcard. Those names are
    `api.hostname`, `api.address` and internal ones such as `kubernetes.default.svc`. Give people a separate name in `api.publicName`.
  consequence: >-
    From 4.20, the hub rejects a HostedCluster whose certificate lists the load balancer's host name. For the other clashes, HyperShift sets
    the condition `ValidConfiguration` to False and stops reconciling the cluster. If the certificate were served, the nodes would refuse it
    and lose the API server.
  sources:
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/validations/ocpapiserver.go
      at: ValidateOCPAPIServerSANs
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: namedCertificates}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api:
            hostname: api.shop.example.com
            publicName: api.shop.example.com
    fixed:
      note: >-
        `api.hostname` is immutable, so on a running cluster change `api.publicName` instead.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api:
            hostname: api-int.shop.example.com
            publicName: api.shop.example.com

wildcard-routes:
  why: >-
    With passthrough ingress, which is the default on KubeVirt, the hub's router forwards the traffic for a hosted cluster's applications.
    HyperShift creates one wildcard Route on the hub for that. OpenShift's router admits wildcard Routes only if it is configured to, and
    `hub.wildcardRoutes: false` says that this hub's is not.
  consequence: >-
    The hub's router rejects the Route with `wildcard routes are not allowed`. The cluster's console and applications cannot be reached, and
    its installation stays `Partial`. Allowing wildcard Routes on the hub repairs it.
  sources:
    - repo: openshift/hypershift
      path: control-plane-operator/hostedclusterconfigoperator/controllers/resources/ingress/reconcile.go
      at: ReconcileDefaultIngressPassthroughRoute
    - {repo: openshift/router, path: pkg/cmd/infra/router/router.go, at: RouteAdmissionFunc}
    - {repo: openshift/hypershift, path: docs/content/how-to/kubevirt/ingress-and-dns.md, at: Default Ingress and DNS Behavior}
  example:
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    fails:
      files:
        fleet.yaml: |
          hub: {wildcardRoutes: false}
    fixed:
      note: The hub Application configures the router.
      files:
        fleet.yaml: |
          hub: {wildcardRoutes: false}
          setup: {wildcardRoutes: true}

passthrough-domain:
  why: >-
    Passthrough ingress means that the hub's router forwards the traffic for a cluster's applications to its workers. It is the default for
    KubeVirt workers without a VLAN. That traffic must first arrive at the hub's router. The hub's wildcard DNS record does
    that for names under the hub's apps domain, which HyperShift uses if you set no base domain. Any other base domain needs a record of
    your own that points `*.apps.<cluster>.<baseDomain>` at the hub's router. If you have that record, accept this rule.
  consequence: >-
    HyperShift creates the Route on the hub, but no DNS name leads to it. The console and the applications cannot be reached, and the
    installation stays `Partial` until you create the record. The base domain itself is immutable.
  sources:
    - repo: openshift/hypershift
      path: control-plane-operator/hostedclusterconfigoperator/controllers/resources/ingress/reconcile.go
      at: ReconcileDefaultIngressPassthroughRoute
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/hostedcluster/hostedcluster_controller.go
      at: reconcileKubevirtPlatformDefaultSettings
  example:
    given:
      fleet.yaml: |
        hub: {domain: hub.example.com}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          ingress: {type: Passthrough}
          dns: {baseDomain: example.com}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          ingress: {type: Passthrough}

passthrough-mismatch:
  why: >-
    With passthrough ingress, the hub forwards only the names under `apps.<cluster>.<baseDomain>`. HyperShift builds that domain from the
    cluster's name, whatever domain the hosted cluster uses for its Routes. This rule finds the two settings that move those Routes
    elsewhere: a `baseDomainPrefix` that is not the cluster's name, and another domain in `configuration.ingress`.
  consequence: >-
    The hub's router has no Route for the host names that the cluster really uses. The console and the applications cannot be reached, and
    the installation does not complete. The prefix is immutable, so a cluster with a wrong one has to be created again.
  sources:
    - repo: openshift/hypershift
      path: control-plane-operator/hostedclusterconfigoperator/controllers/resources/ingress/reconcile.go
      at: ReconcileDefaultIngressPassthroughRoute
    - {repo: openshift/hypershift, path: support/globalconfig/dns.go, at: BaseDomainPrefix}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          dns: {baseDomain: apps.hub.example.com, baseDomainPrefix: store}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          dns: {baseDomain: apps.hub.example.com}

no-ingress:
  why: >-
    Something must carry the traffic for `*.apps.<cluster>.<baseDomain>` to the cluster's router, which runs on the workers. HyperShift
    arranges that only on OpenStack, and on KubeVirt with passthrough ingress. Elsewhere, set `ingress.addresses`, and hcpfleet installs
    MetalLB in the cluster to serve them. If you have a load balancer of your own, accept this rule.
  consequence: >-
    The control plane and the nodes come up, but the console and the applications cannot be reached. The cluster's console and ingress
    operators fail their health checks, so the installation stays `Partial` until you add a load balancer and its DNS record.
  sources:
    - repo: openshift/hypershift
      path: control-plane-operator/hostedclusterconfigoperator/controllers/resources/ingress/reconcile.go
      at: ReconcileDefaultIngressController
    - {repo: openshift/hypershift, path: docs/content/how-to/kubevirt/ingress-and-dns.md, at: Customized Ingress and DNS Behavior}
  example:
    given:
      fleet.yaml: |
        setup:
          inventories: {rack-a: {}}
        defaults:
          platform: Agent
          agent: {inventory: rack-a}
          secrets: {etcdKey: "${cluster}-etcd-key"}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          ingress: {addresses: [192.168.20.10]}

ingress-address:
  why: >-
    The cluster's router takes the first of `ingress.addresses`, and MetalLB announces that address on the workers' local network. The
    address should therefore be inside `network.machineCidr`, and it must be of an IP family that the cluster's service network has. If the
    workers also have a second subnet that holds the address, accept this rule.
  consequence: >-
    An address outside the workers' subnet is announced where no client or gateway asks for it. An address of the wrong family is never
    assigned to the router's Service. In both cases, the console and the applications cannot be reached.
  sources:
    - {repo: metallb/metallb, path: website/content/concepts/layer2.md, at: ARP}
  example:
    given:
      fleet.yaml: |
        setup:
          inventories: {rack-a: {}}
        defaults:
          platform: Agent
          agent: {inventory: rack-a}
          secrets: {etcdKey: "${cluster}-etcd-key"}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          network: {machineCidr: 192.168.20.0/24}
          ingress: {addresses: [192.168.30.10]}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          network: {machineCidr: 192.168.20.0/24}
          ingress: {addresses: [192.168.20.10]}

ingress-on-pod-network:
  why: >-
    `ingress.addresses` installs MetalLB in the hosted cluster, where a worker answers for each address on its local network. KubeVirt
    workers that have only the hub's pod network are not on any network that your clients share. Put the workers on a VLAN, or use
    passthrough ingress, which goes through the hub's router.
  consequence: >-
    MetalLB assigns the address to the router's Service, but its announcements never leave the hub's pod network. The console and the
    applications cannot be reached, and the installation does not complete.
  sources:
    - {repo: metallb/metallb, path: website/content/concepts/layer2.md, at: ARP}
  example:
    given:
      fleet.yaml: |
        hub: {vlanBridge: br-vlans}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          ingress: {addresses: [192.168.30.10]}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          dns: {baseDomain: example.com}
          network: {vlanId: 30}
          ingress: {addresses: [192.168.30.10]}

defaulted-service:
  why: >-
    For a KubeVirt cluster, HyperShift has a webhook that adds any of the four services of the control plane that the HostedCluster leaves
    out. That webhook is an option of HyperShift's installation, so not every hub runs it. List all four services. For a running cluster,
    copy the list from the hub, since its order cannot change either.
  consequence: >-
    On a hub without the webhook, the control plane fails with `service strategy not specified`. On a hub with it, the stored list is longer
    than the one in Git. The list is immutable, so the hub rejects a sync that sends the shorter one again.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/hostedcluster/hostedcluster_webhook.go, at: hostedClusterDefaulter}
    - {repo: openshift/hypershift, path: cmd/install/install.go, at: enable-defaulting-webhook}
    - {repo: openshift/hypershift, path: api/hypershift/v1beta1/hostedcluster_types.go, at: Services is immutable}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          overrides:
            hostedCluster:
              spec:
                services:
                  - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
                  - {service: OIDC, servicePublishingStrategy: {type: Route}}
                  - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
                  - {service: Ignition, servicePublishingStrategy: {type: Route}}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          overrides:
            hostedCluster:
              spec:
                services:
                  - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
                  - {service: OIDC, servicePublishingStrategy: {type: Route}}
                  - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
                  - {service: Ignition, servicePublishingStrategy: {type: Route}}
                  - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}

hub-router-hostname:
  why: >-
    When the API server is published as a Route with a host name, HyperShift starts a separate router for that control plane, which serves
    all of its Routes. A name under the hub's apps domain does not lead there, because the hub's wildcard DNS record points at the hub's own
    router. Use another domain, or create a record for the exact name and accept this rule.
  consequence: >-
    Requests for the name arrive at the hub's router and not at the control plane's, which is the one that HyperShift sets up to serve them.
    Nodes and users may then be unable to reach the service. The host name is immutable, so only a DNS record can repair a running cluster.
  sources:
    - {repo: openshift/hypershift, path: support/netutil/visibility.go, at: LabelHCPRoutes}
  example:
    given:
      fleet.yaml: |
        hub: {domain: hub.example.com}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api: {type: Route, hostname: api-shop.apps.hub.example.com}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          api: {type: Route, hostname: api.shop.example.com}
