// What `undo` needs to know of the files at the start of a turn, and git has no record of.
import { asRecord } from '@omk-skills/text';
import { joinRaw, statFile, toRaw } from '../raw-paths.ts';
import { readRecord, saveRecord } from './manifest.ts';

export interface Survey {
  /** By raw path. The size is that on disk, from which the line endings can be told. */
  files: Map<string, { size: number; permissions: number }>;
  /** The size of each ignored file, by path. */
  ignored: Map<string, number>;
}

/** As stored: one value for each of the snapshot's files, in the order of their paths, which are not repeated. */
interface SurveyRecord {
  sizes: number[];
  /** Only where they differ from those of the file before. */
  permissions: Record<number, number>;
  ignored: Record<string, number>;
}

export function saveSurvey(root: string, dir: string, rawPaths: string[], ignored: string[]): string {
  const record: SurveyRecord = { sizes: [], permissions: {}, ignored: {} };
  let previous: number | undefined;
  for (const [index, rawPath] of rawPaths.toSorted().entries()) {
    const { size = 0, mode = 0o644 } = statFile(joinRaw(dir, rawPath)) ?? {};
    record.sizes.push(size);
    if (mode !== previous) record.permissions[index] = mode & 0o777;
    previous = mode;
  }
  record.ignored = Object.fromEntries(
    ignored.map((path) => [path, statFile(joinRaw(dir, toRaw(path)))?.size ?? 0]),
  );
  return saveRecord(root, record);
}

export function readSurvey(root: string, id: string, rawPaths: string[]): Survey | undefined {
  const record = readRecord(root, id);
  const sizes = record?.sizes;
  if (!record || !Array.isArray(sizes) || sizes.length !== rawPaths.length) return undefined;
  const files: Survey['files'] = new Map();
  const changes = asRecord(record.permissions);
  let permissions = 0;
  for (const [index, rawPath] of rawPaths.toSorted().entries()) {
    permissions = Number(changes[index] ?? permissions) & 0o777;
    files.set(rawPath, { size: Number(sizes[index]), permissions });
  }
  const ignored = Object.entries(asRecord(record.ignored)).map(
    ([path, size]) => [path, Number(size)] as const,
  );
  return { files, ignored: new Map(ignored) };
}
