rewritten-value:
  fails:
    - {at: 'vm secret', clusters: {vm: {api: {hostname: api.vm.example.com, namedCertificates: [{secret: wild}]}}}, says: without names}
    - {at: 'vm auditProfile', fleet: {hub: {hypershift: "4.20"}}, clusters: {vm: {api: {hostname: api.vm.example.com}, auditProfile: WriteRequestBodies}}, says: without a named certificate}
    - {at: 'vm size', clusters: {vm: {overrides: {hostedCluster: {spec: {etcd: {managed: {storage: {persistentVolume: {size: 8192Mi}}}}}}}}}, says: '"8Gi"'}
    - {at: 'vm size', clusters: {vm: {overrides: {hostedCluster: {spec: {etcd: {managed: {storage: {persistentVolume: {size: 8589934592}}}}}}}}}, says: '"8589934592"'}
    - {at: 'metal fd01', clusters: {metal: {overrides: {hostedCluster: {spec: {networking: {clusterNetwork: [{cidr: 10.132.0.0/14}, {cidr: 'fd01:0::/48'}], serviceNetwork: [{cidr: 172.31.0.0/16}, {cidr: 'fd02::/112'}]}}}}}}, says: '"fd01::/48"'}
    - {at: 'vm enabled', clusters: {vm: {overrides: {hostedCluster: {spec: {capabilities: {enabled: []}}}}}}}
    - {at: 'metal port', clusters: {metal: {overrides: {hostedCluster: {spec: {services: [{service: APIServer, servicePublishingStrategy: {type: NodePort, nodePort: {address: hub.example.com, port: 0}}}, {service: OAuthServer, servicePublishingStrategy: {type: Route}}, {service: Konnectivity, servicePublishingStrategy: {type: Route}}, {service: Ignition, servicePublishingStrategy: {type: Route}}]}}}}}}
    - {at: 'vm group', clusters: {vm: {overrides: {hostedCluster: {spec: {platform: {kubevirt: {storageDriver: {type: Manual, manual: {storageClassMapping: [{group: '', infraStorageClassName: a, guestStorageClassName: b}]}}}}}}}}}, also: [storage-class]}
    - {at: 'vm restoreSnapshotURL', clusters: {vm: {overrides: {hostedCluster: {spec: {etcd: {managed: {storage: {restoreSnapshotURL: []}}}}}}}}}
    - {at: 'vm restoreSnapshotURL', fleet: {hub: {hypershift: null}}, clusters: {vm: {overrides: {hostedCluster: {spec: {etcd: {managed: {storage: {restoreSnapshotURL: []}}}}}}}}}
    - {at: 'vm custom', clusters: {vm: {overrides: {hostedCluster: {spec: {configuration: {apiServer: {tlsSecurityProfile: {type: Custom, custom: {ciphers: [a]}}}}}}}}}, says: 'minTLSVersion', follow: {minTLSVersion: {under: overrides.hostedCluster.spec.configuration.apiServer.tlsSecurityProfile.custom}}}
    - {at: 'vm disabled', clusters: {vm: {overrides: {hostedCluster: {spec: {configuration: {operatorhub: {sources: [{disabled: true}]}}}}}}}, says: 'name'}
  passes:
    - {clusters: {vm: {overrides: {hostedCluster: {spec: {etcd: {managed: {storage: {persistentVolume: {size: 16Gi}}}}}}}}}}
    - {fleet: {hub: {hypershift: "4.21"}}, clusters: {vm: {overrides: {hostedCluster: {spec: {etcd: {managed: {storage: {restoreSnapshotURL: []}}}}}}}}}
    - {clusters: {vm: {overrides: {hostedCluster: {spec: {capabilities: {}}}}}}}
    - {fleet: {hub: {hypershift: "4.19"}, defaults: {ocpVersion: 4.19.10}}, clusters: {metal: null, cloud: null, vm: {ocpVersion: 4.19.10, api: {hostname: api.vm.example.com}, auditProfile: WriteRequestBodies}}}
    - {clusters: {vm: {overrides: {hostedCluster: {spec: {configuration: {network: {networkDiagnostics: {mode: All}}}}}}}}}
    - {clusters: {vm: {nodePools: {batch: {overrides: {spec: {platform: {kubevirt: {compute: {memory: 32768Mi}}}}}}}}}}

invalid-duration:
  fails:
    - {at: 'vm nodeVolumeDetachTimeout', clusters: {vm: {nodePools: {batch: {overrides: {spec: {nodeVolumeDetachTimeout: '30'}}}}}}, says: '"30"'}
    - {at: 'vm Inactivity', clusters: {vm: {overrides: {hostedCluster: {spec: {configuration: {oauth: {tokenConfig: {accessTokenInactivityTimeout: 1d}}}}}}}}}
    - {at: 'vm nodeDrainTimeout', clusters: {vm: {extraManifests: [{apiVersion: hypershift.openshift.io/v1beta1, kind: NodePool, metadata: {name: own, namespace: clusters}, spec: {nodeDrainTimeout: 1w}}]}}}
  passes:
    - {clusters: {vm: {nodePools: {batch: {overrides: {spec: {nodeDrainTimeout: 1.5h}}}}}}}

