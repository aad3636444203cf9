// The conversation that `omk-skills run` opens for a run that it has made.
import { changeRuns } from '@omk-skills/runs';
import { reserveRun } from '@omk-skills/runs/driving';
import { expect, test, vi } from 'vitest';
import { project, talk } from './support/bed.ts';

test('is not told at its start to keep away from that run, as any other is', () => {
  const root = project();
  const first = talk(root, 'A');
  first.type('$loop fix it');
  const { result: variables } = changeRuns(root, { explainPause: () => '' }, (runs) =>
    reserveRun(runs, first.run().run_id, 'driver'),
  );
  const start = (chat) => chat.send({ kind: 'session-start', source: 'startup' }).context;
  expect(start(talk(root, 'B'))).toContain('Do not work on this run');

  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  const opened = talk(root, 'C');
  expect(start(opened)).toBeUndefined();
  opened.type('$loop continue');
  expect(opened.run()).toMatchObject({ session_id: 'C', status: 'active' });
});
