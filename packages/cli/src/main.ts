import { Command, CommanderError } from 'commander';
import { version } from '../package.json';
import { addAuthoringCommands } from './usage/authoring.ts';
import { addCheckCommand } from './usage/checking.ts';
import { addInstallingCommands } from './usage/installing.ts';
import { addLintCommand } from './usage/linting.ts';
import { addRunningCommands } from './usage/running.ts';
import { addTestingCommands } from './usage/testing.ts';
import { UserError } from './user-error.ts';

const program = new Command('omk-skills')
  .description('Write an agent workflow once; compile it for every harness.')
  .version(version)
  .showHelpAfterError('Add --help to see the usage and an example.')
  .addHelpText('after', '\nExample:\n  omk-skills install --harness claude-code')
  .exitOverride();
// Each command loads its code only when it runs, which keeps start-up short.
addInstallingCommands(program);
addCheckCommand(program);
addRunningCommands(program);
addLintCommand(program);
addTestingCommands(program);
addAuthoringCommands(program);

// A reader that has seen enough, as `head` has, is no failure. `status --line` spares itself the loading of streams.
if (!process.argv.includes('--line'))
  process.stdout.on('error', (error: NodeJS.ErrnoException) =>
    process.exit(error.code === 'EPIPE' ? undefined : 1),
  );

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    console.error(process.env.OMK_DEBUG ? error : `omk-skills: ${(error as Error).message}`);
    process.exitCode = error instanceof UserError ? error.exitCode : 1;
  }
});
