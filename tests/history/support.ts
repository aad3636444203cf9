import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { applyUndo, planUndo } from '@omk-skills/history';
import { vi } from 'vitest';
import { commit, git, project, talk } from '../runtime/support/bed.ts';
import { omkSkills, tempDir, writeFiles } from '../support/cli.ts';
import { snapshot } from '../support/snapshot.ts';

export const CHINESE = { LANG: 'zh_CN.UTF-8' };
export const FILES = {
  'omk.config.json': '{"verify":[{"name":"test","run":"cat ok.txt"}]}',
  'ok.txt': '',
  'src/a.js': 'one\n',
  'src/b.js': 'two\n',
};

export function cli(cwd: string, args: string, env: Record<string, string> = {}) {
  return omkSkills(args.split(' '), { cwd, env: { XDG_STATE_HOME: process.env.XDG_STATE_HOME, ...env } });
}

export function looping(root = commit(project(FILES)), task = 'fix it') {
  const chat = talk(root);
  chat.type(`$loop ${task}`);
  return { ...chat, id: chat.run().run_id };
}

export async function finish(chat, review = 'VERDICT: APPROVE') {
  await chat.omk('phase', 'checking');
  await chat.omk('verify');
  chat.review(review);
  const { exitCode, text } = await chat.omk('phase', 'complete');
  if (exitCode !== 0) throw new Error(text);
}

/** A run that did `work` and completed. */
export async function finished(work: (chat) => unknown = () => {}, root = commit(project(FILES))) {
  const chat = looping(root);
  await work(chat);
  await finish(chat);
  return chat;
}

/** The project's files and folders, with their bytes and modes. */
export function filesOf(root: string) {
  return Object.fromEntries(Object.entries(snapshot(root)).filter(([path]) => !/^\.(git|omk)\//.test(path)));
}

export function hideGit() {
  const bin = tempDir();
  symlinkSync('/bin/cat', join(bin, 'cat'));
  vi.stubEnv('PATH', bin);
}

export const TEST = "test('adds', () => {\n  assert.equal(sum(2, 3), 5);\n});\n";
export const SKIPPED = TEST.replace('test(', 'test.skip(');

export const read = (root: string, path: string) =>
  existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined;

/** Undoes in this process, and gives back the reason for each file that was left. */
export function undoNow(root: string, id?: string, options?: { all?: boolean; to?: string }) {
  const plan = planUndo(root, id, options);
  return Object.fromEntries(
    [...plan.left, ...applyUndo(plan).left].map(({ path, reason }) => [path, reason]),
  );
}

/** A project with a remote, and a teammate who pushes to that. */
export function team(files: Record<string, string>) {
  const theirs = commit(project(files));
  const root = tempDir();
  git(root, 'clone', '-q', theirs, '.');
  return {
    root,
    theirs,
    /** Undefined deletes a file. */
    push(edits: Record<string, string | undefined>) {
      for (const [path, text] of Object.entries(edits))
        if (text === undefined) rmSync(join(theirs, path));
        else writeFiles(theirs, { [path]: text });
      commit(theirs);
    },
  };
}

/** Leaves the repository with nothing but what its refs reach. */
export function collectGarbage(root: string) {
  git(root, 'reflog', 'expire', '--expire=now', '--all');
  git(root, 'gc', '-q', '--prune=now');
}

/** Takes the loop as far as it can go. Gives back what stands in its way, or '' once it is complete. */
export async function tryToFinish(chat) {
  if (chat.run().phase !== 'checking') await chat.omk('phase', 'checking');
  await chat.omk('verify');
  chat.review('VERDICT: APPROVE');
  const { exitCode, text } = await chat.omk('phase', 'complete');
  return exitCode === 0 ? '' : text;
}
