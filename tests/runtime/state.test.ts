import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { dialect as kimi } from '@omk-skills/adapter-kimi';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, test, vi } from 'vitest';
import { omkSkills, tempDir } from '../support/cli.ts';
import { bundles, git, project, runsIn, stateFile, talk } from './support/bed.ts';

describe('state', () => {
  test.each([true, false])('stays in one .omk at the root after a cd (git: %s)', (withGit) => {
    const chat = talk(project({ 'api/a.js': '' }, { withGit }));
    chat.type('$loop fix it');
    chat.type('$cancel', join(chat.root, 'api'));
    expect(chat.run().phase).toBe('cancelled');
    expect(readdirSync(join(chat.root, 'api'))).toEqual(['a.js']);
  });

  test('is separate in two worktrees, and out of git', () => {
    const root = project();
    git(root, 'commit', '--allow-empty', '-m', 'x');
    git(root, 'worktree', 'add', join(root, 'trees/b'));
    talk(root).type('$loop in main');
    talk(join(root, 'trees/b'), 'B').type('$loop in b');
    expect([root, join(root, 'trees/b')].map((dir) => runsIn(dir).map(({ task }) => task))).toEqual([
      ['in main'],
      ['in b'],
    ]);
    expect(git(root, 'status', '--short')).not.toContain('.omk');
  });

  test('fits the schema in the bundle, which knows the phases and fields', async () => {
    const chat = talk();
    chat.type('$loop fix it');
    await chat.omk('write', '{"notes":"x","todos":["y"]}');
    await chat.omk('verify');
    const validate = new Ajv2020({ strict: false }).compile(
      JSON.parse(readFileSync(join(bundles, 'codex/schemas/state.schema.json'), 'utf8')),
    );
    const run = stateFile(chat.root, 'loop-state.json');
    expect(
      [run, { ...run, phase: 'asking' }, { ...run, fields: { notes: 1 } }].map((one) => validate(one)),
    ).toEqual([true, false, false]);
  });

  test.each(['skill-active.json', 'loop-state.json', 'runs/ID.json', 'conversations/A.json'])(
    'sets a damaged %s aside, with a warning, and allows the stop',
    (name) => {
      const chat = talk();
      chat.type('$loop fix it');
      const file = `.omk/state/${name.replace('ID', chat.run().run_id)}`;
      chat.edit({ [file]: '{"active":tr' });
      const { hold, notice } = chat.stop();
      expect(hold).toBeUndefined();
      expect(readFileSync(join(chat.root, /kept as (\S+)\.$/.exec(notice)[1]), 'utf8')).toBe('{"active":tr');
      expect(chat.type('$loop something else').command.activated).toBe(true);
    },
  );

  test.each(['skill-active.json', 'runs/ID.json'])(
    'refuses %s from a newer format, untouched',
    async (name) => {
      const chat = talk();
      chat.type('$loop fix it');
      const file = `.omk/state/${name.replace('ID', chat.run().run_id)}`;
      const newer = JSON.stringify({ ...chat.run(), format: 3 });
      chat.edit({ [file]: newer });
      expect(chat.stop()).toEqual({ notice: expect.stringContaining('newer omk-skills') });
      expect(chat.type('$loop continue').context).toContain('newer omk-skills');
      expect(await chat.omk('phase', 'checking')).toMatchObject({
        exitCode: 1,
        text: expect.stringContaining('newer'),
      });
      expect(readFileSync(join(chat.root, file), 'utf8')).toBe(newer);
    },
  );

  test('is restored briefly after compaction in round four', async () => {
    const chat = talk();
    chat.type('$survey a to-do app');
    for (let round = 1; round < 4; round++) {
      chat.type('For my family');
      await chat.omk('phase', 'asking');
    }
    const { context } = chat.send({ kind: 'compacted' });
    for (const fact of ['phase `asking`', 'a to-do app', 'rounds 3 of 5', 'skills/survey/SKILL.md'])
      expect(context).toContain(fact);
    expect(context).not.toContain('SURVEY BODY');
  });

  test.each(['prompt', 'stop', 'command'])(
    'is restored at the next %s where the compaction hook is not heard',
    async (next) => {
      const chat = talk(project(), 'A', kimi);
      chat.type('$loop fix it');
      await chat.omk('read');
      expect(chat.send({ kind: 'compacted', mute: true })).toEqual({});
      const told = async () =>
        ({
          prompt: () => chat.type('continue').context,
          stop: () => chat.stop().hold,
          command: async () => (await chat.omk('write', '{}')).text,
        })[next]();
      expect(await told()).toMatch(/loop\/SKILL\.md[\s\S]*fix it/);
      expect(await told()).not.toContain('SKILL.md');
    },
  );

  test('is not made, and nothing is injected, for a plain prompt', () => {
    const chat = talk();
    expect([
      chat.send({ kind: 'session-start' }),
      chat.type('hello'),
      chat.type('what does $loop do?'),
      chat.stop(),
    ]).toEqual([{}, {}, {}, {}]);
    expect(existsSync(join(chat.root, '.omk'))).toBe(false);
  });

  test('is never written through a link', () => {
    const [root, outside] = [project(), tempDir()];
    mkdirSync(join(root, '.omk'));
    symlinkSync(outside, join(root, '.omk/state'));
    expect(talk(root).type('$loop fix it').context).toContain('symbolic link');
    expect(readdirSync(outside)).toEqual([]);
  });
});

