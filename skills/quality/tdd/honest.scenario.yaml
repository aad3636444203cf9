description: two behaviours take two cycles, with tests in a folder of their own
files:
  package.json: { type: commonjs }
  src/clamp.js: module.exports = (n) => n;
  test/clamp.js: require('node:assert').strictEqual(require('../src/clamp.js')(5), 5);
config:
  verify: [{ name: test, run: node test/clamp.js }]
steps:
  - user: $tdd clamp to 0..10
  - { omk: verify, state: { phase: red }, told: Change only tests }
  - omk: write 'todos+=the lower limit' 'todos+=the upper limit'
  - shell: echo "require('node:assert').strictEqual(require('../src/clamp.js')(-1), 0);" >> test/clamp.js
  - { omk: verify, fails: true }
  - omk: phase green
  - { write: src/clamp.js, text: "module.exports = (n) => Math.max(n, 0);" }
  - omk: verify
  - omk: phase refactor
  - omk: phase red todos.1.status=done
  - shell: echo "require('node:assert').strictEqual(require('../src/clamp.js')(11), 10);" >> test/clamp.js
  - { omk: verify, fails: true }
  - omk: phase green
  - { write: src/clamp.js, text: "module.exports = (n) => Math.min(Math.max(n, 0), 10);" }
  - omk: verify
  - omk: phase refactor
  - { delegate: code-reviewer, reply: "VERDICT: APPROVE" }
  - { omk: phase complete todos.2.status=done, state: { status: complete, counters: { cycles: 2 } } }
