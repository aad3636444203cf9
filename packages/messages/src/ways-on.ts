import type { RunView } from '@omk-skills/runs';
import type { Route } from '@omk-skills/workflow';
import { needOf } from './needs.ts';
import { describeObstacles } from './unmet.ts';
import { briefly, type RunVoice } from './voice.ts';

/** The moves out of the phase: all of them in full, or while all goes well only what is new of them. */
export function waysOn(voice: RunVoice, view: RunView): string[] {
  const lines = view.known ? changedWays(voice, view) : allWays(voice, view);
  return lines.length > 0 ? ['Next:', ...lines] : [];
}

function moveLine({ command }: RunVoice, { onwardFrom }: RunView, { to, lands }: Route): string {
  return `- ${command(`phase ${to}`)}${onwardFrom.includes(lands) ? ' --onward' : ''}`;
}

function capLine({ to, lands }: Route): string[] {
  return lands === to ? [] : [`  This reaches the cap, so it leads to \`${lands}\`.`];
}

function allWays(voice: RunVoice, view: RunView): string[] {
  const { routes } = view;
  const lacks = routes.map(({ obstacles }) => describeObstacles(voice, obstacles));
  return routes.flatMap((route, index) => {
    const lines = lacks[index] ?? [];
    const isRepeat = lines.length > 1 && lines.join() === lacks[index - 1]?.join();
    return [
      routes[index - 1]?.to === route.to ? '  Or, by another way:' : moveLine(voice, view, route),
      ...capLine(route),
      ...(isRepeat ? ['as above.'] : lines).map((line) => `  Not yet: ${line}`),
    ];
  });
}

function changedWays(voice: RunVoice, view: RunView): string[] {
  const routes = view.routes.filter(({ to }) => !view.known?.includes(`route ${to}`));
  // Where the phase has no text of its own, this is all that tells the model what to do.
  if (view.section.length === 0 || view.run.unproven.includes('hooks'))
    return allWays(voice, { ...view, routes });
  const short = briefly(voice);
  const firsts = routes.filter(({ to }, index) => routes[index - 1]?.to !== to);
  const lacks = firsts.map(({ obstacles }) => {
    const needs = obstacles.flatMap((obstacle) => needOf(voice, obstacle) ?? []);
    const others = obstacles.filter((obstacle) => needOf(voice, obstacle) === undefined);
    return [
      ...(needs.length > 0 ? [`  Needs ${[...new Set(needs)].join('; ')}.`] : []),
      ...describeObstacles(short, others).map((line) => `  Not yet: ${line}`),
    ];
  });
  return firsts.flatMap((route, index) => {
    const lines = lacks[index] ?? [];
    const isRepeat = lines.length > 0 && lines.join() === lacks[index - 1]?.join();
    return [moveLine(short, view, route), ...capLine(route), ...(isRepeat ? ['  Needs the same.'] : lines)];
  });
}
