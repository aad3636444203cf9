import type { RoleReport } from '@omk-skills/schema';
import { editedSince } from '../evidence/changes.ts';
import { findOpenDoubts } from '../evidence/doubts.ts';
import { changesSince, judgedNow } from '../evidence/judged.ts';
import { standingRejection } from '../evidence/reviews.ts';
import type { Waivers } from '../evidence/waivable.ts';
import type { Judge } from '../machine.ts';
import { needs } from '../references.ts';

// What only a hook can have seen: the user's words, and a role's report.

export interface Reply {
  isAnswer: boolean;
  choice?: { option: string; words: string };
  waivers?: (Waivers & { words: string })[];
}

export function recordReply(judge: Judge, { isAnswer, choice, waivers = [] }: Reply): void {
  const { run, facts } = judge;
  const { evidence } = run;
  const at = facts.now;
  delete run.waiting;
  if (!run.callee) evidence.answered ||= isAnswer;
  // The user's last word stands: "approve" and then "wait, no" approves nothing. A waiver takes nothing back.
  if (choice || waivers.length === 0) evidence.choice = choice && { ...choice, at, judged: judgedNow(judge) };
  for (const { words, checks, doubted, forbidden, roles } of waivers) {
    evidence.waivers.push(...checks.map((check) => ({ check, words, at })));
    if (doubted.length > 0) clearDoubts(judge, (path) => doubted.includes(path));
    if (forbidden.length > 0) evidence.excused = [...(evidence.excused ?? []), { paths: forbidden, at }];
    for (const role of roles)
      evidence.overruled = [...(evidence.overruled ?? []), { role, words, at, judged: judgedNow(judge) }];
  }
}

export interface Report extends Omit<RoleReport, 'step' | 'at'> {
  /** Whether a reviewer's report names this file. */
  names?(path: string): boolean;
}

export function recordReport(judge: Judge, { names, ...report }: Report): void {
  const { run, machine, facts } = judge;
  const { role, verdict, judged } = report;
  run.evidence.reports.push({ ...report, step: run.history.length - 1, at: facts.now });
  const clears =
    names &&
    verdict === 'approve' &&
    needs(machine, 'checks') &&
    !changesSince(judge, judged, undefined) &&
    !standingRejection(judge, role, undefined);
  if (clears) clearDoubts(judge, names, role);
}

function clearDoubts(judge: Judge, isNamed: (path: string) => boolean, role?: string): void {
  const { evidence } = judge.run;
  const cleared = findOpenDoubts(judge).filter(({ path }) => isNamed(path));
  if (cleared.length > 0)
    evidence.cleared = [
      ...(evidence.cleared ?? []),
      ...cleared.map((flag) => ({ flag, role, at: judge.facts.now })),
    ];
}

/** The model has ended its turn, so what changes from here on is the user's. */
export function endTurn({ run, machine, facts }: Judge): void {
  if (needs(machine, 'files')) run.idle_tree = facts.snapshot();
}

export function beginTurn(judge: Judge): void {
  const { run, facts } = judge;
  const paths = (run.idle_tree && editedSince(judge, run.idle_tree)) || [];
  delete run.idle_tree;
  if (paths.length > 0)
    run.evidence.excused = [
      ...(run.evidence.excused ?? []),
      { paths, tree: facts.snapshot(), at: facts.now },
    ];
}
