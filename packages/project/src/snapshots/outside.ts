// A check may read a file that no snapshot holds, such as an ignored build's output. Its time of change still tells.
import { join } from 'node:path';
import { isLog, isReport } from '../file-kinds.ts';
import { listEntries } from '../folder.ts';
import { joinRaw, statFile, toRaw } from '../raw-paths.ts';
import type { SnapshotReader } from './snapshots.ts';
import { MAX_WALKED_FILES, NEVER_SOURCE } from './walk.ts';

/** Tools write to these by themselves, and no check is about them. */
const TOOL_FOLDER = /^(?:\.\w*cache|\.turbo|\.gradle|\.idea|\.tox|venv|coverage|htmlcov|\.nyc_output)$/;

/** Of the files that `counts` picks, those that the current snapshot lacks and that changed after `time`. */
export function listChangedOutside(
  reader: SnapshotReader,
  time: string,
  counts: (path: string) => boolean,
): string[] {
  const since = Date.parse(time);
  const changed = reader
    .remember('files on disk', () => listOnDisk(reader))
    .filter((path) => counts(path) && !isLog(path) && !isReport(path))
    .filter((path) => Math.floor(statFile(joinRaw(reader.dir, toRaw(path)))?.ctimeMs ?? 0) > since);
  return changed.filter((path) => !reader.files(reader.current())?.has(path)).sort();
}

/** The nearest to the top come first. */
function listOnDisk(reader: SnapshotReader): string[] {
  const files: string[] = [];
  const folders = [''];
  const ownTrees = reader.manifest(reader.current())?.trees ?? {};
  for (const prefix of folders) {
    if (files.length >= MAX_WALKED_FILES) break;
    const entries = listEntries(join(reader.dir, prefix));
    // Another worktree, or a tool's own clone.
    if (prefix && !Object.hasOwn(ownTrees, prefix) && entries.some(({ name }) => name === '.git')) continue;
    for (const entry of entries.filter(({ name }) => !NEVER_SOURCE.includes(name))) {
      if (!entry.isDirectory()) files.push(prefix + entry.name);
      else if (!TOOL_FOLDER.test(entry.name)) folders.push(`${prefix}${entry.name}/`);
    }
  }
  return files;
}
