unpinned-release:
  passes:
    - fleet: &offline
        hub: {disconnected: true}
        releases: {4.20.22: 'sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa'}
        defaults:
          mirrors:
            - {source: quay.io/openshift-release-dev, mirrors: [registry.example.com/ocp]}
            - {source: registry.redhat.io/openshift4, mirrors: [registry.example.com/openshift4]}
          guest: {defaultCatalogs: false, catalog: {image: 'registry.example.com/redhat/redhat-operator-index:v4.20'}}
          openstack: {image: rhcos}
    - {fleet: *offline, clusters: {vm: {ocpVersion: 4.20.23, releaseRepository: registry.example.com/ocp/ocp-release}}}
  fails:
    - {at: 'vm 4.20.23', fleet: *offline, clusters: {vm: {ocpVersion: 4.20.23}}, hint: 'releases: {4.20.23: DIGEST', follow: {releases: {with: {DIGEST: 'sha256:bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb'}}}}
    - {at: 'vm x86_64', fleet: *offline, clusters: {vm: {nodePools: {batch: {ocpVersion: 4.20.22-x86_64}}}}, hint: '{4.20.22-x86_64:', follow: {releases: {with: {DIGEST: 'sha256:bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb'}}}}
    - {at: 'vm releaseImage', fleet: *offline, clusters: {vm: {releaseImage: 'quay.io/openshift-release-dev/ocp-release:4.20.22-multi'}}, hint: 'use ocpVersion'}

missing-mirror:
  fails:
    - {at: 'vm mirrors', fleet: *offline, says: 'of quay.io/openshift-release-dev/ocp-v4.0-art-dev', clusters: {vm: {mirrors: [{source: quay.io/openshift-release-dev/ocp-release, mirrors: [registry.example.com/a]}]}}}
    - {at: 'fleet disconnected', fleet: {hub: {disconnected: true}, releases: {4.20.22: 'sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa'}, defaults: {guest: {defaultCatalogs: false}}}, clusters: {metal: null, cloud: null}, says: 'ocp-release and'}
    - {at: 'vm image', fleet: *offline, clusters: {vm: {guest: {catalog: {image: 'registry.redhat.io/openshift4/index:v1'}}}}}
    - {at: 'fleet agentService', fleet: {<<: *offline, setup: {agentService: {osImages: [&iso {openshiftVersion: '4.20', version: '9.6', url: 'https://files.example.com/a.iso'}]}}}}
    - {at: 'vm mirrors', fleet: *offline, clusters: {vm: {releaseImage: 'registry.example.com/ocp@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa', mirrors: [{source: a.example.com, mirrors: [b.example.com]}]}}, says: art-dev}
  passes:
    - {fleet: *offline, clusters: {vm: {guest: {catalog: {image: 'registry.redhat.io/openshift4/index@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa'}}}}}

default-catalogs:
  fails:
    - {at: 'vm defaultCatalogs', fleet: *offline, clusters: {vm: {guest: {defaultCatalogs: true}}}}
  passes:
    - fleet: *offline
      clusters:
        vm:
          guest: {defaultCatalogs: true, catalog: false, operators: {web-terminal: {}}}
          overrides: {hostedCluster: {metadata: {annotations: {hypershift.openshift.io/olm-catalogs-is-registry-overrides: registry.redhat.io=registry.example.com}}}}

missing-catalog:
  fails:
    - {at: 'metal addresses', clusters: {metal: {guest: {defaultCatalogs: false}}}, says: 'metallb-operator', hint: guest.catalog.image}
    - {at: 'vm certified-operators', fleet: *offline, clusters: {vm: {guest: {operators: {a: {source: certified-operators}}}}}, hint: mirrored-operators}
    - {at: 'fleet virtualization', fleet: {<<: *offline, setup: {virtualization: {}}}, hint: setup.virtualization.source}
  passes:
    - {clusters: {vm: {guest: {defaultCatalogs: false, operators: {a: {source: made-by-hand}}}}}}
    - {fleet: {<<: *offline, setup: {virtualization: {source: redhat-operators}, metallb: {install: false}}}}

reserved-catalog:
  fails:
    - {at: 'vm community-operators', clusters: {vm: {guest: {catalog: {name: community-operators, image: 'registry.example.com/a:1'}}}}}
  passes:
    - {clusters: {vm: {guest: {catalog: {name: cs-redhat-operator-index-v4-20, image: 'registry.example.com/a:1'}}}}}

