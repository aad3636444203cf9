import { join } from 'node:path';
import { harnessHome, type Installation, NODE_FINDER, throughNodeFinder } from '@omk-skills/installer';

export const installation: Installation = {
  program: 'claude',
  layout: (place) => {
    const base = harnessHome(place, '.claude', 'CLAUDE_CONFIG_DIR');
    return {
      base,
      // A plugin in the skills folder loads whole, with no setting to edit.
      plugin: join(base, 'skills', 'omk'),
      glue: (files) =>
        throughNodeFinder(files, place, (hook) => ({
          ...hook,
          command: '/bin/sh',
          args: [`\${CLAUDE_PLUGIN_ROOT}/${NODE_FINDER}`, ...(hook.args ?? [])],
        })),
      configs: [],
      steps:
        place.scope === 'project'
          ? ["Start Claude Code in the project's root, and trust the folder when it asks."]
          : [],
    };
  },
};
