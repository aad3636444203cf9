import type { CheckResult, Doubt, Failure, RoleReport, SetAside } from '@omk-skills/schema';
import { failingResults } from '../evidence/checks.ts';
import { findOpenDoubts, listDoubtNames } from '../evidence/doubts.ts';
import { findAge, identifyWhole, listCoverable, listFailures, listNames } from '../evidence/failures.ts';
import { changesSince, hasTaskChanged, judgedNow } from '../evidence/judged.ts';
import { standingRejection } from '../evidence/reviews.ts';
import type { Waivers } from '../evidence/waivable.ts';
import type { Judge } from '../machine.ts';
import { needs } from '../references.ts';

// What somebody other than the model has said: the user's words, and a role's report.

export interface Reply {
  isAnswer: boolean;
  /** It may be an option of a run that called this one. */
  choice?: { runId: string; option: string; words: string };
  waivers?: (Waivers & { words: string })[];
}

export function recordReply(current: Judge, chain: Judge[], { isAnswer, choice, waivers = [] }: Reply): void {
  for (const judge of chain) {
    const { run, facts } = judge;
    delete run.waiting;
    if (!run.callee) run.evidence.answered ||= isAnswer;
    if (choice?.runId === run.run_id) {
      const { option, words } = choice;
      run.evidence.choice = { option, words, at: facts.now, judged: judgedNow(judge) };
    } else if (judge !== current || waivers.length === 0) {
      // The user's last word stands: "approve" and then "wait, no" approves nothing. A waiver takes nothing back.
      delete run.evidence.choice;
    }
  }
  recordWaivers(current, waivers);
}

function recordWaivers(judge: Judge, waivers: NonNullable<Reply['waivers']>): void {
  const { evidence } = judge.run;
  const at = judge.facts.now;
  for (const { words, checks, failures, doubted, forbidden, roles, criteria } of waivers) {
    for (const id of criteria) dropCriterion(judge, id, words);
    for (const check of checks) {
      const result = evidence.checks.find(({ name }) => name === check);
      evidence.waivers.push({ check, words, at, covers: result ? listCoverable(result) : [] });
    }
    if (failures.length > 0)
      setAside(judge, (failure) => listNames(failure).some((name) => failures.includes(name)));
    if (doubted.length > 0)
      clearDoubts(judge, (doubt) => listDoubtNames(doubt).some((name) => doubted.includes(name)));
    if (forbidden.length > 0) evidence.excused = [...(evidence.excused ?? []), { paths: forbidden, at }];
    for (const role of roles)
      evidence.overruled = [...(evidence.overruled ?? []), { role, words, at, judged: judgedNow(judge) }];
  }
}

/** It counts as done from here on, so that no gate and no other to-do waits for it. */
function dropCriterion({ run, facts }: Judge, id: string, words: string): void {
  run.evidence.dropped = [...(run.evidence.dropped ?? []), { id, words, at: facts.now }];
  for (const todo of run.todos) if (todo.id === id) todo.status = 'done';
}

export function recordRemark(chain: Judge[], text: string, isUnheard?: boolean): void {
  for (const { run, facts } of chain)
    run.remarks = [...(run.remarks ?? []), { text, at: facts.now, is_unheard: isUnheard }];
}

export function markRemarksHeard({ run }: Judge): void {
  for (const remark of run.remarks ?? []) delete remark.is_unheard;
}

export interface Report extends Omit<RoleReport, 'step' | 'at'> {
  /** What a reviewer's report says of the doubts and the failures. */
  names?: {
    doubt(doubt: Doubt): boolean;
    /** Whether one of its `UNRELATED:` lines gives one of these names. */
    unrelated(names: string[]): boolean;
  };
}

export function recordReport(judge: Judge, report: Report): void {
  const { run, machine, facts } = judge;
  const { role, verdict, failed, findings, judged, by, names } = report;
  const step = run.history.length - 1;
  run.evidence.reports.push({ role, verdict, failed, findings, judged, by, step, at: facts.now });
  const clears =
    names &&
    verdict === 'approve' &&
    needs(machine, 'checks') &&
    !changesSince(judge, judged, undefined) &&
    !hasTaskChanged(judge, judged) &&
    !standingRejection(judge, role, undefined);
  if (!clears) return;
  clearDoubts(judge, names.doubt, role);
  // The role's latest word counts, since the task may have grown to take a failure in.
  run.evidence.set_aside &&= run.evidence.set_aside.filter((earlier) => earlier.role !== role);
  setAside(judge, (failure) => failure.age !== 'unknown' && names.unrelated(listNames(failure)), role);
  for (const result of failingResults(run))
    if (names.unrelated([result.name, result.run, `check:${result.name}`]))
      setCheckAside(judge, result, role);
}

/** All its old failures, and those that it now has after somebody else's change. */
function setCheckAside(judge: Judge, result: CheckResult, role: string): void {
  const check = result.name;
  const failures = listFailures(result)
    .filter(({ age }) => age === 'others')
    .map(({ id }) => id);
  if (failures.length > 0) addSetAside(judge, { check, failures, role });
  const signature = findAge(judge.run, result) === 'others' ? identifyWhole(result) : undefined;
  addSetAside(judge, { check, signature, role });
}

function setAside(judge: Judge, isNamed: (failure: Failure) => boolean, role?: string): void {
  for (const result of judge.run.evidence.checks) {
    const named = listFailures(result).filter((failure) => failure.age !== 'new' && isNamed(failure));
    if (named.length > 0)
      addSetAside(judge, { check: result.name, failures: named.map(({ id }) => id), role });
  }
}

function addSetAside({ run: { evidence }, facts }: Judge, entry: Omit<SetAside, 'at'>): void {
  evidence.set_aside = [...(evidence.set_aside ?? []), { ...entry, at: facts.now }];
}

function clearDoubts(judge: Judge, isNamed: (doubt: Doubt) => boolean, role?: string): void {
  const { evidence } = judge.run;
  const cleared = findOpenDoubts(judge).filter(isNamed);
  if (cleared.length > 0)
    evidence.cleared = [
      ...(evidence.cleared ?? []),
      ...cleared.map((flag) => ({ flag, role, at: judge.facts.now })),
    ];
}
