# Both hooks run `hcpfleet check --staged` for each fleet that the commit touches, and find what it and another fleet both claim.
# They always run, because pre-commit does not count a deleted file as a reason to.
- id: hcpfleet
  name: hcpfleet
  description: Stop a commit with a mistake, a stale generated/ or a refused change. Builds hcpfleet with Go.
  entry: hcpfleet hook run
  language: golang
  pass_filenames: false
  always_run: true
  stages: [pre-commit]
  minimum_pre_commit_version: 3.2.0

- id: hcpfleet-system
  name: hcpfleet
  description: The same, with the hcpfleet that is on PATH.
  entry: hcpfleet hook run
  language: system
  pass_filenames: false
  always_run: true
  stages: [pre-commit]
  minimum_pre_commit_version: 3.2.0
