description: a refusal invalidates its round, and with no Momus the run can only escalate
steps:
  - user: $prometheus-strict 规划支付模块的拆分
  - { delegate: metis, reply: Here is my report. }
  - omk: phase interviewing
    with:
      research: The payment module has three callers.
      checklist: { objective: INFERRED_FROM_SPEC, scope: UNKNOWN, acceptance: USER_ANSWERED, test_strategy: ABSORBED_WITH_CITATION, handoff_target: USER_ANSWERED, no_critical_gap: USER_ANSWERED }
  - { omk: phase interviewing, refused: Pass the round }
  - { omk: phase refused, refused: declines to answer }
  - { ask: Which modules?, answer: 随便 }
  - omk: phase interviewing
    with:
      rounds+: { questions: [Which modules?], pass_1: Scope answered., pass_2: Tests follow the repository. }
    refused: has not answered
  - omk: phase refused
    state: { counters: { rounds: null }, fields: { checklist: { scope: UNKNOWN } } }
  - { omk: phase challenge, refused: assumptions }
  - { omk: phase challenge, with: { assumptions: [Only the payment module changes.] } }
  - { omk: phase synthesis, refused: momus }
  - { omk: phase escalated, refused: escalation }
  - omk: phase escalated
    with: { escalation: No subagent can run. }
    state: { status: failed }
