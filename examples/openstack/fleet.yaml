# OpenStack workers, with etcd on the hub's local disks.
apiVersion: hcpfleet/v1
repo:
  url: https://git.example.com/platform/cloud-fleet.git
hub:
  manager: mce
  hypershift: "4.19"
  featureSet: TechPreviewNoUpgrade
setup:
  lvm:
    deviceClass: etcd-class
    devices: [/dev/vdb]
    wipeDevices: true
    nodeSelector: {hypershift-capable: "true"}
