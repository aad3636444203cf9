import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as paths from '@omk-skills/project/paths';
import { listEntries } from '@omk-skills/project/storage';

/** A snapshot is written before the run that refers to it is saved, and an undo's files before its record. */
export const GRACE_MS = 3_600_000;
export const CONVERSATIONS_DIR = `${paths.STATE_DIR}/conversations`;

export function listPaths(root: string, dir: string): string[] {
  return listEntries(join(root, dir)).map(({ name }) => join(root, dir, name));
}

export function readText(file: string): string {
  return lstatSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, 'utf8') : '';
}

export function isOlder(file: string, time: number): boolean {
  return Math.floor(lstatSync(file, { throwIfNoEntry: false })?.mtimeMs ?? time + 1) <= time;
}

export function measure(file: string): number {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  return stats?.isDirectory()
    ? listPaths(file, '').reduce((sum, one) => sum + measure(one), 0)
    : (stats?.size ?? 0);
}
