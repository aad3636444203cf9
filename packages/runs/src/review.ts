import { weakeningSince } from '@omk-skills/checks';
import type { Run } from '@omk-skills/schema';
import {
  awaitedRoles,
  checkState,
  diffStart,
  editedSince,
  findOpenDoubts,
  needs,
} from '@omk-skills/workflow';
import { judge, type Workspace } from './context.ts';
import { chainOf } from './lifecycle.ts';
import type { Brief } from './outcome.ts';
import { openSnapshots } from './run-facts.ts';

/** Whether some gate waits for this role's report, or for its verdict, in the run or in one that called it. */
export function isAwaited(
  workspace: Workspace,
  run: Run,
  role: string | undefined,
  need: 'report' | 'verdict',
): role is string {
  return chainOf(workspace, run).some((one) =>
    awaitedRoles(judge(workspace, one).machine, need).includes(role ?? ''),
  );
}

export function buildBrief(workspace: Workspace, run: Run, role: string): Brief {
  const judged = judge(workspace, run);
  const reader = openSnapshots(workspace.project, run);
  const start = diffStart(run);
  const work = editedSince(judged, start);
  const edited = new Set(work);
  const changes = work && reader.since(start)?.filter(({ path }) => edited.has(path));
  const usesChecks = needs(judged.machine, 'checks');
  const subjects = judged.machine.gates.flatMap(({ kind, value, of = '' }) =>
    kind === 'role-approved' && value === role ? (run.artifacts[of] ?? []) : [],
  );
  return {
    run,
    role,
    subjects: [...new Set(subjects)],
    usesChecks,
    stale: run.checks.flatMap(({ name }) => (checkState(judged, name).state === 'stale' ? name : [])),
    doubts: usesChecks ? findOpenDoubts(judged) : [],
    changedExpectations: (usesChecks && weakeningSince(reader, start, run.checks)?.changedExpectations) || [],
    findings: run.evidence.reports.filter(({ verdict, findings }) => verdict === 'reject' && findings),
    files: changes?.map(({ path, before, after }) => ({
      path,
      change: before ? (after ? 'changed' : 'deleted') : 'added',
    })),
    diff: changes && reader.hasContents(start) ? reader.patch(changes) : undefined,
  };
}

/** Whether a report names a file: by its path, or by its name where no other doubted file has that name. */
export function namesFile(report: string, path: string, doubted: string[]): boolean {
  const name = path.slice(path.lastIndexOf('/') + 1);
  const isUnique = doubted.every((other) => other === path || !`/${other}`.endsWith(`/${name}`));
  const text = report.replaceAll('\\', '/');
  const isAt = (wanted: string, lead: string): boolean =>
    new RegExp(`${lead}${wanted.replace(/[^\w/]/g, '\\$&')}(?![\\w/-]|\\.\\w)`).test(text);
  return (
    isAt(path, path === name ? '(?<![\\w./-])(?:\\./)?' : '(?<![\\w.-])') ||
    (isUnique && isAt(name, '(?<![\\w./-])'))
  );
}
