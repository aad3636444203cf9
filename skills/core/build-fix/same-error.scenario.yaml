description: one failure that comes three times ends the run
files:
  sum.js: module.exports = (a, b) => a - b;
  check.js: require('node:assert').strictEqual(require('./sum.js')(2, 3), 5);
  package.json: { type: commonjs }
config:
  verify: node check.js
steps:
  - user: $build-fix the sum
  - { omk: verify, fails: true, repeat: 2, state: { phase: fixing } }
  - { omk: phase complete, refused: failed }
  - omk: verify
    fails: true
    state: { phase: stuck, status: failed }
