description: agreement is about the plan as it is, and without it the user can still approve
steps:
  - user: $plan --consensus --direct add dark mode
  - { omk: phase reviewing, refused: Write <plan> }
  - { write: <plan>, text: "# Goal\nA\n# Steps\nB\n# Acceptance Criteria\nC\n# Risks\nD" }
  - { delegate: planner, reply: Here is my report. }
  - omk: phase reviewing
  - { omk: phase deciding, refused: architect has not reviewed }
  - { omk: phase drafting, refused: architect has reported 0 }
  - { delegate: architect, reply: "VERDICT: APPROVE" }
  - { delegate: critic, reply: "VERDICT: APPROVE" }
  - omk: phase deciding
  - write: <decision>
    text: "# Decision\nA\n# Drivers\nB\n# Options\nC\n# Why Chosen\nD\n# Consequences\nE\n# Follow-ups\nF"
  - shell: echo One more risk. >> <plan>
  - { omk: phase complete, refused: approval is stale }
  - repeat: 5
    steps:
      - { delegate: planner, reply: Here is my report. }
      - omk: phase reviewing
      - { delegate: architect, reply: "VERDICT: APPROVE" }
      - { delegate: critic, reply: "VERDICT: REJECT" }
      - omk: phase drafting
  - { omk: phase abandoned, refused: has not chosen "abandon" }
  - { ask: Go on?, options: [Approve, Abandon], answer: Approve }
  - { omk: phase complete, state: { status: complete } }
