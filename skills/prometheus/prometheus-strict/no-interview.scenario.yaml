description: a clear task needs no interview, each way back needs its report, and what stays open has to be carried
steps:
  - user: $prometheus-strict split the payment module
  - { omk: phase challenge, refused: [research, metis has reported 0, checklist] }
  - { delegate: metis, reply: Here is my report. }
  - omk: phase challenge
    with:
      research: The payment module has three callers.
      checklist: { objective: USER_ANSWERED, scope: USER_ANSWERED, acceptance: USER_ANSWERED, test_strategy: USER_ANSWERED, handoff_target: USER_ANSWERED, no_critical_gap: USER_ANSWERED }
  - { delegate: momus, reply: "VERDICT: APPROVE" }
  - omk: phase synthesis
  - { omk: phase synthesis, refused: [oracle has reported 0, This way is for] }
  - repeat: 3
    steps:
      - &oracle { delegate: oracle, reply: Here is my report. }
      - omk: phase recheck self_check=pass
      - { omk: phase synthesis, refused: momus has reported 0 }
      - { delegate: momus, reply: "VERDICT: REJECT" }
      - omk: phase synthesis
  - { omk: phase rendering, refused: carried_forward }
  - omk: phase rendering carried_forward+=rollback
  - &plan
    write: <plan>
    text: "# Prometheus Strict Plan\nA\n# Target Result\nB\n# Clarified Requirements\nC\n# Critique Resolved\nD\n# Oracle Execution Plan\nE\n# Verification Matrix\nF\n# Handoff\nG\n# Credit\nH"
  - repeat: 2
    steps:
      - omk: phase last-pass
      - { omk: phase synthesis, refused: metis has reported 0 }
      - &rejects { delegate: metis, reply: "VERDICT: REJECT" }
      - omk: phase synthesis
      - *oracle
      - omk: phase recheck
      - { delegate: momus, reply: "VERDICT: APPROVE" }
      - omk: phase rendering
  - omk: phase last-pass
  - *rejects
  - omk: phase synthesis
  - shell: rm <plan>
  - { omk: phase choosing, with: { carried_forward: null }, refused: [carried_forward, Write <plan>] }
  - *plan
  - omk: phase choosing
  - { ask: How shall we go on?, answer: ralph }
  - { write: early.js, text: const started = true; }
  - { omk: phase complete, refused: no file may change }
  - shell: rm early.js
  - omk: phase complete
  - { omk: handoff, state: { skill: ralph } }
