# Copy into .gitlab-ci.yml, and set the first three variables.
hcpfleet:
  image: golang:1.26
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  variables:
    # Where you keep your clone of hcpfleet. The runner must be able to read it.
    HCPFLEET_URL: https://git.example.com/platform/hcpfleet.git
    # The tag or full commit name to build: the one that your team generates with. Not a branch, as the build is cached.
    HCPFLEET_REF: CHANGE-ME
    # The fleet's folder in this repository.
    FLEET: .
    GIT_DEPTH: "0" # the plan starts from the merge base
  cache:
    key: hcpfleet-$HCPFLEET_REF
    paths: [.hcpfleet/]
    when: always
  before_script:
    - |
      if [ ! -x .hcpfleet/hcpfleet ]; then
        clone=$(mktemp -d)
        git clone --quiet "$HCPFLEET_URL" "$clone"
        git -C "$clone" checkout --quiet "$HCPFLEET_REF"
        GOBIN="$PWD/.hcpfleet" go -C "$clone" install ./cmd/hcpfleet
      fi
  script:
    - git fetch --quiet origin "$CI_MERGE_REQUEST_TARGET_BRANCH_NAME"
    # Exit code 1 is left for the last line to give, so that a refused plan is published too.
    - .hcpfleet/hcpfleet plan -C "$FLEET" --base FETCH_HEAD --format markdown >plan.md || [ $? -eq 1 ]
    - .hcpfleet/hcpfleet check -C "$FLEET" --base FETCH_HEAD --format gitlab >code-quality.json || [ $? -eq 1 ]
    - .hcpfleet/hcpfleet check -C "$FLEET" --base FETCH_HEAD
  artifacts:
    when: always
    expose_as: hcpfleet plan
    paths: [plan.md]
    reports:
      codequality: code-quality.json
