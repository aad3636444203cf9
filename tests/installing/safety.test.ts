import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { CLI, omkSkills, tempDir, writeFiles } from '../support/cli.ts';
import { snapshot } from '../support/snapshot.ts';
import { ALL, onWindows, PLUGINS, packDir, user } from './support/user.ts';

const theirs = {
  '.claude/settings.json':
    '{\n\t// mine\n\t"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "say done"}]}]}\n}',
  '.codex/hooks.json':
    '{\n   "hooks": {\n      "Stop": [{"hooks": [{"type": "command", "command": "say done"}]}]\n   }\n}\n',
  '.kimi-code/config.toml': '# mine\n[[hooks]]\nevent = "Stop"\ncommand = "say done"\n',
  '.dsh/cordis.patch.yml': '# mine\n-   id: session-title-llm # quiet\n    disabled: true\n',
};
const notes = (body = 'One.') => packDir('notes', '1.0.0', { jot: body });

describe("the user's files", () => {
  it('are byte for byte what they were after install and uninstall, and .omk/ stays', () => {
    const jo = user(theirs);
    writeFiles(jo.project, { '.omk/plans/mine.md': 'A plan.' });
    const before = [jo.snapshot(), snapshot(jo.project)];
    const { status, stdout } = jo.run('setup');
    expect(status).toBe(0);
    for (const plugin of Object.values(PLUGINS))
      expect(jo.read(`${plugin}/skills/ralph/SKILL.md`)).toContain('name:');
    expect(stdout).toMatch(/approve the omk hooks[\s\S]*manual mode[\s\S]*Next: start.*`\$ralph /);
    expect(existsSync(join(jo.home, '.codex/config.toml'))).toBe(false);
    expect(jo.run('install', '--scope', 'project').status).toBe(0);

    expect(jo.run('uninstall').status).toBe(0);
    expect(jo.run('uninstall', '--scope', 'project').status).toBe(0);
    expect([jo.snapshot(), snapshot(jo.project)]).toEqual(before);
  });

  it.skipIf(onWindows)('stay links, and keep their mode, even where the link leads nowhere yet', () => {
    const jo = user({ 'dotfiles/hooks.json': '{}\n' });
    chmodSync(join(jo.home, 'dotfiles/hooks.json'), 0o600);
    for (const path of ['.codex/hooks.json', '.dsh/cordis.patch.yml']) {
      mkdirSync(join(jo.home, path, '..'));
      symlinkSync(`../dotfiles/${path.split('/')[1]}`, join(jo.home, path));
    }
    const before = jo.snapshot();
    jo.run('install');
    expect(readlinkSync(join(jo.home, '.codex/hooks.json'))).toBe('../dotfiles/hooks.json');
    expect(jo.read('dotfiles/hooks.json')).toContain('omk.cjs');
    expect(jo.read('dotfiles/cordis.patch.yml')).toContain('id: omk');
    expect(statSync(join(jo.home, 'dotfiles/hooks.json')).mode & 0o777).toBe(0o600);
    jo.run('uninstall');
    expect(jo.snapshot()).toEqual(before);
  });

  it.each([
    ['.codex/hooks.json', '{\n  "hooks": {\n    "Stop": [}\n}', 3],
    ['.codex/hooks.json', '{\n  "hooks": []\n}', 2],
    ['.codex/hooks.json', '{"hooks": {},\n"hooks": {}}', 2],
    ['.kimi-code/plugins/installed.json', '{\n"version": 1\n"plugins": []}', 3],
    ['.dsh/cordis.patch.yml', '- id: a\n  id: b\n', 2],
    ['.dsh/cordis.patch.yml', '# mine\nid: a\n', 2],
  ])('are left alone when %s is %j, and nothing is installed anywhere', (path, text, line) => {
    const jo = user({ [path]: text });
    const before = jo.snapshot();
    const { status, stderr } = jo.run('install', '--harness', ALL);
    expect(status).toBe(1);
    expect(stderr).toContain(`${join(jo.home, path)}:${line}:`);
    expect(jo.snapshot()).toEqual(before);
  });

  it('keep a hook that was added after ours, with a word on its approval', () => {
    const jo = user({ '.codex/config.toml': '' });
    jo.run('install', notes());
    const { hooks } = JSON.parse(jo.read('.codex/hooks.json'));
    hooks.Stop.push({ hooks: [{ type: 'command', command: 'say done' }] });
    jo.write({ '.codex/hooks.json': JSON.stringify({ hooks }) });
    expect(jo.run('uninstall').stdout).toContain('approve them again');
    expect(JSON.parse(jo.read('.codex/hooks.json'))).toEqual({ hooks: { Stop: [hooks.Stop[1]] } });
  });

  it('are only shown as a diff by --dry-run', () => {
    const jo = user(theirs);
    const before = jo.snapshot();
    const { stdout } = jo.run('install', '--dry-run');
    expect(stdout).toContain(`create ${join(jo.home, '.codex/skills/omk/skills/ralph/SKILL.md')}`);
    expect(stdout).toContain('     disabled: true\n+- insert:\n+    - id: omk\n');
    expect(jo.snapshot()).toEqual(before);

    jo.run('install');
    const installed = jo.snapshot();
    expect(jo.run('uninstall', '--dry-run').stdout).toContain('-- insert:');
    expect(jo.snapshot()).toEqual(installed);
  });
});

describe('a file that the user edited', () => {
  const path = `${PLUGINS.codex}/skills/jot/SKILL.md`;
  function edited() {
    const jo = user({ '.codex/config.toml': '' });
    const before = jo.snapshot();
    jo.run('install', notes());
    jo.write({ [path]: 'Mine.' });
    return { jo, before };
  }

  it('stops an upgrade that would change it, until --force', () => {
    const { jo } = edited();
    expect(jo.run('install', notes()).stderr).toMatch(/You edited .*SKILL\.md, so it is kept/);
    expect(jo.run('install', 'core').status).toBe(0);
    const before = jo.snapshot();
    expect(jo.run('install', notes('Two.'))).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/SKILL\.md \(you edited it\)[\s\S]*--force/),
    });
    expect(jo.snapshot()).toEqual(before);
    expect(jo.read(path)).toBe('Mine.');
    expect(jo.run('install', notes('Two.'), '--force').status).toBe(0);
    expect(jo.read(path)).toContain('Two.');
  });

  it('outlives an uninstall, until --force', () => {
    const { jo, before } = edited();
    expect(jo.run('uninstall').stderr).toContain('--force');
    expect(jo.read(path)).toBe('Mine.');
    expect(existsSync(join(jo.home, '.codex/hooks.json'))).toBe(false);
    jo.run('uninstall', '--force');
    expect(jo.snapshot()).toEqual(before);
  });

  it('or added, or had there first, is never touched', () => {
    const { jo } = edited();
    jo.write({ [`${PLUGINS.codex}/notes.txt`]: 'Mine.', '.codex/agents/omk-architect.toml': '# Mine.' });
    expect(jo.run('install', 'core').stderr).toContain('omk-architect.toml (omk-skills did not write it)');
    jo.run('uninstall', '--force');
    expect([jo.read(`${PLUGINS.codex}/notes.txt`), jo.read('.codex/agents/omk-architect.toml')]).toEqual([
      'Mine.',
      '# Mine.',
    ]);
  });
});

describe('the receipt', () => {
  it.each([
    ['is damaged', () => '{"format": 1', /is damaged\. Delete it/],
    ['is newer', (text) => text.replace('"format": 1', '"format": 2'), /newer omk-skills/],
    [
      "names a file outside the harness's folder",
      (text) => text.replace('"skills/omk/bundle.json"', '"../.profile"'),
      /is damaged/,
    ],
  ])('is refused when it %s', (_, change, message) => {
    const jo = user({ '.codex/config.toml': '' });
    jo.run('install', notes());
    const path = `${PLUGINS.codex}/omk-receipt.json`;
    jo.write({ [path]: change(jo.read(path)) });
    const before = jo.snapshot();
    expect(jo.run('uninstall', '--force')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
    expect(jo.snapshot()).toEqual(before);
  });

  it('is not needed to remove entries that point at a deleted plugin', () => {
    const jo = user(theirs);
    jo.run('install', notes());
    for (const plugin of Object.values(PLUGINS)) rmSync(join(jo.home, plugin), { recursive: true });
    expect(jo.run('doctor').stdout).toMatch(/cordis\.patch\.yml still loads omk, whose files are gone/);
    jo.run('uninstall');
    for (const [path, text] of Object.entries(theirs)) expect(jo.read(path)).toBe(text);
  });
});

it('a run that is really killed is undone by the next', () => {
  const killer = `const fs = require('fs'), rename = fs.renameSync;
    fs.renameSync = (from, to) => { rename(from, to); if (to.endsWith('hooks.json') && to.includes('.codex')) process.kill(process.pid, 'SIGKILL'); };
    require('module').syncBuiltinESMExports();`;
  const jo = user(theirs);
  const before = jo.snapshot();
  const preload = pathToFileURL(join(tempDir({ 'kill.cjs': killer }), 'kill.cjs')).href;
  spawnSync(process.execPath, ['--import', preload, CLI, 'install'], {
    env: { HOME: jo.home, USERPROFILE: jo.home },
  });
  expect(jo.read('.codex/hooks.json')).toContain('omk.cjs');
  expect(jo.run('doctor').stdout).toContain('was cut short');
  expect(jo.run('uninstall').stderr).toContain('Its changes are undone');
  expect(jo.snapshot()).toEqual(before);
});

describe('where it goes', () => {
  it("follows each harness's variable, and removes the folders that it made", () => {
    const root = tempDir();
    const env = Object.fromEntries(
      ['CLAUDE_CONFIG_DIR', 'CODEX_HOME', 'KIMI_CODE_HOME', 'DSH_HOME'].map((name) => [
        name,
        join(root, 'config', name),
      ]),
    );
    const jo = user({}, env);
    const before = jo.snapshot();
    jo.run('install', notes(), '--harness', ALL);
    for (const dir of Object.values(env))
      expect(Object.keys(snapshot(dir)).join()).toContain('omk/skills/jot/SKILL.md');
    expect(jo.snapshot()).toEqual(before);
    jo.run('uninstall');
    expect(snapshot(root)).toEqual({});
  });

  it("is the project's root at project scope, with no absolute path and a word on what is missing", () => {
    const jo = user();
    writeFiles(jo.project, { 'api/index.js': '' });
    const { stdout } = omkSkills(['install', '--scope', 'project', '--harness', ALL], {
      cwd: join(jo.project, 'api'),
      env: { HOME: jo.home },
    });
    expect(stdout.match(/has no project-level hooks/g)).toHaveLength(2);
    const files = Object.keys(snapshot(jo.project)).filter((path) => !path.endsWith('/'));
    expect(files).toEqual(
      expect.arrayContaining([
        '.claude/skills/omk/hooks/hooks.json',
        '.codex/hooks.json',
        '.kimi-code/skills/ralph/SKILL.md',
        '.dsh/skills/ralph/SKILL.md',
      ]),
    );
    for (const path of files)
      for (const absolute of [jo.project, jo.home, process.execPath])
        expect(readFileSync(join(jo.project, path), 'utf8'), path).not.toContain(absolute);
    expect(Object.keys(jo.snapshot())).toEqual(['.profile']);
  });

  it('is never the home folder at project scope', () => {
    const { home } = user();
    expect(
      omkSkills(['install', '--scope', 'project', '--harness', 'codex'], { cwd: home, env: { HOME: home } })
        .stderr,
    ).toContain("is your own Codex folder, not a project's");
  });

  it.skipIf(onWindows)('is never a skills folder that two harnesses share through a link', () => {
    const jo = user({ '.claude/skills/mine/SKILL.md': '', '.codex/config.toml': '' });
    symlinkSync('../.claude/skills', join(jo.home, '.codex/skills'));
    expect(jo.run('install', notes()).stderr).toContain('one folder for both claude-code and codex');
    jo.run('install', notes(), '--harness', 'claude-code');
    const before = jo.snapshot();
    expect(jo.run('install', notes(), '--harness', 'codex').stderr).toContain('one folder for both');
    jo.run('uninstall', '--harness', 'codex');
    expect(jo.snapshot()).toEqual(before);
  });

  it('is asked for when no harness is found', () => {
    expect(user().run('setup')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Pass --harness with one or more of claude-code'),
    });
    expect(user().run('install', '--scope', 'team').status).toBe(2);
  });

  it.skipIf(onWindows)('is not the older kimi-cli', () => {
    expect(user({ '.kimi/config.toml': '' }).run('setup').stderr).toContain('Kimi Code is needed');
    const bin = tempDir({ kimi: '#!/bin/sh\necho "kimi, version 1.49.0"' });
    chmodSync(join(bin, 'kimi'), 0o755);
    expect(user({}, { PATH: bin }).run('setup')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Kimi Code is needed'),
    });
  });
});

it.each([
  [
    'claude-code',
    () => ({ '.claude/settings.json': '{"enabledPlugins": {"omk@omk-skills": true}}' }),
    'claude plugin uninstall omk@omk-skills',
  ],
  [
    'codex',
    () => ({ '.codex/config.toml': '[plugins."omk@local"]\nenabled = true' }),
    'codex plugin remove omk@local',
  ],
  [
    'deepseek-harness',
    () => ({ '.dsh/profiles/web/package.json': '{"dsh": {"profile": {"bundles": ["omk"]}}}' }),
    'dsh plugin --profile web remove omk',
  ],
  ...['kimi.plugin.json', '.kimi-plugin/plugin.json'].map((manifest) => [
    'kimi',
    (home) => ({
      '.kimi-code/plugins/installed.json': JSON.stringify({
        version: 1,
        plugins: [{ id: 'omk', root: join(home, 'copy') }],
      }),
      [`copy/${manifest}`]: '{}',
    }),
    '/plugins remove omk',
  ]),
])("a copy that %s's own installer made is neither joined nor removed", (harness, files, fix) => {
  const jo = user();
  jo.write(files(jo.home));
  const before = jo.snapshot();
  expect(jo.run('install', '--harness', harness)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(fix),
  });
  jo.run('uninstall');
  expect(jo.snapshot()).toEqual(before);
});
