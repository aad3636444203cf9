import type { NextSkill, Run } from '@omk-skills/schema';
import type { Skill } from '../bundle/catalog.ts';
import type { Context } from '../context.ts';
import { gaps } from '../machine/gates.ts';
import { changedArtifact } from '../machine/judged.ts';
import { Refusal } from '../refusal.ts';
import { artifactsToPassOn } from './artifacts.ts';
import { createRun, hasWorkflow, type Seed, type WorkflowSkill } from './create.ts';
import { begin } from './move.ts';
import { takeFlags } from './options.ts';
import { scopeOf } from './scope.ts';

export type Successor = NextSkill & { gaps: string[] };

/** The skills that a run declares as next, and the next in the pipeline that its caller chose. */
export function successors(context: Context, run: Run): Successor[] {
  if (run.caller) return [];
  const declared = run.definition.next.map((next) => ({
    ...next,
    skill: context.catalog.canonical(next.skill),
  }));
  const inPipeline = run.pipeline.includes(run.skill)
    ? run.pipeline[run.pipeline.indexOf(run.skill) + 1]
    : undefined;
  const all: NextSkill[] =
    !inPipeline || declared.some(({ skill }) => skill === inPipeline)
      ? declared
      : [{ skill: inPipeline }, ...declared];
  const scope = scopeOf(context, run);
  return all.map((next) => ({
    ...next,
    gaps: gaps(scope, [
      ...(run.definition.handoff ? (['handoff-written'] as const) : []),
      ...(next.when ?? []),
    ]),
  }));
}

/** An artifact that the user approved and that was edited afterwards. */
export function editedSinceApproval({ project }: Context, run: Run): string | undefined {
  const { judged } = run.evidence.choice ?? {};
  const { handoff } = run.definition;
  const seen = Object.keys(judged?.artifacts ?? {}).filter((name) => name === (handoff ?? name));
  return judged && changedArtifact(judged, run, project, seen);
}

function handoffPath({ definition, artifacts }: Run): string | undefined {
  return definition.handoff && artifacts[definition.handoff];
}

/** Starts the next skill. `front` is absent when that skill has no workflow. */
export function handOff(
  context: Context,
  run: Run,
  wanted: string | undefined,
): { skill: Skill; args: string; front?: Run } {
  const next = chooseSuccessor(context, run, wanted);
  const skill = context.catalog.find(next.skill);
  if (!skill)
    throw new Refusal(`${next.skill} is not installed. Install its pack with \`omk-skills install\`.`);
  const edited = editedSinceApproval(context, run);
  if (edited)
    throw new Refusal(
      `${edited} changed after the user approved it, which voids the approval. Only the user can go on, by typing: $${skill.name} ${edited}`,
    );

  const args = [next.args, handoffPath(run)].filter(Boolean).join(' ');
  if (!hasWorkflow(skill)) return { skill, args };
  const { flags } = takeFlags(next.args ?? '', skill.workflow);
  const seed = { session_id: run.session_id, unproven: run.unproven, prompt: args, task: run.task, flags };
  return { skill, args, front: succeed(context, run, skill, seed) };
}

export function succeed(context: Context, run: Run, skill: WorkflowSkill, seed: Seed): Run {
  const pipeline = run.pipeline.includes(skill.name) ? run.pipeline : undefined;
  const next = createRun(context, skill, { ...seed, pipeline, given: artifactsToPassOn(context, run) });
  run.handed_to = next.run_id;
  return begin(context, next);
}

function chooseSuccessor(context: Context, run: Run, wanted: string | undefined): Successor {
  const all = successors(context, run);
  if (all.length === 0) throw new Refusal(`No skill follows ${run.skill}.`);
  const named =
    wanted === undefined ? all : all.filter(({ skill }) => skill === context.catalog.canonical(wanted));
  if (named.length === 0)
    throw new Refusal(
      `${run.skill} hands off to ${all.map(({ skill }) => skill).join(' or ')}, not to ${wanted}.`,
    );
  const [first, ...others] = named.filter((next) => next.gaps.length === 0);
  if (!first)
    throw new Refusal(
      ['The handoff is not open:', ...new Set(named.flatMap((next) => next.gaps))].join('\n- '),
    );
  if (wanted === undefined && others.length > 0)
    throw new Refusal(`Name the next skill: ${[first, ...others].map(({ skill }) => skill).join(' or ')}.`);
  return first;
}
