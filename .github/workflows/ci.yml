name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run

  systems:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      SMOKE: node node_modules/tsx/dist/cli.mjs --conditions=@screen-companion/source e2e/src/overlay-smoke.ts
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm test
      - name: Overlay smoke test on X11
        if: ${{ !cancelled() && runner.os == 'Linux' }}
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb libxtst6 libxt6 libxkbcommon-x11-0
          xvfb-run --server-args='-screen 0 1920x1080x24' $SMOKE
      - name: Overlay smoke test
        if: ${{ !cancelled() && runner.os != 'Linux' }}
        run: $SMOKE
