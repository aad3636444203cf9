description: to-dos have owners, wait for each other and never share a file
files:
  sum.js: module.exports = (a, b) => a - b;
  check.js: require('node:assert').strictEqual(require('./sum.js')(2, 3), 5);
  package.json: { type: commonjs }
config:
  verify: node check.js
steps:
  - user: $team fix the sum and document it
  - { omk: phase working, with: { todos: [fix it] }, refused: owner }
  - omk: phase working
    with:
      todos:
        - { id: code, text: Fix it., owner: executor, files: [sum.js] }
        - { id: test, text: Test it., owner: qa-tester, files: [sum.js, check.js] }
        - { id: docs, text: Describe it., owner: writer, files: [README.md], after: [code] }
  - omk: write
    with: { todos: [{ id: docs, status: doing }] }
    refused: wait until code
  - omk: write
    with: { todos: [{ id: code, status: doing }, { id: test, status: doing }] }
    refused: both work on sum.js
  - { omk: phase verifying, refused: To-dos are open }
  - { omk: phase verifying todos+=unowned, refused: owner }
  - write: sum.js
    text: module.exports = (a, b) => a + b;
  - omk: phase verifying
    with: { todos: [{ id: code, status: done }, { id: test, status: done }, { id: docs, status: done }] }
  - { omk: phase complete todos+=late, refused: [To-dos are open, has not been run] }
  - omk: verify
  - { omk: phase complete, refused: verifier has not reviewed }
  - { delegate: verifier, reply: "VERDICT: APPROVE" }
  - omk: phase complete
