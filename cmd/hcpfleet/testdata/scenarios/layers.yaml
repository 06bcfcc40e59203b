# Several profiles, and lists that are written as maps.
- name: the later profile wins, also between keys that exclude each other
  steps: |
    edit fleet '{profiles: {big: {autoscaling: {min: 2, max: 9}, compute: {cores: 16}}, fixed: {workerReplicas: 2}}}'
    edit shop '{profile: [big, fixed]}'; edit vm '{profile: [fixed, big], workerReplicas: null}'; save
  judge: show shop NodePool; echo second; show vm NodePool; hcpfleet describe -v shop
  says: ['"cores": 16\b.*"replicas": 2\b.*\nsecond\n.*"max": 9', 'cores +fleet.yaml:\d+ \(profile big\)', 'replicas +fleet.yaml:\d+ \(profile fixed\)']
  never: ['(?s)autoScaling.*second']
- name: one profile is still text in the JSON
  steps: "edit fleet '{profiles: {big: {workerReplicas: 9}}}'; edit shop '{profile: big}'"
  judge: hcpfleet describe shop --format json
  says: ['"key": "profile",\s+"value": "big"', '"layer": "profile",\s+"profile": "big"']
- name: each unknown profile is reported at its own line
  steps: "edit fleet '{profiles: {big: {}}}'; edit shop '{profile: [big, bigg, other]}'"
  judge: hcpfleet validate
  exit: 1
  says: ['shop.yaml:3:.*"bigg"', 'shop.yaml:4:.*"other"']
- name: profiles joined by a comma
  steps: "edit fleet '{profiles: {a: {}, b: {}}}'; echo 'profile: a, b' > clusters/shop.yaml"
  judge: hcpfleet validate
  exit: 1
  says: ['as a list, like .\["a", "b"\]']
- name: a profile named twice
  steps: "edit fleet '{profiles: {a: {}, b: {}}}'; edit shop '{profile: [a, b, a]}'"
  judge: hcpfleet validate
  exit: 1
  says: [repeats]
- name: the plan shows what a second profile accepts
  steps: |
    edit fleet '{profiles: {a: {}, b: {accept: [hub-rights]}}}'; edit shop '{profile: a}'; save; branch; edit shop '{profile: [a, b]}'
  judge: hcpfleet plan --base main --format markdown
  says: [through the profile b]
- name: a key replaces its entry whole and in place, and false removes one
  steps: |
    map() { echo "{apiVersion: v1, kind: ConfigMap, metadata: {name: '\${cluster}-$1'}, data: {$1: 1}}"; }
    edit fleet "{defaults: {extraManifests: {z: $(map z), labels: $(map y), x: $(map x)}}, profiles: {p: {extraManifests: {a: $(map a), z: $(map new)}}}}"
    edit shop '{profile: p, extraManifests: {x: false}}'; save
  judge: show shop ConfigMap; hcpfleet describe -v shop
  says:
  - '\A\s*\{"apiVersion": "v1", "data": \{"new": "1"\}.*\n.*shop-y.*\n.*shop-a.*\nshop:'
  - 'extraManifests.labels +fleet.yaml:\d+ \(defaults\) +ConfigMap/shop-y'
  - 'extraManifests.z +fleet.yaml:\d+ \(profile p\) +ConfigMap/shop-new'
  - 'extraManifests.x +clusters/shop.yaml:3 \(cluster\) +false'
  never: [shop-x, shop-z]
- name: a map adds to a list, and a list replaces a map
  steps: |
    login() { echo "{name: $1, type: HTPasswd, mappingMethod: claim, htpasswd: {fileData: {name: $1-users}}}"; }
    edit fleet "{defaults: {identityProviders: [$(login first)]}, profiles: {p: {identityProviders: {more: $(login second)}}}}"
    edit shop '{profile: p}'; edit vm "{profile: p, identityProviders: [$(login only)]}"; save
  judge: show shop HostedCluster; show vm HostedCluster
  says: ['first-users.*second-users.*\n.*only-users']
  never: ['users.*\n.*(first|second)-users']
- name: turning a list into a map changes nothing
  steps: |
    one='{apiVersion: v1, kind: ConfigMap, metadata: {name: one}}'; two='{apiVersion: v1, kind: ConfigMap, metadata: {name: two}}'
    edit shop "{extraManifests: [$one, $two]}"; save; edit shop "{extraManifests: {z: $one, a: $two}}"; hcpfleet generate
  judge: git diff --exit-code generated
  exit: 0
- name: a false that removes nothing
  steps: |
    edit fleet '{defaults: {extraManifests: {quota: {apiVersion: v1, kind: ConfigMap, metadata: {name: "${cluster}-quota"}}}}}'
    edit shop '{extraManifests: {qouta: false}}'
  judge: hcpfleet validate --strict
  exit: 1
  says: ['shop.yaml:2:.*removes-nothing', did you mean extraManifests.quota]
- name: a mistake in an entry names its key
  steps: "edit shop '{extraManifests: {gone: false, quota: {apiVersion: v1, kind: ConfigMap}}}'"
  judge: hcpfleet validate
  exit: 1
  says: ['shop.yaml:3:.*extraManifests.quota.metadata.name is missing']
- name: a forgotten dash
  steps: "edit shop '{extraManifests: {apiVersion: v1, kind: ConfigMap, metadata: {name: one}}}'"
  judge: hcpfleet validate
  exit: 1
  says: [put a dash, 1 error]
- name: a Secret's content in a map
  steps: "edit shop '{extraManifests: {db: {apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {a: Marker9x}}}}'"
  judge: hcpfleet validate
  exit: 1
  says: [secret-content]
  never: [Marker9x]
