name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # The set-up installs Debian 12's packages of LLVM.
    container: debian:12
    timeout-minutes: 45
    steps:
      - name: Install what checkout and micromamba need
        run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Lint, build and run utils/check
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          .ci/run
