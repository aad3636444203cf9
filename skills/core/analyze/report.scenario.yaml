description: an analysis ends with its report
steps:
  - user: $analyze why is the cache cold?
  - omk: phase tracing
  - { omk: phase complete, refused: <analysis> }
  - write: <analysis>
    text: |
      ## Question
      Text.
      ## Findings
      Text.
      ## Evidence
      Text.
      ## Recommendations
      Text.
  - omk: phase complete
