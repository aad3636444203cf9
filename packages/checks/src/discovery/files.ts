import { posix } from 'node:path';
import { parse } from 'jsonc-parser';

/** Paths are from the project's root. */
export interface ProjectFiles {
  exists(path: string): boolean;
  read(path: string): string | undefined;
  /** Names, with folders ending in `/`. Empty when the folder is absent. */
  list(dir: string): string[];
}

/** One folder of the project, with paths from that folder. */
export interface Folder extends ProjectFiles {
  path: string;
  root: ProjectFiles;
}

export function openFolder(root: ProjectFiles, path: string): Folder {
  const listings = new Map<string, string[]>();
  const list = (dir: string): string[] => {
    const names = listings.get(dir) ?? root.list(posix.join(path, dir)).toSorted();
    listings.set(dir, names);
    return names;
  };
  return {
    path,
    root,
    list,
    exists: (file) => root.exists(posix.join(path, file)),
    read: (file) => root.read(posix.join(path, file)),
  };
}

export function subfolders(files: ProjectFiles, dir: string): string[] {
  return files.list(dir).flatMap((name) => (name.endsWith('/') ? posix.join(dir, name.slice(0, -1)) : []));
}

/** The value of the first file that exists. */
export function byFile(files: ProjectFiles, values: Record<string, string>): string | undefined {
  return Object.entries(values).find(([file]) => files.exists(file))?.[1];
}

export function mentions(files: ProjectFiles, paths: string[], pattern: RegExp): boolean {
  return paths.some((path) => pattern.test(files.read(path) ?? ''));
}

/** Lenient, since a broken manifest may be the very thing to fix. */
export function readJson(files: ProjectFiles, path: string): Record<string, unknown> {
  return fieldsOf(parse(files.read(path) ?? ''));
}

export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
}
