export { catchUp, findWorkElsewhere } from './catch-up.ts';
export { applyTick, isOnlyTicked } from './checklists.ts';
export { findRootHolding, findRootOfRun, ownWorktrees } from './checkouts.ts';
export { findWeakened } from './own-changes.ts';
export type { RunsProblem } from './problem.ts';
export { type RunReader, readRuns } from './reader.ts';
export type { Damage } from './store/records.ts';
export { findTaskOutcome, summarizeTasks, type TaskSummary } from './task-summaries.ts';
export { changeRuns, previewRuns, type RunWriter } from './writer.ts';
