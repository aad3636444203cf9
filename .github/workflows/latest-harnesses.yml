name: Latest harnesses

# The other workflows pin each harness. This one says when a new release of one breaks us.
on:
  schedule:
    - cron: '17 5 * * *'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  latest:
    name: ${{ matrix.harness }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { harness: claude-code, package: '@anthropic-ai/claude-code' }
          - { harness: codex, package: '@openai/codex' }
          - { harness: copilot-cli, package: '@github/copilot' }
          - { harness: deepseek-harness, wheel: deepseek-harness-runtime-bin }
          - { harness: kimi, package: '@moonshot-ai/kimi-code' }
          - { harness: opencode, package: opencode-ai }
          - { harness: pi, package: '@earendil-works/pi-coding-agent' }
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          check-latest: true
      - name: Allow the namespaces that keep the harnesses off the network
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: pnpm install --frozen-lockfile
      - name: Ask for the latest release on PyPI
        if: matrix.wheel
        run: echo '${{ matrix.wheel }}' > tests/harnesses/requirements.txt && sudo apt-get install -y bubblewrap
      - name: Install the latest release from npm
        if: matrix.package
        run: pnpm --dir tests/harnesses add --save-exact '${{ matrix.package }}@latest'
      - run: pnpm test:harnesses -t '\b${{ matrix.harness }}\b'
        env:
          OMK_UNPINNED_HARNESS: ${{ matrix.harness }}
