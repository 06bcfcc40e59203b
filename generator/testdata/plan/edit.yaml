# One edit with every effect. plan.txt and plan.md hold what plan prints for it.
before:
  clusters:
    old: {deletionPolicy: Delete}
    web: {}
    lab: {}
fleet:
  defaults:
    proxy: {https: "http://proxy.example.com:3128"}
clusters:
  old: null
  new: {}
  vm: {nodePools: null}
  web: {ocpVersion: 4.21.3}
  lab: {proxy: false, nodeLabels: {tier: gold}, deletionPolicy: Delete}
  metal: {api: {type: NodePort, address: api.metal.example.com}}
