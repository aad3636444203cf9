// What git ignores is in no snapshot. But a repository among it is part of the work, and a file among it may be
// moved into sight.
import { join } from 'node:path';
import { findOutputFolder, isLog, isReport } from '../file-kinds.ts';
import { listEntries } from '../folder.ts';
import { fromRaw } from '../raw-paths.ts';
import { isRepositoryRoot } from '../repository.ts';
import type { IsolatedGit } from './isolated-git.ts';
import { NEVER_SOURCE } from './walk.ts';

const MOST = { files: 500, folders: 500, depth: 3 };

export interface Ignored {
  /** The nearest to the top, leaving out what tools write. */
  files: string[];
  /** Each ends in a slash. */
  repositories: string[];
}

/** Paths are from `top`, and under `prefix`. */
export function listIgnored(git: IsolatedGit, top: string, prefix: string): Ignored {
  const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
  const listed = git.entries([...args, '--', `:(literal)${prefix || '.'}`]).map(fromRaw);
  const ignored: Ignored = { files: [], repositories: [] };
  const queue = listed.map((path) => ({ path, depth: 1 }));
  let folders = 0;
  for (const { path, depth } of queue) {
    if (isWrittenByTools(path.slice(prefix.length))) continue;
    if (!path.endsWith('/')) ignored.files.push(path);
    else if (isRepositoryRoot(join(top, path))) ignored.repositories.push(path);
    else if (depth <= MOST.depth && ++folders <= MOST.folders)
      for (const entry of listEntries(join(top, path)).slice(0, MOST.files))
        queue.push({ path: path + entry.name + (entry.isDirectory() ? '/' : ''), depth: depth + 1 });
  }
  return {
    files: [...new Set(ignored.files)].slice(0, MOST.files),
    // Tools keep their own clones in hidden folders.
    repositories: ignored.repositories.filter((path) => !`/${path.slice(prefix.length)}`.includes('/.')),
  };
}

function isWrittenByTools(path: string): boolean {
  const isToolFolder = path.split('/').some((name) => NEVER_SOURCE.includes(name));
  return isToolFolder || findOutputFolder(path) !== undefined || isLog(path) || isReport(path);
}
