import { pauseReason } from '@omk-skills/messages';
import { openProject } from '@omk-skills/project';
import { judge, type Transacted, transact, type Workspace } from '@omk-skills/runs';
import { computedFields } from '@omk-skills/workflow';

/** Runs `step` as one transaction. If another writer comes between it runs again, so it must change only the store. */
export function inProject<Result>(root: string, step: (workspace: Workspace) => Result): Transacted<Result> {
  const project = openProject(root);
  return transact(root, (store) => {
    const workspace = { project, store, now: new Date().toISOString() };
    const result = step(workspace);
    // For programs that read a run's file.
    for (const run of store.changedRuns()) {
      run.computed = computedFields(judge(workspace, run));
      run.reason = pauseReason(run);
    }
    return result;
  });
}
