description: the code gets a fifth faster
files:
  # The time is a constant here, so that the scenario always plays the same.
  search.mjs: export const ms = 100;
  bench/index.mjs: "import { ms } from '../search.mjs'; export default () => ms;"
config:
  verify: node search.mjs
steps:
  - user: $optimise the search
  - { omk: verify, told: "ms: 100" }
  - omk: phase optimising
  - { write: search.mjs, text: export const ms = 80; }
  - { omk: verify, told: "ms: 80 (before the work: 100)" }
  - { omk: phase complete, state: { status: complete }, told: "ms: 80 (before the work: 100)" }
