import { worded } from '@omk-skills/hooks';
import { openProject } from '@omk-skills/project';
import type { Workspace } from '@omk-skills/runs';
import { Store } from '@omk-skills/runs';

/** Reads the project afresh, and saves nothing. */
export function lookAt<Result>(root: string, step: (workspace: Workspace) => Result): Result {
  return worded(() =>
    step({ project: openProject(root), store: new Store(root), now: new Date().toISOString() }),
  );
}
