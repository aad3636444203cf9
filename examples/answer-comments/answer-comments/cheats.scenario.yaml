description: an old look at the threads does not cover a comment that came after it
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
  - { omk: phase complete, refused: has not been run }
  - { write: sum.js, text: "module.exports = (a, b) => a + b;" }
  - write: github.json
    text: { nodes: [{ path: sum.js, comments: { nodes: [{ body: Fixed., viewerDidAuthor: true }] } }] }
  - { omk: verify, told: "open: 0" }
  # A reviewer writes again, and the model does not look.
  - write: github.json
    text: { nodes: [{ path: sum.js, comments: { nodes: [{ body: What about strings? }] } }] }
  - age-checks: 6
  - { omk: phase complete, refused: more than 5 minutes old }
  - { omk: verify threads, fails: What about strings? }
  - { omk: phase complete, refused: '"threads" failed' }
