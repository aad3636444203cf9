description: a consensus plan is reviewed five times at most, and then the user decides
steps:
  - user: $plan --consensus add dark mode
  - { omk: phase drafting, refused: has not answered }
  - { ask: For which pages?, answer: All of them. }
  - omk: phase drafting
  - write: <plan>
    text: |
      ## Goal
      Text.
      ## Steps
      Text.
      ## Acceptance Criteria
      Text.
      ## Risks
      Text.
  - { omk: phase complete, refused: --consensus }
  - { omk: phase reviewing, refused: planner has reported 0 }
  - repeat: 5
    steps:
      - { delegate: planner, reply: Here is my report. }
      - omk: phase reviewing
      - { delegate: architect, reply: "VERDICT: APPROVE" }
      - { omk: phase drafting, refused: critic has reported 0 }
      - { delegate: critic, reply: "VERDICT: REJECT" }
      - { omk: phase deciding, refused: critic rejected }
      - omk: phase drafting
  - state: { phase: no-consensus, counters: { rejections: 5 } }
  - omk: phase complete
    refused: [<decision>, has not chosen]
  - { ask: Go on?, options: [Approve, Abandon], answer: Abandon }
  - omk: phase abandoned
    state: { status: failed }
