import { lstatSync, type Stats } from 'node:fs';
import { joinRaw, statFile } from '@omk-skills/project/snapshots';

/** The folders on the way to a path, the outermost first. */
export function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

/** The first folder on a raw path's way that is a file or a link instead. */
export function notAFolderOn(dir: string, rawPath: string): string | undefined {
  return foldersOf(rawPath).find(
    (folder) => lstatSync(joinRaw(dir, folder), { throwIfNoEntry: false })?.isDirectory() === false,
  );
}

/** Of a file or a link. What lies behind a link to a folder is not at this path. */
export function statsInside(dir: string, rawPath: string): Stats | undefined {
  const stats = statFile(joinRaw(dir, rawPath));
  return stats && notAFolderOn(dir, rawPath) === undefined ? stats : undefined;
}
