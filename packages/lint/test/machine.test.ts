import { expect, test } from 'vitest';
import { gatedSkill, skill, workflowSkill } from '../src/example.ts';
import { findingsIn, lintExample } from './support.ts';

const declaring = (...declares: string[]) => workflowSkill(undefined, { declares });
const calling = (call: string, name = 'ship', gate = 'checks-pass') =>
  workflowSkill(`{ calls: { ${call} }, next: [{ to: done, requires: [${gate}] }] }`, { name });
const audit = workflowSkill(undefined, {
  name: 'audit',
  declares: [
    'state: { properties: { score: { type: number } } }',
    'flags: { rounds: { default: 2, max: 5 } }',
    'settings: { strict: { default: false } }',
    'artifacts: { report: { path: report.md } }',
  ],
});
const STATE =
  'state: { properties: { a: { type: number }, nested: { properties: { b: {} } }, free: { type: object } } }';

test.each([
  [
    skill({ keys: ['workflow: { start: begin, phases: { done: { final: true } } }'] }),
    /^unknown-phase.*`begin`/,
  ],
  [
    skill({ keys: ['workflow: { start: [{ phase: begin }], phases: { done: { final: true } } }'] }),
    /^unknown-phase/,
  ],
  [workflowSkill('{ next: [don] }'), /^unknown-phase.*`don`/],
  [workflowSkill('{ next: [done, { to: constructor }] }'), /^unknown-phase.*`constructor`/],
  [declaring('counters: { n: { max: 2, at-max: stuck } }'), /^unknown-phase.*`stuck`/],
  [declaring('notices: [{ when: [], say: Hi, in: [idle] }]'), /^unknown-phase.*`idle`/],
  [
    workflowSkill(undefined, { body: '{{command "phase verifying --run 1"}}' }),
    /^unknown-phase.*`verifying`/,
  ],
  [workflowSkill(undefined, { body: '{{command "phase don --onward"}}' }), /^unknown-phase.*`don`/],
  [workflowSkill(undefined, { body: '{{command "phase --onward don"}}' }), /^unknown-phase.*`don`/],
  [workflowSkill('{ next: [done] }', { others: ['done: {}'] }), /^dead-end: No phase is final/],
  [workflowSkill('{ next: [done], outcome: failure }'), /^final-phase/],
  [declaring('flags: { max-iterations: { default: 3 } }'), /^reserved-word/],
  [gatedSkill('{ min: 1 }'), /^invalid-condition.*does not say/],
  [gatedSkill('{ not: { given: a, user-chose: b } }'), /^invalid-condition.*both/],
  [gatedSkill('{ given: a, equals: 1 }'), /^invalid-condition.*takes no `equals`/],
  [gatedSkill('{ flag: max-iterations, min: 3, max: 2 }'), /^invalid-condition.*at least 3/],
  [gatedSkill('{ any-of: [{ counter: n, min: 1 }] }'), /^undeclared: The counter/],
  [gatedSkill('{ flag: constructor }'), /^undeclared: The flag/],
  [gatedSkill('{ same-failure: { setting: n } }'), /^undeclared: The setting/],
  [gatedSkill('{ user-chose: ok, of: plan }'), /^undeclared: The artifact/],
  [gatedSkill('{ field: nested.c }', { declares: [STATE] }), /^undeclared: The field `nested.c`/],
  [gatedSkill('{ field: a.b }', { declares: [STATE] }), /^undeclared: The field `a.b`/],
  [workflowSkill('{ next: [{ to: done, counts: n }] }'), /^undeclared: The counter/],
  [declaring('computed: { c: { weights: { x: 1 } } }'), /^undeclared: The field `x`/],
  [
    workflowSkill(undefined, { keys: ['next-skill: [{ skill: ship, when: [{ flag: go }] }]'] }),
    /^undeclared/,
  ],
  [skill({ keys: ['next-skill: [{ skill: ship, when: [checks-pass] }]'] }), /^missing-workflow/],
  [declaring('artifacts: { plan: {} }'), /^missing-handoff.*`plan`/],
  [declaring('computed: { c: { weights: { c: 1 } } }'), /^invalid-formula.*itself/],
  [declaring('counters: { n: { at-max: done } }'), /^invalid-bound/],
  [declaring('flags: { n: { default: x } }', 'counters: { c: { max: { flag: n } } }'), /^invalid-bound/],
  [declaring('state: { properties: { a: { $ref: "#/nowhere" } } }'), /^invalid-json-schema/],
  [declaring('state: { properties: { a: { pattern: "(" } } }'), /^invalid-json-schema/],
  [gatedSkill('{ field: a, schema: { minimum: x } }', { declares: [STATE] }), /^invalid-json-schema/],
  [declaring('reads: [../notes/*.md]'), /^artifact-path.*outside/],
  [calling('skill: nobody'), /^unknown-skill/],
  [calling('skill: ship'), /^invalid-call.*circle/],
  [{ ...audit, ...calling('skill: audit, settings: { strict: 1 }') }, /^invalid-call.*cannot be 1/],
  [{ ...audit, ...calling('skill: audit, data: [{ label: x }]') }, /^invalid-call.*source/],
  [{ ...audit, ...calling('skill: audit, args: --rounds 9') }, /^invalid-flag.*cannot be 9/],
  [{ ...audit, ...calling('skill: audit', 'ship', '{ field: audit.scor }') }, /^undeclared/],
  [workflowSkill(undefined, { body: 'The `tests-pass` gate holds.' }), /^stale-mention.*gate `tests-pass`/],
])('fault %# is found, and only once: %2$s', (example, finding) => {
  expect(findingsIn(example)).toEqual([expect.stringMatching(finding)]);
});

