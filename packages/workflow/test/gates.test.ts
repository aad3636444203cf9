import { describe, expect, test } from 'vitest';
import { play } from './support.ts';

const WORKFLOW = {
  start: 'one',
  state: { properties: { score: {}, list: {} } },
  computed: { doubt: { base: 1, weights: { score: -1 } } },
  artifacts: {
    plan: { path: '.omk/plan.md', headings: ['Goal'] },
    sql: { path: 'db/next.sql' },
    note: { path: '.omk/note.md' },
  },
};
const SEED = {
  checks: ['test', { name: 'api', run: 'api', paths: ['api/'] }, { name: 'dry', run: 'dry', own: true }],
  flags: { strict: true, lax: false },
  settings: { limit: 2 },
  given: { spec: 'spec.md', gone: 'gone.md' },
};
const GREEN = { test: 0, api: 0 };

const verify = (outcomes, more?) => (world) => world.verify(outcomes, more);
const edit =
  (path, text = 'new') =>
  (world) =>
    world.edit({ [path]: text });
const write = (patch) => (world) => world.write(patch);
const move = (to) => (world) => world.move(to);
const reply = (option, isAnswer?) => (world) => world.reply(option, isAnswer);
const waive = (name) => (world) => world.waive(name);
const report = (verdict, more?) => (world) => world.report('judge', verdict, more);
const send = (kind) => (world) => world.send({ kind, pause: { cause: 'asked' } });
const resume = (world) => world.send({ kind: 'resume', session_id: 'B', unproven: [] });
const [approve, reject] = [report('approve'), report('reject')];

/** Each case: what happens, and what the gate then lacks, or null when it is met. */
function gate(written, cases, seed = {}) {
  describe(JSON.stringify(written), () => {
    test.each(cases)('%s', (_, steps, lack) => {
      const phase = { next: ['one', 'two', 'done'] };
      const phases = { one: phase, two: phase, done: { final: true, requires: [written] } };
      const world = play(
        { ...WORKFLOW, phases },
        { ...structuredClone(SEED), files: { 'spec.md': 'x' }, ...seed },
      );
      for (const step of steps) step(world);
      expect(world.routes().at(-1).obstacles).toMatchObject(lack ? [lack] : []);
    });
  });
}

gate('checks-pass', [
  ['nothing run', [], { checks: [{ state: 'not-run' }, { state: 'not-run' }] }],
  ["green, without the workflow's own", [verify(GREEN)], null],
  ['one red', [edit('a'), verify({ ...GREEN, test: 1 })], { checks: [{ name: 'test', age: 'unknown' }] }],
  ['an edit', [verify(GREEN), edit('a')], { checks: [{ name: 'test', state: 'stale', files: ['a'] }] }],
  [
    'an edit under its paths',
    [verify(GREEN), edit('api/a')],
    { checks: [{ name: 'test' }, { name: 'api' }] },
  ],
  ['an edit meanwhile', [verify(GREEN, { edited: ['a'] })], { checks: [{ name: 'test', files: ['a'] }] }],
  ['a note', [verify(GREEN), edit('.omk/plan.md')], null],
  [
    'an artifact in the source',
    [verify(GREEN), edit('db/next.sql')],
    { checks: [{ files: ['db/next.sql'] }] },
  ],
  ["another check's output", [verify(GREEN), edit('out'), verify({ dry: 0 }, { outputs: ['out'] })], null],
  [
    'output that changes later',
    [verify(GREEN, { outputs: ['out'] }), edit('out')],
    { checks: [{ files: ['out'] }] },
  ],
  ['an old failure', [verify({ ...GREEN, test: 1 })], { checks: [{ age: 'old' }] }],
  ['an old failure, waived', [verify({ ...GREEN, test: 1 }), waive('test')], null],
  [
    'green at the start, so not waived',
    [verify(GREEN), edit('a'), verify({ test: 1 }), waive('test')],
    { checks: [{ age: 'new' }] },
  ],
  [
    'waived, fixed and broken again',
    [verify({ ...GREEN, test: 1 }), waive('test'), edit('a'), verify(GREEN), edit('b'), verify({ test: 1 })],
    { checks: [{ age: 'new' }] },
  ],
  ['a flag', [edit('t', 'SKIP'), verify(GREEN)], { checks: [], doubts: [{ path: 't' }] }],
  ['a flag that the user waives', [edit('t', 'SKIP'), verify(GREEN), waive('t')], null],
  [
    'a flag that an approval names',
    [edit('t', 'SKIP'), verify(GREEN), report('approve', { names: ['t'] })],
    null,
  ],
  [
    'a flag that an approval leaves out',
    [edit('t', 'SKIP'), verify(GREEN), approve],
    { doubts: [{ path: 't' }] },
  ],
  [
    'a flag that a rejection names',
    [edit('t', 'SKIP'), verify(GREEN), report('reject', { names: ['t'] })],
    { doubts: [{}] },
  ],
  [
    'a flag that a second reviewer names',
    [edit('t', 'SKIP'), verify(GREEN), reject, report('approve', { names: ['t'] })],
    { doubts: [{}] },
  ],
  [
    'a second flag in a cleared file',
    [edit('t', 'SKIP'), waive('t'), edit('t', 'SKIP\nSKIP 2'), verify(GREEN)],
    { doubts: [{ text: 'SKIP 2' }] },
  ],
]);

