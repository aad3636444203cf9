import { cpSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

export const NEEDS_PUBLIC = 'Needs `--public DIR`, with enough skills';

/** One of each name, sorted by path. A collection's hidden folders and test fixtures are left out. */
export function listSkillFolders(root: string | undefined): string[] {
  if (!root) return [];
  const folders = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter(
      (path) =>
        basename(path) === 'SKILL.md' && !/(?:^|[\\/])(?:\.|tests?[\\/]|node_modules[\\/])/.test(path),
    )
    .sort()
    .map((path) => join(root, dirname(path)));
  return [...new Map(folders.map((folder) => [basename(folder), folder])).values()];
}

/** Evenly spread, so that every collection has its share. Undefined if there are too few. */
export function pickEvenly(folders: string[], count: number): string[] | undefined {
  if (folders.length < count) return undefined;
  return Array.from(
    { length: count },
    (_, index) => folders[Math.floor((index * folders.length) / count)] ?? '',
  );
}

/** With all their files, or with only the one that is named. */
export function copySkills(folders: string[], to: string, only = ''): void {
  for (const folder of folders)
    cpSync(join(folder, only), join(to, basename(folder), only), { recursive: true });
}
