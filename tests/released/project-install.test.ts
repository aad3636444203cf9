// The second release's install at project scope, with its lock and its marks of trust.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { conversation } from './support/conversation.ts';
import { restoreScene } from './support/restore.ts';
import { COMMITTED, git, TEAM_SOURCE } from './support/scenes.ts';
import { filesOf, HARNESSES, SECOND } from './support/stored.ts';

const ALL = ['--harness', HARNESSES[SECOND]];
const readLock = (project: string) => readFileSync(join(project, 'omk.lock.json'), 'utf8');

function restore() {
  const user = restoreScene('project-install');
  const listInstalled = (cwd = user.project) =>
    JSON.parse(user.exits(0, ['list', '--installed', '--json'], cwd)).packs;
  const startsChore = (project: string) => {
    const chat = conversation(join(project, '.claude/skills/omk/omk.cjs'), project, user.home);
    chat.user('$chore tidy up');
    return existsSync(join(project, '.omk/state')) && chat.state().skill === 'chore';
  };
  return { ...user, listInstalled, startsChore };
}

/** Outside git, the mark holds for the folder of one inode, which no archive can keep. */
function adoptPlainFolder(root: string) {
  const folder = join(root, 'plain-folder');
  const file = join(folder, '.claude/skills/omk/omk-trust.json');
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace(/"\d+"/, `"${statSync(folder, { bigint: true }).ino}"`),
  );
  return folder;
}

describe.skipIf(process.platform === 'win32')(`a project's install by ${SECOND}`, () => {
  test('is listed as trusted, and passes doctor', () => {
    const { listInstalled, exits } = restore();
    const team = listInstalled().find(({ name }) => name === 'team');
    expect(team).toMatchObject({ version: '1.0.0', source: TEAM_SOURCE, scope: 'project' });
    expect(team.status).toBeUndefined();
    expect(team.harnesses.toSorted()).toEqual(HARNESSES[SECOND].split(',').sort());
    expect(exits(0, ['doctor', '--harness', 'claude-code,codex,opencode,pi,copilot-cli'])).not.toContain(
      '--locked',
    );
  });

  test.each([[['install', '--locked', ...ALL]], [['update']]])(
    'is upgraded by %j with the same lock, and then uninstalled without a trace',
    (args) => {
      const { project, exits, startsChore } = restore();
      const locked = JSON.parse(readLock(project)).packs;
      expect(exits(0, args)).not.toContain('--force');
      expect(JSON.parse(readLock(project)).packs).toMatchObject(locked);
      expect(Object.keys(filesOf(project))).toContain('.codex/skills/omk/skills/memo/SKILL.md');
      expect(startsChore(project)).toBe(true);
      exits(0, ['uninstall', '--scope', 'project']);
      expect(readdirSync(project).sort()).toEqual(['.git', '.omk', ...Object.keys(COMMITTED)].sort());
    },
  );

  test('is uninstalled without a trace, with the lock and the marks that it made', () => {
    const { project, exits } = restore();
    expect(exits(0, ['uninstall', '--scope', 'project'])).toContain('omk.lock.json, which is committed');
    expect(readdirSync(project).sort()).toEqual(['.git', ...Object.keys(COMMITTED)].sort());
    expect(readdirSync(join(project, '.git')).filter((name) => name.startsWith('omk'))).toEqual([]);
  });

  test('gives a teammate the locked commit and choices, though the tag has moved', () => {
    const { root, project, exits, startsChore } = restore();
    const remote = join(root, 'remotes/acme/team-skills.git');
    git(remote, 'rm', '-r', 'chore');
    git(remote, 'commit', '-m', 'Drop the chore');
    git(remote, 'tag', '--force', 'v1');
    const clone = join(root, 'clone');
    git(root, 'clone', project, clone);
    exits(0, ['install', '--locked', ...ALL], clone);
    expect(readLock(clone)).toBe(readLock(project));
    expect(Object.keys(filesOf(clone))).toContain('.codex/skills/omk/skills/memo/SKILL.md');
    expect(startsChore(clone)).toBe(true);
  });

  test('outside git, is trusted by its mark, and its pinned built-in pack is moved on by `update`', () => {
    const { root, exits, listInstalled } = restore();
    const readStatus = () => listInstalled(join(root, 'plain-folder')).map(({ status }) => status);
    expect(readStatus()).toEqual(['not-trusted']);
    const folder = adoptPlainFolder(root);
    expect(readStatus()).toEqual([undefined]);
    exits(0, ['update'], folder);
    expect(exits(0, ['install', '--locked', '--harness', 'claude-code'], folder)).toContain(
      'already up to date',
    );
    exits(0, ['uninstall', '--scope', 'project'], folder);
    expect(readdirSync(folder)).toEqual(['notes.txt']);
  });
});
