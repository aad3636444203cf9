import type { Run } from '@omk-skills/schema';
import type { Project } from '../project/project.ts';

/** What gates and formulas are worked out against. */
export interface Scope {
  project: Project;
  run: Run;
  /** A command of this run, in full. */
  command(words: string): string;
  role(name: string): string;
  hooksRemedy?: string;
}
