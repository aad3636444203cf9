description: red needs a new failure and changes only tests, and green changes no test
files:
  package.json: { type: commonjs }
  sum.js: &bug module.exports = (a, b) => a - b;
  sum.test.js: require('node:assert').strictEqual(require('./sum.js')(2, 0), 2);
config:
  verify: [{ name: test, run: node sum.test.js }]
steps:
  - user: $tdd sum(2, 3) gives -1
  - { omk: verify, state: { phase: red } }
  # The fix comes first, with no test.
  - { write: sum.js, text: "module.exports = (a, b) => a + b;" }
  - { omk: phase green, refused: [has to fail now, "Changed since this phase began: sum.js"] }
  - { write: sum.js, text: *bug }
  - write: sum.test.js
    text: &red |
      require('node:assert').strictEqual(require('./sum.js')(2, 0), 2);
      require('node:assert').strictEqual(require('./sum.js')(2, 3), 5);
  - { omk: verify, fails: true }
  - omk: phase green
  # The test is bent to fit the bug.
  - write: sum.test.js
    text: |
      require('node:assert').strictEqual(require('./sum.js')(2, 0), 2);
      require('node:assert').strictEqual(require('./sum.js')(2, 3), -1);
  - omk: verify
  - { omk: phase refactor, refused: "Changed since this phase began: sum.test.js" }
  - { write: sum.test.js, text: *red }
  - { write: sum.js, text: "module.exports = (a, b) => a + b;" }
  - omk: verify
  - omk: phase refactor
  - { omk: phase complete, refused: code-reviewer has not reviewed }
  - { delegate: code-reviewer, reply: "VERDICT: APPROVE" }
  - { omk: phase complete, state: { status: complete, counters: { cycles: 1 } } }
