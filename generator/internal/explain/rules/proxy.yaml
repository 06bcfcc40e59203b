invalid-proxy:
  why: >-
    `proxy.http` and `proxy.https` each take a URL that starts with `http://` or `https://` and has a host, and perhaps a valid port. The
    hub accepts any text in these fields, so it does not catch a missing scheme.
  consequence: >-
    The hub admits the HostedCluster. HyperShift then fails to generate the nodes' configuration, or gives the nodes a proxy that they
    cannot use, so new nodes do not join. The cluster's network operator reports `InvalidProxyConfig` for a URL that it cannot read.
  sources:
    - repo: openshift/hypershift
      path: hypershift-operator/controllers/nodepool/apiserver-haproxy/haproxy.go
      at: joinDefaultPortIfMissing
    - {repo: openshift/cluster-network-operator, path: pkg/controller/proxyconfig/validation.go, at: ValidateProxyConfig}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          proxy: {https: "proxy.example.com:3128"}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          proxy: {https: "http://proxy.example.com:3128"}

invalid-no-proxy:
  why: >-
    `proxy.noProxy` lists the destinations that bypass the proxy, and each entry must be a domain, an IP address or a CIDR. A domain with
    all the names below it is written `.example.com`, with no asterisk. An asterisk is valid only as the whole list. Entries are separated
    by commas, and not by spaces or semicolons.
  consequence: >-
    HyperShift passes the entry to the nodes unchecked, where it may match nothing, so that traffic which should bypass the proxy goes
    through it. The cluster's network operator becomes Degraded with `InvalidProxyConfig`. Correcting the list later replaces every node.
  sources:
    - {repo: openshift/hypershift, path: support/globalconfig/proxy.go, at: defaultProxyStatus}
    - {repo: openshift/cluster-network-operator, path: pkg/controller/proxyconfig/validation.go, at: ValidateProxyConfig}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          proxy:
            https: http://proxy.example.com:3128
            noProxy: ["*.example.com"]
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          proxy:
            https: http://proxy.example.com:3128
            noProxy: [.example.com]

degrading-proxy:
  why: >-
    The hosted cluster's network operator checks the proxy settings more strictly than the programs that use them. `proxy.http` must start
    with `http://`, although `proxy.https` can have either scheme. An entry of `proxy.noProxy` cannot have a port, a capital letter or an
    underscore, and cannot be empty. The operator also rejects `noProxy` without a proxy URL.
  consequence: >-
    HyperShift passes the settings to the nodes unchecked, so the cluster may well run. Its network operator becomes Degraded with
    `InvalidProxyConfig`, and stops updating the status of the cluster's Proxy object, which other operators read. Correcting the settings
    later replaces or restarts every node.
  sources:
    - {repo: openshift/cluster-network-operator, path: pkg/controller/proxyconfig/validation.go, at: ValidateProxyConfig}
    - {repo: openshift/hypershift, path: support/globalconfig/proxy.go, at: ReconcileInClusterProxyConfig}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          proxy:
            https: http://proxy.example.com:3128
            noProxy: ["registry.example.com:5000"]
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          proxy:
            https: http://proxy.example.com:3128
            noProxy: [registry.example.com]

no-proxy-typo:
  why: >-
    A mistyped range in `proxy.noProxy` is usually still a valid CIDR, so no other check notices it. This rule finds a private range that
    overlaps none of the networks that the fleet knows, but differs from one of them by a single typing error. If the range is really what
    you mean, accept this rule.
  consequence: >-
    The range that you typed bypasses the proxy. The network that you meant does not, unless `proxy.completeNoProxy` or HyperShift adds it
    for you. Correcting the list later replaces every node.
  sources:
    - {repo: openshift/hypershift, path: support/globalconfig/proxy.go, at: defaultProxyStatus}
  example:
    given:
      fleet.yaml: |
        hub:
          network: {machineCidr: 192.168.10.0/24}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          proxy:
            https: http://proxy.example.com:3128
            noProxy: [192.168.1.0/24]
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          proxy:
            https: http://proxy.example.com:3128
            noProxy: [192.168.10.0/24]

proxied-api:
  why: >-
    Each node forwards its pods' requests to the API server, and HyperShift decides from `noProxy` whether that traffic uses your HTTPS
    proxy. Up to 4.22, HyperShift only searches the list for certain text, such as the API server's address or the cluster's exact service
    network. A domain suffix or a wider CIDR does not count. By default, `proxy.completeNoProxy` adds an entry that does.
  consequence: >-
    The pods' traffic to the API server goes through the proxy, and fails whenever the proxy is down or cannot reach the hub. The forwarder
    on the nodes then also runs an image from the control plane's release. As a result, an upgrade of the control plane alone replaces every
    node.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/apiserver-haproxy/haproxy.go, at: apiServerProxyConfig}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          proxy:
            https: http://proxy.example.com:3128
            completeNoProxy: false
            noProxy: [.example.com]
    fixed:
      note: >-
        172.31.0.0/16 is the cluster's built-in service network.
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          proxy:
            https: http://proxy.example.com:3128
            completeNoProxy: false
            noProxy: [.example.com, 172.31.0.0/16]

proxied-routes:
  why: >-
    A new node downloads its configuration from the control plane's Ignition service, and then connects to its Konnectivity service. By
    default, these are Routes under the hub's apps domain, which HyperShift does not add to `noProxy`. hcpfleet adds it for you unless
    `proxy.completeNoProxy` is false. If your proxy can reach the hub, accept this rule.
  consequence: >-
    Nodes send those requests to the HTTPS proxy. If the proxy cannot reach the hub's router, the machines start but never get their
    configuration, and never join the cluster.
  sources:
    - {repo: openshift/hypershift, path: hypershift-operator/controllers/nodepool/token.go, at: ignConfig}
    - {repo: openshift/hypershift, path: support/globalconfig/proxy.go, at: defaultProxyStatus}
  example:
    given:
      fleet.yaml: |
        hub: {domain: hub.example.com}
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          proxy:
            https: http://proxy.example.com:3128
            completeNoProxy: false
            noProxy: [172.31.0.0/16]
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          proxy:
            https: http://proxy.example.com:3128
            completeNoProxy: false
            noProxy: [172.31.0.0/16, .apps.hub.example.com]

empty-proxy:
  why: >-
    To HyperShift, an empty `configuration.proxy` block is not the same as none. Whenever the block is present, HyperShift copies it over
    the Proxy object inside the hosted cluster. This rule finds a block that sets neither a proxy nor a trusted certificate authority, which
    usually comes from an override.
  consequence: >-
    HyperShift keeps the hosted cluster's Proxy object empty, and overwrites any proxy settings that were made there.
  sources:
    - {repo: openshift/hypershift, path: support/globalconfig/proxy.go, at: ReconcileInClusterProxyConfig}
  example:
    fails:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
          overrides:
            hostedCluster:
              spec:
                configuration: {proxy: {}}
    fixed:
      files:
        clusters/shop.yaml: |
          ocpVersion: 4.20.22
