// Bundled into the plugin of each harness that loads code into its own process.

import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Host } from '@omk-skills/adapter-kit';
import type { PluginRuntime } from '@omk-skills/adapter-kit/plugin';
import { BUNDLE_PATHS } from '@omk-skills/bundle';
import { logHookError } from './error-log.ts';
import { decide, type LoadEngine } from './launcher.ts';

function loadEngine({ bundleDir }: Host): ReturnType<LoadEngine> {
  const file = join(bundleDir, BUNDLE_PATHS.engine);
  return createRequire(file)(file);
}

export const pluginRuntime: PluginRuntime = {
  decide: (host, event) => decide(host, event, () => loadEngine(host)),
  runCommand: (host, args, cwd) =>
    loadEngine(host).runCommand(host, args, {
      cwd,
      env: {},
      progress: () => {},
      stdin: () => '',
      outsideSandbox: true,
    }),
  labelOwnAnswer: (host, question) => loadEngine(host).labelOwnAnswer(question),
  logError: logHookError,
};
