import { lstatSync } from 'node:fs';
import { findObstacle, fromRaw, joinRaw } from '@omk-skills/project/raw-paths';
import { listEntries } from '@omk-skills/project/storage';
import type { UnknownCause } from '../work/changes.ts';
import { type Content, type FileState, isSameState, readState } from './file-state.ts';

/** Why a file is left as it is. */
export type Reason =
  | UnknownCause
  | 'edited'
  | 'shared'
  | 'unseen'
  | 'ignored'
  | 'only-copy'
  | 'not-stored'
  | 'in-the-way'
  | 'no-access';

export interface LeftAlone {
  path: string;
  reason: Reason;
  /** The run that was at work too. */
  otherRun?: string;
}

export interface Step {
  path: string;
  rawPath: string;
  found?: FileState;
  /** Absent when the file is to be deleted. */
  wanted?: Content;
  /** The id that it has in the snapshots. */
  object?: string;
  isInexact?: boolean;
}

/** What one path should become, and when it may be touched. */
export interface Goal {
  rawPath: string;
  wanted(found: FileState | undefined): Pick<Step, 'wanted' | 'object' | 'isInexact'> | 'not-stored';
  objection(found: FileState | undefined): Reason | undefined;
  otherRun?: string;
}

export interface Steps {
  steps: Step[];
  left: LeftAlone[];
  /** Raw paths that are to be gone, and are. A killed undo may have left their folders. */
  gone: string[];
}

export function planSteps(dir: string, goals: Goal[]): Steps {
  const { steps, left, gone }: Steps = { steps: [], left: [], gone: [] };
  for (const { rawPath, wanted, objection, otherRun } of goals.filter((goal) =>
    isProjectFile(goal.rawPath),
  )) {
    const path = fromRaw(rawPath);
    try {
      const found = readState(dir, rawPath);
      const target = wanted(found);
      if (target === 'not-stored') left.push({ path, reason: target });
      else if (isSameState(found, target.wanted)) gone.push(...(found ? [] : [rawPath]));
      else {
        const reason = objection(found);
        if (reason) left.push({ path, reason, ...(reason === 'other-run' && { otherRun }) });
        else steps.push({ path, rawPath, found, ...target });
      }
    } catch (error) {
      if (!isDenied(error)) throw error;
      left.push({ path, reason: 'no-access' });
    }
  }
  const deleted = new Set(steps.flatMap(({ wanted, rawPath }) => (wanted ? [] : rawPath)));
  const blocked = new Set(steps.filter((step) => !step.found && isBlocked(dir, step.rawPath, deleted)));
  for (const { path } of blocked) left.push({ path, reason: 'in-the-way' });
  return { steps: steps.filter((step) => !blocked.has(step)), left, gone };
}

export function isDenied(error: unknown): boolean {
  return ['EACCES', 'EPERM', 'EROFS', 'EBUSY'].includes((error as NodeJS.ErrnoException).code ?? '');
}

/** Paths come from `.omk/`, and none may lead out of the project or into a repository's own files. */
function isProjectFile(rawPath: string): boolean {
  const names = rawPath.split(process.platform === 'win32' ? /[/\\]/ : '/');
  return names.every((name) => !['', '.', '..', '.git'].includes(name.toLowerCase()));
}

/** Whether something that stays is where the file, or one of its folders, has to go. */
export function isBlocked(dir: string, rawPath: string, deleted: Set<string>): boolean {
  const obstacle = findObstacle(dir, rawPath);
  if (obstacle !== undefined) return !deleted.has(obstacle);
  const stays = (path: string, isFolder: boolean): boolean =>
    isFolder
      ? listEntries(joinRaw(dir, path), 'latin1').some((entry) =>
          stays(`${path}/${entry.name}`, entry.isDirectory()),
        )
      : !deleted.has(path);
  const stats = lstatSync(joinRaw(dir, rawPath), { throwIfNoEntry: false });
  return stats !== undefined && stays(rawPath, stats.isDirectory());
}
