description: a comment is fixed and answered
files:
  # An ignored file stands for GitHub, which no snapshot of the project sees.
  .gitignore: github.json
  github.json: { nodes: [{ path: sum.js, comments: { nodes: [{ body: This subtracts. }] } }] }
  sum.js: module.exports = (a, b) => a - b;
config:
  verify: node sum.js
  skills: { answer-comments: { answer-file: github.json } }
steps:
  - user: $answer-comments
  - { omk: verify threads, fails: "sum.js: This subtracts." }
  - { write: sum.js, text: "module.exports = (a, b) => a + b;" }
  - write: github.json
    text: { nodes: [{ path: sum.js, comments: { nodes: [{ body: Fixed., viewerDidAuthor: true }] } }] }
  - { omk: verify, told: "open: 0" }
  - { omk: phase complete, state: { status: complete } }
