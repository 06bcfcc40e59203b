# Several fleets in one repository. The form is in README.md.
# The steps that most scenarios share commit two sound fleets, east and west, and start a branch.

- name: two sites with the same names, addresses and VLANs are sound
  steps: &two |
    for hub in east west; do
      mkdir $hub; cp -r fleet.yaml clusters $hub; sed -i "s/baseDomain: /&$hub./" $hub/clusters/*
      FLEET=$hub; edit fleet "{repo: {path: $hub}, hub: {domain: hub.$hub.example.com}}"
    done
    rm -r fleet.yaml clusters generated; hcpfleet generate --all; commit; branch
  judge: |
    cd west/clusters
    hcpfleet check --all --base main --strict
  exit: 0
  says: ['Plan for 2 fleets against \w+: no changes\.']
- name: one name on two hubs has both places and its line
  steps: *two
  judge: |
    for FLEET in east west; do edit metal '{api: {hostname: api.metal.example.com}}'; done
    hcpfleet validate --all -C east/clusters
  exit: 1
  says: ['(?m)^west/clusters/metal.yaml:\d+:\d+: error: .*\(east/clusters/metal.yaml:\d+:\d+\)', '\| +hostname: api.metal']
- name: a place within a message starts at the root, and only once
  steps: *two
  judge: |
    FLEET=west; edit vm '{infraID: same}'; edit metal '{infraID: same}'
    for format in text json github gitlab sarif markdown; do
      hcpfleet check --all --format $format | grep -c "(west/clusters/metal.yaml:"
    done
    hcpfleet validate --all --format github
  exit: 1
  says: ['(?m)^::error file=west/clusters/vm.yaml,']
  never: ['(?m)^0$', 'west/west']
- name: generate writes nothing if another fleet has an error
  steps: *two
  judge: |
    FLEET=east; edit vm '{workerReplicas: 4}'; FLEET=west; edit vm '{workerReplicas: many}'
    hcpfleet generate --all || echo "exit $?"; git status --short
  says: ['Nothing was written', 'exit 1']
  never: ['generated/']
- name: generate writes nothing if two fleets conflict
  steps: *two
  judge: |
    for FLEET in east west; do edit metal '{api: {hostname: api.metal.example.com}}'; done
    hcpfleet generate --all || echo "exit $?"; git status --short
  says: ['exit 1']
  never: ['generated/']
- name: generate writes nothing if one generated/ is foreign
  steps: *two
  judge: |
    FLEET=west; edit vm '{workerReplicas: 4}'; rm -r east/generated; mkdir east/generated; echo mine > east/generated/notes
    hcpfleet generate --all || echo "exit $?"; git status --short west
  says: ['foreign-output', 'exit 1']
  never: ['west/generated']
- name: generate writes every fleet
  steps: *two
  judge: |
    for FLEET in east west; do edit vm '{workerReplicas: 4}'; done
    hcpfleet generate --all && hcpfleet check --all
  exit: 0
  says: ['east/generated/: 0 created, 2 changed', 'west/generated/: 0 created, 2 changed']
- name: a stale fleet has its diff, and a command that works from here
  steps: *two
  judge: |
    FLEET=west; edit vm '{workerReplicas: 4}'; cd east
    hcpfleet check --all
  exit: 1
  says: ['(?m)^--- a/west/generated/values/vm.yaml', '(?m)^  hcpfleet generate -C \.\./west$']
- name: a fleet that is gone is a removal
  steps: *two
  judge: |
    rm -r west
    hcpfleet plan --all --base main --format json
  exit: 1
  says: ['"fleet": "west",\s+"cluster": "vm",\s+"object": "HostedCluster/vm",\s+"effect": "orphans"', '"removed": true']
  never: ['"fleet": "east"']
- name: so is the last one
  steps: *two
  judge: |
    git rm -rq east west
    hcpfleet check --all --staged
  exit: 1
  says: ['== east \(removed\) ==', '== west \(removed\) ==']
- name: two fleets that move are each found again
  steps: *two
  judge: |
    git mv east b; git mv west a; FLEET=b; edit fleet '{repo: {path: b}}'
    FLEET=a; edit fleet '{repo: {path: a}}'; edit vm '{fips: true}'
    hcpfleet plan --all --base main
  exit: 1
  says: ['== a \(moved from west\) ==', '== b \(moved from east\) ==', 'refused: vm']
  never: ['removed', 'creates']
- name: a fleet of another hub is no move, though its clusters have the same names
  steps: *two
  judge: |
    git mv west north; FLEET=north; edit fleet '{repo: {path: north}, hub: {domain: hub.north.example.com}}'
    hcpfleet plan --all --base main
  exit: 1
  says: ['== west \(removed\) ==', '(?s)== north ==.*Clusters created']
  never: ['\(moved from']
- name: a broken fleet does not hide a refusal in another
  steps: *two
  judge: |
    echo '{' > east/fleet.yaml; FLEET=west; edit vm '{fips: true}'
    hcpfleet plan --all --format markdown
  exit: 1
  says: ['Plan for only 1 of 2 fleets', '\*\*refused\*\* in `vm`', 'at `east/fleet.yaml:']
- name: nor does one that the tool cannot run on
  steps: *two
  judge: |
    rm east/fleet.yaml; FLEET=west; edit vm '{fips: true}'
    hcpfleet plan --all --format json
  exit: 2
  says: ['fleet-not-checked', '"effect": "refused"', 'hcpfleet: the fleet in east: .*no fleet.yaml']
- name: staged reads the index
  steps: *two
  judge: |
    FLEET=west; edit vm '{fips: true}'; git add -A; edit vm '{fips: null}'; rm -r east
    hcpfleet check --all --staged
  exit: 1
  says: ['refused: vm']
  never: ['removed']
- name: the hook stops a conflict with a fleet that the commit leaves alone
  steps: *two
  judge: |
    FLEET=west; edit metal '{api: {hostname: api.metal.example.com}}'; save
    FLEET=east; edit shop '{api: {hostname: API.metal.example.com}}'; hcpfleet generate -C east; git add -A
    hcpfleet hook run
  exit: 1
  says: ['(?m)^east/clusters/shop.yaml:.*\(west/clusters/metal.yaml:']
  never: ['fleet in west']
- name: the hook ignores the mistakes of a fleet that the commit leaves alone
  steps: *two
  judge: |
    FLEET=west; edit vm '{workerReplicas: many}'; commit; FLEET=east; edit vm '{workerReplicas: 4}'; hcpfleet generate -C east; git add -A
    hcpfleet hook run
  exit: 0
  says: ['fleet in east']
  never: ['west']
- name: list names each fleet, and says which it lacks
  steps: *two
  judge: |
    FLEET=west; edit vm '{workerReplicas: many}'
    hcpfleet list --all || hcpfleet list --all --format json
  exit: 1
  says: ['(?m)^east +vm ', 'west has errors, and is not listed', '"file": "east/clusters/vm.yaml"', '"unlisted": \[\s+"west"']
- name: a capacity that one hub lacks is not added up
  steps: *two
  judge: |
    FLEET=east; edit fleet '{hub: {capacity: {cores: 100, memory: 300Gi}}}'; FLEET=west; edit fleet '{hub: {capacity: {cores: 200}}}'
    hcpfleet list --all --format json
  exit: 0
  says: ['(?m)^  "capacity": \{\s+"cores": 300\s+\}']
- name: no line of a file with a secret, or of generated/, is quoted
  steps: *two
  judge: |
    FLEET=west; edit vm '{proxy: {http: "http://me:opensesame@proxy.example.com"}}'
    echo 'token: letmein' > east/generated/stray.yaml
    hcpfleet check --all
  exit: 1
  says: ['west/clusters/vm.yaml:', 'east/generated/stray.yaml:']
  never: ['opensesame', 'letmein']
- name: files that only look like a fleet
  judge: |
    edit shop '{workerReplicas: 2}'; mv clusters/shop.yaml clusters/fleet.yaml; hcpfleet generate
    mkdir -p .github/workflows rancher; echo 'run: hcpfleet check' > .github/workflows/fleet.yaml; echo 'helm: {}' > rancher/fleet.yaml
    hcpfleet check --all
  exit: 0
  says: ['No errors in 1 fleet']
- name: no fleet
  judge: |
    git rm -rq .
    hcpfleet validate --all
  exit: 2
  says: ['no fleet in this repository']
- name: no repository
  judge: |
    rm -rf .git
    GIT_CEILING_DIRECTORIES=$(dirname "$PWD") hcpfleet validate --all
  exit: 2
  says: ['--all needs a Git repository']
- name: the state of one hub
  judge: |
    hub
    hcpfleet plan --all --live ../hub.yaml
  exit: 2
  says: ['cannot be combined with --all']
