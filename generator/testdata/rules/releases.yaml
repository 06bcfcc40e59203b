release-out-of-range:
  fails:
    - {at: 'vm ocpVersion', clusters: {vm: {ocpVersion: 4.13.9}}}
    - {at: 'vm ocpVersion', clusters: {vm: {ocpVersion: 5.0.0}}}
    - {at: 'fleet ocpVersion', fleet: {hub: {hypershift: "4.19"}}, says: '3 clusters'}
    - {at: 'vm image', fleet: {hub: {hypershift: "4.21"}}, clusters: {vm: {overrides: {hostedCluster: {spec: {controlPlaneRelease: {image: 'quay.io/openshift-release-dev/ocp-release:4.22.1-multi'}}}}}}, says: 'newer'}
  passes:
    - {fleet: {hub: {hypershift: "4.23"}}, clusters: {metal: null, cloud: null, vm: {ocpVersion: 5.0.0}}}
    - {clusters: {vm: {overrides: {hostedCluster: {spec: {controlPlaneRelease: {image: 'quay.io/openshift-release-dev/ocp-release:4.22.1-multi'}}}}}}}

release-unsupported:
  fails:
    - {at: 'vm ocpVersion', clusters: {vm: {ocpVersion: 4.19.3}}, follow: {hcpfleet: {with: {PATCH: '3'}}}}
    - {at: 'vm ocpVersion', fleet: {hub: {hypershift: null, managerVersion: "2.15"}}, clusters: {vm: {ocpVersion: 4.21.0}}}
    - {at: 'vm ocpVersion', fleet: {hub: {hypershift: null, manager: mce, managerVersion: "2.17"}}, clusters: {vm: {ocpVersion: 4.19.3}}, says: '4.20 to 4.22', follow: {hcpfleet: {with: {PATCH: '3'}}}}
  passes:
    - {fleet: {hub: {hypershift: null}}, clusters: {vm: {ocpVersion: 4.14.0}}}

release-tag:
  fails:
    - {at: 'vm releaseImage', clusters: {vm: {releaseImage: "quay.io/openshift-release-dev/ocp-release:4.20.22"}}}
    - {at: 'vm releaseImage', clusters: {vm: {releaseImage: "registry.example.com:5000/release"}}}
    - {at: 'vm image', clusters: {vm: {overrides: {hostedCluster: {spec: {controlPlaneRelease: {image: 'quay.io/openshift-release-dev/ocp-release:4.20.22'}}}}}}}
  passes:
    - {clusters: {vm: {releaseImage: "quay.io/okd/scos-release:4.20.0-okd-scos.1"}}}

version-skew:
  fails:
    - {at: 'vm 4.20.23', clusters: {vm: {nodePools: {batch: {ocpVersion: 4.20.23}}}}}
    - {at: 'vm 4.16', clusters: {vm: {nodePools: {batch: {ocpVersion: 4.16.50}}}}, hint: '4.17 or later'}
  passes:
    - {clusters: {vm: {nodePools: {batch: {ocpVersion: 4.17.50}}}}}

channel-mismatch:
  fails:
    - {at: 'vm channel', clusters: {vm: {channel: stable-4.19}}}
    - {at: 'vm channel', clusters: {vm: {channel: stabel-4.20}}}
  passes:
    - {clusters: {vm: {channel: eus-4.22}}}

payload-arch:
  fails:
    - {at: 'vm ocpVersion', clusters: {vm: {ocpVersion: 4.20.22-aarch64}}, says: 'on the hub'}
    - {at: 'vm ocpVersion', clusters: {vm: {nodePools: {batch: {ocpVersion: 4.20.22-aarch64}}}}}
    - {at: 'vm ocpVersion', fleet: {hub: {arch: arm64}}, clusters: {vm: {ocpVersion: 4.20.22-x86_64}}, says: 'on the hub'}
    - {at: 'vm image', clusters: {vm: {overrides: {hostedCluster: {spec: {controlPlaneRelease: {image: 'quay.io/openshift-release-dev/ocp-release:4.20.22-aarch64'}}}}}}}
  passes:
    - {clusters: {vm: {ocpVersion: 4.20.22-x86_64}}}

mirror-by-tag:
  fails:
    - {at: 'vm source', clusters: {vm: {mirrors: [{source: quay.io/openshift-release-dev/ocp-release, mirrors: [registry.example.com/release]}]}}}
  passes:
    - {clusters: {vm: {mirrors: [{source: quay.io/openshift-release-dev/ocp-release, mirrors: [registry.example.com/release]}], releaseRepository: registry.example.com/release}}}
    - {clusters: {vm: {mirrors: [{source: quay.io/openshift-release-dev/ocp-release, mirrors: [registry.example.com/release]}], releaseImage: "quay.io/openshift-release-dev/ocp-release@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}}}

hub-versions:
  fails:
    - {at: 'fleet hypershift', fleet: {hub: {managerVersion: "2.16", ocpVersion: "4.14"}}, says: 'ACM 2.16'}
    - {at: 'fleet hypershift', fleet: {hub: {manager: mce, managerVersion: 2.10.1}}, says: 'the operator 4.20'}
  passes:
    - {fleet: {hub: {managerVersion: "2.17"}}}
    - {fleet: {hub: {manager: mce, managerVersion: "2.17"}}}
    - {fleet: {hub: {managerVersion: "5.0"}}}

hub-unsupported:
  fails:
    - {at: 'fleet 4.18', fleet: {hub: {hypershift: "4.21", ocpVersion: 4.18.3}}, says: '4.19 or later'}
    - {at: 'fleet 4.21', fleet: {hub: {hypershift: null, managerVersion: "2.15", ocpVersion: "4.21"}}, says: 'up to 4.20'}
  passes:
    - {fleet: {hub: {hypershift: "4.20", ocpVersion: "4.18"}}}
    - {fleet: {hub: {hypershift: "4.21", ocpVersion: "4.22"}}}
    - {fleet: {hub: {hypershift: null, ocpVersion: "4.14"}}}
