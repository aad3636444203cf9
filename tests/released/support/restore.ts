import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliDecompressSync, gzipSync } from 'node:zlib';
import { beforeAll, expect } from 'vitest';
import { omkSkills, tempDir, writeFiles } from '../../support/cli.ts';
import { findLatestTime, restoreArchive, shiftTimes } from './archive.ts';
import { conversation } from './conversation.ts';
import { git } from './scenes.ts';
import { FIRST, FIXTURES, HOME_MARK, readFixture, SECOND } from './stored.ts';

/** The files of a project of the first release, with every time moved so that the latest is so many minutes ago. */
export function storedProject(name: string, minutesAgo = 1): Record<string, string> {
  const text = JSON.stringify(readFixture(FIRST, `runs/${name}.json`));
  return JSON.parse(shiftTimes(text, Date.now() - minutesAgo * 60_000 - findLatestTime(text)));
}

/** A user of today's CLI, whose `home/` and `project/` are in `root`. */
function openUser(root: string) {
  const [home, project] = [join(root, 'home'), join(root, 'project')];
  const env: Record<string, string> = { HOME: home, npm_config_offline: 'true' };
  const cli = (args: string[], cwd = project) => omkSkills(args, { cwd, env });
  const exits = (status: number, args: string[], cwd = project) => {
    const result = cli(args, cwd);
    expect(result.status, result.stdout + result.stderr).toBe(status);
    return result.stdout;
  };
  return { root, home, project, env, cli, exits };
}

/** One of the second release's archives. */
export function restoreScene(name: string, minutesAgo = 1) {
  const root = tempDir();
  restoreArchive(join(FIXTURES, SECOND, `${name}.json.br`), root, minutesAgo);
  return openUser(root);
}

export function restoreRun(release: string, name: string, minutesAgo = 1) {
  if (release !== FIRST) return restoreScene(`runs/${name}`, minutesAgo);
  const user = openUser(tempDir({ 'home/.profile': '' }));
  writeProject(user.project, storedProject(name, minutesAgo));
  return user;
}

export function restoreUserInstall(release: string) {
  if (release !== FIRST) return restoreScene('user-install');
  const user = openUser(tempDir({ 'project/notes.txt': '' }));
  const text = brotliDecompressSync(readFileSync(join(FIXTURES, FIRST, 'home.json.br'))).toString();
  writeFiles(user.home, JSON.parse(text.replaceAll(HOME_MARK, user.home)));
  return user;
}

/** The path of the tarball that the release's `pack` made. */
export function restoreCompiledPack(release: string) {
  if (release === FIRST) return join(FIXTURES, FIRST, 'compiled-pack.tar.gz');
  const tar = brotliDecompressSync(readFileSync(join(FIXTURES, release, 'compiled-pack.tar.br')));
  return join(tempDir({ 'pack.tgz': gzipSync(tar) }), 'pack.tgz');
}

export const launcherIn = (home: string) => join(home, '.claude/skills/omk/omk.cjs');

/** Installs with today's CLI, and returns Claude Code's launcher. */
export function install(home: string, ...pack: string[]) {
  const env = { HOME: home, npm_config_offline: 'true' };
  const result = omkSkills(['install', ...pack, '--harness', 'claude-code'], { cwd: home, env });
  expect(result.status, result.stderr).toBe(0);
  return launcherIn(home);
}

/** Installs once for all the tests of a file. Returns the function that opens a user's conversation with that. */
export function installOnce() {
  let launcher: string;
  beforeAll(() => {
    const home = realpathSync(mkdtempSync(join(tmpdir(), 'omk-test-')));
    launcher = install(home);
    return () => rmSync(home, { recursive: true });
  });
  return ({ project, home }) => conversation(launcher, project, home);
}

export function writeProject(project: string, files: Record<string, string>) {
  writeFiles(project, files);
  git(project, 'init', '-q');
  git(project, 'add', '-A');
  return project;
}

export const chatIn = (files: Record<string, string>, launcher: string) =>
  conversation(launcher, writeProject(tempDir(), files), tempDir());
