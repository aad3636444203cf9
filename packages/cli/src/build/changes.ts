import { lstatSync, readFileSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import type { OutputFile } from '@omk-skills/adapter-kit/build';
import { BUNDLE_PATHS } from '@omk-skills/bundle';
import type { Bundle } from '@omk-skills/compiler';
import { isInside } from '@omk-skills/project';
import { unlessGone } from './unless-gone.ts';

/** What a build has to do to a bundle's folder. */
export interface Changes {
  added: OutputFile[];
  changed: OutputFile[];
  /** Only files that the previous bundle listed: the rest is not ours. */
  removed: string[];
}

export const countChanges = ({ added, changed, removed }: Changes): number =>
  added.length + changed.length + removed.length;

export function changesOnDisk({ files, manifest }: Bundle, dir: string): Changes {
  if (!lstatSync(dir, { throwIfNoEntry: false })) return { added: files, changed: [], removed: [] };
  const states = files.map((file) => compareWithDisk(file, join(dir, file.path)));
  return {
    added: files.filter((_, index) => states[index] === 'absent'),
    changed: files.filter((_, index) => states[index] === 'differs'),
    removed: readListedFiles(dir).filter(
      (path) => !Object.hasOwn(manifest.files, path) && isInside(dir, join(dir, path)),
    ),
  };
}

/** For a folder that is known to hold `previous`, which spares reading it. */
export function changesSince(previous: Bundle, { files }: Bundle): Changes {
  const before = new Map(previous.files.map((file) => [file.path, file]));
  const changes: Changes = { added: [], changed: [], removed: [] };
  for (const file of files) {
    const old = before.get(file.path);
    before.delete(file.path);
    if (!old) changes.added.push(file);
    else if (!old.executable !== !file.executable || !areEqual(old.contents, file.contents))
      changes.changed.push(file);
  }
  return { ...changes, removed: [...before.keys()] };
}

function compareWithDisk(output: OutputFile, file: string): 'absent' | 'differs' | 'same' {
  const stats = unlessGone(() => lstatSync(file));
  if (!stats) return 'absent';
  return stats.isFile() && hasMode(stats, output) && areEqual(readFileSync(file), output.contents)
    ? 'same'
    : 'differs';
}

export function hasMode({ mode }: Stats, { executable }: OutputFile): boolean {
  return process.platform === 'win32' || !(mode & 0o100) === !executable;
}

function areEqual(a: OutputFile['contents'], b: OutputFile['contents']): boolean {
  if (typeof a === 'string' && typeof b === 'string') return a === b;
  const bytes = (contents: OutputFile['contents']): Uint8Array =>
    typeof contents === 'string' ? Buffer.from(contents) : contents;
  return Buffer.compare(bytes(a), bytes(b)) === 0;
}

function readListedFiles(dir: string): string[] {
  try {
    return Object.keys(JSON.parse(readFileSync(join(dir, BUNDLE_PATHS.manifest), 'utf8')).files);
  } catch {
    // A first build, or a damaged manifest: nothing is known to be ours.
    return [];
  }
}
