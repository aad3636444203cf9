description: only the user approves, and only a whole plan as they saw it
files:
  .omk/context/cache-20260101T000000Z.md: An earlier snapshot.
steps:
  - user: $ralplan add a cache
    told: .omk/context/cache-20260101T000000Z.md
  - { omk: write, with: { alternatives: [a map] }, refused: alternatives }
  - { omk: write, with: { alternatives: [a, b, c, d] }, refused: alternatives }
  - { write: <prd>, text: "# PRD: cache" }
  - omk: phase approved
    refused: ["`alternatives` is not set", Tradeoffs Considered]
  - { omk: write, with: { alternatives: [a map, a server] } }
  - write: <prd>
    text: |
      ## PRD
      Text.
      ## Overview
      Text.
      ## Goals
      Text.
      ## Non-Goals
      Text.
      ## Architecture
      Text.
      ## Implementation Plan
      Text.
      ## Tradeoffs Considered
      Text.
      ## Risks
      Text.
      ## Success Criteria
      Text.
  - { omk: phase revising, refused: has not answered }
  - { ask: Is the plan good?, answer: Why a map? }
  - { omk: phase approved, refused: has not chosen }
  - { omk: phase revising, with: { revisions+: Explain the map. } }
  - { omk: phase revising, refused: has not answered }
  - { ask: Is that clearer?, answer: How large can it get? }
  - { omk: phase revising, with: { revisions+: Give its size. } }
  - { ask: Is it good now?, answer: approve }
  - shell: echo More. >> <prd>
  - { omk: phase approved, refused: has changed since }
  - { ask: And now?, answer: 同意 }
  - { write: early.js, text: const started = true; }
  - { omk: phase approved, refused: [early.js, no file may change] }
  - shell: rm early.js
  - omk: phase approved
    state: { phase: approved, active: false }
  - user: $ralph
    state: { skill: ralph, task: add a cache, given: { prd: .omk/plans/prd-add-a-cache.md } }
