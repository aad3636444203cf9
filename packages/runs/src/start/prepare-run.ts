import type { Catalog } from '@omk-skills/bundle';
import { addOwnChecks, listProjectChecks } from '@omk-skills/checks';
import { holdsHome, refuse } from '@omk-skills/project';
import { randomId } from '@omk-skills/project/storage';
import type { Run } from '@omk-skills/schema';
import {
  defaultFlags,
  findReviewer,
  getMachine,
  type InstalledSkill,
  listTurns,
  MAX_ITERATIONS,
  type Machine,
  needs,
  type Seed,
  takesNamedPlan,
} from '@omk-skills/workflow';
import { openSnapshots } from '../facts.ts';
import type { RunReader } from '../reader.ts';
import { FORMAT } from '../store/migrations.ts';
import { listFilesOnHand, placeArtifacts } from './artifacts.ts';
import { inheritBaseline } from './baseline.ts';
import { findNamedPlan } from './named-plan.ts';
import { criteriaAsTodos, findPlans } from './plans.ts';
import { readSettings } from './settings.ts';

export function newRunId(skill: string): string {
  return `${skill}-${randomId()}`;
}

/** A project's runs, seen from a harness with its installed skills. */
type RunsInHarness = RunReader & { catalog: Catalog; harnessId: string | undefined };

/** Settles all that a new run takes from the project. It has not begun. */
export function prepareRun(
  runs: RunsInHarness,
  { name, workflow }: Required<InstalledSkill>,
  seed: Seed,
  caller?: Run,
): Run {
  const { project, catalog, harnessId, now } = runs;
  // Its snapshots would copy the user's keys, and `undo` would roll back their programs' settings.
  if (!caller && holdsHome(project.root)) refuse({ kind: 'home-as-project', root: project.root });
  const { handoff, next = [], sections, pipeline = [] } = catalog.find(name) ?? {};
  const { task, given = {} } = seed;
  const definition = { workflow, handoff, next, sections, harness: harnessId };
  const machine = getMachine(definition);
  const flags = { ...defaultFlags(workflow), ...seed.flags };
  const settings = { ...readSettings(project, name, workflow.settings), ...seed.settings };
  const placed = placeArtifacts(runs, seed, workflow.artifacts, caller);
  const onHand = listFilesOnHand(runs, workflow.reads);
  const plans = caller ? (caller.plans ?? []) : findPlans(runs, { task, given }, onHand);
  // The checks, and the files that they are about, are those of the whole piece of work.
  const shared = caller?.checks.filter((check) => !check.own) ?? listProjectChecks(project, project);
  const checks = addOwnChecks(project, shared, workflow, placed.slug);
  const startingPoint = caller ? shareStartingPoint(caller) : takeStartingPoint(runs, checks);
  const baseline = !caller && needs(machine, 'checks') ? inheritBaseline(runs, checks) : { baseline: {} };
  return {
    format: FORMAT,
    run_id: newRunId(name),
    skill: name,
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
    ...startingPoint,
    unproven: [...(seed.unproven ?? [])],
    flags,
    settings,
    fields: seed.fields ?? {},
    counters: {},
    todos: !caller && needs(machine, 'todos') ? criteriaAsTodos(plans) : [],
    artifacts: placed.artifacts,
    taken: placed.taken,
    given,
    plans: plans.length > 0 ? plans : undefined,
    named_plan: takesNamedPlan(machine) ? findNamedPlan(project, seed) : undefined,
    follows: seed.follows,
    data: [
      ...(seed.data ?? []),
      ...(onHand.length > 0 ? [{ label: 'files-on-hand', text: onHand.join('\n') }] : []),
    ],
    returned: {},
    pipeline: (seed.pipeline ?? pipeline).map(catalog.canonical),
    caller: caller?.run_id,
    pass: seed.pass,
    checks,
    reviewer: borrowReviewer(catalog, name, machine, caller),
    evidence: { checks: [], byproducts: [], failures: [], waivers: [], reports: [], ...baseline },
    history: [],
    definition,
  };
}

/** A workflow with checks and no reviewer still needs somebody to clear a doubt: its caller's, or another skill's. */
function borrowReviewer(catalog: Catalog, skill: string, machine: Machine, caller?: Run): string | undefined {
  if (!needs(machine, 'checks') || findReviewer(machine)) return undefined;
  const inherited = caller && (caller.reviewer ?? findReviewer(getMachine(caller.definition)));
  if (inherited) return inherited;
  for (const { name } of catalog.keywords()) {
    const { workflow, next = [] } = catalog.find(name) ?? {};
    const other =
      workflow && catalog.findLayer(name) === catalog.findLayer(skill) && getMachine({ workflow, next });
    const reviewer = other && needs(other, 'checks') && findReviewer(other);
    if (reviewer) return reviewer;
  }
  return undefined;
}

type StartingPoint = Pick<Run, 'start_tree' | 'first_tree' | 'worktree' | 'other_worktrees' | 'turns'>;

function shareStartingPoint(caller: Run): StartingPoint {
  const { start_tree, first_tree, worktree, other_worktrees } = caller;
  const turns = structuredClone(listTurns(caller));
  return { start_tree, first_tree, worktree: worktree && { ...worktree, step: 0 }, other_worktrees, turns };
}

function takeStartingPoint(runs: RunReader, checks: Run['checks']): StartingPoint {
  const { project } = runs;
  if (!runs.list().some(({ status }) => status === 'active')) project.snapshots.forgetIndexes();
  const others = project.worktrees().map(({ path, lastCommit = '' }) => [path, lastCommit]);
  const { tree, survey } = openSnapshots(project, { checks }).survey();
  return {
    start_tree: tree,
    turns: [{ from: { at: runs.now, tree, survey } }],
    other_worktrees: others.length > 0 ? Object.fromEntries(others) : undefined,
  };
}