test('a longer circle of calls is reported in each skill on it', () => {
  const findings = findingsIn({
    ...calling('skill: b', 'a'),
    ...calling('skill: a', 'b'),
    ...calling('skill: a', 'c'),
  });
  expect(findings).toEqual([expect.stringMatching(/`b`.*circle/), expect.stringMatching(/`a`.*circle/)]);
});

test.each([
  gatedSkill('{ field: nested.b }, { field: free.any.thing }, { flag: max-iterations, min: 2 }', {
    declares: [STATE],
  }),
  gatedSkill('{ user-chose: ok, of: handoff }', { keys: ['handoff: out.md'] }),
  workflowSkill('{ next: [{ to: working, counts: n }] }', {
    declares: ['counters: { n: { max: 3, at-max: done } }'],
  }),
  workflowSkill(undefined, { body: '{{command "phase <name>"}} and {{command "write \'{}\'"}}' }),
  workflowSkill('{ next: [{ to: done, after: ready, requires: [checks-pass] }] }', {
    body: 'Run {{command "phase done --onward"}} or {{command "verify --onward"}}.',
  }),
  workflowSkill(undefined, { body: 'Run `omk.cjs phase done --onward`, or omk.cjs verify --onward.' }),
  skill({ body: '## Phase: one\n\nA plain skill may have such headings.' }),
  {
    ...audit,
    ...calling(
      'skill: audit, args: --rounds=3 --max-iterations 4, data: [{ label: last, artifact: report }]',
      'ship',
      '{ field: audit.score, min: 1 }, { field: audit.status, equals: complete }',
    ),
  },
])('sound workflow %# has no finding', (example) => {
  expect(findingsIn(example)).toEqual([]);
});

test('a finding points at the name at fault', () => {
  expect(lintExample(workflowSkill('{ next: [done, { to: don }] }')).diagnostics).toMatchObject([
    { line: 7, column: 35, hint: 'Did you mean `done`?' },
  ]);
});

const SPEC = 'artifacts: { spec: { path: "specs/{slug}.md" }, plan: { path: "plans/{slug}.md" } }';
const measuring = (gate: string) =>
  gatedSkill(gate, { declares: ['checks: [{ name: bench, run: make bench }]'] });

test.each([
  [declaring('checks: [{ name: a }]'), /^invalid-check.*nothing to run/],
  [
    { ...declaring('checks: [{ name: a, run: ls, script: a.mjs }]'), 'ship/a.mjs': '' },
    /^invalid-check.*both/,
  ],
  [declaring('checks: [{ name: a, script: ../a.mjs }]'), /^invalid-script.*no file/],
  [
    { ...declaring('checks: [{ name: a, script: a.py }]'), 'ship/a.py': 'print(1)' },
    /^invalid-script.*cannot be started/,
  ],
  [
    declaring(SPEC, 'checks: [{ name: a, run: "cat plans/{slug}.md" }]'),
    /^unfilled-placeholder.* \$OMK_ARTIFACT_PLAN from/,
  ],
  [declaring('checks: [{ name: a, run: "echo {{ARGUMENTS}}" }]'), /^unfilled-placeholder.*\$OMK_TASK/],
  [gatedSkill('{ changed: { never: ["/logs/{timestamp}/"] } }'), /^unfilled-placeholder.*timestamp/],
  [measuring('{ field: run.checks.bnch.ms, max: 1 }'), /^undeclared.*run.checks.bench.ms/],
  [measuring('{ field: run.baseline.bench, max: 1 }'), /^undeclared.*run.baseline.bench.<name>/],
  [measuring('{ field: run.checks.bench.ms, max: { times: 2 } }'), /^invalid-bound.*no one value/],
  [
    measuring('{ field: run.iteration, max: { field: run.minutes, flag: max-iterations } }'),
    /^invalid-bound/,
  ],
  [{ ...audit, ...calling('skill: audit, each: plan') }, /^undeclared.*artifact `plan`/],
])('fault %# of a check, a measure or a pass is found, with the fix', (example, finding) => {
  const findings = lintExample(example).diagnostics.map(
    ({ rule, message, hint }) => `${rule}: ${message} ${hint}`,
  );
  expect(findings).toEqual([expect.stringMatching(finding)]);
});

test.each([
  declaring('checks: [{ name: a, run: "for slug in a; do echo ${slug}; done | awk \'{print}\'" }]'),
  { ...declaring('checks: [{ name: a, run: \'sh "$OMK_SKILL_DIR/a.sh"\' }]'), 'ship/a.sh': '' },
  { ...audit, ...calling('skill: audit, each: todos') },
])('sound check or call %# has no finding', (example) => {
  expect(findingsIn(example)).toEqual([]);
});
