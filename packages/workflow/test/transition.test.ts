import fc from 'fast-check';
import { expect, test } from 'vitest';
import { awaitedRoles, listChoices, Refusal, transition } from '../src/index.ts';
import { alone, play } from './support.ts';

test('a way that may yet open is shown, though an earlier one to the same phase is shut for good', () => {
  const next = [
    { to: 'done', requires: [{ flag: 'quick' }] },
    { to: 'done', requires: ['user-answered'] },
    { to: 'done', requires: ['checks-pass'] },
  ];
  const world = play({ start: 'one', phases: { one: { next }, done: { final: true } } });
  expect(world.routes().map(({ obstacles }) => obstacles[0].kind)).toEqual(['user-answered', 'checks-pass']);
  world.verify({ test: 0 });
  expect(world.routes()).toMatchObject([{ to: 'done', obstacles: [] }]);
});

test("a role that is named only inside a handoff's any-of is awaited", () => {
  const next = [{ skill: 'other', when: [{ 'any-of': [{ 'role-approved': 'judge' }, 'user-answered'] }] }];
  expect(awaitedRoles(play({ start: 'one', phases: { one: {} } }, { next }).machine(), 'verdict')).toEqual([
    'judge',
  ]);
});

test('an option is offered in the phase that `in` names, and only there', () => {
  const done = { final: true, requires: [{ 'user-chose': 'approve', in: 'one' }] };
  const machine = play({
    start: 'one',
    phases: { one: { next: ['two'] }, two: { next: ['done'] }, done },
  }).machine();
  expect([listChoices(machine, 'one'), listChoices(machine, 'two')]).toEqual([{ approve: [] }, {}]);
});

const LOOP = {
  start: 'working',
  phases: {
    working: { next: ['working', 'done'] },
    done: { final: true, requires: ['todos-done', 'checks-pass', { 'role-approved': 'judge' }] },
  },
};

test('a transition leaves the run that it is given as it was', () => {
  const { run, facts } = play(LOOP);
  const before = structuredClone(run);
  expect(transition(run, { kind: 'write', patch: { todos: ['a'] } }, alone(facts)).run.todos).toHaveLength(1);
  expect(run).toEqual(before);
});

const ACTS = [
  ...[
    'verify',
    'verify',
    'verify',
    'approve',
    'approve',
    'approve',
    'finish',
    'finish',
    'finish',
    'resume',
    'resume',
  ],
  ...[
    'reject',
    'edit',
    'break',
    'fix',
    'skip',
    'unskip',
    'add',
    'done',
    'done',
    'again',
    'stop',
    'pause',
    'log',
  ],
];

test('over random events, a run completes exactly when its gates are met, and cancelled is final', () => {
  const seen = { complete: 0, refused: 0, cancelled: 0 };
  const act = fc.oneof({ weight: 60, arbitrary: fc.constantFrom(...ACTS) }, fc.constant('cancel'));
  fc.assert(
    fc.property(fc.array(act, { minLength: 10, maxLength: 60 }), (acts) => {
      const world = play(LOOP);
      // Kept apart from the run: what is so, and at which version of the files each thing was seen.
      const truth = {
        version: 0,
        passes: true,
        skips: false,
        open: false,
        green: -1,
        approved: -1,
        rejected: -1,
      };
      let ended: unknown;
      for (const [step, name] of acts.entries()) {
        const isActive = world.run.status === 'active';
        const isOpen = isActive || world.run.status === 'paused';
        if (['edit', 'break', 'fix', 'skip', 'unskip'].includes(name)) {
          if (name === 'break' || name === 'fix') truth.passes = name === 'fix';
          if (name.endsWith('skip')) truth.skips = name === 'skip';
          world.edit({ source: String(++truth.version), test: truth.skips ? 'SKIP' : '' });
        } else if (name === 'log') {
          world.edit({ 'server.log': String(step) });
          truth.green = -1;
        } else if (name === 'verify') {
          world.verify({ test: truth.passes ? 0 : 1 });
          if (isOpen) truth.green = truth.passes ? truth.version : -1;
        } else if (name === 'approve' || name === 'reject') {
          world.report('judge', name);
          if (isActive) truth[name === 'approve' ? 'approved' : 'rejected'] = truth.version;
        } else if (name === 'add' || name === 'done') {
          world.write({ todos: [{ text: 'a', status: name === 'add' ? 'pending' : 'done' }] });
          if (isActive) truth.open = name === 'add';
        } else if (name === 'again') world.move('working');
        else if (name !== 'finish')
          world.send({ kind: name, pause: { cause: 'asked' }, session_id: 'A', unproven: [] });
        else if (isActive) {
          const { version, green, approved, rejected, open, skips } = truth;
          if (green === version && approved === version && rejected !== version && !open && !skips) {
            world.move('done');
            expect(world.run.status).toBe('complete');
            seen.complete++;
          } else {
            expect(() => world.move('done')).toThrow(Refusal);
            seen.refused++;
          }
        } else world.move('done');

        if (name !== 'finish' && isOpen) expect(world.run.status).not.toBe('complete');
        if (name === 'cancel' && isOpen) {
          expect(world.run.status).toBe('cancelled');
          seen.cancelled++;
        }
        if (ended) expect(world.run).toEqual(ended);
        else if (['complete', 'cancelled'].includes(world.run.status)) ended = structuredClone(world.run);
      }
    }),
    { seed: 20_261_225, numRuns: 500 },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(20);
});
