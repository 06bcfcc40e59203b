service-list:
  fails:
    - {at: 'vm services', clusters: {vm: {overrides: {hostedCluster: {spec: {services: [{service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}, {service: OAuthServer, servicePublishingStrategy: {type: Route}}, {service: Ignition, servicePublishingStrategy: {type: Route}}]}}}}}, says: 'Konnectivity'}
    - {at: 'vm Ignition', clusters: {vm: {overrides: {hostedCluster: {spec: {services: [{service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}, {service: OAuthServer, servicePublishingStrategy: {type: Route}}, {service: Ignition, servicePublishingStrategy: {type: Route}}, {service: Konnectivity, servicePublishingStrategy: {type: Route}}, {service: Ignition, servicePublishingStrategy: {type: Route}}]}}}}}, says: 'twice'}
  passes:
    - {clusters: {vm: {overrides: {hostedCluster: {spec: {services: [{service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}, {service: OAuthServer, servicePublishingStrategy: {type: Route}}, {service: Ignition, servicePublishingStrategy: {type: Route}}, {service: Konnectivity, servicePublishingStrategy: {type: Route}}]}}}}}}

service-type:
  fails:
    - {at: 'vm address', clusters: {vm: {services: {oidc: {type: S3, address: a.example.com}}}}}
    - {at: 'vm LoadBalancer', clusters: {vm: {services: {ignition: {type: LoadBalancer}}}}}
  passes:
    - {clusters: {vm: {services: {konnectivity: {type: LoadBalancer}}}}}

service-incomplete:
  fails:
    - {at: 'vm Route', clusters: {vm: {api: {type: Route}}}}
    - {at: 'vm NodePort', clusters: {vm: {services: {oauth: {type: NodePort}}}}}
    - {at: 'vm NodePort', clusters: {vm: {services: {oidc: {type: NodePort}}}}}
  passes:
    - {clusters: {vm: {api: {type: Route, hostname: api.vm.example.com}}}}
    - {clusters: {vm: {api: {type: Route, hostnam: api.vm.example.com}}}, also: [unknown-key]}

invalid-hostname:
  fails:
    - {at: 'vm hostname', clusters: {vm: {api: {hostname: api}}}}
    - {at: 'vm hostname', clusters: {vm: {api: {hostname: 192.0.2.1}}}}
    - {at: 'vm address', clusters: {vm: {api: {type: NodePort, address: "https://a.example.com"}}}}
    - {at: 'vm hostname', clusters: {vm: {services: {oidc: {hostname: oidc}}}}}
    - {at: 'vm address', clusters: {vm: {services: {oidc: {type: NodePort, address: a_b}}}}}
  passes:
    - {clusters: {vm: {services: {oidc: {type: NodePort, address: localhost}}}}}
    - {clusters: {vm: {api: {type: NodePort, address: "2001:db8::1"}}}}

node-port-range:
  fails:
    - {at: 'vm port', clusters: {vm: {api: {type: NodePort, address: nodes.example.com, port: 32768}}}}
    - {at: 'vm serviceNodePortRange', clusters: {vm: {overrides: {hostedCluster: {spec: {configuration: {network: {serviceNodePortRange: 32000-31000}}}}}}}}
    - {at: 'metal port', fleet: {hub: {hypershift: "4.21"}}, clusters: {metal: {api: {type: NodePort, address: hub.example.com, port: 30443}, overrides: {hostedCluster: {spec: {configuration: {network: {serviceNodePortRange: 31000-32000}}}}}}}, says: '31000-32000'}
  passes:
    - {clusters: {vm: {api: {type: NodePort, address: nodes.example.com, port: 32767}}}}
    - {clusters: {vm: {api: {type: NodePort, address: nodes.example.com, port: 0}}}}
    - {fleet: {hub: {hypershift: "4.20"}}, clusters: {metal: {api: {type: NodePort, address: hub.example.com, port: 30443}, overrides: {hostedCluster: {spec: {configuration: {network: {serviceNodePortRange: 31000-32000}}}}}}}}

single-node-address:
  fails:
    - {at: 'vm address', clusters: {vm: {api: {type: NodePort, address: 192.168.0.11}}}}
  passes:
    - {clusters: {vm: {api: {type: NodePort, address: 192.0.2.11}}}}

certificate-clash:
  fails:
    - {at: 'vm - nodes.example.com', clusters: {vm: {api: {type: NodePort, address: nodes.example.com, port: 0}, overrides: {hostedCluster: {spec: {configuration: {apiServer: {servingCerts: {namedCertificates: [{names: [nodes.example.com], servingCertificate: {name: cert}}]}}}}}}}}}
    - {at: 'vm - api.example.com', clusters: {vm: {api: {hostname: api.example.com}, overrides: {hostedCluster: {spec: {configuration: {apiServer: {servingCerts: {namedCertificates: [{names: [api.example.com], servingCertificate: {name: cert}}]}}}}}}}}}
    - {at: 'vm *.vm.example.com', clusters: {vm: {api: {hostname: api.vm.example.com}, overrides: {hostedCluster: {spec: {configuration: {apiServer: {servingCerts: {namedCertificates: [{names: ['*.vm.example.com'], servingCertificate: {name: cert}}]}}}}}}}}, says: '"api.vm.example.com"'}
    - {at: 'vm kube-apiserver', clusters: {vm: {overrides: {hostedCluster: {spec: {configuration: {apiServer: {servingCerts: {namedCertificates: [{names: ['kube-apiserver.clusters-vm.svc'], servingCertificate: {name: cert}}]}}}}}}}}}
  passes:
    - {clusters: {vm: {api: {type: NodePort, address: nodes.example.com, port: 0}, overrides: {hostedCluster: {spec: {configuration: {apiServer: {servingCerts: {namedCertificates: [{names: [public.example.com], servingCertificate: {name: cert}}]}}}}}}}}}
    - {clusters: {vm: {api: {hostname: api.vm.example.com}, overrides: {hostedCluster: {spec: {configuration: {apiServer: {servingCerts: {namedCertificates: [{names: ['*.example.com'], servingCertificate: {name: cert}}]}}}}}}}}}
    - {clusters: {vm: {overrides: {hostedCluster: {metadata: {annotations: {hypershift.openshift.io/skip-kas-conflict-san-validation: 'true'}}, spec: {configuration: {apiServer: {servingCerts: {namedCertificates: [{names: ['localhost'], servingCertificate: {name: cert}}]}}}}}}}}}

