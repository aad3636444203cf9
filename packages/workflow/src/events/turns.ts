import { editedSince } from '../evidence/changes.ts';
import type { Judge } from '../machine.ts';
import { needs } from '../references.ts';

/** The model has ended its turn, so what changes from here on is the user's. */
export function endTurn({ run, machine, facts }: Judge): void {
  if (needs(machine, 'files')) run.idle_tree ??= facts.snapshot();
}

export function beginTurn(judge: Judge): void {
  const { run, facts } = judge;
  const paths = (run.idle_tree && editedSince(judge, run.idle_tree)) || [];
  delete run.idle_tree;
  if (paths.length > 0)
    run.evidence.excused = [
      ...(run.evidence.excused ?? []),
      { paths, tree: facts.snapshot(), at: facts.now },
    ];
}
