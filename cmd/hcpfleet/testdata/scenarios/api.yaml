# The API server's address, its public name and certificate, and DNS records.

# Rights
- name: a fleet without these keys keeps its project and its rights
  steps: "edit vm '{api: {publicName: api.vm.example.com}, guest: {admins: {}, operators: {web-terminal: {}}}}'; hcpfleet generate"
  judge: git status --short generated/argocd generated/bootstrap generated/hub
  never: [generated]
- name: the first fixed address needs no second bootstrap
  steps: "branch; edit shop '{api: {loadBalancerIP: 192.168.0.190}}'; hcpfleet generate"
  judge: plan --strict; git status --short generated/bootstrap; grep IPAddressPool generated/argocd/projects.yaml; show hub ClusterRole
  says: [kind. .IPAddressPool, ipaddresspools]
  never: [bootstrap]
- name: the last cluster with such objects takes their kinds out of the project
  steps: "edit shop '{api: {loadBalancerIP: 192.168.0.190}, deletionPolicy: Delete}'; save; branch; rm clusters/shop.yaml"
  judge: plan
  says: ['oc delete ipaddresspool.metallb.io/shop-api -n metallb-system --ignore-not-found', it may stay]
- name: a key in defaults keeps the kinds in the project
  steps: |
    edit fleet '{defaults: {certificates: {issuer: acme}}}'; edit shop '{api: {loadBalancerIP: 192.168.0.190}, deletionPolicy: Delete}'; save
    branch; rm clusters/shop.yaml
  judge: plan
  effects: {shop: destroys, "": none}
  never: [it may stay]

# The address of a running cluster
- name: a running cluster cannot gain an address
  steps: "branch; edit vm '{api: {loadBalancerIP: 192.168.0.190}}'"
  judge: plan
  exit: 1
  effects: {vm: refused}
  says: [keeps its current address]
- name: a running cluster cannot lose its address
  steps: "edit shop '{api: {loadBalancerIP: 192.168.0.190}}'; save; branch; edit shop '{api: null}'"
  judge: plan
  exit: 1
  effects: {shop: refused}
- name: a waiver lets the address change
  steps: |
    edit shop '{api: {loadBalancerIP: 192.168.0.190}}'; save; branch
    edit shop '{api: {loadBalancerIP: 192.168.0.191}, waive: [{field: spec.addresses, from: "[\"192.168.0.190/32\"]", reason: it never synced}]}'
  judge: plan
  exit: 0
  says: [refusal waived]
- name: a pool in extraManifests moves to the key under its own name
  steps: &ownPool |
    edit shop '{extraManifests: [{apiVersion: metallb.io/v1beta1, kind: IPAddressPool, metadata: {name: shop-vip, namespace: metallb-system},
      spec: {addresses: [192.168.0.190/32], serviceAllocation: {namespaces: [clusters-shop]}}}]}'; save; branch
  judge: "edit shop '{extraManifests: null, api: {loadBalancerIP: 192.168.0.190, addressPool: shop-vip}}'; plan --strict"
  exit: 0
  never: [orphans, refused]
- name: under another name it would be a second pool
  steps: *ownPool
  judge: "edit shop '{extraManifests: null, api: {loadBalancerIP: 192.168.0.190}}'; plan"
  exit: 1
  says: ['api.addressPool: shop-vip']
- name: beside the key it overlaps
  steps: *ownPool
  judge: "edit shop '{api: {loadBalancerIP: 192.168.0.190}}'; hcpfleet validate"
  exit: 1
  says: ['api.addressPool to "shop-vip"']
- name: under its own name with another address it is refused
  steps: *ownPool
  judge: "edit shop '{extraManifests: null, api: {loadBalancerIP: 192.168.0.191, addressPool: shop-vip}}'; plan"
  effects: {shop: refused}
- name: a pool among the hub's manifests cannot move a running API server
  steps: |
    pool() { edit fleet "{setup: {extraManifests: [{apiVersion: metallb.io/v1beta1, kind: IPAddressPool, metadata: {name: vip, namespace: metallb-system},
      spec: {addresses: [$1/32], serviceAllocation: {namespaces: [clusters-vm]}}}]}}"; }
    pool 192.168.0.190; save; branch; pool 192.168.0.191
  judge: plan
  exit: 1
  effects: {"": refused}

# The certificate
- name: the login page shares the certificate where it has a name and there is an issuer
  steps: |
    edit fleet '{defaults: {api: {publicName: "api.${cluster}.example.com"}}}'
    edit shop '{certificates: {issuer: acme}, services: {oauth: {hostname: login.shop.example.com}}}'
    edit lab '{services: {oauth: {hostname: login.lab.example.com}}}'; edit vm '{certificates: {issuer: acme, oauth: true}}'; save
  judge: show shop Certificate; show lab HostedCluster; show vm Certificate
  says:
  - '"dnsNames": \["api.shop.example.com", "login.shop.example.com"\]'
  - '"names": \["api.lab.example.com"\]'
  - '"oauth-clusters-vm.apps.hub.example.com"'
- name: without an issuer the store gives the certificate
  steps: "edit fleet '{secretStore: {name: vault}, defaults: {api: {publicName: \"api.${cluster}.example.com\"}}}'; save"
  judge: show vm ExternalSecret
  says: ['"vm-api-certificate".*tls\.crt.*tls\.key']
