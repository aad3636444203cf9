import { formatOptionLabel } from '@omk-skills/intent';
import type { Run } from '@omk-skills/schema';
import { fileList, quotedList, shownPath } from '../lists.ts';
import { pauseReason } from '../user/notices.ts';
import type { RunSummary, RunView } from '../views.ts';
import { nowMeans } from './commands.ts';
import { focusOnRun, type MessageContext, type RunMessageContext } from './context.ts';
import { describeHandBack } from './driving.ts';
import { evidenceReport } from './evidence-report.ts';
import { waysOn } from './ways-on.ts';

export function headline(run: Run): string {
  const state = run.status === 'active' ? `iteration ${run.iteration} of ${run.max_iterations}` : run.status;
  return `[omk] ${run.skill}: phase \`${run.cancelled_in ?? run.phase}\`, ${state} (run ${run.run_id}).`;
}

export function howToGoOn({ outermost }: RunSummary): string {
  return `\`$${outermost} continue\` takes it up again.`;
}

export function goalAdvice({ harness }: MessageContext, { goal }: RunSummary): string[] {
  return goal && harness.goal ? [harness.goal[goal]] : [];
}

/** Where the run is and what can be done next, in a few lines. Every reply ends with this. */
export function status(context: MessageContext, view: RunView, { isFirst = false } = {}): string {
  const { run, known } = view;
  const isRoutine = known && !isFirst && run.status === 'active' && !run.handed_back;
  const first = isRoutine ? `[omk] ${run.skill}: phase \`${run.phase}\`.` : headline(run);
  const runContext = focusOnRun(context, run);
  const commands = isRoutine ? nowMeans(runContext, view) : [];
  return [first, ...details(runContext, view), ...goalAdvice(context, view), ...commands].join('\n');
}

function details(context: RunMessageContext, view: RunView): string[] {
  const { run } = view;
  switch (run.status) {
    case 'active':
      if (run.handed_back) return [describeHandBack(run.handed_back)];
      return [...figures(view), ...place(view), ...view.notices, ...choices(view), ...waysOn(context, view)];
    case 'paused':
      return [
        `It is paused because ${pauseReason(run)}. Do no more of it. Tell the user that, and that ${howToGoOn(view)}`,
      ];
    case 'cancelled':
      return [
        `Its snapshot is saved. Do no more of it. Tell the user that it is cancelled, and that ${howToGoOn(view)}`,
      ];
    case 'failed':
      return ['It ended without success. Say so plainly.', ...evidenceReport(view)];
    case 'complete':
      return [...figures(view), ...evidenceReport(view), ...uncovered(view), ...handoffs(context, view)];
  }
}

function figures({ run: { todos }, figures: named, known }: RunView): string[] {
  if (known?.includes('figures')) return [];
  const done = todos.filter((todo) => todo.status === 'done').length;
  const all = [
    ...named.map(({ name, value, max }) => `${name} ${value}${max === undefined ? '' : ` of ${max}`}`),
    ...(todos.length > 0 ? [`to-dos ${done} of ${todos.length} done`] : []),
  ];
  return all.length > 0 ? [`Now: ${all.join(', ')}.`] : [];
}

function place(view: RunView): string[] {
  const { run, lacksDiff, workElsewhere } = view;
  return [
    ...(run.worktree ? [`The run follows the work in the worktree ${shownPath(run.worktree.path)}.`] : []),
    ...uncovered(view),
    ...(workElsewhere.length > 0 ? ['If your work is there, run `verify` from that folder.'] : []),
    ...(lacksDiff
      ? ['Git cannot be used here, so there is no diff, and a weakened check would go unseen.']
      : []),
  ];
}

function uncovered({ workElsewhere }: RunView): string[] {
  const places = workElsewhere.map((path) => (path === '.' ? 'the main checkout' : path));
  return places.length > 0
    ? [`The checks and the review do NOT cover the changes in ${fileList(places)}.`]
    : [];
}

function choices({ run, options, known }: RunView): string[] {
  if (known?.includes('choices')) return [];
  const { choice, answered } = run.evidence;
  if (choice) return [`The user chose "${choice.option}".`];
  if (options.length === 0) return [];
  const labels = `In an ask tool, end each option's label with its id, in any language: ${options.map(formatOptionLabel).join(', ')}.`;
  if (options.length === 1) return [labels];
  return answered === undefined
    ? [`Offer these ids, in this order; the user can reply with one. ${labels}`]
    : [
        `The user's reply picked no option. If they meant to pick one, ask them to reply with just ${quotedList(options, ' or ')}.`,
      ];
}

function handoffs({ command }: RunMessageContext, { run, successors }: RunView): string[] {
  if (run.handed_to) return [`It has handed off to run ${run.handed_to}.`];
  return successors.length > 0
    ? ['To go on:', ...successors.map((skill) => `- ${command(`handoff ${skill}`)}`)]
    : [];
}
