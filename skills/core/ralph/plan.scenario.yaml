description: ralph carries out a plan one task at a time, and only code ticks a box
files:
  tasks.md: |
    ### Task 1: CSV writer
    - [ ] Add csv.js
    ### Task 2: CSV flag
    - [ ] Add cli.js
  check.js: ""
  package.json: { type: commonjs }
config:
  verify: node check.js
steps:
  - { user: $ralph carry out tasks.md, state: { skill: ralph-task } }
  - { omk: phase done, refused: [has not been run, No file has changed] }
  - { write: csv.js, text: exports.toCsv = (row) => row.join(); }
  - omk: verify
  - { omk: phase done, told: Add cli.js, files: { tasks.md: ["[x] Add csv.js", "[ ] Add cli.js"] } }
  - { write: cli.js, text: require('./csv.js'); }
  - omk: verify
  - { omk: phase done --onward, state: { skill: ralph, phase: verifying } }
  - { delegate: architect, reply: "VERDICT: APPROVE" }
  - { omk: phase complete, told: 2 of 2 tasks done, files: { tasks.md: "[x] Add cli.js" } }
