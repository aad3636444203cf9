import { type Dirent, existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { decodeText } from '@omk-skills/text';

/** The files under a folder at one moment: each is read once, on first use. */
export interface Folder {
  dir: string;
  exists(path: string): boolean;
  /** A text file inside it; undefined for anything else. */
  read(path: string): string | undefined;
  /** The names in a subfolder; those of folders end in a slash. */
  list(dir: string): string[];
  /** The names of the files in a subfolder. */
  newestFirst(dir: string): string[];
}

const MAX_FILE_BYTES = 4 * 1024 * 1024;

export function openFolder(root: string): Folder {
  const texts = new Map<string, string | undefined>();
  return {
    dir: root,
    exists: (path) => existsSync(join(root, path)),
    read: (path) => {
      if (!texts.has(path)) texts.set(path, readInside(root, path));
      return texts.get(path);
    },
    list: (dir) => listEntries(join(root, dir)).map((entry) => entry.name + (entry.isDirectory() ? '/' : '')),
    newestFirst: (dir) =>
      listEntries(join(root, dir))
        .filter((entry) => entry.isFile())
        .map(({ name }) => ({ name, time: statSync(join(root, dir, name)).mtimeMs }))
        .sort((a, b) => b.time - a.time)
        .map(({ name }) => name),
  };
}

export function staysInside(root: string, path: string): boolean {
  const route = relative(root, resolve(root, path));
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}

/** From one folder to another, with forward slashes. */
export function routeTo(from: string, to: string): string {
  return relative(from, to).replaceAll(sep, '/');
}

/** Hooks run outside the sandbox, so a path or a link from `.omk/` must not lead them out of the project. */
function readInside(root: string, path: string): string | undefined {
  const file = resolve(root, path);
  if (!existsSync(file) || !staysInside(realpathSync(root), realpathSync(file))) return undefined;
  const stats = statSync(file);
  return stats.isFile() && stats.size <= MAX_FILE_BYTES ? decodeText(readFileSync(file)) : undefined;
}

export function listEntries(dir: string | Buffer, encoding: BufferEncoding = 'utf8'): Dirent[] {
  try {
    return readdirSync(dir, { withFileTypes: true, encoding });
  } catch {
    // It is missing, or not ours to read.
    return [];
  }
}

export function isInside(dir: string, path: string): boolean {
  const route = relative(dir, path);
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/** On Windows, `c:\work` and `C:\Work` are one folder, and a harness may name either. */
export function isSamePath(one: string, other: string): boolean {
  return relative(one, other) === '';
}
