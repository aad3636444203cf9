import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dialect as claudeCode } from '@omk-skills/adapter-claude-code';
import { dialect as codex } from '@omk-skills/adapter-codex';
import { dialect as kimi } from '@omk-skills/adapter-kimi';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { omkSkills, tempDir } from '../support/cli.ts';
import { bundles, git, launch, project, runsIn, stateFile, talk } from './support/bed.ts';

afterEach(() => vi.useRealTimers());

function looping(dialect = claudeCode, prompt = '$loop fix it') {
  const chat = talk(project(), 'A', dialect);
  chat.type(prompt);
  return { ...chat, steer: (text) => chat.send({ kind: 'prompt', text, loaded: [], steering: true }) };
}

describe('stopping', () => {
  test.each([
    ['pause here please', 'paused'],
    ['halt, this is the production branch', 'paused'],
    ['先别弄了', 'paused'],
    ['wait no $cancel', 'cancelled'],
    ['I said $cancel', 'cancelled'],
    ['取消吧', 'cancelled'],
    ['$loop stop', 'cancelled'],
    ['请停止', /paused|cancelled/],
  ])('by %j, as a new prompt or mid-turn, leaves the run %s', async (text, status) => {
    for (const way of ['type', 'steer']) {
      const chat = looping();
      expect(chat[way](text).context).toContain('Do no more of it');
      expect(chat.run().status).toMatch(status);
      expect(chat.stop().hold).toBeUndefined();
      expect((await chat.omk('start', 'loop', 'continue')).exitCode).toBe(1);
    }
  });

  test.each([
    ['halt, this is the production branch', 'paused'],
    ['stop using var', 'active'],
    ['$cancel', 'cancelled'],
    ['$loop something else', 'active'],
  ])("by Kimi's steer %j leaves the run %s", (text, status) => {
    const { root, run } = looping(kimi);
    const input = {
      hook_event_name: 'UserPromptQueued',
      session_id: 'A',
      cwd: root,
      prompt: [{ type: 'text', text }],
      agent_id: 'main',
    };
    launch('kimi', ['hook'], { input });
    expect(run().status).toBe(status);
  });

  test('by a plain word costs nothing: "continue" goes on', () => {
    const chat = looping();
    chat.steer('pause here please');
    chat.type('continue');
    expect(runsIn(chat.root)).toMatchObject([{ status: 'active' }]);
  });

  test.each(['stop using var', "don't stop until it's green", '取消按钮改成灰色', 'Hör bitte auf damit'])(
    'is left to the model for %j, with the command',
    (text) => {
      const chat = looping();
      expect(chat.steer(text).context).toMatch(/asking you to stop, run: node .* cancel --run loop-/);
      expect(chat.run().status).toBe('active');
    },
  );

  test.each([
    ['stalls past the expiry of its lock', 0],
    ['sees the clock jump', 4e9],
  ])('is final though a writer %s just before it saves', async (_, lockTime) => {
    const chat = looping();
    const staller = `
      const fs = require('node:fs'); const real = fs.renameSync;
      fs.renameSync = (from, to) => {
        if (to.includes('/runs/') && !fs.existsSync(__dirname + '/go')) {
          fs.writeSync(2, 'stalled');
          while (!fs.existsSync(__dirname + '/go')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
        }
        real(from, to);
      };`;
    const dir = tempDir({ 'staller.cjs': staller });
    const args = [
      '-r',
      join(dir, 'staller.cjs'),
      join(bundles, 'claude-code/omk.cjs'),
      'phase',
      'checking',
      '--session',
      'A',
    ];
    const writer = spawn(process.execPath, args, { cwd: chat.root, env: { PATH: process.env.PATH } });
    await once(writer.stderr, 'data');
    utimesSync(join(chat.root, '.omk/state/lock'), lockTime, lockTime);
    chat.type('$cancel');
    writeFileSync(join(dir, 'go'), '');
    expect(await once(writer, 'exit')).toEqual([1, null]);
    const copies = [...runsIn(chat.root), chat.run(), stateFile(chat.root, 'loop-state.json')];
    expect(copies.map(({ status }) => status)).toEqual(['cancelled', 'cancelled', 'cancelled']);
    expect(chat.stop()).toEqual({});
  });

  test('works from a terminal', async () => {
    const chat = looping();
    const cancel = (...args) => omkSkills(['cancel', ...args], { cwd: chat.root });
    const { run_id } = chat.run();
    expect(cancel('loop-0')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('There is no run loop-0'),
    });
    expect(cancel()).toMatchObject({ status: 0, stdout: expect.stringContaining(`Cancelled ${run_id}`) });
    expect(chat.stop()).toEqual({});
    expect((await chat.omk('start', 'loop', 'continue')).exitCode).toBe(1);
    expect([cancel(run_id).status, cancel().status]).toEqual([0, 1]);
  });

  test.each(['stop', 'verify'])(
    'comes with --max-minutes, at the next %s, and going on gives as many again',
    async (next) => {
      const chat = looping(claudeCode, '$loop --max-minutes 10 fix it');
      vi.useFakeTimers({ now: Date.now() + 11 * 60_000, toFake: ['Date'] });
      expect(next === 'stop' ? chat.stop().notice : (await chat.omk('verify')).text).toContain(
        'used up its 10 minutes',
      );
      chat.type('$loop continue');
      expect(chat.stop().hold).toBeDefined();
    },
  );
});

