import type { Transition } from '@omk-skills/schema';
import { editedSince } from '../evidence/changes.ts';
import { findDoubts } from '../evidence/doubts.ts';
import { diffStart } from '../history.ts';
import type { Judge, MachineCall } from '../machine.ts';
import { own } from '../own.ts';
import { needs } from '../references.ts';
import { listRoutes, type Route } from '../routes.ts';
import { refuse } from './problem.ts';

/** What an event asks of the runs around this one. */
export type Effect =
  | { kind: 'cancel-callee'; runId: string }
  | { kind: 'entered' }
  | { kind: 'call'; call: MachineCall }
  | { kind: 'ended' };

export function begin(judge: Judge): Effect[] {
  const entry = judge.machine.start.find(({ when }) => judge.areMet(when));
  return enter(judge, entry?.phase ?? refuse({ kind: 'no-start', skill: judge.run.skill }));
}

export function move(judge: Judge, to: string): Effect[] {
  const { skill, phase: from } = judge.run;
  const all = listRoutes(judge);
  const routes = all.filter((route) => route.to === to);
  const [first] = routes;
  if (!first)
    refuse({ kind: 'no-route', skill, from, to, possible: [...new Set(all.map((route) => route.to))] });
  if (first.obstacles.length > 0) refuse({ kind: 'route-shut', skill, routes });
  return take(judge, first);
}

/** Takes the first transition that the workflow leaves to the runtime and whose gates are now met. */
export function moveByItself(judge: Judge, after: Transition['after']): Effect[] {
  const route = listRoutes(judge, after).find(({ obstacles }) => obstacles.length === 0);
  return route ? take(judge, route) : [];
}

function take(judge: Judge, { raises, lands }: Route): Effect[] {
  const { run } = judge;
  const cutShort: Effect[] = run.callee ? [{ kind: 'cancel-callee', runId: run.callee }] : [];
  delete run.callee;
  if (raises) run.counters[raises] = (own(run.counters, raises) ?? 0) + 1;
  return [...cutShort, ...enter(judge, lands)];
}

function enter(judge: Judge, name: string): Effect[] {
  const { run, machine, facts } = judge;
  const phase = machine.phases.get(name);
  const { choice } = run.evidence;
  run.phase = name;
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
  if (phase?.calls) return [{ kind: 'entered' }, { kind: 'call', call: phase.calls }];
  if (!phase?.final) return [{ kind: 'entered' }];

  run.status = phase.outcome === 'failure' ? 'failed' : 'complete';
  run.completed_at = facts.now;
  const flags = needs(machine, 'checks') ? findDoubts(judge) : [];
  run.result = {
    changed: editedSince(judge, diffStart(run))?.length,
    has_diff: flags !== undefined,
    flags: flags ?? [],
  };
  return [{ kind: 'entered' }, { kind: 'ended' }];
}
