import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type GitResult, tryGit } from '@omk-skills/project/git';
import { addressParts, type GitSpec } from './git-spec.ts';

export interface Checkout {
  root: string;
  commit: string;
}

/** It comes before the repository's own attributes: no filter runs, and the bytes are the commit's on every system. */
const AS_COMMITTED = '* -text -eol -filter -ident -working-tree-encoding\n';

function git(cwd: string, ...args: string[]): GitResult {
  return tryGit(['-c', 'core.fsmonitor=false', ...args], { cwd });
}

/** Fetches with the user's own git, so that their keys and credential helpers apply. `pinned` replaces the ref. */
export function checkOut(spec: GitSpec, pinned: string | undefined, scratch: string): Checkout {
  const dir = mkdtempSync(join(scratch, 'git-'));
  // The folder names a pack that has no package.json.
  const [store, root] = [join(dir, 'store'), join(dir, 'files', addressParts(spec).at(-1) ?? 'pack')];
  mkdirSync(root, { recursive: true });
  const inStore = (...args: string[]): GitResult =>
    git(dir, '--git-dir', store, '-c', `core.hooksPath=${join(dir, 'no-hooks')}`, '-c', 'gc.auto=0', ...args);
  const must = ({ ok, stdout, message }: GitResult, advice: string): string => {
    if (ok) return stdout.toString().trim();
    const reason = message.split('\n').slice(0, 3).join('\n  ');
    throw new Error(`git could not fetch ${spec.repository}:\n  ${reason}\n${advice}`);
  };
  must(
    git(dir, 'init', '--quiet', '--bare', '--template=', store),
    'Check that git is installed and on PATH.',
  );
  mkdirSync(join(store, 'info'), { recursive: true });
  writeFileSync(join(store, 'info', 'attributes'), AS_COMMITTED);

  const fetch = (...args: string[]): GitResult =>
    inStore('fetch', '--quiet', '--no-recurse-submodules', ...args);
  const wanted = pinned ?? spec.ref ?? 'HEAD';
  const shallow = fetch('--depth=1', '--no-tags', '--', spec.url, wanted);
  // Not every server hands out a commit by its id, and none by a short one.
  const searchesHistory = !shallow.ok && /^[0-9a-f]{7,64}$/.test(wanted);
  must(
    searchesHistory ? fetch('--tags', '--', spec.url, '+refs/heads/*:refs/remotes/all/*') : shallow,
    'Check the address and the ref, and that `git clone` of it works for you.',
  );
  const found = inStore('rev-parse', '--verify', `${searchesHistory ? wanted : 'FETCH_HEAD'}^{commit}`);
  const commit = must(
    { ...found, message: `It has no commit ${wanted}.` },
    pinned ? 'Its history was rewritten. Run `omk-skills update` to take what it has now.' : 'Check the ref.',
  );
  must(inStore('--work-tree', root, 'read-tree', '--reset', '-u', commit), 'Tell its author.');
  return { root, commit };
}

/** The files and whole folders under `dir` that git ignores. None outside a repository, or without git. */
export function ignoredPaths(dir: string): string[] {
  const listing = git(dir, 'ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory');
  return listing.ok
    ? listing.stdout
        .toString()
        .split('\0')
        .flatMap((path) => (path ? resolve(dir, path) : []))
    : [];
}
