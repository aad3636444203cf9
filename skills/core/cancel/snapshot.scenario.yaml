description: a stalled run is resumed elsewhere, cancelled, and taken up from its snapshot
steps:
  - user: $ralph add a cache
  - omk: phase verifying
  - { say: Done., held: true, repeat: 3 }
  - { say: Done., held: false, state: { status: paused } }
  - conversation: new
  - user: $ralph continue
    told: ralph workflow resumed
  - interrupt: true
  - conversation: resume
  - user: $cancel
    state: { active: false, phase: cancelled, cancelled_in: verifying }
  - { say: Cancelled., held: false }
  - user: $ralph continue
    state: { active: true, phase: verifying, task: add a cache }
