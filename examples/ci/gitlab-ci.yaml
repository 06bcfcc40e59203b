# Copy into .gitlab-ci.yml, and set the first two variables. It checks every fleet of the repository.
hcpfleet:
  image: golang:1.26
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    # A merge request shows its Code Quality report only if the target branch has one to compare it with.
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  variables:
    # Where you keep your clone of hcpfleet. The runner must be able to read it.
    HCPFLEET_URL: https://git.example.com/platform/hcpfleet.git
    # The tag or full commit name to build: the one that your team generates with. Not a branch, as the build is cached.
    HCPFLEET_REF: CHANGE-ME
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
    - check=(.hcpfleet/hcpfleet check --all)
    # The last line gives the exit code, so that a refused plan is published too.
    - |
      if [ "$CI_PIPELINE_SOURCE" = merge_request_event ]; then
        if [ "$CI_PROJECT_ID" = "$CI_MERGE_REQUEST_PROJECT_ID" ]; then
          git fetch --quiet origin "$CI_MERGE_REQUEST_TARGET_BRANCH_NAME" || exit 1
          base=FETCH_HEAD
        else # a fork, whose own copy of the target branch may be behind
          base=$CI_MERGE_REQUEST_DIFF_BASE_SHA
        fi
        check+=(--base "$base")
        .hcpfleet/hcpfleet plan --all --base "$base" --format markdown >plan.md || [ -s plan.md ]
      fi
    - |
      "${check[@]}" --format gitlab >code-quality.json || [ -s code-quality.json ]
      "${check[@]}"
  artifacts:
    when: always
    expose_as: hcpfleet plan
    paths: [plan.md]
    reports:
      codequality: code-quality.json
