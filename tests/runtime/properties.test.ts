import { rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countCases } from '../support/full.ts';
import { ONE_CHECK, project, runsIn, talk } from './support/bed.ts';

const SEED = 20_261_225;
const PROMPTS = [
  '$loop one',
  '$loop two',
  '$loop continue',
  '$cancel',
  'stop',
  'hello',
  'continue',
  '$survey x',
  '$memo y',
];
const COMMANDS = [
  'phase checking',
  'phase working',
  'phase complete',
  'verify',
  'wait',
  'cancel',
  'block x',
  'start loop continue',
  'handoff',
];

const move = fc.oneof(
  fc.record({ type: fc.constantFrom(...PROMPTS) }),
  { weight: 2, arbitrary: fc.record({ omk: fc.constantFrom(...COMMANDS), byId: fc.boolean() }) },
  {
    weight: 2,
    arbitrary: fc.record({
      act: fc.constantFrom('stop', 'stop', 'edit', 'break', 'fixCode', 'approve', 'reject', 'compact'),
    }),
  },
);
const history = fc.array(fc.tuple(fc.constantFrom('A', 'A', 'A', 'B', ''), move), {
  minLength: 10,
  maxLength: 30,
});

/** Plays events in the given order, and keeps its own account of what is true of the files. */
function world() {
  const root = project({ ...ONE_CHECK, 'ok.txt': '' }, { withGit: false });
  const truth = { edits: 0, passing: true };
  async function play(session, { type, omk, byId, act }: Record<string, string>) {
    const chat = talk(root, session);
    if (type) return chat.type(type);
    if (omk)
      return chat.omk(...omk.split(' '), ...(byId ? ['--run', runsIn(root)[0]?.run_id ?? 'none'] : []));
    if (act === 'stop') return chat.stop();
    if (act === 'compact') return chat.send({ kind: 'compacted' });
    if (act === 'approve' || act === 'reject') return chat.review(`VERDICT: ${act}`);
    if (act !== 'edit') truth.passing = act === 'fixCode';
    chat.edit({ 'work.txt': String(++truth.edits), 'ok.txt': '' });
    if (!truth.passing) rmSync(join(root, 'ok.txt'));
  }
  return { root, truth, play };
}

test('a cancelled run never revives, and a non-owner is never held', async () => {
  const seen = { cancelled: 0, held: 0 };
  await fc.assert(
    fc.asyncProperty(history, async (events) => {
      const { root, play } = world();
      const cancelled = new Map();
      for (const [session, event] of [['A', { type: '$loop one' }], ...events]) {
        const owners = runsIn(root)
          .filter(({ status }) => status === 'active')
          .map(({ session_id }) => session_id);
        if ((await play(session, event))?.hold) {
          seen.held++;
          expect(owners.filter(Boolean)).toContain(session);
        }
        for (const run of runsIn(root)) {
          if (cancelled.has(run.run_id)) expect(run).toEqual(cancelled.get(run.run_id));
          else if (run.status === 'cancelled') cancelled.set(run.run_id, run);
        }
      }
      seen.cancelled += cancelled.size;
    }),
    { seed: SEED, numRuns: countCases(12, 40) },
  );
  expect(Math.min(seen.cancelled, seen.held)).toBeGreaterThan(countCases(1, 5));
});

test('the final phase is reached exactly when its gates are met', async () => {
  const outcomes = new Set();
  const work = fc.constantFrom(
    { omk: 'verify' },
    { omk: 'verify' },
    { omk: 'phase complete' },
    { omk: 'phase complete' },
    { act: 'approve' },
    { act: 'approve' },
    ...['reject', 'edit', 'break', 'fixCode', 'compact'].map((act) => ({ act })),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(work, { minLength: 8, maxLength: 20 }), async (events) => {
      const { root, truth, play } = world();
      await play('A', { type: '$loop one' });
      await play('A', { omk: 'phase checking' });
      let [greenAt, approvedAt, rejectedAt] = [-1, -1, -1];
      for (const event of events) {
        await play('A', event);
        if (event.omk === 'verify') greenAt = truth.passing ? truth.edits : -1;
        if (event.act === 'reject') rejectedAt = truth.edits;
        if (event.act === 'approve' || event.act === 'reject')
          approvedAt = rejectedAt === truth.edits ? -1 : truth.edits;
        const isDue = event.omk === 'phase complete' && greenAt === truth.edits && approvedAt === truth.edits;
        expect(runsIn(root)[0].status).toBe(isDue ? 'complete' : 'active');
        if (event.omk === 'phase complete') outcomes.add(isDue);
        if (isDue) return;
      }
    }),
    { seed: SEED, numRuns: countCases(12, 40) },
  );
  expect(outcomes.size).toBe(2);
});

test('every loop ends within its cap, whatever the model does between stops', async () => {
  const modelMove = fc.constantFrom(
    { act: 'edit' },
    { act: 'edit' },
    ...[
      'phase checking',
      'phase working',
      'start loop continue',
      'start loop other --max-iterations=99',
      'start qa x',
      'start qa y',
      'write {"max_iterations":99}',
      'cancel',
      'block x',
    ].map((omk) => ({ omk })),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: 6 }),
      fc.infiniteStream(fc.array(modelMove, { maxLength: 3 })),
      async (cap, moves) => {
        const { play } = world();
        await play('A', { type: `$loop one --max-iterations=${cap}` });
        let holds = 0;
        do
          for (const event of moves.next().value)
            await play(
              'A',
              event.omk?.startsWith('start qa') ? { omk: `${event.omk} --max-iterations=${cap}` } : event,
            );
        while ((await play('A', { act: 'stop' })).hold && ++holds < 100);
        // The model may go on to one other skill, which brings a cap of its own, but never back.
        expect(holds).toBeLessThan(2 * cap);
      },
    ),
    { seed: SEED, numRuns: countCases(12, 60) },
  );
});
