// The plans in which code ticks the boxes of finished tasks.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Project } from '@omk-skills/project';
import { overwriteFile } from '@omk-skills/project/file-changes';
import { waitWhileInUse } from '@omk-skills/project/in-use';
import type { Change, SnapshotReader } from '@omk-skills/project/snapshots';
import { isUnwritable } from '@omk-skills/project/storage';
import type { Run } from '@omk-skills/schema';
import { decodeText } from '@omk-skills/text';
import { clearBoxes, type Transitioned, tickTask } from '@omk-skills/workflow';
import { refuse } from './problem.ts';

export function writeTick(project: Project, { path, worktree, key }: Transitioned['ticks'][number]): void {
  // Only a file that can be read as the project's is written, so no link leads out of it.
  const folder = [project.folderAt(worktree), project].find((one) => one.read(path) !== undefined);
  if (!folder) return;
  const file = join(folder.dir, path);
  try {
    const ticked = tickTask(
      waitWhileInUse(() => readFileSync(file)),
      key,
    );
    overwriteFile(file, ticked);
  } catch (error) {
    if (isUnwritable(error)) refuse({ kind: 'checklist-unwritable', path, code: error.code });
    throw error;
  }
}

/** A tick makes no result stale, and is no work for a gate or a reviewer to judge. */
export function isOnlyTicked(reader: SnapshotReader, { checklists }: Run, change: Change): boolean {
  if (!checklists?.includes(change.path)) return false;
  const contents = reader.contents([change]);
  const [before, after] = [change.before, change.after].map((entry) => contents.get(entry?.id ?? ''));
  return (
    before !== undefined &&
    after !== undefined &&
    clearBoxes(decodeText(before)) === clearBoxes(decodeText(after))
  );
}
