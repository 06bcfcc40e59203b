# hcpfleet upgrade. The fleet's defaults have ocpVersion: 4.20.22, and vm has two pools.

# Which lines change
- name: the whole fleet moves by one line
  judge: hcpfleet upgrade --to 4.20.23; git diff --numstat; plan
  exit: 0
  effects: {vm: rolls-nodes, metal: rolls-nodes, cloud: rolls-nodes}
  says: ['(?m)^1\t1\tfleet.yaml$', hcpfleet generate]
  never: ['\tclusters/']
- name: a minor step of the whole fleet holds the workers in one line
  judge: hcpfleet upgrade --to 4.21.5; git diff --numstat; plan --strict
  exit: 0
  effects: {vm: in-place, metal: in-place, cloud: in-place}
  says: ['(?m)^2\t1\tfleet.yaml$', hcpfleet upgrade --to 4.21.5 --only workers]
  never: ['\tclusters/']
- name: ring after ring leaves one line changed
  steps: |
    git tag start
    hcpfleet upgrade --to 4.21.5 vm; save; hcpfleet upgrade --to 4.21.5 vm --only workers; save
    hcpfleet upgrade --to 4.21.5; save; hcpfleet upgrade --to 4.21.5 --only workers; save
  judge: git diff --numstat start -- fleet.yaml clusters
  says: ['\A\s*1\t1\tfleet.yaml\s*\z']
- name: the file of a cluster that was not chosen stays
  steps: hcpfleet upgrade --to 4.20.23 vm; save
  judge: hcpfleet upgrade --to 4.20.23 cloud metal; git status --short
  says: [' M fleet.yaml', 'note: vm: .*the same as the one that it inherits']
  never: [' M clusters']
- name: a profile moves, and the defaults stay
  steps: |
    edit fleet '{profiles: {early: {ocpVersion: 4.20.23}}}'; edit vm '{profile: early}'; edit cloud '{profile: early}'; save
    hcpfleet upgrade --to 4.20.24 vm cloud
  judge: git diff --numstat; plan
  effects: {vm: rolls-nodes, cloud: rolls-nodes, metal: none}
  says: ['\A\s*1\t1\tfleet.yaml\s*\{']
- name: a hold in the defaults does not reach a cluster that was not chosen
  steps: "edit cloud '{ocpVersion: 4.20.25}'; save; hcpfleet upgrade --to 4.21.5 vm metal"
  judge: plan --strict; grep -c workerVersion fleet.yaml
  effects: {vm: in-place, metal: in-place, cloud: none}
  says: ['(?m)^0$']
- name: names and a selector add up
  steps: "edit vm '{labels: {ring: one}}'; save; hcpfleet upgrade --to 4.20.23 -l ring=one cloud"
  judge: plan
  effects: {vm: rolls-nodes, cloud: rolls-nodes, metal: none}
- name: the architecture stays unless the version gives one
  steps: |
    edit vm '{ocpVersion: 4.20.22-x86_64}'; edit cloud '{ocpVersion: 4.20.22-x86_64}'; save
    hcpfleet upgrade --to 4.21.5 vm; hcpfleet upgrade --to 4.20.23-multi cloud
  judge: cat clusters/vm.yaml clusters/cloud.yaml
  says: ['ocpVersion: 4.21.5-x86_64\nworkerVersion: 4.20.22-x86_64', 'ocpVersion: 4.20.23-multi']
- name: a pool keeps its own version
  steps: "edit vm '{nodePools: {batch: {ocpVersion: 4.20.20}}}'; save"
  judge: hcpfleet upgrade --to 4.20.23 vm
  exit: 0
  says: ['vm: the pool batch has its own release, 4.20.20', NodePool/vm-worker-pool]
  never: [NodePool/vm-batch]
- name: a patch leaves held workers on their minor version
  steps: hcpfleet upgrade --to 4.21.5 vm; save
  judge: hcpfleet upgrade --to 4.21.6 vm; plan
  effects: {vm: in-place}
  says: [hcpfleet upgrade --to 4.21.6 vm --only workers]
- name: empty files take a version
  steps: ": > clusters/a.yaml; echo '{}' > clusters/b.yaml; save"
  judge: hcpfleet upgrade --to 4.20.23 a b; cat clusters/a.yaml clusters/b.yaml
  says: ['a.yaml.*empty-file', 'ocpVersion: 4.20.23\n\{ocpVersion: 4.20.23\}\n']
