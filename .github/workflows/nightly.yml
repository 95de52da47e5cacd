name: Nightly

on:
  schedule:
    - cron: "17 18 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: nightly

jobs:
  campaign:
    runs-on: ubuntu-24.04
    timeout-minutes: 100
    container: buildpack-deps:bookworm-scm
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      # A cache is never overwritten, so each night saves a new one and restores the latest.
      - uses: actions/cache/restore@v4
        with:
          path: build/fuzz/corpus
          key: fuzz-corpus-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: fuzz-corpus-
      - run: ci/fuzz --time 3600
      - if: ${{ !cancelled() }}
        uses: actions/cache/save@v4
        with:
          path: build/fuzz/corpus
          key: fuzz-corpus-${{ github.run_id }}-${{ github.run_attempt }}
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: findings
          path: |
            build/fuzz/findings
            build/fuzz/logs

  measures:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    container: buildpack-deps:bookworm-scm
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: ci/setup program dev
      - run: ci/fuzz --fault-table
      - run: ci/coverage
