import { posix } from 'node:path';
import type { InputFile, NamedEntry } from '../types.ts';

/** The input's files, and where those of its skills go. */
export interface Places {
  exists(path: string): boolean;
  /** The file at the path, or all that are under it. */
  filesAt(path: string): InputFile[];
  /** Where a skill's file or folder is in the pack, counted as in a bundle: from the folder of all skills. */
  inSkill(path: string): string | undefined;
  pluginDirOf(path: string): string;
}

export function planFileLocations(input: InputFile[], entries: NamedEntry[], pluginDirs: string[]): Places {
  const under = new Map<string, InputFile[]>();
  for (const file of input)
    for (let path = file.path; path !== '.'; path = posix.dirname(path)) {
      if (!under.has(path)) under.set(path, []);
      under.get(path)?.push(file);
    }

  const moved = new Map<string, string>();
  for (const entry of entries.filter(({ kind }) => kind !== 'role')) {
    const dir = posix.dirname(entry.path);
    const hasFolder = /^skill\.md$/i.test(posix.basename(entry.path)) && entry.kind === 'skill';
    for (const { path } of hasFolder ? entry.supportFiles : [])
      for (let step = path; step !== dir; step = posix.dirname(step))
        moved.set(step, posix.join(entry.name, route(dir, step)));
    if (hasFolder) moved.set(dir, entry.name);
    moved.set(entry.path, `${entry.name}/SKILL.md`);
  }
  const deepestFirst = pluginDirs.toSorted((a, b) => b.length - a.length);
  return {
    exists: (path) => under.has(path),
    filesAt: (path) => under.get(path) ?? [],
    inSkill: (path) => moved.get(path),
    pluginDirOf: (path) => deepestFirst.find((dir) => path.startsWith(`${dir}/`)) ?? '.',
  };
}

/** The way from a folder to a path, whatever the current folder is. */
export function route(dir: string, path: string): string {
  return posix.relative(`/${dir}`, `/${path}`) || '.';
}
