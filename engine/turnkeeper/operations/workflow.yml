# Checks every pull request, and can publish the site. GitHub reads this file only at the top of a
# repository, and CAMPAIGN is the campaign's folder from there.
#
# To publish the site on each push, in the repository's Settings:
#   1. under Pages, set Source to "GitHub Actions";
#   2. under Secrets and variables > Actions > Variables, add PUBLISH_SITE with the value @NAME@
# Anyone can read the site, even if the repository is private.
name: Campaign

# Not pull_request_target: a fork's files are read with no secrets and no right to write.
on:
  pull_request:
  push:
    branches: ["**"]
  workflow_dispatch:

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
    if: github.event_name == 'pull_request'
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

  site:
    if: >-
      vars.PUBLISH_SITE == '@NAME@' && github.event_name != 'pull_request'
      && github.ref_name == github.event.repository.default_branch
    # A newer push stops this one, so that an older site does not replace a newer.
    concurrency: {group: site, cancel-in-progress: true}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install Turnkeeper
        working-directory: ${{ runner.temp }}
        run: |
          pip install "turnkeeper @ ${TURNKEEPER_SOURCE:?set it in this workflow file}"
          test "$(@GAME@ --version)" = "turnkeeper $TURNKEEPER_VERSION"
      - name: Write the site
        run: @GAME@ site -C "$CAMPAIGN" --out "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  # The only job that may write, and it runs nothing from the repository.
  publish:
    needs: site
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/deploy-pages@v4
        id: deployment
