# The last ring. It is paused over the turn of the year, and somebody syncs each of its changes by hand.
profile: tenant
labels: {ring: "2"}
paused: 2027-01-09T06:00:00Z
autoSync: false
network: {vlanId: 211, hostPrefix: 24, ovnKubernetesMTU: 8900}
api:
  loadBalancerIP: 192.168.0.191
  namedCertificates: [{names: [ledger.example.com], secret: ledger-tls}]
ingress: {addresses: 192.168.21.11}
compute: {qosClass: Guaranteed}
auditProfile: WriteRequestBodies
capabilities: {disabled: [Insights, openshift-samples]}
