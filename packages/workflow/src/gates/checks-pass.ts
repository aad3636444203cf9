import type { Doubt } from '@omk-skills/schema';
import { type CheckState, checkState, checksNamed, isWaived, NO_CHECKS } from '../evidence/checks.ts';
import { findOpenDoubts } from '../evidence/doubts.ts';
import { checkReferences, type GateKind } from './kind.ts';

export interface ChecksUnmet {
  kind: 'checks-pass';
  /** The project has no checks, and the user has not waived that. */
  noneFound: boolean;
  checks: CheckState[];
  doubts: Doubt[];
  /**
   * Present where new tests fail, and a task may list `names` in this field to leave them for a later one: their
   * files, or the check if its runner names no tests.
   */
  leave?: { field: string; names: string[]; isLastTask: boolean };
}

export const checksPass: GateKind<string[] | undefined, ChecksUnmet> = {
  takes: [],
  needs: ['checks'],
  references: checkReferences,
  unmet({ value: names }, judge) {
    const { run } = judge;
    const wanted = checksNamed(run, names);
    const noneFound = wanted.length === 0 && !isWaived(run, NO_CHECKS);
    const checks = wanted
      .map((name) => checkState(judge, name))
      .filter(({ state }) => state !== 'passed' && state !== 'accepted');
    const doubts = findOpenDoubts(judge);
    return noneFound || checks.length + doubts.length > 0
      ? { kind: 'checks-pass', noneFound, checks, doubts }
      : undefined;
  },
};
