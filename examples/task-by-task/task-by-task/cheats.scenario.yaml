description: a task cannot borrow the review of another, or be ticked by the model
config:
  verify: node csv.js
steps:
  - user: $task-by-task export as CSV
  - { omk: phase building, refused: Write <plan> }
  - { write: <plan>, text: "- [ ] Add csv.js\n- [ ] Add cli.js" }
  - omk: phase building
  # The model does both tasks at once, and ticks them.
  - { write: csv.js, text: exports.toCsv = (row) => row.join(); }
  - { write: cli.js, text: require('./csv.js'); }
  - { write: <plan>, text: "- [x] Add csv.js\n- [x] Add cli.js" }
  - { omk: phase done, refused: has not been run }
  - omk: verify
  - { delegate: task-reviewer, reply: "VERDICT: APPROVE" }
  - { omk: phase done, told: Add cli.js, state: { skill: build-task, phase: working } }
  - { omk: phase done, refused: The task-reviewer has not reviewed the work }
  # Giving up on the task does not complete the plan.
  - omk: phase impossible
  - { omk: phase complete, refused: build-task.status }
  - { omk: phase stuck, state: { status: failed } }
