import { join } from 'node:path';
import {
  harnessHome,
  type Installation,
  listAt,
  NODE_FINDER,
  nodeFinder,
  type Place,
  shellQuote,
  type ValuePath,
  valueAt,
} from '@omk-skills/installer';
import { BUNDLE_PATHS } from '@omk-skills/schema';
import { hookGroups } from './hooks.ts';

const isOurHandler = (handler: unknown): boolean =>
  /skills[\\/]omk[\\/]omk\.cjs\b.*\bhook$/.test(String(valueAt(handler, ['command'])));

function ours(value: unknown): ValuePath[] {
  return Object.keys(valueAt(value, ['hooks']) ?? {}).flatMap((event) =>
    listAt(value, 'hooks', event).flatMap((group, index): ValuePath[] => {
      const handlers = listAt(group, 'hooks');
      if (handlers.length > 0 && handlers.every(isOurHandler)) return [['hooks', event, index]];
      return handlers.flatMap((handler, inner) =>
        isOurHandler(handler) ? [['hooks', event, index, 'hooks', inner]] : [],
      );
    }),
  );
}

function command(plugin: string, place: Place): string {
  const launcher = join(plugin, BUNDLE_PATHS.launcher);
  if (!nodeFinder(place)) return `node "${launcher}" hook`;
  return `/bin/sh ${shellQuote(join(plugin, NODE_FINDER))} ${shellQuote(launcher)} hook`;
}

export const installation: Installation = {
  program: 'codex',
  layout: (place) => {
    const base = harnessHome(place, '.codex', 'CODEX_HOME');
    const plugin = join(base, 'skills', 'omk');
    const entries = Object.entries(hookGroups(command(plugin, place))).map(([event, group]) => ({
      list: ['hooks', event],
      item: () => group,
    }));
    return {
      base,
      plugin,
      glue: () => [nodeFinder(place) ?? []].flat(),
      agents: join(base, 'agents'),
      configs: [{ file: join(base, 'hooks.json'), entries, ours }],
      steps: [
        'Codex runs no hook until you approve it. Start `codex`, and approve the omk hooks in the review that it offers (or type /hooks).',
      ],
    };
  },
};
