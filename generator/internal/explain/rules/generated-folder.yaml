drift:
  why: >-
    Argo CD reads only the folder generated/, and never fleet.yaml or the cluster files. `hcpfleet check` therefore requires that generated/
    holds exactly what the input generates. The rule finds a file there that differs, is missing, is not generated any more, or was not
    written by hcpfleet. The usual cause is an edit of the input without `hcpfleet generate`, or a hand edit in generated/.
  consequence: >-
    The hub runs something other than what the input says. An edit of the input is merged and has no effect, until somebody else runs
    `generate` and ships it with an unrelated change. A hand edit in generated/ reaches the hub unchecked, and the next `generate` undoes
    it.
  example:
    merged:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
        workerReplicas: 5
    fails:
      run: hcpfleet check
    fixed:
      run: |
        hcpfleet generate
        hcpfleet check
foreign-output:
  why: >-
    `hcpfleet generate` removes every file in generated/ that the input does not generate, so it must be sure that the folder is its own. It
    stops if the folder holds files and none of them was written by hcpfleet, or if the folder holds a Git repository. It also stops if
    generated/ is a symbolic link or a plain file.
  consequence: >-
    `generate` would delete files that belong to somebody else, or write through a link to a place outside the fleet. Files that were never
    committed would be lost.
  example:
    given:
      clusters/shop.yaml: |
        ocpVersion: 4.20.22
      generated/costs.csv: |
        cluster,cores
        shop,16
    fails:
      run: hcpfleet generate
    fixed:
      run: |
        mv generated reports
        hcpfleet generate
