import { Refusal } from '@omk-skills/workflow';
import type { ConfigProblem } from './config/parse.ts';

export type FactsProblem =
  { kind: 'config-faulty'; problems: ConfigProblem[] } | { kind: 'check-outside'; name: string; cwd: string };

export function refuse(problem: FactsProblem): never {
  throw new Refusal(problem);
}
