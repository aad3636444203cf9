import { createHash } from 'node:crypto';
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
import type { OutputFile } from '@omk-skills/adapter-kit/build';
import { waitWhileInUse } from '@omk-skills/project/in-use';
import type { FileState } from './change.ts';
import { readChunks } from './chunks.ts';

/** Past this, a file is not read whole to look at its line endings. */
export const MAX_TEXT_BYTES = 8 * 2 ** 20;

export function readState(file: string): FileState | undefined {
  if (!existsSync(file)) return undefined;
  const stats = statSync(file);
  if (!stats.isFile()) throw new Error(`${file} should be a file, but is not. Move it away, then try again.`);
  const hash = createHash('sha256');
  for (const chunk of readChunks(file)) hash.update(chunk);
  return {
    hash: hash.digest('hex'),
    mode: stats.mode & 0o7777,
    source: file,
    get contents() {
      return waitWhileInUse(() => readFileSync(file));
    },
  };
}

/** A file on disk as a bundle's file at `path`, without its bytes in memory. */
export function storedFile(path: string, file: string): OutputFile | undefined {
  const state = readState(file);
  return (
    state && {
      path,
      executable: (state.mode & 0o100) !== 0,
      stored: { file, hash: state.hash },
      get contents() {
        return state.contents;
      },
    }
  );
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Everything under a folder that is not itself a folder. */
export function filesUnder(dir: string): string[] {
  return readdirSync(dir, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(join(dir, entry.name)) : [join(dir, entry.name)],
  );
}

export function isLink(path: string): boolean {
  return isFolder(dirname(path)) && lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === true;
}

const MAX_LINKS = 40;

/** The file that a link ends at, even if that does not exist yet. */
export function followLinks(path: string): string {
  let file = path;
  for (let hops = 0; isLink(file); hops++) {
    if (hops === MAX_LINKS)
      throw new Error(`${path} is a link that leads to itself. Fix it, then try again.`);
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

/** The folders above the files that do not exist yet, outer ones first. One may take the place of a file that is `removed`. */
export function missingFolders(files: string[], removed: Set<string>): string[] {
  const seen = new Set<string>();
  const listAbove = (path: string): string[] => {
    const dir = dirname(path);
    if (seen.has(dir)) return [];
    seen.add(dir);
    if (removed.has(dir)) return [dir];
    if (existsSync(dir) ? !statSync(dir).isDirectory() : isLink(dir))
      throw new Error(
        `${dir} should be a folder, but is a file or a broken link. Move it away, then try again.`,
      );
    return existsSync(dir) || dir === path ? [] : [...listAbove(dir), dir];
  };
  return files.flatMap(listAbove);
}
