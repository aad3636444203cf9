import type { Run } from '@omk-skills/schema';
import type { Context } from '../context.ts';

/** What gates and formulas are worked out against. */
export interface Scope extends Pick<Context, 'project'> {
  run: Run;
  /** A command of this run, in full. */
  command(words: string): string;
  role(name: string): string;
  hooksRemedy?: string;
}
