description: with no trace and a short interview, the spec goes to ralph or to team, as the user chooses
steps:
  - user: $deep-dive the login is slow
  - &interview
    repeat: 1
    steps:
      - { ask: Are these the lanes?, answer: skip trace }
      - omk: phase interviewing
      - { ask: What is it for?, answer: finish early }
      - omk: phase synthesis
      - write: <snapshot>
        text: "# Context Snapshot\n**Task**: A\n**Goal**: B\n**Scope**: C\n**Constraints**: D\n**Risks**: E\n**Next Steps**: F"
      - { write: <spec>, text: "# Trace Findings\nNone." }
      - shell: >-
          printf '# %s\nText.\n' Goal Constraints Non-Goals 'Acceptance Criteria' 'Assumptions Exposed'
          'Technical Context' Ontology 'Ontology Convergence' 'Interview Transcript' >> <spec>
      - omk: phase complete
  - shell: mv <spec> .omk/aside.md
  - { omk: phase spec-complete, refused: Write <spec> }
  - shell: mv .omk/aside.md <spec>
  - omk: phase spec-complete
  - { ask: How shall we go on?, answer: ralph }
  - { omk: phase interviewing, refused: has not chosen "refine" }
  - { write: early.js, text: const started = true; }
  - { omk: phase complete, refused: no file may change }
  - shell: rm early.js
  - omk: phase complete
  - { omk: handoff, state: { skill: ralph } }
  - omk: cancel
  - user: $deep-dive the export is slow
  - *interview
  - omk: phase spec-complete
  - { ask: How shall we go on?, answer: team }
  - omk: phase complete
  - { omk: handoff, state: { skill: team } }
