tool-version:
  fails:
    - {at: 'fleet requires', fleet: {requires: ">=2"}, version: v1.4.0, says: 'v1.4.0'}
  passes:
    - {fleet: {requires: ">=1.4"}, version: v1.4.1-rc.1}
    - {fleet: {requires: ">=2"}, version: ""}

repo-path:
  fails:
    - {at: 'fleet repo', checkout: {remotes: ["git@git.example.com:platform/fleet"], path: hubs/east}, hint: 'hubs/east'}
    - {at: 'fleet path: west', fleet: {repo: {path: west}}, checkout: {remotes: ["ssh://git@git.example.com:22/platform/fleet.git/"], path: .}}
  passes:
    - {checkout: {remotes: ["https://git.example.com/platform/other.git"], path: hubs/east}}
    - {fleet: {repo: {path: ./east/}}, checkout: {remotes: ["https://git.example.com/platform/fleet"], path: east}}

hub-domain-prefix:
  fails:
    - {at: 'fleet domain', fleet: {hub: {domain: apps.hub.example.com}}, says: apps.apps.hub.example.com, hint: 'fleet.yaml, at the top level'}
    - {at: 'fleet domain', fleet: {hub: {domain: api.hub.example.com}}}
  passes:
    - {fleet: {hub: {domain: apps-hub.example.com}}}

second-operator-group:
  fails:
    - {at: 'fleet lvm', fleet: {hub: {storageClasses: {ocs-rbd: {}}}, setup: {lvm: {devices: [/dev/vdb]}}}}
  passes:
    - {fleet: {hub: {storageClasses: {ocs-rbd: {}}}, setup: {lvm: {devices: [/dev/vdb], namespace: openshift-lvm-storage}}}}

invalid-accept:
  fails:
    - {at: 'vm no-ingres', clusters: {vm: {accept: [no-ingres]}}, hint: 'no-ingress?'}
    - {at: 'fleet secret-content', fleet: {accept: [secret-content]}, says: 'cannot be accepted'}
  passes:
    - {clusters: {vm: {accept: [disk-too-small, patch-downgrade], compute: {diskSize: 8Gi}}}}
    - {fleet: {accept: [wildcard-routes], hub: {wildcardRoutes: false}}}
    - {fleet: {defaults: {accept: [capacity-shortage]}, hub: {capacity: {cores: 1}}}}

marked-for-deletion:
  fails:
    - {at: 'vm Delete', clusters: {vm: {deletionPolicy: Delete}}}
    - {at: 'vm Delete', clusters: {vm: {nodePools: {batch: {deletionPolicy: Delete}}}}, says: 'prune is off', follow: {prune: {leaves: 'destroys its nodes'}}}
    - {at: 'vm Delete', clusters: {vm: {prune: true, nodePools: {batch: {deletionPolicy: Delete}}}}, says: 'destroys its nodes'}
  passes:
    - {clusters: {vm: {deletionPolicy: Orphan}}}

secret-content:
  fails:
    - {at: 'vm https', clusters: {vm: {proxy: {https: "http://svc:opensesame@proxy.example.com:3128"}}}}
    - {at: 'vm https', clusters: {vm: {proxy: {https: "svc:opensesame/1@proxy.example.com"}}}}
    - {at: 'fleet https', fleet: {defaults: {proxy: {https: "http://svc:opensesame@proxy.example.com:3128"}}}}
    - {at: 'fleet url', fleet: {repo: {url: "https://svc:opensesame@git.example.com/fleet.git"}}}
    - {at: 'vm stringData', clusters: {vm: {extraManifests: [{apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {name: w, namespace: vm}, spec: {workload: {manifests: [{kind: Secret, metadata: {name: s}, stringData: {a: opensesame}}]}}}]}}}
    - {at: 'vm key', clusters: {vm: {extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: clusters}, data: {key: "-----BEGIN EC PRIVATE KEY----- opensesame"}}]}}}
    - {at: 'vm manifest:', clusters: {vm: {extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: clusters}, data: {manifest: "kind: Secret\ndata: {a: opensesame}"}}]}}}
    - {at: 'vm clientSecret', clusters: {vm: {identityProviders: [{name: a, type: GitHub, github: {clientSecret: opensesame}}]}}, follow: {'{name': {under: 'identityProviders[0].github.clientSecret', with: {SECRET: github}}}}
    - {at: 'fleet p.yaml', fleet: {setup: {patches: [{path: p.yaml, target: {name: rack-a, group: agent-install.openshift.io}}]}}, files: {p.yaml: '- {op: add, path: /spec/proxy, value: {httpProxy: "http://a:opensesame@b"}}'}}
  passes:
    - {fleet: {repo: {url: "ssh://git@git.example.com:22/fleet.git"}}, clusters: {vm: {extraManifests: [{apiVersion: v1, kind: Secret, metadata: {name: token}}, {apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: clusters}, data: {url: "https://{{ .user }}:{{ .password }}@db"}}]}}}
