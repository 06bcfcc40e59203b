# Values that look like something else: secrets, releases and owners. The form is in README.md.
- name: "an unquoted pull secret is not printed"
  steps: |
    printf 'secrets:\n  pullSecret: {"auths":{"quay.io":{"auth":"HUNTER2","email":"a@b.c"}}}\n' >> clusters/vm.yaml
  judge: hcpfleet validate
  says: [secret-content]
  never: [HUNTER2]
- name: "a pull secret's file in clusters/ is not printed"
  steps: |
    echo '{"auths":{"quay.io":{"auth":"HUNTER2"}}}' > clusters/pull.yaml
  judge: hcpfleet validate 2>&1 | sed s/unknown-key/stray/
  never: [HUNTER2]
- name: "a password in a trailing comment is not printed"
  steps: |
    echo 'chanel: x # https://u:HUNTER2@x.example.com' >> clusters/vm.yaml
  judge: hcpfleet validate 2>&1 | sed s/unknown-key/stray/
  never: [HUNTER2]
- name: "a Vault path in an extra manifest is no secret"
  steps: |
    edit vm '{extraManifests: [{apiVersion: example.com/v1, kind: App, metadata: {name: x}, spec: {secrets: [{key: secret/data/clusters/payments/pullsecret}]}}]}'
  judge: hcpfleet validate
  exit: 0
- name: "a placeholder in an extra manifest's proxy is no password"
  steps: |
    edit vm '{extraManifests: [{apiVersion: example.com/v1, kind: App, metadata: {name: x}, spec: {proxy: {httpProxy: "http://svc:{{ .password }}@p.example.com:3128"}}}]}'
  judge: hcpfleet validate
  exit: 0
- name: "ocpVersion is a version in a mirror too (too old)"
  steps: |
    edit vm '{ocpVersion: 3.20.22, releaseRepository: m.example.com/ocp/release}'
  judge: hcpfleet validate
  exit: 1
  says: [release-out-of-range]
- name: "ocpVersion is a version in a mirror too (plan)"
  steps: |
    edit vm '{releaseRepository: m.example.com/ocp/release}'; save; branch; edit vm '{ocpVersion: 44.20.22}'
  judge: plan
  exit: 1
  effects: {vm: refused}
- name: "a new signing key is not harmless up to operator 4.21"
  steps: |
    edit fleet '{hub: {hypershift: "4.21"}}'; save; branch
    edit vm '{overrides: {hostedCluster: {spec: {serviceAccountSigningKey: {name: mine}}}}}'
  judge: plan
  effects: {vm: refused}
- name: "the same tag in another repository is not known to be the same release"
  steps: |
    edit vm '{releaseImage: "m.example.com/ocp/release-420:latest"}'; save; branch
    edit vm '{releaseImage: "m.example.com/ocp/release-421:latest"}'
  judge: plan
  effects: {vm: rolls-nodes}
- name: "two-owners names the other owner, not the same line"
  steps: |
    edit fleet '{secretStore: {name: vault}}'
    edit vm '{extraManifests: [{apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: sshkey-cluster-vm}, spec: {secretStoreRef: {name: v}}}]}'
  judge: hcpfleet validate
  says: ['duplicates the ExternalSecret .* that is generated']
  never: ['move .* into .?defaults']
- name: "two ExternalSecrets for one Secret"
  steps: |
    edit fleet '{secretStore: {name: vault}}'
    edit vm '{extraManifests: [{apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {name: mine}, spec: {target: {name: sshkey-cluster-vm}, secretStoreRef: {name: v}}}]}'
  judge: hcpfleet validate --strict
  exit: 1
- name: "accept in the profile that defaults names reaches the hub's rules"
  steps: |
    branch; edit fleet '{argocd: {serviceAccount: other}, profiles: {p: {accept: [bootstrap-changed]}}, defaults: {profile: p}}'
  judge: plan --strict
  exit: 0
- name: "apps domains compare without case"
  steps: |
    edit cloud '{overrides: {hostedCluster: {spec: {configuration: {ingress: {appsDomain: Apps.Metal.example.com}}}}}}'
  judge: hcpfleet validate
  exit: 1
- name: "a Secret's data in a file that does not parse is not printed"
  steps: |
    printf 'extraManifests:\n- apiVersion: v1\n  kind: Secret\n  metadata: {name: x}\n  stringData: {password: HUNTER2\n' >> clusters/vm.yaml
  judge: hcpfleet validate
  never: [HUNTER2]
- name: "an unquoted pull secret in a ConfigMap does not reach generated/"
  steps: |
    printf 'extraManifests:\n- apiVersion: v1\n  kind: ConfigMap\n  metadata: {name: x}\n  data:\n    p: {"auths":{"quay.io":{"auth":"HUNTER2"}}}\n' >> clusters/vm.yaml
  judge: hcpfleet generate
  exit: 1
- name: to Kustomize, an object without a namespace is the same as one in default
  steps: |
    edit fleet '{setup: {extraManifests: [{apiVersion: example.com/v1, kind: Note, metadata: {name: a}},
      {apiVersion: example.com/v1, kind: Note, metadata: {name: a, namespace: default}}]}}'
  judge: hcpfleet validate
  exit: 1
  says: ['already has the Note "a" \[hub-manifest\]']
