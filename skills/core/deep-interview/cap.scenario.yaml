description: the challenges come in rounds 4, 6 and 8, the warning at 10 and the cap at 20
steps:
  - user: $deep-interview an app
  - omk: phase depth
    with: &round
      type: greenfield
      rounds+: { dimension: goal, question: What for?, answer: Invoices. }
      scores: { goal: 0.5, constraints: 1, criteria: 0 }
    refused: has not answered
  - repeat: 2
    steps:
      - { ask: What is it for?, answer: It adds up invoices. }
      - { omk: phase depth, with: *round }
  - { told: ambiguity 0.5, not-told: Contrarian }
  - repeat: 1
    steps:
      - { ask: What is it for?, answer: It adds up invoices. }
      - { omk: phase depth, with: *round }
  - told: as the Contrarian
  - omk: write
    with: { challenge_modes_used+: contrarian }
    not-told: [Contrarian, Simplifier]
  - repeat: 2
    steps:
      - { ask: What is it for?, answer: It adds up invoices. }
      - { omk: phase depth, with: *round }
  - { told: as the Simplifier, not-told: Ontologist }
  - repeat: 2
    steps:
      - { ask: What is it for?, answer: It adds up invoices. }
      - { omk: phase depth, with: *round }
  - { told: as the Ontologist, not-told: running long }
  - omk: write
    with: { scores: { criteria: 0.7 } }
    not-told: Ontologist
  - repeat: 3
    steps:
      - { ask: What is it for?, answer: It adds up invoices. }
      - { omk: phase depth, with: *round }
  - told: running long
  - repeat: 9
    steps:
      - { ask: What is it for?, answer: It adds up invoices. }
      - { omk: phase depth, with: *round }
  - state: { phase: depth, counters: { rounds: 19 } }
  - repeat: 1
    steps:
      - { ask: What is it for?, answer: It adds up invoices. }
      - { omk: phase depth, with: *round }
  - told: ended above its threshold
    state: { phase: synthesis, counters: { rounds: 20 } }
