import { markTaskListsIdle, takeUsersListEdits } from '../checklist/task-list.ts';
import { editedSince } from '../evidence/changes.ts';
import type { Judge } from '../machine.ts';
import { needs } from '../references.ts';

/** The model has ended its turn, so what changes from here on is the user's. */
export function endTurn(judge: Judge): void {
  const { run, machine, facts } = judge;
  markTaskListsIdle(judge);
  if (needs(machine, 'files')) run.idle_tree ??= facts.snapshot();
}

export function beginTurn(judge: Judge): void {
  const { run, facts } = judge;
  takeUsersListEdits(judge);
  const paths = (run.idle_tree && editedSince(judge, run.idle_tree)) || [];
  delete run.idle_tree;
  if (paths.length > 0)
    run.evidence.excused = [
      ...(run.evidence.excused ?? []),
      { paths, tree: facts.snapshot(), at: facts.now },
    ];
}
