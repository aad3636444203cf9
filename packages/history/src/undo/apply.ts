import { chmodSync, copyFileSync, lstatSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, posix } from 'node:path';
import { isSamePath } from '@omk-skills/project';
import { removeFile, removeIfEmpty, removeTree, replaceFile } from '@omk-skills/project/file-changes';
import { findObstacle, fromRaw, joinRaw, listParentFolders } from '@omk-skills/project/raw-paths';
import { randomId } from '@omk-skills/project/storage';
import { type FileState, isSameState, readContent, readState } from './file-state.ts';
import type { UndoPlan } from './plan.ts';
import { saveRecord, type UndoRecord, undoFolder } from './records.ts';
import { isBlocked, isDenied, type LeftAlone, type Step } from './steps.ts';

export interface Undone {
  /** `undo` takes it, to undo this. Absent when no file had to change. */
  id?: string;
  changed: number;
  /** The plan would have changed these. */
  left: LeftAlone[];
}

/**
 * Saves both sides of every file, and only then changes each in one move. So a kill loses nothing: the same undo
 * finishes the job, and an undo of this one takes it back. `onSaved` is called between the two.
 */
export function applyUndo(plan: UndoPlan, onSaved?: (id: string) => void): Undone {
  const { root, dir } = plan;
  const left: LeftAlone[] = [];
  // The user may have taken their time over the question.
  const isAsPlanned = ({ path, rawPath, found }: Step): boolean => {
    const isSame = isSameState(readState(dir, rawPath), found);
    if (!isSame) left.push({ path, reason: 'edited' });
    return isSame;
  };
  const steps = plan.steps.filter(isAsPlanned);
  for (const rawPath of plan.gone) removeEmptyFolders(dir, rawPath);
  if (steps.length === 0) return { changed: 0, left };

  const id = `undo-${randomId()}`;
  const contents = steps.flatMap(({ rawPath, found, wanted }) => [
    ...(found ? [readContent(dir, rawPath, found)] : []),
    ...(wanted ? [wanted] : []),
  ]);
  saveRecord(root, buildRecord(id, plan, steps), contents);
  onSaved?.(id);

  let changed = 0;
  // Deletions first, since a deleted file or folder may be in the place of another.
  for (const step of steps.toSorted((a, b) => Number(Boolean(a.wanted)) - Number(Boolean(b.wanted)))) {
    const { path, rawPath, found, wanted } = step;
    try {
      if (!isAsPlanned(step)) continue;
      if (!found && isBlocked(dir, rawPath, new Set())) {
        left.push({ path, reason: 'in-the-way' });
        continue;
      }
      if (wanted) put(dir, rawPath, wanted, undoFolder(root, id));
      else {
        removeFile(joinRaw(dir, rawPath));
        removeEmptyFolders(dir, rawPath);
      }
      changed++;
    } catch (error) {
      if (!isDenied(error)) throw error;
      left.push({ path, reason: 'no-access' });
    }
  }
  return { id, changed, left };
}

function buildRecord(id: string, { runId, worktree }: UndoPlan, steps: Step[]): UndoRecord {
  const files = steps.map(({ rawPath, found, wanted, object }) => {
    const after = wanted && { hash: wanted.hash, permissions: wanted.permissions };
    return { path: rawPath, before: found, after, object };
  });
  return { format: 1, id, at: new Date().toISOString(), run_id: runId, worktree, files };
}

function put(dir: string, rawPath: string, { hash, permissions }: FileState, saved: string): void {
  const target = joinRaw(dir, rawPath);
  const folder = joinRaw(dir, posix.dirname(rawPath));
  // It holds nothing but empty folders.
  if (lstatSync(target, { throwIfNoEntry: false })?.isDirectory()) removeTree(target);
  mkdirSync(folder, { recursive: true });
  const moveFrom = (temporary: Buffer): void => {
    removeFile(temporary);
    replaceFile(target, temporary, () => {
      if (permissions === undefined) symlinkSync(readFileSync(join(saved, hash)), temporary);
      else {
        copyFileSync(join(saved, hash), temporary);
        chmodSync(temporary, permissions);
      }
    });
  };
  try {
    moveFrom(Buffer.from(join(saved, 'next.tmp')));
  } catch (error) {
    // A worktree may be on another disk.
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
    moveFrom(Buffer.concat([folder, Buffer.from('/.omk-undo.tmp')]));
  }
}

/** As git does, all but the one that the user is in. */
function removeEmptyFolders(dir: string, rawPath: string): void {
  if (findObstacle(dir, rawPath) !== undefined) return;
  for (const folder of listParentFolders(rawPath).reverse()) {
    try {
      if (isSamePath(join(dir, fromRaw(folder)), '.') || !removeIfEmpty(joinRaw(dir, folder))) return;
    } catch {
      // It is not ours to remove.
      return;
    }
  }
}
