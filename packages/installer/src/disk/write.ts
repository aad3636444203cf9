import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { listFolder } from '@omk-skills/adapter-kit/install';
import type { FileState } from './change.ts';
import { filesUnder, isFolder, isLink } from './read.ts';

export const getDraftPath = (file: string): string => `${file}.omk-draft`;

/** Makes the file so in one step: whoever reads it sees the old one or the new. */
export function writeState(file: string, state: Omit<FileState, 'hash'> | undefined): void {
  if (!state) {
    if (isLink(file) || (existsSync(file) && !isFolder(file))) rmSync(file);
    return;
  }
  mkdirSync(dirname(file), { recursive: true });
  if (state.source) copyFileSync(state.source, getDraftPath(file));
  else writeFileSync(getDraftPath(file), state.contents, { mode: state.mode });
  chmodSync(getDraftPath(file), state.mode);
  if (isFolder(file) && filesUnder(file).length === 0) rmSync(file, { recursive: true });
  renameSync(getDraftPath(file), file);
}

export function pruneFolders(dirs: string[]): void {
  for (const dir of [...dirs].sort().reverse())
    if (isFolder(dir) && !isLink(dir) && listFolder(dir).length === 0) rmdirSync(dir);
}
