# Checks every pull request. GitHub reads this file only at the top of a repository, and CAMPAIGN
# is the campaign's folder from there.
name: Campaign

# Not pull_request_target: a fork's files are read with no secrets and no right to write.
on: pull_request

permissions:
  contents: read

env:
  CAMPAIGN: @PATH@
  TURNKEEPER_VERSION: "@VERSION@"
  # Where Turnkeeper comes from, pinned to a commit: git+https://HOST/OWNER/REPOSITORY@COMMIT
  TURNKEEPER_SOURCE: "@SOURCE@"
  # The checkout is the merge commit, whose first parent is the branch as it is now.
  BASE: HEAD^1

jobs:
  review:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install Turnkeeper
        id: install
        working-directory: ${{ runner.temp }}
        run: |
          pip install "turnkeeper @ ${TURNKEEPER_SOURCE:?set it in this workflow file}"
          test "$(@GAME@ --version)" = "turnkeeper $TURNKEEPER_VERSION"
      - name: Say what changed
        run: @GAME@ diff -C "$CAMPAIGN" "$BASE" --format markdown >> "$GITHUB_STEP_SUMMARY"
      - name: Check the files
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: @GAME@ check -C "$CAMPAIGN"
      - name: Replay what was resolved
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: @GAME@ verify -C "$CAMPAIGN" --base "$BASE"
