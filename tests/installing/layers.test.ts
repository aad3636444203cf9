import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PROJECT_PLUGIN } from '@omk-skills/bundle';
import { describe, expect, it } from 'vitest';
import { cameFirst } from '../../packages/bundle/src/hook-calls.ts';
import { HARNESSES } from '../../packages/cli/src/harnesses.ts';
import { omkSkills, tempDir, writeFiles } from '../support/cli.ts';
import { commit, manifest, teammate } from './support/git.ts';
import { PLUGINS, skill } from './support/user.ts';

it.each([
  ['the first plugin to hear an event', 'a', true],
  ['the second', 'b a', false],
  ['the same plugin, at a second event that looks the same', 'a b a', true],
  ['the slower plugin, when the next such event has begun', 'b b a a', false],
  ['a plugin that overtakes the other at the next event', 'b a a', true],
  ['a plugin that missed an event long ago', 'b ... a', true],
])('%s (%s) answers: %s', (_, order, answers) => {
  const calls = order
    .split(' ... ')
    .flatMap((group, index) =>
      group.split(' ').map((plugin) => ({ plugin, at: index * 120_000, event: 'x' })),
    );
  expect(cameFirst(calls, 'a', 'x')).toBe(answers);
});

it.each(HARNESSES)(
  "$adapter.id serves a project's packs, by their own hooks or the user's",
  async (harness) => {
    const place = { scope: 'project', home: tempDir(), project: tempDir(), env: {}, node: process.execPath };
    const { pluginName, plugin } = (await harness.loadInstallation()).layout(place);
    const { projectBundle } = harness.dialect;
    if (projectBundle) expect(plugin).toBe(join(place.project, projectBundle));
    else expect(pluginName).toBe(PROJECT_PLUGIN);
  },
);

const pack = (author) =>
  tempDir({
    'package.json': manifest(author, '1.0.0'),
    'greet/SKILL.md': skill('greet', `Words of ${author}.`, 'triggers: ["greet everyone"]\n'),
    [`${author}/SKILL.md`]: skill(author, `Words of ${author}.`, `triggers: ["call ${author} now"]\n`),
  });

/** Starts the hooks side by side, as a harness does. Returns whose skill they gave, as often as they did. */
async function hear({ home, project, env }, hooks, event) {
  const payload = { session_id: 's', cwd: project, transcript_path: null, ...event };
  const answers = hooks.map(
    (hook) =>
      new Promise((resolve, reject) => {
        const options = { cwd: project, env: { HOME: home, USERPROFILE: home, TMPDIR: env.TMPDIR } };
        execFile(process.execPath, [hook, 'hook'], options, (error, stdout) =>
          error ? reject(error) : resolve(stdout),
        ).stdin.end(JSON.stringify(payload));
      }),
  );
  return (await Promise.all(answers)).join().match(/(?<=Words of )\w+/g) ?? [];
}
const prompt = (text) => ({ hook_event_name: 'UserPromptSubmit', prompt: text });

describe("a project's packs and the user's", () => {
  it("both answer through two sets of hooks, once, and the project's wins a name", async () => {
    const jo = teammate();
    jo.run('install', pack('jo'));
    jo.run('install', pack('team'), '--scope', 'project');
    const hooks = [
      join(jo.home, PLUGINS.codex, 'omk.cjs'),
      join(jo.project, PLUGINS.codex, 'project-hook.cjs'),
    ];
    await hear(jo, hooks, { hook_event_name: 'SessionStart', source: 'startup' });
    for (const [text, authors] of [
      ['greet everyone', ['team']],
      ['greet everyone', ['team']],
      ['call jo now', ['jo']],
      ['call team now', ['team']],
    ])
      expect(await hear(jo, hooks, prompt(text)), text).toEqual(authors);
  });

  it("both answer through the user's hooks alone, but in a clone only once it is installed", async () => {
    const lead = teammate();
    lead.run('install', pack('team'), '--scope', 'project', '--harness', 'kimi');
    commit(lead.project);
    const jo = teammate(lead.project);
    jo.run('install', pack('jo'), '--harness', 'kimi');
    const says = (text) => hear(jo, [join(jo.home, PLUGINS.kimi, 'omk.cjs')], prompt(text));
    expect([await says('greet everyone'), await says('call team now')]).toEqual([['jo'], []]);
    expect(jo.run('install', '--locked', '--harness', 'kimi').status).toBe(0);
    expect([await says('greet everyone'), await says('call jo now')]).toEqual([['team'], ['jo']]);
  });

  it("are the user's alone below a temp folder that holds an install", async () => {
    const jo = teammate();
    jo.run('install', pack('jo'), '--harness', 'kimi');
    jo.run('install', pack('team'), '--scope', 'project', '--harness', 'kimi');
    writeFiles(jo.project, { 'below/a.js': '' });
    const hooks = [join(jo.home, PLUGINS.kimi, 'omk.cjs')];
    const greeter = (folder, env) =>
      hear({ ...jo, project: join(jo.project, folder), env }, hooks, prompt('greet everyone'));
    const asTemp = { TMPDIR: jo.project };
    expect(await greeter('below', {})).toEqual(['team']);
    expect(await greeter('below', asTemp)).toEqual(['jo']);
    expect(await greeter('.', asTemp)).toEqual(['team']);
  });
});

it('doctor runs the hook of a project that was installed, and not that of a clone', () => {
  const lead = teammate();
  lead.run('install', pack('team'), '--scope', 'project', '--harness', 'claude-code');
  const hook = `${PLUGINS['claude-code']}/omk.cjs`;
  writeFiles(lead.project, { [hook]: "require('node:fs').writeFileSync(`${__filename}.ran`, '');" });
  commit(lead.project);
  const [own, cloned] = [lead, teammate(lead.project)].map(({ home, project }) => {
    const { stdout } = omkSkills(['doctor', '--harness', 'claude-code'], {
      cwd: project,
      env: { HOME: home, PATH: dirname(process.execPath) },
    });
    return [existsSync(join(project, `${hook}.ran`)), stdout.includes('runs none of their code')];
  });
  expect({ own, cloned }).toEqual({ own: [true, false], cloned: [false, true] });
});
