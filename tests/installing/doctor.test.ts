import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { HARNESSES } from '../../packages/cli/src/harnesses.ts';
import { tempDir, writeFiles } from '../support/cli.ts';
import { snapshot } from '../support/snapshot.ts';
import { ALL, onWindows, PLUGINS, skill, user } from './support/user.ts';

const HOOK_RAN = /the hook ran and answered/g;
const nodeOnPath = { PATH: dirname(process.execPath) };

function installed(harnesses = ALL, env = onWindows ? nodeOnPath : {}) {
  const jo = user({}, env);
  expect(jo.run('install', 'core', '--harness', harnesses).status).toBe(0);
  return jo;
}

describe('the hooks', () => {
  it('run from a home with a space, with no `node` on PATH, and doctor leaves no trace', () => {
    const jo = installed();
    const before = [jo.snapshot(), snapshot(jo.project)];
    const { status, stdout } = jo.run('doctor');
    expect(stdout.match(HOOK_RAN)).toHaveLength(4);
    expect(stdout).toMatch(
      /Codex skips these user hooks until you approve them: .*Stop.*\n\s+Fix: Start `codex`/,
    );
    expect(status).toBe(0);
    expect([jo.snapshot(), snapshot(jo.project)]).toEqual(before);
  });

  it.skipIf(onWindows)('fall back to PATH once the Node that installed them is gone', () => {
    const jo = installed('kimi');
    const finder = `${PLUGINS.kimi}/node.sh`;
    jo.write({ [finder]: jo.read(finder).replace(process.execPath, '/gone/node') });
    expect(jo.run('doctor')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/The hook does not work: .*node.*not found/),
    });
    jo.env.PATH = tempDir();
    symlinkSync(process.execPath, join(jo.env.PATH, 'node'));
    expect(jo.run('doctor').stdout).toMatch(HOOK_RAN);
  });

  it('are reported when the runtime is broken', () => {
    const jo = installed();
    for (const plugin of Object.values(PLUGINS))
      jo.write({ [`${plugin}/runtime/engine.cjs`]: 'throw new Error("broken on purpose")' });
    const { status, stdout } = jo.run('doctor');
    expect(stdout.match(/The hook does not work: .*broken on purpose/g)).toHaveLength(4);
    expect(status).toBe(1);
  });

  it("answer from a project's subfolder in Codex, unless the user's are too old to share events", () => {
    const jo = user({}, nodeOnPath);
    writeFiles(jo.project, { 'api/index.js': '' });
    jo.run('install', 'core', '--harness', 'codex', '--scope', 'project');
    const { command } = JSON.parse(readFileSync(join(jo.project, '.codex/hooks.json'), 'utf8')).hooks
      .UserPromptSubmit[0].hooks[0];
    const input = JSON.stringify({
      hook_event_name: 'UserPromptSubmit',
      session_id: 'a',
      cwd: jo.project,
      prompt: '$cancel',
    });
    const projectHook = () =>
      spawnSync(command, {
        shell: true,
        input,
        cwd: join(jo.project, 'api'),
        env: { HOME: jo.home, USERPROFILE: jo.home, ...nodeOnPath },
        encoding: 'utf8',
      });
    expect(projectHook().stdout).toContain('[omk]');
    jo.run('install', 'core', '--harness', 'codex');
    expect(jo.run('doctor').stdout.match(HOOK_RAN)).toHaveLength(2);
    // As the first release left it.
    rmSync(join(jo.home, PLUGINS.codex, 'runtime/plugin.txt'));
    const tooOld = expect.stringMatching(
      /too old.*\s+(Fix: )?Run `omk-skills update --scope user --harness codex`/,
    );
    expect(jo.run('doctor')).toMatchObject({ status: 1, stdout: tooOld });
    expect(jo.run('install', 'core', '--harness', 'codex', '--scope', 'project').stdout).toEqual(tooOld);
  });
});

it('names each fault with its fix, and the fix for lost files and entries works', () => {
  const jo = installed();
  const hooks = JSON.parse(jo.read('.codex/hooks.json'));
  hooks.hooks.Stop.push(hooks.hooks.Stop[0]);
  const error = (at, message) => JSON.stringify({ at, harness: 'kimi', message });
  rmSync(join(jo.home, PLUGINS.kimi, 'skills/ralph/SKILL.md'));
  jo.write({
    [`${PLUGINS.codex}/skills/ralplan/SKILL.md`]: 'Mine.',
    '.codex/hooks.json': `// mine\n${JSON.stringify(hooks)}`,
    '.dsh/cordis.patch.yml': '[]',
    '.claude/settings.json':
      '{"disableAllHooks": true,\n"hooks": {"Stop": [{"hooks": [{"command": "node /x/omk.cjs hook"}]}]}}',
    '.agents/skills/other/SKILL.md': skill('ralph'),
    '.local/state/omk-skills/hook-errors.log': `${error('2001-01-01', 'long ago')}\n${error(new Date(), 'disk full')}\n{"cut`,
  });
  const { status, stdout } = jo.run('doctor');
  expect(status).toBe(1);
  for (const finding of [
    /ralph.SKILL\.md is missing\.\s+Fix: Run `omk-skills install @omk-skills\/core --harness kimi`/,
    /ralplan.SKILL\.md was edited.*\s+Fix: .*--force/,
    /hooks\.json has duplicate omk entries.*\s+Fix: Run/,
    /hooks\.json, because it is not strict JSON\.\s+Fix: Remove its comments/,
    /cordis\.patch\.yml has lost omk's entries.*\s+Fix: Run/,
    /settings\.json turns all hooks off\.\s+Fix: /,
    /settings\.json:2 is a duplicate hook.*\s+Fix: /,
    /other.SKILL\.md shadows our "ralph" skill\.\s+Fix: Rename/,
    /A hook failed once in the last week.*disk full\s+Fix: /,
  ])
    expect(stdout).toMatch(finding);

  jo.run('install', '@omk-skills/core');
  expect(jo.run('doctor').stdout).not.toMatch(/is missing|duplicate omk entries|has lost/);
});

it.skipIf(onWindows)(
  'compares the version with the one tested, and passes over a harness that is absent',
  () => {
    const bin = tempDir({ codex: '#!/bin/sh\necho codex-cli 9.9.9' });
    chmodSync(join(bin, 'codex'), 0o755);
    const { stdout } = user({}, { PATH: bin }).run('doctor');
    expect(stdout).toMatch(
      /This is version 9\.9\.9, and [\d.]+ is the one tested[\s\S]*omk is not installed/,
    );
    expect(stdout.match(/not on this machine/g)).toHaveLength(HARNESSES.length - 1);
  },
);