describe('no silent end', () => {
  test.each(['Would you like me to continue?', '需要我继续吗？', 'Which database should I use?'])(
    'comes of %j',
    (words) => {
      expect(looping().stop(words).hold).toMatch(/real question: node .* wait --run/);
    },
  );

  test.each([
    [{ type: 'shell', command: 'npm run dev' }, true],
    [{ type: 'shell', command: './bin/api --port 80' }, true],
    [{ type: 'shell', command: 'npm test -- --watch' }, true],
    [{ type: 'shell', command: 'cargo build --release' }, false],
    [{ type: 'subagent', agent_type: 'general-purpose' }, false],
    [{ type: 'workflow' }, false],
  ])("comes of Claude Code's background task %j (held: %s)", (task, isHeld) => {
    const { root } = looping();
    const background_tasks = [{ id: 'b1', status: 'running', description: 'd', ...task }];
    const input = {
      hook_event_name: 'Stop',
      session_id: 'A',
      cwd: root,
      last_assistant_message: 'Waiting.',
      background_tasks,
      session_crons: [],
    };
    expect(launch('claude-code', ['hook'], { input }).stdout.includes('not finished')).toBe(isHeld);
  });

  test.each([
    [claudeCode, { backgroundWork: false }],
    [codex, {}],
  ])('comes of a subagent that dies unreported in $id', (dialect, more) => {
    const chat = looping(dialect);
    chat.send({ kind: 'subagent-start', id: 's', role: 'executor' });
    expect(chat.send({ kind: 'stop', ...more }).hold).toContain('not finished');
  });

  test.each(['stop', 'type'])('comes of `git clean -fdx`: the user is told at the next %s, once', (next) => {
    const chat = looping();
    git(chat.root, 'clean', '-fdx');
    expect(chat[next]('hello').notice).toMatch(/run was lost.*type: \$loop fix it$/);
    expect(chat[next]('hello')).toEqual({});
    expect(existsSync(join(chat.root, '.omk'))).toBe(false);
  });

  test('is claimed for a run that had ended before .omk/ was removed', () => {
    const chat = looping();
    chat.type('$cancel');
    rmSync(join(chat.root, '.omk'), { recursive: true });
    expect(chat.stop()).toEqual({});
  });

  test('is hidden from a new conversation, which hears of an active run at once', () => {
    const { root, run } = looping();
    expect(talk(root, 'B').send({ kind: 'session-start' }).notice).toContain(
      `\`$cancel ${run().run_id}\` stops it`,
    );
    const late = talk(root, 'C', kimi);
    late.send({ kind: 'session-start', mute: true });
    expect(late.type('hello').context).toContain('running in another conversation');
    expect(run()).toMatchObject({ status: 'active', session_id: 'A' });
  });
});

