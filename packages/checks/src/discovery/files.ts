import { posix } from 'node:path';
import type { Json } from '@omk-skills/text';
import { parseJson } from '../commands/script-files.ts';
import type { listScriptSteps, listSteps } from '../commands/scripts.ts';
import type { readSteps } from '../commands/steps.ts';

/** Paths are from the project's root. */
export interface ProjectFiles {
  exists(path: string): boolean;
  read(path: string): string | undefined;
  /** Names, with folders ending in `/`. Empty when the folder is absent. */
  list(dir: string): string[];
}

/** What a finder is handed, since the tables behind it are built from the ecosystems' own folders. */
export interface FinderTools {
  isInstalled(program: string): boolean;
  readSteps: typeof readSteps;
  listSteps: typeof listSteps;
  listScriptSteps: typeof listScriptSteps;
}

/** One folder of the project, with paths from that folder. */
export interface Folder extends ProjectFiles, FinderTools {
  path: string;
  root: ProjectFiles;
}

export function openSubfolder(root: ProjectFiles, path: string, tools: FinderTools): Folder {
  const listings = new Map<string, string[]>();
  const list = (dir: string): string[] => {
    const names = listings.get(dir) ?? root.list(posix.join(path, dir)).toSorted();
    listings.set(dir, names);
    return names;
  };
  return {
    ...tools,
    path,
    root,
    list,
    exists: (file) => root.exists(posix.join(path, file)),
    read: (file) => root.read(posix.join(path, file)),
  };
}

export function listSubfolders(files: ProjectFiles, dir: string): string[] {
  return files
    .list(dir)
    .filter((name) => name.endsWith('/'))
    .map((name) => posix.join(dir, name.slice(0, -1)));
}

export function listFiles(files: ProjectFiles, dir: string, name: RegExp): string[] {
  return files
    .list(dir)
    .filter((one) => name.test(one))
    .map((one) => posix.join(dir, one));
}

/** The value of the first file that exists. */
export function chooseByFile(files: ProjectFiles, values: Record<string, string>): string | undefined {
  return Object.entries(values).find(([file]) => files.exists(file))?.[1];
}

export function mentions(files: ProjectFiles, paths: string[], pattern: RegExp): boolean {
  return paths.some((path) => pattern.test(files.read(path) ?? ''));
}

export function readJson(files: ProjectFiles, path: string): Json {
  return parseJson(files.read(path));
}
