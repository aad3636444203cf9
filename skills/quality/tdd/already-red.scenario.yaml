description: a check that was failing anyway is red only on the user's word
files:
  package.json: { type: commonjs }
  sum.js: module.exports = (a, b) => a * b;
  sum.test.js: require('node:assert').strictEqual(require('./sum.js')(2, 0), 2);
config:
  verify: [{ name: test, run: node sum.test.js }]
steps:
  - user: $tdd fix the sum
  - { omk: verify, fails: true, state: { phase: baseline } }
  - { omk: phase red, refused: as it did before the work began }
  - { omk: phase green, refused: make it pass }
  - { ask: Is the failing test the one for this bug?, answer: make it pass }
  - omk: phase green
  - { write: sum.js, text: "module.exports = (a, b) => a + b;" }
  - omk: verify
  - omk: phase refactor
  - { delegate: code-reviewer, reply: "VERDICT: APPROVE" }
  - { omk: phase complete, state: { status: complete } }
