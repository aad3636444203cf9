import type { OptionDeclaration, Run } from '@omk-skills/schema';
import type { Violation } from '@omk-skills/schema/interpret';
import { Refusal } from '../refusal.ts';
import type { Obstacle, Route } from '../routes.ts';

/** Why an event was refused. */
export type WorkflowProblem =
  | { kind: 'no-start'; skill: string }
  | { kind: 'no-route'; skill: string; from: string; to: string; possible: string[] }
  | { kind: 'route-shut'; skill: string; routes: Route[] }
  | { kind: 'callee-missing' | 'callee-above'; skill: string; callee: string }
  | { kind: 'no-tasks'; skill: string; path: string | undefined }
  | { kind: 'no-successor'; run: Run }
  | { kind: 'not-installed'; skill: string }
  | { kind: 'wrong-successor'; skill: string; wanted: string; possible: string[] }
  | { kind: 'which-successor'; possible: string[] }
  | { kind: 'handoff-shut'; obstacles: Obstacle[] }
  | { kind: 'edited-since-approval'; path: string; skill: string }
  | { kind: 'bad-option'; where: string; value: unknown; option: OptionDeclaration }
  | { kind: 'not-whole'; flag: string; value: unknown }
  | { kind: 'misspelt-flag'; typed: string; meant: string }
  | { kind: 'flag-is-fixed'; flag: string; run: Run }
  | { kind: 'field-computed' | 'field-reserved'; name: string }
  | { kind: 'fields-invalid'; violations: Violation[]; schema: object }
  | { kind: 'todos-not-a-list' }
  | { kind: 'too-many-todos'; most: number }
  | { kind: 'todo-invalid'; given: unknown; violation: Violation }
  | { kind: 'todo-is-criterion' | 'todo-in-circle'; id: string }
  | { kind: 'todo-after-unknown' | 'todo-must-wait'; id: string; others: string[] }
  | { kind: 'todos-share-file'; ids: string[]; file: string };

export function refuse(problem: WorkflowProblem): never {
  throw new Refusal(problem);
}
