export { clean } from './clean/clean.ts';
export { type RunDiff, readDiff } from './diff.ts';
export type { HistoryProblem } from './problem.ts';
export { reportMarkdown } from './report/markdown.ts';
export { readReport } from './report/report.ts';
export type { Report } from './report/types.ts';
export { applyUndo } from './undo/apply.ts';
export { planUndo, type UndoPlan } from './undo/plan.ts';
export type { LeftAlone } from './undo/steps.ts';