missing-os-image:
  fails:
    - {at: 'fleet agentService', fleet: {<<: *offline, setup: {agentService: {mirrors: &agent [{source: registry.redhat.io, mirrors: [registry.example.com]}, {source: quay.io, mirrors: [registry.example.com]}]}}}}
    - {at: 'fleet url', fleet: {<<: *offline, setup: {agentService: {mirrors: *agent, osImages: [{openshiftVersion: '4.20', version: '9.6', url: 'https://mirror.openshift.com/a.iso'}]}}}}
    - {at: 'fleet osImages', fleet: {setup: {agentService: {osImages: [{<<: *iso, cpuArchitecture: aarch64}]}}}, hint: x86_64, follow: {cpuArchitecture: {under: 'setup.agentService.osImages[0]'}}}
  passes:
    - {fleet: {<<: *offline, setup: {agentService: {mirrors: *agent, osImages: [*iso]}}}}
    - {fleet: {setup: {agentService: {}}}}

needs-internet:
  fails:
    - {at: 'vm channel', fleet: *offline, clusters: {vm: {channel: stable-4.20}}}
    - {at: 'fleet github.com', fleet: {<<: *offline, repo: {url: 'git@github.com:team/fleet.git'}}}
    - {at: 'cloud image', fleet: *offline, clusters: {cloud: {openstack: {image: ''}}}}
    - {at: 'metal mirrors', fleet: *offline, clusters: {metal: {mirrors: [{source: quay.io, mirrors: [registry.example.com]}]}}, says: registry.redhat.io}
    - at: 'vm quay.io/team/app'
      fleet: *offline
      clusters: {vm: {guest: {manifests: [{apiVersion: v1, kind: Pod, metadata: {name: a, namespace: a}, spec: {containers: [{image: 'quay.io/team/app:1'}]}}]}}}
    - {at: 'metal mirrors', fleet: *offline, says: openshift4, clusters: {metal: {mirrors: [{source: quay.io, mirrors: [registry.example.com]}, {source: registry.redhat.io/rhel9, mirrors: [registry.example.com]}]}}}
    - {at: 'vm quay.io/acme', fleet: *offline, clusters: {vm: {mirrors: [{source: quay.io, mirrors: [quay.io/acme]}]}}}
    - {at: 'vm nginx', fleet: *offline, clusters: {vm: {extraManifests: [{apiVersion: v1, kind: Pod, metadata: {name: a}, spec: {containers: [{image: nginx}]}}]}}}
    - {at: 'vm containerDiskImage', fleet: *offline, clusters: {vm: {nodePools: {batch: {overrides: {spec: {platform: {kubevirt: {rootVolume: {diskImage: {containerDiskImage: 'quay.io/a/rhcos:1'}}}}}}}}}}}
    - {at: 'vm GitHub', fleet: *offline, clusters: {vm: {identityProviders: [{name: a, type: GitHub, github: {clientID: a, clientSecret: {name: a}, teams: [a/b]}}]}}}
    - {at: 'fleet dns', fleet: {<<: *offline, setup: {inventories: {rack-a: {network: {dns: 8.8.8.8}}}}}}
    - {at: 'fleet ntp', fleet: {<<: *offline, setup: {inventories: {rack-a: {ntp: 0.rhel.pool.ntp.org}}}}}
    - {at: 'fleet source', fleet: {<<: *offline, setup: {extraManifests: [{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {name: a, namespace: a}, spec: {name: a, source: redhat-operators}}]}}}
    - {at: 'fleet mirrors', says: multicluster-engine, fleet: {<<: *offline, setup: {agentService: {osImages: [*iso], mirrors: [{source: quay.io, mirrors: [registry.example.com]}]}}}}
  passes:
    - {fleet: *offline, clusters: {vm: {channel: stable-4.20, overrides: {hostedCluster: {spec: {updateService: 'https://updates.example.com'}}}}}}
    - {clusters: {vm: {channel: stable-4.20}}}

catalog-version:
  fails:
    - {at: 'vm ocpVersion', fleet: {defaults: {guest: {catalog: {image: 'registry.example.com/redhat-operator-index:v4.20'}}}}, clusters: {vm: {ocpVersion: 4.21.5}}}
  passes:
    - {clusters: {vm: {guest: {catalog: {image: 'registry.example.com/our-index:v1.2'}}}}}
