import type { Weakening } from '@omk-skills/checks';
import type { MomentKind } from '../work/moments.ts';
import type { Report, ReportedCheck, Review } from './types.ts';

type Section =
  'criteria' | 'todos' | 'files' | 'artifacts' | 'checks' | 'reviews' | 'flags' | 'decisions' | 'timeline';

/** Every word of a report. Each language has to have them all. Their arguments are Markdown already. */
export interface ReportPhrases {
  headings: Record<Section, string>;
  statuses: Record<Report['status'], string>;
  waitsForUser: string;
  /** Between a thing and what is said of it, and between the items of a list. */
  colon: string;
  comma: string;
  more(count: number): string;
  duration(hours: number, minutes: number, seconds: number): string;
  outcome(status: string, phase: string): string;
  pausedBecause(reason: string): string;
  time(duration: string, started: string): string;
  runs(runs: string): string;
  worktree(path: string): string;
  olderWorktree: string;
  goneWorktree: string;
  changedSince(count: number, files: string): string;
  tickedByModel: string;
  changes: Record<NonNullable<Report['files']>[number]['change'], string>;
  output: string;
  noFiles: string;
  noSnapshots: string;
  noDiff: string;
  partial: string;
  results: Record<ReportedCheck['result'], string>;
  exitCode(code: number): string;
  bySandbox: string;
  failedBefore: string;
  passedBefore: string;
  waived: string;
  noChecks: string;
  verdicts: Record<Review['verdict'], string>;
  earlierReviews(count: number): string;
  flagKinds: Record<Weakening['kind'], string>;
  clearedBy(role: string | undefined): string;
  notCleared: string;
  chose(option: string): string;
  waivedCheck(check: string): string;
  overruled(role: string): string;
  waivedFiles(files: string): string;
  moments: Record<Exclude<MomentKind, 'phase'>, string>;
  snapshotColumns: [snapshot: string, after: string, what: string];
  howToUndo(command: string): string;
}
