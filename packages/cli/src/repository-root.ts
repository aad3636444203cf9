import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { sharedFolders } from '@omk-skills/project';

/** The root of the repository that holds the folder. The search ends below the home and the temp folder. */
export function repositoryRoot(from: string): string | undefined {
  const shared = [...sharedFolders(), homedir()];
  for (let dir = from; !shared.includes(dir) && dir !== dirname(dir); dir = dirname(dir))
    if (existsSync(join(dir, '.git'))) return dir;
  return undefined;
}
