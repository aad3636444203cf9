import { choicesIn, type Run } from '@omk-skills/schema';
import type { Context } from '../context.ts';
import { areMet } from '../machine/gates.ts';
import { routes } from '../machine/routes.ts';
import type { Scope } from '../machine/scope.ts';
import { boundValue, computedFields } from '../machine/values.ts';
import { successors } from '../runs/handoff.ts';
import { outermostSkill, waitsForUser } from '../runs/lifecycle.ts';
import { scopeOf } from '../runs/scope.ts';
import { evidenceReport } from './evidence-report.ts';
import { goalAdvice } from './goal.ts';

export function headline(run: Run): string {
  const state = run.status === 'active' ? `iteration ${run.iteration} of ${run.max_iterations}` : run.status;
  return `[omk] ${run.skill}: phase \`${run.cancelled_in ?? run.phase}\`, ${state} (run ${run.run_id}).`;
}

export function howToGoOn(context: Context, run: Run): string {
  return `\`$${outermostSkill(context, run)} continue\` takes it up again.`;
}

/** Where the run stands and what can be done next, in a few lines. Every reply ends with this. */
export function standing(context: Context, run: Run): string {
  return [headline(run), ...details(context, run), ...goalAdvice(context, run)].join('\n');
}

function details(context: Context, run: Run): string[] {
  const scope = scopeOf(context, run);
  switch (run.status) {
    case 'active':
      return [...figures(scope), ...notices(scope), ...choices(run), 'Next:', ...waysOn(scope)];
    case 'paused':
      return [
        `It is paused because ${run.reason}. Do no more of it. Tell the user that, and that ${howToGoOn(context, run)}`,
      ];
    case 'cancelled':
      return [
        `Its snapshot is saved. Do no more of it. Tell the user that it is cancelled, and that ${howToGoOn(context, run)}`,
      ];
    case 'failed':
      return ['It ended without success. Say so plainly.', ...evidenceReport(run)];
    case 'complete':
      return [...figures(scope), ...evidenceReport(run), ...handoffs(context, run)];
  }
}

function figures(scope: Scope): string[] {
  const { run } = scope;
  const computed = Object.entries(computedFields(run, areMet(scope))).flatMap(([name, value]) =>
    typeof value === 'number' ? `${name} ${value}` : [],
  );
  const counters = Object.entries(run.definition.workflow.counters ?? {})
    .filter(([name]) => run.counters[name])
    .map(
      ([name, { max }]) =>
        `${name} ${run.counters[name]}${max === undefined ? '' : ` of ${boundValue(run, max, areMet(scope))}`}`,
    );
  const done = run.todos.filter(({ status }) => status === 'done').length;
  const all = [
    ...computed,
    ...counters,
    ...(run.todos.length > 0 ? [`to-dos ${done} of ${run.todos.length} done`] : []),
  ];
  return all.length > 0 ? [`Now: ${all.join(', ')}.`] : [];
}

function notices(scope: Scope): string[] {
  const { definition, phase } = scope.run;
  return (definition.workflow.notices ?? [])
    .filter((notice) => (notice.in?.includes(phase) ?? true) && areMet(scope)(notice.when))
    .map(({ say }) => say);
}

function choices(run: Run): string[] {
  const { choice, answered } = run.evidence;
  if (choice) return [`The user chose "${choice.option}".`];
  const options = Object.keys(choicesIn(run.definition, run.phase)).map((option) => `"${option}"`);
  if (options.length < 2 || !waitsForUser(run)) return [];
  if (answered === undefined)
    return [
      `Offer the user these, in this order, and say that they can reply with the word: ${options.join(', ')}.`,
    ];
  return [
    `The user's reply picked no option. If they meant to pick one, ask them to reply with just ${options.join(' or ')}.`,
  ];
}

function waysOn(scope: Scope): string[] {
  const possible = routes(scope).filter(({ isRuledOut }) => !isRuledOut);
  return possible.flatMap(({ to, lands, gaps }, index) => {
    const isRepeat = gaps.length > 1 && gaps.join() === possible[index - 1]?.gaps.join();
    return [
      `- ${scope.command(`phase ${to}`)}`,
      ...(lands === to ? [] : [`  This reaches the cap, so it leads to \`${lands}\`.`]),
      ...(isRepeat ? ['as above.'] : gaps).map((gap) => `  Not yet: ${gap}`),
    ];
  });
}

function handoffs(context: Context, run: Run): string[] {
  if (run.handed_to) return [`It has handed off to run ${run.handed_to}.`];
  const open = successors(context, run).filter(({ gaps }) => gaps.length === 0);
  return open.length > 0
    ? ['To go on:', ...open.map(({ skill }) => `- ${scopeOf(context, run).command(`handoff ${skill}`)}`)]
    : [];
}
