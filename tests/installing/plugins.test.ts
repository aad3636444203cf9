// A plugin for another harness, read whole by `install`, `build` and `lint`.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { omkSkills, tempDir, writeFiles } from '../support/cli.ts';
import { PLUGINS, skill, user } from './support/user.ts';

const CLAUDE = PLUGINS['claude-code'];
const plugin = (more = {}) =>
  tempDir({
    '.claude-plugin/plugin.json':
      '{"name": "kit", "version": "1.2.0", "lspServers": {"go": {"command": "gopls"}}}',
    'skills/tidy/SKILL.md': skill('tidy', 'Ask the `kit:judge` agent.'),
    'commands/git/push.md': '---\ndescription: Pushes.\n---\nPush $ARGUMENTS.\n',
    'agents/judge.md':
      '---\nname: judge\ndescription: Judges.\ntools: Read, Grep\nmodel: opus\n---\nJudge.\n',
    ...more,
  });

test('an install has its skills, commands and agents, names the rest, and leaves no trace', () => {
  const jo = user();
  const before = jo.snapshot();
  const source = plugin({ 'agents/broken.md': '---\nname: [\n  : "\n---\n' });
  const { status, stderr } = jo.run('install', source, '--harness', 'claude-code,codex');
  expect(status, stderr).toBe(0);
  expect(jo.packs()).toContain('kit@1.2.0');
  expect(jo.read(`${CLAUDE}/skills/git-push/SKILL.md`)).toContain('Push $ARGUMENTS.');
  expect(jo.read(`${PLUGINS.codex}/skills/git-push/SKILL.md`)).toContain(
    "Push <the task in the user's request>.",
  );
  expect(jo.read(`${PLUGINS.codex}/skills/tidy/SKILL.md`)).toContain('`omk-judge` agent');
  expect(jo.read(`${CLAUDE}/agents/judge.md`)).toContain('tools: "Read, Grep, Glob"');
  expect(stderr).toMatch(/Left out:\n.*agents\/broken\.md:3 .*\n.*language servers/);

  writeFiles(source, { 'commands/git/push.md': 'Push gently.\n' });
  expect(jo.run('update').stdout).toContain('+Push gently.');
  expect(jo.run('uninstall', 'kit').status).toBe(0);
  expect(jo.snapshot()).toEqual(before);
});

test('commands alone are a pack, and a build in its folder finds them', () => {
  const cwd = tempDir({ '.claude-plugin/plugin.json': '{"name": "solo"}', 'commands/go.md': 'Go now.\n' });
  const tmp = tempDir();
  expect(omkSkills(['build', '--harness', 'kimi'], { cwd, env: { TMPDIR: tmp } }).status).toBe(0);
  expect(readFileSync(join(cwd, 'dist/kimi/skills/go/SKILL.md'), 'utf8')).toContain('Go now.');
  expect(readdirSync(tmp)).toEqual([]);
});

test('so are commands that are laid out as a project has them', () => {
  const source = tempDir({ '.claude/commands/go.md': 'Go now.\n', '.claude/agents/judge.md': 'Judge.\n' });
  expect(user().run('install', source, '--list').stdout).toMatch(/command +go .*\n +role +judge/);
});

test("a pack's own skills stay as they are, beside its commands and agents", () => {
  const jo = user();
  const source = tempDir({
    'package.json': '{"name": "ours", "version": "3.0.0", "keywords": ["omk-skills-pack"]}',
    'skills/tidy/SKILL.md': skill('tidy', 'Ask {{role "judge"}}.', 'triggers: [tidy up]\n'),
    'commands/go.md': 'Use {{skill "tidy"}}.\n',
    'agents/judge.md': 'Judge.\n',
    'notes/idea.md': '---\nname: idea\ndescription: No skill.\n---\n',
  });
  expect(jo.run('install', source, '--harness', 'claude-code').status).toBe(0);
  expect(jo.read(`${CLAUDE}/runtime/keywords.json`)).toContain('tidy up');
  expect(jo.read(`${CLAUDE}/skills/go/SKILL.md`)).toContain('Use the `omk:tidy` skill.');
  expect(readdirSync(join(jo.home, CLAUDE, 'skills'))).toEqual(['cancel', 'go', 'tidy']);
});

test("a marketplace's plugins keep their rival names apart", () => {
  const jo = user();
  const source = tempDir({
    '.claude-plugin/marketplace.json': JSON.stringify({
      name: 'shop',
      plugins: ['a', 'b'].map((name) => ({ name, source: `./${name}` })),
    }),
    'a/agents/judge.md': 'Judge as a.\n',
    'c/commands/unlisted.md': 'Go.\n',
    'b/agents/judge.md': 'Judge as b.\n',
    'b/commands/go.md': 'Use `b:judge` now.\n',
  });
  expect(jo.run('install', source, '--harness', 'claude-code').stderr).toContain(
    'c/commands/unlisted.md  The manifest does not list it.',
  );
  expect(readdirSync(join(jo.home, CLAUDE, 'agents'))).toEqual(['a-judge.md', 'b-judge.md']);
  expect(jo.read(`${CLAUDE}/skills/go/SKILL.md`)).toContain('`omk:b-judge`');
});

test('a skill that cannot be read still stops the install until it is skipped', () => {
  const [jo, source] = [user(), plugin({ 'skills/bad/SKILL.md': '---\nname: [\n  : "\n---\n' })];
  expect(jo.run('install', source, '--harness', 'codex').stderr).toContain('pass --skip bad');
  expect(jo.run('install', source, '--harness', 'codex', '--skip', 'bad').status).toBe(0);
});

