export { addOwnChecks, assessChecks, type CheckAssessment, listProjectChecks } from './check-list.ts';
export { runsTests } from './discovery/discover.ts';
export { findInstallCommands } from './install-commands.ts';
export type { CheckResults, Finding, TestResult } from './results/result-list.ts';
export { type CheckOutcome, quoteArgument, runCheck } from './run-check.ts';
export type { ResultDoubtKind } from './tracking/doubts.ts';
export { trackResults } from './tracking/track.ts';
export { searchChanges } from './weakened.ts';
export type { Weakening } from './weakening/index.ts';
