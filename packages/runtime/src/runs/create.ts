import type { Run, Workflow } from '@omk-skills/schema';
import type { Skill } from '../bundle/catalog.ts';
import type { Context } from '../context.ts';
import { areMet } from '../machine/gates.ts';
import { treeMark } from '../machine/judged.ts';
import { findChecks } from '../project/checks.ts';
import { randomId } from '../random-id.ts';
import { Refusal } from '../refusal.ts';
import { filesOnHand, placeArtifacts } from './artifacts.ts';
import { declaredFlags, defaultsOf, MAX_ITERATIONS, readSettings } from './options.ts';
import { scopeOf } from './scope.ts';

export type WorkflowSkill = Skill & { workflow: Workflow };

export function hasWorkflow(skill: Skill | undefined): skill is WorkflowSkill {
  return skill?.workflow !== undefined;
}

export type Seed = Pick<Run, 'session_id' | 'prompt' | 'task'> &
  Partial<
    Pick<
      Run,
      'flags' | 'settings' | 'fields' | 'given' | 'data' | 'pipeline' | 'caller' | 'unproven' | 'artifacts'
    >
  >;

const MAX_KEPT_CHARACTERS = 100_000;

export function newRunId(skill: string): string {
  return `${skill}-${randomId()}`;
}

/** A run at its start phase, added to the store but not yet entered or in front. */
export function createRun(context: Context, skill: WorkflowSkill, seed: Seed): Run {
  const { project, catalog, store, now } = context;
  const { workflow, handoff, next } = skill;
  const task = seed.task.slice(0, MAX_KEPT_CHARACTERS);
  const flags = { ...defaultsOf(declaredFlags(workflow)), ...seed.flags };
  const placed = placeArtifacts(context, task, workflow.artifacts);
  const artifacts = { ...placed.artifacts, ...seed.artifacts };
  const run: Run = {
    format: 1,
    run_id: newRunId(skill.name),
    skill: skill.name,
    active: true,
    status: 'active',
    phase: '',
    session_id: seed.session_id,
    activated_at: now,
    updated_at: now,
    prompt: seed.prompt.slice(0, MAX_KEPT_CHARACTERS),
    task,
    slug: placed.slug,
    iteration: 1,
    max_iterations: Number(flags[MAX_ITERATIONS]),
    stalls: 0,
    progress_mark: '',
    start_tree: treeMark({ artifacts }, project.tree()),
    unproven: [...(seed.unproven ?? [])],
    flags,
    settings: { ...readSettings(project, skill.name, workflow.settings), ...seed.settings },
    fields: seed.fields ?? {},
    counters: {},
    todos: [],
    artifacts,
    given: seed.given ?? {},
    data: [...(seed.data ?? []), ...filesOnHand(context, workflow.reads)],
    returned: {},
    pipeline: (seed.pipeline ?? skill.pipeline).map(catalog.canonical),
    caller: seed.caller,
    checks: findChecks(project),
    evidence: { checks: [], baseline: {}, byproducts: [], failures: [], waivers: [], reports: [] },
    history: [],
    definition: { workflow, handoff, next },
  };
  run.phase = startPhase(context, run);
  store.add(run);
  return run;
}

function startPhase(context: Context, run: Run): string {
  const { start } = run.definition.workflow;
  if (typeof start === 'string') return start;
  const entry = start.find(({ when }) => areMet(scopeOf(context, run))(when));
  if (entry) return entry.phase;
  throw new Refusal(`${run.skill} cannot start here: none of its \`start\` entries applies.`);
}
