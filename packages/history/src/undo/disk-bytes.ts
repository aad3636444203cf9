import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findRepository, tryGit } from '@omk-skills/project/git';
import * as paths from '@omk-skills/project/paths';
import { joinRaw, readManifest } from '@omk-skills/project/snapshots';
import { routeTo } from '@omk-skills/project/storage';
import { type IndexEntry, indexEntriesIn } from '../indexes.ts';
import type { RunChange } from '../work/changes.ts';
import { statsInside } from '../work/disk.ts';
import type { Place } from '../work/place.ts';
import { readBlobs } from './blobs.ts';

// A snapshot has a file as git stores it: perhaps with other line endings, or as the pointer of a filter such as LFS.

const LARGEST_TEXT = 32 * 1024 * 1024;

export interface DiskBytes {
  bytes: Buffer;
  /** They are known to differ from what was on disk, as with mixed line endings under core.autocrlf. */
  isInexact?: boolean;
}

/** The bytes on disk before a change, if they are stored. `starts` are the snapshots at which the runs began. */
export function diskBytesIn(
  place: Place,
  changes: RunChange[],
  starts: string[],
): (change: RunChange) => DiskBytes | undefined {
  const { root } = place;
  const blobs = readBlobs(place, changes);
  const indexed = new Map<string, IndexEntry[]>();
  for (const start of new Set(starts))
    for (const entry of indexEntriesIn(root, paths.keptIndexesDir(root, start)))
      if (entry.size > 0 && blobs.has(entry.id))
        indexed.set(entry.id, [...(indexed.get(entry.id) ?? []), entry]);

  return (change) => {
    const { rawPath, before, base } = change;
    const blob = before && blobs.get(before.id);
    if (!blob) return undefined;
    if (before.mode === '120000' || blob.length === 0) return { bytes: blob };
    const isCommit = readManifest(root, base)?.trees?.['']?.includes(':') === true;
    const size = isCommit ? undefined : sizeOf(rawPath, indexed.get(before.id) ?? []);
    if (blob.length === size) return { bytes: blob };
    const crlf = withEndings(blob, '\r\n');
    if (crlf.length === size) return { bytes: crlf };
    const checkout = checkedOut(place, change) ?? blob;
    if (size !== undefined) return { bytes: checkout, isInexact: checkout.length !== size };
    const isFiltered = !checkout.equals(blob) && !checkout.equals(crlf);
    if (isCommit || isFiltered || !statsInside(place.dir, rawPath)?.isFile()) return { bytes: checkout };
    return { bytes: hasConvertedEndings(place, change) ? crlf : blob };
  };
}

/** The project may lie below the top of its repository, or the file in a repository below the project. */
function sizeOf(path: string, entries: IndexEntry[]): number | undefined {
  const isSame = (other: IndexEntry): boolean =>
    other.path.endsWith(`/${path}`) || path.endsWith(`/${other.path}`);
  return (entries.find((entry) => entry.path === path) ?? entries.find(isSame))?.size;
}

function withEndings(bytes: Buffer, ending: string): Buffer {
  if (bytes.length > LARGEST_TEXT) return bytes;
  return Buffer.from(bytes.toString('latin1').replace(/\r?\n/g, ending), 'latin1');
}

/** As the user's own git would write it, with their filters. A hook may not run those, but this is their command. */
function checkedOut({ root, dir }: Place, { path, before }: RunChange): Buffer | undefined {
  const top = findRepository(dirname(join(dir, path)))?.top;
  if (!top || !before) return undefined;
  const objects = JSON.stringify(join(root, paths.SNAPSHOTS_DIR, 'objects'));
  const args = ['cat-file', '--filters', `--path=${routeTo(top, join(dir, path))}`, before.id];
  const { ok, stdout } = tryGit(args, { cwd: top, variables: { GIT_ALTERNATE_OBJECT_DIRECTORIES: objects } });
  return ok ? stdout : undefined;
}

/** Whether the file has CRLF on disk now, and LF in the snapshots. */
function hasConvertedEndings({ dir, reader }: Place, { path, rawPath }: RunChange): boolean {
  if ((statsInside(dir, rawPath)?.size ?? 0) > LARGEST_TEXT) return false;
  const onDisk = readFileSync(joinRaw(dir, rawPath));
  const lf = withEndings(onDisk, '\n');
  const id = lf.length < onDisk.length ? reader.files(reader.current())?.get(path)?.id : undefined;
  const hash = createHash(id?.length === 64 ? 'sha256' : 'sha1');
  return hash.update(`blob ${lf.length}\0`).update(lf).digest('hex') === id;
}
