import { join } from 'node:path';
import { STATE_DIR } from '@omk-skills/project/paths';
import { acquireLock, ensureDir } from '@omk-skills/project/storage';
import { finishWrites, hasUnfinishedWrites } from './journal.ts';
import type { Damage } from './records.ts';
import { Store } from './store.ts';

export interface Transacted<Result> {
  result: Result;
  damage: Damage[];
}

/**
 * Runs `step` without the lock, which is then held only to save. If another writer came between, the step runs
 * again under the lock; so it must change nothing but the store, and end with `store.stage`.
 */
export function transact<Result>(root: string, step: (store: Store) => Result): Transacted<Result> {
  const attempt = (): { result: Result; store: Store } => {
    const store = new Store(root);
    return { result: step(store), store };
  };
  if (hasUnfinishedWrites(root)) finishKilledWriter(root);
  let outcome = attempt();
  while (outcome.store.records.hasChanges()) {
    const lock = lockState(root);
    try {
      finishWrites(root);
      if (!outcome.store.records.areCurrent()) outcome = attempt();
      if (!lock.isHeld()) continue;
      outcome.store.records.flush();
    } finally {
      lock.release();
    }
    // This process may have stalled between its last look at the lock and its write, and so written over a cancel.
    const overtaken = outcome.store.overtakenRuns();
    if (overtaken.length === 0) break;
    transact(root, (store) => {
      for (const { run_id } of overtaken) store.run(run_id);
      store.stage(() => ({}));
    });
    outcome = attempt();
  }
  return { result: outcome.result, damage: outcome.store.records.damage };
}

function lockState(root: string): ReturnType<typeof acquireLock> {
  ensureDir(root, join(root, STATE_DIR));
  return acquireLock(join(root, STATE_DIR, 'lock'));
}

function finishKilledWriter(root: string): void {
  const lock = lockState(root);
  try {
    finishWrites(root);
  } finally {
    lock.release();
  }
}
