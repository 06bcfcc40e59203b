# A hub without the internet, a rack of six servers with static addresses on a VLAN, and two clusters that share the rack.
apiVersion: hcpfleet/v1
repo:
  url: https://git.example.com/platform/plant-fleet.git
hub:
  disconnected: true
  hypershift: "4.22"
  ocpVersion: "4.22"
  domain: hub.example.com
  network: {machineCidr: 192.168.10.0/24, clusterCidr: 10.128.0.0/14, serviceCidr: 172.30.0.0/16}

# These digests are made up. `oc adm release info` prints the real ones.
releases:
  4.21.8: sha256:ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb
  4.22.11: sha256:3e23e8160039594a33894f6564e1b1348bbd7a0088d42c4acb73eeaed59c009d

trustBundles:
  mirror-ca: certs/mirror-ca.pem

setup:
  mce: {source: cs-redhat-operator-index-v4-22}
  metallb:
    source: cs-redhat-operator-index-v4-22
    addresses: 192.168.10.100-192.168.10.109
  agentService:
    trustBundle: mirror-ca
    osImages:
      - openshiftVersion: "4.22"
        version: 9.8.20260520-0
        url: https://files.example.com/rhcos/rhcos-4.22-live-iso.x86_64.iso
    mirrors: &mirrors
      - {source: quay.io/openshift-release-dev/ocp-release, mirrors: [registry.example.com/openshift/release-images]}
      - {source: quay.io/openshift-release-dev/ocp-v4.0-art-dev, mirrors: [registry.example.com/openshift/release]}
      - {source: registry.redhat.io/multicluster-engine, mirrors: [registry.example.com/multicluster-engine]}
      - {source: registry.redhat.io/openshift4, mirrors: [registry.example.com/openshift4]}
  inventories:
    rack-a:
      hosts: hosts/rack-a.yaml
      network: {interface: eno1, vlanId: 20, prefix: 24, gateway: 192.168.20.1, dns: 192.168.10.2}
      ntp: ntp.example.com

defaults:
  platform: agent
  agent:
    inventory: rack-a
    selector: {tenant: "${cluster}"}
  workerReplicas: 3
  dns: {baseDomain: plant.example.com}
  network: {machineCidr: 192.168.20.0/24}
  secrets: {pullSecret: mirror-pull-secret, etcdKey: "${cluster}-etcd-key"}
  trustBundle: mirror-ca
  mirrors: *mirrors
  guest: {defaultCatalogs: false}
