import { lstatSync, realpathSync } from 'node:fs';
import { join, posix } from 'node:path';
import { routeTo, staysInside } from '../folder.ts';
import { asInput, fromRaw, toRaw } from '../raw-paths.ts';
import { findRepository, openRepository, type Repository } from '../repository.ts';
import { addFiles, type Candidates } from './add-files.ts';
import { type Head, readHead } from './heads.ts';
import { listIgnored } from './ignored-files.ts';
import { IndexFile } from './index-file.ts';
import { IsolatedGit } from './isolated-git.ts';
import type { Manifest } from './manifest.ts';
import { listNamedFiles, NEVER_SOURCE } from './walk.ts';

export interface Taken {
  manifest: Manifest;
  /** Some of the ignored files, if they were asked for. */
  ignored: string[];
  /** The files that were looked at this time, and could not be stored. */
  unstored: string[];
}

interface TakeOptions {
  /** Folders and files, each with a slash at its end, that count even if they are ignored. */
  named: string[];
  listsIgnored: boolean;
}

/** One folder's tree. Its paths are from that folder. */
interface Part extends Omit<Taken, 'manifest'> {
  tree: string;
  head?: Head;
  /** The folders in it that need a tree of their own. */
  apart: string[];
}

export function takeTrees(root: string, dir: string, options: TakeOptions): Taken {
  const parts = new Map<string, Part>();
  const visit = (prefix: string): void => {
    const folder = join(dir, prefix.slice(0, -1));
    const named = options.named
      .filter((one) => one !== prefix && one.startsWith(prefix))
      .map((one) => one.slice(prefix.length));
    const part = takePart(root, folder, { ...options, named }, findRepository(folder));
    parts.set(prefix, part);
    const { apart } = part;
    const outermost = apart.filter((one) => !apart.some((other) => other !== one && one.startsWith(other)));
    for (const inner of [...new Set(outermost)].sort()) visit(prefix + inner);
  };
  visit('');
  const all = [...parts];
  const gather = (key: 'ignored' | 'unstored'): string[] =>
    all.flatMap(([prefix, part]) => part[key].map((path) => prefix + path));
  const trees = Object.fromEntries(all.map(([prefix, { tree }]) => [prefix, tree]));
  const heads = Object.fromEntries(all.flatMap(([prefix, { head }]) => (head ? [[prefix, head]] : [])));
  return { manifest: { trees, heads }, ignored: gather('ignored'), unstored: gather('unstored') };
}

function takePart(root: string, dir: string, options: TakeOptions, repository: Repository | undefined): Part {
  const top = repository?.top ?? dir;
  const prefix = top === dir ? '' : `${routeTo(top, dir)}/`;
  const taken = IsolatedGit.with(root, [repository], (git): Part | undefined => {
    git.workIn(top);
    if (repository) git.borrowFiles(repository, ['info/exclude', 'info/attributes']);
    const folders = options.named.filter((one) => isFolderInside(dir, one)).map((one) => prefix + one);
    const files = listNamedFiles(dir, options.named).map((path) => `${prefix}${fromRaw(path)}/`);
    const ignoredNames = filterIgnored(git, [...(prefix ? [prefix] : []), ...folders, ...files]);
    if (ignoredNames.includes(prefix)) return undefined;
    const ignoredFolders = ignoredNames.filter((one) => !files.includes(one));

    const index = new IndexFile(root, git, repository, dir);
    const overlooked = index.open(prefix);
    const { candidates, nested } = listChanges(git, prefix, repository === undefined);
    const hasNewRules = [...candidates.keys()].some((path) => posix.basename(path) === '.gitignore');
    const { dropped, tracked } = index.followIgnoreRules(hasNewRules);
    for (const path of [...overlooked, ...tracked])
      if (path.startsWith(toRaw(prefix)) && !candidates.has(path)) candidates.set(path, undefined);
    for (const path of dropped) candidates.delete(path);
    const unstored = addFiles(git, index, top, candidates);
    let tree = writeTree(git, prefix);

    // The search costs a process, so most snapshots go by the last one.
    const known = options.listsIgnored || hasNewRules ? undefined : index.readIgnoredRepositories();
    const ignored = known ? { files: [], repositories: known } : listIgnored(git, top, prefix);
    index.save(ignored.repositories);

    const children = [...nested, ...ignored.repositories].filter(
      (path) => isFolderInside(top, path) && isOtherRepository(join(top, path), repository),
    );
    const apart = [...children, ...ignoredFolders];
    const ignoredFiles = ignoredNames
      .filter((one) => files.includes(one) && !apart.some((folder) => one.startsWith(folder)))
      .map((one) => toRaw(one.slice(0, -1)));
    if (ignoredFiles.length > 0) {
      index.reopen();
      unstored.push(...addFiles(git, index, top, new Map(ignoredFiles.map((path) => [path, undefined]))));
      tree = writeTree(git, prefix);
    }
    const fromDir = (path: string): string => path.slice(prefix.length);
    return {
      tree,
      head: repository && readHead(git, repository),
      apart: apart.map(fromDir),
      ignored: ignored.files.map(fromDir),
      unstored: unstored.map(fromRaw).map(fromDir),
    };
  });
  // A folder that the repository around it ignores stands alone.
  return taken ?? takePart(root, dir, options, undefined);
}

/** Another worktree of this repository is another place to work, and no part of this one. */
function isOtherRepository(dir: string, own: Repository | undefined): boolean {
  const other = openRepository(dir);
  return (
    other !== undefined &&
    (!own || realpathSync.native(other.commonDir) !== realpathSync.native(own.commonDir))
  );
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

function filterIgnored(git: IsolatedGit, folders: string[]): string[] {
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
    .run(args, { alsoFine: prefix ? [128] : [], ownObjectsOnly: true })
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
