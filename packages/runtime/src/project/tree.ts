import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { shortHash } from '../hash.ts';
import { listWithGit } from './git.ts';
import { gitignoreRules, listByWalking } from './walk.ts';

/** Every file that is not ignored, with an id of its content. Staging or committing changes neither. */
export type Tree = ReadonlyMap<string, string>;

// Past these, size and time stand in for content, which errs only towards "changed".
const MAX_HASHED_BYTES = 8 * 1024 * 1024;
const MAX_HASHED_FILES = 5000;

export function readTree(root: string): Tree {
  const listing = listWithGit(root);
  // A project inside a folder that an outer repository ignores lists as empty.
  const isListed = listing && listing.clean.size + listing.unsure.length > 0;
  const { clean: tree, unsure } = isListed
    ? listing
    : { clean: new Map<string, string>(), unsure: listByWalking(root) };
  const algorithm = tree.values().next().value?.length === 64 ? 'sha256' : 'sha1';
  for (const path of unsure) {
    const file = join(root, path);
    if (existsSync(join(file, '.git')) && !lstatSync(file).isSymbolicLink()) {
      for (const [inner, id] of readTree(file)) tree.set(`${path}/${inner}`, id);
      continue;
    }
    const id = contentId(file, unsure.length > MAX_HASHED_FILES ? undefined : algorithm);
    if (id) tree.set(path, id);
  }
  for (const path of tree.keys()) if (path.startsWith('.omk/')) tree.delete(path);
  return tree;
}

/** Git's own blob id, so that a file has the same id before and after `git add`. */
function contentId(file: string, algorithm: string | undefined): string | undefined {
  try {
    const stats = lstatSync(file);
    if (!stats.isFile() && !stats.isSymbolicLink()) return undefined;
    if (!algorithm || stats.size > MAX_HASHED_BYTES) return `${stats.size}:${stats.mtimeMs}`;
    const bytes = stats.isFile() ? readFileSync(file) : readlinkSync(file, 'buffer');
    return createHash(algorithm).update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
  } catch {
    // Deleted, or not ours to read.
    return undefined;
  }
}

interface Selection {
  /** .gitignore patterns. */
  only?: string[];
  /** Exact paths. */
  except: string[];
}

// One step asks for the same fingerprint several times.
const fingerprints = new WeakMap<Tree, Map<string, string>>();

export function fingerprint(tree: Tree, { only, except }: Selection): string {
  const known = fingerprints.get(tree) ?? new Map<string, string>();
  const key = JSON.stringify([only, except]);
  const hash = known.get(key) ?? hashOf(tree, { only, except });
  fingerprints.set(tree, known.set(key, hash));
  return hash;
}

function hashOf(tree: Tree, { only, except }: Selection): string {
  const rules = only && gitignoreRules(only);
  const all = [...tree.keys()].filter((path) => !except.includes(path));
  const matched = rules ? all.filter((path) => rules.ignores(path)) : all;
  // Patterns that match no file are a slip, which must not keep a result fresh for ever.
  const paths = matched.length > 0 ? matched : all;
  return shortHash(
    paths
      .sort()
      .map((path) => `${path}\0${tree.get(path)}`)
      .join('\0'),
  );
}

export function changedFiles(before: Tree, after: Tree): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].filter(
    (path) => before.get(path) !== after.get(path),
  );
}
