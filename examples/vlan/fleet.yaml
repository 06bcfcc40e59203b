# KubeVirt workers on VLANs, behind a proxy, on a bare-metal hub.
apiVersion: hcpfleet/v1
repo:
  url: https://git.example.com/platform/ocp-gitops-fleet.git
hub:
  domain: mydomain.local
  network:
    machineCidr: 192.168.1.0/24
    clusterCidr: 10.140.0.0/14
    serviceCidr: 172.29.0.0/16
  storageClasses:
    ocs-storagecluster-ceph-rbd: {default: true, rwx: true}
setup:
  virtualization:
    liveMigration: {port: ens3f1, subnet: 10.200.5.0/24}
  nmstate: {bridge: br-vlans, port: bond1}
  metallb:
    addresses: [192.168.1.200-192.168.1.219]
  wildcardRoutes: true