wildcard-routes:
  fails:
    - {at: 'fleet wildcardRoutes', fleet: {hub: {wildcardRoutes: false}}}
  passes:
    - {fleet: {hub: {wildcardRoutes: false}, setup: {wildcardRoutes: true}}}
    - {fleet: {hub: {wildcardRoutes: null}}}

passthrough-domain:
  fails:
    - {at: 'vm baseDomain', clusters: {vm: {dns: {baseDomain: hub.example.com}}}, hint: without a VLAN}
    - at: 'fleet baseDomain: team'
      fleet: {profiles: {team: {dns: {baseDomain: team.example.com}}}}
      clusters: {vm: {profile: team}}
      hint: 'in fleet.yaml, under profiles.team'
    - {at: 'fleet baseDomain: team', fleet: {defaults: {dns: {baseDomain: team.example.com}}}, hint: 'in fleet.yaml, under defaults'}
  passes:
    - {clusters: {vm: {dns: {baseDomain: apps.hub.example.com}}}}

passthrough-mismatch:
  fails:
    - {at: 'vm baseDomainPrefix', clusters: {vm: {overrides: {hostedCluster: {spec: {dns: {baseDomainPrefix: other}}}}}}}
    - {at: 'vm domain', clusters: {vm: {overrides: {hostedCluster: {spec: {configuration: {ingress: {domain: apps.example.org}}}}}}}}
  passes:
    - {clusters: {vm: {overrides: {hostedCluster: {spec: {dns: {baseDomainPrefix: vm}, configuration: {ingress: {domain: apps.vm.apps.hub.example.com}}}}}}}}

no-ingress:
  fails:
    - {at: 'metal', clusters: {metal: {ingress: null}}}
    - {at: 'vm None', clusters: {vm: {dns: {baseDomain: example.com}, ingress: {type: None}}}}
  passes:
    - {clusters: {cloud: {openstack: {ingressFloatingIp: null}}}}

ingress-on-pod-network:
  fails:
    - {at: 'vm addresses', clusters: {vm: {dns: {baseDomain: example.com}, ingress: {addresses: [192.168.30.10]}}}}
  passes:
    - {clusters: {vm: {dns: {baseDomain: example.com}, ingress: {addresses: [192.168.30.10]}, network: {vlanId: 30}}}}

ingress-address:
  fails:
    - {at: 'metal fd00', clusters: {metal: {ingress: {addresses: ['fd00:1::5']}}}, says: 'IP family'}
    - {at: 'metal 192.168.20.10', clusters: {metal: {network: {machineCidr: 192.168.40.0/24}}}, says: outside}
  passes:
    - {clusters: {metal: {network: {machineCidr: 192.168.20.0/24}}}}

defaulted-service:
  fails:
    - {at: 'vm services', clusters: {vm: {overrides: {hostedCluster: {spec: {services: [{service: OAuthServer, servicePublishingStrategy: {type: Route}}, {service: OIDC, servicePublishingStrategy: {type: Route}}, {service: Konnectivity, servicePublishingStrategy: {type: Route}}, {service: Ignition, servicePublishingStrategy: {type: Route}}]}}}}}, says: 'APIServer'}
  passes:
    - {clusters: {metal: {overrides: {hostedCluster: {spec: {services: [{service: OAuthServer, servicePublishingStrategy: {type: Route}}, {service: OIDC, servicePublishingStrategy: {type: Route}}, {service: Konnectivity, servicePublishingStrategy: {type: Route}}, {service: Ignition, servicePublishingStrategy: {type: Route}}]}}}}}, also: [service-list]}

hub-router-hostname:
  fails:
    - {at: 'metal hostname', clusters: {metal: {api: {type: Route, hostname: api.metal.apps.hub.example.com}}}, says: '*.apps.hub.example.com'}
    - {at: 'metal oauth-metal', clusters: {metal: {api: {type: Route, hostname: api.metal.example.com}, services: {oauth: {type: Route, hostname: oauth-metal.apps.hub.example.com}}}}}
  passes:
    - {clusters: {metal: {api: {type: Route, hostname: api.metal.example.com}}}}
    - {clusters: {metal: {services: {oauth: {type: Route, hostname: oauth-metal.apps.hub.example.com}}}}}
    - {fleet: {hub: {domain: null}}, clusters: {metal: {api: {type: Route, hostname: api.metal.apps.hub.example.com}}}}
