import type { OptionDeclaration, Run } from '@omk-skills/schema';
import { type Obstacle, Refusal } from '@omk-skills/workflow';

export type RunsProblem =
  | { kind: 'caller-unknown' | 'nothing-running' | 'verify-outside-shell' | 'no-checks-left' }
  | { kind: 'no-such-run' | 'run-damaged'; runId: string; root: string }
  | { kind: 'not-owner' | 'not-active' | 'not-finished' | 'no-successor' | 'no-checks'; run: Run }
  | { kind: 'no-such-skill'; name: string; installed: string[] }
  | { kind: 'ruled-out' | 'start-by-prompt' | 'nothing-to-continue' | 'not-installed'; skill: string }
  | { kind: 'callee-missing' | 'callee-above'; skill: string; callee: string }
  | { kind: 'wrong-successor'; skill: string; wanted: string; possible: string[] }
  | { kind: 'which-successor'; possible: string[] }
  | { kind: 'handoff-shut'; obstacles: Obstacle[] }
  | { kind: 'edited-since-approval'; path: string; skill: string }
  | { kind: 'artifact-outside'; path: string }
  | { kind: 'no-such-check'; name: string; known: string[] }
  | { kind: 'bad-option'; where: string; value: unknown; option: OptionDeclaration }
  | { kind: 'not-whole'; flag: string; value: unknown }
  | { kind: 'misspelt-flag'; typed: string; meant: string }
  | { kind: 'flag-is-fixed'; flag: string; run: Run }
  | { kind: 'no-such-setting'; where: string; skill: string; known: string[] };

export function refuse(problem: RunsProblem): never {
  throw new Refusal(problem);
}
