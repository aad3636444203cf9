description: only the user lets a trace go on with some lanes missing
steps:
  - user: $trace the nightly job is slow
  - { omk: phase investigating, with: { trace_lanes: [code, config, test] } }
  - { omk: phase rebuttal, refused: findings }
  - { ask: This is slow. Go on?, options: [Partial results, Wait], answer: Partial results }
  - omk: phase rebuttal
