invalid-proxy:
  fails:
    - {at: 'vm http', clusters: {vm: {proxy: {http: proxy.example.com}}}}
    - {at: 'vm https', clusters: {vm: {proxy: {https: "http://proxy.example.com:312800"}}}}
    - {at: 'vm https', clusters: {vm: {proxy: {https: "http://proxy.example.com:0"}}}}
  passes:
    - {clusters: {vm: {proxy: {https: "https://proxy.example.com"}}}}

invalid-no-proxy:
  fails:
    - {at: 'vm *.example', clusters: {vm: {proxy: {https: "http://proxy.example.com:3128", noProxy: [localhost, "*.example.com"]}}}}
    - {at: 'vm noProxy', clusters: {vm: {proxy: {https: "http://proxy.example.com:3128", noProxy: "a.example.com b.example.com"}}}}
    - {at: 'vm noProxy', clusters: {vm: {proxy: {https: "http://proxy.example.com:3128", noProxy: 10.0.0.0/33}}}}
    - {at: 'vm noProxy', clusters: {vm: {proxy: {https: "http://proxy.example.com:3128", noProxy: "*,localhost"}}}}
  passes:
    - {clusters: {vm: {proxy: {https: "http://proxy.example.com:3128", noProxy: "localhost, .svc, 192.0.2.1, ::1, fd00::/8, registry.example.com:5000"}}}, also: [degrading-proxy]}

degrading-proxy:
  fails:
    - {at: 'vm http', clusters: {vm: {proxy: {http: "https://proxy.example.com"}}}, says: not an http URL}
    - {at: 'vm noProxy', clusters: {vm: {proxy: {https: "http://proxy.example.com:3128", noProxy: "registry.example.com:5000"}}}, says: has a port}
    - {at: 'vm noProxy', clusters: {vm: {proxy: {https: "http://proxy.example.com:3128", noProxy: "192.0.2.1:5000"}}}, says: has a port}
    - {at: 'vm noProxy', clusters: {vm: {proxy: {https: "http://proxy.example.com:3128", noProxy: "[fd00::1]:5000"}}}, says: has a port}
    - {at: 'vm noProxy', clusters: {vm: {proxy: {https: "http://proxy.example.com:3128", noProxy: ".Example.com"}}}, says: lowercase}
    - {at: 'vm noProxy', clusters: {vm: {proxy: {https: "http://proxy.example.com:3128", noProxy: "my_host.example.com"}}}, says: lowercase}
    - {at: 'vm noProxy', clusters: {vm: {overrides: {hostedCluster: {spec: {configuration: {proxy: {httpProxy: "http://proxy.example.com:3128", noProxy: "localhost,"}}}}}}}, says: empty entry}
    - {at: 'vm noProxy', clusters: {vm: {overrides: {hostedCluster: {spec: {configuration: {proxy: {trustedCA: {name: ca}, noProxy: localhost}}}}}}}, says: without a proxy URL}
  passes:
    - {clusters: {vm: {proxy: {http: "http://proxy.example.com", https: "https://proxy.example.com", noProxy: "localhost, .example.com., 192.0.2.1, ::1, FD00::/8,"}}}}
    - {clusters: {vm: {overrides: {hostedCluster: {spec: {configuration: {proxy: {trustedCA: {name: ca}}}}}}}}}

no-proxy-typo:
  fails:
    - {at: 'vm noProxy', clusters: {vm: {proxy: {https: "http://proxy.example.com:3128", noProxy: 10.28.0.0/14}}}, hint: '10.128.0.0/14'}
    - {at: 'vm noProxy', clusters: {vm: {proxy: {https: "http://proxy.example.com:3128", noProxy: 10.182.0.0/14}}}}
  passes:
    - {clusters: {vm: {proxy: {https: "http://proxy.example.com:3128", noProxy: [10.0.0.0/8, 10.77.0.0/16]}}}}

proxied-api:
  fails:
    - {at: 'vm noProxy', clusters: {vm: {proxy: {https: "http://proxy.example.com:3128", noProxy: ".example.com,10.0.0.0/8", completeNoProxy: false}}}}
    - {at: 'vm noProxy', hint: 172.31.0.0/16, fleet: {hub: {hypershift: null}}, clusters: {vm: {proxy: {https: "http://proxy.example.com:3128", noProxy: ".example.com,172.20.0.10", completeNoProxy: false}}}}
  passes:
    - {clusters: {vm: {proxy: {https: "http://proxy.example.com:3128", noProxy: ".example.com,172.31.0.0/16", completeNoProxy: false}}}}
    - {fleet: {hub: {hypershift: "4.22"}}, clusters: {vm: {proxy: {https: "http://proxy.example.com:3128", noProxy: ".example.com,.kubernetes.test", completeNoProxy: false}}}}

proxied-routes:
  fails:
    - {at: 'vm noProxy', clusters: {vm: {proxy: {https: "http://proxy.example.com:3128", noProxy: 172.31.0.0/16, completeNoProxy: false}}}}
  passes:
    - {clusters: {vm: {proxy: {https: "http://proxy.example.com:3128", noProxy: "172.31.0.0/16,apps.hub.example.com", completeNoProxy: false}}}}

empty-proxy:
  fails:
    - {at: 'vm proxy', clusters: {vm: {overrides: {hostedCluster: {spec: {configuration: {proxy: {}}}}}}}}
  passes:
    - {clusters: {vm: {proxy: {noProxy: localhost}}}}
