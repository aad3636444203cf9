description: a review needs both reviewers and its report
steps:
  - user: $code-review
  - { omk: phase reporting, refused: code-reviewer has reported 0 }
  - { delegate: code-reviewer, reply: "VERDICT: REJECT" }
  - { omk: phase reporting, refused: security-reviewer has reported 0 }
  - { delegate: security-reviewer, reply: "VERDICT: APPROVE" }
  - omk: phase reporting
  - { omk: phase complete, refused: <review> }
  - write: <review>
    text: |
      ## Scope
      Text.
      ## Findings
      Text.
      ## Security
      Text.
      ## Verdict
      Text.
  - { write: early.js, text: const started = true; }
  - { omk: phase complete, refused: [early.js, no file may change] }
  - shell: rm early.js
  - omk: phase complete