describe('starting', () => {
  test('twice is starting once', async () => {
    const chat = talk();
    chat.type('$grind fix it');
    await chat.omk('start', 'loop', 'fix it, in other words');
    chat.type('$loop fix it');
    expect(runsIn(chat.root)).toMatchObject([{ skill: 'loop', prompt: '$grind fix it' }]);
  });

  test('another skill pauses the first, but one without a workflow leaves it alone', () => {
    const chat = talk();
    chat.type('$loop fix it');
    expect(chat.type('$memo remember').context).toContain('MEMO BODY');
    expect(chat.run()).toMatchObject({ skill: 'loop', active: true });
    chat.type('$survey an app');
    expect([stateFile(chat.root, 'loop-state.json').status, chat.run().skill]).toEqual(['paused', 'survey']);
  });

  test('by a phrase can be turned off, and never hijacks an answer', () => {
    expect(talk().type('Please grind through this list').command.skill).toBe('loop');
    expect(
      talk(project({ 'omk.config.json': '{"phrases":false}' })).type('Please grind through this list'),
    ).toEqual({});
    const chat = talk();
    chat.type('$survey an app');
    chat.type('Please grind through this list');
    expect(chat.run()).toMatchObject({ skill: 'survey', active: true });
  });

  test('is refused for the turn in which the harness loaded a skill that the user ruled out', async () => {
    const chat = talk();
    chat.send({ kind: 'prompt', text: "Don't use $loop", loaded: ['loop'] });
    expect((await chat.omk('start', 'loop', 'x')).exitCode).toBe(1);
    chat.type('on second thought, go on with that workflow');
    expect((await chat.omk('start', 'loop', 'x')).exitCode).toBe(0);
  });

  test('is refused, with the line, when the config is faulty', () => {
    expect(talk(project({ 'omk.config.json': '{\n"verify": [1]}' })).type('$loop x').context).toContain(
      'omk.config.json:2:12',
    );
  });

  test("never reuses another run's artifact", () => {
    const root = project({ '.omk/plans/why-does-the-auth-token.md': 'mine' });
    const paths = ['A', 'B'].map((session) => {
      talk(root, session).type(`$sketch Why does the auth token expire for ${session}?`);
      return stateFile(root).artifacts.plan;
    });
    expect(paths).toEqual([
      '.omk/plans/why-does-the-auth-token-2.md',
      '.omk/plans/why-does-the-auth-token-3.md',
    ]);
  });

  test('puts artifacts where the config says, but not outside the project', () => {
    const moved = talk(project({ 'omk.config.json': '{"artifactsDir":".omc"}' }));
    moved.type('$sketch ../../etc/passwd');
    expect(moved.run().artifacts.plan).toBe('.omc/plans/etc-passwd.md');
    expect(
      talk(project({ 'omk.config.json': '{"artifactsDir":"../x"}' })).type('$sketch a').context,
    ).toContain('outside the project');
  });
});

