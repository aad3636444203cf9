import type { ChangeRule } from '@omk-skills/schema';
import { editedByRun, editedSince } from '../evidence/changes.ts';
import { phaseBegan } from '../history.ts';
import type { Judge } from '../machine.ts';
import { createMatcher, fillSlug } from '../patterns.ts';
import { type GateKind, reference } from './kind.ts';

export interface WrongChanges {
  kind: 'changed';
  rule: ChangeRule;
  /** Absent when there is nothing to compare with. */
  forbidden?: string[];
  /** No changed file matches `some`. */
  lacksSome?: boolean;
}

export const changed: GateKind<ChangeRule, WrongChanges> = {
  takes: [],
  needs: ['files'],
  references: ({ value, path }) => reference('phase', value.since, [...path, 'changed', 'since']),
  unmet({ value }, judge) {
    const rule = fillRule(value, judge.run.slug);
    const files = listChanged(judge, rule.since);
    if (!files) return { kind: 'changed', rule };
    const [isAllowed, isBarred] = [rule.only && createMatcher(rule.only), createMatcher(rule.never ?? [])];
    const forbidden = files.filter(
      (path) => (isBarred(path) || isAllowed?.(path) === false) && !isExcused(judge, path),
    );
    const lacksSome = rule.some !== undefined && !files.some(createMatcher(rule.some));
    return lacksSome || forbidden.length > 0 ? { kind: 'changed', rule, forbidden, lacksSome } : undefined;
  },
};

function fillRule(written: ChangeRule, slug: string): ChangeRule {
  const rule = { ...written };
  for (const key of ['only', 'some', 'never'] as const) if (rule[key]) rule[key] = fillSlug(rule[key], slug);
  return rule;
}

function listChanged(judge: Judge, since: string | undefined): string[] | undefined {
  const { run } = judge;
  const { history, worktree } = run;
  const index = since === undefined ? phaseBegan(run) : history.findIndex(({ phase }) => phase === since);
  if (index < 0) return undefined;
  // A worktree that the work moved to later lacks what was uncommitted in the checkout that it left.
  if (worktree && index < worktree.step) return editedByRun(judge);
  const entry = history[index];
  return entry?.tree === undefined ? undefined : editedByRun(judge, { at: entry.at, tree: entry.tree });
}

function isExcused(judge: Judge, path: string): boolean {
  return (judge.run.evidence.excused ?? []).some(
    ({ paths, tree }) =>
      paths.includes(path) && (tree === undefined || editedSince(judge, tree)?.includes(path) === false),
  );
}
