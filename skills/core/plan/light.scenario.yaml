description: a light plan needs no review, and leads nowhere by itself
steps:
  - user: $omc-plan add dark mode
    state: { skill: plan, phase: clarifying }
  - omk: phase drafting
  - { omk: phase complete, refused: <plan> }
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
  - { omk: phase reviewing, refused: --consensus }
  - omk: phase complete
  - { omk: handoff autopilot, refused: No skill follows plan }
  - user: $autopilot <plan>
    state: { skill: autopilot, phase: expansion }