- name: a file keeps its mode
  steps: chmod 640 clusters/vm.yaml; hcpfleet upgrade --to 4.20.23 vm
  judge: ls -lA clusters
  says: ['-rw-r-----.* vm.yaml']
  never: [tmp]

# Aliases and links
- name: an alias in fleet.yaml keeps its line from changing
  steps: |
    sed 's/ocpVersion: 4.20.22/ocpVersion: \&v 4.20.22/' fleet.yaml > ../fleet.yaml; mv ../fleet.yaml .
    echo 'profiles: {spare: {ocpVersion: *v}}' >> fleet.yaml; save
  judge: hcpfleet upgrade --to 4.20.23; git status --short
  exit: 0
  says: ['profiles.spare.ocpVersion would change', ' M clusters/vm.yaml']
  never: [' M fleet.yaml']
- name: an alias that would move a label stops the edit
  steps: "printf 'ocpVersion: &v 4.20.21\\nlabels: {version: *v}\\n' >> clusters/vm.yaml; save"
  judge: hcpfleet upgrade --to 4.20.23 vm cloud || { git status --short; exit 1; }
  exit: 1
  says: ['vm: .*labels.version would change.*upgrade-cannot-edit']
  never: [' M ']
- name: a version from a merge key is overruled
  steps: "echo '<<: {ocpVersion: 4.20.21}' >> clusters/vm.yaml; save; hcpfleet upgrade --to 4.20.22 vm"
  judge: tail -2 clusters/vm.yaml
  says: ['<<: \{ocpVersion: 4.20.21\}\nocpVersion: 4.20.22']
- name: a file that two clusters share is not edited
  steps: ln -s vm.yaml clusters/twin.yaml; save
  judge: hcpfleet upgrade --to 4.20.23 twin || hcpfleet upgrade --to 4.20.23 vm
  exit: 1
  says: ['twin: .*symbolic link', 'vm: .*twin.yaml is a symbolic link to it']

# Steps that cannot be taken
- name: a cluster that is further ahead is not taken back
  steps: "edit cloud '{ocpVersion: 4.20.25}'; save"
  judge: hcpfleet upgrade --to 4.20.23 || { git status --short; exit 1; }
  exit: 1
  says: ['error: cloud: .*patch-downgrade']
  never: [' M ']
- name: a ring on a later minor version is to be left out
  steps: hcpfleet upgrade --to 4.21.5 vm; save; hcpfleet upgrade --to 4.21.5 vm --only workers; save
  judge: hcpfleet upgrade --to 4.20.25 || { git status --short; exit 1; }
  exit: 1
  says: ['vm: the control plane is already on 4.21.5, which is newer than 4.20.25', 'select them with -l', '1 error']
  never: [version-skew, ' M ']
- name: an accepted downgrade is made
  steps: "edit vm '{accept: [patch-downgrade]}'; save; hcpfleet upgrade --to 4.20.20 vm"
  judge: plan
  effects: {vm: rolls-nodes}
- name: workers do not overtake their control plane
  judge: hcpfleet upgrade --to 4.21.5 vm --only workers
  exit: 1
  says: ['vm: .*version-skew']
- name: the hub's operator is too old
  steps: "edit fleet '{hub: {hypershift: \"4.20\"}}'; save"
  judge: hcpfleet upgrade --to 4.21.5 vm
  exit: 1
  says: ['vm: .*release-out-of-range']
- name: a disconnected hub lacks the digest
  steps: |
    rm clusters/cloud.yaml clusters/metal.yaml
    edit fleet "{hub: {disconnected: true}, setup: null, releases: {4.20.22: 'sha256:$(printf '%064d' 1)'}}"
    edit vm '{mirrors: [{source: quay.io/openshift-release-dev, mirrors: [mirror.example.com/ocp]}], guest: {defaultCatalogs: false}}'; save
  judge: hcpfleet upgrade --to 4.20.23
  exit: 1
  says: ['error: vm: ', releases]
  never: [without the upgrade too]
- name: a release that is no version is left to the user
  steps: |
    image=quay.io/openshift-release-dev/ocp-release:4.20.22-multi
    edit vm "{releaseImage: '$image'}"; edit cloud "{overrides: {hostedCluster: {spec: {release: {image: '$image'}}}}}"; save
  judge: hcpfleet upgrade --to 4.20.23
  exit: 1
  says: ['vm: .*releaseImage.*upgrade-fixed-release', 'cloud: an override.*upgrade-fixed-release']

