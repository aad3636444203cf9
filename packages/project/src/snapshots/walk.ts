import { createHash } from 'node:crypto';
import { readFileSync, readlinkSync } from 'node:fs';
import { createMatcher } from '@omk-skills/workflow';
import { listEntries } from '../folder.ts';
import { SNAPSHOT_PATIENCE_MS, waitWhileInUse } from '../in-use.ts';
import { fromRaw, joinRaw, makeStamp, statFile, statInside, toGitMode, toRaw } from '../raw-paths.ts';

export const NEVER_SOURCE = ['.git', '.omk', 'node_modules', '__pycache__', '.pytest_cache', '.venv'];
export const MAX_WALKED_FILES = 100_000;
// Past these, size and time stand in for content, which errs only towards "changed".
const MAX_HASHED_BYTES = 8 * 1024 * 1024;
const MAX_HASHED_FILES = 5000;

/** Without git: `<mode> <id>` for each raw path that git would list, and for the `named` files and folders. */
export function listByWalking(dir: string, named: string[]): Record<string, string> {
  const paths = new Set<string>();
  const visit = (prefix: string, inherited: { prefix: string; ignores(path: string): boolean }[]): void => {
    const entries = listEntries(joinRaw(dir, prefix), 'latin1');
    const hasRules = entries.some((entry) => entry.name === '.gitignore' && entry.isFile());
    const own = hasRules
      ? [{ prefix, ignores: createMatcher(readFileSync(joinRaw(dir, `${prefix}.gitignore`), 'utf8')) }]
      : [];
    const scopes = [...inherited, ...own];
    for (const entry of entries) {
      if (paths.size >= MAX_WALKED_FILES) return;
      if (NEVER_SOURCE.includes(entry.name)) continue;
      const path = prefix + entry.name + (entry.isDirectory() ? '/' : '');
      const isIgnored = scopes.some((scope) => scope.ignores(fromRaw(path.slice(scope.prefix.length))));
      if (!entry.isDirectory()) {
        if (!isIgnored) paths.add(path);
      } else if (!isIgnored) visit(path, scopes);
      else for (const folder of named.map(toRaw)) if (folder.startsWith(path)) visit(folder, []);
    }
  };
  visit('', []);
  for (const file of listNamedFiles(dir, named)) paths.add(file);
  const entries = [...paths]
    .sort()
    .map((path) => [path, describeFile(joinRaw(dir, path), paths.size <= MAX_HASHED_FILES)]);
  return Object.fromEntries(entries.filter(([, entry]) => entry));
}

/** The raw paths of those that are files. */
export function listNamedFiles(dir: string, named: string[]): string[] {
  return named.map((one) => toRaw(one.slice(0, -1))).filter((path) => statInside(dir, path)?.isFile());
}

function describeFile(file: Buffer, mayRead: boolean): string | undefined {
  const stats = statFile(file);
  const id = stats && mayRead && stats.size <= MAX_HASHED_BYTES ? hashBlob(file, stats.isFile()) : undefined;
  return stats && `${toGitMode(stats)} ${id ?? makeStamp(stats, 40)}`;
}

function hashBlob(file: Buffer, isFile: boolean): string | undefined {
  try {
    const bytes = isFile
      ? waitWhileInUse(() => readFileSync(file), SNAPSHOT_PATIENCE_MS)
      : readlinkSync(file, 'buffer');
    return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
  } catch {
    // Deleted just now, or not ours to read.
    return undefined;
  }
}
