import type { Run, Transition } from '@omk-skills/schema';
import type { UnmetGate } from './gates/index.ts';
import { unmetGates } from './judge.ts';
import type { Gate, Judge, Way } from './machine.ts';
import { getMachine, readGate } from './normalize.ts';
import { observeChoice } from './observe.ts';
import { own } from './own.ts';
import { boundValue } from './values.ts';

/** What shuts a route: a gate, a spent counter, a called skill that has not returned, or words of the user that the model has not had. */
export type Obstacle =
  | UnmetGate
  | { kind: 'cap'; counter: string; cap: number; hint?: undefined }
  | { kind: 'callee'; runId: string; hint?: undefined }
  | { kind: 'unheard'; hint?: undefined };

/** A declared transition as it is now. */
export interface Route {
  /** What the model asks for. */
  to: string;
  /** Where that leads, which differs when it reaches a cap. */
  lands: string;
  /** The counter that it raises. */
  raises?: string;
  obstacles: Obstacle[];
  /** Shut for the whole run, by its flags or settings. */
  isRuledOut: boolean;
}

export function waitsForUser(run: Run): boolean {
  return run.waiting === 'user' || getMachine(run.definition).phases.get(run.phase)?.['waits-for'] === 'user';
}

/** What the user has added from a terminal, and the model has yet to be told. */
export function listUnheard({ remarks = [] }: Run): string[] {
  return remarks.filter(({ is_unheard }) => is_unheard).map(({ text }) => text);
}

/** Whether the runtime may leave this phase by itself, when it is told to go onward. */
export function goesOnward({ definition }: Run, phase: string): boolean {
  const ways = getMachine(definition).phases.get(phase)?.next ?? [];
  return ways.some(({ after }) => after === 'ready');
}

/** The ways out of the current phase, the model's or the runtime's own. For each target: the first that is open, or else all that may yet open. */
export function listRoutes(judge: Judge, after?: Transition['after']): Route[] {
  const all = listWays(judge, after).map((way) => judgeRoute(judge, way));
  return [...new Set(all.map(({ to }) => to))].flatMap((to) => {
    const rivals = all.filter((route) => route.to === to);
    const possible = rivals.filter(({ isRuledOut }) => !isRuledOut);
    return (
      rivals.find(({ obstacles }) => obstacles.length === 0) ?? (possible.length > 0 ? possible : rivals)
    );
  });
}

function listWays({ run, machine }: Judge, after: Transition['after']): Way[] {
  const ways = machine.phases.get(run.phase)?.next ?? [];
  return ways.filter((way) => (after ? way.after === after : way.after !== 'verify'));
}

/** For a move that the model asks for, or that the runtime tries by itself. */
export function observeMove(judge: Judge, { to, after }: Partial<Pick<Transition, 'to' | 'after'>>): void {
  observeChoice(judge, () => {
    const ways = listWays(judge, after);
    const targets = to === undefined ? new Set(ways.map((way) => way.to)) : [to];
    const tried = [...targets].flatMap((target) => ways.filter((way) => way.to === target));
    return tried.map((way) => {
      const { lands, obstacles } = judgeRoute(judge, way);
      return { gates: listGates(judge, way.requires, lands), isShut: obstacles.length > 0 };
    });
  });
}

function listGates({ machine }: Judge, requires: Gate[], lands: string): Gate[] {
  return [...requires, ...(machine.phases.get(lands)?.requires ?? [])];
}

function judgeRoute(judge: Judge, { to, requires, counts = '' }: Way): Route {
  const { run, machine } = judge;
  const counter = machine.counters.get(counts);
  const count = own(run.counters, counts) ?? 0;
  const cap = counter?.max === undefined ? Number.POSITIVE_INFINITY : boundValue(judge, counter.max);
  const lands = count + 1 >= cap ? (counter?.['at-max'] ?? to) : to;

  const obstacles: Obstacle[] = unmetGates(judge, listGates(judge, requires, lands));
  if (count >= cap && !counter?.['at-max']) obstacles.push({ kind: 'cap', counter: counts, cap });
  // Only the user can cut a called skill short.
  if (run.callee && !requires.some(({ kind }) => kind === 'user-chose'))
    obstacles.push({ kind: 'callee', runId: run.callee });
  if (machine.phases.get(lands)?.final && listUnheard(run).length > 0) obstacles.push({ kind: 'unheard' });
  return {
    to,
    lands,
    raises: counts && count < cap ? counts : undefined,
    obstacles,
    isRuledOut: requires.some(judge.isRuledOut),
  };
}

export interface Successor {
  skill: string;
  args?: string;
  obstacles: Obstacle[];
}

/** The skills that a run declares as next, and the next in the pipeline that its caller chose. */
export function listSuccessors(judge: Judge, canonical: (alias: string) => string): Successor[] {
  const { run, machine } = judge;
  if (run.caller) return [];
  const declared = machine.handoffs.map((next) => ({ ...next, skill: canonical(next.skill) }));
  const following = run.pipeline.includes(run.skill)
    ? run.pipeline[run.pipeline.indexOf(run.skill) + 1]
    : undefined;
  if (following && !declared.some(({ skill }) => skill === following))
    declared.unshift({ skill: following, when: [] });
  const written = run.definition.handoff ? [readGate('handoff-written', [])] : [];
  return declared.map(({ skill, args, when }) => ({
    skill,
    args,
    obstacles: unmetGates(judge, [...written, ...when]),
  }));
}
