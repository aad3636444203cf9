description: a fix ends the run once it is reviewed, and a project that was green needs no review
config:
  verify: cat ok.txt
steps:
  - user: $build-fix the missing file
  - { omk: verify, fails: true, state: { phase: fixing } }
  - { write: ok.txt, text: ok }
  - { omk: verify, state: { phase: fixing } }
  - { omk: phase complete, refused: code-reviewer has not reviewed }
  - { delegate: code-reviewer, reply: "VERDICT: APPROVE" }
  - { omk: phase complete, state: { status: complete } }
  - user: $build-fix once more
  - { omk: verify, state: { phase: building } }
  - { omk: phase complete, state: { status: complete } }
