import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { FileState } from './change.ts';

export function readState(file: string): FileState | undefined {
  if (!existsSync(file)) return undefined;
  const stats = statSync(file);
  if (!stats.isFile()) throw new Error(`${file} should be a file, but is not. Move it away, then try again.`);
  return { contents: readFileSync(file), mode: stats.mode & 0o7777 };
}

export function isLink(path: string): boolean {
  return (
    existsSync(dirname(path)) &&
    statSync(dirname(path)).isDirectory() &&
    lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === true
  );
}

const MAX_LINKS = 40;

/** The file that a link ends at, even if that does not exist yet. */
export function followLinks(path: string): string {
  let file = path;
  for (let hops = 0; isLink(file); hops++) {
    if (hops === MAX_LINKS)
      throw new Error(`${path} is a link that leads to itself. Mend it, then try again.`);
    file = resolve(realpathSync(dirname(file)), readlinkSync(file));
  }
  return file;
}

/** A path with its links resolved, as far as it exists. */
export function realPath(path: string): string {
  return existsSync(path) || dirname(path) === path
    ? realpathSync(path)
    : join(realPath(dirname(path)), basename(path));
}

/** The folders above a file that do not exist yet. */
export function missingFolders(file: string): string[] {
  const dir = dirname(file);
  if (existsSync(dir) ? !statSync(dir).isDirectory() : isLink(dir))
    throw new Error(
      `${dir} should be a folder, but is a file or a broken link. Move it away, then try again.`,
    );
  return existsSync(dir) || dir === file ? [] : [...missingFolders(dir), dir];
}

/** The names in a folder; none if it is not there. */
export function namesIn(dir: string): string[] {
  return existsSync(dir) && statSync(dir).isDirectory() ? readdirSync(dir).sort() : [];
}
