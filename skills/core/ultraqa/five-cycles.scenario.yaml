description: the fifth failing cycle ends the run
config:
  verify: cat error.txt; exit 1
steps:
  - user: $ultraqa
  - repeat: 4
    steps:
      - { write: error.txt, text: error <n> }
      - { omk: verify, fails: true, state: { phase: fixing } }
      - { omk: phase complete, refused: failed }
  - { write: error.txt, text: one more }
  - omk: verify
    fails: true
    state: { phase: exhausted, status: failed, counters: { cycles: 5 } }
  - { omk: verify, refused: cannot be changed }
