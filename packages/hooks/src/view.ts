// Gathers what a message has to say about a run.

import { assessChecks } from '@omk-skills/checks';
import type { Cautions, CheckList, PlanList, RunSummary, RunView } from '@omk-skills/messages/data';
import { findWorkElsewhere } from '@omk-skills/runs';
import type { Run } from '@omk-skills/schema';
import {
  boundValue,
  computedFields,
  diffStart,
  getMachine,
  goesOnward,
  type Judge,
  listChoices,
  listRoutes,
  listSuccessors,
  listUnheard,
  needs,
  own,
  readTasks,
  waitsForUser,
} from '@omk-skills/workflow';
import type { Context } from './context.ts';

export function summarizeRun(context: Context, run: Run): RunSummary {
  return { run, outermost: context.runs.outermost(run).skill, goal: goalStep(context, run) };
}

function goalStep({ harness, runs }: Context, run: Run): RunSummary['goal'] {
  if (!harness.goal || (run.status === 'active' && run.handed_back)) return undefined;
  const isDriving = runs.conversation(run.session_id).goal_reminders !== undefined;
  if (run.status === 'active' && !waitsForUser(run)) return isDriving ? undefined : 'start';
  if (!isDriving) return undefined;
  // The phase may ask with a tool, which needs no end of the turn.
  if (run.status === 'active' && run.waiting !== 'user') return 'ask';
  return run.status === 'complete' ? 'finish' : 'suspend';
}

export function viewRun(context: Context, run: Run): RunView {
  const judged = context.runs.judge(run);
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
        ? listSuccessors(judged, context.catalog.canonical).flatMap(({ skill, obstacles }) =>
            obstacles.length === 0 ? skill : [],
          )
        : [],
    uses,
    lacksDiff: isActive && uses.checks && !context.runs.snapshots(run).hasContents(diffStart(run)),
    workElsewhere:
      uses.checks && (isActive || run.completed_at === context.runs.now)
        ? findWorkElsewhere(context.runs, run)
        : [],
  };
}

/** Whether the runtime may go on by itself once the run has entered that phase. */
function leadsOnward({ runs }: Context, run: Run, name: string): boolean {
  const phase = getMachine(run.definition).phases.get(name);
  const caller = phase?.final ? runs.find(run.caller) : undefined;
  // Working phases are left by a later command, when the work is done.
  return caller ? goesOnward(caller, caller.phase) : phase?.['waits-for'] === 'user' && goesOnward(run, name);
}

/** The same as `viewRun`, for a message that goes to the run's own model, which thereby gets the briefing that it is owed. */
export function viewForModel(context: Context, run: Run): RunView {
  const newRemarks = run.status === 'active' ? listUnheard(run) : [];
  const told = newRemarks.length > 0 ? context.runs.send(run.run_id, { kind: 'remarks-heard' }).run : run;
  return { ...viewRun(context, told), ...takeOwedBriefing(context, told), newRemarks };
}

function takeOwedBriefing({ runs }: Context, run: Run): Pick<RunView, 'isBriefingDue' | 'isSkillDue'> {
  const conversation = runs.conversation(run.session_id);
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

export function listChecks(context: Context, run: Run): CheckList | undefined {
  const { checks } = run;
  if (!needs(context.runs.judge(run).machine, 'checks')) return undefined;
  return { checks, ...assessChecks(context.runs.project, checks) };
}

/** What the user should know before they leave a run to its work. */
export function listCautions({ runs }: Context, run: Run): Cautions {
  // `omk-skills run` has looked already, and reading every run for each of its conversations would cost ever more.
  const [other] = run.driving ? [] : runs.listOthersInTurn(run);
  return {
    plan: listPlan(runs.judge(runs.outermost(run))),
    otherRun: other && { skill: other.skill, runId: other.run_id },
    unstored: runs.snapshots(run).survey().unstored,
  };
}

function listPlan({ run, facts }: Judge): PlanList | undefined {
  const { skill, named_plan, task_lists } = run;
  const list = task_lists?.findLast(({ path }) => path !== undefined);
  const path = list?.path ?? (run.history.length === 1 ? named_plan?.path : undefined);
  const open = list
    ? list.tasks.filter(({ status }) => status === 'pending' || status === 'doing')
    : readTasks((path && facts.read(path)) || '').filter(({ isDone }) => !isDone);
  const titles = open.map(({ title }) => title);
  return path && titles.length > 0 ? { skill, path, titles, isBegun: list !== undefined } : undefined;
}
