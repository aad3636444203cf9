import type { Folder } from '@omk-skills/project';
import { LOCK_FILES } from './ecosystems/index.ts';

/** What installs a fresh checkout's dependencies: one command for each ecosystem whose lock file it has. */
export function findInstallCommands(folder: Folder): string[] {
  return LOCK_FILES.map(
    (commands) => Object.entries(commands).find(([file]) => folder.exists(file))?.[1],
  ).filter((command) => command !== undefined);
}
