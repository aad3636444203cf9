import { dirname } from 'node:path';
import { findRepository } from '@omk-skills/project/git';
import { pathFrom } from './report.ts';

/** A code host knows a file by its path from the repository's root. Outside a repository, it counts from `cwd`. */
export function repositoryPath(file: string, cwd: string): string {
  return pathFrom(findRepository(dirname(file))?.top ?? cwd, file);
}
