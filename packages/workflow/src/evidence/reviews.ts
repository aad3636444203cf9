import type { RoleReport } from '@omk-skills/schema';
import { phaseBegan } from '../history.ts';
import type { Judge, Machine } from '../machine.ts';
import { findOpenDoubts } from './doubts.ts';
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

/** Then only the conversation has what a reviewer is to judge. */
export function passesDraftsInNoFile({ gates }: Machine): boolean {
  const isAboutFiles = gates.some(
    ({ kind, of }) => kind === 'checks-pass' || (kind === 'role-approved' && of),
  );
  return !isAboutFiles && gates.some(({ kind }) => kind === 'role-answered');
}

/** The role's verdict, if asking it again now could change nothing. */
export function findSettledVerdict(judge: Judge, role: string): RoleReport['verdict'] {
  const { evidence } = judge.run;
  if (standingRejection(judge, role, undefined)) return 'reject';
  const latest = evidence.reports.findLast((report) => report.role === role);
  if (latest?.verdict !== 'approve' || latest.step < phaseBegan(judge.run)) return undefined;
  const isStale = hasTaskChanged(judge, latest.judged) || changesSince(judge, latest.judged, undefined);
  const hasMoreToClear =
    findOpenDoubts(judge).length > 0 || evidence.checks.some(({ exit_code }) => exit_code !== 0);
  return isStale || hasMoreToClear ? undefined : 'approve';
}

/** The user's word takes the place of the role's, for the files that it was said about. */
export function isOverruled(judge: Judge, role: string, of: string | undefined): boolean {
  return (judge.run.evidence.overruled ?? []).some(
    (one) => one.role === role && !changesSince(judge, one.judged, of),
  );
}
