# Without -C, the fleet is found from any folder below it.
- name: every command that reads a fleet finds it
  steps: hub; cd generated/chart/templates
  judge: |
    hcpfleet validate; hcpfleet check; hcpfleet check --staged; hcpfleet plan --base main; hcpfleet list; hcpfleet describe vm
    hcpfleet status ../../../../hub.yaml; hcpfleet upgrade --to 4.20.23 vm; hcpfleet new shop; hcpfleet generate; hcpfleet schema --write
    git status --short -uall ../../..
  exit: 0
  says: ['Using the fleet in \.\./\.\./\.\.;', '\?\? \.\./\.\./\.\./clusters/shop\.yaml', '\?\? \.\./\.\./\.\./schemas/', ' M \.\./\.\./values/vm\.yaml']
  never: ['\?\? (clusters|generated|schemas)']
- name: a path on the command line starts where it was typed
  steps: |
    mkdir inbox; cp generated/manifests/vm.yaml inbox/running.yaml; git rm -q clusters/vm.yaml; cd inbox
  judge: hcpfleet import running.yaml; ls ../clusters
  exit: 0
  says: ['(?m)^vm\.yaml$']
- name: the command that ends a drift can be pasted in the subfolder
  steps: |
    edit vm '{workerReplicas: 7}'; git add -A; cd clusters
    eval "$(hcpfleet check --staged 2>&1 | grep -o 'hcpfleet generate -C .* git add [^`]*')"
  judge: hcpfleet check --staged
  exit: 0
- name: standard output stays JSON
  steps: cd clusters
  judge: hcpfleet validate --format json 2>/dev/null | head -c 1
  says: ['^\s*\{$']
- name: a cluster named fleet is no fleet
  steps: |
    printf '# apiVersion: hcpfleet/v1\nworkerReplicas: 2\n' > clusters/fleet.yaml; cd clusters
  judge: hcpfleet list
  exit: 0
  says: [metal]
- name: another tool's fleet.yaml is passed over
  steps: |
    mkdir -p .github/workflows; echo 'run: hcpfleet check' > .github/workflows/fleet.yaml; cd .github/workflows
  judge: hcpfleet check
  exit: 0
- name: the nearest fleet wins, even if it is broken
  steps: |
    mkdir -p lab/clusters; echo '[' > lab/fleet.yaml; cd lab/clusters
  judge: hcpfleet validate
  exit: 1
  says: ['fleet\.yaml:\d+:\d+: error']
- name: the search ends at the top of the repository
  steps: git init -q other; cd other
  judge: hcpfleet validate
  exit: 2
  says: [no fleet\.yaml]
- name: a link to a subfolder leads to the fleet
  steps: ln -s "$PWD/clusters" ../link; cd ../link
  judge: hcpfleet check
  exit: 0
- name: with -C nothing is searched
  steps: cd clusters
  judge: hcpfleet validate -C .
  exit: 2
  says: [no fleet\.yaml]
- name: init starts a fleet where it is run
  steps: mkdir lab; cd lab
  judge: hcpfleet init; ls
  exit: 0
  says: ['(?m)^fleet\.yaml$']
- name: commands that read no fleet name none
  steps: cd clusters
  judge: hcpfleet version; hcpfleet status --script; hcpfleet check --all
  exit: 0
  never: [Using the fleet]
