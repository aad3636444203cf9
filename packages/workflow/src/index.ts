export { type Chain, findChain } from './chain.ts';
export { listFilesBeside, PASS_DATA_LABELS } from './checklist/pass-data.ts';
export { CRITERIA_HEADINGS, isTaskHeading, readTasks } from './checklist/tasks.ts';
export { clearBoxes, tickTask, untickTask } from './checklist/tick.ts';
export { closest } from './closest.ts';
export { BOOKKEEPING_COMMANDS } from './commands.ts';
export type { Owner } from './events/conversation.ts';
export { planHandoff } from './events/handoff.ts';
export type { PauseCause } from './events/lifecycle.ts';
export type { WorkflowProblem } from './events/problem.ts';
export { addCriteria } from './events/todos.ts';
export { estimateTurnEnd } from './events/turns.ts';
export type { Reply } from './events/witnessed.ts';
export { listArtifactsToPassOn } from './evidence/artifacts.ts';
export { editedByRun, editedSince, listNotes } from './evidence/changes.ts';
export {
  digestCheckInputs,
  findDeclaredCheck,
  isJavaScript,
  listCheckInputs,
  nameVariable,
} from './evidence/check-inputs.ts';
export { type CheckState, checkState, checksNamed, findStaleness, NO_CHECKS } from './evidence/checks.ts';
export { findDoubts, findOpenDoubts, withClearances } from './evidence/doubts.ts';
export { isAccepted, listLeftFailing, listNames, listOpenFailures } from './evidence/failures.ts';
export { judgedNow } from './evidence/judged.ts';
export { MEASURED_FACTS, type MissingMeasure } from './evidence/measures.ts';
export { listPlans } from './evidence/plans.ts';
export { findSettledVerdict, passesDraftsInNoFile } from './evidence/reviews.ts';
export { ALL_CHANGES, isDropped, waivable } from './evidence/waivable.ts';
export { readFlags } from './flags.ts';
export { CONDITION_KINDS, getGateKind, type UnmetGate } from './gates/index.ts';
export type { Reference } from './gates/kind.ts';
export { calledSkills, listChoices, phasesAfter, reachable } from './graph.ts';
export { diffStart, isOpen, phaseBegan } from './history.ts';
export { createJudge } from './judge.ts';
export type { Facts, Gate, Judge, Machine } from './machine.ts';
export { getMachine, getSkillMachine, listNextSkills } from './normalize.ts';
export { setObserver } from './observe.ts';
export {
  declaredFlags,
  defaultFlags,
  fitsOption,
  listDefaults,
  MAX_ITERATIONS,
  MAX_MINUTES,
  minutesAllowed,
} from './options.ts';
export { own } from './own.ts';
export { anchored, createMatcher, fillSlug } from './patterns.ts';
export {
  awaitedRoles,
  findReviewer,
  listReferences,
  needs,
  takesNamedPlan,
  usesChecks,
} from './references.ts';
export { Refusal } from './refusal.ts';
export {
  goesOnward,
  listRoutes,
  listSuccessors,
  listUnheard,
  type Obstacle,
  type Route,
  waitsForUser,
} from './routes.ts';
export { checkOption, takeFlags } from './take-flags.ts';
export { type RunEvent, type Transitioned, transition } from './transition.ts';
export { clipSpans, endSpans, listSpans, listTurns, type Span } from './turns.ts';
export { boundValue, computedFields, RUN_FACTS } from './values.ts';
export type { InstalledSkill, Seed, World } from './world.ts';