const join = (world) =>
  world.send({ kind: 'checks-found', checks: [{ name: 'test', run: 'test', cwd: '.' }] });
gate(
  'checks-pass',
  [
    ['no checks', [], { noneFound: true }],
    ['no checks, waived', [waive('checks')], null],
    ['one that joins after the waiver', [waive('checks'), join], { checks: [{ state: 'not-run' }] }],
  ],
  { checks: [] },
);

gate({ 'checks-pass': ['dry'] }, [
  ['only the named', [verify({ dry: 0, test: 1 })], null],
  ['not the others', [verify(GREEN)], { checks: [{ name: 'dry', state: 'not-run' }] }],
]);

gate('checks-fail', [
  ['passed, then fails', [verify(GREEN), edit('t'), verify({ test: 1 })], null],
  ['still passes', [verify(GREEN)], { checks: [{ state: 'passed' }, { state: 'passed' }] }],
  ['failing anyway', [verify({ test: 1 }), edit('t'), verify({ test: 1 })], { kind: 'checks-fail' }],
  ['never seen before', [edit('t'), verify({ test: 1 })], { kind: 'checks-fail' }],
  [
    'timed out',
    [verify(GREEN), verify({ test: { exit_code: null, timed_out: true } })],
    { kind: 'checks-fail' },
  ],
  [
    'not started',
    [verify(GREEN), verify({ test: { exit_code: 127, cause: 'not-started' } })],
    { kind: 'checks-fail' },
  ],
  ['edited since', [verify(GREEN), verify({ test: 1 }), edit('t')], { checks: [{ state: 'stale' }, {}] }],
]);

gate({ 'checks-fail': ['api'] }, [
  ['the named one', [verify(GREEN), verify({ api: 1 })], null],
  ['another', [verify(GREEN), verify({ test: 1 })], { checks: [{ name: 'api' }] }],
]);

gate({ 'same-failure': { setting: 'limit' } }, [
  ['twice', [verify({ test: 1 }), verify({ test: 1 })], null],
  [
    'another failure',
    [verify({ test: 1 }), verify({ test: { signature: 'other' } })],
    { seen: 1, needed: 2 },
  ],
  ['green since', [verify({ test: 1 }), verify({ test: 1 }), verify(GREEN)], { seen: 0 }],
]);

gate({ changed: { only: ['test/'], some: ['test/'] } }, [
  ['a test', [edit('test/a')], null],
  ['nothing', [], { lacksSome: true, forbidden: [] }],
  ['the source too', [edit('test/a'), edit('src/a')], { forbidden: ['src/a'] }],
  ['a log and a note too', [edit('test/a'), edit('server.log'), edit('.omk/plan.md')], null],
  ['the source in an earlier phase', [edit('src/a'), move('two'), edit('test/a')], null],
  ['a waived file', [edit('test/a'), edit('src/a'), waive('src/a')], null],
  [
    "the user's edit between turns",
    [edit('test/a'), send('turn-ended'), edit('src/a'), send('turn-began')],
    null,
  ],
  ['an edit during a pause', [edit('test/a'), send('pause'), edit('src/a'), resume], null],
  [
    "the model's edit after a pause",
    [edit('test/a'), send('pause'), send('turn-ended'), resume, edit('src/a'), send('turn-began')],
    { forbidden: ['src/a'] },
  ],
  [
    "the model's edit on top of the user's",
    [edit('test/a'), send('turn-ended'), edit('src/a'), send('turn-began'), edit('src/a', 'more')],
    { forbidden: ['src/a'] },
  ],
]);

gate({ changed: { never: ['./db/'], since: 'one' } }, [
  ['in an earlier visit', [edit('db/a'), move('two'), move('one')], { forbidden: ['db/a'] }],
  ['elsewhere', [edit('src/db/a')], null],
]);
gate({ changed: { only: [] } }, [['any file', [edit('a')], { forbidden: ['a'] }]]);
gate({ changed: { never: ['*'], since: 'two' } }, [['a phase not entered', [], { kind: 'changed' }]]);

gate('todos-done', [
  ['open', [write({ todos: ['a', { text: 'b', status: 'done' }] })], { open: ['1'] }],
  ['done', [write({ todos: [{ text: 'b', status: 'done' }] })], null],
]);

for (const written of ['handoff-written', { artifact: 'plan' }])
  gate(written, [
    ['missing', [], { isWritten: false }],
    ['an empty heading', [edit('.omk/plan.md', '# Goal\n')], { isWritten: true, headings: ['Goal'] }],
    ['whole', [edit('.omk/plan.md', '# Goal\nx')], null],
  ]);

gate({ given: 'spec' }, [['handed over', [], null]]);
gate({ given: 'gone' }, [['deleted since', [], { name: 'gone' }]]);

