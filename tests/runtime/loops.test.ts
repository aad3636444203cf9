import { dialect as kimi } from '@omk-skills/adapter-kimi';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { project, runsIn, talk } from './support/bed.ts';

afterEach(() => vi.useRealTimers());
const hoursLater = (hours) => vi.useFakeTimers({ now: Date.now() + hours * 3_600_000, toFake: ['Date'] });

function looping(prompt = '$loop fix it', root = project()) {
  const chat = talk(root);
  chat.type(prompt);
  return chat;
}

describe('a loop', () => {
  test.each(['$cancel', 'stop', 'Cancel.', 'abort', '取消'])(
    'is cancelled for good by %s, whatever comes after',
    async (prompt) => {
      const chat = looping();
      expect(chat.type(prompt).context).toContain('cancelled');
      expect(chat.stop()).toEqual({});
      expect((await chat.omk('phase', 'checking')).exitCode).toBe(1);
      expect((await chat.omk('start', 'loop', 'continue')).exitCode).toBe(1);
      expect(runsIn(chat.root)).toMatchObject([
        { active: false, phase: 'cancelled', cancelled_in: 'working' },
      ]);
    },
  );

  test('holds its owner alone, and an empty owner matches nobody', () => {
    const owner = looping();
    expect(talk(owner.root, 'B').stop()).toEqual({});
    expect(talk(owner.root, '').stop()).toEqual({});
    expect(talk(owner.root, 'B').type('$cancel').context).toContain('nothing was cancelled');
    expect(owner.stop().hold).toContain('not finished');

    const nobody = talk(project(), '');
    nobody.type('$loop fix it');
    expect(nobody.run().active).toBe(true);
    expect(nobody.stop()).toEqual({});
  });

  test.each(['ID', '`ID`.', 'ID吧'])(
    'can be cancelled from another conversation by its id, as %s',
    (form) => {
      const owner = looping();
      const { run_id } = owner.run();
      const other = talk(owner.root, 'B');
      other.type('$loop other work');
      other.type(`$cancel ${form.replace('ID', run_id)}`);
      expect(owner.stop()).toEqual({});
      expect(other.stop().hold).toBeDefined();
    },
  );

  test('traps no one once idle past the limit, and is offered for resuming', () => {
    const chat = looping('$loop fix it', project({ 'omk.config.json': '{"idleMinutes":60}' }));
    hoursLater(2);
    expect(talk(chat.root, 'B').send({ kind: 'session-start' }).context).toContain(
      '`$loop continue` takes it up',
    );
    expect(chat.stop()).toEqual({ notice: expect.stringMatching(/idle.*\$loop continue/) });
    chat.type('$loop continue');
    expect(chat.stop().hold).toBeDefined();
  });

  test('pauses at the third stop in a row with no progress, and says why', async () => {
    const chat = looping();
    const progress = [
      () => chat.edit({ a: '1' }),
      () => chat.omk('phase', 'checking'),
      () => chat.omk('write', '{"notes":"x"}'),
      () => chat.omk('write', '{"todos":["x"]}'),
    ];
    for (const advance of progress) {
      await advance();
      expect([chat.stop(), chat.stop(), chat.stop()].every(({ hold }) => hold)).toBe(true);
    }
    expect(chat.stop()).toEqual({ notice: expect.stringContaining('no progress') });
    expect((await chat.omk('start', 'loop', 'continue')).exitCode).toBe(1);
    expect(chat.run().status).toBe('paused');
  });

  test.each(['--max-iterations=2 fix it', '--max-iterations 2 fix it', 'fix it --max-iterations 2'])(
    'takes %s as a cap of 2',
    (args) => {
      const chat = looping(`$loop ${args}`);
      expect(chat.run()).toMatchObject({ max_iterations: 2, task: 'fix it' });
      chat.edit({ a: '1' });
      expect(chat.stop().hold).toBeDefined();
      chat.edit({ a: '2' });
      expect(chat.stop()).toEqual({ notice: expect.stringContaining('cap of 2') });
      expect(chat.run()).toMatchObject({ max_iterations: 2, iteration: 2, status: 'paused' });
      chat.type('$loop continue');
      expect(chat.run()).toMatchObject({ max_iterations: 4, status: 'active' });
    },
  );

  test.each(['--max-iterations=2修复登录', '--max-iterations 2，修复登录', '修复登录--max-iterations＝２'])(
    'reads the cap in %s',
    (args) => {
      expect(looping(`$loop ${args}`).run()).toMatchObject({ max_iterations: 2, task: '修复登录' });
    },
  );

  test('reads a switch next to Chinese text', () => {
    expect(looping('$sketch --strict：加上限流').run()).toMatchObject({
      flags: { strict: true },
      task: '加上限流',
    });
  });

  test.each(['0', '-1', '1.5', 'many', 'Infinity', '1e99', ''])('refuses a cap of "%s"', (cap) => {
    const chat = talk();
    expect(chat.type(`$loop fix it --max-iterations=${cap}`).context).toContain('--max-iterations must be');
    expect(runsIn(chat.root)).toEqual([]);
  });

  test('has a finite cap by default', () => {
    expect(looping('$qa x').run().max_iterations).toBe(50);
  });

  test('lets the turn end after `wait`, and goes on with the answer', async () => {
    const chat = looping();
    expect(chat.stop().hold).toBeDefined();
    await chat.omk('wait');
    expect(chat.stop()).toEqual({});
    chat.type('Version 16');
    expect(chat.run()).toMatchObject({ status: 'active', iteration: 2 });
  });

  test('allows a stop during background work, and does not count it', async () => {
    const chat = looping(
      '$loop fix it',
      project({ 'omk.config.json': '{"verify":"while [ ! -f go ]; do sleep 0.05; done"}' }),
    );
    for (let round = 0; round < 4; round++)
      expect(chat.send({ kind: 'stop', backgroundWork: true })).toEqual({});
    chat.send({ kind: 'subagent-start', id: 's' });
    expect(chat.stop()).toEqual({});
    chat.send({ kind: 'subagent-stop', id: 's', report: '' });
    const verifying = chat.omk('verify');
    expect(chat.stop()).toEqual({});
    chat.edit({ go: '' });
    await verifying;
    expect(chat.run()).toMatchObject({ iteration: 1, stalls: 0 });
    expect(chat.stop().hold).toBeDefined();
  });

  test('is not complete because the model says DONE while a test fails', async () => {
    const chat = looping();
    await chat.omk('phase', 'checking');
    await chat.omk('verify');
    expect(chat.stop('DONE').hold).toContain('"test" failed');
    expect(chat.run().active).toBe(true);
  });

  test('pauses at a blocker', async () => {
    const chat = looping();
    await chat.omk('block', 'no API key');
    expect(chat.stop()).toEqual({});
    expect(chat.run()).toMatchObject({ status: 'paused', reason: expect.stringContaining('no API key') });
  });

  test.each([
    ['I added the key. $loop continue', 'fix it'],
    ['$loop continue, the key is in .env', 'fix it'],
    ['$loop continue\nUse the staging key.', 'fix it'],
    ['密钥加好了，$loop 继续', 'fix it'],
    ['$loop continue the migration', 'continue the migration'],
    ['$loop resume.pdf is unreadable', 'resume.pdf is unreadable'],
    ['Port the parser. $loop proceed', 'Port the parser. $loop proceed'],
  ])('after a blocker, %j works on %j', async (prompt, task) => {
    const chat = looping();
    await chat.omk('block', 'no API key');
    chat.type(prompt);
    expect(chat.run()).toMatchObject({ status: 'active', task });
  });

  test('starts on a task that says "continue" when there is nothing to take up', () => {
    expect(looping('Half the port is done. $loop continue').run().task).toContain('Half the port');
  });

  test('pauses when a plain prompt follows an interrupted turn, and says so once', () => {
    const chat = looping();
    expect(
      chat.send({ kind: 'prompt', text: 'also mind the docs', loaded: [], steering: true }).context,
    ).not.toContain('paused');
    expect(chat.type('<task-notification>$cancel</task-notification>')).toEqual({});
    expect(chat.type('continue').context).not.toContain('paused');
    expect(chat.type('what time is it?').context).toContain('`$loop continue`');
    expect(chat.stop()).toEqual({});
    expect(chat.type('continue')).toEqual({});
    expect(chat.run().status).toBe('paused');
  });

  test("goes on after a prompt with the running turn's id, and pauses at one with another", () => {
    const chat = looping();
    const statusAfter = (text, turn) => {
      chat.send({ kind: 'prompt', text, loaded: [], turn });
      return chat.run().status;
    };
    expect(statusAfter('continue', 'one')).toBe('active');
    expect(statusAfter('also mind the docs', 'one')).toBe('active');
    expect(statusAfter('<task-notification>Done.</task-notification>', 'two')).toBe('active');
    expect(statusAfter('and the README', 'two')).toBe('active');
    expect(statusAfter('what time is it?', 'three')).toBe('paused');
  });
});

