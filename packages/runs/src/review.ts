// A role's part in a run: its brief before it starts, and its report afterwards, from a conversation or from outside.
import { readVerdict, saysItFailed } from '@omk-skills/intent';
import type { Doubt, Judged, RoleReport } from '@omk-skills/schema';
import { judgedNow } from '@omk-skills/workflow';
import type { RunReader } from './reader.ts';
import type { RunWriter } from './writer.ts';

export { saveBrief } from './store/briefs.ts';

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

/** What a reviewing role is given, apart from whatever the author tells it. */
export interface Brief {
  run: Run;
  role: string;
  /** The artifacts that its verdict is about. */
  subjects: string[];
  usesChecks: boolean;
  /** The checks whose result is not about the files as they are. */
  stale: string[];
  doubts: Doubt[];
  changedExpectations: { path: string; line: number; text: string }[];
  findings: RoleReport[];
  /** Absent when it cannot be told which files have changed. */
  files?: { path: string; change: 'added' | 'changed' | 'deleted' }[];
  /** Absent without git. */
  diff?: { patch: Buffer; unstored: string[] };
}

/** Whether some gate waits for this role's report, or for its verdict, in the run or in one that called it. */
export function isAwaited(
  runs: RunReader,
  run: Run,
  role: string | undefined,
  need: 'report' | 'verdict',
): role is string {
  return runs.chain(run).some((one) => awaitedRoles(runs.judge(one).machine, need).includes(role ?? ''));
}

export function buildBrief(runs: RunReader, run: Run, role: string): Brief {
  const judged = runs.judge(run);
  const reader = runs.snapshots(run);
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

export interface RoleAnswer {
  role: string;
  text: string;
  /** The files as the role found them. Default: as they are now. */
  judged?: Judged;
}

/** Records a report that some gate waits for, and ignores any other. */
export function recordReport(runs: RunWriter, id: string, { role, text, judged }: RoleAnswer): void {
  const run = runs.get(id);
  if (run.status !== 'active' || !isAwaited(runs, run, role, 'report') || !text.trim()) return;
  const judge = runs.judge(run);
  const isReview = isAwaited(runs, run, role, 'verdict');
  const listDoubted = (): string[] => findOpenDoubts(judge).map(({ path }) => path);
  runs.send(id, {
    kind: 'reported',
    role,
    verdict: readVerdict(text),
    failed: saysItFailed(text) || undefined,
    findings: isReview ? text : undefined,
    judged: judged ?? judgedNow(judge),
    names: isReview ? (path) => namesFile(text, path, listDoubted()) : undefined,
  });
}

/** Whether a report names a file: by its path, or by its name where no other doubted file has that name. */
function namesFile(report: string, path: string, doubted: string[]): boolean {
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