gate('user-answered', [
  ['an answer', [reply()], null],
  ['an evasion', [reply(undefined, false)], { kind: 'user-answered' }],
  ['in an earlier phase', [reply(), move('two')], { kind: 'user-answered' }],
]);
gate('user-refused', [
  ['an evasion', [reply(undefined, false)], null],
  ['silence', [], { kind: 'user-refused' }],
]);

gate({ 'user-chose': 'approve' }, [
  ['chosen', [reply('approve')], null],
  ['taken back', [reply('approve'), reply()], { option: 'approve' }],
  ['spent by a move', [reply('approve'), move('two')], { option: 'approve' }],
  ['an edit since', [reply('approve'), edit('a')], { stale: ['a'] }],
  ['a log, and an artifact written since', [reply('approve'), edit('a.log'), edit('db/next.sql')], null],
]);

gate({ 'user-chose': 'approve', of: 'sql', in: 'one' }, [
  ['a phase later', [edit('db/next.sql'), reply('approve'), move('two'), edit('a'), move('two')], null],
  [
    'swapped on the way',
    [edit('db/next.sql'), reply('approve'), move('two'), edit('db/next.sql', 'DROP')],
    { stale: ['db/next.sql'] },
  ],
  ['given elsewhere', [move('two'), reply('approve')], { phase: 'one' }],
  [
    'not given on the latest visit',
    [reply('approve'), move('two'), move('one'), move('two')],
    { phase: 'one' },
  ],
]);

gate({ 'role-approved': 'judge' }, [
  ['approved', [approve], null],
  ['not asked', [], { state: 'missing' }],
  ['no verdict', [approve, report(undefined)], { state: 'unclear' }],
  ['a report that failed', [report(undefined, { failed: true })], { state: 'failed' }],
  ['an edit since', [approve, edit('a')], { state: 'stale', stale: ['a'] }],
  ['a second reviewer', [reject, approve], { state: 'rejected' }],
  [
    'a second reviewer, a phase and a log later',
    [reject, move('two'), edit('a.log'), approve],
    { state: 'rejected' },
  ],
  [
    'an edit that is undone',
    [edit('a', '1'), reject, edit('a', '2'), approve, edit('a', '1'), approve],
    { state: 'rejected' },
  ],
  ['fixed, and not asked again', [reject, edit('a')], { state: 'was-rejected' }],
  ['fixed and approved', [reject, edit('a'), approve], null],
  ['overruled', [reject, waive('judge')], null],
  ['overruled, and edited since', [reject, waive('judge'), edit('a')], { state: 'was-rejected' }],
]);

gate({ 'role-approved': 'judge', of: 'plan', in: 'one' }, [
  ['a phase later', [edit('.omk/plan.md'), approve, move('two'), edit('a')], null],
  ['given elsewhere', [move('two'), approve], { state: 'missing', phase: 'one' }],
  [
    'rejected, and another file edited',
    [edit('.omk/plan.md'), reject, edit('a'), approve],
    { state: 'rejected' },
  ],
]);

gate({ 'all-of': [{ 'role-approved': 'judge' }, { 'role-answered': 'drafter' }] }, [
  ['a new draft that is in no file', [reject, (world) => world.report('drafter'), approve], null],
  [
    'the same draft',
    [(world) => world.report('drafter'), reject, approve],
    { each: [{ state: 'rejected' }] },
  ],
]);

gate({ 'role-answered': 'judge', min: 2 }, [
  ['twice', [report(), report()], null],
  ['once in this phase', [report(), move('two'), report()], { count: 1, needed: 2 }],
]);

gate({ field: 'doubt', max: 0.2 }, [
  ['at the bound', [write({ score: 0.8 })], null],
  ['an input missing', [], { value: undefined, inputs: ['score'] }],
]);
gate({ field: 'list', above: { setting: 'limit' } }, [
  ['longer', [write({ list: [1, 2, 3] })], null],
  ['as long', [write({ list: [1, 2] })], { wanted: { test: 'above', bound: 2 } }],
]);
gate({ field: 'score', schema: { type: 'string' } }, [
  ['a number', [write({ score: 1 })], { wanted: { test: 'schema' } }],
]);
gate({ field: 'run.verdicts.judge', equals: 'fail' }, [
  ['a report that failed', [report(undefined, { failed: true })], null],
  ['a later one', [report(undefined, { failed: true }), approve], { value: 'approve' }],
]);
gate({ counter: 'rounds', min: 1 }, [['never raised', [], { value: 0 }]]);
gate({ flag: 'strict' }, [['given', [], null]]);
gate({ setting: 'limit', equals: 3 }, [['another value', [], { value: 2 }]]);

gate({ 'any-of': [{ flag: 'lax' }, 'user-answered'] }, [
  ['one', [reply()], null],
  ['none, without what can never be', [], { each: [{ kind: 'user-answered' }] }],
]);
gate({ not: 'user-answered', hint: 'Too late.' }, [
  ['unmet', [], null],
  ['met', [reply()], { kind: 'not', hint: 'Too late.' }],
]);
for (const written of ['from-a-later-release', { later: true }])
  gate(written, [['never', [], { kind: 'unknown' }]]);
