import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { GitError, runGit } from '../src/git.ts';
import { findRepositoryRoot, findRoot } from '../src/root.ts';

function makeRepository() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'omk-root-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  runGit(['init', '--quiet'], { cwd: root });
  return root;
}

test('only a real repository is a root: an empty web/.git is none', () => {
  const root = makeRepository();
  const web = join(root, 'web');
  mkdirSync(join(web, '.git'), { recursive: true });
  expect([findRoot(web), findRepositoryRoot(web)]).toEqual([root, root]);
  runGit(['init', '--quiet'], { cwd: web });
  expect([findRoot(web), findRepositoryRoot(web)]).toEqual([web, web]);
});

test.each(['pipes', 'files'])("an error carries git's own message, through %s", (way) => {
  const cwd = makeRepository();
  const run = () =>
    runGit(['cat-file', '-p', 'no-such-thing'], { cwd, scratchDir: way === 'files' ? cwd : undefined });
  expect(run).toThrow(GitError);
  expect(run).toThrow('no-such-thing');
});
