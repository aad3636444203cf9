import { createMatcher } from '@omk-skills/workflow';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gatedSkill, skill, workflowSkill } from '../src/example.ts';
import { checkForBuild } from '../src/lint.ts';
import { areApart, isCovered } from '../src/model/reach/patterns.ts';
import { adapters, findingsIn, lintExample, placeOf, writeExample } from './support.ts';

const declares = ['checks: [{ name: unit, run: make unit }, { name: e2e, run: make e2e }]'];
const gated = (gates: string, keys: string[] = []) => gatedSkill(gates, { declares, keys });
const changed = (rule: string) => gated(`{ changed: { ${rule} } }`);
const flow = (working: string, ...others: string[]) => workflowSkill(working, { declares, others });
const DONE = 'done: { final: true }';
const APPROVED = '{ user-chose: approve, in: review }';
const review = (next: string) => `review: { waits-for: user, next: [${next}] }`;
const handingOff = (when: string) => ({
  ...gated('todos-done', [`next-skill: [{ skill: tell, when: [${when}] }]`]),
  ...skill({ name: 'tell' }),
});

test.each([
  [gated('{ checks-pass: [unit, e2f] }'), /^unknown-check.*`e2f`/],
  [gated('{ not: { checks-fail: [constructor] } }'), /^unknown-check/],
  [gatedSkill('{ checks-fail: [test] }'), /^unknown-check/],
  [handingOff('{ checks-pass: [smoke] }'), /^unknown-check/],
  [
    gatedSkill('todos-done', { declares: ['checks: [{ name: a, run: x }, { name: a, run: y }]'] }),
    /^invalid-check/,
  ],
  [gatedSkill('todos-done', { declares: ['checks: [{ name: a, run: x, cwd: a/../.. }]'] }), /^invalid-check/],
  [changed('some: [a], since: red'), /^unknown-phase.*`red`/],
  [gated(APPROVED), /^unknown-phase.*`review`/],
  [changed('some: [a], since: done'), /^impossible-gate: No run has been in `done`/],
  // The only way to `review` is through the gate itself.
  [
    flow(`{ next: [{ to: review, requires: [${APPROVED}] }] }`, review('working, done'), DONE),
    /^impossible-gate/,
  ],
  [
    flow(
      '{ next: [review, apply] }',
      review('done'),
      `apply: { requires: [${APPROVED}], next: [done] }`,
      DONE,
    ),
    /^impossible-gate.*`review`/,
  ],
  [
    skill({
      keys: [
        'workflow: { start: [{ phase: a, when: [{ changed: { only: [], since: a } }] }], phases: { a: { final: true } } }',
      ],
    }),
    /^impossible-gate/,
  ],
  [changed('some: [test/], never: [test/]'), /^impossible-gate.*`never` forbids/],
  [changed('some: [./db/x.sql, "*.test.ts"], never: [db/, "*.ts"]'), /^impossible-gate.*`never`/],
  [changed('some: ["src/**/*.ts"], never: [/src]'), /^impossible-gate.*`never`/],
  [changed('some: [test/], only: []'), /^impossible-gate.*`only`/],
  [changed('some: ["src/**"], only: [/docs/]'), /^impossible-gate.*`only`/],
  [changed('some: ["*.ts"], only: ["*.md"]'), /^impossible-gate.*`only`/],
  [changed('some: ["!docs/"]'), /^impossible-gate.*matches no file/],
  [gated('{ changed: { some: [a/] } }, { changed: { never: [a/] } }'), /^impossible-gate/],
  [gated('checks-pass, checks-fail'), /^impossible-gate: The project's checks/],
  [gated('{ checks-pass: [unit, e2e] }, { all-of: [{ checks-fail: [unit] }] }'), /^impossible-gate: `unit`/],
  [
    flow(
      '{ next: [{ to: done, requires: [checks-fail] }] }',
      'done: { final: true, requires: [checks-pass] }',
    ),
    /^impossible-gate/,
  ],
  [
    gated('checks-fail, { any-of: [checks-pass, { all-of: [checks-pass, todos-done] }] }'),
    /^impossible-gate/,
  ],
  [handingOff('checks-pass, checks-fail'), /^impossible-gate/],
  [changed('some: [src/], only: [docs/]'), /^doubtful-gate/],
  [changed('some: [package.json], only: ["*.md"]'), /^doubtful-gate/],
  [gated('{ any-of: [todos-done, { changed: { some: [a], since: done } }] }'), /^doubtful-gate/],
  [
    flow('{ next: [review, done] }', review('done'), `done: { final: true, requires: [${APPROVED}] }`),
    /^doubtful-gate: On the way from `working`/,
  ],
  [gated('{ user-chose: go }, { user-chose: wait }'), /^impossible-gate.*`go` and `wait`/],
  [gated('todos-done, { not: todos-done }'), /^impossible-gate.*opposite/],
])('fault %#: $1', (example, finding) => {
  expect(findingsIn(example)).toEqual([expect.stringMatching(finding)]);
});

test.each([
  changed('only: [test/], some: [test/], never: [db/], since: working'),
  changed('only: [src/], some: ["*.test.ts"]'),
  changed('only: ["*.ts"], some: [test/, "*.md"]'),
  changed('only: ["*.yml"], some: [.github]'),
  changed('only: ["packages/*/src"], some: [packages/cli/]'),
  changed('some: [db/], never: [db/seeds/]'),
  changed('some: [test/], never: [/test/]'),
  changed('some: [db/, src/], never: [db/]'),
  changed('some: [CHANGELOG.md], never: ["*.md", "!CHANGELOG.md"]'),
  gated('{ changed: { some: [a/], since: working } }, { changed: { never: [a/] } }'),
  gated('{ checks-pass: [unit] }, { checks-fail: [unit, e2e] }'),
  gated('checks-pass, { checks-fail: [e2e] }'),
  gated('{ any-of: [checks-pass, checks-fail] }'),
  gated('checks-pass, { not: checks-fail }'),
  gated('{ any-of: [checks-pass, todos-done] }, { any-of: [checks-fail, user-answered] }'),
  gated(Array(30).fill('{ any-of: [checks-pass, todos-done] }').join(', ')),
  flow(`{ next: [review, { to: done, requires: [${APPROVED}] }] }`, review('working'), DONE),
  flow('{ next: [review] }', review('done'), `done: { final: true, requires: [${APPROVED}] }`),
  handingOff('{ changed: { some: [a], since: working } }'),
])('sound workflow %# has no finding', (example) => {
  expect(findingsIn(example)).toEqual([]);
});

test('a finding points at the name, and offers the one that was meant', () => {
  const { dir, diagnostics } = lintExample(gated('{ checks-pass: [e2e, unti] }'));
  expect(diagnostics.map((one) => [placeOf(one, dir), one.hint])).toEqual([
    ['ship/SKILL.md:8:67', 'Did you mean `unit`?'],
  ]);
});

test("a gate may name a check of the project's config, in lint and in a build", () => {
  const blocking = (example) => checkForBuild([writeExample(example)], { adapters, libraries: [] }).blocking;
  const alone = gatedSkill('{ checks-pass: [types, make] }');
  const configured = {
    ...alone,
    'omk.config.json': '{ "verify": ["make", { "name": "types", "run": "tsc" }] }',
  };
  expect([findingsIn(configured), blocking(configured)]).toEqual([[], []]);
  expect(blocking(alone)).toHaveLength(2);
});

test('no file refutes what is claimed of two patterns', () => {
  const step = fc.constantFrom('a', 'b', 'a.x', '*', '**', '*.x', 'a*', '?', '[ab]');
  const pattern = fc
    .tuple(
      fc.constantFrom('', '/', './'),
      fc.array(step, { minLength: 1, maxLength: 3 }),
      fc.constantFrom('', '/'),
    )
    .map(([lead, steps, end]) => lead + steps.join('/') + end);
  const deeper = (paths: string[]) =>
    paths.flatMap((path) => ['a', 'b', 'cc', 'a.x'].map((name) => `${name}/${path}`));
  const names = ['a', 'b', 'cc', 'a.x', 'c.x'];
  const files = [names, deeper(names), deeper(deeper(names)), deeper(deeper(deeper(names)))].flat();
  const claims = { covered: 0, apart: 0 };
  fc.assert(
    fc.property(pattern, pattern, (one, other) => {
      const [covered, apart] = [isCovered(one, [other]), areApart(one, other)];
      if (!covered && !apart) return;
      claims[covered ? 'covered' : 'apart']++;
      const isOther = createMatcher([other]);
      expect(files.filter(createMatcher([one])).filter((file) => isOther(file) !== covered)).toEqual([]);
    }),
    { seed: 1, numRuns: 1000 },
  );
  expect(Math.min(claims.covered, claims.apart)).toBeGreaterThan(20);
});
