description: work that comes after the reviews is checked again, and checks that stay red stop the run
config:
  verify: test ! -e broken.txt
steps:
  - user: $autopilot build a sum
  - { write: <requirements>, text: "# Goal\nA\n# Constraints\nB\n# Non-Goals\nC\n# Acceptance Criteria\nD\n# Assumptions\nE" }
  - omk: phase planning
  - { write: <work-plan>, text: "# Steps\nA\n# Risks\nB" }
  - omk: phase execution
  - { omk: phase qa todos+=add, refused: To-dos are open }
  - { omk: phase qa, with: { todos: [{ text: add, status: done }] } }
  - omk: verify
  - omk: phase complete
  - omk: phase validation
  - { omk: phase cleanup, refused: architect has not reviewed }
  - { delegate: architect, reply: "VERDICT: APPROVE" }
  - { delegate: security-reviewer, reply: "VERDICT: APPROVE" }
  - { delegate: code-reviewer, reply: "VERDICT: APPROVE" }
  - omk: phase cleanup
  - { write: broken.txt, text: oops }
  - { omk: phase complete todos+=tidy, refused: [To-dos are open, "stale, because a file changed", approval is stale] }
  - omk: phase validation
  - omk: phase execution
  - omk: phase qa
  - { omk: verify, fails: true, repeat: 3 }
  - { omk: phase validation, refused: ultraqa.status }
  - { omk: phase stopped, state: { skill: autopilot, status: failed } }
