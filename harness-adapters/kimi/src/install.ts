import { join } from 'node:path';
import {
  harnessHome,
  type Installation,
  type Layout,
  listAt,
  NODE_FINDER,
  type Place,
  throughNodeFinder,
  valueAt,
} from '@omk-skills/installer';

const MANUAL_MODE =
  "In manual mode Kimi Code asks before each of a workflow's `node …/omk.cjs` commands, and has no way to allow just those. Approve them as they come, or start it with --yolo.";

function userLayout(base: string, place: Place): Layout {
  const plugin = join(base, 'plugins', 'managed', 'omk');
  const record = {
    id: 'omk',
    root: plugin,
    source: 'local-path',
    enabled: true,
    installedAt: new Date().toISOString(),
  };
  return {
    base,
    plugin,
    glue: (files) =>
      throughNodeFinder(files, place, (hook) => ({
        ...hook,
        command: hook.command.replace('node', `/bin/sh ./${NODE_FINDER}`),
      })),
    configs: [
      {
        file: join(base, 'plugins', 'installed.json'),
        seed: { version: 1 },
        // What Kimi or the user has put in the record since is kept.
        entries: [
          { list: ['plugins'], item: (present) => ({ ...record, ...(present as object), root: plugin }) },
        ],
        ours: (value) =>
          listAt(value, 'plugins').flatMap((one, index) =>
            valueAt(one, ['id']) === 'omk' ? [['plugins', index]] : [],
          ),
      },
    ],
    steps: [MANUAL_MODE],
  };
}

/** A project's folder has `skills/` and `agents/` as a plugin does, but no hooks. */
function projectLayout(base: string): Layout {
  const noHooks =
    'Kimi Code has no project-level hooks, so the project has only the skills and roles. For keywords, loops and gates, each user also runs the same install with --scope user.';
  return { base, plugin: base, glue: () => [], configs: [], steps: [noHooks, MANUAL_MODE] };
}

export const installation: Installation = {
  program: 'kimi',
  layout: (place) => {
    const base = harnessHome(place, '.kimi-code', 'KIMI_CODE_HOME');
    return place.scope === 'user' ? userLayout(base, place) : projectLayout(base);
  },
};
