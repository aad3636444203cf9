import { type CheckState, checkState, checksNamed } from '../evidence/checks.ts';
import { checkReferences, type GateKind } from './kind.ts';

export interface NoNewFailure {
  kind: 'checks-fail';
  checks: CheckState[];
}

export const checksFail: GateKind<string[] | undefined, NoNewFailure> = {
  takes: [],
  needs: ['checks'],
  references: checkReferences,
  unmet({ value: names }, judge) {
    const checks = checksNamed(judge.run, names).map((name) =>
      checkState(judge, name, { failureAges: true }),
    );
    const failsAnew = (check: CheckState): boolean =>
      check.state === 'failed' && check.age === 'new' && !check.result.timed_out && !check.result.cause;
    return checks.some(failsAnew) ? undefined : { kind: 'checks-fail', checks };
  },
};
