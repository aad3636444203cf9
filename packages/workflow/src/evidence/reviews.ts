import type { RoleReport } from '@omk-skills/schema';
import type { Judge } from '../machine.ts';
import { changedArtifacts, changesSince, hasTaskChanged } from './judged.ts';

/** A rejection of the files and the task as they are now. Asking again does not lift it. */
export function standingRejection(
  judge: Judge,
  role: string,
  of: string | undefined,
): RoleReport | undefined {
  const { reports } = judge.run.evidence;
  const artifacts = of === undefined ? Object.keys(judge.run.artifacts) : [of];
  return reports.findLast(
    (report, index) =>
      report.role === role &&
      report.verdict === 'reject' &&
      !hasTaskChanged(judge, report.judged) &&
      !(of === undefined && isRedrafted(judge, role, reports.slice(index + 1))) &&
      changedArtifacts(judge, report.judged, artifacts).length === 0 &&
      !changesSince(judge, report.judged, of),
  );
}

/** A workflow with no checks may pass a draft from role to role in no file, so a new draft changes none. */
function isRedrafted({ machine: { gates } }: Judge, reviewer: string, later: RoleReport[]): boolean {
  const drafts = ({ role, verdict }: RoleReport): boolean =>
    role !== reviewer &&
    !verdict &&
    gates.some(({ kind, value }) => kind === 'role-answered' && value === role);
  return !gates.some(({ kind }) => kind === 'checks-pass') && later.some(drafts);
}

/** The user's word takes the place of the role's, for the files that it was said about. */
export function isOverruled(judge: Judge, role: string, of: string | undefined): boolean {
  return (judge.run.evidence.overruled ?? []).some(
    (one) => one.role === role && !changesSince(judge, one.judged, of),
  );
}
