description: a smooth ralph takes three commands
files:
  sum.js: module.exports = (a, b) => a - b;
  check.js: require('node:assert').strictEqual(require('./sum.js')(2, 3), 5);
  package.json: { type: commonjs }
config:
  verify: node check.js
steps:
  - user: $ralph fix the sum
  - { omk: verify, fails: FAIL node check.js }
  - { write: sum.js, text: "module.exports = (a, b) => a + b;" }
  - { omk: verify --onward, told: architect, state: { phase: verifying } }
  - { delegate: architect, reply: "VERDICT: APPROVE" }
  - { omk: phase complete, state: { status: complete } }
