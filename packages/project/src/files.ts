import { existsSync, lstatSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { decodeText } from '@omk-skills/text';
import { refuse } from './problem.ts';
import { randomId } from './random-id.ts';

/** Makes a folder under `.omk/`. Hooks run outside the sandbox, so a link there must not redirect them. */
export function ensureDir(root: string, dir: string): void {
  let current = root;
  for (const name of relative(root, dir).split(sep)) {
    current = join(current, name);
    const stats = lstatSync(current, { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) refuse({ kind: 'linked-folder', file: current });
    if (!stats?.isDirectory()) makeDir(current);
  }
  const ignoreFile = join(root, '.omk', '.gitignore');
  if (!existsSync(ignoreFile)) writeWhole(ignoreFile, '*\n');
}

/** Not recursive, which on a read-only disk reports a missing folder. */
function makeDir(dir: string): void {
  try {
    mkdirSync(dir);
  } catch (error) {
    // Another process may have made it meanwhile.
    if (!lstatSync(dir, { throwIfNoEntry: false })?.isDirectory()) throw error;
  }
}

/** A reader, or a kill at any moment, finds the old file or the new one and nothing between. */
export function writeWhole(file: string, text: string): void {
  const temporary = `${file}.${randomId()}.tmp`;
  writeFileSync(temporary, text, { flag: 'wx' });
  renameSync(temporary, file);
}

export function readIfFile(file: string): string | undefined {
  try {
    return existsSync(file) && statSync(file).isFile() ? decodeText(readFileSync(file)) : undefined;
  } catch (error) {
    // Removed by another process between the look and the read.
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

export function isUnwritable(error: unknown): error is NodeJS.ErrnoException {
  return ['EROFS', 'EACCES', 'EPERM', 'ENOSPC', 'ENOTDIR', 'EEXIST'].includes(
    (error as NodeJS.ErrnoException).code ?? '',
  );
}
