import { lstatSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { routeTo, staysInside } from '../folder.ts';
import { findRepository, openRepository, type Repository } from '../repository.ts';
import { addFiles, type Candidates } from './add-files.ts';
import { IndexFile } from './index-file.ts';
import { IsolatedGit } from './isolated-git.ts';
import { asInput, fromRaw, toRaw } from './raw-paths.ts';
import { NEVER_SOURCE } from './walk.ts';

/** A git tree for a folder, and for each folder in it that git does not look into, by its path and a slash. */
export type Trees = Record<string, string>;

/** `named` are folders, each ending in a slash, that count even if they are ignored. */
export function takeTrees(root: string, dir: string, named: string[]): Trees {
  const { tree, apart } = takeOne(root, dir, named, findRepository(dir));
  const outermost = apart.filter((one) => !apart.some((other) => other !== one && one.startsWith(other)));
  const inner = [...new Set(outermost)].sort().flatMap((prefix) => {
    const within = named.filter((one) => one !== prefix && one.startsWith(prefix));
    const trees = takeTrees(
      root,
      join(dir, prefix.slice(0, -1)),
      within.map((one) => one.slice(prefix.length)),
    );
    return Object.entries(trees).map(([below, id]) => [prefix + below, id]);
  });
  return Object.fromEntries([['', tree], ...inner]);
}

function takeOne(
  root: string,
  dir: string,
  named: string[],
  repository: Repository | undefined,
): { tree: string; apart: string[] } {
  const top = repository?.top ?? dir;
  const prefix = top === dir ? '' : `${routeTo(top, dir)}/`;
  const taken = IsolatedGit.with(root, [repository], (git) => {
    git.workIn(top);
    const index = new IndexFile(root, git, repository, dir);
    const overlooked = index.open();
    const folders = named.filter((one) => isFolderInside(dir, one)).map((one) => prefix + one);
    const ignored = ignoredAmong(git, prefix ? [prefix, ...folders] : folders);
    if (ignored.includes(prefix)) return undefined;

    const { candidates, nested } = listChanges(git, prefix, repository === undefined);
    const hasNewRules = [...candidates.keys()].some((path) => /(?:^|\/)\.gitignore$/.test(path));
    const more = [...overlooked, ...index.followIgnoreRules(hasNewRules)];
    for (const path of more)
      if (path.startsWith(toRaw(prefix)) && !candidates.has(path)) candidates.set(path, undefined);
    for (const path of index.dropped) candidates.delete(path);
    addFiles(git, index, top, candidates);
    const tree = writeTree(git, prefix);
    index.save();

    // Another worktree of this repository is another place to work, and no part of this one.
    const isWorktree = (path: string): boolean => {
      const shared = openRepository(join(top, path))?.commonDir;
      return Boolean(shared && repository && realpathSync(shared) === realpathSync(repository.commonDir));
    };
    const apart = [
      ...nested.filter((path) => openRepository(join(top, path)) && !isWorktree(path)),
      ...ignored,
    ];
    return { tree, apart: apart.map((path) => path.slice(prefix.length)) };
  });
  // A folder that the repository around it ignores stands alone.
  return taken ?? takeOne(root, dir, named, undefined);
}

function isFolderInside(dir: string, folder: string): boolean {
  const path = join(dir, folder.slice(0, -1));
  try {
    return lstatSync(path).isDirectory() && staysInside(realpathSync(dir), realpathSync(path));
  } catch {
    // The pattern names a file, or nothing.
    return false;
  }
}

function ignoredAmong(git: IsolatedGit, folders: string[]): string[] {
  if (folders.length === 0) return [];
  const input = asInput(folders.map((folder) => `./${toRaw(folder).slice(0, -1)}`));
  return git
    .entries(['check-ignore', '-z', '--no-index', '--stdin'], { input, alsoFine: [1] })
    .map((path) => `${fromRaw(path).slice(2)}/`);
}

function listChanges(
  git: IsolatedGit,
  prefix: string,
  standsAlone: boolean,
): { candidates: Candidates; nested: string[] } {
  const within = ['--', `:(literal)${prefix || '.'}`];
  const candidates: Candidates = new Map();
  const differing = git.entries(['diff-files', '-z', '--raw', '--no-abbrev', ...within]);
  for (let at = 0; at < differing.length; at += 2) {
    const [mode, , id] = (differing[at] ?? '').slice(1).split(' ');
    candidates.set(differing[at + 1] ?? '', `${mode} ${id}`);
  }
  const excluded = (standsAlone ? NEVER_SOURCE : ['.omk']).map((name) => `--exclude=${name}`);
  const others = git.entries(['ls-files', '-z', '--others', '--exclude-standard', ...excluded, ...within]);
  for (const path of others) if (!path.endsWith('/')) candidates.set(path, undefined);
  // Git lists a repository inside this one as a folder.
  return { candidates, nested: others.filter((path) => path.endsWith('/')).map(fromRaw) };
}

function writeTree(git: IsolatedGit, prefix: string): string {
  const args = ['write-tree', '--missing-ok', ...(prefix ? [`--prefix=${prefix}`] : [])];
  const tree = git
    .run(args, { alsoFine: prefix ? [128] : [] })
    .toString()
    .trim();
  // Git has no tree for a folder without files.
  return (
    tree ||
    git
      .run(['mktree'], { input: Buffer.alloc(0) })
      .toString()
      .trim()
  );
}
