import type { PauseCause } from '@omk-skills/workflow';

/** Every sentence that the user reads. Each language has to have them all. */
export interface Phrases {
  /** Follows "because". */
  causes: { [Cause in PauseCause['cause']]: (detail: string) => string };
  started(skill: string): string;
  resumed(skill: string): string;
  paused(skill: string, reason: string, resumeWith: string): string;
  checks(skill: string, commands: string): string;
  noChecks(skill: string): string;
  noTests: string;
  /** `remedy` is the harness's own, in English. */
  sandboxed(root: string, remedy: string): string;
  cannotWrite(root: string, code: string): string;
  /** `cause` is in English, as the model is told it. */
  failed(cause: string): string;
  whatToType(options: string[]): string;
  activeElsewhere(skill: string, runId: string): string;
  lost(skill: string, task: string): string;
  damaged(file: string, keptAs: string): string;
}
