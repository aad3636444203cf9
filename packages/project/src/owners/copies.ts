// Keys do not stay in the file whose name gives them away: `cp .env env.backup` puts them into a diff.
import { readFileSync } from 'node:fs';
import { decodeText } from '@omk-skills/text';
import { isCredentials } from '../file-kinds.ts';
import { joinRaw, statInside, toRaw } from '../raw-paths.ts';
import type { Change } from '../snapshots/compare.ts';
import type { SnapshotReader } from '../snapshots/snapshots.ts';

/** No diff shows a larger file. */
const LARGEST_READ = 1024 * 1024;
/** A shorter line, such as a brace, is in many files. */
const SHORTEST_LINE = 8;

/** The changes that would show a copy of a credentials file, or an exact copy of one of the `ignored`, given by size. */
export function listCopies(
  reader: SnapshotReader,
  changes: Change[],
  ignored: Map<string, number>,
): Change[] {
  if (changes.length === 0) return [];
  const changedCredentials = changes.filter(({ path }) => isCredentials(path));
  const paths = [...(reader.files(reader.current())?.keys() ?? []), ...ignored.keys()];
  const credentials = [
    ...paths.filter(isCredentials).map((path) => readFromDisk(reader, path)),
    ...reader.contents(changedCredentials).values(),
  ].map(splitLines);
  if (credentials.length + ignored.size === 0) return [];

  const contents = reader.contents(changes);
  const ignoredFiles = [...ignored];
  const isCopyOfIgnored = (path: string, bytes: Buffer): boolean =>
    ignoredFiles.some(
      ([other, size]) =>
        size === bytes.length && other !== path && readFromDisk(reader, other)?.equals(bytes),
    );
  return changes.filter(({ path, before, after }) => {
    const [old, now] = [before, after].map((entry) => entry && contents.get(entry.id));
    if (now?.length && isCopyOfIgnored(path, now)) return true;
    const [oldLines, newLines] = [splitLines(old), splitLines(now)];
    return credentials.some(
      (lines) => showsCopy(lines, newLines, oldLines) || showsCopy(lines, oldLines, newLines),
    );
  });
}

/** One side has most of the lines, and the diff has one of them. An edit elsewhere in `.env.example` shows none. */
function showsCopy(original: Set<string>, side: Set<string>, otherSide: Set<string>): boolean {
  if (side.size <= original.size / 2) return false;
  const shared = [...original].filter((line) => side.has(line));
  return shared.length > original.size / 2 && shared.some((line) => !otherSide.has(line));
}

function splitLines(bytes: Buffer | undefined): Set<string> {
  const lines = bytes ? decodeText(bytes).split('\n') : [];
  return new Set(
    lines.map((line) => line.trim()).filter((line) => line.length >= SHORTEST_LINE && !line.startsWith('#')),
  );
}

function readFromDisk({ dir }: SnapshotReader, path: string): Buffer | undefined {
  const stats = statInside(dir, toRaw(path));
  if (!stats?.isFile() || stats.size > LARGEST_READ) return undefined;
  try {
    return readFileSync(joinRaw(dir, toRaw(path)));
  } catch {
    // What the user may not read, the model cannot have copied.
    return undefined;
  }
}
