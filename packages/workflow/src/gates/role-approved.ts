import { changesSince, hasTaskChanged } from '../evidence/judged.ts';
import { isOverruled, standingRejection } from '../evidence/reviews.ts';
import { phaseBegan } from '../history.ts';
import { type GateKind, witnessReferences } from './kind.ts';

export interface ApprovalUnmet {
  kind: 'role-approved';
  role: string;
  /** `rejected` is about the files as they are now, and `was-rejected` about earlier ones. */
  state: 'missing' | 'unclear' | 'failed' | 'rejected' | 'was-rejected' | 'stale' | 'task-changed';
  /** What has changed since. Empty when that cannot be told. */
  stale?: string[];
  /** The phase in which it has to be given, if that is not this one. */
  phase?: string;
}

export const roleApproved: GateKind<string, ApprovalUnmet> = {
  takes: ['of', 'in'],
  needs: ['report', 'verdict'],
  references: (gate) => witnessReferences('role', gate),
  unmet({ value: role, of, in: where }, judge) {
    const { run } = judge;
    const lack = { kind: 'role-approved', role, phase: where === run.phase ? undefined : where } as const;
    if (isOverruled(judge, role, of)) return undefined;
    if (standingRejection(judge, role, of)) return { ...lack, state: 'rejected' };
    // Only the latest visit counts: entering that phase again asks again.
    const visit = run.history.findLastIndex(({ phase, note }) => phase === where && note === undefined);
    const isInPlace = (step: number): boolean =>
      where === undefined || (step >= visit && run.history[step]?.phase === where);
    const report = run.evidence.reports.findLast((one) => one.role === role && isInPlace(one.step));
    if (!report || (!report.verdict && report.step < phaseBegan(run))) return { ...lack, state: 'missing' };
    if (report.verdict === 'reject') return { ...lack, state: 'was-rejected' };
    if (!report.verdict) return { ...lack, state: report.failed ? 'failed' : 'unclear' };
    if (hasTaskChanged(judge, report.judged)) return { ...lack, state: 'task-changed' };
    const stale = changesSince(judge, report.judged, of);
    return stale && { ...lack, state: 'stale', stale };
  },
};
