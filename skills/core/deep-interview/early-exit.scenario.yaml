description: only the user ends an interview above the configured threshold, and that is recorded
config:
  deepInterview: { ambiguityThreshold: 0.1 }
steps:
  - user: $deep-interview an app
  - omk: phase synthesis
    with: { type: greenfield, scores: { goal: 1, constraints: 1, criteria: 1 } }
    refused: finish early
  - { ask: What is it for?, answer: It adds up invoices. }
  - omk: phase depth
    refused: Pass the round
  - omk: phase depth
    with:
      type: greenfield
      rounds+: { dimension: goal, question: What for?, answer: Invoices. }
      scores: { goal: 0.85, constraints: 0.85, criteria: 0.85 }
  - omk: phase synthesis
    refused: "`ambiguity` is 0.15, and must be at most 0.1"
  - omk: phase synthesis
    with:
      rounds+: { dimension: goal, question: Who?, answer: Me. }
      scores: { goal: 1, constraints: 1, criteria: 1 }
    refused: Close the round
  - omk: handoff
    refused: not finished
  - { ask: Who else uses it?, answer: finish early }
  - omk: phase synthesis
    state:
      history: [{ phase: intent-first }, { phase: depth }, { phase: synthesis, chose: finish-early }]
