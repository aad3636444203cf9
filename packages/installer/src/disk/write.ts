import { chmodSync, copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { removeFile, removeIfEmpty, removeTree, replaceFile } from '@omk-skills/project/file-changes';
import type { FileState } from './change.ts';
import { filesUnder, isFolder, isLink } from './read.ts';

export const getDraftPath = (file: string): string => `${file}.omk-draft`;

/** Makes the file so in one step: whoever reads it sees the old one or the new. */
export function writeState(file: string, state: Omit<FileState, 'hash'> | undefined): void {
  if (!state) {
    if (isLink(file) || (existsSync(file) && !isFolder(file))) removeFile(file);
    return;
  }
  mkdirSync(dirname(file), { recursive: true });
  const draft = getDraftPath(file);
  replaceFile(file, draft, () => {
    if (state.source) copyFileSync(state.source, draft);
    else writeFileSync(draft, state.contents, { mode: state.mode });
    chmodSync(draft, state.mode);
    if (isFolder(file) && filesUnder(file).length === 0) removeTree(file);
  });
}

export function pruneFolders(dirs: string[]): void {
  for (const dir of [...dirs].sort().reverse()) if (isFolder(dir) && !isLink(dir)) removeIfEmpty(dir);
}
