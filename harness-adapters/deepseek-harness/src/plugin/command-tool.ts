import { MAIN_PLUGIN } from '@omk-skills/bundle';
import { asList, asRecord } from '@omk-skills/text';
import { bridge, folderOf } from './bridge.ts';
import { callerOf, type Harness, TEXT_OUTPUT } from './harness-api.ts';

/** Runs outside the sandbox, so the bookkeeping works even where the shell may not write. */
export function registerCommandTool(harness: Harness): void {
  harness.tools.register({
    name: bridge.name() === MAIN_PLUGIN ? MAIN_PLUGIN : `${bridge.name()}_omk`,
    description:
      'Runs an omk.cjs command of a running workflow, other than `verify`, without the shell. Example: {"args":["phase","verifying"]}.',
    parameters: {
      type: 'object',
      properties: { args: { type: 'array', items: { type: 'string' } } },
      required: ['args'],
    },
    output: TEXT_OUTPUT,
    execute: async (input, call) => {
      const { session } = callerOf(call);
      // Last, so that the arguments cannot speak for another conversation.
      const args = [...asList(asRecord(input).args).map(String), `--session=${session.header.id}`];
      const { text, exitCode } = await bridge.loadEngine().runCommand(bridge.host, args, {
        cwd: folderOf(harness, session),
        env: {},
        progress: () => {},
        stdin: () => '',
        outsideSandbox: true,
      });
      if (exitCode !== 0) throw new Error(text);
      return text;
    },
  });
}
