import { Refusal } from '@omk-skills/workflow';
import type { ConfigProblem } from './config/parse.ts';

export type ProjectProblem =
  | { kind: 'config-faulty'; problems: ConfigProblem[] }
  | { kind: 'check-outside'; name: string; cwd: string }
  | { kind: 'newer-format'; file: string; format: unknown }
  | { kind: 'home-as-project'; root: string }
  | { kind: 'locked' | 'linked-folder'; file: string };

export function refuse(problem: ProjectProblem): never {
  throw new Refusal(problem);
}
