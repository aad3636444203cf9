import { mkdtempSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Diagnostic } from '@omk-skills/compiler/diagnostics';
import { findPacks } from '@omk-skills/compiler/survey';
import { copyTree } from '@omk-skills/project/file-changes';
import { tryGit } from '@omk-skills/project/git';
import { filesOfLayout } from '../packs/source-files.ts';

/** The folder itself or, where git ignores some of the pack's files, a copy without those. */
export function withoutIgnored(dir: string, scratch: () => string): string {
  const ignored = new Set(listIgnoredPaths(dir));
  if (ignored.size === 0) return dir;
  const isIgnored = (path: string): boolean =>
    ignored.has(path) || (path.length > dir.length && isIgnored(dirname(path)));
  const faults: Diagnostic[] = [];
  const layouts = findPacks([dir], faults);
  const mainFiles = layouts.flatMap(({ skills, roles }) => [...skills.map(({ file }) => file), ...roles]);
  // A pack that is ignored as a whole, as under node_modules/, is still what the user asked for.
  if (mainFiles.every(isIgnored)) return dir;
  if (![...layouts.flatMap(filesOfLayout), ...faults.map(({ file }) => file)].some(isIgnored)) return dir;

  const copy = join(mkdtempSync(join(scratch(), 'tracked-')), basename(dir));
  const filter = (path: string): boolean => !ignored.has(path) && basename(path) !== '.git';
  copyTree(dir, copy, filter);
  return copy;
}

/** The files and whole folders under `dir` that git ignores. None outside a repository, or without git. */
function listIgnoredPaths(dir: string): string[] {
  const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
  const { ok, stdout } = tryGit(['-c', 'core.fsmonitor=false', ...args], { cwd: dir });
  const paths = ok ? stdout.toString().split('\0').filter(Boolean) : [];
  return paths.map((path) => resolve(dir, path));
}
