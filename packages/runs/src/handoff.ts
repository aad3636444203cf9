import type { Skill } from '@omk-skills/bundle';
import type { Run } from '@omk-skills/schema';
import { changedArtifacts, listPlans, listSuccessors, type Successor } from '@omk-skills/workflow';
import { advance } from './advance.ts';
import { artifactsToPassOn } from './artifacts.ts';
import { type Context, judge } from './context.ts';
import { createRun, hasWorkflow, type Seed, type WorkflowSkill } from './create.ts';
import { takeFlags } from './options.ts';
import { refuse } from './problem.ts';

export function successors(context: Context, run: Run): Successor[] {
  return listSuccessors(judge(context, run), context.catalog.canonical);
}

/** An artifact that was approved, and edited afterwards. */
function editedSinceApproval(context: Context, run: Run): string | undefined {
  const finished = judge(context, run);
  const { judged } = run.evidence.choice ?? {};
  const { handoff } = run.definition;
  if (!judged) return listPlans(finished).find(({ status }) => status === 'edited')?.path;
  const seen = Object.keys(judged.artifacts).filter((name) => name === (handoff ?? name));
  return changedArtifacts(finished, judged, seen)[0];
}

/** Starts the next skill. `current` is absent when that skill has no workflow. */
export function handOff(
  context: Context,
  run: Run,
  wanted: string | undefined,
): { skill: Skill; args: string; current?: Run } {
  const next = chooseSuccessor(context, run, wanted);
  const skill = context.catalog.find(next.skill) ?? refuse({ kind: 'not-installed', skill: next.skill });
  const edited = editedSinceApproval(context, run);
  if (edited) refuse({ kind: 'edited-since-approval', path: edited, skill: skill.name });

  const { handoff } = run.definition;
  const args = [next.args, handoff && run.artifacts[handoff]].filter(Boolean).join(' ');
  if (!hasWorkflow(skill)) return { skill, args };
  const { flags } = takeFlags(next.args ?? '', skill.workflow);
  const { session_id, unproven, task, language, deadline } = run;
  const current = succeed(context, run, skill, { session_id, unproven, prompt: args, task, language, flags });
  // A budget of time is for the whole chain.
  const successor = context.store.run(run.handed_to);
  if (successor && deadline)
    Object.assign(successor, {
      deadline,
      flags: { 'max-minutes': run.flags['max-minutes'], ...successor.flags },
    });
  return { skill, args, current };
}

export function succeed(context: Context, run: Run, skill: WorkflowSkill, seed: Seed): Run {
  const pipeline = run.pipeline.includes(skill.name) ? run.pipeline : undefined;
  // What was edited after its approval is not handed over, so no gate takes it for approved.
  const edited = editedSinceApproval(context, run);
  const given = edited ? run.given : artifactsToPassOn(context, run);
  const next = createRun(context, skill, { ...seed, pipeline, given });
  if (edited && !next.plans?.some(({ path }) => path === edited))
    next.plans = [...(next.plans ?? []), { path: edited, status: 'edited' }];
  run.handed_to = next.run_id;
  return advance(context, next, { kind: 'begin' });
}

function chooseSuccessor(context: Context, run: Run, wanted: string | undefined): Successor {
  const all = successors(context, run);
  const namesOf = (some: Successor[]): string[] => some.map(({ skill }) => skill);
  if (all.length === 0) refuse({ kind: 'no-successor', run });
  const named =
    wanted === undefined ? all : all.filter(({ skill }) => skill === context.catalog.canonical(wanted));
  if (named.length === 0)
    refuse({ kind: 'wrong-successor', skill: run.skill, wanted: wanted ?? '', possible: namesOf(all) });
  const open = named.filter(({ obstacles }) => obstacles.length === 0);
  if (wanted === undefined && open.length > 1) refuse({ kind: 'which-successor', possible: namesOf(open) });
  return open[0] ?? refuse({ kind: 'handoff-shut', obstacles: named.flatMap(({ obstacles }) => obstacles) });
}