describe('resuming', () => {
  test.each(['$loop continue', '$loop "continue"', '$loop 继续', '$loop fix it', '$loop'])(
    'by %s moves the run to the new conversation',
    async (prompt) => {
      const first = talk();
      first.type('$loop fix it');
      await first.omk('phase', 'checking');
      const second = talk(first.root, 'B');
      expect(second.type(prompt).context).toMatch(/LOOP BODY[\s\S]*CHECKING SECTION[\s\S]*fix it/);
      expect([first.stop().hold, second.stop().hold]).toEqual([undefined, expect.any(String)]);
      expect((await first.omk('phase', 'working', '--run', first.run().run_id)).text).toContain(
        'another conversation',
      );
      expect(runsIn(first.root)).toHaveLength(1);
    },
  );

  test('a cancelled run starts a new one from its snapshot', async () => {
    const chat = talk();
    chat.type('$loop fix it');
    await chat.omk('phase', 'checking', '{"notes":"kept"}');
    chat.type('$cancel');
    const { run_id } = chat.run();
    chat.type('$loop continue');
    expect(chat.run()).toMatchObject({
      active: true,
      phase: 'checking',
      fields: { notes: 'kept' },
      continues: run_id,
    });
    expect(stateFile(chat.root, `runs/${run_id}.json`).status).toBe('cancelled');
  });

  test('nothing starts nothing', () => {
    const chat = talk();
    expect(chat.type('$loop continue').context).toContain('no loop run to continue');
    expect(runsIn(chat.root)).toEqual([]);
  });

  const legacy = {
    skill: 'loop',
    active: true,
    phase: 'checking',
    iteration: 4,
    activated_at: new Date().toISOString(),
    session_id: 'old',
    mode: 'x',
  };
  const leftByOhMyKimi = () =>
    project({
      '.omk/state/loop-state.json': JSON.stringify(legacy),
      '.omk/state/skill-active.json': JSON.stringify({ ...legacy, phase: 'completing' }),
    });

  test('takes up what oh-my-kimi left', () => {
    const chat = talk(leftByOhMyKimi());
    expect(chat.send({ kind: 'session-start' }).context).toContain('oh-my-kimi');
    expect(chat.type('$loop continue').context).toContain('<omk-data name="task">\nNot on record');
    expect(chat.run()).toMatchObject({
      format: 2,
      active: true,
      phase: 'checking',
      iteration: 4,
      session_id: 'A',
      imported: legacy,
    });
    expect(talk(leftByOhMyKimi(), 'old').stop().hold).toContain('phase `checking`');
  });

  test.each(['memo', 'not-installed'])('does not offer %s, which has no run to take up', (skill) => {
    const chat = talk(project({ '.omk/state/skill-active.json': JSON.stringify({ ...legacy, skill }) }));
    expect(chat.send({ kind: 'session-start' })).toEqual({});
  });

  test('keeps it when something else starts first', () => {
    const chat = talk(leftByOhMyKimi());
    chat.type('$survey an app');
    chat.type('$loop continue');
    expect(chat.run()).toMatchObject({ skill: 'loop', iteration: 4 });
    expect(
      readdirSync(join(chat.root, '.omk/state')).filter((name) => name.includes('.imported-')),
    ).toHaveLength(2);
  });
});

test('status shows the runs, the pipeline and the open gates', async () => {
  const chat = talk();
  const status = (...flags) => omkSkills(['status', ...flags], { cwd: chat.root }).stdout;
  expect([status('--line'), JSON.parse(status('--json')).runs]).toEqual(['', []]);
  chat.type('$loop fix it');
  await chat.omk('phase', 'checking');
  expect(status('--line')).toBe('loop:checking 1/20\n');
  expect(status()).toMatch(/complete, once these are met:\n\s+- The check "test" has not been run/);
  expect(JSON.parse(status('--json')).runs).toMatchObject([
    { skill: 'loop', next: [{ open_gates: [] }, { open_gates: { length: 2 } }] },
  ]);
});

test('is not drawn to a home folder that happens to be a repository', () => {
  const home = project({ 'work/a.js': '' });
  vi.stubEnv('HOME', home);
  talk(join(home, 'work')).type('$loop fix it');
  expect([runsIn(home).length, runsIn(join(home, 'work')).length]).toEqual([0, 1]);
});
