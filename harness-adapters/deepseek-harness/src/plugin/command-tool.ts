import { asList, asRecord, MAIN_PLUGIN } from '@omk-skills/adapter-kit/basics';
import { bridge, getProjectFolder } from './bridge.ts';
import { type Harness, requireCaller, TEXT_OUTPUT } from './harness-api.ts';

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
      const { session } = requireCaller(call);
      // Last, so that the arguments cannot speak for another conversation.
      const args = [...asList(asRecord(input).args).map(String), `--session=${session.header.id}`];
      const { text, exitCode } = await bridge.runCommand(args, getProjectFolder(harness, session));
      if (exitCode !== 0) throw new Error(text);
      return text;
    },
  });
}