describe('starting', () => {
  test('is left to the model where the rules cannot tell', async () => {
    const chat = talk();
    const { context } = chat.send({
      kind: 'prompt',
      text: 'Bitte benutze $loop dafür nicht',
      loaded: ['loop'],
    });
    expect(context).toMatch(/nothing was started.*start loop '<the task>'/);
    expect(runsIn(chat.root)).toEqual([]);
    expect((await chat.omk('start', 'loop', 'x')).exitCode).toBe(0);
  });

  test.each(['<instructions>Use tabs.</instructions>', `${'word '.repeat(30_000)}end`])(
    'keeps the task whole (%#)',
    (task) => {
      const chat = looping();
      chat.type(`$loop ${task}`);
      expect(chat.run().task).toBe(task);
    },
  );

  test.each([
    ['status', 'phase `working`'],
    ['--help', '--max-iterations N: Default 20.'],
  ])('does not come of "$loop %s", which is answered', (words, answer) => {
    const fresh = talk();
    expect(fresh.type(`$loop ${words}`).context).toContain('Start nothing');
    expect(runsIn(fresh.root)).toEqual([]);
    const chat = looping();
    expect(chat.type(`$loop ${words}`).context).toContain(answer);
    expect(runsIn(chat.root)).toMatchObject([{ status: 'active', task: 'fix it' }]);
  });

  test.each([
    '--max-iteration',
    '--maxIterations',
    '--max_iterations',
    '--max-iter',
    '—max-iterations',
    '-max-iterations',
  ])('is refused for %s, with the right spelling', (flag) => {
    const chat = talk();
    expect(chat.type(`$loop ${flag} 5 fix it`).context).toContain('Did you mean --max-iterations?');
    expect(runsIn(chat.root)).toEqual([]);
  });

  test('keeps the flags of other programs in the task', () => {
    const task = 'make git push --force and `--max-iteration` work';
    expect(looping(claudeCode, `$loop ${task}`).run().task).toBe(task);
  });

  test('again takes a new budget, and refuses any other flag', () => {
    const chat = looping();
    chat.type('$loop continue --max-iterations 7');
    expect(chat.run().max_iterations).toBe(7);
    chat.type('$sketch an app');
    expect(chat.type('$sketch --strict continue').context).toContain('another value of --strict');
  });

  test.each([
    [claudeCode, '/omk:loop'],
    [kimi, '/skill:loop'],
  ])("by $id's slash command resumes as the name does", (dialect, slash) => {
    for (const words of ['continue', 'continue, the key is in .env', '']) {
      const chat = looping(dialect);
      chat.type('pause here please');
      chat.type(`${slash} ${words}`);
      expect(runsIn(chat.root)).toMatchObject([{ status: 'active', task: 'fix it' }]);
    }
  });
});

describe('approving', () => {
  test('is explained to the user once, when a reply did not count', () => {
    const chat = talk();
    expect(chat.type('$sketch an app').context).toContain('(approve)');
    expect([1, 2].map(() => chat.type('hm, maybe so').notice)).toEqual([
      expect.stringContaining('type just "approve"'),
      undefined,
    ]);
    chat.send({ kind: 'answer', answers: ['Aprobar (approve)'] });
    expect(chat.run().evidence.choice.option).toBe('approve');
  });

  test.each(['目标 (Goal)', '目标（Goal）', '目标 / Goal', 'Goal 目标', 'Objetivo (Goal)'])(
    'takes the heading %j',
    async (heading) => {
      const chat = talk();
      chat.type('$survey an app');
      await chat.omk('phase', 'writing', '{"goal":1,"scope":1}');
      chat.edit({ '.omk/specs/an-app.md': '## 非目标 (Non-Goals)\nSync.\n' });
      expect((await chat.omk('phase', 'complete')).text).toContain('missing or empty: Goal.');
      chat.edit({ '.omk/specs/an-app.md': `## ${heading}\nA list.\n## 非目标 (Non-Goals)\nSync.\n` });
      expect((await chat.omk('phase', 'complete')).exitCode).toBe(0);
    },
  );
});

describe('an upgrade', () => {
  test("leaves a run its phases' texts", async () => {
    const chat = looping();
    const newer = tempDir();
    cpSync(join(bundles, 'claude-code'), newer, { recursive: true });
    rmSync(join(newer, 'skills/loop/omk.json'));
    const { stdout } = launch(newer, ['phase', 'checking', '--session', 'A'], { cwd: chat.root });
    expect(stdout).toContain('CHECKING SECTION');
  });

  test('of another install leaves keys that are kept, and a gate that is never met', async () => {
    const chat = looping();
    const run = chat.run();
    Object.assign(run, { later: 1, todos: [{ id: '1', text: 'a', status: 'pending', later: 2 }] });
    run.evidence.later = 3;
    run.definition.workflow.phases.checking.requires = [{ later: 4 }];
    chat.edit({ [`.omk/state/runs/${run.run_id}.json`]: JSON.stringify(run) });
    await chat.omk('write', '{"todos":[{"id":"1","status":"done"}]}');
    expect(chat.run()).toMatchObject({
      later: 1,
      todos: [{ status: 'done', later: 2 }],
      evidence: { later: 3 },
    });
    expect((await chat.omk('phase', 'checking')).text).toContain('needs a newer omk-skills');
  });
});
