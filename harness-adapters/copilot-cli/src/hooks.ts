import { BUNDLE_PATHS, type PackCode } from '@omk-skills/adapter-kit/basics';
import { addPackHooks } from './pack-code.ts';

/** A hook file with every event that we need. `run` gives the shell line that runs a file of the bundle. */
export function hookFile(run: (path: string) => string, code: PackCode, atStart: object[] = []): object {
  const command = `${run(BUNDLE_PATHS.launcher)} hook`;
  const handler = { type: 'command', command, timeoutSec: 30 };
  return {
    version: 1,
    hooks: addPackHooks(
      {
        sessionStart: [handler, ...atStart],
        userPromptSubmitted: [handler],
        agentStop: [handler],
        subagentStart: [handler],
        subagentStop: [handler],
        errorOccurred: [handler],
        preCompact: [handler],
        // A failure here denies the tool, so with Node or our files gone the model would have no shell.
        preToolUse: [
          { ...handler, matcher: 'bash|powershell|skill|task_complete', command: `${command}; exit 0` },
        ],
        postToolUse: [{ ...handler, matcher: 'ask_user' }],
      },
      code,
      run(BUNDLE_PATHS.packRunner),
    ),
  };
}
