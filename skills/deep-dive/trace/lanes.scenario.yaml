description: a trace needs its three lanes, a finding for each, a rebuttal and the whole report
steps:
  - user: $trace the nightly job is slow
    state: { phase: framing }
  - { write: early.js, text: const started = true; }
  - { omk: phase investigating, with: { trace_lanes: [code, config] }, refused: [at least 3, early.js] }
  - shell: rm early.js
  - { omk: phase investigating, with: { trace_lanes: [code, config, test] } }
  - omk: phase rebuttal
    with:
      findings: [{ lane: code, for: a log, against: none, strength: moderate, unknown: why, probe: rerun }, { lane: config, for: a log, against: none, strength: moderate, unknown: why, probe: rerun }]
    refused: at least 3
  - omk: phase rebuttal
    with:
      findings: [{ lane: code, for: a log, against: none, strength: moderate, unknown: why, probe: rerun }, { lane: config, for: a log, against: none, strength: moderate, unknown: why, probe: rerun }, { lane: test, for: a log, against: none, strength: moderate, unknown: why, probe: rerun }]
  - { omk: phase reporting, refused: [rebuttal, confidence] }
  - { omk: phase reporting, with: { rebuttal: It held., confidence: medium } }
  - { write: <trace>, text: "## Observed Result" }
  - { omk: phase complete, refused: Recommended Discriminating Probe }
  - write: <trace>
    text: |
      ## Observed Result
      Text.
      ## Ranked Hypotheses
      Text.
      ## Evidence Summary by Hypothesis
      Text.
      ## Evidence Against / Missing Evidence
      Text.
      ## Per-Lane Critical Unknowns
      Was the minus meant?
      ## Rebuttal Round
      Text.
      ## Convergence / Separation Notes
      Text.
      ## Most Likely Explanation
      An index is missing.
      ## Critical Unknown
      Text.
      ## Recommended Discriminating Probe
      Text.
  - { write: early.js, text: const started = true; }
  - { omk: phase complete, refused: [early.js, no file may change] }
  - shell: rm early.js
  - omk: phase complete
