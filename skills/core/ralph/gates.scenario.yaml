description: ralph completes only with no open to-do, fresh green checks and the architect's approval
files:
  sum.js: module.exports = (a, b) => a - b;
  check.js: require('node:assert').strictEqual(require('./sum.js')(2, 3), 5);
  package.json: { type: commonjs }
config:
  verify: node check.js
steps:
  - user: $ralph fix the sum
    state: { phase: executing, iteration: 1 }
  - { omk: phase complete, refused: only to `verifying` }
  - { omk: verify --onward, fails: FAIL node check.js, state: { phase: executing } }
  - { omk: phase verifying, with: { todos: [fix the sign] } }
  - { omk: phase tasks, refused: names no plan }
  - { delegate: architect, reply: "VERDICT: REJECT" }
  - omk: phase complete
    refused: ["To-dos are open: 1", failed, rejected]
  - omk: phase fixing
  - { omk: verify --onward, fails: FAIL node check.js, state: { phase: fixing } }
  - write: sum.js
    text: module.exports = (a, b) => a + b;
  - { omk: verify --onward, state: { phase: verifying } }
  - { delegate: architect, reply: "VERDICT: APPROVE" }
  - omk: phase complete
    with: { todos: [{ id: "1", status: done }] }
    state: { phase: complete, active: false }