describe('a loop that rides on a goal', () => {
  const driven = async () => {
    const chat = talk(project(), 'A', kimi);
    chat.type('$loop fix it');
    expect((await chat.omk('read')).text).toContain('CreateGoal');
    chat.send({ kind: 'goal', status: 'active' });
    return chat;
  };

  test('vetoes only a false "complete"', async () => {
    const chat = await driven();
    expect(chat.send({ kind: 'goal', status: 'complete' }).hold).toContain('not complete');
    expect(chat.send({ kind: 'goal', status: 'blocked' })).toEqual({});
    expect(chat.run().status).toBe('paused');
    chat.send({ kind: 'goal', status: 'active' });
    expect(chat.send({ kind: 'goal', status: 'complete' })).toEqual({});
  });

  test('asks for the goal to end after a cancel, three times at most', async () => {
    const chat = await driven();
    expect(chat.type('$cancel').context).toContain('UpdateGoal');
    expect([1, 2, 3, 4].map(() => chat.stop().hold?.includes('UpdateGoal'))).toEqual([
      true,
      true,
      true,
      undefined,
    ]);
  });

  test('counts the turns whose end gets no answer, and refuses one call to say that the run has paused', async () => {
    const chat = await driven();
    expect(chat.send({ kind: 'action' })).toEqual({});
    for (let turn = 0; turn < 10 && chat.run().active; turn++)
      expect(chat.send({ kind: 'stop', mute: true })).toEqual({});
    expect(chat.run().pause.cause).toBe('stalled');
    expect(chat.send({ kind: 'action' }).hold).toMatch(/paused because.*no progress[\s\S]*UpdateGoal/);
    expect(chat.send({ kind: 'action' })).toEqual({});
  });

  test('holds a stop, three times at most, to reach a model that makes no call to refuse', async () => {
    const chat = await driven();
    const endTurn = () => {
      chat.send({ kind: 'stop', mute: true });
      return chat.send({ kind: 'goal-goes-on' }).hold;
    };
    for (let turn = 0; turn < 10 && chat.run().active; turn++) expect(endTurn()).toBeUndefined();
    expect(endTurn()).toContain('UpdateGoal');
    expect(Array.from({ length: 10 }, endTurn).filter(Boolean)).toHaveLength(2);
  });
});
