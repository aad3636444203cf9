// A snapshot has a file as git stores it: perhaps with other line endings, or as the pointer of a filter such as LFS.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { routeTo } from '../folder.ts';
import { tryGit } from '../git.ts';
import { fileName, KEPT_OBJECTS_DIR, OBJECTS_DIR, SNAPSHOTS_DIR } from '../paths.ts';
import { joinRaw, statInside } from '../raw-paths.ts';
import { findRepository } from '../repository.ts';
import { type IndexEntry, listIndexEntries } from '../snapshots/index-entries.ts';
import type { SnapshotReader } from '../snapshots/snapshots.ts';
import type { RunChange } from './attribute.ts';

type FileChange = Omit<RunChange, 'unknown'>;

const LARGEST_TEXT = 32 * 1024 * 1024;

export interface DiskBytes {
  bytes: Buffer;
  /** They are known to differ from what was on disk, as with mixed line endings under core.autocrlf. */
  isInexact?: boolean;
}

/** The bytes on disk before a change, if they are stored. `starts` are the snapshots at which the runs began. */
export function readOriginals(
  reader: SnapshotReader,
  changes: FileChange[],
  starts: string[],
): (change: FileChange) => DiskBytes | undefined {
  const earlierSides = changes.map((change) => ({ ...change, after: undefined }));
  const blobs = reader.contents(earlierSides, Number.POSITIVE_INFINITY);
  const indexed = readCopiedIndexes(reader.root, starts);

  return (change) => {
    const { rawPath, before, base, isPulled } = change;
    const blob = before && blobs.get(before.id);
    if (!blob) return undefined;
    if (before.mode === '120000' || blob.length === 0) return { bytes: blob };
    const isCommit = isPulled || reader.manifest(base.tree ?? '')?.trees?.['']?.includes(':') === true;
    const size = isCommit
      ? undefined
      : (reader.readSurvey(base)?.files.get(rawPath)?.size ??
        findSize(rawPath, indexed.get(before.id) ?? []));
    if (blob.length === size) return { bytes: blob };
    const crlf = withEndings(blob, '\r\n');
    if (crlf.length === size) return { bytes: crlf };
    const checkout = checkOut(reader, change) ?? blob;
    if (size !== undefined) return { bytes: checkout, isInexact: checkout.length !== size };
    const isFiltered = !checkout.equals(blob) && !checkout.equals(crlf);
    if (isCommit || isFiltered || !statInside(reader.dir, rawPath)?.isFile()) return { bytes: checkout };
    return { bytes: hasConvertedEndings(reader, change) ? crlf : blob };
  };
}

/** A run from before surveys has its sizes in a copy of the indexes. The entries are by id. */
function readCopiedIndexes(root: string, starts: string[]): Map<string, IndexEntry[]> {
  const indexed = new Map<string, IndexEntry[]>();
  for (const start of new Set(starts))
    for (const entry of listIndexEntries(root, join(root, SNAPSHOTS_DIR, `${fileName(start)}.indexes`)))
      if (entry.size > 0) indexed.set(entry.id, [...(indexed.get(entry.id) ?? []), entry]);
  return indexed;
}

/** The project may lie below the top of its repository, or the file in a repository below the project. */
function findSize(path: string, entries: IndexEntry[]): number | undefined {
  const isSame = (other: IndexEntry): boolean =>
    other.path.endsWith(`/${path}`) || path.endsWith(`/${other.path}`);
  return (entries.find((entry) => entry.path === path) ?? entries.find(isSame))?.size;
}

function withEndings(bytes: Buffer, ending: string): Buffer {
  if (bytes.length > LARGEST_TEXT) return bytes;
  return Buffer.from(bytes.toString('latin1').replace(/\r?\n/g, ending), 'latin1');
}

/** As the user's own git would write it, with their filters. A hook may not run those, but this is their command. */
function checkOut({ root, dir }: SnapshotReader, { path, before }: FileChange): Buffer | undefined {
  const top = findRepository(dirname(join(dir, path)))?.top;
  if (!top || !before) return undefined;
  const stores = [join(root, OBJECTS_DIR), join(root, KEPT_OBJECTS_DIR, String(before.id.length))];
  const objects = stores.map((store) => JSON.stringify(store)).join(delimiter);
  const args = ['cat-file', '--filters', `--path=${routeTo(top, join(dir, path))}`, before.id];
  const { ok, stdout } = tryGit(args, { cwd: top, variables: { GIT_ALTERNATE_OBJECT_DIRECTORIES: objects } });
  return ok ? stdout : undefined;
}

/** Whether the file has CRLF on disk now, and LF in the snapshots. */
function hasConvertedEndings(reader: SnapshotReader, { path, rawPath }: FileChange): boolean {
  const { dir } = reader;
  if ((statInside(dir, rawPath)?.size ?? 0) > LARGEST_TEXT) return false;
  const onDisk = readFileSync(joinRaw(dir, rawPath));
  const lf = withEndings(onDisk, '\n');
  const id = lf.length < onDisk.length ? reader.files(reader.current())?.get(path)?.id : undefined;
  const hash = createHash(id?.length === 64 ? 'sha256' : 'sha1');
  return hash.update(`blob ${lf.length}\0`).update(lf).digest('hex') === id;
}
