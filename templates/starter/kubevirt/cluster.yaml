# yaml-language-server: $schema=../schemas/cluster.schema.json
# The file's name is the cluster's. `hcpfleet describe demo` shows its addresses, and what must exist outside Git.
workerReplicas: 3
compute:
  cores: 8
  memory: 32Gi
# network:
#   vlanId: 210   # without it, the workers sit on the hub's pod network