# What has not been committed
- name: two minor steps do not add up to a skip
  steps: hcpfleet upgrade --to 4.21.5 vm; hcpfleet generate
  judge: hcpfleet upgrade --to 4.22.1 vm
  exit: 1
  says: ['vm: .*cannot skip.*earlier edits']
- name: workers in the same commit as their control plane get plan's warning
  steps: hcpfleet upgrade --to 4.21.5 vm; hcpfleet generate
  judge: hcpfleet upgrade --to 4.21.5 vm --only workers --strict || grep workerVersion clusters/vm.yaml
  says: [upgrade-order, No file was changed, 'workerVersion: 4.20.22']
- name: the plan is that of the edit alone
  steps: "edit metal '{workerReplicas: 9}'; rm -r generated"
  judge: hcpfleet upgrade --to 4.20.23 vm
  exit: 0
  says: ['2 rolls-nodes, 1 in-place']
  never: [metal]
- name: outside Git, generated/ stands in for the last commit
  steps: rm -rf .git; hcpfleet upgrade --to 4.21.5 vm
  judge: hcpfleet upgrade --to 4.22.1 vm
  exit: 1
  says: [version-step]
- name: a skipped minor version leaves nothing to undo or to waive
  steps: branch
  judge: hcpfleet upgrade --to 4.22.1 vm
  exit: 1
  says: ['finish: run `hcpfleet upgrade --to 4.21.PATCH vm`']
  never: ['waive:', undo the edit]

# A fleet with errors, and wrong usage
- name: a file that cannot be read stops the edit
  steps: "echo 'a: [' > clusters/cloud.yaml"
  judge: hcpfleet upgrade --to 4.20.23 vm
  exit: 1
  says: [yaml-syntax, No file was changed]
- name: an error that was there before is named as such
  steps: "edit cloud '{autoscaling: {min: 5, max: 2}, workerReplicas: null}'"
  judge: hcpfleet upgrade --to 4.20.23
  exit: 1
  says: [without the upgrade too]
- name: an upgrade may mend an error
  steps: "edit vm '{nodePools: {batch: {ocpVersion: 4.20.23}}}'"
  judge: hcpfleet upgrade --to 4.20.23 vm; hcpfleet validate
  exit: 0
- name: nothing is chosen by mistake
  judge: |
    try() { hcpfleet upgrade "$@" || echo "exit $?"; }
    try --to 4.20.23 vn; try --to 4.20.23 -l ring=9; try --to 4.20.23 -l ''; try --to 4.20.23 -l 'a b'; try --to 4.21; try vm; git status --short
  says: ['(?s)(exit 2.*){6}', did you mean vm, no cluster's labels match.*No cluster has the label ring, selector is empty, not a label selector, patch level, pass the version]
  never: [' M ']
- name: the next command can be pasted
  steps: "edit vm '{labels: {ring: one}}'; save; mkdir ../away; mv fleet.yaml clusters ../away"
  judge: hcpfleet upgrade -C ../away --to 4.21.5 -l 'ring in (one)'
  says: ['hcpfleet upgrade --to 4.21.5 -l ''ring in \(one\)'' --only workers -C ../away']
- name: a hold that ends, and a comment that stays, are mentioned
  steps: "echo 'workerVersion: 4.20.10 # for the driver' >> clusters/vm.yaml; save"
  judge: hcpfleet upgrade --to 4.20.23
  exit: 0
  says: ['vm: workerVersion kept the workers', 'clusters/vm.yaml: a removed line had a comment']
- name: the defaults move when every cluster only repeats them
  steps: "for name in vm metal cloud; do edit $name '{ocpVersion: 4.20.22}'; done; save; hcpfleet upgrade --to 4.20.23"
  judge: grep -r ocpVersion fleet.yaml clusters
  says: ['fleet.yaml: +ocpVersion: 4.20.23']
  never: [clusters/]
- name: but not for one of them
  steps: "for name in vm metal cloud; do edit $name '{ocpVersion: 4.20.22}'; done; save; hcpfleet upgrade --to 4.20.23 vm"
  judge: git diff --name-only
  says: [clusters/vm.yaml]
  never: [fleet.yaml]
- name: a second selector does not replace the first
  judge: hcpfleet upgrade --to 4.20.23 -l env=dev -l ring=2
  exit: 2
  says: [join its parts with commas]
