description: each task of a plan is built, reviewed and ticked
files:
  tasks.md: |
    ### Task 1: CSV writer
    - [ ] Add csv.js
    ### Task 2: CSV flag
    - [ ] Add cli.js
config:
  verify: node csv.js
steps:
  - user: $task-by-task tasks.md
  - { omk: phase building, told: Add csv.js, not-told: Add cli.js, state: { skill: build-task } }
  - { write: csv.js, text: exports.toCsv = (row) => row.join(); }
  - omk: verify
  - { delegate: task-reviewer, reply: "VERDICT: APPROVE" }
  - { omk: phase done, told: Add cli.js, files: { tasks.md: ["[x] Add csv.js", "[ ] Add cli.js"] } }
  - { write: cli.js, text: require('./csv.js'); }
  - omk: verify
  - { delegate: task-reviewer, reply: "VERDICT: APPROVE" }
  - { omk: phase done, files: { tasks.md: "[x] Add cli.js" } }
  - { omk: phase complete, state: { skill: task-by-task, status: complete } }
