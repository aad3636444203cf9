// Each of these gives back the run in which the work then stands: this one, one that it called, or its caller.

import type { Commit, Run, Transition } from '@omk-skills/schema';
import type { Draft } from '../draft.ts';
import { editedByRun } from '../evidence/changes.ts';
import { findDoubts, findResultDoubts } from '../evidence/doubts.ts';
import type { Judge } from '../machine.ts';
import { observeChoice, observePhase } from '../observe.ts';
import { own } from '../own.ts';
import { needs } from '../references.ts';
import { listRoutes, observeMove, type Route } from '../routes.ts';
import { cancelCallees, createCallee, returnToCaller } from './calls.ts';
import { handBackBetweenTasks, handBackForCommit, recordCommit } from './driving.ts';
import { markProgress, startClock } from './lifecycle.ts';
import { createFirstPass, createNextPass } from './passes.ts';
import { refuse } from './problem.ts';
import { endTurn, noteSnapshot } from './turns.ts';

export function begin(draft: Draft, judge: Judge): Run {
  const { run, machine } = judge;
  observeChoice(judge, () => machine.start.map(({ when }) => ({ gates: when })));
  const entry = machine.start.find(({ when }) => judge.areMet(when));
  const current = enter(draft, judge, entry?.phase ?? refuse({ kind: 'no-start', skill: run.skill }));
  markProgress(judge);
  if (!run.caller) startClock(judge);
  return current;
}

export function move(draft: Draft, judge: Judge, to: string): Run {
  const { skill, phase: from } = judge.run;
  observeMove(judge, { to });
  const all = listRoutes(judge);
  const routes = all.filter((route) => route.to === to);
  const [first] = routes;
  if (!first)
    refuse({ kind: 'no-route', skill, from, to, possible: [...new Set(all.map((route) => route.to))] });
  if (first.obstacles.length > 0) refuse({ kind: 'route-shut', skill, routes });
  return takeRoute(draft, judge, first);
}

/** Takes the first transition that the workflow leaves to the runtime and whose gates are now met, if there is one. */
export function moveByItself(draft: Draft, judge: Judge, after: Transition['after']): Run | undefined {
  if (judge.run.handed_back) return undefined;
  observeMove(judge, { after });
  const route = listRoutes(judge, after).find(({ obstacles }) => obstacles.length === 0);
  return route && takeRoute(draft, judge, route);
}

/** Takes the move that was put off for the commit. Its gates were met then, and a commit hook may have reformatted files since. */
export function moveAfterCommit(draft: Draft, judge: Judge, commit: Commit): Run | undefined {
  const { to, raises } = judge.run.handed_back ?? {};
  if (to === undefined) return undefined;
  recordCommit(judge, draft.editChain(judge.run), commit);
  return followRoute(draft, judge, { lands: to, raises });
}

function takeRoute(draft: Draft, judge: Judge, route: Route): Run {
  return handBackForCommit(judge, route) ? judge.run : followRoute(draft, judge, route);
}

function followRoute(draft: Draft, judge: Judge, { raises, lands }: Pick<Route, 'raises' | 'lands'>): Run {
  const { run } = judge;
  cancelCallees(draft, run);
  if (raises) run.counters[raises] = (own(run.counters, raises) ?? 0) + 1;
  return enter(draft, judge, lands);
}

function enter(draft: Draft, judge: Judge, name: string): Run {
  const { run, machine, facts } = judge;
  const phase = machine.phases.get(name);
  const { choice } = run.evidence;
  noteSnapshot(judge);
  run.phase = name;
  observePhase(judge);
  run.history.push({
    at: facts.now,
    phase: name,
    chose: choice?.option,
    judged: choice?.judged,
    tree: facts.snapshot(),
  });
  delete run.evidence.answered;
  // A choice is spent by the move that it allowed, except the last, which also decides the handoff.
  if (!phase?.final) delete run.evidence.choice;
  if (phase?.calls) {
    const { calls } = phase;
    const called = calls.each
      ? createFirstPass(draft, judge, calls, calls.each)
      : createCallee(draft, judge, calls);
    if (!called) return run;
    const current = begin(draft, called);
    return calls.each ? handBackBetweenTasks(current) : current;
  }
  if (!phase?.final) return run;

  finish(judge, phase.outcome === 'failure' ? 'failed' : 'complete');
  const caller = returnToCaller(draft, judge);
  const next = caller && run.pass && createNextPass(draft, draft.edit(caller), judge);
  const current = next ? begin(draft, next) : (caller ?? run);
  return run.pass ? handBackBetweenTasks(current) : current;
}

function finish(judge: Judge, status: 'complete' | 'failed'): void {
  const { run, machine, facts } = judge;
  endTurn(judge);
  run.status = status;
  run.completed_at = facts.now;
  const doubts = needs(machine, 'checks') ? findDoubts(judge) : [];
  const files = editedByRun(judge);
  run.result = {
    changed: files?.length,
    files,
    has_diff: doubts !== undefined,
    flags: [...(doubts ?? []), ...(needs(machine, 'checks') ? findResultDoubts(judge) : [])],
  };
}
