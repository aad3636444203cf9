name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: pnpm
      - run: pnpm install --frozen-lockfile
      - run: pnpm lint
      - run: pnpm typecheck
      - run: pnpm build
      - run: pnpm omk-skills lint
      - run: pnpm test

  full:
    # The runner has Go, Rust, Maven, PowerShell and git-lfs.
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: pnpm/action-setup@v4
      - name: Get Node 24, whose test runner is read too
        uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: mkdir -p .cache/node24/bin && ln -s "$(command -v node)" .cache/node24/bin/node
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: pnpm
      - run: pnpm install --frozen-lockfile
      - run: pnpm --dir tests/runners install --frozen-lockfile
      - run: python3 -m venv .cache/python && .cache/python/bin/pip install -r tests/runners/requirements.txt
      - run: sudo apt-get update && sudo apt-get install -y ruby-rspec
      - run: pnpm test:full

  windows:
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          # pi needs it.
          node-version: 22
          cache: pnpm
      - run: pnpm install --frozen-lockfile
      - run: pnpm test:windows

  harness:
    name: ${{ matrix.harness }}
    strategy:
      fail-fast: false
      matrix:
        harness: [claude-code, codex, copilot-cli, deepseek-harness, kimi, opencode, pi]
        include:
          - harness: shared
            # The tests that are named after none of them.
            tests: '^(?!.*\b(claude-code|codex|copilot-cli|deepseek-harness|kimi|opencode|pi)\b)'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: pnpm/action-setup@v4
      - name: Get Node 24, for the harnesses that need it
        uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: echo "OMK_NODE24=$(command -v node)" >> "$GITHUB_ENV"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: pnpm
      - name: Allow the namespaces that keep the harnesses off the network
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: sudo apt-get install -y bubblewrap
      - run: pnpm install --frozen-lockfile
      - run: pnpm test:harnesses -t "$TESTS"
        env:
          TESTS: ${{ matrix.tests || format('\b{0}\b', matrix.harness) }}

  release:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: pnpm/action-setup@v4
      - name: Get Node 24, for the registry
        uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: echo "OMK_NODE24=$(command -v node)" >> "$GITHUB_ENV"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: pnpm
      - name: Get actionlint
        run: |
          go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7
          echo "$(go env GOPATH)/bin" >> "$GITHUB_PATH"
      - run: pnpm install --frozen-lockfile
      - run: pnpm test:release
