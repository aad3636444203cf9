import type { Condition, Gate as WrittenGate } from '@omk-skills/schema';
import type { Qualifier, Unmet } from '../machine.ts';
import { own } from '../own.ts';
import { artifact, handoffWritten } from './artifact.ts';
import { changed } from './changed.ts';
import { checksFail } from './checks-fail.ts';
import { checksPass } from './checks-pass.ts';
import { allOf, anyOf, not } from './combined.ts';
import { given } from './given.ts';
import type { GateKind } from './kind.ts';
import { planAsked, planNamed } from './named-plan.ts';
import { noNewFailure } from './no-new-failure.ts';
import { roleAnswered } from './role-answered.ts';
import { roleApproved } from './role-approved.ts';
import { sameFailure } from './same-failure.ts';
import { tasksDone } from './tasks-done.ts';
import { todosDone } from './todos-done.ts';
import { userAnswered, userRefused } from './user-answered.ts';
import { userChose } from './user-chose.ts';
import { valueGate } from './value.ts';

type AnyKind = GateKind<unknown, Unmet>;

// Both lists follow the schema: a gate that is there and not here is a type error.
const WITH_VALUE = {
  'user-chose': userChose,
  'role-approved': roleApproved,
  'role-answered': roleAnswered,
  'checks-pass': checksPass,
  'checks-fail': checksFail,
  'no-new-failure': noNewFailure,
  changed,
  artifact,
  given,
  'same-failure': sameFailure,
  field: valueGate('field'),
  counter: valueGate('counter'),
  flag: valueGate('flag'),
  setting: valueGate('setting'),
  'any-of': anyOf,
  'all-of': allOf,
  not,
} satisfies Record<Exclude<keyof Condition, Qualifier>, AnyKind>;

const BARE = {
  'checks-pass': checksPass,
  'checks-fail': checksFail,
  'no-new-failure': noNewFailure,
  'todos-done': todosDone,
  'tasks-done': tasksDone,
  'plan-named': planNamed,
  'plan-asked': planAsked,
  'handoff-written': handoffWritten,
  'user-answered': userAnswered,
  'user-refused': userRefused,
} satisfies Record<Extract<WrittenGate, string>, AnyKind>;

/** A gate of a later release, in a run that it began. It is never met. */
const unknown: GateKind<unknown, { kind: 'unknown'; gate: WrittenGate }> = {
  takes: [],
  needs: [],
  unmet: ({ written }) => ({ kind: 'unknown', gate: written }),
};

const KINDS = { ...WITH_VALUE, ...BARE, unknown };

export type UnmetGate = NonNullable<ReturnType<(typeof KINDS)[keyof typeof KINDS]['unmet']>> & {
  hint?: string;
};

/** The kinds that are written as a key with a value. */
export const CONDITION_KINDS = Object.keys(WITH_VALUE) as (keyof typeof WITH_VALUE)[];

export function getGateKind(name: string): AnyKind {
  return own<AnyKind>(KINDS, name) ?? unknown;
}
