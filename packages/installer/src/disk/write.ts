import { chmodSync, existsSync, mkdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { FileState } from './change.ts';
import { isLink, namesIn } from './read.ts';

export const draftOf = (file: string): string => `${file}.omk-draft`;

/** Makes the file so in one step: whoever reads it sees the old one or the new. */
export function writeState(file: string, state: FileState | undefined): void {
  if (!state) {
    rmSync(file, { force: true });
    return;
  }
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draftOf(file), state.contents, { mode: state.mode });
  chmodSync(draftOf(file), state.mode);
  renameSync(draftOf(file), file);
}

export function pruneFolders(dirs: string[]): void {
  for (const dir of [...dirs].sort().reverse())
    if (existsSync(dir) && !isLink(dir) && namesIn(dir).length === 0) rmdirSync(dir);
}
