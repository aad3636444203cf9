description: each round needs an answer, the kind of project and its scores, in either phase of the interview
steps:
  - user: $deep-interview an app
  - { omk: phase intent-first, refused: [has not answered, "`type` is not set", Pass the round] }
  - { ask: What is it for?, answer: It adds up invoices. }
  - omk: phase intent-first
    with:
      type: greenfield
      rounds+: { dimension: goal, question: What for?, answer: Invoices. }
      scores: { goal: 0.5, constraints: 0.5, criteria: 0.5 }
  # Going deeper with no new answer is no round.
  - { omk: phase depth, state: { phase: depth, counters: { rounds: 1 } } }
  - { omk: phase depth, with: { type: null }, refused: [has not answered, "`type` is not set", Pass the round] }
  - user: $deep-interview another app
  - { ask: What is it for?, answer: finish early }
  - { omk: phase synthesis, state: { phase: synthesis } }
