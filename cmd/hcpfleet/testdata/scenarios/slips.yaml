# Slips that must not pass in silence.
- name: init takes the repository's URL and path from Git
  steps: git remote add origin https://git.example.org/team/hubs.git; mkdir -p hubs/west; hcpfleet init -C hubs/west
  judge: grep -v '^ *#' hubs/west/fleet.yaml
  says: [git.example.org/team/hubs.git, "path: hubs/west"]
- name: a placeholder that is not expanded in a cluster's own file
  steps: |
    edit vm '{identityProviders: [{name: sso, type: OpenID, mappingMethod: claim, openID: {issuer: "https://sso.example.com", clientID: "${cluster}", clientSecret: {name: vm-sso}}}]}'
  judge: hcpfleet validate --strict
  exit: 1
  says: ['\$\{cluster\}']
- name: init leaves out the remote's credentials, and keeps a new folder's name as text
  steps: git remote add upstream https://ci:Marker9x@git.example.org/team/hubs.git
  judge: hcpfleet init -C 1.10; cat 1.10/fleet.yaml; hcpfleet validate -C 1.10 --strict
  exit: 0
  says: ['url: https://git.example.org/team/hubs.git', 'path: "1.10"']
  never: [Marker9x, Change this]
- name: init keeps the placeholder for a remote that Argo CD cannot read
  steps: git remote add origin ../elsewhere
  judge: hcpfleet init -C west; cat west/fleet.yaml
  says: [Set repo, Change this, '(?m)^  path: west']
- name: a placeholder in a cluster's own file stays as written
  steps: |
    edit vm '{extraManifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {a: "${cluster}"}}]}'
  judge: hcpfleet generate; show vm ConfigMap
  exit: 0
  says: [unexpanded-placeholder, '"a": ?"\$\{cluster\}"']
- name: a placeholder in the defaults is sound
  steps: |
    edit fleet '{defaults: {labels: {tenant: "${cluster}"}}}'
  judge: hcpfleet validate --strict
  exit: 0
- name: init without a remote says that repo.url is a placeholder
  judge: hcpfleet init -C fresh
  says: [repo.url in fleet.yaml is a placeholder]
- name: init --from after a plain init names the ways on
  steps: hcpfleet init -C fresh
  judge: hcpfleet init -C fresh --from ../hub.yaml
  exit: 2
  says: [hcpfleet import -C fresh, remove fleet.yaml and clusters/demo.yaml]
