# yaml-language-server: $schema=../schemas/cluster.schema.json
# The file's name is the cluster's. `hcpfleet describe demo` shows its addresses, and what must exist outside Git.
platform: agent
workerReplicas: 3
dns:
  baseDomain: example.com
agent:
  inventory: rack-a
  selector: {tenant: demo}   # only hosts with this label are taken
ingress:
  addresses: [192.168.20.10-192.168.20.12]   # free addresses on the workers' network
secrets:
  etcdKey: demo-etcd-encryption-key
