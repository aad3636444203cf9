// The one place that replaces, moves, deletes and copies files; biome.json keeps it so. Each waits out a passing lock.
// Folders are walked here, since on Windows Node's own `cpSync` (from 22) garbles a path that is not ASCII, and crashes.
import {
  chmodSync,
  copyFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  renameSync,
  rmdirSync,
  type Stats,
  statSync,
  symlinkSync,
  truncateSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { changeWhenFree, waitWhileInUse } from './in-use.ts';

type Path = string | Buffer;

/** Has `write` make `draft`, which then takes the file's place in one step. No draft is left, whatever fails. */
export function replaceFile(file: Path, draft: Path, write: () => void): void {
  try {
    write();
    moveFile(draft, file);
  } catch (error) {
    discard(draft);
    throw error;
  }
}

/** Writes over the old bytes, so that the file keeps its mode and its links. */
export function overwriteFile(file: string, contents: string | Uint8Array): void {
  changeWhenFree(file, () => {
    writeFileSync(file, contents, { flag: 'r+' });
    truncateSync(file, Buffer.byteLength(contents));
  });
}

export function moveFile(from: Path, to: Path): void {
  const old = process.platform === 'win32' ? look(to) : undefined;
  // Windows replaces no file that is marked read-only.
  const readOnlyMode = old?.isFile() && !(old.mode & 0o200) ? old.mode : undefined;
  if (readOnlyMode) chmodSync(to, readOnlyMode | 0o200);
  try {
    changeWhenFree(old ? to : from, () => renameSync(from, to));
  } catch (error) {
    if (readOnlyMode) chmodSync(to, readOnlyMode);
    throw error;
  }
}

/** A file or a link, if there is one. */
export function removeFile(file: Path): void {
  const old = process.platform === 'win32' ? look(file) : undefined;
  changeWhenFree(file, () => unlessMissing(() => unlinkSync(file)));
  if (old) waitUntilGone(file, old);
}

/** A file, a link, or a folder with all in it, if there is one. No link is followed. */
export function removeTree(path: Path): void {
  if (!look(path)?.isDirectory()) {
    removeFile(path);
    return;
  }
  // As bytes, since a name need not be valid text.
  for (const name of unlessMissing(() => readdirSync(path, 'buffer')) ?? [])
    removeTree(Buffer.concat([Buffer.from(path), Buffer.from(sep), name]));
  changeWhenFree(path, () => unlessMissing(() => rmdirSync(path)));
}

/** Says whether the folder is gone. One that holds anything stays. */
export function removeIfEmpty(dir: Path): boolean {
  if (unlessMissing(() => readdirSync(dir))?.length) return false;
  changeWhenFree(dir, () => unlessMissing(() => rmdirSync(dir)));
  return true;
}

/** For a temporary file or folder. */
export function discard(path: Path): void {
  try {
    removeTree(path);
  } catch {
    // A process that outlived its parent may still be in it. That must not hide the result of the work.
  }
}

/** A file, a link as it is written, or a folder with all in it that `isWanted`. The folders above `to` are made. */
export function copyTree(from: string, to: string, isWanted: (path: string) => boolean = () => true): void {
  if (!isWanted(from)) return;
  const stats = lstatSync(from);
  if (stats.isDirectory()) {
    const names = readdirSync(from);
    mkdirSync(to, { recursive: true });
    for (const name of names) copyTree(join(from, name), join(to, name), isWanted);
    chmodSync(to, stats.mode | 0o700);
    return;
  }
  mkdirSync(dirname(to), { recursive: true });
  removeFile(to);
  if (stats.isSymbolicLink()) copyLink(from, to);
  else if (stats.isFile()) waitWhileInUse(() => copyFileSync(from, to));
}

/** On Windows, a link takes a right that few users have. A junction to a folder and a copy of a file take none. */
function copyLink(from: string, to: string): void {
  const target = readlinkSync(from);
  const isFolder = process.platform === 'win32' && statSync(from, { throwIfNoEntry: false })?.isDirectory();
  try {
    symlinkSync(target, to, isFolder ? 'dir' : 'file');
  } catch (error) {
    if (process.platform !== 'win32' || (error as NodeJS.ErrnoException).code !== 'EPERM') throw error;
    if (isFolder) symlinkSync(resolve(dirname(to), target), to, 'junction');
    else copyFileSync(from, to);
  }
}

/** Windows may keep a deleted file's name, and so its folder, until the last process has closed it. */
function waitUntilGone(file: Path, old: Stats): void {
  try {
    waitWhileInUse(() => {
      if (lstatSync(file).mtimeMs === old.mtimeMs) throw Object.assign(new Error('open'), { code: 'EBUSY' });
    });
  } catch {
    // It is gone, or will be without our help.
  }
}

function look(path: Path): Stats | undefined {
  return waitWhileInUse(() => lstatSync(path, { throwIfNoEntry: false }));
}

function unlessMissing<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}
