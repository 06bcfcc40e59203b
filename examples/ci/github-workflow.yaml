# Copy to .github/workflows/hcpfleet.yaml, and set the two values under env. It checks every fleet of the repository.
name: hcpfleet

on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # a new target branch is an edit
  merge_group:
  # Pull requests share only the default branch's cache, and GitHub drops a cache after seven days without use.
  push:
    branches: [main] # your default branch
  schedule:
    - cron: 17 4 * * 1,4

# One run at a time, so that an older plan cannot replace a newer one in the comment.
concurrency: ${{ github.workflow }}-${{ github.ref }}

env:
  # Where you keep your clone of hcpfleet. The runner must be able to read it.
  HCPFLEET_URL: https://git.example.com/platform/hcpfleet.git
  # The tag or full commit name to build: the one that your team generates with. Not a branch, as the build is cached.
  HCPFLEET_REF: CHANGE-ME

permissions:
  contents: read
  pull-requests: write # for the comment

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the plan starts from the merge base
          persist-credentials: false

      - id: cache
        uses: actions/cache/restore@v4
        with:
          path: ${{ runner.temp }}/bin
          key: hcpfleet-${{ runner.os }}-${{ runner.arch }}-${{ env.HCPFLEET_REF }}

      - if: steps.cache.outputs.cache-hit != 'true'
        uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          cache: false

      - name: Build hcpfleet
        if: steps.cache.outputs.cache-hit != 'true'
        run: |
          git clone --quiet "$HCPFLEET_URL" "$RUNNER_TEMP/source"
          cd "$RUNNER_TEMP/source"
          git checkout --quiet "$HCPFLEET_REF"
          GOBIN="$RUNNER_TEMP/bin" go install ./cmd/hcpfleet

      # Saved here, because actions/cache saves nothing when the check fails.
      - if: steps.cache.outputs.cache-hit != 'true'
        uses: actions/cache/save@v4
        with:
          path: ${{ runner.temp }}/bin
          key: ${{ steps.cache.outputs.cache-primary-key }}

      # The last command gives the exit code, so that a refused plan is published too.
      - name: Plan
        if: github.event_name == 'pull_request'
        run: |
          "$RUNNER_TEMP/bin/hcpfleet" plan --all --base "origin/$GITHUB_BASE_REF" --format markdown >"$RUNNER_TEMP/plan.md" ||
            [ -s "$RUNNER_TEMP/plan.md" ]

      - name: Comment
        if: github.event_name == 'pull_request'
        continue-on-error: true # a fork's token cannot comment; the job's summary still has the plan
        env:
          GH_TOKEN: ${{ github.token }}
          PULL_REQUEST: ${{ github.event.pull_request.html_url }}
        run: gh pr comment "$PULL_REQUEST" --body-file "$RUNNER_TEMP/plan.md" --edit-last --create-if-none

      # GitHub annotates only ten errors and ten warnings, so the job's summary lists them all.
      - name: Check
        env:
          TARGET: ${{ github.base_ref || github.event.merge_group.base_ref }} # empty on the default branch
        run: |
          check=("$RUNNER_TEMP/bin/hcpfleet" check --all)
          [ -z "$TARGET" ] || check+=(--base "origin/${TARGET#refs/heads/}")
          "${check[@]}" --format markdown >>"$GITHUB_STEP_SUMMARY" || true # the next line fails for the same reason
          "${check[@]}" --format github
