import { execFile, spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readFileSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { tempDir } from '../support/cli.ts';
import { bundles, launch, project, runsIn, stateFile, talk } from './support/bed.ts';

const HARNESSES = ['claude-code', 'codex', 'kimi', 'deepseek-harness'];
const LAUNCHER = join(bundles, 'claude-code/omk.cjs');
const event = (name, cwd, more = {}) => ({ hook_event_name: name, session_id: 'A', cwd, ...more });
const spawnOmk = (cwd, args, input = '') => {
  const running = promisify(execFile)(process.execPath, [LAUNCHER, ...args], {
    cwd,
    env: { PATH: process.env.PATH },
  });
  running.child.stdin.end(input);
  return running;
};

function started() {
  const chat = talk();
  chat.type('$loop fix it');
  return { ...chat, id: chat.run().run_id };
}

test('fifty writers at once lose no update', async () => {
  const { root, id, run } = started();
  const numbers = Array.from({ length: 50 }, (_, index) => index);
  await Promise.all(numbers.map((index) => spawnOmk(root, ['write', `{"seen+":${index}}`, '--run', id])));
  expect(run().fields.seen.sort((a, b) => a - b)).toEqual(numbers);
  expect(runsIn(root)).toEqual([run()]);
});

test('a cancel that races stops is final', async () => {
  const { root, run } = started();
  const payloads = [
    event('Stop', root),
    event('UserPromptSubmit', root, { prompt: '$cancel' }),
    event('Stop', root),
  ];
  await Promise.all(payloads.map((payload) => spawnOmk(root, ['hook'], JSON.stringify(payload))));
  expect([run().status, runsIn(root)[0].status]).toEqual(['cancelled', 'cancelled']);
});

test('a writer killed at any write leaves the old state or the new, and locks nobody out', async () => {
  // Dies at the Nth call that changes a file, and halfway through it if that is a write.
  const killer = `
    const fs = require('node:fs'); let left = Number(process.env.DIE_AT);
    for (const name of ['writeFileSync', 'renameSync', 'unlinkSync', 'mkdirSync']) {
      const real = fs[name];
      fs[name] = (...args) => {
        if (left-- > 0) return real(...args);
        if (name === 'writeFileSync') real(args[0], args[1].slice(0, args[1].length / 2), args[2]);
        process.kill(process.pid, 'SIGKILL');
      };
    }`;
  const preload = join(tempDir({ 'killer.cjs': killer }), 'killer.cjs');
  const outcomes = new Set();
  for (let point = 0, survived = false; !survived; point++) {
    const { root, id, omk } = started();
    const env = { PATH: process.env.PATH, DIE_AT: String(point) };
    survived =
      spawnSync(
        process.execPath,
        ['-r', preload, LAUNCHER, 'phase', 'checking', '{"notes":"new"}', '--run', id],
        { cwd: root, env },
      ).status === 0;
    for (const { phase, fields } of [...runsIn(root), stateFile(root), stateFile(root, 'loop-state.json')])
      outcomes.add(`${phase} ${fields.notes}`);
    const lock = join(root, '.omk/state/lock');
    // The first time, the lock is left to age by itself.
    if (existsSync(lock) && point > 0) utimesSync(lock, 0, 0);
    expect((await omk('write', '{"seen":[1]}')).exitCode).toBe(0);
    expect(runsIn(root)).toEqual([stateFile(root)]);
  }
  expect([...outcomes]).toEqual(['working undefined', 'checking new']);
});

describe.each(HARNESSES)('the %s hook', (harness) => {
  test('lets the user through on empty, malformed or odd input, and logs why', () => {
    const root = project();
    const odd = [
      event('UserPromptSubmit', root, { prompt: { a: 1 } }),
      event('Stop', 7),
      event('Nope', root),
      event('Stop', '/no/such/folder'),
    ];
    for (const input of ['', '{"hook_event_name":', 'null', '[]', ...odd]) {
      expect(launch(harness, ['hook'], { cwd: root, input })).toMatchObject({ status: 0, stdout: '' });
    }
    expect(readFileSync(join(process.env.XDG_STATE_HOME, 'omk-skills/hook-errors.log'), 'utf8')).toContain(
      harness,
    );
  });

  test('takes 10 MB, starts a run on up to a million characters, and answers within the size that the harness passes on', () => {
    const root = project();
    const filler = '一些文字 and words. '.repeat(450_000);
    expect(
      launch(harness, ['hook'], { input: event('UserPromptSubmit', root, { prompt: filler }) }),
    ).toMatchObject({ status: 0, stdout: '' });
    const { status, stdout } = launch(harness, ['hook'], {
      input: event('UserPromptSubmit', root, { prompt: `$loop ${filler.slice(0, 990_000)}` }),
    });
    const { additionalContext: message } = JSON.parse(stdout).hookSpecificOutput;
    expect([status, message]).toEqual([0, expect.stringContaining('--run loop-')]);
    expect(Buffer.byteLength(message)).toBeLessThan(
      ['kimi', 'deepseek-harness'].includes(harness) ? 60_000 : 10_000,
    );
  });

  test.skipIf(process.platform === 'win32')(
    'never blocks a prompt or traps a stop in a read-only project',
    () => {
      const { root } = started();
      const copy = tempDir();
      cpSync(join(bundles, harness), copy, { recursive: true });
      chmodSync(copy, 0o755);
      spawnSync('chmod', ['-R', 'a+rX,a-w', root]);
      // Modes mean nothing to root.
      const dropRoot = `if (process.getuid() === 0) process.setuid(65534); process.argv[2] = 'hook'; require(${JSON.stringify(join(copy, 'omk.cjs'))})`;
      const hook = (payload) =>
        spawnSync(process.execPath, ['-e', dropRoot], {
          input: JSON.stringify(payload),
          env: { PATH: process.env.PATH },
          encoding: 'utf8',
        });
      const [stop, prompt] = [
        hook(event('Stop', root)),
        hook(event('UserPromptSubmit', root, { prompt: '$loop other' })),
      ];
      spawnSync('chmod', ['-R', 'u+w', root]);
      expect([stop.status, prompt.status]).toEqual([0, 0]);
      expect(stop.stdout).not.toMatch(/not finished|block|deny/);
      expect(prompt.stdout).toContain('cannot write');
    },
  );

  test('does not load the engine for a plain prompt or a stop with no run', () => {
    const [root, copy] = [project(), tempDir()];
    cpSync(join(bundles, harness), copy, { recursive: true });
    rmSync(join(copy, 'runtime/engine.cjs'));
    const stderr = (payload) =>
      spawnSync(process.execPath, [join(copy, 'omk.cjs'), 'hook'], {
        input: JSON.stringify(payload),
        env: {},
        encoding: 'utf8',
      }).stderr;
    expect(
      [event('UserPromptSubmit', root, { prompt: 'hello, $5' }), event('Stop', root)].map(stderr),
    ).toEqual(['', '']);
    expect(stderr(event('UserPromptSubmit', root, { prompt: '$loop x' }))).toContain('engine.cjs');
  });
});

test("Kimi's hook takes a string prompt, and answers with the skill, `activated`, a hidden briefing and a notice in the user's language", () => {
  const { stdout } = launch('kimi', ['hook'], {
    input: event('UserPromptSubmit', project(), { prompt: '$loop 修复登录 bug' }),
  });
  expect(JSON.parse(stdout)).toEqual({
    hookSpecificOutput: {
      hookEventName: 'UserPromptSubmit',
      skill: 'loop',
      activated: true,
      additionalContext: expect.stringMatching(/^OMK: loop workflow activated[\s\S]*LOOP BODY/m),
      message: expect.stringMatching(/^omk: .*\p{Script=Han}/u),
    },
  });
});

test.each([
  ['$loop fix', false],
  ['请用$loop修复', false],
  ['$loop: fix', true],
  ['$Loop fix', true],
  ['＄loop fix', true],
  ['$grind fix', true],
])(
  'Codex gets the text of the skill from our hook only when it will not load it itself: %s',
  (prompt, fromHook) => {
    const { stdout } = launch('codex', ['hook'], { input: event('UserPromptSubmit', project(), { prompt }) });
    expect([stdout.includes('loop workflow activated'), stdout.includes('LOOP BODY')]).toEqual([
      true,
      fromHook,
    ]);
  },
);

test("a subagent's task starts nothing", () => {
  const root = project();
  expect(
    launch('codex', ['hook'], {
      input: event('UserPromptSubmit', root, { prompt: '$loop x', agent_id: 's' }),
    }).stdout,
  ).toBe('');
  expect(runsIn(root)).toEqual([]);
});

test.each([
  [`node "${LAUNCHER}" phase checking --run loop-1`, true],
  [`node '${LAUNCHER}' write '{"notes":"it'\\''s $(x); y"}'`, true],
  [`node "${LAUNCHER}" verify`, false],
  [`node "${LAUNCHER}" --run read verify`, false],
  [`node "${LAUNCHER}" hook`, false],
  [`node ./omk.cjs read`, false],
  [`node -r ./x.js "${LAUNCHER}" read`, false],
  [`NODE_OPTIONS=x node "${LAUNCHER}" read`, false],
  ...[
    '; id',
    '&& id',
    '| id',
    '> x',
    '\nid',
    '$(id)',
    '"$(id)"',
    '`id`',
    '"`id`"',
    "'a",
    '*',
    '&',
    '<(id)',
    "\\'; id; \\'",
  ].map((more) => [`node "${LAUNCHER}" read ${more}`, false]),
])('Claude Code is spared the approval for %s: %s', (command, allowed) => {
  expect(talk(bundles).send({ kind: 'shell', command }).allow).toBe(allowed);
});

test("Kimi's hook works in the session's folder, not in that of an editor's process", () => {
  const [root, elsewhere] = [project(), project()];
  const lines = [
    { sessionId: 'A', workDir: root },
    { sessionId: 'AB', workDir: elsewhere },
  ].map((line) => JSON.stringify(line));
  const env = { KIMI_CODE_HOME: tempDir({ 'session_index.jsonl': `${lines.join('\n')}\n` }) };
  launch('kimi', ['hook'], { input: event('UserPromptSubmit', elsewhere, { prompt: '$loop x' }), env });
  expect([runsIn(root).length, runsIn(elsewhere).length]).toEqual([1, 0]);
});
