import { chmodSync, copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureDir, listEntries, writeWhole } from '@omk-skills/project/storage';
import type { Content, FileState } from './file-state.ts';

export const UNDOS_DIR = '.omk/undos';
export const UNDO_ID = /^undo-[0-9a-f]+$/;

/** `.omk/undos/<id>/undo.json`. Beside it lie both sides of every file, each named by its hash. */
export interface UndoRecord {
  format: 1;
  id: string;
  at: string;
  run_id: string;
  worktree?: string;
  files: {
    /** One character to a byte. */
    path: string;
    before?: FileState;
    after?: FileState;
    /** The id that `after` has in the snapshots. */
    object?: string;
  }[];
}

export function undoFolder(root: string, id: string): string {
  return join(root, UNDOS_DIR, id);
}

/** The record comes last, so one that can be read has all of its files. */
export function saveRecord(root: string, record: UndoRecord, contents: Content[]): void {
  const folder = undoFolder(root, record.id);
  ensureDir(root, folder);
  for (const content of contents) {
    const file = join(folder, content.hash);
    if (existsSync(file)) continue;
    if ('bytes' in content) writeFileSync(file, content.bytes);
    else copyFileSync(content.file, file);
    chmodSync(file, 0o600);
  }
  writeWhole(join(folder, 'undo.json'), `${JSON.stringify(record, null, 2)}\n`);
}

/** Undefined if it has been removed. */
export function readSavedContent(root: string, id: string, state: FileState): Content | undefined {
  const file = join(undoFolder(root, id), state.hash);
  if (!existsSync(file)) return undefined;
  return {
    ...state,
    ...(state.permissions === undefined ? { bytes: readFileSync(file) } : { file: Buffer.from(file) }),
  };
}

/** Those that can be read, the oldest first. */
export function listUndos(root: string): UndoRecord[] {
  return listEntries(join(root, UNDOS_DIR))
    .flatMap(({ name }) => readRecord(root, name) ?? [])
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

export function readRecord(root: string, id: string): UndoRecord | undefined {
  try {
    const record: UndoRecord = JSON.parse(readFileSync(join(undoFolder(root, id), 'undo.json'), 'utf8'));
    const isSound = record.files.every(
      ({ path, before, after }) =>
        typeof path === 'string' &&
        [before, after].every((state) => !state || /^[0-9a-f]{64}$/.test(state.hash)),
    );
    return record.format === 1 && record.id === id && isSound ? record : undefined;
  } catch {
    // That undo was killed before it changed anything, or the file is damaged.
    return undefined;
  }
}
