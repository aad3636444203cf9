// A complete run may be followed by a run of another skill, which gets its artifacts.

import type { Run } from '@omk-skills/schema';
import type { Draft } from '../draft.ts';
import { listArtifactsToPassOn } from '../evidence/artifacts.ts';
import { listEditedPlans } from '../evidence/judged.ts';
import { listPlans } from '../evidence/plans.ts';
import type { Judge } from '../machine.ts';
import { observeChoice } from '../observe.ts';
import { MAX_MINUTES } from '../options.ts';
import { listSuccessors, type Successor } from '../routes.ts';
import { takeFlags } from '../take-flags.ts';
import type { InstalledSkill, Seed, World } from '../world.ts';
import { passDriverOn } from './driving.ts';
import { begin, moveByItself } from './move.ts';
import { refuse } from './problem.ts';

export interface Handoff {
  skill: string;
  /** The flags that the workflow gives it. */
  flags: string;
  /** The same, followed by the path of the artifact that is handed over. */
  args: string;
}

type CanonicalName = World['canonicalName'];

/** Which skill follows a complete run, and with what. Refuses if that is not one skill, or its way is shut. */
export function planHandoff(judge: Judge, canonicalName: CanonicalName, wanted: string | undefined): Handoff {
  const { run } = judge;
  const { skill, args: flags = '' } = chooseSuccessor(judge, canonicalName, wanted);
  const edited = findEditSinceApproval(judge);
  if (edited) refuse({ kind: 'edited-since-approval', path: edited, skill });
  const { handoff } = run.definition;
  return { skill, flags, args: [flags, handoff && run.artifacts[handoff]].filter(Boolean).join(' ') };
}

function chooseSuccessor(judge: Judge, canonicalName: CanonicalName, wanted: string | undefined): Successor {
  const { run } = judge;
  const all = listSuccessors(judge, canonicalName);
  const listNames = (some: Successor[]): string[] => some.map(({ skill }) => skill);
  if (all.length === 0) refuse({ kind: 'no-successor', run });
  const named = wanted === undefined ? all : all.filter(({ skill }) => skill === canonicalName(wanted));
  if (named.length === 0)
    refuse({ kind: 'wrong-successor', skill: run.skill, wanted: wanted ?? '', possible: listNames(all) });
  for (const { skill } of named) {
    const declared = judge.machine.handoffs.filter((next) => canonicalName(next.skill) === skill);
    observeChoice(judge, () => declared.map(({ when }) => ({ gates: when })));
  }
  const open = named.filter(({ obstacles }) => obstacles.length === 0);
  if (wanted === undefined && open.length > 1) refuse({ kind: 'which-successor', possible: listNames(open) });
  return open[0] ?? refuse({ kind: 'handoff-shut', obstacles: named.flatMap(({ obstacles }) => obstacles) });
}

/** The path of an artifact that was approved, and edited afterwards. */
function findEditSinceApproval(judge: Judge): string | undefined {
  const { judged } = judge.run.evidence.choice ?? {};
  const { handoff } = judge.run.definition;
  if (!judged) return listPlans(judge).find(({ status }) => status === 'edited')?.path;
  const seen = Object.keys(judged.artifacts).filter((name) => name === (handoff ?? name));
  return listEditedPlans(judge, judged, seen)[0];
}

/** Begins the next skill's run. A skill without a workflow has none, and then nothing changes. */
export function handOff(draft: Draft, judge: Judge, wanted: string | undefined): Run | undefined {
  const { run } = judge;
  const { skill, flags, args } = planHandoff(judge, draft.world.canonicalName, wanted);
  const { name, workflow } = draft.world.findSkill(skill) ?? refuse({ kind: 'not-installed', skill });
  if (!workflow) return undefined;
  const { session_id, unproven, task, language, deadline } = run;
  const seed = {
    session_id,
    unproven,
    task,
    language,
    prompt: args,
    flags: takeFlags(flags, workflow).flags,
  };
  const next = createSuccessor(draft, judge, { name, workflow }, seed);
  passDriverOn(run, next.run);
  const current = begin(draft, next);
  // A budget of time is for the whole chain.
  if (deadline) {
    next.run.deadline = deadline;
    next.run.flags[MAX_MINUTES] ??= run.flags[MAX_MINUTES] ?? 0;
  }
  return current;
}

export function followWith(draft: Draft, judge: Judge, skill: Required<InstalledSkill>, seed: Seed): Run {
  return begin(draft, createSuccessor(draft, judge, skill, seed));
}

function createSuccessor(draft: Draft, judge: Judge, skill: Required<InstalledSkill>, seed: Seed): Judge {
  const { run } = judge;
  const pipeline = run.pipeline.includes(skill.name) ? run.pipeline : undefined;
  // What was edited after its approval is not handed over, so no gate takes it for approved.
  const edited = findEditSinceApproval(judge);
  const given = edited ? run.given : listArtifactsToPassOn(judge);
  const next = draft.edit(draft.world.prepareRun(skill, { ...seed, pipeline, given }));
  const { plans = [] } = next.run;
  if (edited && !plans.some(({ path }) => path === edited))
    next.run.plans = [...plans, { path: edited, status: 'edited' }];
  run.handed_to = next.run.run_id;
  return next;
}

/** Takes a move that the workflow leaves to the runtime, or the only open handoff to a skill with a workflow. */
export function goOnward(draft: Draft, judge: Judge): Run | undefined {
  const { status, handed_to } = judge.run;
  if (status === 'active') return moveByItself(draft, judge, 'ready');
  if (handed_to) return undefined;
  const successors = listSuccessors(judge, draft.world.canonicalName);
  const [only, ...others] = successors.filter(({ obstacles }) => obstacles.length === 0);
  if (!only || others.length > 0 || !draft.world.findSkill(only.skill)?.workflow) return undefined;
  return handOff(draft, judge, only.skill);
}
