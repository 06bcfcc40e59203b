# yaml-language-server: $schema=../schemas/cluster.schema.json
# The file's name is the cluster's. `hcpfleet describe demo` shows its addresses, and what must exist outside Git.
platform: openstack
workerReplicas: 3
dns:
  baseDomain: example.com
openstack:
  flavor: m1.xlarge
  ingressFloatingIp: 203.0.113.40   # *.apps.demo.example.com points here
secrets:
  etcdKey: demo-etcd-encryption-key
