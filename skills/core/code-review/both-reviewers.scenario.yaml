description: a review needs both reviewers and its report
steps:
  - user: $code-review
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
  - omk: phase complete
