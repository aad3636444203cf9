import { dirname } from 'node:path';
import { routeTo } from '@omk-skills/project';
import { findRepository } from '@omk-skills/project/git';

/** A code host knows a file by its path from the repository's root. Outside a repository, it counts from `cwd`. */
export function repositoryPath(file: string, cwd: string): string {
  return routeTo(findRepository(dirname(file))?.top ?? cwd, file);
}
