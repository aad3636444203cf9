// What a run learns about the conversation that works on it.
import type { Definition, Driving, Run } from '@omk-skills/schema';
import type { Judge } from '../machine.ts';
import { listTurns } from '../turns.ts';
import { addNote, markProgress } from './lifecycle.ts';
import { beginTurn, endTurn, noteWork } from './turns.ts';

export type Owner = Pick<Run, 'session_id' | 'unproven'>;

/** Gives a run that waits for a conversation to one. Unlike a resumption, it renews no budget. */
export function attach(chain: Judge[], { session_id, unproven }: Owner): void {
  for (const { run } of chain) {
    run.session_id = session_id;
    run.unproven = [...unproven];
  }
}

/** Takes a run from its conversation, and keeps it for the next one that this driver starts. */
export function reserve(chain: Judge[], driver: string, driving: Driving | undefined): void {
  // The turn goes on from task to task, so that the caller's record does not grow with each.
  const isBetweenTasks = chain[0]?.run.handed_back?.for === 'next-task';
  for (const judge of chain) {
    const { run, facts } = judge;
    if (run.session_id && !isBetweenTasks) {
      endTurn(judge);
      beginTurn(judge);
      addNote(judge, 'resumed');
      markProgress(judge);
    } else if (listTurns(run).at(-1)?.to) beginTurn(judge);
    Object.assign(run, { session_id: '', driver, driving, stalls: 0, updated_at: facts.now });
    delete run.waiting;
    delete run.handed_back;
  }
}

export function recordHook({ run }: Judge): void {
  run.unproven = run.unproven.filter((what) => what !== 'hooks');
}

/** A command that changes a run shows that the model is at work, and can write. */
export function recordCommand({ run, facts }: Judge, chain: Judge[]): void {
  for (const judge of chain) {
    judge.run.unproven = judge.run.unproven.filter((what) => what !== 'writes');
    noteWork(judge);
  }
  run.updated_at = facts.now;
  delete run.waiting;
}

/** What has been found out about a run since it was saved. All that is absent stays as it is. */
export interface CatchUp {
  /** Where the work is now done: in that worktree, or with none in the checkout where it began. */
  movedTo?: { worktree: Run['worktree'] };
  /** For a run whose first snapshot is gone, or that never had one. */
  firstSnapshot?: string;
  /** For a run of format 1, which kept no phase texts. */
  texts?: Pick<Definition, 'sections' | 'harness'>;
}

export function catchUp({ run }: Judge, { movedTo, firstSnapshot, texts }: CatchUp): void {
  if (movedTo) run.worktree = movedTo.worktree;
  if (firstSnapshot) run.first_tree = firstSnapshot;
  if (texts) run.definition = { ...run.definition, ...texts };
}