empty-reference:
  fails:
    - {at: 'vm name', clusters: {vm: {overrides: {hostedCluster: {spec: {additionalTrustBundle: {name: ''}}}}}}}
    - {at: 'vm {}', clusters: {vm: {nodePools: {batch: {overrides: {spec: {config: [{}]}}}}}}}
    - {at: 'vm names', clusters: {vm: {overrides: {hostedCluster: {spec: {configuration: {apiServer: {servingCerts: {namedCertificates: [{names: [api.example.org]}]}}}}}}}}, says: 'servingCertificate'}
  passes:
    - {clusters: {vm: {overrides: {hostedCluster: {spec: {auditWebhook: {}}}}}}}

invalid-authentication:
  fails:
    - {at: 'vm authentication', clusters: {vm: {overrides: {hostedCluster: {spec: {configuration: {authentication: {}}}}}}}, says: 'type ""'}
    - {at: 'vm issuerURL', clusters: {vm: {overrides: {hostedCluster: {spec: {configuration: {authentication: {type: OIDC, oidcProviders: [{name: p, issuer: {issuerURL: 'http://sso.example.com', audiences: [a]}, claimMappings: {username: {claim: email}}}]}}}}}}}, says: 'https'}
    - {at: 'vm issuerURL', clusters: {vm: {overrides: {hostedCluster: {spec: {configuration: {authentication: {type: OIDC, oidcProviders: [{name: p, issuer: {issuerURL: 'https://sso.example.com?key=opensesame', audiences: [a]}, claimMappings: {username: {claim: email}}}]}}}}}}}, says: 'query'}
    - {at: 'vm expression', clusters: {vm: {overrides: {hostedCluster: {spec: {configuration: {authentication: {type: OIDC, oidcProviders: [{name: p, issuer: {issuerURL: 'https://sso.example.com', audiences: [a]}, claimMappings: {username: {claim: email}, uid: {expression: 'claims.('}}}]}}}}}}}, says: 'compilation failed'}
    - {at: 'vm key', clusters: {vm: {overrides: {hostedCluster: {spec: {configuration: {authentication: {type: OIDC, oidcProviders: [{name: p, issuer: {issuerURL: 'https://sso.example.com', audiences: [a]}, claimMappings: {username: {claim: email}, extra: [{key: k8s.io/a, valueExpression: claims.a}]}}]}}}}}}}, says: 'reserved'}
    - {at: 'vm claimMappings', clusters: {vm: {overrides: {hostedCluster: {spec: {configuration: {authentication: {type: OIDC, oidcProviders: [{name: p, issuer: {issuerURL: 'https://sso.example.com', audiences: [a]}, claimMappings: {}}]}}}}}}}, says: 'username'}
  passes:
    - {clusters: {vm: {overrides: {hostedCluster: {spec: {configuration: {authentication: {type: None}}}}}}}}
    - {clusters: {vm: {overrides: {hostedCluster: {spec: {configuration: {authentication: {type: OIDC, oidcProviders: [{name: p, issuer: {issuerURL: 'https://sso.example.com', audiences: [a]}, claimMappings: {username: {claim: sub, prefixPolicy: Prefix, prefix: {prefixString: 'a:'}}, groups: {claim: groups, prefix: 'a:'}, uid: {expression: claims.sub}}, claimValidationRules: [{type: RequiredClaim, requiredClaim: {claim: hd, requiredValue: a}}]}]}}}}}}}}
    - {clusters: {vm: {overrides: {hostedCluster: {spec: {configuration: {authentication: {type: OIDC, oidcProviders: [{name: p, issuer: {issuerURL: 'https://sso.example.com', audiences: [a]}, claimMappings: {username: {expression: claims.sub}, groups: {prefix: ''}}}]}}}}}}}}

overwritten-issuer:
  fails:
    - {at: 'vm serviceAccountIssuer', clusters: {vm: {overrides: {hostedCluster: {spec: {configuration: {authentication: {type: IntegratedOAuth, serviceAccountIssuer: 'https://a.example.com'}}}}}}}}
  passes:
    - {clusters: {vm: {overrides: {hostedCluster: {spec: {issuerURL: 'https://a.example.com', configuration: {authentication: {type: IntegratedOAuth, serviceAccountIssuer: 'https://a.example.com'}}}}}}}}

invalid-encryption:
  fails:
    - {at: 'vm type', clusters: {vm: {overrides: {hostedCluster: {spec: {secretEncryption: {type: kms}}}}}}, says: '"kms"'}
    - {at: 'metal secretEncryption', clusters: {metal: {secrets: null, overrides: {hostedCluster: {spec: {secretEncryption: {type: aescbc}}}}}}, says: 'no active key'}
  passes:
    - {clusters: {vm: {overrides: {hostedCluster: {spec: {secretEncryption: {type: aescbc}}}}}}}

