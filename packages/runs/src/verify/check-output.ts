import { findOutputFolder, isLog, isReport, isSource } from '@omk-skills/project/file-kinds';
import type { SnapshotReader } from '@omk-skills/project/snapshots';
import type { Run } from '@omk-skills/schema';

/**
 * Sorts the files that changed while the checks ran. One is their output if tools write files of its kind, or if it
 * is no source file and the checks did the same to it last time, with nobody touching it between.
 */
export function sortChanges(
  { evidence }: Run,
  reader: SnapshotReader,
  before: string,
  after: string,
): { outputs: string[]; edited: string[] } {
  const changed = reader.compare(before, after)?.map(({ path }) => path) ?? ['.'];
  const previous = evidence.verifications?.at(-1);
  const between = previous?.changed && reader.compare(previous.tree, before)?.map(({ path }) => path);
  const repeated = new Set(between ? previous?.changed?.filter((path) => !between.includes(path)) : []);
  const known = new Set(evidence.byproducts);

  let earlierFolders: Set<string | undefined> | undefined;
  const isOutput = (path: string): boolean => {
    if (known.has(path) || isLog(path) || isReport(path)) return true;
    const folder = findOutputFolder(path);
    if (!isSource(path)) return folder !== undefined || repeated.has(path);
    // A `build/` that was there before may hold the project's own scripts.
    earlierFolders ??= new Set([...(reader.files(before)?.keys() ?? [])].map(findOutputFolder));
    return folder !== undefined && !earlierFolders.has(folder);
  };
  return { outputs: changed.filter(isOutput), edited: changed.filter((path) => !isOutput(path)) };
}