- name: an issuer takes over from the store
  steps: |
    edit fleet '{secretStore: {name: vault}}'; edit vm '{api: {publicName: api.vm.example.com}}'; save; branch; edit vm '{certificates: {issuer: acme}}'
  judge: plan --strict
  exit: 1
  says: [keep overwriting, 'oc delete externalsecret.external-secrets.io/vm-api-certificate', new Certificates will overwrite]
- name: dropping the public name leaves the Certificate, and offers to delete it
  steps: "edit vm '{api: {publicName: api.vm.example.com}, certificates: {issuer: acme}}'; save; branch; edit vm '{api: null}'"
  judge: plan
  says: ['oc delete certificate.cert-manager.io/vm-api-certificate', stops working]

# DNS
- name: a public name is an alias of the nodes' name, and a Route of the hub's router
  steps: |
    edit shop '{dns: {externalDns: true}, api: {hostname: int.shop.example.com, publicName: api.shop.example.com}, services: {oauth: {hostname: login.shop.example.com}}}'; save
  judge: show shop Service
  says: ['hostname": "api.shop.example.com", [^,]*target": "int.shop.example.com"', 'login.shop.example.com.*router-default.apps.hub.example.com']
  never: ['hostname": "int.shop', '\*\.apps']
- name: an override of the apps domain moves its record
  steps: "edit metal '{dns: {externalDns: true}, overrides: {hostedCluster: {spec: {configuration: {ingress: {domain: shop.example.org}}}}}}'; save"
  judge: show metal Service
  says: ['"\*\.shop\.example\.org".*192\.168\.20\.10']
- name: describe lists only the records that are left
  steps: "edit metal '{dns: {externalDns: true}, api: {hostname: int.metal.example.com, publicName: api.metal.example.com}}'"
  judge: hcpfleet describe metal
  says: ['int.metal.example.com -> the load balancer', 'external-dns, reading Services', metal-custom-admin-kubeconfig]
  never: ['api.metal.example.com ->', '\*.apps.metal.example.com ->']
- name: without external-dns, describe gives the fixed address as the target
  steps: "edit shop '{api: {loadBalancerIP: 192.168.0.190, publicName: api.shop.example.com}, certificates: {issuer: acme}}'"
  judge: hcpfleet describe shop
  says: ['api.shop.example.com -> 192.168.0.190', ClusterIssuer acme]
  never: [Secret clusters/shop-api-certificate]
- name: a record that leaves Git stays published
  steps: "edit metal '{dns: {externalDns: true}}'; save; branch; edit metal '{dns: {externalDns: false}}'"
  judge: plan
  says: ['\*.apps.metal.example.com -> 192.168.20.10 is published until', still uses that name]
  never: [oc delete service]
- name: a record that the cluster no longer uses is offered for deletion
  steps: &named |
    edit shop '{dns: {externalDns: true}, api: {loadBalancerIP: 192.168.0.190, publicName: api.example.com}, deletionPolicy: Orphan}'; save; branch
  judge: "edit shop '{api: {publicName: null}}'; plan"
  says: [oc delete service/dns-public-shop]
- name: the address and the name of a cluster that keeps running are not free
  steps: *named
  judge: mv clusters/shop.yaml clusters/lab.yaml; sed -i s/api.example/api.lab.example/ clusters/lab.yaml; plan
  exit: 1
  says: [leftover-clash, 'IPAddressPool/shop-api stays on the hub and already has 192.168.0.190']
- name: a public name cannot pass to another cluster in one merge
  steps: *named
  judge: "edit shop '{api: {publicName: null}}'; edit lab '{dns: {externalDns: true}, api: {loadBalancerIP: 192.168.0.191, publicName: api.example.com}}'; plan"
  exit: 1
  says: [two targets]
- name: a pool on the hub holds the address
  steps: |
    hub + '{apiVersion: metallb.io/v1beta1, kind: IPAddressPool, metadata: {name: other, namespace: metallb-system}, spec: {autoAssign: false, addresses: [192.168.0.188/30]}}'
    branch; edit shop '{api: {loadBalancerIP: 192.168.0.190}}'
  judge: plan --live ../hub.yaml
  says: [IPAddressPool/other stays on the hub]
- name: a pool among the hub's manifests moves to the key
  steps: |
    edit shop '{}'; edit fleet '{setup: {extraManifests: [{apiVersion: metallb.io/v1beta1, kind: IPAddressPool, metadata: {name: vip, namespace: metallb-system},
      spec: {addresses: [192.168.0.190/32], serviceAllocation: {namespaces: [clusters-shop]}}}]}}'; save; branch
    edit fleet '{setup: {extraManifests: null}}'; edit shop '{api: {loadBalancerIP: 192.168.0.190, addressPool: vip}}'
  judge: plan
  exit: 0
  says: [object-moved]

# Import
- name: a pool and a Certificate that were written by hand come back as keys
  steps: |
    edit shop '{api: {loadBalancerIP: 192.168.0.190, addressPool: vip, publicName: api.shop.example.com}, certificates: {issuer: acme, issuerKind: Issuer}}'
    hcpfleet generate; sed '/priority/d; /kind: "Issuer"/d' generated/manifests/shop.yaml > ../shop.yaml; rm clusters/shop.yaml
  judge: hcpfleet import ../shop.yaml; cat clusters/shop.yaml
  says: ['addressPool: vip', 'loadBalancerIP: 192.168.0.190', 'issuerKind: Issuer', will change spec.serviceAllocation.priority]
  never: [overrides]
