import type { Run } from '@omk-skills/schema';
import { Refusal } from '@omk-skills/workflow';

export type RunsProblem =
  | { kind: 'script-missing'; skill: string }
  | { kind: 'no-checks-left' }
  | { kind: 'no-such-run' | 'run-damaged'; runId: string; root: string }
  | { kind: 'no-checks'; run: Run }
  | { kind: 'nothing-to-continue'; skill: string }
  | { kind: 'checklist-unwritable'; path: string; code: string | undefined }
  | { kind: 'artifact-outside'; path: string }
  | { kind: 'no-such-check'; name: string; known: string[] }
  | { kind: 'no-such-setting'; where: string; skill: string; known: string[] };

export function refuse(problem: RunsProblem): never {
  throw new Refusal(problem);
}
