description: the four settings hold, and a trace of low confidence gives the interview no finding
files:
  .claude/settings.json:
    omc: { deepDive: { ambiguityThreshold: 0.5, defaultTraceLanes: 2, sequentialFallback: false } }
config:
  deepDive: { ambiguityThreshold: 0.05, enableTeamMode: false }
steps:
  - user: $deep-dive improve the login
  - { omk: phase trace-executing, refused: "`type` is not set" }
  - { omk: phase lane-confirmation, refused: has not answered }
  - omk: write
    with: { type: brownfield, trace_lanes: [code, config, test] }
  - { ask: Are these the lanes?, answer: "yes" }
  - { omk: phase trace-executing, refused: at most 2 }
  - omk: phase trace-executing
    with: { trace_lanes: [code, config] }
    told: one after another
  - omk: write
    with:
      findings: [{ lane: code, for: a log, against: none, strength: moderate, unknown: why, probe: rerun }, { lane: config, for: a log, against: none, strength: moderate, unknown: why, probe: rerun }]
  - { delegate: tracer, reply: Here is my report. }
  - { omk: phase rebuttal, refused: 1 of 2 }
  - { delegate: tracer, reply: Here is my report. }
  - omk: phase rebuttal
  - { omk: phase reporting, with: { rebuttal: It held., confidence: low } }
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
      Not enough evidence.
      ## Critical Unknown
      Text.
      ## Recommended Discriminating Probe
      Text.
  - omk: phase complete
    state: { skill: deep-dive, phase: trace-executing }
  - { omk: phase interviewing, refused: skip-trace }
  - shell: mv <trace> .omk/aside.md
  - { omk: phase trace-complete, refused: Write <trace> }
  - shell: mv .omk/aside.md <trace>
  - omk: phase trace-complete
  - omk: phase interviewing
    told: [name="codebase-context", name="first-questions"]
    not-told: name="finding"
    state: { settings: { ambiguityThreshold: 0.05 } }
