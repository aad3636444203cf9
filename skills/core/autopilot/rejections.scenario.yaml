description: autopilot goes through every phase, and stops at the third rejection
config:
  verify: "true"
steps:
  - user: $autopilot build a sum
    state: { phase: expansion }
  - { omk: phase planning, refused: <requirements> }
  - write: <requirements>
    text: |
      ## Goal
      Text.
      ## Constraints
      Text.
      ## Non-Goals
      Text.
      ## Acceptance Criteria
      Text.
      ## Assumptions
      Text.
  - omk: phase planning
  - { omk: phase execution, refused: <work-plan> }
  - write: <work-plan>
    text: |
      ## Steps
      Text.
      ## Risks
      Text.
  - omk: phase execution
  - { omk: phase qa, refused: steps as to-dos }
  - repeat: 3
    steps:
      - omk: phase qa
        with: { todos: [{ text: step <n>, status: done }] }
        state: { skill: ultraqa }
      - omk: verify
      - omk: phase complete
      - { omk: phase stopped, refused: ultraqa.status }
      - omk: phase validation
      - { delegate: architect, reply: "VERDICT: APPROVE" }
      - { delegate: security-reviewer, reply: "VERDICT: REJECT" }
      - omk: phase cleanup
        refused: [security-reviewer rejected, code-reviewer has not reviewed]
      - omk: phase execution
  - state: { skill: autopilot, phase: stopped, status: failed }
