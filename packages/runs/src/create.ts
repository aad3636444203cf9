import type { Skill } from '@omk-skills/bundle';
import { projectChecks, withOwnChecks } from '@omk-skills/checks';
import { randomId } from '@omk-skills/project/storage';
import type { Run, Workflow } from '@omk-skills/schema';
import { defaultFlags, getMachine, MAX_ITERATIONS, needs } from '@omk-skills/workflow';
import { filesOnHand, placeArtifacts } from './artifacts.ts';
import type { Context } from './context.ts';
import { readSettings } from './options.ts';
import { criteriaAsTodos, findPlans } from './plans.ts';
import { openSnapshots } from './run-facts.ts';
import { FORMAT } from './store/migrations.ts';

export type WorkflowSkill = Skill & { workflow: Workflow };

export function hasWorkflow(skill: Skill | undefined): skill is WorkflowSkill {
  return skill?.workflow !== undefined;
}

export type Seed = Pick<Run, 'session_id' | 'prompt' | 'task'> &
  Partial<
    Pick<
      Run,
      | 'flags'
      | 'settings'
      | 'fields'
      | 'given'
      | 'data'
      | 'pipeline'
      | 'unproven'
      | 'artifacts'
      | 'language'
      | 'follows'
    >
  >;

export function newRunId(skill: string): string {
  return `${skill}-${randomId()}`;
}

/** A run that is added to the store, and has not begun. */
export function createRun(context: Context, skill: WorkflowSkill, seed: Seed, caller?: Run): Run {
  const { project, catalog, harness, store, now } = context;
  const { workflow, handoff, next, sections } = skill;
  const { task, given = {} } = seed;
  const definition = { workflow, handoff, next, sections, harness: harness.id };
  const flags = { ...defaultFlags(workflow), ...seed.flags };
  const settings = { ...readSettings(project, skill.name, workflow.settings), ...seed.settings };
  const placed = placeArtifacts(context, task, workflow.artifacts);
  const onHand = filesOnHand(context, workflow.reads);
  const plans = caller ? (caller.plans ?? []) : findPlans(context, { task, given }, onHand);
  // The checks, and the files that they are about, are those of the whole piece of work.
  const shared = caller?.checks.filter((check) => !check.own) ?? projectChecks(project, project);
  const checks = withOwnChecks(project, shared, workflow);
  const run: Run = {
    format: FORMAT,
    run_id: newRunId(skill.name),
    skill: skill.name,
    active: true,
    status: 'active',
    phase: '',
    session_id: seed.session_id,
    activated_at: now,
    updated_at: now,
    prompt: seed.prompt,
    task,
    language: seed.language,
    slug: placed.slug,
    iteration: 1,
    max_iterations: Number(flags[MAX_ITERATIONS]),
    stalls: 0,
    progress_mark: '',
    ...(caller ? placeOf(caller) : startingPlace(context, checks)),
    unproven: [...(seed.unproven ?? [])],
    flags,
    settings,
    fields: seed.fields ?? {},
    counters: {},
    todos: !caller && needs(getMachine(definition), 'todos') ? criteriaAsTodos(plans) : [],
    artifacts: { ...placed.artifacts, ...seed.artifacts },
    given,
    plans: plans.length > 0 ? plans : undefined,
    follows: seed.follows,
    data: [
      ...(seed.data ?? []),
      ...(onHand.length > 0 ? [{ label: 'files-on-hand', text: onHand.join('\n') }] : []),
    ],
    returned: {},
    pipeline: (seed.pipeline ?? skill.pipeline).map(catalog.canonical),
    caller: caller?.run_id,
    checks,
    evidence: { checks: [], baseline: {}, byproducts: [], failures: [], waivers: [], reports: [] },
    history: [],
    definition,
  };
  store.add(run);
  return run;
}

type Place = Pick<Run, 'start_tree' | 'first_tree' | 'worktree' | 'other_worktrees'>;

function placeOf({ start_tree, first_tree, worktree, other_worktrees }: Run): Place {
  return { start_tree, first_tree, worktree: worktree && { ...worktree, step: 0 }, other_worktrees };
}

function startingPlace({ project, store }: Context, checks: Run['checks']): Place {
  if (!store.summaries().some(({ status }) => status === 'active')) project.snapshots.forgetIndexes();
  const others = project.worktrees().map(({ path, lastCommit = '' }) => [path, lastCommit]);
  const start = openSnapshots(project, { checks }).current();
  project.snapshots.keepIndexes(start);
  return {
    start_tree: start,
    other_worktrees: others.length > 0 ? Object.fromEntries(others) : undefined,
  };
}
