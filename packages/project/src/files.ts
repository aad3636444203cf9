import {
  chmodSync,
  closeSync,
  existsSync,
  fstatSync,
  lstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, relative, sep } from 'node:path';
import { decodeText } from '@omk-skills/text';
import { replaceFile } from './file-changes.ts';
import { waitWhileInUse } from './in-use.ts';
import { refuse } from './problem.ts';
import { randomId } from './random-id.ts';
import { TOOL_OPT_OUTS } from './tool-opt-outs.ts';

// Ruff follows the .gitignore, and its own file would hide a worktree of an earlier release from it.
const { '.ruff.toml': _, ...FOR_OTHER_TOOLS } = TOOL_OPT_OUTS;
const OPT_OUTS = { '.gitignore': '*', ...FOR_OTHER_TOOLS };

/** Makes a folder under `.omk/`. Hooks run outside the sandbox, so a link there must not redirect them. */
export function ensureDir(root: string, dir: string): void {
  let current = root;
  for (const name of relative(root, dir).split(sep)) {
    current = join(current, name);
    const stats = lstatSync(current, { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) refuse({ kind: 'linked-folder', file: current });
    if (!stats?.isDirectory()) makeDir(current);
    // An earlier release made it, or the model did.
    else if (stats.mode & 0o077 && stats.uid === process.getuid?.()) chmodSync(current, 0o700);
  }
  for (const [name, text] of Object.entries(OPT_OUTS)) {
    const file = join(root, '.omk', name);
    if (!existsSync(file)) writeWhole(file, `${text}\n`);
  }
}

/** Not recursive, which on a read-only disk reports a missing folder. */
function makeDir(dir: string): void {
  try {
    mkdirSync(dir, 0o700);
  } catch (error) {
    // Another process may have made it meanwhile.
    if (!lstatSync(dir, { throwIfNoEntry: false })?.isDirectory()) throw error;
  }
}

/** A reader, or a kill at any moment, finds the old file or the new one and nothing between. */
export function writeWhole(file: string, text: string): void {
  const temporary = `${file}.${randomId()}.tmp`;
  replaceFile(file, temporary, () => writeFileSync(temporary, text, { flag: 'wx', mode: 0o600 }));
}

export function readIfFile(file: string): string | undefined {
  try {
    return waitWhileInUse(() =>
      existsSync(file) && statSync(file).isFile() ? decodeText(readFileSync(file)) : undefined,
    );
  } catch (error) {
    // Removed by another process between the look and the read.
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

/** The last megabyte of a log that may be huge. Empty if there is no such file. */
export function readTail(file: string): string {
  if (!existsSync(file) || !statSync(file).isFile()) return '';
  const descriptor = openSync(file, 'r');
  try {
    const { size } = fstatSync(descriptor);
    const bytes = Buffer.allocUnsafe(Math.min(size, 1024 * 1024));
    return bytes.toString('utf8', 0, readSync(descriptor, bytes, 0, bytes.length, size - bytes.length));
  } finally {
    closeSync(descriptor);
  }
}

/** For whatever cause, a full disk among them. */
export function isUnwritable(error: unknown): error is NodeJS.ErrnoException {
  return isDiskFull(error) || hasCode(error, ['EROFS', 'EACCES', 'EPERM', 'ENOTDIR', 'EEXIST']);
}

export function isDiskFull(error: unknown): boolean {
  return hasCode(error, ['ENOSPC', 'EDQUOT']);
}

function hasCode(error: unknown, codes: string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException).code ?? '');
}
