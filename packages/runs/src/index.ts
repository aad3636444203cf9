export { advance } from './advance.ts';
export { placeArtifacts } from './artifacts.ts';
export { sortChanges } from './check-output.ts';
export { ownWorktrees, rootHolding, rootOfRun } from './checkouts.ts';
export { type Context, judge, type Workspace } from './context.ts';
export { hasWorkflow } from './create.ts';
export { catchUp } from './follow.ts';
export { handOff } from './handoff.ts';
export { adoptOwnLegacyRun, legacySkill } from './legacy.ts';
export {
  cancel,
  chainOf,
  currentRun,
  isIdle,
  outermostOf,
  overtime,
  pause,
  pauseForNow,
  resume,
  send,
} from './lifecycle.ts';
export { goOnward } from './onward.ts';
export { takeFlags } from './options.ts';
export type {
  Brief,
  Cancellation,
  CommandOutcome,
  Executed,
  HookOutcome,
  HookResult,
  Moved,
  PlainSkill,
} from './outcome.ts';
export { type RunsProblem, refuse } from './problem.ts';
export { findChosenOption, readWaivers, recordReply } from './replies.ts';
export { buildBrief, isAwaited, namesFile } from './review.ts';
export { gatherFacts, openSnapshots } from './run-facts.ts';
export { startRun } from './start.ts';
export { recentRuns, routesNow, runWithId } from './status.ts';
export { saveBrief } from './store/briefs.ts';
export { isVerifying, startHeartbeat } from './store/heartbeat.ts';
export { FORMAT } from './store/migrations.ts';
export type { Damage } from './store/records.ts';
export { Store } from './store/store.ts';
export { type Transacted, transact } from './store/transaction.ts';
export { followOn, keepQuestion, takeAnswer } from './unattended.ts';
export {
  type CheckList,
  listChecks,
  type RunSummary,
  type RunView,
  summarizeRun,
  type Topic,
  viewForModel,
  viewRun,
} from './view.ts';
