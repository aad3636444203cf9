// With no --max-minutes, `run` still ends, or goes on in a fresh conversation.
import { once } from 'node:events';
import { describe, expect, test, vi } from 'vitest';
import { onWindows } from '../installing/support/user.ts';
import { IS_QUICK } from '../support/full.ts';
import { bench, COMPLETES, isAlive } from './support/bench.ts';

describe.skipIf(onWindows || IS_QUICK)('a harness that does not exit', () => {
  test('is ended once the run is complete, or has asked its question', async () => {
    const jo = bench();
    const done = await jo.run(['$chore it'], [...COMPLETES, ['stop'], ['hang']]);
    expect(done.status, done.stderr).toBe(0);
    expect((await jo.hanging()).map(isAlive)).toEqual([false, false]);

    const asked = await jo.run(['$propose it'], [['say', 'Shall I?'], ['stop'], ['hang']]);
    expect(asked).toMatchObject({ status: 3, stdout: expect.stringContaining('> Shall I?') });
    expect(jo.latest().driving).toBeUndefined();
  });

  test('gets a successor after idleMinutes of silence, but not while a check runs', async () => {
    const config = { idleMinutes: 0.05, verify: [{ name: 'slow', run: 'sleep 5' }] };
    const jo = bench({ files: { 'omk.config.json': JSON.stringify(config) } });
    const { status, stderr } = await jo.run(['$chore it'], [['omk', 'verify'], ['hang']], COMPLETES);
    expect(status, stderr).toBe(0);
    expect(jo.heard()[0]).toContain('PASS sleep 5');
    expect(stderr).toContain('nothing was heard for 0.05 minutes');
    expect(jo.starts()[1].prompt).toContain('no server or watcher in the foreground');
    expect((await jo.hanging()).map(isAlive)).toEqual([false, false]);
  });

  test.each([
    ['only talks', [40, { type: 'text', text: 'Thinking.' }]],
    ['repeats a call that changes nothing', [310, { type: 'tool_use' }]],
  ])('gets a successor when the model %s', async (_, replies) => {
    const jo = bench();
    const { status, stderr } = await jo.run(['$chore it'], [['repeat', replies], ['hang']], COMPLETES);
    expect(status, stderr).toBe(0);
    expect(stderr).toContain('times with no stop and no progress');
  });
});

describe.skipIf(onWindows || IS_QUICK)('after kill -9 of `run`', () => {
  test.each([
    ['hook', ['stop']],
    ['command', ['try', 'phase done']],
  ] as const)('the next %s pauses the run, and `continue` finishes it', async (_, next) => {
    const jo = bench();
    const { child } = jo.start(['$chore it'], [[['await', 'killed'], [...next]]]);
    await jo.waiting('killed');
    child.kill('SIGKILL');
    await once(child, 'exit');
    jo.release('killed');
    await vi.waitUntil(() => jo.heard().length > 0, { timeout: 60_000 });
    expect(jo.heard()[0]).not.toContain('"block"');
    expect(jo.latest()).toMatchObject({ status: 'paused', pause: { cause: 'driver-gone' } });
    expect((await jo.run(['$chore continue'], COMPLETES)).status).toBe(0);
  });

  test('with no hook to follow, the dead run does not keep another from starting', async () => {
    const jo = bench();
    const { child } = jo.start(['$chore it'], [[['await', 'killed']]]);
    await jo.waiting('killed');
    child.kill('SIGKILL');
    await once(child, 'exit');
    jo.release('killed');
    const { status, stderr } = await jo.run(['$chore something else'], COMPLETES);
    expect(status, stderr).toBe(0);
  });
});
