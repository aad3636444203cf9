import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './measure.ts';
import { writeFile } from './skills.ts';

const SETTINGS = ['user.name=bench', 'user.email=bench@example.com', 'gc.auto=0'];

export function git(cwd: string, ...args: string[]): void {
  run({ argv: ['git', ...SETTINGS.flatMap((setting) => ['-c', setting]), ...args], cwd });
}

/** With a first commit, if there are files. */
export function makeRepository(cwd: string, files: Record<string, string> = {}): string {
  mkdirSync(cwd, { recursive: true });
  git(cwd, 'init', '--quiet', '--initial-branch=main');
  if (Object.keys(files).length > 0) commitFiles(cwd, files);
  return cwd;
}

export function commitFiles(cwd: string, files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) writeFile(join(cwd, path), text);
  git(cwd, 'add', '.');
  git(cwd, 'commit', '--quiet', '-m', 'Change');
}