test("paths into a harness's home are carried, or else reported", () => {
  const jo = user();
  const source = tempDir({
    'go/SKILL.md': skill(
      'go',
      'Run `~/.claude/skills/kit/bin/x`, then read @$HOME/.claude/kit/flows/go.md and ~/.claude/kit/gone.md.',
      'allowed-tools: Read, Bash(~/.claude/skills/kit/bin/x:*)\n',
    ),
    'bin/x': '#!/bin/sh\n"$(dirname "$0")/helper"\n',
    'bin/helper': '#!/bin/sh\n',
    'flows/go.md': 'Go.\n',
  });
  const { stderr } = jo.run('install', source, '--harness', 'claude-code');
  const text = jo.read(`${CLAUDE}/skills/go/SKILL.md`);
  expect(text).toContain('Run `shared/bin/x`, then read @shared/flows/go.md and ~/.claude/kit/gone.md.');
  expect(text).toContain('Bash(${CLAUDE_SKILL_DIR}/shared/bin/x:*)');
  expect(existsSync(join(jo.home, CLAUDE, 'skills/go/shared/bin/helper'))).toBe(true);
  expect(stderr).toContain(
    "go/SKILL.md:6  The pack puts nothing at ~/.claude/kit/gone.md, in one harness's home.",
  );
});

test("a skill with a path into a harness's home changes nothing for the skills beside it", () => {
  const plain = { 'ask/SKILL.md': skill('ask', 'Use the AskUserQuestion tool about $ARGUMENTS.') };
  const withHomePath = { 'go/SKILL.md': skill('go', 'Run `~/.claude/skills/go/x`.'), 'go/x': '' };
  const [alone, beside] = [plain, { ...plain, ...withHomePath }].map((files) => {
    const jo = user();
    expect(jo.run('install', tempDir(files), '--harness', 'codex').status).toBe(0);
    return (name: string) => jo.read(`${PLUGINS.codex}/skills/${name}/SKILL.md`);
  });
  expect(beside('ask')).toBe(alone('ask'));
  expect(beside('go')).toContain('Run `x`.');
});

test('an agent, which has no folder, gets the text of the pages that it is sent to', () => {
  const [jo, source] = [
    user(),
    plugin({
      'agents/judge.md':
        '---\ndescription: Judges.\n---\nFollow @~/.claude/kit/flows/go.md, and amend TodoWrite here.\n',
      'flows/go.md': 'Go by the book, with WebFetch.\n',
    }),
  ];
  jo.run('install', source, '--harness', 'claude-code');
  expect(jo.read(`${CLAUDE}/agents/judge.md`)).toMatch(
    /Follow flows\/go\.md \(included below\).*<file path="flows\/go\.md">\nGo by the book/s,
  );
  const { diagnostics } = JSON.parse(omkSkills(['lint', '--format', 'json'], { cwd: source }).stdout);
  expect(
    diagnostics.filter(({ rule }) => rule === 'harness-tool').map(({ file, line }) => `${file}:${line}`),
  ).toEqual(['agents/judge.md:4']);
});

test('lint holds commands and agents to the portability rules, at their own lines, but not for what is translated', () => {
  const cwd = plugin({
    'commands/quiz.md':
      'Take $ARGUMENTS, and use AskUserQuestion.\n\nAmend TodoWrite here.\n\n[Carried](../NOTES.md)\n',
    'agents/fetcher.md':
      '---\nname: fetcher\ndescription: Fetches.\n---\nPrefer WebFetch results.\n\n[Lost](../NOTES.md)\n',
    'NOTES.md': 'Notes.\n',
  });
  const { diagnostics } = JSON.parse(omkSkills(['lint', '--format', 'json'], { cwd }).stdout);
  expect(diagnostics.map(({ file, line, column, rule }) => `${file}:${line}:${column} ${rule}`)).toEqual([
    'agents/fetcher.md:5:8 harness-tool',
    'agents/fetcher.md:7:8 dead-link',
    'commands/quiz.md:3:7 harness-tool',
  ]);
});

test("a lock of the second release still gives a plugin's skills, and an update brings the rest", () => {
  const jo = user();
  writeFiles(join(jo.project, 'vendor'), {
    '.claude-plugin/plugin.json': '{"name": "kit", "version": "1.2.0"}',
    'skills/tidy/SKILL.md': skill('tidy'),
    'commands/go.md': 'Go.\n',
  });
  // As that release wrote it.
  const locked = {
    source: './vendor',
    version: '0.0.0',
    hash: 'ae1d020c885991d964ba3cd0afb015cc30d6c3b2a246a33e702490f32a17fb64',
  };
  writeFiles(jo.project, { 'omk.lock.json': JSON.stringify({ format: 1, packs: { vendor: locked } }) });
  const skills = () => readdirSync(join(jo.project, '.codex/skills/omk/skills'));
  expect(jo.run('install', '--locked', '--harness', 'codex').status).toBe(0);
  expect(skills()).toEqual(['cancel', 'tidy']);
  expect(jo.run('update').status).toBe(0);
  expect(skills()).toEqual(['cancel', 'go', 'tidy']);
  expect(jo.run('install', './vendor', '--scope', 'project', '--harness', 'codex').stdout).toContain(
    'vendor 1.2.0, @omk-skills/cancel',
  );
});
