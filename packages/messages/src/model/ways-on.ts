import type { Route } from '@omk-skills/workflow';
import type { RunView } from '../views.ts';
import { type RunMessageContext, shortenCommands } from './context.ts';
import { describeNeed } from './needs.ts';
import { describeObstacles, withoutRepeats } from './unmet.ts';

/** The moves out of the phase: all of them in full, or while all goes well only what is new of them. */
export function waysOn(context: RunMessageContext, view: RunView): string[] {
  const lines = view.known ? changedWays(context, view) : allWays(context, view);
  return lines.length > 0 ? ['Next:', ...lines] : [];
}

function moveLine({ command }: RunMessageContext, { onwardFrom }: RunView, { to, lands }: Route): string {
  return `- ${command(`phase ${to}`)}${onwardFrom.includes(lands) ? ' --onward' : ''}`;
}

function capLine({ to, lands }: Route): string[] {
  return lands === to ? [] : [`  This reaches the cap, so it leads to \`${lands}\`.`];
}

function allWays(context: RunMessageContext, view: RunView): string[] {
  const { routes } = view;
  const lacks = routes.map(({ obstacles }) => describeObstacles(context, obstacles));
  return routes.flatMap((route, index) => {
    const lines = lacks[index] ?? [];
    const isRepeat = lines.length > 1 && lines.join() === lacks[index - 1]?.join();
    return [
      routes[index - 1]?.to === route.to ? '  Or, by another way:' : moveLine(context, view, route),
      ...capLine(route),
      ...(isRepeat ? ['as above.'] : withoutRepeats(lines, view.reasonsGiven ?? [])).map(
        (line) => `  Not yet: ${line}`,
      ),
    ];
  });
}

function changedWays(context: RunMessageContext, view: RunView): string[] {
  const routes = view.routes.filter(({ to }) => !view.known?.includes(`route ${to}`));
  // Where the phase has no text of its own, this is all that tells the model what to do.
  if (view.section.length === 0 || view.run.unproven.includes('hooks'))
    return allWays(context, { ...view, routes });
  const short = shortenCommands(context);
  const firsts = routes.filter(({ to }, index) => routes[index - 1]?.to !== to);
  const given: string[] = [];
  let previous = '';
  return firsts.flatMap((route) => {
    const { obstacles } = route;
    const needs = new Set(obstacles.flatMap((obstacle) => describeNeed(context, obstacle) ?? []));
    const others = obstacles.filter((obstacle) => describeNeed(context, obstacle) === undefined);
    const reasons = describeObstacles(short, others);
    const lines = [
      ...(needs.size > 0 ? [`  Needs ${[...needs].join('; ')}.`] : []),
      ...withoutRepeats(reasons, given).map((line) => `  Not yet: ${line}`),
    ];
    const all = [...needs, ...reasons].join();
    const isRepeat = all !== '' && all === previous;
    given.push(...reasons);
    previous = all;
    return [moveLine(short, view, route), ...capLine(route), ...(isRepeat ? ['  Needs the same.'] : lines)];
  });
}
