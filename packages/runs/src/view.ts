import type { Skill } from '@omk-skills/bundle';
import { runsTests } from '@omk-skills/checks';
import type { Check, Run } from '@omk-skills/schema';
import {
  boundValue,
  computedFields,
  diffStart,
  type Judge,
  listChoices,
  listRoutes,
  needs,
  own,
  type Route,
  waitsForUser,
} from '@omk-skills/workflow';
import { type Context, judge } from './context.ts';
import { workElsewhere } from './follow.ts';
import { successors } from './handoff.ts';
import { outermostOf } from './lifecycle.ts';
import { leadsOnward } from './onward.ts';
import { openSnapshots } from './run-facts.ts';

/** Enough to name a run, and to say how to go on with it. */
export interface RunSummary {
  run: Run;
  /** The skill whose name takes it up again. */
  outermost: string;
  /** What the model has to do about the harness's goal, which only it can start or end. */
  goal?: 'start' | 'ask' | 'suspend' | 'finish';
}

/** What need be said only once. A route is known by its target, for as long as it stays as it is. */
export type Topic =
  | 'commands'
  | 'run'
  | 'given'
  | 'todos'
  | 'fields'
  | 'checks'
  | 'state'
  | 'task'
  | 'figures'
  | 'choices'
  | `route ${string}`;

/** All that a message says about a run. */
export interface RunView extends RunSummary {
  skill?: Skill;
  /** The text of the current phase, split where the task goes. */
  section: string[];
  figures: { name: string; value: number; max?: number }[];
  notices: string[];
  /** What the user is to choose from now. */
  options: string[];
  routes: Route[];
  /** The phases from which the runtime would go on by itself, if it were told to. */
  onwardFrom: string[];
  successors: string[];
  uses: { checks: boolean; todos: boolean };
  /** Git could not be used, so nothing looks for weakened checks. */
  lacksDiff: boolean;
  workElsewhere: string[];
  /** The model has lost its context since it was last told all of this. */
  isBriefingDue?: boolean;
  isSkillDue?: boolean;
  /** Present while all goes well: what the model knows already. Without it, a message says everything. */
  known?: Topic[];
}

export function summarizeRun(context: Context, run: Run): RunSummary {
  return { run, outermost: outermostOf(context, run).skill, goal: goalStep(context, run) };
}

function goalStep({ harness, store }: Context, run: Run): RunSummary['goal'] {
  if (!harness.goal) return undefined;
  const isDriving = store.conversation(run.session_id).goal_reminders !== undefined;
  if (run.status === 'active' && !waitsForUser(run)) return isDriving ? undefined : 'start';
  if (!isDriving) return undefined;
  // The phase may ask with a tool, which needs no end of the turn.
  if (run.status === 'active' && run.waiting !== 'user') return 'ask';
  return run.status === 'complete' ? 'finish' : 'suspend';
}

export function viewRun(context: Context, run: Run): RunView {
  const judged = judge(context, run);
  const { machine } = judged;
  const skill = context.catalog.find(run.skill);
  const isActive = run.status === 'active';
  const uses = { checks: needs(machine, 'checks'), todos: needs(machine, 'todos') };
  const notices = isActive ? machine.notices.filter((notice) => notice.in?.includes(run.phase) ?? true) : [];
  const routes = isActive ? listRoutes(judged).filter(({ isRuledOut }) => !isRuledOut) : [];
  const { sections, harness } = run.definition;
  // The run's own texts name the tools of the harness in which it began.
  const texts = harness === context.harness.id ? [sections] : [skill?.sections, sections];
  return {
    ...summarizeRun(context, run),
    skill,
    section: texts.map((all) => own(all, run.phase)).find(Boolean) ?? [],
    figures: listFigures(judged),
    notices: notices.filter(({ when }) => judged.areMet(when)).map(({ say }) => say),
    options: waitsForUser(run) ? Object.keys(listChoices(machine, run.phase)) : [],
    routes,
    onwardFrom: routes.map(({ lands }) => lands).filter((phase) => leadsOnward(context, run, phase)),
    successors:
      run.status === 'complete' && !run.handed_to
        ? successors(context, run).flatMap(({ skill, obstacles }) => (obstacles.length === 0 ? skill : []))
        : [],
    uses,
    lacksDiff: isActive && uses.checks && !openSnapshots(context.project, run).hasContents(diffStart(run)),
    workElsewhere:
      uses.checks && (isActive || run.completed_at === context.now) ? workElsewhere(context, run) : [],
  };
}

/** The same, for a message that goes to the run's own model, which thereby gets the briefing that it is owed. */
export function viewForModel(context: Context, run: Run): RunView {
  return { ...viewRun(context, run), ...takeOwedBriefing(context, run) };
}

function takeOwedBriefing({ store }: Context, run: Run): Pick<RunView, 'isBriefingDue' | 'isSkillDue'> {
  const conversation = store.conversation(run.session_id);
  const { briefing_due, skill_due } = conversation;
  if (run.status !== 'active') return {};
  delete conversation.briefing_due;
  delete conversation.skill_due;
  return { isBriefingDue: briefing_due || skill_due, isSkillDue: skill_due };
}

function listFigures(judged: Judge): RunView['figures'] {
  const computed = Object.entries(computedFields(judged)).flatMap(([name, value]) =>
    typeof value === 'number' ? { name, value } : [],
  );
  const counters = [...judged.machine.counters].flatMap(([name, { max }]) => {
    const value = own(judged.run.counters, name);
    return value ? { name, value, max: max === undefined ? undefined : boundValue(judged, max) } : [];
  });
  return [...computed, ...counters];
}

/** What the user is shown of the checks when a run starts. */
export interface CheckList {
  checks: Check[];
  runsTests: boolean;
}

export function listChecks(context: Context, run: Run): CheckList | undefined {
  const { checks } = run;
  if (!needs(judge(context, run).machine, 'checks')) return undefined;
  return { checks, runsTests: checks.some((check) => runsTests(check, context.project)) };
}
