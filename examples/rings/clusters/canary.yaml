# The first ring is halfway through an upgrade: its control plane has moved, and its workers wait.
profile: tenant
labels: {ring: "1"}
ocpVersion: 4.22.11
workerVersion: 4.21.5
network: {vlanId: 210}
api: {loadBalancerIP: 192.168.0.190}
ingress: {addresses: 192.168.21.10}
replace: {maxSurge: 2}