invalid-toleration:
  fails:
    - {at: 'vm effect', clusters: {vm: {overrides: {hostedCluster: {spec: {tolerations: [{key: a, effect: Never}]}}}}}, says: '"Never"'}
    - {at: 'vm value', clusters: {vm: {overrides: {hostedCluster: {spec: {tolerations: [{value: a}]}}}}}, says: 'no key', hint: 'remove the value', follow: {operator: {under: 'overrides.hostedCluster.spec.tolerations[0]', first: {clusters: {vm: {overrides: {hostedCluster: {spec: {tolerations: [{effect: NoSchedule}]}}}}}}}}}
    - {at: 'vm effect', clusters: {vm: {overrides: {hostedCluster: {spec: {tolerations: [{effect: NoSchedule}]}}}}}, says: 'no key', follow: {operator: {under: 'overrides.hostedCluster.spec.tolerations[0]'}}}
    - {at: 'vm key', clusters: {vm: {overrides: {hostedCluster: {spec: {tolerations: [{key: a b}]}}}}}, says: '"a b"'}
    - {at: 'vm value', clusters: {vm: {overrides: {hostedCluster: {spec: {tolerations: [{key: a, operator: Exists, value: b}]}}}}}, says: '"b"', follow: {operator: {under: 'overrides.hostedCluster.spec.tolerations[0]'}}}
    - {at: 'vm value', clusters: {vm: {overrides: {hostedCluster: {spec: {tolerations: [{key: a, value: b c}]}}}}}, says: '"b c"'}
    - {at: 'vm effect', clusters: {vm: {overrides: {hostedCluster: {spec: {tolerations: [{key: a, effect: NoSchedule, tolerationSeconds: 5}]}}}}}, says: 'tolerationSeconds', follow: {effect: {under: 'overrides.hostedCluster.spec.tolerations[0]'}}}
  passes:
    - {clusters: {vm: {overrides: {hostedCluster: {spec: {tolerations: [{operator: Exists}, {key: a, value: b, effect: NoExecute, tolerationSeconds: 5}]}}}}}}

invalid-vm-patch:
  fails:
    - {at: 'vm jsonpatch', clusters: {vm: {nodePools: {batch: {overrides: {metadata: {annotations: {hypershift.openshift.io/kubevirt-vm-jsonpatch: '{"op": "add"}'}}}}}}}, says: 'not a list', follow: {'[': {under: 'nodePools.batch.overrides.metadata.annotations[hypershift.openshift.io/kubevirt-vm-jsonpatch]', asText: true}}}
    - {at: 'vm jsonpatch', clusters: {vm: {nodePools: {batch: {overrides: {metadata: {annotations: {hypershift.openshift.io/kubevirt-vm-jsonpatch: '[{"op": "put", "path": "/a", "value": "opensesame"}]'}}}}}}}, says: 'operation 1', follow: {'[': {under: 'nodePools.batch.overrides.metadata.annotations[hypershift.openshift.io/kubevirt-vm-jsonpatch]', asText: true}}}
    - {at: 'vm jsonpatch', clusters: {vm: {nodePools: {batch: {overrides: {metadata: {annotations: {hypershift.openshift.io/kubevirt-vm-jsonpatch: '[{"op": "add", "path": "spec.a", "value": 1}]'}}}}}}}, says: '"spec.a"', follow: {'[': {under: 'nodePools.batch.overrides.metadata.annotations[hypershift.openshift.io/kubevirt-vm-jsonpatch]', asText: true}}}
    - {at: 'vm jsonpatch', clusters: {vm: {nodePools: {batch: {overrides: {metadata: {annotations: {hypershift.openshift.io/kubevirt-vm-jsonpatch: '[{"op": "replace", "path": "/spec/template/spec/domain/cpu/sockets", "value": 2}]'}}}}}}}, says: 'cannot replace'}
    - {at: 'vm jsonpatch', clusters: {vm: {overrides: {hostedCluster: {metadata: {annotations: {hypershift.openshift.io/kubevirt-vm-jsonpatch: '[{"op": "remove", "path": "/spec/running"}]'}}}}, nodePools: {batch: {overrides: {metadata: {annotations: {hypershift.openshift.io/kubevirt-vm-jsonpatch: '[]'}}}}}}}, says: 'cannot remove'}
  passes:
    - {clusters: {vm: {nodePools: {batch: {overrides: {metadata: {annotations: {hypershift.openshift.io/kubevirt-vm-jsonpatch: '[{"op": "replace", "path": "/spec/template/spec/domain/cpu/cores", "value": 2}]'}}}}}}}}
    - {clusters: {vm: {overrides: {hostedCluster: {metadata: {annotations: {hypershift.openshift.io/kubevirt-vm-jsonpatch: '[{"op": "add", "path": "/spec/template/spec/domain/cpu", "value": {"sockets": 1}}]'}}}}, nodePools: {batch: {overrides: {metadata: {annotations: {hypershift.openshift.io/kubevirt-vm-jsonpatch: '[{"op": "replace", "path": "/spec/template/spec/domain/cpu/sockets", "value": 2}]'}}}}}}}}
    - {clusters: {metal: {nodePools: {worker-pool: {overrides: {metadata: {annotations: {hypershift.openshift.io/kubevirt-vm-jsonpatch: 'not read'}}}}}}}}
