// The plans in which code ticks the boxes of finished tasks.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openFolder, type Project } from '@omk-skills/project';
import { overwriteFile } from '@omk-skills/project/file-changes';
import { waitWhileInUse } from '@omk-skills/project/in-use';
import type { Change, SnapshotReader } from '@omk-skills/project/snapshots';
import { isUnwritable, shortHash } from '@omk-skills/project/storage';
import type { Run } from '@omk-skills/schema';
import { decodeText } from '@omk-skills/text';
import { clearBoxes, type Transitioned, tickTask, untickTask } from '@omk-skills/workflow';
import { refuse } from './problem.ts';

type Tick = Transitioned['ticks'][number];

export function applyTick(file: Uint8Array, { key, untick }: Pick<Tick, 'key' | 'untick'>): Uint8Array {
  return untick ? untickTask(file, key, (text) => untick.includes(shortHash(text))) : tickTask(file, key);
}

export function writeTick(project: Project, tick: Tick): void {
  const { path, worktree } = tick;
  // Only a file that can be read as the project's is written, so no link leads out of it.
  const folder = [project.folderAt(worktree), project].find((one) => one.read(path) !== undefined);
  if (!folder) return;
  const file = join(folder.dir, path);
  try {
    const ticked = applyTick(
      waitWhileInUse(() => readFileSync(file)),
      tick,
    );
    overwriteFile(file, ticked);
  } catch (error) {
    if (isUnwritable(error)) refuse({ kind: 'checklist-unwritable', path, code: error.code });
    throw error;
  }
}

/** A tick makes no result stale, and is no work for a gate or a reviewer to judge. */
export function isOnlyTicked(reader: SnapshotReader, run: Run, change: Change): boolean {
  if (!run.checklists?.includes(change.path)) return false;
  if (!reader.hasTrees(run.start_tree)) return isAsItBegan(reader.dir, run, change.path);
  const contents = reader.contents([change]);
  const [before, after] = [change.before, change.after].map((entry) => contents.get(entry?.id ?? ''));
  return (
    before !== undefined &&
    after !== undefined &&
    clearBoxes(decodeText(before)) === clearBoxes(decodeText(after))
  );
}

/** Without git no earlier text is kept, but a digest of it is. */
function isAsItBegan(dir: string, { pass, task_lists }: Run, path: string): boolean {
  const list = task_lists?.find((one) => one.path === path);
  const digest = pass?.plan?.path === path ? pass.plan.unticked : list?.digests?.unticked;
  return shortHash(clearBoxes(openFolder(dir).read(path) ?? '')) === digest;
}
